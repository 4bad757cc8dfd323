//! Browsing the library.

use wuzi_library::{Filter, Listing};
use wuzi_record::iso_date;

use crate::effect::Shared;
use crate::storage::Request;

const PAGE: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum ShelfEvent {
    Filter(Box<Filter>),
    Page(usize),
    Open(i64),
    Delete(i64),
    UndoDelete,
}

#[derive(Default)]
pub struct Shelf {
    /// With the dates as they were typed.
    pub filter: Filter,
    /// From 0.
    pub page: usize,
    pub listing: Listing,
    deleted: Vec<i64>,
}

impl Shelf {
    pub(crate) fn new(filter: Filter) -> Self {
        Self { filter, ..Self::default() }
    }

    pub fn pages(&self) -> usize {
        self.listing.total.div_ceil(PAGE).max(1)
    }

    pub fn can_undo(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Whether a date is typed that is not understood, and so filters nothing.
    pub fn has_bad_date(&self) -> bool {
        [&self.filter.from, &self.filter.to]
            .into_iter()
            .any(|date| !date.trim().is_empty() && iso_date(date).is_none())
    }

    pub(crate) fn handle(&mut self, event: ShelfEvent, shared: &mut Shared) {
        match event {
            ShelfEvent::Filter(filter) => (self.filter, self.page) = (*filter, 0),
            ShelfEvent::Page(page) => self.page = page.min(self.pages() - 1),
            ShelfEvent::Open(id) => return shared.request(Request::Game(id)),
            ShelfEvent::Delete(id) => {
                self.deleted.push(id);
                shared.request(Request::Delete(id));
            }
            ShelfEvent::UndoDelete => {
                self.deleted.pop().into_iter().for_each(|id| shared.request(Request::Restore(id)))
            }
        }
        self.refresh(shared);
    }

    pub(crate) fn refresh(&self, shared: &mut Shared) {
        let [from, to] =
            [&self.filter.from, &self.filter.to].map(|date| iso_date(date).unwrap_or_default());
        let first = self.page * PAGE;
        shared.request(Request::List(
            Filter { from, to, ..self.filter.clone() },
            first..first + PAGE,
        ));
    }

    pub(crate) fn listed(&mut self, listing: Listing, shared: &mut Shared) {
        self.listing = listing;
        if self.page >= self.pages() {
            self.handle(ShelfEvent::Page(self.page), shared);
        }
    }
}
