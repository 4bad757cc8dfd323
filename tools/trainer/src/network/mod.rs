//! Training the network, with candle.

mod fused;
mod model;
mod plain;
mod samples;
#[cfg(test)]
mod tests;
pub mod train;
