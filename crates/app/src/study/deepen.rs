//! Letting the engine grow a book.

use std::time::Duration;

use wuzi_book::deepen::{Found, Task, next_task};
use wuzi_book::{Evaluation, is_in_tree};
use wuzi_record::{NodeId, Record};
use wuzi_rules::Color;

use crate::context::Context;
use crate::documents::document::Document;
use crate::job::Work;
use crate::searching::{Assessment, ScoredLine, score_of, value_of};
use crate::settings::analysis::Resources;
use crate::settings::fields;
use crate::study::analysis_view::show_candidates;
use crate::study::event::StudyEvent;
use crate::study::shown::Way;
use crate::texts::phrases::joined;
use crate::ticket::Ticket;
use crate::view::action::{Action, Icon};
use crate::view::board::{BoardView, point_of};
use crate::view::parts::{Part, Tone};

#[derive(Default)]
pub(super) struct DeepenPanel {
    /// Where it began, while it goes on. The cursor is free to wander meanwhile.
    from: Option<NodeId>,
    job: Option<(Ticket, Task)>,
}

impl DeepenPanel {
    pub fn job(&self) -> Option<Ticket> {
        self.job.map(|job| job.0)
    }

    pub fn switch(&mut self, is_on: bool, here: NodeId, cx: &mut Context) {
        if self.job.take().is_some() {
            cx.stop_thinking();
        }
        self.from = is_on.then_some(here);
    }

    pub fn follow(&mut self, record: &Record, cx: &mut Context) {
        if self.job.is_some() {
            return;
        }
        let task = self
            .from
            .filter(|&from| is_in_tree(record, from))
            .and_then(|from| next_task(record, from));
        let Some(task) = task else { return self.from = None };
        let settings = &cx.settings.analysis;
        let resources = Resources { lines: task.lines, ..settings.resources(&cx.platform) };
        let (line, time) =
            (record.line_to(task.node), Duration::from_millis(settings.deepen_ms.into()));
        self.job = Some((cx.think(Work::Deepen(line.game_at(line.end()), resources, time)), task));
    }

    pub fn take_result(&mut self, result: Assessment, document: &mut Document) {
        let line = |line: ScoredLine| Some((line.points, value_of(line.score?)));
        let found = Found {
            lines: result.lines.into_iter().filter_map(line).collect(),
            depth: result.depth,
        };
        if let Some((from, (_, task))) = self.from.zip(self.job.take())
            && is_in_tree(document.record(), task.node)
        {
            document.grow(from, task, &found);
        }
    }

    pub fn main_action(&self, known: Option<Evaluation>, cx: &Context) -> Action {
        let texts = &cx.texts;
        let key = if known.is_some_and(|known| known.searched > 0) {
            "deepen-resume"
        } else {
            "deepen-start"
        };
        let start = texts.offer(key, StudyEvent::Deepen(true)).main_without_enter(Icon::Resume);
        match self.from {
            Some(_) => texts
                .offer("deepen-stop", StudyEvent::Deepen(false))
                .main_without_enter(Icon::Pause),
            None => start.off_if(
                known.is_some_and(|known| known.value.is_proved()),
                texts,
                "deepen-proved",
            ),
        }
    }

    /// `known` is of the position on the board, where `mover` is to move.
    pub fn parts(&self, known: Option<Evaluation>, mover: Color, cx: &Context) -> Vec<Part> {
        let texts = &cx.texts;
        let standing = known.map(|known| {
            let value = format!("{}: {}", texts.color(mover), texts.score(score_of(known.value)));
            let searched = texts.with("deepen-searched", &[("count", &known.searched)]);
            Part::Text(Tone::Plain, joined([value, searched]))
        });
        let key = match self.from {
            Some(_) => "deepen-running",
            None if known.is_some_and(|known| known.value.is_proved()) => "deepen-proved",
            None => "deepen-what",
        };
        let stops = [200, 500, 1_000, 3_000, 10_000, 30_000];
        let time = fields::seconds("deepen-time", |s| &mut s.analysis.deepen_ms, &stops, cx);
        standing.into_iter().chain([Part::Text(Tone::Quiet, texts.get(key)), time.into()]).collect()
    }
}

/// Puts the book's values on the board, in the place of its letters.
pub(super) fn mark(board: &mut BoardView, ways: &[Way], mover: Color) {
    let valued = |way: &Way| {
        Some(ScoredLine { points: vec![point_of(way.action?)?], score: Some(way.score?) })
    };
    let mut lines = Vec::from_iter(ways.iter().filter_map(valued));
    lines.sort_by_key(|line| std::cmp::Reverse(line.score.map(|score| value_of(score).rank())));
    show_candidates(board, &lines, mover);
}
