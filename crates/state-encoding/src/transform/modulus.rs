//! Arithmetic on eight residues at a time, with no division and no branch.

use core::array::from_fn;

use crate::error::Error;

pub(super) type Eight = [u32; 8];

/// Aligned, so that a vector instruction can take it straight from memory.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct WideEight([u64; 8]);

impl WideEight {
    #[inline]
    pub(super) fn new(numbers: &Eight) -> Self {
        Self(from_fn(|at| numbers[at].into()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Modulus {
    pub(super) value: u32,
    /// Minus the value. Adding this takes fewer instructions than subtracting that.
    negated: u32,
    /// 2^64 over the value, or just under.
    reciprocal: u64,
    /// How many products of residues can be summed in 64 bits.
    most_terms: usize,
}

impl Modulus {
    pub(super) fn new(value: u32) -> Result<Self, Error> {
        if !(1..=1 << 31).contains(&value) {
            return Err(Error::ModulusOutOfRange { modulus: value });
        }
        let reciprocal = u64::MAX / u64::from(value);
        let most_terms = (reciprocal / u64::from(value)).try_into().unwrap_or(usize::MAX);
        Ok(Self {
            value,
            negated: core::hint::black_box(value.wrapping_neg()),
            reciprocal,
            most_terms,
        })
    }

    #[inline]
    pub(super) fn add_all(self, into: &mut [Eight], from: &[Eight]) {
        for (into, from) in into.iter_mut().zip(from) {
            *into = from_fn(|at| self.raised((into[at] + from[at]).wrapping_add(self.negated)));
        }
    }

    #[inline]
    pub(super) fn subtract_all(self, into: &mut [Eight], from: &[Eight]) {
        for (into, from) in into.iter_mut().zip(from) {
            *into = from_fn(|at| self.raised(into[at].wrapping_sub(from[at])));
        }
    }

    /// The sum of the products of two lists of residues. It is not reduced.
    #[inline(always)]
    pub(super) fn sum_products(
        self,
        ours: &[WideEight],
        theirs: &[WideEight],
        into: &mut WideEight,
    ) {
        if ours.len() > self.most_terms {
            return self.sum_many_products(ours, theirs, into);
        }
        let mut sums = [0; 8];
        for (a, b) in ours.iter().zip(theirs) {
            for (at, sum) in sums.iter_mut().enumerate() {
                // Vectors can multiply only numbers that are known to have 32 bits.
                *sum += u64::from(a.0[at] as u32) * u64::from(b.0[at] as u32);
            }
        }
        into.0 = sums;
    }

    #[cold]
    fn sum_many_products(self, ours: &[WideEight], theirs: &[WideEight], into: &mut WideEight) {
        *into = WideEight::default();
        for (a, b) in ours.chunks(self.most_terms).zip(theirs.chunks(self.most_terms)) {
            let mut part = WideEight::default();
            self.sum_products(a, b, &mut part);
            into.0 = from_fn(|at| into.0[at] + u64::from(self.roughly_reduced(part.0[at])));
        }
    }

    #[inline]
    pub(super) fn reduce_all(self, into: &mut [Eight], from: &[WideEight]) {
        for (into, from) in into.iter_mut().zip(from) {
            *into = from_fn(|at| self.roughly_reduced(from.0[at]));
        }
        for into in into {
            *into = from_fn(|at| self.raised(into[at].wrapping_add(self.negated)));
        }
    }

    /// The residue of `number`, or that plus the modulus: the quotient can be one too low.
    #[inline(always)]
    fn roughly_reduced(self, number: u64) -> u32 {
        let quotient = ((u128::from(number) * u128::from(self.reciprocal)) >> 64) as u64;
        number.wrapping_sub(quotient.wrapping_mul(self.value.into())) as u32
    }

    /// The residue of a signed number that is at most one modulus too low.
    #[inline(always)]
    fn raised(self, number: u32) -> u32 {
        number.wrapping_add((number as i32 >> 31) as u32 & self.value)
    }
}
