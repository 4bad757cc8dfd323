//! Talking to the library and to files.

pub(crate) mod answer;
pub(crate) mod backup;
pub(crate) mod earlier_part;
pub(crate) mod files;
pub(crate) mod queue;
pub(crate) mod request;
