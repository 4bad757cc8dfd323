//! One module for each family of formats. `docs/files.md` describes them.

pub(crate) mod classic;
pub(crate) mod move_text;
pub(crate) mod psq;
pub(crate) mod renlib;
pub(crate) mod rif;
pub(crate) mod sgf;
pub(crate) mod yixin;
