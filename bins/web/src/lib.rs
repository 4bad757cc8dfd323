//! Wuzi's page: `draw` turns the application's views into HTML and SVG, and `host` carries out its
//! effects. `cargo xtask web` builds it. The styles and the JavaScript are in `site/`.
#![cfg(target_arch = "wasm32")]

mod arrivals;
mod draw;
mod driver;
mod history;
mod host;
mod input;
mod platform;
mod start;
mod state;
mod tasks;
