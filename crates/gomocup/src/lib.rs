//! The Gomocup protocol and its Yixin-Board extensions. Internal: any release may change it.

pub mod brain;
mod estimate;
mod lines;
pub mod manager;
pub mod swap2;

pub use estimate::Estimate;
