//! Wuzi in a browser: the host for the page, and the engine's worker, in one module.
//! `cargo xtask web` builds it. What must be said in JavaScript is in `site/`.
#![cfg(target_arch = "wasm32")]

mod arrivals;
mod files;
mod host;
mod link;
mod page;
mod platform;
mod storage;
mod worker;
