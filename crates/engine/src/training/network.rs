//! The network's inputs and outputs, for the trainer.

use wuzi_rules::{Move, Position, Rule, Rules};

use crate::Network;
use crate::five::network::Evaluator;
use crate::five::ordering::{Recent, scored, unscored};
use crate::five::{Board, Cell, Kernel, Tables, Tuning};

pub use crate::five::network::file::{Contents, Scope};
pub use crate::five::network::inputs::{rows_by_sight, rows_by_trio};
pub use crate::five::network::layout::*;
pub use crate::five::{CELLS, STEPS};

/// A network that plays every rule on every board, whatever it was made for.
pub fn for_any_game(contents: Contents) -> Network {
    Network::new(&Contents { scope: Scope::new(&Rule::ALL, [0, u8::MAX]), ..contents })
}

/// The rows that one point near a stone uses.
#[derive(Clone, Copy)]
pub struct PointInputs {
    /// Its place in a grid of [`CELLS`], in which [`STEPS`] lead along the lines.
    pub cell: u16,
    pub sights: [u16; 4],
    /// The mover's and the opponent's, counted through those of all roles.
    pub trios: [u16; 2],
    /// Columns of the offsets' section.
    pub offsets: [u8; 2],
    /// Whether the search would consider playing here.
    pub is_move: bool,
}

#[derive(Clone)]
pub struct Inputs {
    pub points: Vec<PointInputs>,
    pub flags: [bool; FLAGS],
    pub context: usize,
}

/// The shapes of every rule.
pub struct Reader([Tables; Rule::ALL.len()]);

impl Default for Reader {
    fn default() -> Self {
        Self(Rule::ALL.map(Tables::built_in))
    }
}

impl Reader {
    /// One whose games use no vector kernel.
    pub fn scalar() -> Self {
        let mut reader = Self::default();
        reader.0.iter_mut().for_each(|tables| tables.kernel = Kernel::SCALAR);
        reader
    }

    pub fn start(&self, rules: Rules) -> Replay<'_> {
        Replay(Board::new(&self.0[rules.rule() as usize], &Position::new(rules)))
    }
}

/// A game being played through.
pub struct Replay<'a>(Board<'a>);

impl Replay<'_> {
    /// The cell of a move, if it is an empty point of the board.
    pub fn cell(&self, mv: Move) -> Option<u16> {
        let cell = Cell::of(mv.point().filter(|&point| self.0.size().contains(point))?);
        self.0.is_empty(cell).then_some(cell.0)
    }

    /// Returns whether the move was possible.
    pub fn play(&mut self, mv: Move) -> bool {
        match self.cell(mv) {
            Some(cell) => self.0.play(Cell(cell)),
            None if mv == Move::Pass => self.0.pass(),
            None => return false,
        }
        true
    }

    pub fn is_forced(&mut self) -> bool {
        self.0.is_forced()
    }

    /// Whether the search would find a win here without the network's estimate.
    pub fn has_quick_win(&mut self) -> bool {
        self.0.quick_win(Tuning::FOR_NETWORK.leaf_fours as usize).0.is_some()
    }

    /// `None` where the search would not ask the network, because play is forced.
    pub fn inputs(&mut self) -> Option<Inputs> {
        let board = &mut self.0;
        if board.is_forced() {
            return None;
        }
        let mut replies = Vec::new();
        let defences = board.three_defences();
        if let Some(defences) = &defences {
            board.for_each_move(Some(defences), |_, cell| replies.push(cell));
        }
        let (cells, recent, role) = (board.candidates(), Recent::new(board), board.role());
        let mut points = Vec::with_capacity(cells.clone().count());
        points.extend(cells.map(|cell| {
            let trios = board.trios(cell);
            let [last, second_last] = recent.offsets(cell);
            PointInputs {
                cell: cell.0,
                sights: board.sights(cell),
                trios: [0, 1].map(|side| ((2 * role + side) * TRIOS + trios[side]) as u16),
                offsets: [last as u8, (super::OFFSETS + second_last) as u8],
                is_move: defences.is_none() || replies.contains(&cell),
            }
        }));
        Some(Inputs { points, flags: board.flags(), context: board.context() })
    }

    /// Work to time: the engine's estimate after each move near a stone. The memory that a search
    /// sets up once is ready beforehand.
    pub fn estimator(self, network: &Network) -> impl FnMut() -> Vec<i32> {
        let (mut evaluator, mut board) = (Evaluator::new(network, &self.0), self.0);
        move || {
            let estimates = board.candidates().map(|cell| {
                board.play(cell);
                let estimate = evaluator.estimate(&mut board);
                board.undo();
                estimate
            });
            estimates.collect()
        }
    }

    /// The engine's estimate, and its score for each point of [`Replay::inputs`].
    pub fn outputs(&mut self, network: &Network) -> (i32, Vec<i32>) {
        let mut evaluator = Evaluator::new(network, &self.0);
        let mut moves: Vec<_> = self.0.candidates().map(|cell| scored(cell, 0)).collect();
        evaluator.score(&mut self.0, &mut moves);
        (evaluator.estimate(&mut self.0), moves.into_iter().map(|mv| unscored(mv).1).collect())
    }
}
