//! The Gomocup protocol and its Yixin-Board extensions. Internal: any release may change it.
#![forbid(unsafe_code)]

mod brain;
mod command;
mod inbox;
mod info;
mod stones;

pub use brain::{Request, Thinker, serve};
pub use inbox::Interrupt;
pub use info::Info;
