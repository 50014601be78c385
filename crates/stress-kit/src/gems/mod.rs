//! All that is particular to Gems Fight.

mod answers;
mod decline;
mod diagnosis;
mod draft;
mod flaws;
mod games;
mod limits;
mod shapes;
mod simpler;
mod subject;

pub(crate) use games::Games;
