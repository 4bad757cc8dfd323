use wuzi_rules::{Color, Direction, Point, Position, Rule};

use super::board::Board;
use crate::budget::Budget;
use crate::deepening::{RootMove, Tree};
use crate::transposition::{Bound, Entry, Transpositions, WHITE_TO_MOVE};
use crate::value::{DECISIVE, INFINITY, Value, win_after};

/// With this few empty points every move is tried, so small boards are played perfectly.
const EXHAUSTIVE_POINTS: usize = 20;
/// On a larger board, the moves tried once one that does not lose is known.
const USUAL_WIDTH: usize = 10;
const MOST_WIDTH: usize = 40;

pub(crate) struct Search<'a> {
    board: Board,
    table: &'a Transpositions,
    budget: Budget<'a>,
}

impl<'a> Search<'a> {
    pub fn new(position: &Position, table: &'a Transpositions, budget: Budget<'a>) -> Self {
        let mut board = Board::new(position);
        if position.to_move() == Color::White {
            board.hash ^= WHITE_TO_MOVE;
        }
        Self { board, table, budget }
    }

    /// The root's moves, and how many at the front are too obvious to overlook.
    pub fn root_moves(&self) -> (Vec<RootMove>, usize) {
        let mover = self.board.position.to_move();
        let forced = match self.board.winning_point(mover) {
            Some(win) => Some(vec![win]),
            None => self.board.winning_point(!mover).map(|threat| self.blocks(threat)),
        };
        let obvious = forced.as_ref().map_or(1, Vec::len);
        let points = forced.unwrap_or_else(|| self.promising_points(None));
        (points.into_iter().map(|point| RootMove::new(point, 0)).collect(), obvious)
    }

    /// The moves that stop a win at `threat`. In Caro, closing the row's far end does too.
    fn blocks(&self, threat: Point) -> Vec<Point> {
        let rules = self.board.position.rules();
        let mut blocks = vec![threat];
        if matches!(rules.rule(), Rule::Caro | Rule::CaroExact) {
            let mut position = self.board.position.clone();
            let mover = position.to_move();
            let steps = (-rules.connect()..=rules.connect()).filter(|&steps| steps != 0);
            let in_line =
                steps.flat_map(|i| Direction::ALL.map(|line| rules.size().step(threat, line, i)));
            for point in in_line.flatten().filter(|&at| self.board.position.stone(at).is_none()) {
                position.set_stone(point, Some(mover));
                if !position.wins_at(threat, !mover) {
                    blocks.push(point);
                }
                position.set_stone(point, None);
            }
        }
        blocks
    }

    fn promising_points(&self, first: Option<Point>) -> Vec<Point> {
        let mut points: Vec<Point> = self.board.position.empty_points().collect();
        let order = |&point: &Point| (Some(point) != first, -self.board.interest(point), point);
        if points.len() > MOST_WIDTH {
            points.select_nth_unstable_by_key(MOST_WIDTH, order);
            points.truncate(MOST_WIDTH);
        }
        points.sort_unstable_by_key(order);
        points
    }

    fn value_of(
        &mut self,
        point: Point,
        depth: i32,
        ply: usize,
        [alpha, beta]: [Value; 2],
    ) -> Value {
        self.budget.count_node();
        self.board.play(point);
        let value = -self.search(depth, ply + 1, [-beta, -alpha]);
        self.board.undo(point);
        value
    }

    fn search(&mut self, depth: i32, ply: usize, [mut alpha, beta]: [Value; 2]) -> Value {
        let mover = self.board.position.to_move();
        if self.board.winning_point(mover).is_some() {
            return win_after(ply + 1);
        }
        if self.board.empty == 0 || self.board.is_dead() || self.budget.is_spent() {
            return 0;
        }
        // A forced reply costs no depth, so sequences of threats are followed to their end.
        if let Some(threat) = self.board.winning_point(!mover) {
            let blocks = self.blocks(threat).into_iter();
            let values = blocks.map(|block| self.value_of(block, depth, ply, [alpha, beta]));
            return values.max().unwrap_or(0);
        }
        if depth <= 0 {
            return self.board.evaluate();
        }
        let entry = self.table.probe(self.board.hash, ply);
        if let Some(entry) =
            entry.filter(|entry| entry.depth >= depth && entry.settles(alpha, beta))
        {
            return entry.value;
        }

        let first_alpha = alpha;
        let narrow = self.board.empty > EXHAUSTIVE_POINTS;
        let (mut best, mut best_point) = (-INFINITY, None);
        let points = self.promising_points(entry.and_then(|entry| unpack(entry.best)));
        for (rank, point) in points.into_iter().enumerate() {
            if best >= beta || (narrow && rank >= USUAL_WIDTH && best > -DECISIVE) {
                break;
            }
            let value = self.value_of(point, depth - 1, ply, [alpha, beta]);
            if self.budget.is_spent() {
                return 0;
            }
            if value > best {
                (best, best_point, alpha) = (value, Some(point), alpha.max(value));
            }
        }
        let bound = Bound::of(best, first_alpha, beta);
        let entry = Entry { best: best_point.map_or(0, pack), value: best, depth, bound };
        self.table.store(self.board.hash, ply, entry);
        best
    }
}

impl<'a> Tree<'a> for Search<'a> {
    fn budget(&mut self) -> &mut Budget<'a> {
        &mut self.budget
    }

    fn search_move(
        &mut self,
        point: Point,
        _rank: usize,
        depth: u32,
        window: [Value; 2],
        _line: &mut Vec<Point>,
    ) -> Value {
        if self.board.position.wins_at(point, self.board.position.to_move()) {
            return win_after(1);
        }
        self.value_of(point, depth as i32 - 1, 0, window)
    }

    fn exhaustive_depth(&self) -> Option<u32> {
        (self.board.empty <= EXHAUSTIVE_POINTS).then_some(self.board.empty as u32)
    }
}

fn pack(point: Point) -> u16 {
    ((point.row() + 1) * 32 + point.column()) as u16
}

fn unpack(packed: u16) -> Option<Point> {
    Point::new(i32::from(packed) % 32, i32::from(packed) / 32 - 1)
}
