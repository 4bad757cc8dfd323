//! What the library's games did in the position on the board.

use wuzi_library::{Filter, Listing, Tally};
use wuzi_rules::{Color, Move, Point, Position};

use crate::context::Context;
use crate::storage::request::Request;
use crate::study::event::StudyEvent;
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::ticket::Ticket;
use crate::view::action::Action;
use crate::view::overview::{Explorer, NextMove};

const SHOWN_MOVES: usize = 12;

#[derive(Default)]
pub(crate) struct ExplorerPanel {
    asked: Option<(Ticket, Position)>,
    known: Option<(Position, Vec<(Point, Tally)>)>,
}

impl ExplorerPanel {
    fn moves(&self, position: &Position) -> Option<&[(Point, Tally)]> {
        self.known.as_ref().filter(|known| known.0 == *position).map(|known| &known.1[..])
    }

    /// One question at a time, so that stepping quickly through a game leaves no queue behind.
    pub fn follow(&mut self, position: &Position, cx: &mut Context) {
        if self.asked.is_none() && self.moves(position).is_none() {
            let filter = Filter { position: Some(position.clone()), ..Filter::default() };
            self.asked =
                Some((cx.ask_library(Request::List(Box::new(filter), 0..0)), position.clone()));
        }
    }

    /// A library that has failed counts as empty, or it would be asked again without end.
    pub fn take_listing(&mut self, ticket: Ticket, listing: Option<&Listing>) {
        if let Some((_, position)) = self.asked.take_if(|asked| asked.0 == ticket) {
            self.known =
                Some((position, listing.map(|it| it.next_moves.clone()).unwrap_or_default()));
        }
    }

    pub fn view(&self, position: &Position, texts: &Texts) -> Explorer {
        let next = |&(point, tally): &(Point, Tally)| {
            let mut results = [tally.wins, tally.draws, tally.losses];
            if position.to_move() == Color::White {
                results.reverse();
            }
            let games = texts.with("game-count", &[("count", &tally.games())]);
            let action = Action::new(point.to_string(), StudyEvent::Move(Move::Place(point)));
            let action = action.named(joined([point.to_string(), games, texts.tally(tally)]));
            NextMove { point, action, games: tally.games(), results }
        };
        Explorer {
            moves: self.moves(position).map(|all| all.iter().take(SHOWN_MOVES).map(next).collect()),
        }
    }
}
