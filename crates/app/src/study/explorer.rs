//! What the library's games and books do in the position on the board.

use std::collections::HashMap;

use wuzi_book::Key;
use wuzi_library::{Filter, Listing};
use wuzi_rules::{Color, Game, Move, Point, Position};

use crate::context::Context;
use crate::library::event::LibraryEvent;
use crate::library::filter_form::{FilterEvent, FilterForm};
use crate::route::Route;
use crate::storage::request::{Reply, Request};
use crate::study::event::StudyEvent;
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::ticket::Ticket;
use crate::view::action::{Action, Icon};
use crate::view::explorer::{Explorer, NextMove};
use crate::view::parts::{Item, ListStyle, Part};

#[derive(Default)]
pub(crate) struct ExplorerPanel {
    form: FilterForm,
    asked: Option<(Ticket, Position)>,
    known: Option<(Position, Listing)>,
    /// Whether the filters or the library have changed since it was last asked.
    is_stale: bool,
}

impl ExplorerPanel {
    fn listing(&self, position: &Position) -> Option<&Listing> {
        self.known.as_ref().filter(|known| known.0 == *position).map(|known| &known.1)
    }

    pub fn change_filter(&mut self, event: FilterEvent) {
        self.form.handle(event);
        self.is_stale = true;
    }

    /// The filters stay.
    pub(super) fn suspend(&mut self) {
        (self.asked, self.known) = (None, None);
    }

    /// One question at a time, so that stepping quickly through a game leaves no queue behind.
    pub(super) fn follow(&mut self, position: &Position, cx: &mut Context) {
        if self.asked.is_none() && (self.is_stale || self.listing(position).is_none()) {
            let filter = Filter { position: Some(position.clone()), ..self.form.filter(&cx.texts) };
            self.asked =
                Some((cx.ask_library(Request::List(Box::new(filter), 0..0)), position.clone()));
            self.is_stale = false;
        }
    }

    /// A library that has failed counts as empty, or it would be asked again without end.
    pub(super) fn take_reply(&mut self, ticket: Ticket, reply: Option<&Reply>) {
        // A question that still waits will be answered with the change in it.
        self.is_stale |= matches!(reply, Some(Reply::Stored(_))) && self.asked.is_none();
        if let Some((_, position)) = self.asked.take_if(|asked| asked.0 == ticket) {
            let listing = if let Some(Reply::Listing(listing)) = reply {
                Listing::clone(listing)
            } else {
                Listing::default()
            };
            self.known = Some((position, listing));
        }
    }

    pub(super) fn list_games(&self, game: &Game, point: Point, cx: &mut Context) {
        cx.raise(Route::Search(Box::new(after(game, point))));
        cx.raise(LibraryEvent::UseFilters(Box::new(self.form.clone())));
    }

    /// Of moves that a symmetric position makes the same, any of the record's `own` gives the name.
    pub(super) fn view(&self, game: &Game, own: &[Point], texts: &Texts) -> Explorer {
        let key = |point| Key::of(&after(game, point));
        let names: HashMap<Key, Point> =
            own.iter().rev().map(|&point| (key(point), point)).collect();
        let moves = |listing: &Listing| {
            let row = |next: &wuzi_library::NextMove| {
                let point = names.get(&key(next.point)).copied().unwrap_or(next.point);
                next_move(point, next, listing, game.to_move(), texts)
            };
            listing.next_moves.iter().map(row).collect()
        };
        Explorer { opening: texts.opening(game), moves: self.listing(game.position()).map(moves) }
    }

    pub(super) fn moves(&self, game: &Game, own: &[Point], cx: &Context) -> Part {
        let explorer = self.view(game, own, &cx.texts);
        if cx.platform.is_graphical {
            return Part::Explorer(explorer);
        }
        let item = |NextMove { action, list, .. }| {
            let title = action.name().to_owned();
            Item {
                actions: vec![Action { label: title.clone(), ..action }, list],
                title,
                ..Item::default()
            }
        };
        Part::List(ListStyle::Lines, explorer.moves.into_iter().flatten().map(item).collect())
    }

    pub(super) fn filters(&self, texts: &Texts) -> Vec<Part> {
        self.form.parts(false, texts)
    }
}

fn after(game: &Game, point: Point) -> Position {
    let mut position = game.position().clone();
    position.set_stone(point, Some(game.to_move()));
    position.set_to_move(!game.to_move());
    position
}

fn next_move(
    point: Point,
    next: &wuzi_library::NextMove,
    listing: &Listing,
    mover: Color,
    texts: &Texts,
) -> NextMove {
    let tally = next.tally;
    let mut results = [tally.wins, tally.draws, tally.losses];
    if mover == Color::White {
        results.reverse();
    }
    let play = Action::new(point.to_string(), StudyEvent::Move(Move::Place(point)));
    let list = texts.offer("explorer-list", StudyEvent::ListGames(point)).icon(Icon::List);
    NextMove {
        point,
        action: play.named(joined([point.to_string(), texts.next_move(next, listing)])),
        list: list.named(texts.with("explorer-list-of", &[("point", &point)])),
        games: tally.games(),
        results,
        books: texts.books_with(next, listing),
    }
}
