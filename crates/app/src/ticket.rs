/// Names one request to the host, so that a late answer to an old one can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Ticket(pub(crate) u64);
