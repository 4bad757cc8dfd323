//! One game of a contest.

use std::sync::Arc;

use wuzi_gomocup::manager::{Answer, Failure, MatchClock, Transcript};
use wuzi_record::{Player, Record};
use wuzi_rules::{Demand, Outcome, Referee, Seat, TimeControl};

use crate::adjudication::Adjudicator;
use crate::entrant::name_of;
use crate::player::Playing;
use crate::{Contest, Effort, Entrant, Error};

/// SGF's comment on the whole game.
const REASON: &str = "GC";

/// Why an engine lost a game without playing it out.
pub struct Forfeit<'a> {
    pub reason: &'a str,
    /// What last passed between it and the manager.
    pub last_lines: &'a str,
}

impl<'a> Forfeit<'a> {
    pub fn of(record: &'a Record) -> Option<Self> {
        let reason = record.header.details.get(REASON)?;
        Some(Self { reason, last_lines: &record.notes(record.end()).comment })
    }
}

/// Its arrays are by seat.
pub(crate) struct Table<'a> {
    pub contest: &'a Contest,
    pub number: usize,
    pub entrants: [&'a Entrant; 2],
    pub players: [Player; 2],
    pub cancelled: &'a dyn Fn() -> bool,
}

impl Table<'_> {
    /// Plays on from the record of the opening. `None` if the game was cancelled.
    pub fn play(&self, mut record: Record) -> Result<Option<Record>, Error> {
        let control = |MatchClock { base, increment }| TimeControl::Game { base, increment };
        record.header.terms.clocks.0 = self.entrants.map(|it| it.allowance.clock.map(control));
        let mut referee = Referee::new(record.game_at(record.end()), record.header.terms);
        let transcripts = self.players.each_ref().map(|player| self.transcript(player));
        match self.play_out(&mut referee, &mut record, &transcripts) {
            Ok(()) => record.header.result = referee.game().outcome(),
            Err((_, Failure::Cancelled)) => return Ok(None),
            Err((seat, Failure::NotStarted(cause))) => {
                let player = self.players[seat as usize].kind.to_string();
                return Err(Error::CannotPlay { player, cause });
            }
            Err((seat, failure)) => {
                record.header.result = Some(Outcome::win(referee.color(!seat), failure.ending()));
                let reason = format!("{} loses: {failure}", name_of(&self.players[seat as usize]));
                record.header.details.insert(REASON.to_owned(), reason);
                let lines = transcripts[seat as usize].last_lines();
                let lines = Vec::from_iter(lines.iter().map(|line| wuzi_record::printable(line)));
                record.notes_mut(record.end()).comment = lines.join("\n");
            }
        }
        record.set_seats(&self.players);
        if let Some((log, result)) = self.contest.log.as_ref().zip(record.header.result) {
            let winner =
                result.winner.map(|color| name_of(&record.header.players[color]) + " wins");
            let ending =
                Forfeit::of(&record).map_or(result.ending.name(), |forfeit| forfeit.reason);
            log.write(&format!(
                "game {} = {} ({ending})",
                self.number,
                winner.as_deref().unwrap_or("a draw")
            ));
        }
        Ok(Some(record))
    }

    fn transcript(&self, player: &Player) -> Arc<Transcript> {
        let Some(log) = self.contest.log.clone() else { return Arc::default() };
        let source = format!("game {} {}", self.number, name_of(player));
        Arc::new(Transcript::heard_by(move |line| log.write(&format!("{source} {line}"))))
    }

    /// The programs have ended when it returns, so their transcripts are complete.
    fn play_out(
        &self,
        referee: &mut Referee,
        record: &mut Record,
        transcripts: &[Arc<Transcript>; 2],
    ) -> Result<(), (Seat, Failure)> {
        let start = |seat: Seat| {
            let (entrant, transcript) =
                (self.entrants[seat as usize], transcripts[seat as usize].clone());
            Playing::start(entrant, self.contest.rules, transcript, self.cancelled)
                .map_err(|it| (seat, it))
        };
        let mut programs = [start(Seat::First)?, start(Seat::Second)?];
        // The referee's clocks stop at zero, and these may be overdrawn within the tolerance.
        let mut clocks =
            self.entrants.map(|it| it.allowance.clock.map(|clock| i64::from(clock.base)));
        let mut adjudicator = Adjudicator::new(self.contest.adjudication);
        let mut node = record.end();
        while referee.game().outcome().is_none() {
            let (seat, is_move) = (referee.to_act(), referee.demand() == Demand::Play);
            let (program, left) = (&mut programs[seat as usize], &mut clocks[seat as usize]);
            let allowance = self.entrants[seat as usize].allowance;
            let seed = self.contest.seed.rotate_left(40)
                ^ (self.number << 10 | referee.game().moves().len()) as u64;
            let Answer { value: actions, took, thought } =
                program.act(referee, *left, seed, self.cancelled).map_err(|it| (seat, it))?;
            let millis = (took.as_secs_f64() * 1000.0).round() as u32;
            let limit = allowance.limit(*left).filter(|_| program.is_timed());
            let overrun =
                limit.and_then(|limit| u32::try_from(i64::from(millis) - limit.max(0)).ok());
            let overrun = overrun.filter(|&over| over > 0);
            let mut effort = Effort {
                millis: Some(millis),
                overrun,
                depth: thought.depth,
                score: thought.score,
            };
            for action in actions {
                referee.check(action).map_err(|it| (seat, Failure::Illegal(it.to_string())))?;
                node = record.add_action(node, referee, action);
                std::mem::take(&mut effort).keep_in(record.notes_mut(node));
                referee.act(action, 0).expect("it has just been checked");
            }
            if let Some((left, clock)) = left.as_mut().zip(allowance.clock) {
                let increment = if referee.to_act() == seat { 0 } else { clock.increment };
                *left += i64::from(increment) - i64::from(millis);
            }
            if is_move && let Some(outcome) = adjudicator.hear(referee.game(), thought.score) {
                // A game that this move has ended stays as it is.
                let _ = referee.end(outcome);
            }
        }
        Ok(())
    }
}
