//! The words of the interface, in Fluent files under `locales/`.

pub(crate) mod books;
pub(crate) mod bundle;
mod coaching;
mod findings;
pub(crate) mod language;
mod learning;
mod online;
pub(crate) mod phrases;
mod problems;
mod terms;
