//! A screen as data: the few kinds of part that every screen is made of. A front end knows how to
//! draw each kind and how to lay a screen out, and never decides what is offered.

pub(crate) mod action;
pub(crate) mod board;
pub(crate) mod explorer;
pub(crate) mod field;
pub(crate) mod keys;
pub(crate) mod menus;
pub(crate) mod moves;
pub(crate) mod note;
pub(crate) mod overview;
pub(crate) mod parts;
pub(crate) mod scoreboard;
pub(crate) mod screen;
mod speech;
pub(crate) mod tags;
pub(crate) mod tree;
