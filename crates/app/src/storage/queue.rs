//! Requests reach the library one at a time, so an answer can never be older than a write that
//! was made before it was asked for.

use std::collections::VecDeque;

use wuzi_library::Scope;

use crate::problem::Problem;
use crate::storage::request::Request;
use crate::ticket::Ticket;

struct Sent {
    ticket: Ticket,
    /// Whether the player did nothing to ask for it.
    is_routine: bool,
    is_write: bool,
    /// A write to make again if it fails. A game is not one: its document is stored afresh.
    to_retry: Option<Request>,
}

#[derive(Default)]
pub(crate) struct LibraryQueue {
    waiting: VecDeque<(Ticket, Request)>,
    sent: Option<Sent>,
    failed: Vec<(Ticket, Request)>,
    /// The failure that the player has been told of, so that every move does not repeat it.
    told: Option<Problem>,
}

fn is_draft(request: &Request) -> bool {
    matches!(request, Request::SaveEditorPosition(_))
}

impl LibraryQueue {
    pub fn push(&mut self, ticket: Ticket, request: Request) {
        if is_draft(&request) {
            // An older one must not be written over it later.
            self.waiting.retain(|(_, older)| !is_draft(older));
            self.failed.retain(|(_, older)| !is_draft(older));
            if let Some(sent) = &mut self.sent {
                sent.to_retry.take_if(|older| is_draft(older));
            }
        }
        self.waiting.push_back((ticket, request));
    }

    pub fn is_busy(&self) -> bool {
        self.sent.is_some()
    }

    pub fn has_failed_writes(&self) -> bool {
        !self.failed.is_empty()
    }

    pub fn pop(&mut self) -> Option<(Ticket, Request)> {
        self.waiting.pop_front()
    }

    pub fn mark_sent(&mut self, ticket: Ticket, request: &Request) {
        let is_retried = is_draft(request) || matches!(request, Request::Log(_));
        let is_write = is_retried || matches!(request, Request::Store(_));
        let is_routine = match request {
            Request::List(filter, page) => filter.scope == Scope::InPlay || page.is_empty(),
            Request::Training | Request::EditorPosition | Request::EarlierPart(_) => true,
            _ => is_write,
        };
        let to_retry = is_retried.then(|| request.clone());
        self.sent = Some(Sent { ticket, is_routine, is_write, to_retry });
    }

    pub fn succeeded(&mut self, ticket: Ticket) {
        if self.sent.take_if(|sent| sent.ticket == ticket).is_some_and(|sent| sent.is_write) {
            self.told = None;
        }
    }

    /// Returns whether the player should be told.
    pub fn failed(&mut self, ticket: Ticket, problem: &Problem) -> bool {
        let Some(sent) = self.sent.take_if(|sent| sent.ticket == ticket) else { return false };
        self.failed.extend(sent.to_retry.map(|request| (ticket, request)));
        !sent.is_routine || self.told.replace(problem.clone()).as_ref() != Some(problem)
    }

    pub fn retry(&mut self) {
        for write in self.failed.drain(..).rev() {
            self.waiting.push_front(write);
        }
    }
}
