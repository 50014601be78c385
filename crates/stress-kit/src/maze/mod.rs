//! All that is particular to the trap maze.

mod answers;
mod diagnosis;
mod draft;
mod drawing;
mod embed;
mod far_door;
mod fixed;
mod flaws;
mod fork;
mod layouts;
mod limits;
mod rare_world;
mod searched;
mod simpler;
mod step_search;
mod subject;
mod weights;
