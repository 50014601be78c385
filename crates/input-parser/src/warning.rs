use crate::Span;

/// Something odd about an input that was read all the same.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{oddity}")]
pub struct Warning {
    pub(crate) span: Span,
    pub(crate) oddity: Oddity,
}

impl Warning {
    /// The text in question.
    pub fn span(&self) -> Span {
        self.span
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Oddity {
    #[error("this line was skipped as a heading")]
    Heading,
    #[error("the input ends without `0 0 0`, so it may have been cut")]
    NoTerminator,
    #[error("what follows `0 0 0` was not read")]
    AfterTerminator,
    #[error("bag {bag} has the count {count}, but its line lists {listed}; the count decides")]
    BagCount { bag: usize, count: usize, listed: usize },
    #[error(
        "a map of {rows} × {columns} fits neither 30 × 29 nor 25 × 30, the contest's largest, so it may overrun the arrays of a right solution"
    )]
    PastTheTests { rows: usize, columns: usize },
    #[error("the first start is here")]
    FirstStart,
    #[error("more warnings follow from here on, which are not shown")]
    TooMany,
}

/// The first few warnings, so that a huge input cannot make a huge list.
#[derive(Debug, Default)]
pub(crate) struct Warnings(pub(crate) Vec<Warning>);

impl Warnings {
    const MOST: usize = 10;

    /// For a kind that can come any number of times.
    pub(crate) fn repeat(&mut self, warning: Warning) {
        match self.0.len() {
            ..Self::MOST => self.0.push(warning),
            Self::MOST => self.once(warning.span, Oddity::TooMany),
            _ => {}
        }
    }

    pub(crate) fn once(&mut self, span: Span, oddity: Oddity) {
        self.0.push(Warning { span, oddity });
    }
}
