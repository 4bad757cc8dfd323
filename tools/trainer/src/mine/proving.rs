//! Whether a position makes a puzzle that is proved, and quickly enough to check in a test.

use std::ops::RangeInclusive;

use wuzi_coach::{Goal, Puzzle, shapes};
use wuzi_engine::{Engine, Finding, Limits, Means, Proof, Unobserved};
use wuzi_rules::{Game, Move};

const FIRST_LOOK_NODES: u64 = 15_000;
const NODES: u64 = 300_000;
const LONGEST_WIN: u32 = 12;
const MOST_DEFENCES: usize = 3;

#[derive(Default)]
pub struct Prover(Engine);

pub fn passed(game: &Game) -> Game {
    let mut position = game.position().clone();
    position.set_to_move(!game.to_move());
    Game::from_position(position)
}

impl Prover {
    fn solve(&mut self, game: &Game, means: Means, nodes: u64, most_moves: Option<u32>) -> Finding {
        let mut limits = Limits::nodes(nodes);
        limits.depth = most_moves;
        self.0.solve(game, means, limits, &mut Unobserved).finding
    }

    pub fn proof(&mut self, game: &Game, means: Means, most_moves: u32) -> Option<Proof> {
        if let Finding::Win(proof) = self.solve(game, means, FIRST_LOOK_NODES, Some(most_moves)) {
            Some(proof)
        } else {
            None
        }
    }

    /// A win whose length is proved to be the least, since that decides its grade.
    pub fn win(&mut self, game: &Game, is_wanted: impl Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let mut proof = self.proof(game, Means::Threats, LONGEST_WIN)?;
        // A first move that only blocks a four is no puzzle.
        if proof.moves > 1 && !shapes::fives(game.position(), !game.to_move()).is_empty() {
            return None;
        }
        loop {
            let puzzle = Puzzle {
                position: game.position().clone(),
                goal: Goal::Win,
                moves: proof.moves,
                answer: proof.line[0],
            };
            if !is_wanted(&puzzle) {
                return None;
            }
            match self.solve(game, Means::Threats, NODES, Some(proof.moves - 1)) {
                Finding::Win(shorter) => proof = shorter,
                Finding::NoThreatWin => return Some(puzzle),
                Finding::Unknown => return None,
            }
        }
    }

    /// A threat to win by fours, against which a few moves are proved to hold and all others to lose.
    pub fn defence(&mut self, game: &Game, lengths: RangeInclusive<u32>) -> Option<Puzzle> {
        self.defence_among(game, lengths, MOST_DEFENCES)
    }

    /// An open three that only one of its blocks holds against.
    pub fn only_block(&mut self, game: &Game) -> Option<Puzzle> {
        self.defence_among(game, 2..=2, 1)
    }

    fn defence_among(
        &mut self,
        game: &Game,
        lengths: RangeInclusive<u32>,
        most_answers: usize,
    ) -> Option<Puzzle> {
        let threat = self
            .proof(&passed(game), Means::Fours, *lengths.end())
            .filter(|threat| lengths.contains(&threat.moves))?;
        let mut answers = Vec::new();
        for point in game.position().legal_points() {
            let mut next = game.clone();
            next.play(Move::Place(point)).ok()?;
            // A threat of one's own would only put the question off.
            let counters = || {
                next.outcome().is_some()
                    || !shapes::fives(next.position(), game.to_move()).is_empty()
            };
            match self.solve(&next, Means::Threats, NODES / 4, None) {
                Finding::Win(_) => {}
                Finding::NoThreatWin if !counters() && answers.len() < most_answers => {
                    answers.push(point)
                }
                _ => return None,
            }
        }
        Some(Puzzle {
            position: game.position().clone(),
            goal: Goal::Defend,
            moves: threat.moves,
            answer: *answers.first()?,
        })
    }
}
