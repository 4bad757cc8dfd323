//! Wuzi's window: it draws the application's views and reports what the player does, and decides
//! nothing. Internal: any release may change it.
#![forbid(unsafe_code)]

mod art;
mod backdrop;
mod board;
mod drawings;
mod files;
mod fonts;
mod keyboard;
mod layout;
mod overlays;
mod parts;
mod scene;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;
mod words;

pub use files::FilePicker;
pub use window::Window;

/// A PNG made from `crates/look/logo.svg`.
pub const ICON: &[u8] = include_bytes!("../assets/icon.png");
