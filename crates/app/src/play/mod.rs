//! Playing on this computer, in any of the three modes.

pub(crate) mod coaching;
pub(crate) mod computer;
pub(crate) mod event;
pub(crate) mod home;
pub(crate) mod opening;
pub(crate) mod playing;
pub(crate) mod results;
pub(crate) mod slots;
pub(crate) mod start;
pub(crate) mod state;
pub(crate) mod view;
