use crate::ticket::Ticket;

/// A brief remark, such as why a move was refused. The same words said again have a new `id`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub id: Ticket,
    pub text: String,
}
