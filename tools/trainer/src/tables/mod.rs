//! The table evaluation, which plays the games that the first network learns from.

pub mod fit;
mod model;
pub mod weight_files;
