mod layout;
mod shift;
pub(crate) mod value;
