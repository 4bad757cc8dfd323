use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use fastrand::Rng;
use wuzi_rules::{Game, Move, Point, Rules};

use crate::budget::Budget;
use crate::deepening::{Purpose, RootMove, deepen};
use crate::five::{self, Evaluation, Network, Tables, Tuning};
use crate::level::Handicap;
use crate::transposition::Transpositions;
use crate::{Analysis, Level, Limits, Observer, Score, general, novice};

const DEFAULT_HASH_BYTES: usize = 16 << 20;
const HASH_BYTES_A_MILLISECOND: usize = 32 << 10;
/// The weaker levels start afresh on every move, so their table must be quick to set up.
const HANDICAP_HASH_BYTES: usize = 512 << 10;
/// Until this many stones are down, near-equal moves are chosen by the seed.
const VARIED_STONES: usize = 8;
const MOST_BIAS: i32 = 40;

/// A player and analyst. It keeps what it learns from one search for the next.
pub struct Engine {
    hash_bytes: usize,
    threads: usize,
    /// It grows towards `hash_bytes` as searches need it to.
    pub(crate) transpositions: Transpositions,
    remembered_rules: Option<Rules>,
    pub(crate) tables: Option<Tables>,
    network: Option<Network>,
    /// The trainer's constants, in place of the usual ones.
    pub(crate) tuning: Option<Tuning>,
}

/// One search's departures from full strength.
#[derive(Default)]
pub(crate) struct Manner {
    horizon: Option<usize>,
    notice: Option<u32>,
    keeps_to_tables: bool,
    boldness: i32,
    seed: Option<u64>,
    is_pondering: bool,
    /// The positions that no move may lead to, by their hashes and in order.
    barred: Vec<u64>,
}

impl Engine {
    /// An engine with one thread, a 16 MiB hash table and the built-in network.
    pub fn new() -> Self {
        Self::with_network(Some(Network::built_in()))
    }

    /// The same with another network. Without one, and in games that it does not
    /// [serve](Network::serves), the engine judges positions by its tables.
    pub fn with_network(network: Option<Network>) -> Self {
        Self {
            hash_bytes: DEFAULT_HASH_BYTES,
            threads: 1,
            transpositions: Transpositions::new(0),
            remembered_rules: None,
            tables: None,
            network,
            tuning: None,
        }
    }

    /// Sets the hash table's size, which empties it if the size changes. A search with a time limit
    /// takes only as much of that as it can fill, so that setting it up never makes a move late.
    pub fn set_hash_bytes(&mut self, bytes: usize) {
        if bytes != self.hash_bytes {
            (self.hash_bytes, self.transpositions) = (bytes, Transpositions::new(0));
        }
    }

    /// Sets how many threads a search for five in a row may use.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.remembered_rules = None;
    }

    /// Does now the setting up that the first search under `rules` would otherwise spend time on.
    pub fn prepare(&mut self, rules: Rules) {
        self.prepare_tables(rules);
        if self.remembered_rules.replace(rules) != Some(rules) {
            self.transpositions.clear();
        }
    }

    pub(crate) fn prepare_for(&mut self, rules: Rules, limits: Limits) {
        self.prepare(rules);
        self.transpositions.grow_to(useful_hash_bytes(limits.time).min(self.hash_bytes));
        self.transpositions.age();
    }

    pub(crate) fn prepare_tables(&mut self, rules: Rules) -> &Tables {
        self.tables.take_if(|tables| tables.rule != rules.rule());
        self.tables.get_or_insert_with(|| Tables::built_in(rules.rule()))
    }

    /// Scores the best moves, using all that `limits` allow unless the result is decided.
    pub fn analyze(
        &mut self,
        game: &Game,
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Analysis {
        self.search(game, limits, Purpose::Analyze, &Manner::default(), observer)
    }

    /// The same on the understanding that the last move of each of the `barred` lines, which begin
    /// at the game's position, is never played. It is for five in a row, and forgets earlier searches.
    pub fn analyze_without(
        &mut self,
        game: &Game,
        barred: &[Vec<Point>],
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Analysis {
        let tables = self.prepare_tables(game.rules());
        let hash = |line: &Vec<Point>| {
            let mut game = (game.rules().connect() == 5).then(|| game.clone())?;
            line.iter().try_for_each(|&point| game.play(Move::Place(point))).ok()?;
            Some(five::Board::from_game(tables, &game).hash())
        };
        let mut manner = Manner::default();
        manner.barred.extend(barred.iter().filter_map(hash));
        manner.barred.sort_unstable();
        // What either kind of search has learnt is untrue for the other.
        self.clear();
        let analysis = self.search(game, limits, Purpose::Analyze, &manner, observer);
        self.clear();
        analysis
    }

    /// Finds the best move, at once if it is forced and early if it is clear.
    pub fn think(&mut self, game: &Game, limits: Limits, observer: &mut dyn Observer) -> Analysis {
        self.search(game, limits, Purpose::Play, &Manner::default(), observer)
    }

    /// Thinks on the opponent's time until `observer` says stop, which makes the next search quicker.
    pub fn ponder(&mut self, game: &Game, observer: &mut dyn Observer) {
        let manner = Manner { is_pondering: true, ..Manner::default() };
        self.search(game, Limits::default(), Purpose::Analyze, &manner, observer);
    }

    /// The move of a player of this level, or `None` if the game is over. The same `seed` gives the
    /// same move, unless time cuts the search short. Levels below 10 set their own limits within
    /// `limits`.
    pub fn play(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        observer: &mut dyn Observer,
    ) -> Option<Move> {
        if game.outcome().is_some() {
            return None;
        }
        if level.number() >= 4 && game.position().stones().next().is_none() {
            return Some(Move::Place(game.rules().size().center()));
        }
        if level.number() <= 4 {
            let point = novice::choose(game, level.number(), &mut Rng::with_seed(seed));
            return Some(point.map_or(Move::Pass, Move::Place));
        }
        Some(self.play_within(game, level.handicap(), limits, seed, observer))
    }

    pub(crate) fn play_within(
        &mut self,
        game: &Game,
        handicap: Option<Handicap>,
        mut limits: Limits,
        seed: u64,
        observer: &mut dyn Observer,
    ) -> Move {
        let mut manner = Manner { seed: Some(seed), ..Manner::default() };
        if let Some(handicap) = handicap {
            limits.depth = Some(handicap.depth);
            limits.nodes = Some(limits.nodes.map_or(handicap.nodes, |n| n.min(handicap.nodes)));
            (manner.horizon, manner.notice) = (Some(handicap.horizon), Some(handicap.notice));
            manner.keeps_to_tables = !handicap.has_network;
            manner.boldness = handicap.boldness;
        }
        let mut analysis = self.search(game, limits, Purpose::Play, &manner, observer);
        let lost =
            analysis.lines.first().is_some_and(|line| matches!(line.score, Score::LossIn(_)));
        if lost && manner.notice.take().is_some() {
            // A player who sees the loss coming looks at every move, to hold out longest.
            analysis = self.search(game, limits, Purpose::Play, &manner, observer);
        }
        analysis.best_move()
    }

    fn search(
        &mut self,
        game: &Game,
        mut limits: Limits,
        purpose: Purpose,
        manner: &Manner,
        observer: &mut dyn Observer,
    ) -> Analysis {
        if game.outcome().is_some() {
            return Analysis::default();
        }
        let mut scratch = manner.horizon.map(|_| Transpositions::new(HANDICAP_HASH_BYTES));
        if let Some(scratch) = &mut scratch {
            self.prepare_tables(game.rules());
            scratch.age();
        } else if manner.is_pondering {
            // It must be ready to stop at once, which it is not while the table grows.
            self.prepare_for(game.rules(), Limits::time(Duration::ZERO));
        } else {
            self.prepare_for(game.rules(), limits);
        }
        let table = scratch.as_ref().unwrap_or(&self.transpositions);
        let is_divided =
            game.rules().connect() == 5 && (limits.shares_nodes || limits.nodes.is_none());
        let threads = if is_divided { self.threads } else { 1 };
        limits.nodes = limits.nodes.map(|nodes| nodes.div_ceil(threads as u64));
        let budget = Budget::new(limits, observer);
        if game.rules().connect() != 5 {
            let mut search = general::Search::new(game.position(), table, budget);
            let (moves, obvious) = search.root_moves();
            return deepen(&mut search, manner.apply(game, moves, obvious), purpose);
        }

        let mut search = self.five_search(game, table, manner, budget);
        let (moves, obvious) = search.root_moves();
        let moves = manner.apply(game, moves, obvious);
        let helpers = if moves.len() <= 1 { 0 } else { threads - 1 };
        if helpers == 0 {
            return deepen(&mut search, moves, purpose);
        }
        // The helpers run the same search, and the table that they share keeps them on different moves.
        search.has_company = true;
        let finished = AtomicBool::new(false);
        let help = |moves| {
            let mut until = Until(&finished);
            let budget =
                Budget::new(Limits { nodes: limits.nodes, ..Limits::default() }, &mut until);
            let mut search = self.five_search(game, table, manner, budget);
            search.has_company = true;
            deepen(&mut search, moves, purpose).nodes
        };
        std::thread::scope(|scope| {
            let spawn =
                |moves| std::thread::Builder::new().spawn_scoped(scope, || help(moves)).ok();
            let helpers: Vec<_> = (0..helpers).filter_map(|_| spawn(moves.clone())).collect();
            let mut analysis = {
                // The scope waits for the helpers, so they must stop even if this search panics.
                let _stop_helpers = RaiseOnDrop(&finished);
                deepen(&mut search, moves, purpose)
            };
            analysis.nodes +=
                helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
            analysis
        })
    }

    pub(crate) fn five_search<'a>(
        &'a self,
        game: &Game,
        table: &'a Transpositions,
        manner: &Manner,
        budget: Budget<'a>,
    ) -> five::Search<'a> {
        let board = five::Board::from_game(self.tables.as_ref().expect("just prepared"), game);
        let network = self.network.as_ref().filter(|network| network.serves(game.rules()));
        let network = network.filter(|_| !manner.keeps_to_tables);
        let usual = match (network, manner.horizon) {
            (None, _) => &Tuning::FOR_TABLES,
            (Some(_), None) => &Tuning::FOR_NETWORK,
            (Some(_), Some(_)) => &Tuning::FOR_LEVEL,
        };
        let tuning = self.tuning.as_ref().unwrap_or(usual);
        let evaluation = Evaluation::new(network, &board);
        let mut search =
            five::Search::new(board, evaluation, table, tuning, manner.horizon, budget);
        search.barred.clone_from(&manner.barred);
        search
    }
}

/// Several times what one search can fill, and a small part of its time to set up.
fn useful_hash_bytes(time: Option<Duration>) -> usize {
    let for_time = |time: Duration| {
        let millis = usize::try_from(time.as_millis()).ok()?;
        millis.checked_mul(HASH_BYTES_A_MILLISECOND)?.checked_next_power_of_two()
    };
    time.and_then(for_time).unwrap_or(usize::MAX).max(HANDICAP_HASH_BYTES)
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Manner {
    /// Drops the moves that go unnoticed, but never one of the first `obvious`.
    fn apply(&self, game: &Game, mut moves: Vec<RootMove>, obvious: usize) -> Vec<RootMove> {
        let Some(mut rng) = self.seed.map(Rng::with_seed) else { return moves };
        if let Some(notice) = self.notice {
            let first = moves.first().cloned();
            let mut seen = 0;
            moves.retain(|_| {
                seen += 1;
                seen <= obvious || rng.u32(..100) < notice
            });
            if moves.is_empty() {
                moves.extend(first);
            }
        }
        if game.position().stones().count() < VARIED_STONES {
            moves.iter_mut().for_each(|mv| mv.bias = rng.i32(0..=MOST_BIAS));
        }
        moves.iter_mut().take(obvious).for_each(|mv| mv.bias += self.boldness);
        moves
    }
}

struct RaiseOnDrop<'a>(&'a AtomicBool);

impl Drop for RaiseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

struct Until<'a>(&'a AtomicBool);

impl Observer for Until<'_> {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn should_stop(&self) -> bool {
        self.0.load(Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_search_sets_up_only_a_little_of_a_large_table() {
        let mebibytes = |millis| useful_hash_bytes(Some(Duration::from_millis(millis))) >> 20;
        assert_eq!([0, 100, 1_000, 30_000].map(mebibytes), [0, 4, 32, 1024]);
        assert_eq!(useful_hash_bytes(None), usize::MAX);
        assert_eq!(useful_hash_bytes(Some(Duration::MAX)), usize::MAX);
    }
}
