//! Searches for several lines, and their results, whichever engine they come from.

use std::time::Duration;

use wuzi_book::Value;
use wuzi_engine::{Analysis, Engine, Limits, Observer, Score};
use wuzi_rules::{Game, Point};

/// Enough for a first answer to appear at once.
const GLANCE_NODES: u64 = 8_000;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct ScoredLine {
    /// Never empty.
    pub points: Vec<Point>,
    /// Another program need not give one.
    pub score: Option<Score>,
}

/// A count that an engine does not give is 0.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Assessment {
    /// Best first.
    pub lines: Vec<ScoredLine>,
    pub depth: u32,
    pub nodes: u64,
}

impl From<&Analysis> for Assessment {
    fn from(analysis: &Analysis) -> Self {
        let lines = analysis.lines.iter();
        let lines =
            lines.map(|line| ScoredLine { points: line.points.clone(), score: Some(line.score) });
        Self { lines: lines.collect(), depth: analysis.depth, nodes: analysis.nodes }
    }
}

pub(crate) fn value_of(score: Score) -> Value {
    match score {
        Score::WinIn(plies) => Value::Win(plies),
        Score::LossIn(plies) => Value::Loss(plies),
        Score::Draw => Value::Draw,
        Score::Chance(chance) => Value::of_chance(chance),
    }
}

pub(crate) fn score_of(value: Value) -> Score {
    match value {
        Value::Win(plies) => Score::WinIn(plies),
        Value::Loss(plies) => Score::LossIn(plies),
        Value::Draw => Score::Draw,
        Value::Chance(thousandths) => Score::Chance(f64::from(thousandths) / 1e3),
    }
}

fn with_lines(mut limits: Limits, lines: usize) -> Limits {
    limits.lines = lines;
    limits
}

pub(crate) fn glance(
    game: &Game,
    lines: usize,
    engine: &mut Engine,
    observer: &mut dyn Observer,
) -> Assessment {
    (&engine.analyze(game, with_lines(Limits::nodes(GLANCE_NODES), lines), observer)).into()
}

/// Reports each depth beyond the one that is shown, until it is stopped or the result is decided.
pub(crate) fn analyze(
    game: &Game,
    lines: usize,
    shown_depth: u32,
    engine: &mut Engine,
    observer: &dyn Observer,
    report: &mut dyn FnMut(Assessment),
) {
    engine.analyze(
        game,
        with_lines(Limits::default(), lines),
        &mut Reporter { observer, report, shown_depth },
    );
}

/// Every line that it gives has been searched, since a book takes a loss for a proof.
pub(crate) fn deepen(
    game: &Game,
    lines: usize,
    time: Duration,
    engine: &mut Engine,
    observer: &mut dyn Observer,
) -> Assessment {
    let mut analysis = engine.analyze(game, with_lines(Limits::time(time), lines), observer);
    if analysis.depth == 0 {
        let mut limits = with_lines(Limits::default(), lines);
        limits.depth = Some(1);
        analysis = engine.analyze(game, limits, observer);
    }
    (&analysis).into()
}

struct Reporter<'a> {
    observer: &'a dyn Observer,
    report: &'a mut dyn FnMut(Assessment),
    shown_depth: u32,
}

impl Observer for Reporter<'_> {
    fn elapsed(&self) -> Duration {
        self.observer.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.observer.should_stop()
    }

    fn progress(&mut self, analysis: &Analysis) {
        if analysis.depth > self.shown_depth {
            (self.report)(analysis.into());
        }
    }
}
