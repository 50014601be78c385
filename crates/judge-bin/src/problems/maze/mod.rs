pub(crate) mod answer;
pub(crate) mod explain;
pub(crate) mod solve;
