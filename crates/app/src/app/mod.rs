//! The application: it holds the documents and the screens, and routes each event to its feature.

pub(crate) mod bookmark;
mod files;
mod frame;
mod navigation;
mod online;
mod router;
mod screen;
pub(crate) mod state;
mod storing;
#[cfg(test)]
mod tests;
