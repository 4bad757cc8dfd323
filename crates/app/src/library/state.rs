//! Browsing the library.

use wuzi_library::{Filter, Listing, Scope};
use wuzi_record::iso_date;
use wuzi_rules::Position;

use crate::context::Context;
use crate::library::event::LibraryEvent;
use crate::route::Route;
use crate::storage::request::Request;
use crate::ticket::Ticket;

pub(super) const PAGE: usize = 24;

#[derive(Default)]
pub(crate) struct LibraryScreen {
    /// With the dates as they were typed.
    pub(super) filter: Filter,
    pub(super) player: String,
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
        Self { filter: Filter { scope, position, ..Filter::default() }, ..Self::default() }
    }

    pub fn route(&self) -> Route {
        let search = |position| Route::Search(Box::new(position));
        self.filter.position.clone().map_or(Route::Library(self.filter.scope), search)
    }

    pub(super) fn is_deleted(&self, id: i64) -> bool {
        (self.filter.scope == Scope::Deleted) != self.moved_out.contains(&id)
    }

    /// Whether a date is typed that is not understood, and so filters nothing.
    pub(super) fn has_bad_date(&self) -> bool {
        let is_bad = |date: &String| !date.trim().is_empty() && iso_date(date).is_none();
        is_bad(&self.filter.from) || is_bad(&self.filter.to)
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
        let mut first = 0;
        match event {
            LibraryEvent::Delete(id) => return self.set_deleted(id, true, cx),
            LibraryEvent::Restore(id) => return self.set_deleted(id, false, cx),
            LibraryEvent::NextPage => first = self.next(),
            LibraryEvent::PreviousPage => first = self.first.saturating_sub(PAGE),
            LibraryEvent::Player(text) => self.player = text,
            LibraryEvent::Mode(mode) => self.filter.mode = mode,
            LibraryEvent::Rule(rule) => self.filter.rule = rule,
            LibraryEvent::Result(result) => self.filter.result = result,
            LibraryEvent::From(date) => self.filter.from = date,
            LibraryEvent::To(date) => self.filter.to = date,
        }
        self.first = first;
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
            player: cx.texts.name_search(&self.player),
            from: iso_date(&self.filter.from).unwrap_or_default(),
            to: iso_date(&self.filter.to).unwrap_or_default(),
            ..self.filter.clone()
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
