/// Names an open game until the program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DocumentId(pub(crate) u64);

/// A game in a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameId {
    /// By its number in the library, which outlasts the program.
    Stored(i64),
    Open(DocumentId),
}
