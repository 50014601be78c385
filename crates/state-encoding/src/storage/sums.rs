use core::ops::{Add, Sub};

use super::reserve;
use crate::{Error, KnowledgeSpace, PowerSet, StateSpace, Table, Word};

/// Sums over the lattice of subsets. They use `T`'s own `+` and `-`, which for an integer panic or
/// wrap on overflow, as the build decides. Choose a `T` that holds the total, or `Wrapping`.
impl<W: Word, T: Copy> Table<PowerSet<W>, T> {
    /// The zeta transform: each set's value becomes the sum over its subsets, in O(n 2ⁿ).
    ///
    /// ```
    /// use state_encoding::{PowerSet, Table};
    ///
    /// let mut table = Table::from_values(PowerSet::<u8>::new(2)?, vec![1, 10, 100, 1000])?;
    /// table.sum_subsets();
    /// assert_eq!(table.values(), [1, 11, 101, 1111]);
    /// table.unsum_subsets();
    /// assert_eq!(table.values(), [1, 10, 100, 1000]);
    /// # Ok::<(), state_encoding::Error>(())
    /// ```
    #[inline]
    pub fn sum_subsets(&mut self)
    where
        T: Add<Output = T>,
    {
        self.for_each_edge(|without, with| *with = *with + *without);
    }

    /// The Möbius transform, which undoes [`sum_subsets`](Self::sum_subsets).
    #[inline]
    pub fn unsum_subsets(&mut self)
    where
        T: Sub<Output = T>,
    {
        self.for_each_edge(|without, with| *with = *with - *without);
    }

    /// Each set's value becomes the sum over its supersets, in O(n 2ⁿ).
    #[inline]
    pub fn sum_supersets(&mut self)
    where
        T: Add<Output = T>,
    {
        self.for_each_edge(|without, with| *without = *without + *with);
    }

    /// Undoes [`sum_supersets`](Self::sum_supersets).
    #[inline]
    pub fn unsum_supersets(&mut self)
    where
        T: Sub<Output = T>,
    {
        self.for_each_edge(|without, with| *without = *without - *with);
    }

    /// Takes the values as weights of worlds, and gives each state of knowledge the total weight of
    /// its [`completions`](crate::Knowledge::completions), in O(3ⁿ).
    ///
    /// ```
    /// use state_encoding::{Knowledge, PowerSet, Table};
    ///
    /// let worlds = Table::from_values(PowerSet::<u32>::new(2)?, vec![1, 10, 100, 1000])?;
    /// let weights = worlds.knowledge_weights()?;
    /// assert_eq!(weights[Knowledge::ignorant(2)?.with(0, Some(true))], 1010);
    /// # Ok::<(), state_encoding::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the facts do not fit the word in base 3, or the memory cannot be had.
    pub fn knowledge_weights(&self) -> Result<Table<KnowledgeSpace<W>, T>, Error>
    where
        T: Add<Output = T>,
    {
        let space = KnowledgeSpace::new(self.space().universe().members().len())?;
        let mut weights = reserve(space.len(), space.len())?;
        // A block is its top fact's false third, its true third, then their sum. Each world ends as
        // many blocks as it has trailing true facts.
        for (world, &weight) in self.values().iter().enumerate() {
            weights.push(weight);
            for third in (0..world.trailing_ones()).map(|fact| 3_usize.pow(fact)) {
                let end = weights.len();
                weights.extend_from_within(end - third..);
                let (known, unknown) = weights.split_at_mut(end);
                for (sum, &if_false) in unknown.iter_mut().zip(&known[end - 2 * third..]) {
                    *sum = if_false + *sum;
                }
            }
        }
        Table::from_values(space, weights)
    }

    /// Visits each pair of sets that differ in one member, a member at a time.
    #[inline]
    fn for_each_edge(&mut self, visit: impl Fn(&mut T, &mut T)) {
        for member in self.space().universe() {
            for block in self.values_mut().chunks_exact_mut(2 << member) {
                let (without, with) = block.split_at_mut(1 << member);
                without.iter_mut().zip(with).for_each(|(without, with)| visit(without, with));
            }
        }
    }
}
