//! Browsing the library.

use wuzi_library::{Filter, Listing, Scope};
use wuzi_rules::Position;

use crate::context::Context;
use crate::library::event::LibraryEvent;
use crate::library::filter_form::{FilterEvent, FilterForm};
use crate::route::Route;
use crate::storage::request::Request;
use crate::ticket::Ticket;

pub(super) const PAGE: usize = 24;

#[derive(Default)]
pub(crate) struct LibraryScreen {
    pub(super) scope: Scope,
    position: Option<Position>,
    pub(super) form: FilterForm,
    /// The place in the list of the page's first game.
    pub(super) first: usize,
    /// `None` until the first answer.
    pub(super) listing: Option<Listing>,
    asked: Option<Ticket>,
    /// The games that were deleted or restored here. They keep their place until the page is
    /// left, so that a second click never meets another game.
    moved_out: Vec<i64>,
    /// The same while the library has not answered.
    moving: Vec<(Ticket, i64)>,
}

impl LibraryScreen {
    pub fn new(scope: Scope, position: Option<Position>) -> Self {
        Self { scope, position, ..Self::default() }
    }

    /// The one that is searched for.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    pub fn route(&self) -> Route {
        let search = |position| Route::Search(Box::new(position));
        self.position.clone().map_or(Route::Library(self.scope), search)
    }

    pub(super) fn has_moved_out(&self, id: i64) -> bool {
        self.moved_out.contains(&id)
    }

    pub(super) fn is_deleted(&self, id: i64) -> bool {
        (self.scope == Scope::Deleted) != self.has_moved_out(id)
    }

    pub(super) fn total(&self) -> usize {
        self.listing
            .as_ref()
            .map_or(0, |listing| listing.total.saturating_sub(self.moved_out.len()))
    }

    /// The place of the game after this page's last.
    pub(super) fn next(&self) -> usize {
        self.first + PAGE - self.moved_out.len()
    }

    pub fn handle(&mut self, event: LibraryEvent, cx: &mut Context) {
        match event {
            LibraryEvent::Delete(id) => return self.set_deleted(id, true, cx),
            LibraryEvent::Restore(id) => return self.set_deleted(id, false, cx),
            LibraryEvent::NextPage => self.first = self.next(),
            LibraryEvent::PreviousPage => self.first = self.first.saturating_sub(PAGE),
            LibraryEvent::UseFilters(form) => (self.form, self.first) = (*form, 0),
        }
        self.refresh(cx);
    }

    pub fn change_filter(&mut self, event: FilterEvent, cx: &mut Context) {
        self.form.handle(event);
        self.first = 0;
        self.refresh(cx);
    }

    fn set_deleted(&mut self, id: i64, is_deleted: bool, cx: &mut Context) {
        let is_listed =
            self.listing.iter().flat_map(|listing| &listing.entries).any(|entry| entry.id == id);
        if is_listed && self.is_deleted(id) != is_deleted {
            self.moving.push((cx.ask_library(Request::SetDeleted(id, is_deleted)), id));
            self.toggle(id);
            // A list that is on its way is older than this change, and would move the games about.
            if self.asked.is_some() {
                self.refresh(cx);
            }
        }
    }

    fn toggle(&mut self, id: i64) {
        match self.moved_out.iter().position(|&moved| moved == id) {
            Some(place) => _ = self.moved_out.remove(place),
            None => self.moved_out.push(id),
        }
    }

    /// Hears how a request has gone, so that a game which could not be deleted is not shown as if it were.
    pub fn take_outcome(&mut self, ticket: Ticket, has_failed: bool, cx: &mut Context) {
        let was_moving = self.moving.iter().any(|&(asked, _)| asked == ticket);
        self.moving.retain(|&(asked, _)| asked != ticket);
        if was_moving && has_failed {
            self.refresh(cx);
        }
    }

    /// For a change that the player did not make here.
    pub fn refresh_unless_edited(&mut self, cx: &mut Context) {
        if self.moved_out.is_empty() {
            self.refresh(cx);
        }
    }

    pub fn refresh(&mut self, cx: &mut Context) {
        let filter = Filter {
            scope: self.scope,
            position: self.position.clone(),
            ..self.form.filter(&cx.texts)
        };
        self.asked =
            Some(cx.ask_library(Request::List(Box::new(filter), self.first..self.first + PAGE)));
    }

    pub fn take_listing(&mut self, ticket: Ticket, listing: Listing, cx: &mut Context) {
        if self.asked.take_if(|asked| *asked == ticket).is_none() {
            return;
        }
        if listing.entries.is_empty() && self.first > 0 {
            self.first = listing.total.saturating_sub(1) / PAGE * PAGE;
            return self.refresh(cx);
        }
        self.moved_out.clear();
        self.listing = Some(listing);
    }
}
