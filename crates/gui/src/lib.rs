//! Wuzi's window: drawing and input, and no game logic. Internal: any release may change it.
#![forbid(unsafe_code)]

mod art;
mod backdrop;
mod board;
mod files;
mod graph;
mod overlays;
mod qr;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;

pub use files::{Errand, FilePicker, FilePurpose, Runner};
pub use window::Window;

/// A PNG made from `bins/web/site/icon.svg`.
pub const ICON: &[u8] = include_bytes!("../assets/icon.png");
