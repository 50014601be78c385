//! The policy in SVG: the whole maze with every walk on it, the tree of steps beside that, and a
//! card for each step below. No text is smaller than 12 pixels, and no page wider than a laptop's.

mod card;
mod labels;
mod overview;
pub(super) mod page;
mod shapes;
mod terrain;
mod traces;
mod tree;
