//! The games that are open. Each exists once, whatever number of screens look at it, and every
//! change to one passes through here and is stored from here.

pub(crate) mod document;
pub(crate) mod editing;
pub(crate) mod id;
pub(crate) mod live;
pub(crate) mod main_line;
pub(crate) mod open;
pub(crate) mod refereeing;
mod resuming;
pub(crate) mod series;
pub(crate) mod timer;
