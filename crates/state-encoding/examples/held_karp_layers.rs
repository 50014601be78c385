//! The shortest round trip, one size of visited set at a time. Only two layers are kept, and the rows
//! of a layer do not depend on each other, so threads share them.

use state_encoding::{
    Below, Combinations, Error, Mask32, Permutations, Product, StateSpace, Table,
};

pub(crate) const FAR: u32 = u32::MAX / 2;

/// For each city, the length of the road to it from each city.
pub(crate) fn roads_to(cities: usize) -> Vec<Vec<u32>> {
    let road = |from: usize, to: usize| ((from + 3) * (to + 7) * 31 % 53 + 1) as u32;
    (0..cities).map(|to| (0..cities).map(|from| road(from, to)).collect()).collect()
}

pub(crate) fn shortest_tour(roads_to: &[Vec<u32>]) -> Result<u32, Error> {
    let cities = roads_to.len();
    let layer = |size| {
        Table::new(Product::new((Combinations::new(cities, size)?, Below::new(cities)))?, FAR)
    };
    // A trip leaves city 0, which counts as visited only once it is back there.
    let mut length = layer(0)?;
    length[(Mask32::EMPTY, 0)] = 0;
    for size in 1..=cities {
        let mut longer = layer(size)?;
        longer.par_fill_rows(|visited, row| {
            for last in visited {
                let arrivals = length.row(visited.without(last)).iter().zip(&roads_to[last]);
                row[last] = arrivals.map(|(so_far, road)| so_far + road).fold(FAR, u32::min);
            }
        });
        length = longer;
    }
    Ok(length[(Mask32::below(cities)?, 0)])
}

fn main() -> Result<(), Error> {
    let roads_to = roads_to(9);
    let tour = shortest_tour(&roads_to)?;
    println!("The shortest tour of 9 cities is {tour} long.");

    let orders = Permutations::new(9)?;
    let trips = orders.states().map(|order| {
        order.iter().zip(order.iter().cycle().skip(1)).map(|(from, to)| roads_to[to][from]).sum()
    });
    assert_eq!(Some(tour), trips.min());
    Ok(())
}

#[test]
fn agrees_with_brute_force() -> Result<(), Error> {
    main()
}
