//! What a game shows, and what it allows.

use wuzi_library::is_person;
use wuzi_record::{NodeId, Player, Record};
use wuzi_rules::{Action, Color, Demand, Game, Move, Referee, Seat};

use super::{Play, Task};
use crate::{BoardView, Bout, Mode, Texts};

impl Play {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    pub fn board(&self) -> &BoardView {
        &self.board
    }

    pub fn mode(&self) -> Mode {
        Mode::of(&self.record.header.players)
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.seats[seat as usize]
    }

    pub fn name(&self, seat: Seat, texts: &Texts) -> String {
        texts.seat_name(self.player(seat), self.mode(), self.earlier_games.player(seat))
    }

    /// The games of the series that this colour's player has won, this one included.
    pub fn wins(&self, color: Color) -> u32 {
        self.earlier_games.after(&self.referee).wins(self.referee.seat(color))
    }

    /// The moves on the board, passes included.
    pub fn moves(&self) -> Vec<(Color, Move)> {
        self.record.path(self.cursor).into_iter().filter_map(|id| self.record.turn(id)).collect()
    }

    pub fn is_thinking(&self) -> bool {
        self.task != Task::Idle
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_in_progress(&self) -> bool {
        self.game().outcome().is_none() && self.cursor != NodeId::ROOT
    }

    pub fn is_persons_turn(&self) -> bool {
        self.game().outcome().is_none() && is_person(self.player(self.referee.to_act()))
    }

    pub fn can_pass(&self) -> bool {
        self.is_persons_turn() && self.referee.check(Action::Move(Move::Pass)).is_ok()
    }

    pub fn can_resign(&self) -> bool {
        self.game().outcome().is_none() && self.mode() != Mode::Watch
    }

    pub fn can_offer_draw(&self) -> bool {
        self.is_persons_turn()
            && self.referee.demand() == Demand::Play
            && self.cursor != NodeId::ROOT
    }

    pub fn can_pause(&self) -> bool {
        self.game().outcome().is_none() && (self.mode() == Mode::Watch || self.has_clocks())
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.record.next(self.cursor).is_some()
    }

    pub fn bout(&self, texts: &Texts) -> Bout {
        let series = self.earlier_games.after(&self.referee);
        let mut bout = Bout::new(
            &self.referee,
            self.timer.millis,
            self.is_persons_turn(),
            series.draws,
            texts,
        );
        for (view, seat) in bout.seats.iter_mut().zip(Seat::ALL) {
            (view.name, view.wins) = (self.name(seat, texts), series.wins(seat));
        }
        Bout { status: self.status(texts), ..bout }
    }

    /// Whose turn it is, or who has won.
    pub fn status(&self, texts: &Texts) -> String {
        let is_you = |seat| {
            self.mode() == Mode::Computer
                && is_person(self.player(seat))
                && self.player(seat).name.is_empty()
        };
        let about = |key, seat| texts.with(key, &[("name", &self.name(seat, texts))]);
        let actor = self.referee.to_act();
        match self
            .game()
            .outcome()
            .map(|outcome| outcome.winner.map(|color| self.referee.seat(color)))
        {
            Some(None) => texts.get("result-draw"),
            Some(Some(winner)) if is_you(winner) => texts.get("result-you-win"),
            Some(Some(winner)) => about("result-win", winner),
            None if self.warning().is_some() => texts.get("status-coach"),
            None if self.paused && !self.is_thinking() => texts.get("status-paused"),
            None if is_you(actor) => texts.get("status-your-turn"),
            None if self.is_persons_turn() => about("status-turn", actor),
            None => about("status-thinking", actor),
        }
    }
}
