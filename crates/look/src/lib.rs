//! How Wuzi looks, said once for the page and the window. Internal: any release may change it.
#![forbid(unsafe_code)]

mod icon;
mod palette;
mod portrait;
pub mod size;
pub mod trail;

pub use icon::Icon;
pub use palette::{MARKS, Marks, Palette, Rgb, STARRY, WOOD};
pub use portrait::Portrait;

pub const LOGO: &str = include_str!("../logo.svg");
