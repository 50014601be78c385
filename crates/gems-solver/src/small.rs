//! Games too small to fill a tile: one scalar pass over the sets of emptied bags, supersets first.

use state_encoding::StateSpace;

use crate::SolveError;
use crate::rest::{Concessions, Heap, Rest, Value, only, subsets, table};

pub(crate) fn bytes_needed(bags: usize) -> u64 {
    (subsets(bags).len() * (size_of::<Value>() + size_of::<Heap>())) as u64
}

pub(crate) fn solve(rest: &Rest) -> Result<Concessions, SolveError> {
    let mut values = table(rest.bags, Value { left: rest.stones, conceded: 0 })?;
    for palette in &rest.palettes {
        let heaps = rest.heaps(palette.cooker, &palette.bags[..rest.bags])?;
        values
            .values_mut()
            .iter_mut()
            .zip(heaps.values())
            .for_each(|(value, heap)| value.left -= heap.stones);
    }
    let sets = subsets(rest.bags);
    for emptied in sets.states().rev() {
        let left = values[emptied].left;
        let moves = (sets.universe() - emptied).members();
        values[emptied].conceded =
            moves.fold(left, |least, bag| least.min(values[emptied.with(bag)].conceded_from(left)));
    }
    let mut concessions = Concessions::default();
    for bag in sets.universe() {
        concessions[bag] = values[only(bag)].conceded_from(rest.stones);
    }
    Ok(concessions)
}
