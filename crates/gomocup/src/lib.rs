//! The Gomocup protocol and its Yixin-Board extensions. Internal: any release may change it.

mod brain;
mod command;
mod inbox;
mod info;
mod outside;
mod process;
mod report;
mod stones;
pub mod swap2;

pub use brain::{Request, Thinker, serve};
pub use inbox::Interrupt;
pub use info::Info;
pub use outside::{Allowance, Failure, Outside};
pub use report::{Report, Reported};
