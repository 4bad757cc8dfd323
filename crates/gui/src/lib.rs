//! Wuzi's window: drawing and input, and no game logic. Internal: any release may change it.
#![forbid(unsafe_code)]

mod art;
mod backdrop;
mod board;
mod files;
mod graph;
mod overlays;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;

pub use art::icon;
pub use files::{FilePicker, FilePurpose};
pub use window::Window;
