//! The player's choices, and the screens that change them.

pub(crate) mod analysis;
pub(crate) mod event;
pub(crate) mod fields;
pub(crate) mod online;
pub(crate) mod presets;
mod released;
pub(crate) mod setup;
pub(crate) mod setup_view;
pub(crate) mod start;
pub(crate) mod toml_file;
pub(crate) mod values;
pub(crate) mod view;
pub(crate) mod zoom;
