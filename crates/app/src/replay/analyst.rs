//! Continuous analysis of whichever position is on the board.

use wuzi_engine::{Analysis, Finding};
use wuzi_rules::{Game, Move, Point, Position};

use crate::board_view::{Candidate, ghosts};
use crate::effect::Shared;
use crate::job::{EngineReply, Work};
use crate::{BoardView, Effect, Ticket};

/// Of a line that is only expected, more would clutter the board.
const SHOWN_PLIES: usize = 9;

#[derive(Default)]
pub struct Analyst {
    position: Option<Position>,
    job: Option<Ticket>,
    analysis: Analysis,
    losing: Vec<Point>,
    solving: bool,
    finding: Option<Finding>,
}

/// A resignation ends the game but leaves a position to study.
fn open(game: &Game) -> Game {
    Game::from_position(game.position().clone())
}

impl Analyst {
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn is_solving(&self) -> bool {
        self.solving
    }

    /// What came of looking for a forced win.
    pub fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    pub fn can_solve(&self) -> bool {
        self.job.is_some()
            && self.position.as_ref().is_some_and(|position| position.rules().connect() == 5)
    }

    /// Asked again, it goes back to analysing.
    pub(super) fn find_win(&mut self, game: &Game, shared: &mut Shared) {
        if self.solving || self.finding.is_some() {
            *self = Self::default();
        } else if self.can_solve() {
            (self.job, self.solving) = (Some(shared.think(Work::Solve(open(game)))), true);
        }
    }

    pub(super) fn thought(&mut self, ticket: Ticket, thought: EngineReply) {
        match thought {
            _ if self.job != Some(ticket) => {}
            EngineReply::Analysis(analysis) => self.analysis = analysis,
            EngineReply::LosingPoints(points) => self.losing = points,
            EngineReply::Finding(finding) => (self.finding, self.solving) = (Some(finding), false),
            _ => {}
        }
    }

    pub(super) fn follow(&mut self, game: &Game, board: &mut BoardView, shared: &mut Shared) {
        if self.position.as_ref() != Some(game.position()) {
            shared.effects.push(Effect::StopThinking);
            let job = Some(open(game))
                .filter(|game| game.outcome().is_none())
                .map(|game| shared.think(Work::Analyze(game)));
            *self = Self { position: Some(game.position().clone()), job, ..Self::default() };
        }
        if let Some(Finding::Win(proof)) = &self.finding {
            return board.show_line(proof.line.iter().copied().map(Move::Place), game.to_move());
        }
        let candidate = |line: &wuzi_engine::Line| Candidate {
            point: line.points[0],
            score: line.score,
            line: ghosts(
                line.points.iter().take(SHOWN_PLIES).copied().map(Move::Place),
                game.to_move(),
            ),
        };
        board.candidates = self.analysis.lines.iter().map(candidate).collect();
        board.losing.clone_from(&self.losing);
    }
}
