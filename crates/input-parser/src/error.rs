use crate::source::Span;
use crate::warning::Warning;

/// Why an input was refused, and where. Its message names the cause and what was expected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct ParseError(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    span: Span,
    message: String,
    earlier: Option<Warning>,
    hint: Option<String>,
}

impl ParseError {
    pub(crate) fn new(
        span: Span,
        message: String,
        earlier: Option<Warning>,
        hint: Option<String>,
    ) -> Self {
        Self(Box::new(Details { span, message, earlier, hint }))
    }

    /// The text at fault.
    pub fn span(&self) -> Span {
        self.0.span
    }

    /// An earlier place that may be the real mistake.
    pub fn earlier(&self) -> Option<&Warning> {
        self.0.earlier.as_ref()
    }

    /// Advice beyond the message, such as that the input looks like the other problem's.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}
