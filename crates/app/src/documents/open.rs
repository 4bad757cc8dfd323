//! The open documents, and the one place from which they are stored.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

use wuzi_library::{Unsaved, Version};

use crate::documents::document::{Document, StoreOutcome};
use crate::documents::id::{DocumentId, GameId};
use crate::storage::request::Request;
use crate::ticket::Ticket;

#[derive(Default)]
pub(crate) struct Documents {
    open: BTreeMap<DocumentId, Document>,
    opened: u64,
    being_stored: Option<(Ticket, DocumentId)>,
    /// Those whose last store failed. They stay open until one succeeds.
    unstored: BTreeSet<DocumentId>,
}

impl Documents {
    pub fn add(&mut self, document: Document) -> DocumentId {
        self.opened += 1;
        let id = DocumentId(self.opened);
        self.open.insert(id, document);
        id
    }

    pub fn iter(&self) -> impl Iterator<Item = (DocumentId, &Document)> {
        self.open.iter().map(|(&id, document)| (id, document))
    }

    /// `None` if the game is not open.
    pub fn find(&self, game: GameId) -> Option<DocumentId> {
        match game {
            GameId::Open(id) => self.open.contains_key(&id).then_some(id),
            GameId::Stored(number) => {
                let is_it = |(_, document): &(_, &Document)| document.library_id() == Some(number);
                self.iter().find(is_it).map(|(id, _)| id)
            }
        }
    }

    /// The most lasting name that a document has.
    pub fn game_id(&self, id: DocumentId) -> GameId {
        let stored = self[id].library_id().map(GameId::Stored);
        // The library keeps identical games once, so two documents may share a number for a while.
        stored.filter(|&game| self.find(game) == Some(id)).unwrap_or(GameId::Open(id))
    }

    pub fn unstored(&self) -> impl DoubleEndedIterator<Item = DocumentId> {
        self.unstored.iter().copied()
    }

    /// The request that stores the next document that has changed.
    pub fn next_to_store(&mut self, ticket: impl FnOnce() -> Ticket) -> Option<(Ticket, Request)> {
        let mut documents = self.open.iter_mut();
        let (&id, document) =
            documents.find(|(_, document)| document.has_changed && document.is_for_library())?;
        let ticket = ticket();
        self.being_stored = Some((ticket, id));
        Some((ticket, document.store_request()))
    }

    /// Whether a record under study has been stored apart from the one that it was opened as.
    pub fn is_parting(&self, ticket: Ticket, stored: Version) -> bool {
        let document =
            self.being_stored.filter(|(asked, _)| *asked == ticket).map(|(_, id)| &self[id]);
        document.is_some_and(|own| {
            own.is_main_line_editable() && own.library_id().is_some_and(|id| id != stored.id)
        })
    }

    /// Takes the library's answer, if it is to a store.
    pub fn stored(&mut self, ticket: Ticket, outcome: StoreOutcome) {
        let Some((_, id)) = self.being_stored.take_if(|(asked, _)| *asked == ticket) else {
            return;
        };
        self[id].take_outcome(outcome);
        if outcome == StoreOutcome::Failed {
            self.unstored.insert(id);
        } else {
            self.unstored.remove(&id);
        }
    }

    pub fn retry(&mut self) {
        for id in self.unstored.clone() {
            self[id].has_changed = true;
        }
    }

    /// Ends the wait of comments that are being typed: those with this timer, or all.
    pub fn finish_typing(&mut self, timer: Option<Ticket>) {
        for document in self.open.values_mut() {
            let is_due = |waited: &mut Ticket| timer.is_none_or(|timer| timer == *waited);
            document.has_changed |= document.typing.take_if(is_due).is_some();
        }
    }

    fn is_unsaved(&self, id: DocumentId) -> bool {
        self.unstored.contains(&id)
            || self.being_stored.is_some_and(|(_, storing)| storing == id)
            || self[id].is_being_typed_in()
            || (self[id].has_changed && self[id].is_for_library())
    }

    /// But for a large record that must be stored whole, which no journal has room for.
    pub fn unsaved(&self) -> impl Iterator<Item = Unsaved> {
        self.iter()
            .filter(|&(id, document)| self.is_unsaved(id) && document.is_quick_to_store())
            .map(|(_, document)| document.to_store())
    }

    /// Closes those that nothing looks at, once they are safely stored.
    pub fn close_unused(&mut self, used: &[DocumentId]) {
        for id in Vec::from_iter(self.open.keys().copied()) {
            if !used.contains(&id) && !self.is_unsaved(id) {
                self.open.remove(&id);
            }
        }
    }
}

/// A document stays open while a screen has its id.
impl Index<DocumentId> for Documents {
    type Output = Document;

    fn index(&self, id: DocumentId) -> &Document {
        &self.open[&id]
    }
}

impl IndexMut<DocumentId> for Documents {
    fn index_mut(&mut self, id: DocumentId) -> &mut Document {
        self.open.get_mut(&id).expect("an open document")
    }
}
