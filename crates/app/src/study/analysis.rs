//! Continuous analysis of whichever position is on the board.

use wuzi_book::{Evaluation, Value};
use wuzi_coach::Survey;
use wuzi_engine::Finding;
use wuzi_record::NodeId;
use wuzi_rules::{Game, Point, Position};

use crate::context::Context;
use crate::documents::document::Document;
use crate::job::{EngineReply, EngineTask, Forfeit, Work};
use crate::searching::{Assessment, value_of};
use crate::settings::analysis::AnalysisSettings;
use crate::study::event::Inquiry;
use crate::study::shown::Shown;
use crate::ticket::Ticket;

/// An evaluation is stored this long after it was made, with any that have bettered it.
const STORING_PAUSE_MS: u32 = 2_000;

#[derive(Default)]
pub(super) struct AnalysisPanel {
    pub inquiry: Inquiry,
    /// What the job is for.
    asked: Option<(Position, Inquiry, AnalysisSettings)>,
    pub job: Option<Ticket>,
    pub assessment: Assessment,
    pub losing: Vec<Point>,
    pub finding: Option<Finding>,
    pub survey: Option<Survey>,
    /// Of an outside engine.
    pub failure: Option<Forfeit>,
}

/// Why the engine cannot be asked that, as the key of a text.
pub(super) fn obstacle(inquiry: Inquiry, game: Option<&Game>) -> Option<&'static str> {
    let Some(game) = game else { return Some("refusal-game-over") };
    match inquiry {
        Inquiry::Win | Inquiry::Defences if game.rules().connect() != 5 => Some("solve-needs-five"),
        Inquiry::FifthMoves if !Survey::has_fifth_moves(game) => Some("analysis-not-fifth"),
        _ => None,
    }
}

impl AnalysisPanel {
    pub fn inquire(&mut self, inquiry: Inquiry) {
        self.inquiry = if inquiry == self.inquiry { Inquiry::BestMoves } else { inquiry };
    }

    pub fn take_reply(
        &mut self,
        reply: EngineReply,
        node: NodeId,
        document: &mut Document,
        cx: &mut Context,
    ) {
        let mut evaluation = None;
        match reply {
            EngineReply::Analysis(assessment) => {
                // Another program's depths and chances do not compare with ours.
                let is_own = cx.settings.analysis.program(&cx.platform).is_none();
                let score = assessment.lines.first().and_then(|best| best.score).filter(|_| is_own);
                evaluation = score.map(|score| (value_of(score), assessment.depth));
                self.assessment = assessment;
            }
            EngineReply::LosingPoints(points) => self.losing = points,
            EngineReply::Finding(finding) => {
                if let Finding::Win(proof) = &finding {
                    evaluation = Some((Value::Win(2 * proof.moves - 1), 0));
                }
                self.finding = Some(finding);
            }
            EngineReply::Survey(survey) => self.survey = Some(survey),
            EngineReply::Forfeit(failure) => self.failure = Some(failure),
            _ => {}
        }
        if let Some((value, depth)) = evaluation {
            document.remember(node, Evaluation { value, depth, searched: 0 }, || {
                cx.wake_after(STORING_PAUSE_MS)
            });
        }
    }

    /// Sets the engine to work, if the question is a new one.
    pub fn follow(&mut self, shown: &Shown, cx: &mut Context) {
        let (position, game) = (shown.game.position(), shown.open_game());
        let has_moved = self.asked.as_ref().is_some_and(|asked| asked.0 != *position);
        if has_moved || obstacle(self.inquiry, game.as_ref()).is_some() {
            self.inquiry = Inquiry::BestMoves;
        }
        let asked = Some((position.clone(), self.inquiry, cx.settings.analysis.clone()));
        if asked != self.asked {
            cx.stop_thinking();
            let job = game.and_then(|game| start(self.inquiry, game, cx));
            *self = Self { inquiry: self.inquiry, asked, job, ..Self::default() };
        }
    }

    /// For the side to move.
    pub fn chance(&self) -> Option<f64> {
        let surveyed = self.survey.as_ref().and_then(|survey| survey.candidates.first());
        let best = surveyed.map(|best| best.score).or_else(|| self.assessment.lines.first()?.score);
        matches!(self.finding, Some(Finding::Win(_)))
            .then_some(1.0)
            .or(best.map(|score| score.win_chance()))
    }
}

fn start(inquiry: Inquiry, game: Game, cx: &mut Context) -> Option<Ticket> {
    let settings = cx.settings.analysis.clone();
    let resources = settings.resources(&cx.platform);
    Some(match (inquiry, settings.program(&cx.platform)) {
        (Inquiry::Win, _) => cx.think(Work::Solve(game)),
        (Inquiry::Defences, _) => cx.think(Work::Defences(game)),
        (Inquiry::FifthMoves, _) => cx.think(Work::FifthMoves(game)),
        (Inquiry::BestMoves, _) if !settings.on => return None,
        (Inquiry::BestMoves, Some(program)) => {
            cx.ask_engine(program, &game, EngineTask::Analyze(resources))
        }
        (Inquiry::BestMoves, None) => cx.think(Work::Analyze(game, resources)),
    })
}
