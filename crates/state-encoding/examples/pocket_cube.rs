//! Every position of the 2 × 2 × 2 cube, breadth first, in two bits each.
//!
//! One corner is held still. A position is the order of the other seven, and the twists of six: the
//! twists add up to a multiple of 3. The table keeps the distance modulo 3, which is enough to solve
//! the cube, since a move changes the distance by at most 1.

use state_encoding::{
    Base3, Below, DigitSpace, Error, PackedTable, Permutation, Permutations, Product, StateSpace,
    Table,
};

/// Quarter turns of the top, right and front: where each corner comes from, and how it is twisted.
const FACES: [([usize; 7], [u32; 7]); 3] = [
    ([3, 0, 1, 2, 4, 5, 6], [0, 0, 0, 0, 0, 0, 0]),
    ([4, 1, 2, 0, 6, 5, 3], [2, 0, 0, 1, 1, 0, 2]),
    ([1, 5, 2, 3, 0, 4, 6], [1, 2, 0, 0, 2, 1, 0]),
];
const UNSEEN: u8 = 3;

/// For the index of each state, those of the states after each of the nine moves.
pub(crate) type Moves = Table<Below, [u16; 9]>;

fn moves<S: StateSpace<State: Copy>>(
    space: S,
    turn: impl Fn(S::State, usize) -> Result<S::State, Error>,
) -> Result<Moves, Error> {
    let mut moves = Table::new(Below::new(space.len()), [0; 9])?;
    for (start, (_, after)) in space.states().zip(&mut moves) {
        for (face, after) in after.chunks_mut(3).enumerate() {
            let mut state = start;
            for after in after {
                state = turn(state, face)?;
                *after = space.expect_index(state) as u16;
            }
        }
    }
    Ok(moves)
}

/// A move changes the order and the twists apart, so each has a small table of its own.
pub(crate) fn order_and_twist_moves() -> Result<(Moves, Moves), Error> {
    let orders = moves(Permutations::new(7)?, |order, face| {
        Ok(order.permuted(Permutation::try_from_items(FACES[face].0)?))
    })?;
    let twists = moves(DigitSpace::<3, u16>::new(6)?, |twists, face| {
        let twists = twists.with(6, 2 * twists.iter().sum::<u32>() % 3);
        let (sources, added) = FACES[face];
        Base3::try_from_digits((0..6).map(|at| (twists.get(sources[at]) + added[at]) % 3))
    })?;
    Ok((orders, twists))
}

/// How many positions there are at each distance from the solved one.
pub(crate) fn count_by_distance(orders: &Moves, twists: &Moves) -> Result<Vec<usize>, Error> {
    let positions = Product::new((*orders.space(), *twists.space()))?;
    let mut distance = PackedTable::<_, 2>::new(positions, UNSEEN)?;
    distance.set((0, 0), 0);
    let mut counts = vec![1];
    loop {
        let (near, far) = ((counts.len() as u8 - 1) % 3, counts.len() as u8 % 3);
        let mut found = 0;
        for (order, next_orders) in orders {
            for (twist, next_twists) in twists {
                if distance.value((order, twist)) != near {
                    continue;
                }
                for (&order, &twist) in next_orders.iter().zip(next_twists) {
                    let next = (order.into(), twist.into());
                    if distance.value(next) == UNSEEN {
                        distance.set(next, far);
                        found += 1;
                    }
                }
            }
        }
        if found == 0 {
            return Ok(counts);
        }
        counts.push(found);
    }
}

fn main() -> Result<(), Error> {
    let (orders, twists) = order_and_twist_moves()?;
    let counts = count_by_distance(&orders, &twists)?;
    let (positions, diameter) = (counts.iter().sum::<usize>(), counts.len() - 1);
    println!("The cube has {positions} positions, and none needs more than {diameter} moves.");
    assert_eq!((positions, diameter), (3_674_160, 11));
    Ok(())
}

#[test]
fn finds_the_known_size_and_diameter() -> Result<(), Error> {
    main()
}
