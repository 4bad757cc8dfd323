//! Help during a game: hints and the coach's warnings.

use wuzi_coach::shapes::{self, Row};
use wuzi_coach::{Hint, Puzzle, Remark};
use wuzi_engine::Level;
use wuzi_library::{Mode, TrainingEntry};
use wuzi_rules::{Action, Color, Demand};

use crate::context::Context;
use crate::documents::live::LiveGame;
use crate::job::Work;
use crate::play::computer::{QUICK_MS, negotiate};
use crate::play::state::{Advice, HintStep};
use crate::storage::request::Request;
use crate::ticket::Ticket;
use crate::view::board::point_of;

pub(super) fn is_coached(game: &LiveGame, cx: &Context) -> bool {
    cx.settings.coach && game.mode() == Mode::Computer && !game.is_over()
}

pub(super) fn threats(game: &LiveGame) -> Vec<Row> {
    Color::ALL.into_iter().flat_map(|color| shapes::rows(game.game().position(), color)).collect()
}

impl Advice {
    pub fn show_threats(&mut self, game: &LiveGame, cx: &mut Context) {
        self.shows_threats = true;
        cx.tell(cx.texts.threats(&threats(game)));
    }

    /// Says more of the hint that there is, or else asks the engine for one.
    pub fn ask_hint(&mut self, game: &LiveGame, cx: &mut Context) -> Option<Ticket> {
        match self.hint.take() {
            Some((hint, HintStep::Idea)) if hint.area.is_some() => {
                self.give(hint, HintStep::Area, cx)
            }
            Some((hint, _)) => self.give(hint, HintStep::Move, cx),
            None if game.referee().demand() != Demand::Play => {
                return Some(negotiate(game, QUICK_MS, cx));
            }
            None => {
                let choice = cx.choice(game.game(), Level::MAX, QUICK_MS);
                return Some(cx.think(Work::Hint(choice)));
            }
        }
        None
    }

    pub fn take_hint(&mut self, hint: Hint, game: &LiveGame, cx: &mut Context) {
        self.give(hint, if is_coached(game, cx) { HintStep::Idea } else { HintStep::Move }, cx);
    }

    fn give(&mut self, hint: Hint, step: HintStep, cx: &mut Context) {
        self.area = hint.area.filter(|_| step == HintStep::Area);
        self.point = hint.mv.point().filter(|_| step == HintStep::Move);
        cx.tell(match self.area {
            Some([from, to]) => cx.texts.with("hint-area", &[("from", &from), ("to", &to)]),
            None if step == HintStep::Idea => cx.texts.idea(&hint.idea),
            None => cx.texts.with("note-hint", &[("move", &cx.texts.mv(hint.mv))]),
        });
        self.hint = Some((hint, step));
    }

    /// A hint for a step of the opening.
    pub fn suggest(&mut self, action: Action, game: &LiveGame, cx: &mut Context) {
        let words = match action {
            Action::Move(mv) => cx.texts.mv(mv),
            Action::Decide(decision) => cx.texts.decision(game.referee(), decision),
        };
        self.point = point_of(action);
        cx.tell(cx.texts.with("note-suggestion", &[("what", &words)]));
    }

    /// Takes the coach's opinion of the move just made.
    pub fn take_remark(&mut self, remark: Remark, game: &LiveGame, cx: &mut Context) {
        let mut before = game.game().clone();
        before.take_back();
        if let Some(puzzle) = Puzzle::missed(&before, &remark) {
            cx.ask_library(Request::Log(TrainingEntry::MissedWin(puzzle.to_string())));
        }
        self.warning = Some(remark).filter(Remark::is_decisive);
    }
}
