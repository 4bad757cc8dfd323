//! Depth-first proof-number search: always work on the move that seems cheapest to settle.

use super::super::cell::Cell;
use super::moves::Look;
use super::{Solver, Win};

/// The cost of a position that has not been looked at.
pub(super) const UNIT: u32 = 16;
const ENDLESS: u32 = u32::MAX / 2;
/// With a position counted as eight, these keep the tables to about 300 MB.
const MOST_EDGES: usize = 16_000_000;

/// Estimates of the work that it takes to settle a position either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cost {
    pub prove: u32,
    pub refute: u32,
}

impl Cost {
    /// What the mover wants first, and then what the other side does. It is its own inverse.
    fn for_mover(self, attacking: bool) -> Self {
        if attacking { self } else { Self { prove: self.refute, refute: self.prove } }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// With the length of the win.
    Proved(u8),
    Refuted,
    Open(Cost),
}

pub(super) struct Edge {
    pub cell: Cell,
    pub cost: Cost,
}

pub(super) struct Open {
    /// The moves that are not settled.
    pub edges: Vec<Edge>,
    /// For the defender, the best of the moves that are.
    pub longest: Win,
    /// The attacker's threat, until every move on the board has been tried against it.
    pub fours: Vec<Cell>,
}

impl Open {
    /// `moves` is the length of the win against a defence that is not among the edges.
    pub fn new(edges: Vec<Edge>, moves: u8, fours: Vec<Cell>) -> Self {
        Self { edges, longest: Win { cell: Cell::NONE, moves }, fours }
    }
}

pub(super) enum Node {
    Open(Open),
    /// With the defence that holds, if it is the defender's turn and one is needed.
    Refuted(Cell),
}

impl Solver<'_> {
    /// Works on the root until it is settled or the budget is spent.
    pub(super) fn settle(&mut self, most: u8) -> Status {
        self.visit(most, Cost { prove: ENDLESS, refute: ENDLESS })
    }

    /// Works on a position until it is settled or a cost reaches its `limit`. Stones are only ever
    /// added, so within one attempt a position always comes with the same `most`.
    fn visit(&mut self, most: u8, limit: Cost) -> Status {
        let hash = self.board.hash();
        if let Some(win) = self.wins.get(&hash).filter(|win| win.moves <= most) {
            return Status::Proved(win.moves);
        }
        let look = match self.nodes.remove(&hash) {
            Some(Node::Open(open)) => Look::Moves(open),
            Some(Node::Refuted(cell)) => return self.refute(cell),
            None => {
                let look = if self.board.to_move() == self.attacker {
                    self.attacks(most)
                } else {
                    self.defences(most)
                };
                self.edges += 8 + if let Look::Moves(open) = &look { open.edges.len() } else { 0 };
                look
            }
        };
        match look {
            Look::Won(win) => self.prove(win),
            // The look may have been cut short.
            _ if self.is_spent() => Status::Open(limit),
            Look::Refuted => self.refute(Cell::NONE),
            Look::Moves(open) => self.work_on(open, most, limit),
        }
    }

    /// Whether the present attempt has all the memory that it may take.
    pub(super) fn is_full(&self) -> bool {
        self.edges > MOST_EDGES
    }

    fn prove(&mut self, win: Win) -> Status {
        self.wins.insert(self.board.hash(), win);
        Status::Proved(win.moves)
    }

    fn refute(&mut self, defence: Cell) -> Status {
        self.nodes.insert(self.board.hash(), Node::Refuted(defence));
        Status::Refuted
    }

    fn work_on(&mut self, mut open: Open, most: u8, limit: Cost) -> Status {
        let attacking = self.board.to_move() == self.attacker;
        let limit = limit.for_mover(attacking);
        loop {
            if open.edges.is_empty() && !open.fours.is_empty() {
                open.edges = self.all_defences(&std::mem::take(&mut open.fours));
            }
            let Some((best, cost, runner_up)) = cheapest(&open.edges, attacking) else {
                return if attacking { self.refute(Cell::NONE) } else { self.prove(open.longest) };
            };
            if self.is_full() {
                self.last_node = 0;
            }
            if cost.prove >= limit.prove || cost.refute >= limit.refute || self.is_spent() {
                self.nodes.insert(self.board.hash(), Node::Open(open));
                return Status::Open(cost.for_mover(attacking));
            }
            let Edge { cell, cost: own } = open.edges[best];
            let inner = Cost {
                // A little beyond the runner-up, or the search would dither between the two.
                prove: limit.prove.min(runner_up + runner_up / 4 + 1),
                refute: limit.refute - cost.refute + own.for_mover(attacking).refute,
            };
            match self.after(cell, |solver| {
                solver.visit(most - u8::from(attacking), inner.for_mover(attacking))
            }) {
                Status::Open(cost) => open.edges[best].cost = cost,
                Status::Proved(moves) if attacking => {
                    return self.prove(Win { cell, moves: moves + 1 });
                }
                Status::Refuted if !attacking => return self.refute(cell),
                Status::Refuted => drop(open.edges.remove(best)),
                Status::Proved(moves) => {
                    open.edges.remove(best);
                    if moves > open.longest.moves {
                        open.longest = Win { cell, moves };
                    }
                }
            }
        }
    }
}

/// The mover's cheapest edge, the position's cost as the mover sees it, and the second cheapest's.
fn cheapest(edges: &[Edge], attacking: bool) -> Option<(usize, Cost, u32)> {
    let (mut best, mut runner_up, mut total) = (None, ENDLESS, Cost { prove: ENDLESS, refute: 0 });
    for (index, edge) in edges.iter().enumerate() {
        let cost = edge.cost.for_mover(attacking);
        total.refute = (total.refute + cost.refute).min(ENDLESS - 1);
        runner_up = runner_up.min(cost.prove.max(total.prove));
        if cost.prove < total.prove || best.is_none() {
            (best, total.prove) = (Some(index), cost.prove);
        }
    }
    Some((best?, total, runner_up))
}
