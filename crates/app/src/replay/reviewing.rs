//! A review of the main line, from its making to its proofs on the board.

use wuzi_coach::{Puzzle, Remark, Review, Turn};
use wuzi_library::TrainingEntry;
use wuzi_record::{NodeId, PlayerKind, Record};
use wuzi_rules::Move;

use crate::effect::Shared;
use crate::job::{EngineReply, Work};
use crate::{BoardView, Request, Ticket};

pub struct Reviewing {
    turns: Vec<Turn>,
    review: Option<Review>,
    pub(super) job: Option<Ticket>,
    progress: f32,
    /// The node whose proof is on the board.
    pub(super) proof_at: Option<NodeId>,
}

impl Reviewing {
    pub(super) fn new(record: &Record) -> Self {
        Self {
            turns: Turn::all(record),
            review: Review::kept_in(record),
            job: None,
            progress: 0.0,
            proof_at: None,
        }
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress
    }

    pub fn shows_proof(&self) -> bool {
        self.proof_at.is_some()
    }

    /// The number of the node's move, from 1, and the remark on it.
    pub fn remark(&self, node: NodeId) -> Option<(usize, &Remark)> {
        let index = self.turns.iter().position(|turn| turn.node == node)?;
        Some((index + 1, &self.review()?.remarks()[index]))
    }

    /// The turn of the node's move, and the remark on it, if that is an error.
    pub(crate) fn error(&self, node: NodeId) -> Option<(&Turn, &Remark)> {
        self.remark(node)
            .filter(|(_, remark)| remark.verdict.is_error())
            .map(|(number, remark)| (&self.turns[number - 1], remark))
    }

    pub(super) fn node_after(&self, moves: usize) -> NodeId {
        self.turns.iter().take(moves).next_back().map_or(NodeId::ROOT, |turn| turn.node)
    }

    /// After the last error comes the first again.
    pub(super) fn next_error(&self, node: NodeId) -> Option<NodeId> {
        let (earlier, later) =
            self.turns.split_at(self.remark(node).map_or(0, |(number, _)| number));
        later.iter().chain(earlier).map(|turn| turn.node).find(|&node| self.error(node).is_some())
    }

    /// Whether the reviewed moves are still on the main line.
    pub(super) fn is_of(&self, record: &Record) -> bool {
        self.turns
            .last()
            .is_some_and(|last| record.line_from(NodeId::ROOT).any(|node| node == last.node))
    }

    /// Returns whether the review has just been finished.
    pub(super) fn thought(&mut self, ticket: Ticket, thought: EngineReply) -> bool {
        match thought {
            _ if self.job != Some(ticket) => return false,
            EngineReply::Reviewing(share) => self.progress = share,
            EngineReply::Review(review) => (self.review, self.job) = (Some(*review), None),
            _ => {}
        }
        self.review.is_some()
    }

    /// Puts the review in the record, and the wins that people missed among their puzzles.
    pub(super) fn keep(&self, record: &mut Record, shared: &mut Shared) {
        let Some(review) = &self.review else { return };
        review.keep_in(record);
        let own =
            self.turns.iter().zip(review.remarks()).filter(|(_, remark)| {
                record.header.players[remark.color].kind == PlayerKind::Human
            });
        for puzzle in own.filter_map(|(turn, remark)| Puzzle::missed(&turn.game, remark)) {
            shared.request(Request::Log(TrainingEntry::MissedWin(puzzle.to_string())));
        }
    }

    pub(super) fn follow(
        &mut self,
        record: &Record,
        node: NodeId,
        board: &mut BoardView,
        shared: &mut Shared,
    ) {
        if self.review.is_none() && self.job.is_none() {
            (self.job, self.progress) = (Some(shared.think(Work::Review(self.turns.clone()))), 0.0);
        }
        self.proof_at.take_if(|at| *at != node);
        let Some((turn, remark)) = self.error(node) else { return };
        if !self.shows_proof() {
            board.hint = remark
                .best
                .point()
                .filter(|&best| Move::Place(best) != remark.played && board.size.contains(best));
            board.labels.extend(
                remark.played.point().map(|point| (point, remark.verdict.sign().to_owned())),
            );
        } else if remark.punishment().is_empty() {
            *board = BoardView::at(record, record.parent(node).unwrap_or(node), &turn.game);
            board.show_line(remark.proof.iter().copied(), remark.color);
        } else {
            board.show_line(remark.punishment().iter().copied(), !remark.color);
        }
    }
}
