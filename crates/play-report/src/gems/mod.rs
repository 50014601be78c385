//! Reports on Gems Fight. `case` is the game's number in its input, from 1.

mod json;
mod text;

pub use json::{write_json, write_lead_json};
pub use text::write_text;
