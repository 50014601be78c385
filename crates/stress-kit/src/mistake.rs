use std::fmt;

/// A mistake that a solution was shown to have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    name: &'static str,
    advice: &'static str,
}

impl Mistake {
    pub(crate) const fn new(name: &'static str, advice: &'static str) -> Self {
        Self { name, advice }
    }

    /// Such as `cycle`. A name keeps its meaning in later releases, which may add others.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What is wrong and how to mend it, in two sentences.
    pub fn advice(&self) -> &'static str {
        self.advice
    }
}

/// The name, and each sentence of the advice on a line of its own.
impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Mistake: {}\n{}", self.name, self.advice.replacen(". ", ".\n", 1))
    }
}
