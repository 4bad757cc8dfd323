//! The outside engines that are playing, one for each colour.

use wuzi_app::{EngineJob, EngineReply, Forfeit};
use wuzi_gomocup::{Allowance, Failure, Outside};
use wuzi_rules::{Action, ByColor, Move, Rules};

/// What an engine was started for. Anything else needs a new one.
type Terms = (String, Rules);

#[derive(Default)]
pub(crate) struct OutsideEngines(ByColor<Option<(Terms, Outside)>>);

impl OutsideEngines {
    pub fn answer(&mut self, job: &EngineJob, cancelled: &dyn Fn() -> bool) -> Option<EngineReply> {
        let failure = match self.choose(job, cancelled) {
            Ok(mv) => {
                return Some(EngineReply::Act(Action::Move(mv)));
            }
            Err(failure) => failure,
        };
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
        Some(EngineReply::Forfeit(Forfeit { ending, cause, detail }))
    }

    /// An engine that fails or is interrupted is not put back, and so ends.
    fn choose(&mut self, job: &EngineJob, cancelled: &dyn Fn() -> bool) -> Result<Move, Failure> {
        let rules = job.game.rules();
        let allowance = Allowance { time: Some(job.time), ..Allowance::default() };
        let terms = (job.program.clone(), rules);
        let seat = &mut self.0[job.game.to_move()];
        let mut engine = match seat.take().filter(|running| running.0 == terms) {
            Some((_, engine)) => engine,
            None => Outside::start(job.program.as_ref(), rules, allowance, cancelled)?,
        };
        engine.set_time(job.time);
        let mv = engine.choose(&job.game, cancelled)?;
        *seat = Some((terms, engine));
        Ok(mv)
    }
}
