//! Iterative deepening over the root's moves, for both searches.

use wuzi_rules::Point;

use crate::budget::Budget;
use crate::value::{DECISIVE, INFINITY, Value, to_score};
use crate::{Analysis, Line, Score};

const MAX_DEPTH: u32 = 100;
/// A first win is seldom the shortest, nor a first defence the longest.
const DEPTHS_AFTER_DECISION: u32 = 6;

/// The search below the root.
pub(crate) trait Tree<'a> {
    fn budget(&mut self) -> &mut Budget<'a>;

    /// The value of the root's `rank`th move. Fills `line` with the play that follows it.
    fn search_move(
        &mut self,
        point: Point,
        rank: usize,
        depth: u32,
        window: [Value; 2],
        line: &mut Vec<Point>,
    ) -> Value;

    /// Half the first window around the last depth's value.
    fn aspiration(&self) -> Value {
        30
    }

    /// The depth at which nothing is left to estimate, if there is one.
    fn exhaustive_depth(&self) -> Option<u32> {
        None
    }
}

#[derive(Clone)]
pub(crate) struct RootMove {
    pub point: Point,
    /// Added to estimates, so that play varies.
    pub bias: Value,
    value: Value,
    line: Vec<Point>,
}

impl RootMove {
    /// `guess` is reported if the budget runs out before the move is searched.
    pub fn new(point: Point, guess: Value) -> Self {
        Self { point, bias: 0, value: guess, line: Vec::new() }
    }
}

/// What the caller wants, which decides when to stop within its limits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A move, soon if it is clear.
    Play,
    /// Scores, for as long as it allows.
    Analyze,
    /// Any win or loss at all. No depth begins after `last_node`.
    FindWin { last_node: u64 },
}

/// Searches `moves`, given in order of promise, ever deeper until a limit is reached.
pub(crate) fn deepen<'a>(
    tree: &mut impl Tree<'a>,
    mut moves: Vec<RootMove>,
    purpose: Purpose,
) -> Analysis {
    if moves.is_empty() {
        return Analysis::default();
    }
    let limits = tree.budget().limits;
    let lines = if purpose == Purpose::Analyze { limits.lines.clamp(1, moves.len()) } else { 1 };
    let mut analysis = Analysis::default();
    let (mut decided_for, mut stable_for) = (0, 0);
    for depth in 1..=limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
        let (earlier_best, earlier_value) = (moves[0].point, moves[0].value);
        for line in 0..lines {
            search_with_aspiration(tree, &mut moves[line..], depth);
            if tree.budget().is_spent() {
                break;
            }
        }
        // A later line can outscore an earlier one, and a depth cut short keeps some old values.
        moves[..lines].sort_by_key(|mv| -mv.value);
        let finished = !tree.budget().is_spent();
        let exhaustive = finished && tree.exhaustive_depth().is_some_and(|all| depth >= all);
        analysis = Analysis {
            lines: moves[..lines].iter().map(|mv| report(mv, exhaustive)).collect(),
            depth: depth - u32::from(!finished),
            nodes: tree.budget().nodes,
        };
        if !finished {
            break;
        }
        tree.budget().observer.progress(&analysis);

        let decided = moves[..lines].iter().all(|mv| mv.value.abs() > DECISIVE);
        decided_for = if decided { decided_for + 1 } else { 0 };
        stable_for = if moves[0].point == earlier_best { stable_for + 1 } else { 0 };
        let falling = moves[0].value < earlier_value - 30;
        let is_ready = match purpose {
            Purpose::Play if moves.len() == 1 => true,
            Purpose::Play if limits.uses_all_time => false,
            Purpose::Play => tree.budget().has_used(time_share(stable_for, falling)),
            Purpose::Analyze => false,
            Purpose::FindWin { last_node } => decided || tree.budget().nodes >= last_node,
        };
        if exhaustive || decided_for > DEPTHS_AFTER_DECISION || is_ready {
            break;
        }
    }
    analysis
}

/// The percentage of the time after which no new depth begins: doubt is worth more time.
fn time_share(stable_for: u32, falling: bool) -> u32 {
    60 - 5 * stable_for.min(6) + if falling { 20 } else { 0 }
}

fn report(mv: &RootMove, exhaustive: bool) -> Line {
    let decisive = mv.value.abs() > DECISIVE;
    let score = match (decisive, exhaustive) {
        (true, _) => to_score(mv.value),
        (false, true) => Score::Draw,
        (false, false) => to_score(mv.value - mv.bias),
    };
    Line { points: std::iter::once(mv.point).chain(mv.line.iter().copied()).collect(), score }
}

/// Tries a narrow window around the last value first, and widens it until the value fits.
fn search_with_aspiration<'a>(tree: &mut impl Tree<'a>, moves: &mut [RootMove], depth: u32) {
    let expected = moves[0].value;
    let mut margin =
        if depth < 5 || expected.abs() > DECISIVE { 2 * INFINITY } else { tree.aspiration() };
    let (mut alpha, mut beta) = (expected - margin, expected + margin);
    loop {
        let window = [alpha.max(-INFINITY), beta.min(INFINITY)];
        let value = search_root(tree, moves, depth, window);
        margin = if value.abs() > DECISIVE { 2 * INFINITY } else { margin * 2 };
        if tree.budget().is_spent() {
            return;
        } else if value <= window[0] {
            alpha = value - margin;
        } else if value >= window[1] {
            beta = value + margin;
        } else {
            return;
        }
    }
}

/// Moves each new best move to the front, so the list is right whenever the budget runs out.
fn search_root<'a>(
    tree: &mut impl Tree<'a>,
    moves: &mut [RootMove],
    depth: u32,
    [mut alpha, beta]: [Value; 2],
) -> Value {
    let mut best = -INFINITY;
    let mut line = Vec::new();
    for rank in 0..moves.len() {
        let RootMove { point, bias, .. } = moves[rank];
        let unbiased = |bound: Value| if bound.abs() < DECISIVE { bound - bias } else { bound };
        let found = tree.search_move(point, rank, depth, [alpha, beta].map(unbiased), &mut line);
        if tree.budget().is_spent() {
            break;
        }
        let value = if found.abs() < DECISIVE { found + bias } else { found };
        // A move that is known to lose gives way even to one that is only bounded.
        let escapes = rank > 0 && moves[0].value < -DECISIVE && value > moves[0].value;
        if rank == 0 || value > alpha || escapes {
            moves[rank].value = value;
            if value > alpha || escapes {
                moves[rank].line.clone_from(&line);
            }
            moves[..=rank].rotate_right(1);
        }
        best = best.max(value);
        alpha = alpha.max(value);
        if value >= beta {
            break;
        }
    }
    best
}
