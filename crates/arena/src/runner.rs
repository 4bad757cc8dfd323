use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::Instant;

use wuzi_gomocup::Failure;
use wuzi_record::Record;
use wuzi_rules::{Color, Outcome, Referee, Rules, Seat};

use crate::{Entrant, Error, Journal, Openings, Sprt};

pub struct Match {
    pub rules: Rules,
    pub entrants: [Entrant; 2],
    pub openings: Openings,
    pub seed: u64,
    pub games: usize,
    /// This machine's share of the pairs of games, from 0, and the number of shares.
    pub shard: (usize, usize),
    pub concurrency: usize,
    pub sprt: Option<Sprt>,
}

/// Games are numbered from 1. In the odd ones the first entrant starts out with Black.
pub(crate) fn first_entrants_seat(number: usize, rules: Rules) -> Seat {
    Seat::ALL[usize::from((number % 2 == 1) != (rules.first() == Color::Black))]
}

impl Match {
    /// All that must agree for two runs' games to be counted together.
    pub fn name(&self) -> String {
        let [first, second] = self.entrants.each_ref().map(Entrant::description);
        let rules = self.rules;
        let game = format!(
            "{} {} connect {}, {} first",
            rules.rule(),
            rules.size(),
            rules.connect(),
            rules.first()
        );
        format!(
            "{first} vs {second}; {game}; openings {}; seed {}",
            self.openings.name(),
            self.seed
        )
    }

    /// The numbers of this shard's games.
    pub fn numbers(&self) -> impl Iterator<Item = usize> + Send + use<> {
        let (share, shares) = self.shard;
        (1..=self.games).filter(move |number| (number - 1) / 2 % shares == share)
    }

    /// Plays the games that the journal lacks, until they are done, the test is decided or `stop` is
    /// set. `played` hears of each once it is in the journal.
    pub fn run(
        &self,
        journal: &mut Journal,
        stop: &AtomicBool,
        mut played: impl FnMut(&Record, &Journal),
    ) -> Result<(), Error> {
        let is_decided = |journal: &Journal| {
            self.sprt.and_then(|test| test.verdict(journal.standings().tally)).is_some()
        };
        let done = journal.standings().numbers.clone();
        let waiting = Mutex::new(self.numbers().filter(|number| !done.contains(number)));
        let finished = AtomicBool::new(is_decided(journal));
        let cancelled = || stop.load(Relaxed) || finished.load(Relaxed);
        std::thread::scope(|scope| {
            let (sender, games) = mpsc::channel();
            for sender in vec![sender; self.concurrency.clamp(1, self.games.max(1))] {
                let next = || waiting.lock().ok()?.next().filter(|_| !cancelled());
                scope.spawn(move || {
                    std::iter::from_fn(next)
                        .try_for_each(|number| sender.send(self.play(number, &cancelled)).ok())
                });
            }
            let kept = games.iter().filter_map(Result::transpose).try_for_each(|game| {
                let record = game?;
                if !finished.load(Relaxed) {
                    journal.add(&record)?;
                    played(&record, journal);
                    finished.store(is_decided(journal), Relaxed);
                }
                Ok(())
            });
            finished.store(true, Relaxed);
            kept
        })
    }

    /// `None` if the game was cancelled.
    fn play(&self, number: usize, cancelled: &dyn Fn() -> bool) -> Result<Option<Record>, Error> {
        let entrants = Seat::ALL.map(|seat| {
            &self.entrants[usize::from(seat != first_entrants_seat(number, self.rules))]
        });
        let game = self.openings.get((number - 1) / 2, self.rules, self.seed);
        let mut record = Record::from_game(&game);
        record.header.event = self.name();
        record.header.title = number.to_string();
        record.header.terms.opening = self.openings.rule();

        let mut referee = Referee::new(game, record.header.terms);
        match self.play_out(entrants, &mut referee, &mut record, number, cancelled) {
            Ok(()) => record.header.result = referee.game().outcome(),
            Err((_, Failure::Cancelled)) => return Ok(None),
            Err((seat, Failure::NotStarted(cause))) => {
                return Err(Error::CannotPlay {
                    player: entrants[seat as usize].player.kind.to_string(),
                    cause,
                });
            }
            Err((seat, failure)) => {
                record.header.result = Some(Outcome::win(referee.color(!seat), failure.ending()));
                record.header.details.insert(
                    "GC".to_owned(),
                    format!("{} loses: {failure}", entrants[seat as usize].name()),
                );
            }
        }
        record.set_seats(&entrants.map(|entrant| entrant.player.clone()));
        Ok(Some(record))
    }

    fn play_out(
        &self,
        entrants: [&Entrant; 2],
        referee: &mut Referee,
        record: &mut Record,
        number: usize,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(), (Seat, Failure)> {
        let start = |seat| {
            entrants[seat as usize].start(self.rules, cancelled).map_err(|failure| (seat, failure))
        };
        let mut programs = [start(Seat::First)?, start(Seat::Second)?];
        let mut node = record.end();
        while referee.game().outcome().is_none() {
            let seat = referee.to_act();
            let asked = Instant::now();
            let seed =
                self.seed.rotate_left(40) ^ (number << 10 | referee.game().moves().len()) as u64;
            let actions = programs[seat as usize]
                .act(referee, seed, cancelled)
                .map_err(|failure| (seat, failure))?;
            let mut millis = Some((asked.elapsed().as_secs_f64() * 1000.0).round() as u32);
            for action in actions {
                let illegal =
                    |refusal: wuzi_rules::Refusal| (seat, Failure::Illegal(refusal.to_string()));
                referee.check(action).map_err(illegal)?;
                node = record.add_action(node, referee, action);
                record.notes_mut(node).millis = millis.take();
                referee.act(action, 0).map_err(illegal)?;
            }
        }
        Ok(())
    }
}
