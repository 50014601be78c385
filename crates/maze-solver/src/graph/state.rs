//! Where the player is, and what he knows. Each word for a position is coarser than the one before.
//!
//! | Word | What it is | Depends on |
//! | --- | --- | --- |
//! | [`Point`](crate::Point) | One cell | Nothing |
//! | [`Node`] | Cells that always have one value: connected floor, or traps that are alike | The map |
//! | [`Place`] | In the sweep, a *region* of safe nodes that touch, or one unsafe trap | The harmless kinds |
//!
//! ```text
//! cells    $ . A . B @
//! nodes    1 1 3 2 4 0     the exit is always node 0
//! places   1 1 1 1 2 0     once A is known to be harmless
//! ```

use state_encoding::{Knowledge, Mask32, Supersets};

/// Cells that have one value, whatever the player knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node(pub(crate) u32);

impl Node {
    /// All the floor that holds an exit.
    pub(crate) const EXIT: Self = Self(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Nodes that have one value, given which kinds are harmless.
pub(crate) type Place = u32;

/// A trap of an unknown kind, and the health with which the player comes up to it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct UnknownTrap {
    pub(crate) node: Node,
    pub(crate) health: Health,
}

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

    /// The world in which every unknown kind is harmful.
    pub(crate) fn worst(self) -> Self {
        Self::certain(self.harmful | self.unknown)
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
