//! The shortest round trip through every city, over states of (cities visited, current city).

use state_encoding::{
    Below, Error, Mask32, Permutation, Permutations, PowerSet, Product, StateSpace, Table,
};

fn shortest_tour(cities: usize, road: impl Fn(usize, usize) -> u32) -> Result<u32, Error> {
    let sets = PowerSet::new(cities)?;
    let mut length = Table::new(Product::new((sets, Below::new(cities)))?, u32::MAX / 2)?;
    // A trip leaves city 0, which counts as visited only once it is back there.
    length[(Mask32::EMPTY, 0)] = 0;
    for visited in sets.states() {
        for here in 0..cities {
            for next in sets.universe() - visited {
                let further = length[(visited, here)] + road(here, next);
                let best = &mut length[(visited.with(next), next)];
                *best = further.min(*best);
            }
        }
    }
    Ok(length[(sets.universe(), 0)])
}

fn main() -> Result<(), Error> {
    let road = |from: usize, to: usize| ((from + 3) * (to + 7) * 31 % 53 + 1) as u32;
    let tour = shortest_tour(8, road)?;
    println!("The shortest tour of 8 cities is {tour} long.");

    let trip = |order: Permutation| {
        order.iter().zip(order.iter().cycle().skip(1)).map(|(from, to)| road(from, to)).sum()
    };
    assert_eq!(Some(tour), Permutations::new(8)?.states().map(trip).min());
    Ok(())
}

#[test]
fn agrees_with_brute_force() -> Result<(), Error> {
    main()
}
