//! Who meets whom, and running the games.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};

use wuzi_record::{Player, Record};
use wuzi_rules::Rules;

use crate::entrant::name_of;
use crate::game::Table;
use crate::openings::Recent;
use crate::stamp::{Identity, Stamp, sides};
use crate::{Adjudication, Entrant, Error, Journal, Log, Openings, Sprt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Match,
    RoundRobin,
    /// The first against each of the rest.
    Gauntlet,
}

pub struct Contest {
    pub format: Format,
    pub rules: Rules,
    /// Two at least.
    pub entrants: Vec<Entrant>,
    pub openings: Openings,
    pub seed: u64,
    /// Between each two who meet.
    pub games: usize,
    pub adjudication: Adjudication,
    /// This machine's share of the pairs of games, from 0, and the number of shares.
    pub shard: (usize, usize),
    pub concurrency: usize,
    /// Of the first entrant's results.
    pub sprt: Option<Sprt>,
    pub log: Option<Arc<Log>>,
}

impl Contest {
    /// All of it, on one thread.
    pub fn new(format: Format, rules: Rules, entrants: Vec<Entrant>, games: usize) -> Self {
        Self {
            format,
            rules,
            entrants,
            openings: Openings::Generated,
            seed: 0,
            games,
            adjudication: Adjudication::default(),
            shard: (0, 1),
            concurrency: 1,
            sprt: None,
            log: None,
        }
    }

    /// All that must agree for two runs' games to be counted together, besides the programs themselves.
    pub fn name(&self) -> String {
        let all = Vec::from_iter(self.entrants.iter().map(Entrant::description));
        let players = match self.format {
            Format::Match => all.join(" vs "),
            Format::RoundRobin => format!("round robin of {}", all.join(", ")),
            Format::Gauntlet => format!("gauntlet of {} vs {}", all[0], all[1..].join(", ")),
        };
        let Self { rules, seed, adjudication, .. } = self;
        let (rule, size, connect, first) =
            (rules.rule(), rules.size(), rules.connect(), rules.first());
        let openings = self.openings.name();
        format!(
            "{players}; {rule} {size} connect {connect}, {first} first; openings {openings}; seed {seed}{adjudication}"
        )
    }

    /// Namesakes have their place added, such as `mine#2`.
    pub fn players(&self) -> Vec<Player> {
        let names = Vec::from_iter(self.entrants.iter().map(|entrant| name_of(&entrant.player)));
        let player = |(place, entrant): (usize, &Entrant)| {
            let mut player = entrant.player.clone();
            if names.iter().filter(|name| **name == names[place]).count() > 1 {
                player.name = format!("{}#{}", names[place], place + 1);
            }
            player
        };
        self.entrants.iter().enumerate().map(player).collect()
    }

    fn pairings(&self) -> Vec<[usize; 2]> {
        let count = self.entrants.len();
        let firsts = if self.format == Format::RoundRobin { 0..count } else { 0..1 };
        firsts.flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }

    /// The numbers of this shard's games. Every pairing plays an opening twice before any has the
    /// next, so the standings are fair at any time, and more games can be added later.
    pub fn numbers(&self) -> impl Iterator<Item = usize> + Send + use<> {
        let (pairings, games, (share, shares)) = (self.pairings().len(), self.games, self.shard);
        (1..=games.next_multiple_of(2) * pairings).filter(move |number| {
            let (pair, half) = ((number - 1) / 2, (number - 1) % 2);
            pair % shares == share && pair / pairings * 2 + half < games
        })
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
            self.sprt.and_then(|test| test.verdict(journal.standings().tally_of(0))).is_some()
        };
        let done = BTreeSet::from_iter(journal.standings().games.keys().copied());
        let waiting = Mutex::new(self.numbers().filter(|number| !done.contains(number)));
        let finished = AtomicBool::new(is_decided(journal));
        let cancelled = || stop.load(Relaxed) || finished.load(Relaxed);
        let identities = Vec::from_iter(self.entrants.iter().map(Identity::of));
        let recent = Recent::default();
        if let Some(log) = &self.log {
            log.write(&format!("= {}", self.name()));
        }
        std::thread::scope(|scope| {
            let (sender, games) = mpsc::channel();
            for sender in vec![sender; self.numbers().take(self.concurrency.max(1)).count()] {
                let next = || waiting.lock().ok()?.next().filter(|_| !cancelled());
                let play = |number| self.play(number, &identities, &recent, &cancelled);
                scope.spawn(move || {
                    std::iter::from_fn(next).try_for_each(|number| sender.send(play(number)).ok())
                });
            }
            let kept = games.iter().filter_map(Result::transpose).try_for_each(|game| {
                let record = game?;
                if !finished.load(Relaxed) {
                    journal.add(&record)?;
                    played(&record, journal);
                    finished.store(is_decided(journal), Relaxed);
                }
                self.log
                    .as_ref()
                    .and_then(|log| log.take_failure())
                    .map_or(Ok(()), |it| Err(Error::Log(it)))
            });
            finished.store(true, Relaxed);
            kept
        })
    }

    /// `None` if the game was cancelled.
    fn play(
        &self,
        number: usize,
        identities: &[Identity],
        recent: &Recent,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Record>, Error> {
        let (pairings, players, pair) = (self.pairings(), self.players(), (number - 1) / 2);
        let places = pairings[pair % pairings.len()];
        let round = pair / pairings.len();
        let opening = recent.get(round, || self.openings.get(round, self.rules, self.seed));
        let mut record = Record::from_game(&opening);
        record.header.event = self.name();
        record.header.title = number.to_string();
        record.header.terms.opening = self.openings.rule();
        let checksums = places.map(|place| identities[place].checksum.clone());
        Stamp { tournament: self.format != Format::Match, places, checksums }.keep_in(&mut record);
        let seated = sides(number, self.rules).map(|side| places[side]);
        let (entrants, players) =
            (seated.map(|it| &self.entrants[it]), seated.map(|it| players[it].clone()));
        Table { contest: self, number, entrants, players, cancelled }.play(record)
    }
}
