//! What the games so far add up to.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;

use wuzi_record::{NodeId, Record};
use wuzi_rules::{ByColor, Color, Ending, Move, Outcome, Referee, Seat};

use crate::entrant::name_of;
use crate::ratings::{self, Rating};
use crate::stamp::{Stamp, sides};
use crate::{Effort, Tally};

/// One player's, besides the results.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    /// Empty for a place of which a merge has seen no game.
    pub name: String,
    pub forfeits: u32,
    /// Moves that overstepped their time, whether that was tolerated or lost the game.
    pub overruns: u32,
    /// Of those that were tolerated.
    pub worst_overrun_ms: u32,
    millis: Mean,
    depth: Mean,
}

#[derive(Clone, Copy, Debug, Default)]
struct Mean {
    sum: u64,
    count: u64,
}

impl Mean {
    fn add(&mut self, value: Option<u32>) {
        self.sum += u64::from(value.unwrap_or(0));
        self.count += u64::from(value.is_some());
    }

    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }
}

impl Totals {
    pub fn mean_ms(&self) -> f64 {
        self.millis.value().unwrap_or(0.0)
    }

    /// `None` if it has reported none.
    pub fn mean_depth(&self) -> Option<f64> {
        self.depth.value()
    }

    fn add(&mut self, effort: Effort) {
        self.millis.add(effort.millis);
        self.depth.add(effort.depth);
        self.overruns += u32::from(effort.overrun.is_some());
        self.worst_overrun_ms = self.worst_overrun_ms.max(effort.overrun.unwrap_or(0));
    }
}

/// Far smaller than its record.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    /// After any swaps.
    pub places: ByColor<usize>,
    pub result: Outcome,
    pub moves: Vec<(Move, Effort)>,
}

#[derive(Clone, Debug, Default)]
pub struct Standings {
    pub is_tournament: bool,
    /// By place.
    pub players: Vec<Totals>,
    /// By number.
    pub games: BTreeMap<usize, PlayedGame>,
    /// How many games were, move for move, an earlier one between the same players.
    pub repeats: u32,
    fingerprints: HashSet<u64>,
    /// For the lower of the two places.
    tallies: BTreeMap<[usize; 2], Tally>,
    /// The half points from each game whose fellow, with the same opening, has yet to come.
    unpaired: BTreeMap<usize, usize>,
}

impl Standings {
    pub(crate) fn new(names: Vec<String>, is_tournament: bool) -> Self {
        let players = names.into_iter().map(|name| Totals { name, ..Totals::default() }).collect();
        Self { is_tournament, players, ..Self::default() }
    }

    pub fn tally(&self, own: usize, opponent: usize) -> Tally {
        let tally =
            self.tallies.get(&[own.min(opponent), own.max(opponent)]).copied().unwrap_or_default();
        if own < opponent { tally } else { tally.reversed() }
    }

    /// Against all the others.
    pub fn tally_of(&self, own: usize) -> Tally {
        (0..self.players.len()).map(|opponent| self.tally(own, opponent)).sum()
    }

    /// Each player with its place, best first. One without a game has no rating.
    pub fn ranking(&self) -> Vec<(usize, &Totals, Option<Rating>)> {
        let all =
            self.players.iter().zip(ratings::fit(self.players.len(), &self.tallies)).enumerate();
        let mut ranking =
            Vec::from_iter(all.map(|(place, (totals, rating))| (place, totals, rating)));
        ranking.retain(|(_, totals, _)| !totals.name.is_empty());
        // Rounded, so that equals keep the order in which they were given.
        ranking.sort_by_key(|(.., rating)| {
            rating.map_or(i64::MAX, |it| (-100.0 * it.elo).round() as i64)
        });
        ranking
    }

    /// How many pairs of games before the last have neither game, as when a shard is missing.
    pub fn missing_pairs(&self) -> usize {
        let pairs = HashSet::<usize>::from_iter(self.games.keys().map(|number| number.div_ceil(2)));
        pairs.iter().max().map_or(0, |last| last - pairs.len())
    }

    /// `None` if the record is no game.
    pub(crate) fn add(&mut self, number: usize, stamp: &Stamp, record: &Record) -> Option<()> {
        self.is_tournament |= stamp.tournament;
        self.players.resize_with(self.players.len().max(stamp.places[1] + 1), Totals::default);
        let sides = sides(number, record.rules());
        let place = |seat: Seat| stamp.places[sides[seat as usize]];
        for (seat, player) in Seat::ALL.into_iter().zip(record.seats()) {
            self.players[place(seat)].name = name_of(&player);
        }
        let mut referee = Referee::new(record.game_at(NodeId::ROOT), record.header.terms);
        for node in record.line_from(NodeId::ROOT) {
            if let Some(action) = record.action(node) {
                self.players[place(referee.to_act())].add(Effort::of(record.notes(node)));
                referee.act(action, 0).ok()?;
            }
        }
        let result = record.header.result?;
        let made = |node| Some((record.turn(node)?.1, Effort::of(record.notes(node))));
        let moves = record.line_from(NodeId::ROOT).filter_map(made).collect();
        let places = ByColor::from_fn(|color| place(referee.seat(color)));
        let course = (Color::ALL.map(|color| places[color]), Vec::from_iter(record.moves()));
        self.repeats +=
            u32::from(!self.fingerprints.insert(self.fingerprints.hasher().hash_one(course)));
        self.games.insert(number, PlayedGame { places, result, moves });
        let loser = result.winner.map(|winner| place(referee.seat(!winner)));
        let is_forfeit = matches!(
            result.ending,
            Ending::Timeout | Ending::Crash | Ending::IllegalMove | Ending::Foul
        );
        if let Some(loser) = loser {
            self.players[loser].forfeits += u32::from(is_forfeit);
            self.players[loser].overruns += u32::from(result.ending == Ending::Timeout);
        }
        let halves = loser.map_or(1, |loser| if loser == stamp.places[0] { 0 } else { 2 });
        let tally = self.tallies.entry(stamp.places).or_default();
        *[&mut tally.losses, &mut tally.draws, &mut tally.wins][halves] += 1;
        match self.unpaired.remove(&number.div_ceil(2)) {
            Some(other) => tally.pairs[halves + other] += 1,
            None => _ = self.unpaired.insert(number.div_ceil(2), halves),
        }
        Some(())
    }
}
