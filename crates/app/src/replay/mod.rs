//! Going through a record, and adding variations and comments to it.

mod analyst;
mod reviewing;
mod study;

pub use analyst::Analyst;
pub use reviewing::Reviewing;
pub use study::{Study, StudyEvent, Tab};

use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Game, Move};

use crate::effect::Shared;
use crate::storage::{Document, Request};
use crate::{BoardView, Sound, Ticket};

/// A comment is stored once typing has paused for this long.
const TYPING_PAUSE_MS: u32 = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayEvent {
    /// Forwards or backwards along the line, as far as it goes.
    Step(isize),
    GoTo(NodeId),
    AutoPlay(bool),
    /// Follows the record if it has this move, and otherwise starts a variation.
    Move(Move),
    Comment(String),
    MakeMainLine,
    /// Asks first, and then cuts off the current move and all after it.
    DeleteBranch,
    AddToLibrary,
}

pub struct Replay {
    pub(crate) record: Record,
    pub(crate) document: Document,
    /// From the root through the current node to a leaf.
    line: Vec<NodeId>,
    place: usize,
    game: Game,
    board: BoardView,
    study: Study,
    next_step: Option<Ticket>,
    unsaved: Option<Ticket>,
    in_library: bool,
    pub(crate) edited: bool,
}

impl Replay {
    pub(crate) fn new(record: Record, document: Document, in_library: bool, node: NodeId) -> Self {
        let game = Game::new(record.rules());
        let (line, board) = (Vec::new(), BoardView::of(game.position()));
        let mut replay = Self {
            record,
            document,
            line,
            place: 0,
            game,
            board,
            study: Study::Moves,
            next_step: None,
            unsaved: None,
            in_library,
            edited: false,
        };
        replay.go_to(node);
        replay
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> &BoardView {
        &self.board
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The current node's place in the line.
    pub fn place(&self) -> usize {
        self.place
    }

    pub fn node(&self) -> NodeId {
        self.line[self.place]
    }

    pub fn comment(&self) -> &str {
        &self.record.notes(self.node()).comment
    }

    /// The number of the last move on the board, and that move.
    pub fn last_move(&self) -> Option<(usize, Color, Move)> {
        let turns = self.line[..=self.place].iter().filter_map(|&node| self.record.turn(node));
        turns.enumerate().last().map(|(index, (color, mv))| (index + 1, color, mv))
    }

    /// The ways on from here, if there is a choice.
    pub fn branches(&self) -> Vec<NodeId> {
        let children: Vec<NodeId> = self.record.children(self.node()).collect();
        if children.len() > 1 { children } else { Vec::new() }
    }

    pub fn is_auto_playing(&self) -> bool {
        self.next_step.is_some()
    }

    pub fn is_in_library(&self) -> bool {
        self.in_library
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line[..=self.place].windows(2).all(|pair| self.record.next(pair[0]) == Some(pair[1]))
    }

    pub(crate) fn handle(&mut self, event: ReplayEvent, shared: &mut Shared) {
        self.next_step = None;
        match event {
            ReplayEvent::Step(steps) => self.step(steps, shared),
            ReplayEvent::GoTo(node) => self.go_to(node),
            ReplayEvent::AutoPlay(false) | ReplayEvent::DeleteBranch => {}
            ReplayEvent::AutoPlay(true) => {
                if self.place + 1 == self.line.len() {
                    self.go_to(NodeId::ROOT);
                }
                self.next_step = Some(shared.wake_after(shared.settings.replay_ms));
            }
            // A proof may be drawn on an earlier position, where the click would mean another move.
            ReplayEvent::Move(_) if matches!(&self.study, Study::Review(review) if review.shows_proof()) =>
            {
                self.handle_study(StudyEvent::ShowProof(false), shared);
            }
            ReplayEvent::Move(mv) => self.play(mv, shared),
            ReplayEvent::Comment(text) => {
                let node = self.node();
                self.record.notes_mut(node).comment =
                    text.replace("\r\n", "\n").replace('\r', "\n");
                self.unsaved = Some(shared.wake_after(TYPING_PAUSE_MS));
            }
            ReplayEvent::MakeMainLine => self.reshape(shared, Record::promote),
            ReplayEvent::AddToLibrary => self.store(shared),
        }
    }

    pub(crate) fn delete_branch(&mut self, shared: &mut Shared) {
        let Some(parent) = self.record.parent(self.node()) else { return };
        self.reshape(shared, Record::remove);
        self.line.clear();
        self.go_to(parent);
    }

    pub(crate) fn woken(&mut self, ticket: Ticket, shared: &mut Shared) {
        if self.unsaved == Some(ticket) {
            self.store(shared);
        } else if self.next_step == Some(ticket) {
            self.step(1, shared);
            self.next_step = (self.place + 1 < self.line.len())
                .then(|| shared.wake_after(shared.settings.replay_ms));
        }
    }

    /// Stops playing, and stores what is still being typed.
    pub(crate) fn stop(&mut self, shared: &mut Shared) {
        self.next_step = None;
        self.stop_study(shared);
        if self.unsaved.is_some() {
            self.store(shared);
        }
    }

    fn step(&mut self, steps: isize, shared: &mut Shared) {
        let place = self.place.saturating_add_signed(steps).min(self.line.len() - 1);
        if place == self.place + 1 && self.record.turn(self.line[place]).is_some() {
            shared.sound(Sound::Move);
        }
        self.go_to(self.line[place]);
    }

    fn play(&mut self, mv: Move, shared: &mut Shared) {
        let (node, mover) = (self.node(), self.game.to_move());
        let is_same = |&child: &NodeId| self.record.turn(child).is_some_and(|turn| turn.1 == mv);
        let known = self.record.children(node).find(is_same);
        if let Some(known) = known {
            shared.sound(Sound::Move);
            return self.go_to(known);
        }
        // A game that was resigned can be studied further, but its main line must still end there.
        let ending = (node == self.record.end() && self.game.outcome().is_some())
            .then(|| self.record.add(node, None));
        if let Err(refusal) = self.record.game_at(node).check(mv) {
            ending.into_iter().for_each(|ending| self.record.remove(ending));
            return shared.tell(shared.texts.refusal(refusal));
        }
        shared.sound(Sound::Move);
        self.reshape(shared, |record, node| {
            record.add(node, Some((mover, mv)));
        });
        self.line.clear();
        self.go_to(self.record.child_with(node, mover, mv).unwrap_or(node));
    }

    /// Edits the tree at the current node. A result belongs to one main line and goes with it.
    fn reshape(&mut self, shared: &mut Shared, edit: impl FnOnce(&mut Record, NodeId)) {
        let (node, end, seats) = (self.node(), self.record.end(), self.record.seats());
        edit(&mut self.record, node);
        self.record.set_seats(&seats);
        if self.record.end() != end {
            self.record.header.result = None;
            self.record.header.result = self.record.game_at(self.record.end()).outcome();
        }
        self.store(shared);
        self.go_to(node);
    }

    fn store(&mut self, shared: &mut Shared) {
        if !self.in_library {
            shared.tell(shared.texts.get("note-added"));
        }
        (self.unsaved, self.in_library, self.edited) = (None, true, true);
        shared.request(Request::Store {
            document: self.document,
            record: Box::new(self.record.clone()),
            progress: None,
        });
    }

    fn go_to(&mut self, node: NodeId) {
        // Stepping back and forth stays in the variation that was entered.
        if !self.line.contains(&node) {
            self.line = self.record.path(node);
            self.line.extend(self.record.line_from(node).skip(1));
        }
        self.place = self.line.iter().position(|&on_line| on_line == node).unwrap_or(0);
        self.game = self.record.game_at(node);
        self.board = BoardView::at(&self.record, node, &self.game);
        if self.record.notes(node).decision.is_some() {
            self.board.mark_opening(&self.record.referee_at(node), false);
            self.board.barred.clear();
        }
        let turned_down =
            self.record.notes(node).offered.iter().map(|&point| (point, "5?".to_owned()));
        self.board
            .labels
            .extend(turned_down.filter(|(point, _)| self.game.position().stone(*point).is_none()));
        self.board.placing = self.board.winning_rows.is_empty().then(|| self.game.to_move());
        let points: Vec<_> = self
            .branches()
            .into_iter()
            .filter_map(|child| self.record.turn(child)?.1.point())
            .collect();
        let letters = ('A'..='Z').chain(std::iter::repeat('+'));
        for (point, letter) in points.into_iter().zip(letters) {
            if self.board.labels.iter().all(|label| label.0 != point) {
                self.board.labels.push((point, letter.into()));
            }
        }
    }
}
