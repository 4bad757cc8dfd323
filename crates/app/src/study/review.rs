//! A review of the main line, from its making to its proofs on the board.

use wuzi_coach::{Choice, Puzzle, Reason, Remark, Review, Turn, Verdict};
use wuzi_library::TrainingEntry;
use wuzi_record::{NodeId, PlayerKind, Record};
use wuzi_rules::Move;

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::id::GameId;
use crate::job::{EngineReply, Work};
use crate::route::{Route, Tab};
use crate::storage::request::Request;
use crate::study::event::StudyEvent;
use crate::texts::bundle::Texts;
use crate::ticket::Ticket;
use crate::view::action::Action;
use crate::view::board::{BoardView, ghosts};
use crate::view::field::Handler;
use crate::view::keys;
use crate::view::parts::{Graph, GraphKind, Item, ListStyle, Mark, Part, Tone};

pub(super) struct ReviewPanel {
    turns: Vec<Turn>,
    pub review: Option<Review>,
    /// The index of the move that decided the game and its remark, while the rest is awaited.
    first_finding: Option<(usize, Remark)>,
    pub job: Option<Ticket>,
    /// From 0 to 1.
    progress: f32,
    /// The node whose proof is on the board.
    pub proof_at: Option<NodeId>,
}

impl ReviewPanel {
    pub fn new(record: &Record) -> Self {
        Self::of(record, Review::kept_in(record))
    }

    /// Only if the record has been reviewed.
    pub fn kept_in(record: &Record) -> Option<Self> {
        Review::kept_in(record).map(|review| Self::of(record, Some(review)))
    }

    fn of(record: &Record, review: Option<Review>) -> Self {
        Self {
            turns: Turn::all(record),
            review,
            first_finding: None,
            job: None,
            progress: 0.0,
            proof_at: None,
        }
    }

    /// The number of the node's move, from 1, and the remark on it.
    fn remark(&self, node: NodeId) -> Option<(usize, &Remark)> {
        let index = self.turns.iter().position(|turn| turn.node == node)?;
        let early =
            self.first_finding.as_ref().filter(|found| found.0 == index).map(|found| &found.1);
        Some((index + 1, self.review.as_ref().map(|review| &review.remarks()[index]).or(early)?))
    }

    fn error(&self, node: NodeId) -> Option<(usize, &Remark)> {
        self.remark(node).filter(|(_, remark)| remark.verdict.is_error())
    }

    /// The move that decided the game, or else the last.
    pub fn turning_point(&self) -> Option<NodeId> {
        let last = self.turns.last().filter(|_| self.review.is_some());
        self.decisive().map(|index| &self.turns[index]).or(last).map(|turn| turn.node)
    }

    fn decisive(&self) -> Option<usize> {
        let early = self.first_finding.as_ref().map(|found| found.0);
        self.review.as_ref().map_or(early, Review::turning_point)
    }

    /// After the last error comes the first again.
    fn next_error(&self, node: NodeId) -> Option<NodeId> {
        let (earlier, later) =
            self.turns.split_at(self.remark(node).map_or(0, |(number, _)| number));
        later.iter().chain(earlier).map(|turn| turn.node).find(|&node| self.error(node).is_some())
    }

    /// Whether the reviewed moves are still the main line.
    pub fn is_of(&self, record: &Record) -> bool {
        let moves = record.line_from(NodeId::ROOT).filter(|&node| record.turn(node).is_some());
        moves.eq(self.turns.iter().map(|turn| turn.node))
    }

    /// A finished review goes into the record, and the wins that people missed among their puzzles.
    pub fn take_reply(&mut self, reply: EngineReply, document: &mut Document, cx: &mut Context) {
        match reply {
            EngineReply::Reviewing(share) => self.progress = share,
            EngineReply::Decisive(index, remark) => self.first_finding = Some((index, *remark)),
            EngineReply::Review(review) => {
                document.keep_review(&review);
                let players = &document.record().header.players;
                for (turn, remark) in self.turns.iter().zip(review.remarks()) {
                    if players[remark.color].kind == PlayerKind::Human
                        && let Some(puzzle) = Puzzle::missed(&turn.game, remark)
                    {
                        cx.ask_library(Request::Log(TrainingEntry::MissedWin(puzzle.to_string())));
                    }
                }
                self.review = Some(*review);
                self.job = None;
            }
            _ => {}
        }
    }

    pub fn follow(&mut self, node: NodeId, cx: &mut Context) {
        if self.review.is_none() && self.job.is_none() {
            self.job = Some(cx.think(Work::Review(self.turns.clone())));
            self.progress = 0.0;
        }
        self.proof_at.take_if(|at| *at != node);
    }

    pub fn mark(&self, board: &mut BoardView, record: &Record, node: NodeId, texts: &Texts) {
        let Some((number, remark)) = self.remark(node) else { return };
        let game = &self.turns[number - 1].game;
        if !remark.verdict.is_error() {
            let is_lost = matches!(remark.reason, Reason::AlreadyLost(_));
            return board.name_rows(if is_lost { remark.threats(game) } else { Vec::new() }, texts);
        }
        if self.proof_at.is_none() {
            let is_better =
                |&best: &_| Move::Place(best) != remark.played && board.size.contains(best);
            board.hint = remark.best.point().filter(is_better);
            board.labels.extend(
                remark.played.point().map(|point| (point, remark.verdict.sign().to_owned())),
            );
            let rows = remark.threats(game);
            // The reply that makes those rows.
            let reply = remark.punishment().first().filter(|mv| {
                rows.iter().any(|row| mv.point().is_some_and(|at| row.stones.contains(&at)))
            });
            board.ghosts = ghosts(reply.copied().into_iter(), !remark.color);
            board.name_rows(rows, texts);
        } else if remark.punishment().is_empty() {
            let before = record.parent(node).unwrap_or(node);
            *board = BoardView::at(record, before, game);
            board.show_line(remark.proof.iter().copied(), remark.color);
        } else {
            board.show_line(remark.punishment().iter().copied(), !remark.color);
        }
    }

    pub fn parts(&self, game: GameId, node: NodeId, cx: &Context) -> Vec<Part> {
        let texts = &cx.texts;
        // A window has the graph beneath the board.
        let graph = self.graph(node, cx).filter(|_| !cx.platform.is_window());
        let mut parts = Vec::from_iter(graph.map(Part::Graph));
        let shown = self.remark(node);
        let is_decisive = shown.is_some_and(|(number, _)| self.decisive() == Some(number - 1));
        if let Some((number, remark)) = shown {
            let tone = if remark.verdict.is_error() { Tone::Warning } else { Tone::Accent };
            parts.push(Part::Text(tone, texts.headline(number, remark, is_decisive)));
            parts.push(Part::Text(
                Tone::Plain,
                match self.proof_at {
                    None => texts.explanation(remark),
                    Some(_) if remark.punishment().is_empty() => texts.get("review-proof-better"),
                    Some(_) => texts.get("review-proof-punished"),
                },
            ));
        }
        let Some(review) = &self.review else {
            let cancel = texts.offer("action-cancel", Route::Study(game, Tab::Moves));
            parts.push(Part::Progress(texts.get("review-running"), self.progress));
            parts.push(Part::Actions(vec![cancel]));
            return parts;
        };
        let here = review.choices().iter().filter(|choice| choice.node == node);
        parts.extend(here.map(|choice| {
            Part::Text(
                if choice.verdict.is_error() { Tone::Warning } else { Tone::Accent },
                texts.choice(choice),
            )
        }));
        let go = |label, index: usize| Action::new(label, StudyEvent::GoTo(self.turns[index].node));
        let pointer = match shown.map(|(_, remark)| &remark.reason) {
            Some(&Reason::AlreadyLost(Some(number))) => {
                Some(go(texts.with("review-go-to", &[("number", &number)]), number - 1))
            }
            _ if is_decisive => None,
            _ => review.turning_point().map(|index| go(texts.turning_point(review), index)),
        };
        let is_error = self.error(node).is_some();
        let mut actions = self.actions(game, node, cx);
        actions.splice(if is_error { actions.len()..actions.len() } else { 0..0 }, pointer);
        parts.push(Part::Actions(actions));
        parts.extend(
            shown.map(|(_, remark)| Part::Text(Tone::Quiet, texts.change_of_chances(remark))),
        );
        if review.turning_point().is_none() {
            parts.push(Part::Text(Tone::Quiet, texts.turning_point(review)));
        }
        parts.push(Part::Text(Tone::Quiet, texts.accuracy(review)));
        parts.extend(choices(review.choices(), texts));
        parts
    }

    fn actions(&self, game: GameId, node: NodeId, cx: &Context) -> Vec<Action> {
        let texts = &cx.texts;
        let number = self.error(node).map(|(number, _)| number);
        let shows_proof = self.proof_at.is_some();
        let proof = texts.offer("action-proof", StudyEvent::ShowProof(!shows_proof));
        let retry = texts.offer("action-try-again", Route::SecondTry(game, number.unwrap_or(0)));
        let next_error = self.next_error(node);
        let next = texts.offer("action-next-error", StudyEvent::GoTo(next_error.unwrap_or(node)));
        let lesson = self.remark(node).and_then(|(_, remark)| remark.lesson());
        let learn =
            texts.offer("action-lesson", Route::Lesson(lesson.unwrap_or_default().to_owned()));
        vec![
            proof.keys(keys::PROOF).selected(shows_proof).off_if(
                number.is_none(),
                texts,
                "review-not-an-error",
            ),
            retry.keys(keys::TRY_AGAIN).off_if(number.is_none(), texts, "review-not-an-error"),
            learn.off_if(lesson.is_none(), texts, "review-no-lesson"),
            next.keys(keys::NEXT_ERROR).off_if(next_error.is_none(), texts, "review-no-errors"),
        ]
    }

    pub fn graph(&self, node: NodeId, cx: &Context) -> Option<Graph> {
        let review = self.review.as_ref()?;
        let mark = |(remark, number): (&Remark, usize)| match remark.verdict {
            Verdict::Inaccuracy => Some((number, Mark::Inaccuracy)),
            Verdict::Mistake => Some((number, Mark::Mistake)),
            verdict => verdict.is_error().then_some((number, Mark::Blunder)),
        };
        let nodes: Vec<NodeId> =
            [NodeId::ROOT].into_iter().chain(self.turns.iter().map(|turn| turn.node)).collect();
        Some(Graph {
            name: cx.texts.get("review-graph"),
            kind: GraphKind::Chances,
            values: review.graph(),
            range: 0.0..=1.0,
            guides: vec![(0.5, String::new())],
            marks: review.remarks().iter().zip(1..).filter_map(mark).collect(),
            current: nodes.iter().position(|&after| after == node),
            choose: Some(Handler::new(move |index: usize| {
                StudyEvent::GoTo(nodes[index.min(nodes.len() - 1)])
            })),
        })
    }
}

/// The steps of the opening rule, each with its verdict.
fn choices(choices: &[Choice], texts: &Texts) -> Option<Part> {
    let item = |choice: &Choice| {
        let title = texts.choice(choice);
        Item {
            actions: vec![Action::new(title.clone(), StudyEvent::GoTo(choice.node))],
            title,
            ..Item::default()
        }
    };
    let errors = choices.iter().filter(|choice| choice.verdict.is_error()).count();
    let list = Part::List(ListStyle::Lines, choices.iter().map(item).collect());
    (!choices.is_empty())
        .then(|| Part::folded(texts.with("review-choices", &[("count", &errors)]), vec![list]))
}
