use stress_kit::{Jury, JuryError};

use crate::fault::Fault;

/// The jury for an input that could be read, and that input's warnings, ready to print.
pub(crate) type Convened = (Result<Jury, JuryError<Fault>>, String);
