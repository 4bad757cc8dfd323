//! What the engine adds to a replay: a review, or analysis of the position on the board.

use wuzi_coach::Review;
use wuzi_record::NodeId;

use super::{Analyst, Replay, Reviewing};
use crate::effect::Shared;
use crate::job::EngineReply;
use crate::{Effect, Ticket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Moves,
    Review,
    Analysis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyEvent {
    /// Leaving a tab cancels its work.
    Show(Tab),
    /// Goes to the position after so many of the reviewed moves.
    GoToMove(usize),
    NextError,
    ShowProof(bool),
    FindWin,
}

pub enum Study {
    Moves,
    Review(Reviewing),
    Analysis(Analyst),
}

impl Replay {
    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn tab(&self) -> Tab {
        match self.study {
            Study::Moves => Tab::Moves,
            Study::Review(_) => Tab::Review,
            Study::Analysis(_) => Tab::Analysis,
        }
    }

    /// The review, while it is shown.
    pub fn review(&self) -> Option<&Review> {
        if let Study::Review(reviewing) = &self.study { reviewing.review() } else { None }
    }

    pub(crate) fn handle_study(&mut self, event: StudyEvent, shared: &mut Shared) {
        self.next_step = None;
        let node = self.node();
        match (event, &mut self.study) {
            (StudyEvent::Show(tab), _) => self.open_tab(tab, shared),
            (StudyEvent::FindWin, Study::Analysis(analyst)) => analyst.find_win(&self.game, shared),
            (StudyEvent::ShowProof(shown), Study::Review(reviewing)) => {
                reviewing.proof_at = shown.then_some(node)
            }
            (StudyEvent::GoToMove(number), Study::Review(reviewing)) => {
                let node = reviewing.node_after(number);
                self.go_to(node);
            }
            (StudyEvent::NextError, Study::Review(reviewing)) => {
                reviewing.next_error(node).into_iter().for_each(|node| self.go_to(node));
            }
            _ => {}
        }
    }

    fn open_tab(&mut self, tab: Tab, shared: &mut Shared) {
        if tab == Tab::Review && self.record.moves().next().is_none() {
            shared.tell(shared.texts.get("review-no-moves"));
        } else if tab != self.tab() {
            self.stop_study(shared);
            self.study = match tab {
                Tab::Moves => Study::Moves,
                Tab::Review => Study::Review(Reviewing::new(&self.record)),
                Tab::Analysis => Study::Analysis(Analyst::default()),
            };
            self.go_to_turning_point();
        }
    }

    /// Unless the player is somewhere in the middle of the game already.
    fn go_to_turning_point(&mut self) {
        let at_an_end = [NodeId::ROOT, self.record.end()].contains(&self.node());
        if let Study::Review(reviewing) = &self.study
            && let Some(review) = reviewing.review().filter(|_| at_an_end)
        {
            self.go_to(
                reviewing.node_after(review.turning_point().map_or(usize::MAX, |index| index + 1)),
            );
        }
    }

    pub(crate) fn thought(&mut self, ticket: Ticket, thought: EngineReply, shared: &mut Shared) {
        match &mut self.study {
            Study::Moves => {}
            Study::Analysis(analyst) => analyst.thought(ticket, thought),
            Study::Review(reviewing) => {
                if reviewing.thought(ticket, thought) {
                    reviewing.keep(&mut self.record, shared);
                    self.store(shared);
                    self.go_to_turning_point();
                }
            }
        }
    }

    /// Sets the engine to work on what is now shown, and draws what it knows on the board.
    pub(crate) fn follow(&mut self, shared: &mut Shared) {
        if matches!(&self.study, Study::Review(reviewing) if !reviewing.is_of(&self.record)) {
            self.open_tab(Tab::Moves, shared);
        }
        let node = self.node();
        self.go_to(node);
        match &mut self.study {
            Study::Moves => {}
            Study::Review(reviewing) => {
                reviewing.follow(&self.record, node, &mut self.board, shared)
            }
            Study::Analysis(analyst) => analyst.follow(&self.game, &mut self.board, shared),
        }
    }

    pub(super) fn stop_study(&mut self, shared: &mut Shared) {
        match &mut self.study {
            Study::Moves => return,
            Study::Review(reviewing) => reviewing.job = None,
            Study::Analysis(analyst) => *analyst = Analyst::default(),
        }
        shared.effects.push(Effect::StopThinking);
    }
}
