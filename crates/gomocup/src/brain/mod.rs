//! The engine's end of the protocol, for any search.

mod answers;
mod blocks;
mod command;
mod inbox;
mod info;
mod openings;
mod stones;
mod thinker;

pub use answers::serve;
pub use inbox::Interrupt;
pub use info::{Info, share_of_clock};
pub use thinker::{Progress, Request, Thinker};
