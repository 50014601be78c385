//! Reports on the trap maze.

mod json;
mod outline;
mod picture;
mod summary;
mod text;
mod window;

pub use json::{write_json, write_probability_json};
pub use picture::write_svg;
pub use text::write_text;
