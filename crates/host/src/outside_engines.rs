//! Outside engines: one for each colour that is playing, or one that analyses.

use std::path::Path;
use std::time::Duration;

use wuzi_app::{Assessment, EngineJob, EngineReply, EngineTask, Forfeit, Resources, ScoredLine};
use wuzi_engine::Score;
use wuzi_gomocup::manager::{Allowance, Failure, Outside, Program, Report, Reported, Transcript};
use wuzi_rules::{Action, ByColor, Game, Move, Rules};

/// The protocol has no search without end, so an analysis is several, each longer than the last.
const ANALYSIS_MILLIS: [u64; 6] = [300, 1_000, 3_000, 10_000, 30_000, 120_000];

/// What an engine was started for. Anything else needs a new one.
type Terms = (String, Rules);

#[derive(Default)]
pub(crate) struct OutsideEngines(ByColor<Option<(Terms, Outside)>>);

impl OutsideEngines {
    pub fn answer(
        &mut self,
        job: &EngineJob,
        cancelled: &dyn Fn() -> bool,
        post: &mut dyn FnMut(EngineReply),
    ) {
        let done = match job.task {
            EngineTask::Move(time) => self
                .choose(job, time, cancelled)
                .map(|mv| post(EngineReply::Act(Action::Move(mv))))
                .map_err(forfeit),
            EngineTask::Analyze(resources) => {
                let times = ANALYSIS_MILLIS.map(Duration::from_millis);
                let report = |found| post(EngineReply::Analysis(found));
                analyze_outside(
                    job.program.as_ref(),
                    &job.game,
                    resources,
                    &times,
                    cancelled,
                    report,
                )
            }
        };
        if let Err(Some(forfeit)) = done {
            post(EngineReply::Forfeit(forfeit));
        }
    }

    /// An engine that fails or is interrupted is not put back, and so ends.
    fn choose(
        &mut self,
        job: &EngineJob,
        time: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Move, Failure> {
        let rules = job.game.rules();
        let allowance = Allowance { time: Some(time), ..Allowance::default() };
        let terms = (job.program.clone(), rules);
        let seat = &mut self.0[job.game.to_move()];
        let mut engine = match seat.take().filter(|running| running.0 == terms) {
            Some((_, engine)) => engine,
            None => start(job.program.as_ref(), rules, allowance, cancelled)?,
        };
        engine.set_time(time, cancelled);
        let mv = engine.choose(&job.game, None, cancelled)?.value;
        *seat = Some((terms, engine));
        Ok(mv)
    }
}

fn start(
    program: &Path,
    rules: Rules,
    allowance: Allowance,
    cancelled: &dyn Fn() -> bool,
) -> Result<Outside, Failure> {
    let transcript = Transcript::heard_by(|line| tracing::debug!(line, "an outside engine"));
    Outside::start(&Program::at(program), rules, allowance, transcript.into(), cancelled)
}

/// Searches once for each of the `times`. The error is `None` if it was cancelled.
pub fn analyze_outside(
    program: &Path,
    game: &Game,
    resources: Resources,
    times: &[Duration],
    cancelled: &dyn Fn() -> bool,
    mut report: impl FnMut(Assessment),
) -> Result<(), Option<Forfeit>> {
    // Ours is the size of a hash table, and theirs the limit of the whole program.
    let memory = Allowance::default().memory.max(resources.bytes as u64);
    let allowance = Allowance {
        time: times.first().copied(),
        threads: resources.threads,
        memory,
        ..Allowance::default()
    };
    let mut engine = start(program, game.rules(), allowance, cancelled).map_err(forfeit)?;
    for &time in times {
        engine.set_time(time, cancelled);
        report(assessment(engine.analyze(game, resources.lines, cancelled).map_err(forfeit)?));
    }
    Ok(())
}

fn assessment(report: Report) -> Assessment {
    let line = |Reported { points, chance, ends_in, .. }| {
        let decided = |plies: i32| {
            if plies < 0 { Score::LossIn(plies.unsigned_abs()) } else { Score::WinIn(plies as u32) }
        };
        ScoredLine { points, score: ends_in.map(decided).or(chance.map(Score::Chance)) }
    };
    let depth = report.lines.first().and_then(|best| best.depth).unwrap_or(0);
    Assessment { lines: report.lines.into_iter().map(line).collect(), depth, nodes: 0 }
}

fn forfeit(failure: Failure) -> Option<Forfeit> {
    let ending = failure.ending();
    let (cause, detail) = match failure {
        Failure::Cancelled => return None,
        Failure::NotStarted(detail) => ("not-started", detail),
        Failure::Refused(detail) => ("refused", detail),
        Failure::Illegal(detail) | Failure::Foul(detail) => ("illegal", detail),
        Failure::Exited => ("exited", String::new()),
        Failure::TimedOut => ("timed-out", String::new()),
        Failure::Flooded => ("flooded", String::new()),
    };
    Some(Forfeit { ending, cause, detail })
}
