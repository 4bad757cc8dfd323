//! A game being played on this computer: what it is now, and what it allows.

use wuzi_engine::Bot;
use wuzi_library::{Mode, is_person};
use wuzi_record::{NodeId, Player, Record};
use wuzi_rules::{Action, Demand, Ending, Game, Move, Outcome, Referee, Seat};

use crate::documents::main_line;
use crate::documents::series::Series;
use crate::documents::timer::TurnTimer;
use crate::opponent::Opponent;
use crate::texts::bundle::Texts;

/// The detail of a record's header that says it does not count for the rating, or no longer.
pub(super) const UNRATED: &str = "XA";

/// A point that a game has reached, with the ending there if it had one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Milestone {
    pub(super) node: NodeId,
    pub(super) outcome: Option<Outcome>,
}

pub(crate) struct LiveGame {
    pub(super) seats: [Player; 2],
    pub(super) mode: Mode,
    /// As at the end of the record's main line.
    pub(super) referee: Referee,
    pub(super) timer: TurnTimer,
    pub(super) earlier_games: Series,
    pub(super) is_paused: bool,
    /// How far redo can go.
    pub(super) furthest: Option<Milestone>,
    /// The person's score, once it has gone into their rating. No undo takes that back.
    pub(super) rated_score: Option<f64>,
}

impl LiveGame {
    pub(super) fn new(record: &Record, earlier_games: Series) -> Self {
        Self {
            seats: record.seats(),
            mode: Mode::of(&record.header.players),
            referee: record.referee_at(record.end()),
            timer: TurnTimer::default(),
            earlier_games,
            is_paused: false,
            furthest: None,
            rated_score: None,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    pub fn seats(&self) -> &[Player; 2] {
        &self.seats
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        is_person(&self.seats[seat as usize])
    }

    pub fn opponent(&self, seat: Seat) -> Option<Opponent> {
        Opponent::of(&self.seats[seat as usize].kind)
    }

    pub fn name(&self, seat: Seat, texts: &Texts) -> String {
        texts.seat_name(&self.seats[seat as usize], self.mode, self.earlier_games.player(seat))
    }

    /// With this game counted, if it is over.
    pub fn series(&self) -> Series {
        self.earlier_games.after(&self.referee)
    }

    /// The time spent on the present turn.
    pub fn running(&self) -> u32 {
        self.timer.millis
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn has_clocks(&self) -> bool {
        self.referee.terms().clocks != Default::default()
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.is_over() && self.is_person(self.referee.to_act())
    }

    pub fn can_pass(&self) -> bool {
        self.is_persons_turn() && self.referee.check(Action::Move(Move::Pass)).is_ok()
    }

    pub fn can_offer_draw(&self) -> bool {
        self.is_persons_turn()
            && self.referee.demand() == Demand::Play
            && self.game().position().stones().next().is_some()
    }

    /// The person and their opponent, in a game against the computer.
    pub fn person_and_opponent(&self) -> Option<(Seat, Opponent)> {
        let person = Seat::ALL.into_iter().find(|&seat| self.is_person(seat))?;
        Some((person, self.opponent(!person)?))
    }

    /// The person's, in a finished game against the computer.
    pub fn score(&self) -> Option<f64> {
        let color = self.referee.color(self.person_and_opponent()?.0);
        Some(self.game().outcome()?.winner.map_or(0.5, |winner| f64::from(winner == color)))
    }

    /// The bot that the person has beaten, and the stars for it: one for a win, two without help,
    /// and three with the colour that moves second as well.
    pub fn victory(&self, record: &Record) -> Option<(Bot, u8)> {
        let (person, Opponent::Bot(bot)) = self.person_and_opponent()? else { return None };
        let is_second = self.referee.color(person) != record.rules().first();
        let stars = if self.has_had_help(record) { 1 } else { 2 + u8::from(is_second) };
        (self.score() == Some(1.0) && wuzi_coach::is_rated(record)).then_some((bot, stars))
    }

    pub fn rated_score(&self) -> Option<f64> {
        self.rated_score
    }

    pub fn has_had_help(&self, record: &Record) -> bool {
        record.header.details.contains_key(UNRATED)
    }

    /// Whether it would count for the rating if it ended now.
    pub fn is_rated(&self, record: &Record) -> bool {
        self.rated_score.is_none()
            && self.game().moves().len() >= 2
            && !self.has_had_help(record)
            && wuzi_coach::is_rated(record)
            && self.person_and_opponent().is_some_and(|(_, opponent)| opponent.rating().is_some())
    }

    /// A game goes into the library with its first stone, or sooner if there is a pause or two
    /// people's score to come back to.
    pub(super) fn is_worth_storing(&self, record: &Record) -> bool {
        record.nodes().any(|node| record.action(node).is_some())
            || self.game().position().stones().next().is_some()
            || self.is_paused
            || (self.mode == Mode::TwoPlayers && self.earlier_games.has_games())
    }

    /// Whether undo and redo stop at this node: against the computer, only where the person acts.
    fn stops_at(&self, record: &Record, node: NodeId) -> bool {
        self.mode != Mode::Computer || self.is_person(record.referee_at(node).to_act())
    }

    /// Whether an ending at this node is undone and redone apart from the move before it.
    fn is_own_step(&self, record: &Record, node: NodeId, outcome: Outcome) -> bool {
        match outcome.ending {
            Ending::Row | Ending::FullBoard | Ending::Passes => false,
            Ending::Resignation | Ending::Agreement => true,
            _ => self.stops_at(record, node),
        }
    }

    pub fn undo_target(&self, record: &Record) -> Option<Milestone> {
        let head = main_line::head(record);
        let node = match self.game().outcome() {
            Some(outcome) if self.is_own_step(record, head, outcome) => head,
            _ => {
                record.path(head).into_iter().rev().skip(1).find(|&at| self.stops_at(record, at))?
            }
        };
        Some(Milestone { node, outcome: None })
    }

    pub fn redo_target(&self, record: &Record) -> Option<Milestone> {
        let furthest = self.furthest.filter(|end| wuzi_book::is_in_tree(record, end.node))?;
        let head = main_line::head(record);
        let path = record.path(furthest.node);
        let onward = &path[path.iter().position(|&node| node == head)? + 1..];
        let Some((&last, between)) = onward.split_last() else {
            return (furthest.outcome.is_some() && !self.is_over()).then_some(furthest);
        };
        if let Some(&node) = between.iter().find(|&&node| self.stops_at(record, node)) {
            return Some(Milestone { node, outcome: None });
        }
        // The computer would move on before a second redo could end the game.
        let waits = |&outcome: &Outcome| {
            self.is_own_step(record, last, outcome) && self.stops_at(record, last)
        };
        Some(Milestone { node: last, outcome: furthest.outcome.filter(|outcome| !waits(outcome)) })
    }
}
