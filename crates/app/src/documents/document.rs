//! One open game: its record, who may move it on, and where it is stored.

use wuzi_book::{Editing, Index, Logged};
use wuzi_coach::Review;
use wuzi_library::{Progress, StoredGame, Unsaved, Version};
use wuzi_record::{NodeId, PlayerKind, Record};
use wuzi_rules::Color;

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
    pub(super) record: Record,
    pub(super) editing: Editing,
    /// What the library has been sent and has not confirmed: changes, or else the whole record.
    being_stored: Option<Option<Vec<Logged>>>,
    authority: Authority,
    /// The state in the library that the record was loaded from, or last stored as.
    pub(super) version: Option<Version>,
    /// What is only looked at stays out of the library.
    pub(super) is_for_library: bool,
    pub(super) has_changed: bool,
    /// The timer that a text waits for, so that it is not stored letter by letter.
    pub(super) typing: Option<Ticket>,
}

impl Document {
    fn new(record: Record, authority: Authority) -> Self {
        Self {
            record,
            editing: Editing::default(),
            being_stored: None,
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
        let mut editing = Editing::default();
        editing.mark_stored(&record);
        Self {
            version: Some(version),
            is_for_library: true,
            editing,
            ..Self::new(record, authority)
        }
    }

    /// An online game that the library has a part of. What the player has added to that stays.
    pub fn rejoined(stored: StoredGame, game: &Record) -> Self {
        let mut document = Self { authority: Authority::Server, ..Self::stored(stored) };
        let node = document.add_servers_moves(game);
        main_line::end_at(&mut document.record, node);
        document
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

    /// Whether nothing but a reader will change who played it, and when.
    pub fn is_settled(&self) -> bool {
        self.is_main_line_editable() || self.live().is_some_and(LiveGame::is_over)
    }

    pub fn is_book(&self) -> bool {
        self.is_main_line_editable() && wuzi_book::is_book(&self.record)
    }

    /// Whether moves may be added anywhere without rewriting a game that somebody played.
    pub fn may_be_book(&self) -> bool {
        let is_nobodys = self.record.header.players == Default::default();
        self.is_book()
            || (self.is_main_line_editable() && is_nobodys && self.record.header.result.is_none())
    }

    /// Only a book has one.
    pub fn index(&self) -> Option<&Index> {
        self.is_book().then(|| self.editing.index_of(&self.record))
    }

    pub fn is_being_typed_in(&self) -> bool {
        self.typing.is_some()
    }

    pub fn keep_review(&mut self, review: &Review) {
        review.keep_in(&mut self.record);
        self.editing.note_header(&self.record);
        self.add_to_library();
    }

    /// Makes the main line that of the server's `game`. Comments and variations stay.
    pub fn follow_server(&mut self, game: &Record) {
        let mut taken_back = main_line::head(&self.record);
        let node = self.add_servers_moves(game);
        let record = &mut self.record;
        // Moves that were taken back go, so that both players keep the same record.
        while taken_back != node
            && record.next(taken_back).is_none()
            && record.notes(taken_back).comment.is_empty()
            && let Some(parent) = record.parent(taken_back)
        {
            record.remove(std::mem::replace(&mut taken_back, parent));
        }
        main_line::end_at(record, node);
    }

    /// Returns the last of them.
    fn add_servers_moves(&mut self, game: &Record) -> NodeId {
        let record = &mut self.record;
        let mut node = NodeId::ROOT;
        for step in game.line_from(NodeId::ROOT).skip(1) {
            let known = record.children(node).find(|&own| record.action(own) == game.action(step));
            node = known.unwrap_or_else(|| record.add(node, game.turn(step)));
            let notes = record.notes_mut(node);
            notes.decision = game.notes(step).decision;
            notes.millis = game.notes(step).millis;
            notes.offered.clone_from(&game.notes(step).offered);
        }
        let own = std::mem::replace(&mut record.header, game.header.clone());
        let header = &mut record.header;
        (header.title, header.event, header.details) = (own.title, own.event, own.details);
        header.details.extend(game.header.details.clone());
        // A finished game's link does not say which of its players is looking.
        if Color::ALL.iter().all(|&color| header.players[color].kind == PlayerKind::Unknown) {
            for color in Color::ALL {
                header.players[color].kind = own.players[color].kind.clone();
            }
        }
        self.has_changed = true;
        node
    }

    /// The record with all that it takes to go on playing it.
    pub fn snapshot(&self) -> Record {
        let mut record = self.record.clone();
        if let Some(live) = self.live().filter(|live| !live.is_over()) {
            resuming::write(live, &mut record);
        }
        record
    }

    /// All that has changed since the stored state, if that can be stored in place of the record.
    fn changes(&self) -> Option<Vec<Logged>> {
        let sent = self.being_stored.as_ref().map_or(Some(&[][..]), Option::as_deref)?;
        Some([sent, self.editing.changes().filter(|_| self.is_main_line_editable())?].concat())
    }

    /// Whether saying what to store takes no time that a player would notice.
    pub(super) fn is_quick_to_store(&self) -> bool {
        !wuzi_book::is_large(&self.record) || self.changes().is_some()
    }

    pub(super) fn to_store(&self) -> Unsaved {
        let depth = main_line::depth(&self.record);
        let progress = self.live().map(|live| Progress { depth, in_play: !live.is_over() });
        let changes = self.changes();
        let record = if changes.is_some() { self.outline() } else { self.snapshot() };
        Unsaved { base: self.version, record, progress, changes }
    }

    fn outline(&self) -> Record {
        let mut outline = wuzi_book::main_line(&self.record);
        wuzi_book::set_is_book(&mut outline.header, self.is_book());
        outline
    }

    pub(super) fn store_request(&mut self) -> Request {
        let unsaved = self.to_store();
        self.is_for_library = true;
        self.has_changed = false;
        self.being_stored = Some(unsaved.changes.clone());
        self.editing.mark_stored(&self.record);
        Request::Store(Box::new(unsaved))
    }

    pub(super) fn take_outcome(&mut self, outcome: StoreOutcome) {
        let sent = self.being_stored.take().flatten();
        match outcome {
            StoreOutcome::Stored(version) => self.version = Some(version),
            StoreOutcome::Failed => self.editing.mark_unstored(sent),
            // Stored whole, it becomes a book of its own.
            StoreOutcome::Overtaken => {
                self.editing.mark_unstored(None);
                self.has_changed = true;
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StoreOutcome {
    Stored(Version),
    Failed,
    /// Changes were sent, and another copy of Wuzi has made others.
    Overtaken,
}
