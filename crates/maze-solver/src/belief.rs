use state_encoding::{Knowledge, Mask32, Supersets};

use crate::position::Node;

/// The summed weight of some worlds. A state's value is the weight of the worlds, among those still
/// possible, in which the player gets out. So a discovery adds its two outcomes, and nothing divides.
pub(crate) type Weight = u64;

pub(crate) type Health = u16;

/// What the player knows, unpacked for quick tests. Kinds in neither mask are harmless.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Belief {
    pub(crate) harmful: Mask32,
    pub(crate) unknown: Mask32,
}

impl Belief {
    /// Full knowledge of one world.
    pub(crate) fn certain(harmful: Mask32) -> Self {
        Self { harmful, unknown: Mask32::EMPTY }
    }

    pub(crate) fn learn(self, kind: usize, harmful: bool) -> Self {
        Self {
            harmful: if harmful { self.harmful.with(kind) } else { self.harmful },
            unknown: self.unknown.without(kind),
        }
    }

    /// The worlds that agree with it, in ascending order.
    pub(crate) fn worlds(self) -> Supersets<u32> {
        self.harmful.supersets(self.harmful | self.unknown)
    }

    pub(crate) fn packed(self) -> Knowledge<u32> {
        Knowledge::from_masks(self.harmful, self.unknown)
            .expect("sixteen kinds fit, and the masks are disjoint")
    }

    #[inline]
    pub(crate) fn hurts(self, kind: usize) -> bool {
        self.harmful.contains(kind)
    }

    #[inline]
    pub(crate) fn is_unknown(self, kind: usize) -> bool {
        self.unknown.contains(kind)
    }

    #[inline]
    pub(crate) fn is_safe(self, kind: usize) -> bool {
        !(self.harmful | self.unknown).contains(kind)
    }
}

/// The player stands on `node`, and has already paid for the step onto it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct State {
    pub(crate) belief: Belief,
    pub(crate) node: Node,
    pub(crate) health: Health,
}
