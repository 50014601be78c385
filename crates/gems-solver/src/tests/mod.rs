//! A chain of trust: the rules hold the plain method, and the plain method holds every fast path.

mod agreement;
mod budget;
mod fixtures;
mod limits;
mod manual;
mod progress;
mod search;
