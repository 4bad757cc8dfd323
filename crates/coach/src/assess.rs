//! How one position stands. Every search is limited by nodes and starts afresh, so the answer is
//! the same on any machine and in any order.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use wuzi_engine::{Engine, Finding, Limits, Line, Means, Network, Observer, Proof, Score};
use wuzi_rules::{Game, Move, Point, Position, Rules};

use crate::evidence::as_words;

const SOLVER_NODES: u64 = 25_000;
/// For a win that is known or suspected to be there.
pub(crate) const PROOF_NODES: u64 = 250_000;
const MOST_SEARCHED_PLIES: usize = 8;
/// For each point tried, when all of them are.
const NODES_PER_POINT: u64 = 3_000;

/// A forced win for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// Both sides' moves in turn.
    #[serde(with = "as_words")]
    pub line: Vec<Point>,
    /// The winner's stones, the five included.
    pub moves: u32,
    /// Whether it takes fours alone; `None` if the search found it and the solver did not.
    by_fours: Option<bool>,
}

impl Win {
    pub fn means(&self) -> Option<Means> {
        self.by_fours.map(|by_fours| if by_fours { Means::Fours } else { Means::Threats })
    }
}

impl From<Proof> for Win {
    fn from(proof: Proof) -> Self {
        Self { line: proof.line, moves: proof.moves, by_fours: Some(proof.means == Means::Fours) }
    }
}

/// For the side to move.
#[derive(Clone, Debug)]
pub(crate) struct Assessment {
    pub chance: f64,
    pub line: Vec<Point>,
    pub win: Option<Win>,
    /// The stones that the opponent needs, if it wins by force.
    pub lost_in: Option<u32>,
}

impl Assessment {
    pub fn won(win: Win) -> Self {
        Self { chance: 1.0, line: win.line.clone(), win: Some(win), lost_in: None }
    }

    fn without_a_line(chance: f64) -> Self {
        Self { chance, line: Vec::new(), win: None, lost_in: (chance == 0.0).then_some(0) }
    }

    /// The position one move earlier, if `played` is taken to be the best move there.
    pub fn before(&self, played: Move) -> Self {
        let line: Vec<Point> = played
            .point()
            .into_iter()
            .flat_map(|first| [first].into_iter().chain(self.line.iter().copied()))
            .collect();
        let win = self.lost_in.filter(|_| !line.is_empty()).map(|moves| Win {
            line: line.clone(),
            moves: moves + 1,
            by_fours: None,
        });
        Self { chance: 1.0 - self.chance, line, win, lost_in: None }
    }
}

/// Judges moves and positions. Once the observer says stop, its answers are worthless.
pub struct Coach<'a> {
    pub(crate) engine: Engine,
    pub(crate) observer: &'a mut dyn Observer,
    pub(crate) known: HashMap<Position, Assessment>,
}

/// `None` if the referee refuses the move.
pub fn after(game: &Game, mv: Move) -> Option<Game> {
    let mut game = game.clone();
    game.play(mv).ok().map(|()| game)
}

/// The same stones with the other side to move.
pub fn passed(game: &Game) -> Game {
    let mut position = game.position().clone();
    position.set_to_move(!game.to_move());
    Game::from_position(position)
}

pub(crate) fn limits(nodes: u64, most_moves: Option<u32>) -> Limits {
    let mut limits = Limits::nodes(nodes);
    limits.depth = most_moves;
    limits
}

/// The network's chances are those of two engines, and surer than results bear out.
const SURENESS: f64 = 0.78;

/// The chances that a review states for a score.
pub(crate) fn likely(score: Score) -> f64 {
    let chance = score.win_chance();
    let [own, other] = [chance, 1.0 - chance].map(|side| side.powf(SURENESS));
    own / (own + other)
}

/// Fewer where a node costs more, so that a review takes about as long in every game.
fn search_nodes(rules: Rules) -> u64 {
    match rules.connect() {
        5 if Network::built_in().serves(rules) => 10_000,
        5 => 30_000,
        _ => 15_000,
    }
}

impl<'a> Coach<'a> {
    pub fn new(observer: &'a mut dyn Observer) -> Self {
        let mut engine = Engine::new();
        // Small, because it is emptied for every search.
        engine.set_hash_bytes(2 << 20);
        Self { engine, observer, known: HashMap::new() }
    }

    pub(crate) fn solve(&mut self, game: &Game, limits: Limits) -> Finding {
        self.engine.solve(game, Means::Threats, limits, self.observer).finding
    }

    pub(crate) fn prove(&mut self, game: &Game, nodes: u64) -> Option<Win> {
        self.engine
            .solve(game, Means::Threats, Limits::nodes(nodes), self.observer)
            .proof()
            .map(Win::from)
    }

    /// A proof that the side that has just moved wins.
    pub(crate) fn prove_threat(&mut self, game: &Game, limits: Limits) -> Option<Proof> {
        self.engine.solve_threat(game, Means::Threats, limits, self.observer).proof()
    }

    pub(crate) fn search(&mut self, game: &Game, lines: usize, effort: u64) -> Vec<Line> {
        let mut limits = Limits::nodes(effort * search_nodes(game.rules()));
        limits.lines = lines;
        self.engine.clear();
        self.engine.analyze(game, limits, self.observer).lines
    }

    /// The chances of the side to move, as a review would first state them.
    pub fn chance(&mut self, game: &Game) -> f64 {
        self.assess(game).chance
    }

    pub(crate) fn assess(&mut self, game: &Game) -> Assessment {
        if let Some(outcome) = game.outcome() {
            return Assessment::without_a_line(
                outcome.winner.map_or(0.5, |winner| f64::from(winner == game.to_move())),
            );
        } else if let Some(known) = self.known.get(game.position()) {
            return known.clone();
        }
        let assessment = match self.prove(game, SOLVER_NODES) {
            Some(win) => Assessment::won(win),
            None => self.estimate(game),
        };
        self.known.insert(game.position().clone(), assessment.clone());
        assessment
    }

    fn estimate(&mut self, game: &Game) -> Assessment {
        let Some(Line { points, score, .. }) = self.search(game, 1, 1).into_iter().next() else {
            return Assessment::without_a_line(0.5);
        };
        let Score::WinIn(plies) = score else {
            let lost_in =
                if let Score::LossIn(plies) = score { Some(plies.div_ceil(2)) } else { None };
            return Assessment { chance: likely(score), line: points, win: None, lost_in };
        };
        let unproved = Win { line: points, moves: plies.div_ceil(2), by_fours: None };
        Assessment::won(self.prove(game, PROOF_NODES / 2).unwrap_or(unproved))
    }

    /// A win that will be shown, made as short as it can be; or if only the search sees it, with its
    /// line played out until the solver takes over.
    pub(crate) fn polish(&mut self, game: &Game, mut win: Win) -> Win {
        if let Some(proved) = self.prove(game, PROOF_NODES) {
            return proved;
        } else if win.by_fours.is_none() {
            win.line.truncate(1);
            let mut next = after(game, Move::Place(win.line[0]));
            while let Some(game) = next.filter(|_| win.line.len() < MOST_SEARCHED_PLIES) {
                let onward = self.assess(&game);
                let is_proved = onward.win.as_ref().is_some_and(|win| win.by_fours.is_some());
                win.line.extend(onward.line.iter().take(if is_proved { usize::MAX } else { 1 }));
                next = onward
                    .line
                    .first()
                    .filter(|_| !is_proved)
                    .and_then(|&point| after(&game, Move::Place(point)));
            }
        }
        win
    }

    /// The moves that are proved to lose, if the opponent threatens to win.
    pub fn losing_points(&mut self, game: &Game) -> Vec<Point> {
        let Some(threat) = self.prove(&passed(game), 2 * SOLVER_NODES) else { return Vec::new() };
        let brief = limits(NODES_PER_POINT, Some(threat.moves + 2));
        let loses = |&point: &Point| {
            let next = after(game, Move::Place(point)).filter(|_| !self.observer.should_stop());
            next.is_some_and(|next| matches!(self.solve(&next, brief), Finding::Win(_)))
        };
        game.position().legal_points().filter(loses).collect()
    }
}
