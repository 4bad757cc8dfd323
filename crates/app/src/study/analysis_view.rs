//! What the engine has found, on the board and beside it, and how it is set.

use wuzi_book::Evaluation;
use wuzi_coach::Survey;
use wuzi_engine::{Finding, Means, Score};
use wuzi_rules::{Color, Move};

use crate::context::Context;
use crate::library::event::FileEvent;
use crate::platform::FilePurpose;
use crate::searching::{Assessment, ScoredLine, score_of};
use crate::settings::analysis::AnalysisSettings;
use crate::settings::event::SettingsChange;
use crate::settings::fields::scale;
use crate::study::analysis::{AnalysisPanel, obstacle};
use crate::study::event::{Inquiry, StudyEvent};
use crate::study::shown::Shown;
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::{Action, Icon};
use crate::view::board::{BoardView, Candidate, ghosts};
use crate::view::field::{ChoiceStyle, Field, Input};
use crate::view::keys;
use crate::view::parts::{Item, ListStyle, Part, Tone};

/// Of a line that is only expected, more would clutter the board.
const SHOWN_PLIES: usize = 9;
/// As many as any opening rule has offered, and a few to spare.
const SHOWN_FIFTHS: usize = 12;
/// Defences that lose are listed up to here, and all are marked on the board.
const LISTED_LOSING: usize = 20;

/// They take the place of any labels on their points.
pub(super) fn show_candidates(board: &mut BoardView, lines: &[ScoredLine], mover: Color) {
    board.labels.retain(|label| lines.iter().all(|line| line.points[0] != label.0));
    board.candidates = lines.iter().map(|line| candidate(line, mover)).collect();
}

fn candidate(line: &ScoredLine, mover: Color) -> Candidate {
    let moves = line.points.iter().take(SHOWN_PLIES).copied().map(Move::Place);
    Candidate { point: line.points[0], score: line.score, line: ghosts(moves, mover) }
}

fn is_lost(score: Score) -> bool {
    matches!(score, Score::LossIn(_))
}

/// A proof is shown and added whole.
fn item(line: &ScoredLine, texts: &Texts) -> Item {
    let is_proved = matches!(line.score, Some(Score::WinIn(_) | Score::LossIn(_)));
    let kept = line.points.iter().take(if is_proved { usize::MAX } else { SHOWN_PLIES }).copied();
    let moves = Vec::from_iter(kept.clone().map(|point| point.to_string())).join(" ");
    let title =
        line.score.map_or(moves.clone(), |score| format!("{} · {moves}", texts.score(score)));
    let play = Action::new(title.clone(), StudyEvent::Move(Move::Place(line.points[0])));
    let add = texts.offer("action-add-line", StudyEvent::AddLine(kept.collect())).icon(Icon::Add);
    let add = add.named(texts.with("action-add-line-of", &[("point", &line.points[0])]));
    Item { title, point: Some(line.points[0]), actions: vec![play, add], ..Item::default() }
}

impl AnalysisPanel {
    fn lines(&self) -> Vec<ScoredLine> {
        let Some(Survey { candidates, .. }) = &self.survey else {
            return self.assessment.lines.clone();
        };
        let holding = candidates.iter().filter(|one| !is_lost(one.score)).count();
        let count = if self.inquiry == Inquiry::FifthMoves {
            SHOWN_FIFTHS
        } else {
            holding + LISTED_LOSING
        };
        let surveyed = candidates.iter().take(count);
        surveyed
            .map(|one| ScoredLine { points: one.line.clone(), score: Some(one.score) })
            .collect()
    }

    pub fn mark(&self, board: &mut BoardView, mover: Color) {
        if let Some(Finding::Win(proof)) = &self.finding {
            return board.show_line(proof.line.iter().copied().map(Move::Place), mover);
        }
        let lines = self.lines();
        show_candidates(board, &lines, mover);
        board.losing.clone_from(&self.losing);
        if let Some(survey) = self.survey.as_ref().filter(|_| self.inquiry == Inquiry::Defences) {
            board.losing = survey.candidates[lines.len()..].iter().map(|one| one.line[0]).collect();
        }
    }

    /// `remembered` is the record's own evaluation of the position.
    pub fn parts(&self, shown: &Shown, remembered: Option<Evaluation>, cx: &Context) -> Vec<Part> {
        let (texts, mover) = (&cx.texts, shown.game.to_move());
        let mut parts = self.controls(shown, cx);
        parts.extend(self.verdict(mover, cx).map(|words| Part::Text(Tone::Plain, words)));
        let mut lines = self.lines();
        if let Some(Finding::Win(proof)) = &self.finding {
            lines.push(ScoredLine {
                points: proof.line.clone(),
                score: Some(Score::WinIn(2 * proof.moves - 1)),
            });
        }
        // First, since it explains the most striking thing on the board.
        let has_losing = !self.losing.is_empty() && cx.platform.is_graphical;
        let mut remarks = Vec::from_iter(has_losing.then(|| texts.get("analysis-losing")));
        if !lines.is_empty() {
            parts.push(Part::List(
                ListStyle::Lines,
                lines.iter().map(|line| item(line, texts)).collect(),
            ));
            let has_chances = lines.iter().any(|line| matches!(line.score, Some(Score::Chance(_))));
            remarks.extend(
                has_chances
                    .then(|| texts.with("analysis-whose", &[("color", &texts.color(mover))])),
            );
        }
        remarks.extend(self.effort(cx));
        let is_news = |known: &Evaluation| {
            self.inquiry == Inquiry::BestMoves
                && (lines.is_empty()
                    || known.depth > self.assessment.depth
                    || known.value.is_proved())
        };
        remarks.extend(remembered.filter(is_news).map(|known| {
            let (color, score) = (texts.color(mover), texts.score(score_of(known.value)));
            texts.with("analysis-remembered", &[("color", &color), ("score", &score)])
        }));
        // The remarks come and go, and would move its controls.
        parts.push(settings_card(cx));
        parts.extend(remarks.into_iter().map(|words| Part::Text(Tone::Quiet, words)));
        parts
    }

    fn controls(&self, shown: &Shown, cx: &Context) -> Vec<Part> {
        let (texts, game) = (&cx.texts, shown.open_game());
        let ask = |key, inquiry| {
            let action =
                texts.offer(key, StudyEvent::Inquire(inquiry)).selected(self.inquiry == inquiry);
            Action { off: obstacle(inquiry, game.as_ref()).map(|key| texts.get(key)), ..action }
        };
        let fifths = Some(ask("action-fifth-moves", Inquiry::FifthMoves))
            .filter(|action| action.off.is_none());
        let mut actions = Vec::from_iter(fifths);
        actions.extend([
            ask("action-find-win", Inquiry::Win).keys(keys::PROOF),
            ask("action-defences", Inquiry::Defences),
        ]);
        let switch = texts
            .offer("analysis-engine", SettingsChange::new(|settings| settings.analysis.on ^= true));
        let switch = switch.selected(cx.settings.analysis.on);
        // A phone has no row to spare for it.
        if cx.platform.is_window() {
            return vec![Field::switch(switch).into(), Part::Actions(actions)];
        }
        let label = texts.get(if switch.is_selected {
            "analysis-engine-on"
        } else {
            "analysis-engine-off"
        });
        actions.insert(0, Action { label, ..switch });
        vec![Part::Actions(actions)]
    }

    fn verdict(&self, mover: Color, cx: &Context) -> Option<String> {
        let texts = &cx.texts;
        if let Some(failure) = &self.failure {
            let name = cx.settings.analysis.engine_name(&cx.platform).unwrap_or_default();
            return Some(texts.analysis_failure(&name, failure));
        }
        Some(match (self.inquiry, &self.finding, &self.survey) {
            (Inquiry::BestMoves, ..) => {
                return (!cx.settings.analysis.on).then(|| texts.get("analysis-off"));
            }
            (_, Some(finding), _) => texts.finding(finding, mover, Means::Threats),
            (Inquiry::Win, ..) => texts.get("analysis-solving"),
            (Inquiry::Defences, _, Some(survey)) if survey.is_done => defences(survey, texts),
            (_, _, Some(survey)) if survey.is_done => texts.get("analysis-fifths"),
            _ => texts.get("analysis-surveying"),
        })
    }

    fn effort(&self, cx: &Context) -> Option<String> {
        let Assessment { lines, depth, nodes } = &self.assessment;
        let effort =
            match cx.settings.analysis.engine_name(&cx.platform) {
                Some(name) => joined([name].into_iter().chain(
                    (*depth > 0).then(|| cx.texts.with("search-depth", &[("depth", depth)])),
                )),
                None => cx.texts.with("search-effort", &[("depth", depth), ("nodes", nodes)]),
            };
        (!lines.is_empty()).then_some(effort)
    }
}

fn defences(survey: &Survey, texts: &Texts) -> String {
    let holding = survey.candidates.iter().filter(|one| !is_lost(one.score)).count();
    match holding {
        0 if survey.candidates.is_empty() && survey.losing.is_empty() => {
            texts.get("analysis-no-threat")
        }
        0 => texts.get("analysis-no-defence"),
        _ => texts.with("analysis-defences", &[("count", &holding)]),
    }
}

fn settings_card(cx: &Context) -> Part {
    let (texts, platform) = (&cx.texts, &cx.platform);
    let lines = scale(
        texts.get("analysis-lines"),
        |s| &mut s.analysis.lines,
        AnalysisSettings::LINES,
        |count| count.to_string(),
        cx,
    );
    let sizes = (4..)
        .map(|power| 1 << power)
        .take_while(|&size| size <= AnalysisSettings::most_memory_mb(platform));
    let memory = scale(
        texts.get("analysis-memory"),
        |s| &mut s.analysis.memory_mb,
        sizes,
        |size| format!("{size} MB"),
        cx,
    );
    let mut fields = vec![lines, memory];
    if platform.page.is_none() {
        let words = |count: u32| {
            if count == 0 { texts.get("analysis-all-cores") } else { count.to_string() }
        };
        fields.push(scale(
            texts.get("analysis-threads"),
            |s| &mut s.analysis.threads,
            0..=platform.cores as u32,
            words,
            cx,
        ));
        let name = cx.settings.analysis.engine_name(platform);
        let own = Action::new(
            "Wuzi".to_owned(),
            SettingsChange::new(|settings| settings.analysis.engine = None),
        );
        let pick = FileEvent::Pick(FilePurpose::AnalysisEngine);
        let mut options = vec![own.selected(name.is_none())];
        options.extend(name.map(|name| Action::new(name, pick.clone()).selected(true)));
        options.push(texts.offer("action-engine", pick));
        fields.push(Field::new(
            texts.get("analysis-program"),
            Input::Choice(ChoiceStyle::Buttons, options),
        ));
    }
    Part::folded(texts.get("analysis-settings"), fields.into_iter().map(Part::from).collect())
}
