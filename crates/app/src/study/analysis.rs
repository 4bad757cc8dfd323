//! Continuous analysis of whichever position is on the board.

use wuzi_engine::{Analysis, Finding, Line, Means};
use wuzi_rules::{Game, Move, Point, Position};

use crate::context::Context;
use crate::job::{EngineReply, Work};
use crate::study::event::StudyEvent;
use crate::ticket::Ticket;
use crate::view::action::Action;
use crate::view::board::{BoardView, Candidate, ghosts};
use crate::view::keys;
use crate::view::parts::{Item, ListStyle, Part, Tone};

/// Of a line that is only expected, more would clutter the board.
const SHOWN_PLIES: usize = 9;

#[derive(Default)]
pub(super) struct AnalysisPanel {
    position: Option<Position>,
    pub job: Option<Ticket>,
    analysis: Analysis,
    losing: Vec<Point>,
    is_solving: bool,
    finding: Option<Finding>,
}

/// A resignation ends the game but leaves a position to study.
fn reopened(game: &Game) -> Game {
    Game::from_position(game.position().clone())
}

impl AnalysisPanel {
    fn is_asked_for_win(&self) -> bool {
        self.is_solving || self.finding.is_some()
    }

    /// Asked again, it goes back to analysing.
    pub fn find_win(&mut self, game: &Game, cx: &mut Context) {
        if self.is_asked_for_win() {
            *self = Self::default();
        } else if self.job.is_some() && game.rules().connect() == 5 {
            self.job = Some(cx.think(Work::Solve(reopened(game))));
            self.is_solving = true;
        }
    }

    pub fn take_reply(&mut self, reply: EngineReply) {
        match reply {
            EngineReply::Analysis(analysis) => self.analysis = analysis,
            EngineReply::LosingPoints(points) => self.losing = points,
            EngineReply::Finding(finding) => {
                self.finding = Some(finding);
                self.is_solving = false;
            }
            _ => {}
        }
    }

    /// Sets the engine to work, if the position is a new one.
    pub fn follow(&mut self, game: &Game, cx: &mut Context) {
        if self.position.as_ref() != Some(game.position()) {
            cx.stop_thinking();
            let open = Some(reopened(game)).filter(|game| game.outcome().is_none());
            let job = open.map(|game| cx.think(Work::Analyze(game)));
            *self = Self { position: Some(game.position().clone()), job, ..Self::default() };
        }
    }

    /// For the side to move.
    pub fn chance(&self) -> Option<f64> {
        let is_proved = matches!(self.finding, Some(Finding::Win(_)));
        is_proved.then_some(1.0).or(self.analysis.lines.first().map(|line| line.score.win_chance()))
    }

    pub fn mark(&self, board: &mut BoardView, game: &Game) {
        if let Some(Finding::Win(proof)) = &self.finding {
            return board.show_line(proof.line.iter().copied().map(Move::Place), game.to_move());
        }
        let candidate = |line: &Line| Candidate {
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

    pub fn parts(&self, game: &Game, cx: &Context) -> Vec<Part> {
        let texts = &cx.texts;
        let find = texts.offer("action-find-win", StudyEvent::FindWin).keys(keys::PROOF);
        let find = find.off_if(game.rules().connect() != 5, texts, "solve-needs-five");
        let find = find.off_if(self.job.is_none(), texts, "refusal-game-over");
        let mut parts = vec![Part::Actions(vec![find.selected(self.is_asked_for_win())])];
        let Analysis { lines, depth, nodes, .. } = &self.analysis;
        if let Some(finding) = &self.finding {
            parts.push(Part::Text(
                Tone::Plain,
                texts.finding(finding, game.to_move(), Means::Threats),
            ));
        } else if self.is_solving {
            parts.push(Part::Text(Tone::Plain, texts.get("analysis-solving")));
        } else if !lines.is_empty() {
            let item = |line: &Line| {
                let moves: Vec<String> = line.points.iter().map(Point::to_string).collect();
                let title = format!("{}  {}", texts.score(line.score), moves.join(" "));
                let play =
                    Action::new(title.clone(), StudyEvent::Move(Move::Place(line.points[0])));
                Item { title, point: Some(line.points[0]), actions: vec![play], ..Item::default() }
            };
            parts.push(Part::List(ListStyle::Lines, lines.iter().map(item).collect()));
            let effort = texts.with("search-effort", &[("depth", depth), ("nodes", nodes)]);
            let whose = texts.with("analysis-whose", &[("color", &texts.color(game.to_move()))]);
            parts.extend([whose, effort].map(|words| Part::Text(Tone::Quiet, words)));
            if !self.losing.is_empty() && cx.platform.is_graphical {
                parts.push(Part::Text(Tone::Quiet, texts.get("analysis-losing")));
            }
        }
        parts
    }
}
