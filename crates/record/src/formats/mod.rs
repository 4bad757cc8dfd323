//! One module for each family of formats. `docs/reference/files.md` describes them.

pub(crate) mod ccgc;
pub(crate) mod classic;
pub(crate) mod html;
mod link;
pub(crate) mod move_text;
pub(crate) mod playok;
pub(crate) mod psq;
pub(crate) mod rendb;
pub(crate) mod renlib;
pub(crate) mod rif;
pub(crate) mod sgf;
pub(crate) mod yixin;
pub(crate) mod yixin_db;
