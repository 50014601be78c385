//! What programs could rely on in the first release without naming it.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::panic::{RefUnwindSafe, UnwindSafe};

use state_encoding::*;

/// A user's space, whose states are not `Debug`, `Clone` or `Send`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Opaque;
pub(crate) struct OpaqueState(usize, PhantomData<*const ()>);

impl Opaque {
    pub(crate) fn state(number: usize) -> OpaqueState {
        OpaqueState(number, PhantomData)
    }
}

impl StateSpace for Opaque {
    type State = OpaqueState;

    fn len(&self) -> usize {
        2
    }

    fn index_of(&self, state: OpaqueState) -> Option<usize> {
        Below::new(2).index_of(state.0)
    }

    fn state_at(&self, index: usize) -> Option<OpaqueState> {
        Below::new(2).state_at(index).map(Self::state)
    }
}

#[derive(Debug, Clone)]
struct Holder<S>(Table<S, u8>, StateSet<S>, States<S>);

#[test]
fn storage_asks_no_more_of_a_space_than_it_did() -> Result<(), Error> {
    fn shareable<T: Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(it: T) -> T {
        it
    }
    fn shortened<'a>(holder: Holder<&'static Opaque>) -> Holder<&'a Opaque> {
        holder
    }
    let holder = Holder(Table::new(&Opaque, 0)?, StateSet::new(&Opaque)?, Opaque.states());
    let Holder(table, set, states) = shareable(shortened(holder));
    assert_eq!((table.values().len(), set.len(), states.count()), (2, 0, 2));
    let unsized_space: &dyn StateSpace<State = usize> = &Below::new(3);
    assert!(Table::new(unsized_space, 0)?.states().eq(0..3));
    Ok(())
}
