use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::Instant;

use wuzi_gomocup::Failure;
use wuzi_record::{NodeId, Record};
use wuzi_rules::{ByColor, Color, Game, Outcome, Rules};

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

/// Games are numbered from 1, and the first entrant is Black in the odd ones.
pub(crate) fn first_entrants_color(number: usize) -> Color {
    if number % 2 == 1 { Color::Black } else { Color::White }
}

impl Match {
    /// All that must agree for two runs' games to be counted together.
    pub fn name(&self) -> String {
        let ([first, second], rules) =
            (self.entrants.each_ref().map(Entrant::description), self.rules);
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
        let entrants = ByColor::from_fn(|color| {
            &self.entrants[usize::from(color != first_entrants_color(number))]
        });
        let mut game = self.openings.get((number - 1) / 2, self.rules, self.seed);
        let mut record = Record::new(self.rules);
        (record.header.event, record.header.title) = (self.name(), number.to_string());
        record.header.players = ByColor::from_fn(|color| entrants[color].player.clone());
        let colors = [self.rules.first(), !self.rules.first()].into_iter().cycle();
        colors
            .zip(game.moves())
            .fold(NodeId::ROOT, |node, (color, &mv)| record.add(node, Some((color, mv))));

        match self.play_out(&entrants, &mut game, &mut record, number, cancelled) {
            Ok(()) => record.header.result = game.outcome(),
            Err((_, Failure::Cancelled)) => return Ok(None),
            Err((color, Failure::NotStarted(cause))) => {
                return Err(Error::CannotPlay {
                    player: entrants[color].player.kind.to_string(),
                    cause,
                });
            }
            Err((color, failure)) => {
                record.header.result = Some(Outcome::win(!color, failure.ending()));
                record.header.details.insert(
                    "GC".to_owned(),
                    format!("{} loses: {failure}", entrants[color].name()),
                );
            }
        }
        Ok(Some(record))
    }

    fn play_out(
        &self,
        entrants: &ByColor<&Entrant>,
        game: &mut Game,
        record: &mut Record,
        number: usize,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(), (Color, Failure)> {
        let seat =
            |color| entrants[color].seat(self.rules, cancelled).map_err(|failure| (color, failure));
        let (mut seats, mut node) =
            (ByColor::new(seat(Color::Black)?, seat(Color::White)?), record.end());
        while game.outcome().is_none() {
            let (mover, asked) = (game.to_move(), Instant::now());
            let seed = self.seed.rotate_left(40) ^ (number << 10 | game.moves().len()) as u64;
            let mv =
                seats[mover].choose(game, seed, cancelled).map_err(|failure| (mover, failure))?;
            let millis = (asked.elapsed().as_secs_f64() * 1000.0).round() as u32;
            game.play(mv).map_err(|refusal| (mover, Failure::Illegal(refusal.to_string())))?;
            node = record.add(node, Some((mover, mv)));
            record.notes_mut(node).millis = Some(millis);
        }
        Ok(())
    }
}
