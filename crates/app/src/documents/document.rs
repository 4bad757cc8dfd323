//! One open game: its record, who may move it on, and where it is stored.

use wuzi_coach::Review;
use wuzi_library::{Progress, StoredGame, Unsaved, Version};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Move, Refusal};

use crate::documents::live::LiveGame;
use crate::documents::refereeing::Refereeing;
use crate::documents::series::Series;
use crate::documents::{main_line, resuming};
use crate::storage::request::Request;
use crate::ticket::Ticket;

/// Who decides where the main line ends.
enum Authority {
    /// Whoever studies it.
    Reader,
    Referee(Box<LiveGame>),
    Server,
}

pub(crate) struct Document {
    record: Record,
    authority: Authority,
    /// The state in the library that the record was loaded from, or last stored as.
    pub(super) version: Option<Version>,
    /// What is only looked at stays out of the library.
    is_for_library: bool,
    pub(super) has_changed: bool,
    /// The timer that a comment waits for, so that it is not stored letter by letter.
    pub(super) typing: Option<Ticket>,
}

impl Document {
    fn new(record: Record, authority: Authority) -> Self {
        Self {
            record,
            authority,
            version: None,
            is_for_library: false,
            has_changed: false,
            typing: None,
        }
    }

    /// A record from outside, or an empty board.
    pub fn to_study(mut record: Record) -> Self {
        resuming::forget(&mut record);
        Self::new(record, Authority::Reader)
    }

    /// A new game from the end of the record.
    pub fn to_play(record: Record, earlier_games: Series) -> Self {
        let live = Box::new(LiveGame::new(&record, earlier_games));
        Self { has_changed: true, ..Self::new(record, Authority::Referee(live)) }
    }

    /// A new game from a saved one, which stays as it is.
    pub fn from_slot(mut record: Record, depth: usize) -> Self {
        let mut live = Box::new(resuming::read(&mut record, depth));
        live.rated_score = None;
        Self { has_changed: true, ..Self::new(record, Authority::Referee(live)) }
    }

    pub fn online(record: Record) -> Self {
        Self::new(record, Authority::Server)
    }

    pub fn stored(StoredGame { version, mut record, progress }: StoredGame) -> Self {
        let authority = match progress.in_play {
            true => Authority::Referee(Box::new(resuming::read(&mut record, progress.depth))),
            false => Authority::Reader,
        };
        Self { version: Some(version), is_for_library: true, ..Self::new(record, authority) }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn library_id(&self) -> Option<i64> {
        self.version.map(|version| version.id)
    }

    pub fn live(&self) -> Option<&LiveGame> {
        if let Authority::Referee(live) = &self.authority { Some(live) } else { None }
    }

    pub fn refereeing(&mut self) -> Option<Refereeing<'_>> {
        let Authority::Referee(live) = &mut self.authority else { return None };
        Some(Refereeing { live, record: &mut self.record, has_changed: &mut self.has_changed })
    }

    /// Studying a game that is still to be finished is help with it.
    pub fn note_help(&mut self) {
        if let Some(mut game) = self.refereeing().filter(|game| !game.is_over()) {
            game.unrate();
        }
    }

    pub fn is_for_library(&self) -> bool {
        self.is_for_library || self.live().is_some_and(|live| live.is_worth_storing(&self.record))
    }

    pub fn add_to_library(&mut self) {
        self.is_for_library = true;
        self.has_changed = true;
    }

    /// Whether a reader may change which moves are the game.
    pub fn is_main_line_editable(&self) -> bool {
        matches!(self.authority, Authority::Reader)
    }

    /// Adds a move after `parent`. It lengthens the game only in a record that has no result and
    /// that nobody is playing; otherwise it is a variation.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, Refusal> {
        let is_at_end = parent == self.record.end();
        let lengthens =
            is_at_end && self.is_main_line_editable() && self.record.header.result.is_none();
        // With the mark in place, a game that was resigned can be studied further.
        let mark = (is_at_end && !lengthens).then(|| self.record.add(parent, None));
        let game = self.record.game_at(parent);
        if let Err(refusal) = game.check(mv) {
            if let Some(mark) = mark {
                self.record.remove(mark);
            }
            return Err(refusal);
        }
        let node = self.record.add(parent, Some((game.to_move(), mv)));
        if lengthens {
            self.record.header.result = self.record.game_at(node).outcome();
        }
        self.add_to_library();
        Ok(node)
    }

    /// It is stored when the `pause` timer has passed.
    pub fn set_comment(&mut self, node: NodeId, text: &str, pause: Ticket) {
        self.record.notes_mut(node).comment = text.replace("\r\n", "\n").replace('\r', "\n");
        self.is_for_library = true;
        self.typing = Some(pause);
    }

    pub fn is_being_typed_in(&self) -> bool {
        self.typing.is_some()
    }

    pub fn keep_review(&mut self, review: &Review) {
        review.keep_in(&mut self.record);
        self.add_to_library();
    }

    pub fn make_main_line(&mut self, node: NodeId) {
        if self.is_main_line_editable() {
            self.reshape(|record| record.promote(node));
        }
    }

    pub fn can_delete_branch(&self, node: NodeId) -> bool {
        node != NodeId::ROOT
            && (self.is_main_line_editable() || !main_line::holds(&self.record, node))
    }

    pub fn delete_branch(&mut self, node: NodeId) {
        if self.can_delete_branch(node) {
            self.reshape(|record| record.remove(node));
        }
    }

    /// A result belongs to one main line, and goes with it.
    fn reshape(&mut self, edit: impl FnOnce(&mut Record)) {
        let head = main_line::head(&self.record);
        let seats = self.record.seats();
        edit(&mut self.record);
        self.record.set_seats(&seats);
        if main_line::head(&self.record) != head {
            self.record.header.result = None;
            self.record.header.result = self.record.game_at(self.record.end()).outcome();
        }
        self.add_to_library();
    }

    /// Makes the main line that of the server's `game`. Comments and variations stay.
    pub fn follow_server(&mut self, game: &Record) {
        let record = &mut self.record;
        let mut taken_back = main_line::head(record);
        let mut node = NodeId::ROOT;
        for step in game.line_from(NodeId::ROOT).skip(1) {
            let known = record.children(node).find(|&own| record.action(own) == game.action(step));
            node = known.unwrap_or_else(|| record.add(node, game.turn(step)));
            let notes = record.notes_mut(node);
            notes.decision = game.notes(step).decision;
            notes.millis = game.notes(step).millis;
            notes.offered.clone_from(&game.notes(step).offered);
        }
        // Moves that were taken back go, so that both players keep the same record.
        while taken_back != node
            && record.next(taken_back).is_none()
            && record.notes(taken_back).comment.is_empty()
            && let Some(parent) = record.parent(taken_back)
        {
            record.remove(std::mem::replace(&mut taken_back, parent));
        }
        main_line::end_at(record, node);
        let details = std::mem::take(&mut record.header.details);
        record.header = game.header.clone();
        record.header.details = details;
        self.has_changed = true;
    }

    /// The record with all that it takes to go on playing it.
    pub fn snapshot(&self) -> Record {
        let mut record = self.record.clone();
        if let Some(live) = self.live().filter(|live| !live.is_over()) {
            resuming::write(live, &mut record);
        }
        record
    }

    pub(super) fn to_store(&self) -> Unsaved {
        let depth = main_line::depth(&self.record);
        let progress = self.live().map(|live| Progress { depth, in_play: !live.is_over() });
        Unsaved { base: self.version, record: self.snapshot(), progress }
    }

    pub(super) fn store_request(&mut self) -> Request {
        self.is_for_library = true;
        self.has_changed = false;
        Request::Store(Box::new(self.to_store()))
    }
}
