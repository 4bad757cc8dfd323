//! Growing a book, one searched position at a time. All that it knows is in the nodes' evaluations,
//! so it can stop at any time and go on from the record alone.

use std::collections::HashSet;

use wuzi_record::{NodeId, Record};
use wuzi_rules::{Move, Point};

use crate::key::Keyed;
use crate::{Editor, Evaluation, Value};

/// The moves that a position gets when it is first searched, and each time it is searched again.
const FIRST_MOVES: usize = 3;
const MORE_MOVES: usize = 2;
/// How much a move that has had little attention may be behind, and still be searched next.
const CURIOSITY: f64 = 0.2;

/// A position to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub node: NodeId,
    /// How many of the best moves are wanted.
    pub lines: usize,
}

/// What a search found, best move first. Each line has its value for the side to move.
pub struct Found {
    pub lines: Vec<(Vec<Point>, Value)>,
    pub depth: u32,
}

fn evaluation(record: &Record, node: NodeId) -> Option<Evaluation> {
    Evaluation::of(record.notes(node))
}

fn is_proved(record: &Record, node: NodeId) -> bool {
    evaluation(record, node).is_some_and(|known| known.value.is_proved())
}

fn searched(record: &Record, node: NodeId) -> u32 {
    evaluation(record, node).map_or(0, |known| known.searched)
}

/// A pass proves nothing: in a book it only shows a threat.
fn moves(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    record.children(node).filter(|&child| matches!(record.turn(child), Some((_, Move::Place(_)))))
}

/// The most promising position beneath `from`. `None` once its result is proved.
pub fn next_task(record: &Record, from: NodeId) -> Option<Task> {
    let mut node = Some(from).filter(|&from| !is_proved(record, from))?;
    loop {
        let (own, width) = (searched(record, node), moves(record, node).count());
        let chance = evaluation(record, node).map_or(500, |known| known.value.thousandths());
        let promise = |&child: &NodeId| {
            let value = evaluation(record, child).map(|known| known.value.before_move());
            let neglect = f64::from(own + 1).ln() / f64::from(searched(record, child) + 1);
            f64::from(value.map_or(chance, Value::thousandths)) / 1e3 + CURIOSITY * neglect.sqrt()
        };
        let open = moves(record, node).filter(|&child| !is_proved(record, child));
        // At 16, 64, 256 and so on, it is time to look at more moves.
        let widens = own >= 16 && own.is_power_of_two() && own.trailing_zeros().is_multiple_of(2);
        match open.max_by(|a, b| promise(a).total_cmp(&promise(b))) {
            _ if own == 0 => return Some(Task { node, lines: FIRST_MOVES }),
            Some(child) if !widens => node = child,
            _ => {
                // Symmetric moves take a line each, and count once.
                let here = Keyed::at(record, node);
                let twins = here.orientations_to(&here).count();
                return Some(Task { node, lines: twins * (width + MORE_MOVES) });
            }
        }
    }
}

impl Editor<'_> {
    /// Adds what was found, and backs it up to the root.
    pub fn grow(&mut self, task: Task, found: &Found) {
        let (node, game) = (task.node, self.record().game_at(task.node));
        let here = Keyed::at(self.record(), node);
        let mut keys = HashSet::new();
        for (line, value) in &found.lines {
            let key = here.after(line[0]).key();
            let is_same = |&child: &NodeId| Keyed::at(self.record(), child).key() == key;
            let known = moves(self.record(), node).find(is_same);
            // A proof is kept as a line of play, unless the book has its first move another way up.
            let turn = (game.to_move(), Move::Place(line[0]));
            let is_as_played = known.is_none_or(|child| self.record().turn(child) == Some(turn));
            if keys.insert(key) {
                let child = known.unwrap_or_else(|| self.add(node, Some(turn)));
                let proof = if value.is_proved() && is_as_played { &line[1..] } else { &[] };
                self.keep_line(child, proof, value.after_move(), found.depth.saturating_sub(1));
            }
            if matches!(value, Value::Win(_)) {
                break;
            }
        }
        let value = match (found.lines.first(), game.outcome().and_then(|outcome| outcome.winner)) {
            (_, Some(winner)) if winner == game.to_move() => Value::Win(0),
            (_, Some(_)) => Value::Loss(0),
            (None, _) => Value::Draw,
            (Some(&(_, best)), _) => best,
        };
        let is_complete = found.lines.len() < task.lines
            || found.lines.last().is_some_and(|line| matches!(line.1, Value::Loss(_)));
        self.back_up(
            node,
            Some(Evaluation { value, depth: found.depth, searched: 0 }),
            is_complete,
        );
        for earlier in self.record().path(node).into_iter().rev().skip(1) {
            self.back_up(earlier, None, false);
        }
    }

    /// Gives `first` its value, or a proved one from elsewhere in the book, and adds the moves that follow.
    fn keep_line(&mut self, first: NodeId, rest: &[Point], value: Value, depth: u32) {
        let record = self.record();
        let twins = self.index().nodes_with(record, Keyed::at(record, first).key());
        let proved =
            twins.filter_map(|twin| evaluation(record, twin)).find(|known| known.value.is_proved());
        let mut value = proved.filter(|_| !value.is_proved()).map_or(value, |known| known.value);
        let (mut node, mut rest) = (first, rest.iter());
        loop {
            let known = evaluation(self.record(), node);
            let new = Evaluation { value, depth, searched: 0 };
            if new.outranks(known) {
                let searched = known.map_or(0, |known| known.searched);
                self.change_notes(node, |notes| Evaluation { searched, ..new }.keep_in(notes));
            }
            let Some(((color, _), &point)) = self.record().turn(node).zip(rest.next()) else {
                return;
            };
            let known = self.record().child_with(node, !color, Move::Place(point));
            node = known.unwrap_or_else(|| self.add(node, Some((!color, Move::Place(point)))));
            value = value.after_move();
        }
    }

    /// One winning move proves a win. A loss or a draw is proved only if the node `is_complete`:
    /// every move that it lacks is known to lose.
    fn back_up(&mut self, node: NodeId, found: Option<Evaluation>, is_complete: bool) {
        let record = self.record();
        let known = evaluation(record, node);
        let values = moves(record, node).filter_map(|child| evaluation(record, child));
        let best = values.map(|child| child.value.before_move()).max_by_key(|value| value.rank());
        let is_settled = moves(record, node).all(|child| is_proved(record, child));
        let searches = || known.into_iter().chain(found);
        let proved = searches().map(|search| search.value).find(|value| value.is_proved());
        let value = match (proved, best) {
            (Some(proved), _) => proved,
            (_, Some(win @ Value::Win(_))) => win,
            (_, Some(best)) if is_complete && (best != Value::Draw || is_settled) => best,
            // Above where it began, one move of many says little.
            (_, Some(best)) if found.is_some() || searched(record, node) > 0 => {
                Value::Chance(best.thousandths().clamp(1, 999))
            }
            _ => return,
        };
        let depth = searches().map(|search| search.depth).max().unwrap_or(0);
        let searched = searched(record, node).saturating_add(1);
        self.change_notes(node, |notes| Evaluation { value, depth, searched }.keep_in(notes));
    }
}
