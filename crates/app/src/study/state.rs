//! A cursor in a document, and what each event does there.

use std::path::PathBuf;

use wuzi_book::{Orientation, is_in_tree};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Move, Point, Position};

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::editing::TYPING_PAUSE_MS;
use crate::documents::id::DocumentId;
use crate::documents::main_line;
use crate::job::EngineReply;
use crate::library::event::FileEvent;
use crate::route::Tab;
use crate::sound::Sound;
use crate::storage::request::Reply;
use crate::study::cursor::Cursor;
use crate::study::event::{ExportChoices, StudyEvent};
use crate::study::explorer::ExplorerPanel;
use crate::study::panel::Panel;
use crate::study::review::ReviewPanel;
use crate::study::shown::Shown;
use crate::study::{annotating, merge};
use crate::ticket::Ticket;

pub(super) enum Question {
    DeleteBranch,
    /// Whether to import all the games that this one came with.
    Import {
        games: usize,
        yes: FileEvent,
    },
    Charset(PathBuf),
}

pub(crate) struct StudyScreen {
    pub document: DocumentId,
    /// The file that it was opened from.
    pub file: Option<PathBuf>,
    pub(super) cursor: Cursor,
    pub(super) panel: Panel,
    pub explorer: ExplorerPanel,
    pub(super) export: ExportChoices,
    /// The record's review, whichever tab is shown.
    pub(super) kept_review: Option<ReviewPanel>,
    /// The timer of automatic play.
    pub(super) next_step: Option<Ticket>,
    pub(super) question: Option<Question>,
}

/// Why a tab cannot be shown, as the key of a text.
pub(super) fn obstacle(tab: Tab, document: &Document) -> Option<&'static str> {
    match tab {
        Tab::Review if document.record().moves().next().is_none() => Some("review-no-moves"),
        Tab::Deepen | Tab::Merge if !document.may_be_book() => Some("book-only"),
        Tab::Drill if !document.is_book() => Some("book-only"),
        _ => None,
    }
}

impl StudyScreen {
    /// A game opens at its end, and a book or a tree of variations from outside at its root.
    pub fn new(id: DocumentId, document: &Document) -> Self {
        let record = document.record();
        let is_tree = document.is_main_line_editable()
            && !document.is_for_library()
            && record.header.result.is_none()
            && record.line_from(NodeId::ROOT).any(|node| record.children(node).count() > 1);
        let mut cursor = Cursor::at_root(record);
        if !is_tree && !document.is_book() {
            cursor.step(isize::MAX, record);
        }
        Self {
            document: id,
            file: None,
            cursor,
            panel: Panel::Moves,
            explorer: ExplorerPanel::default(),
            export: ExportChoices::default(),
            kept_review: None,
            next_step: None,
            question: None,
        }
    }

    pub fn node(&self) -> NodeId {
        self.cursor.node
    }

    /// The current node's place in the line, and the last place.
    pub fn place(&self, record: &Record) -> (usize, usize) {
        self.cursor.progress(record)
    }

    pub(super) fn shown(&self, record: &Record) -> Shown {
        Shown::at(self.cursor.place(), record)
    }

    /// A new record of just the stones and moves that lead to the board on the screen.
    pub fn shown_line(&self, record: &Record) -> Record {
        let line = self.shown(record).line;
        line.line_to(line.end())
    }

    /// What [`StudyEvent::GoAlong`] needs to come here.
    pub fn branch(&self, record: &Record) -> Vec<usize> {
        let place = |pair: &[NodeId]| record.children(pair[0]).position(|child| child == pair[1]);
        record.path(self.node()).windows(2).filter_map(place).collect()
    }

    /// Shows this position, this way round, if the record has it.
    pub fn seek(&mut self, position: &Position, record: &Record) {
        if let Some(place) = wuzi_book::seek(record, position) {
            self.cursor.go_to(place.node, record);
            self.cursor.orientation = place.orientation;
        }
    }

    pub fn is_auto_playing(&self) -> bool {
        self.next_step.is_some()
    }

    pub fn tab(&self) -> Tab {
        self.panel.tab()
    }

    pub fn close_dialog(&mut self) {
        self.question = None;
    }

    pub fn ask_to_import(&mut self, games: usize, yes: FileEvent) {
        self.question = Some(Question::Import { games, yes });
    }

    /// Leaving a tab cancels its work.
    pub fn show_tab(&mut self, tab: Tab, document: &Document, cx: &mut Context) {
        if let Some(key) = obstacle(tab, document) {
            cx.tell_key(key);
        } else if tab != self.tab() {
            self.suspend(cx);
            self.panel = Panel::new(tab, document.record());
            self.go_to_turning_point(document.record());
        }
    }

    pub fn handle(&mut self, event: StudyEvent, document: &mut Document, cx: &mut Context) {
        self.next_step = None;
        let question = self.question.take();
        let was_for_library = document.is_for_library();
        let is_reshaping =
            matches!(event, StudyEvent::MakeMainLine | StudyEvent::ConfirmDeleteBranch);
        let had_stated_result = is_reshaping
            && document.record().header.result.is_some()
            && !document.is_decided_on_board();
        if let Some(event) = self.offer_to_panel(event, document, cx) {
            self.handle_anywhere(event, question, document, cx);
        }
        if had_stated_result && document.record().header.result.is_none() {
            cx.alert(cx.texts.get("result-gone"));
        } else if document.is_for_library() && !was_for_library {
            cx.tell_key("note-added");
        }
    }

    /// Gives the event back unless it is the panel's own.
    fn offer_to_panel(
        &mut self,
        event: StudyEvent,
        document: &mut Document,
        cx: &mut Context,
    ) -> Option<StudyEvent> {
        let cursor = &mut self.cursor;
        match (event, &mut self.panel) {
            // A proof may be drawn on an earlier position, where the click would mean another move.
            (StudyEvent::Move(_), Panel::Review(panel)) if panel.proof_at.is_some() => {
                panel.proof_at = None
            }
            (StudyEvent::ShowProof(is_shown), Panel::Review(panel)) => {
                panel.proof_at = is_shown.then_some(cursor.node);
            }
            (StudyEvent::Inquire(inquiry), Panel::Analysis(panel)) => panel.inquire(inquiry),
            (StudyEvent::Tool(new), Panel::Edit(tool)) => *tool = new,
            (StudyEvent::Mark(point), Panel::Edit(tool)) => {
                annotating::mark(tool, point, cursor, document)
            }
            (StudyEvent::Search(text), Panel::Find(panel)) => panel.search(text, document.record()),
            (StudyEvent::Search(text), Panel::Merge(panel)) => panel.search(text),
            (StudyEvent::MergeBook(id), Panel::Merge(panel)) => panel.fetch(id, cx),
            (StudyEvent::Deepen(is_on), Panel::Deepen(panel)) => {
                panel.switch(is_on, cursor.node, cx)
            }
            (event, Panel::Drill(panel)) => return panel.handle(event, cursor, document, cx),
            (event, Panel::Details(panel)) => return panel.handle(event, document, cx),
            (event, _) => return Some(event),
        }
        None
    }

    fn handle_anywhere(
        &mut self,
        event: StudyEvent,
        question: Option<Question>,
        document: &mut Document,
        cx: &mut Context,
    ) {
        let (cursor, record) = (&mut self.cursor, document.record());
        let here = cursor.node;
        match event {
            StudyEvent::Step(steps) => self.step(steps, document, cx),
            StudyEvent::GoTo(node) if is_in_tree(record, node) => cursor.go_to(node, record),
            StudyEvent::GoAlong(branch) => {
                let child = |node, place| record.children(node).nth(place);
                if let Some(node) = branch.into_iter().try_fold(NodeId::ROOT, child) {
                    cursor.go_to(node, record);
                }
            }
            StudyEvent::AutoPlay(true) => {
                if cursor.is_at_end(record) {
                    cursor.go_to(NodeId::ROOT, record);
                }
                self.next_step = Some(cx.wake_after(cx.settings.replay_ms));
            }
            StudyEvent::Turn => cursor.reorient(Orientation::turned),
            StudyEvent::Flip => cursor.reorient(Orientation::flipped),
            StudyEvent::NumberAfter(moves) => cursor.unnumbered = moves,
            StudyEvent::Export(choices) => self.export = choices,
            StudyEvent::Move(mv) => self.play(mv, document, cx),
            StudyEvent::AddLine(points) => self.add_line(&points, document, cx),
            StudyEvent::Comment(node, text) if node == here => {
                document.set_comment(node, &text, cx.wake_after(TYPING_PAUSE_MS));
            }
            StudyEvent::Judge(judgement) if record.turn(here).is_some() => {
                document.change_notes(here, |notes| notes.set_judgement(judgement));
            }
            StudyEvent::MakeMainLine => document.make_main_line(here),
            StudyEvent::DeleteBranch if document.can_delete_branch(here) => {
                self.question = Some(Question::DeleteBranch);
            }
            StudyEvent::ConfirmDeleteBranch if matches!(question, Some(Question::DeleteBranch)) => {
                document.delete_branch(here);
            }
            StudyEvent::Undo | StudyEvent::Redo => {
                if let Panel::Deepen(panel) = &mut self.panel {
                    panel.switch(false, here, cx);
                }
                let node =
                    if event == StudyEvent::Undo { document.undo() } else { document.redo() };
                cursor.go_to(node.unwrap_or(here), document.record());
            }
            StudyEvent::ListGames(point) => {
                self.explorer.list_games(&Shown::at(cursor.place(), record).game, point, cx)
            }
            StudyEvent::TakeBranchOut => merge::take_branch_out(cursor, document, cx),
            StudyEvent::ChooseCharset => self.question = self.file.clone().map(Question::Charset),
            StudyEvent::AddToLibrary => document.add_to_library(),
            _ => {}
        }
        self.cursor.keep_in_tree(document.record());
    }

    /// The cursor stays, so that the next line can be added too.
    fn add_line(&mut self, points: &[Point], document: &mut Document, cx: &mut Context) {
        let (mut pen, before) = (self.cursor.clone(), document.record().nodes_added());
        let topic = Some(("line", pen.node));
        let _ = points.iter().try_for_each(|&point| pen.play(Move::Place(point), document, topic));
        document.end_topic();
        cx.tell_key(if document.record().nodes_added() > before {
            "note-line-added"
        } else {
            "note-line-known"
        });
    }

    pub fn merge(&mut self, others: &[Record], document: &mut Document, cx: &mut Context) {
        if matches!(self.panel, Panel::Merge(_)) {
            merge::merge(others, document, cx);
        }
    }

    pub fn take_reply(
        &mut self,
        ticket: Ticket,
        reply: EngineReply,
        document: &mut Document,
        cx: &mut Context,
    ) {
        let job = self.panel.job();
        match (reply, &mut self.panel) {
            _ if job != Some(ticket) => {}
            (EngineReply::Failed(cause), _) => {
                self.panel = Panel::Moves;
                cx.report_engine_failure("engine-failed", &cause);
            }
            (reply, Panel::Analysis(panel)) => {
                panel.take_reply(reply, self.cursor.node, document, cx)
            }
            (EngineReply::Deepened(found), Panel::Deepen(panel)) => {
                panel.take_result(found, document)
            }
            (reply, Panel::Review(panel)) => {
                panel.take_reply(reply, document, cx);
                // A question is about the node on the screen, which must then stay.
                if self.question.is_none() {
                    self.go_to_turning_point(document.record());
                }
            }
            _ => {}
        }
    }

    /// `None` if the library has failed.
    pub fn take_library_reply(
        &mut self,
        ticket: Ticket,
        reply: Option<&Reply>,
        document: &mut Document,
        cx: &mut Context,
    ) {
        self.explorer.take_reply(ticket, reply);
        if let Panel::Merge(panel) = &mut self.panel {
            panel.take_reply(ticket, reply, document, cx);
        }
    }

    pub fn woken(&mut self, ticket: Ticket, document: &Document, cx: &mut Context) {
        if self.next_step == Some(ticket) {
            self.step(1, document, cx);
            let goes_on = !self.cursor.is_at_end(document.record());
            self.next_step = goes_on.then(|| cx.wake_after(cx.settings.replay_ms));
        } else if let Panel::Drill(panel) = &mut self.panel {
            panel.woken(ticket, &mut self.cursor, document, cx);
        }
    }

    /// After any event: keeps up with the document, and sets the engine to work on what is shown.
    pub fn follow(&mut self, document: &mut Document, cx: &mut Context) {
        let record = document.record();
        self.cursor.keep_in_tree(record);
        if !document.can_delete_branch(self.node()) {
            self.question.take_if(|question| matches!(question, Question::DeleteBranch));
        }
        if matches!(&self.panel, Panel::Review(panel) if !panel.is_of(record)) {
            self.show_tab(Tab::Moves, document, cx);
        } else if obstacle(self.tab(), document).is_some() {
            self.show_tab(self.tab().parent(), document, cx);
        }
        let has_overview = cx.platform.is_window();
        if has_overview && !self.kept_review.as_ref().is_some_and(|kept| kept.is_of(record)) {
            self.kept_review = ReviewPanel::kept_in(record);
        }
        let shown = || Shown::at(self.cursor.place(), record);
        match &mut self.panel {
            Panel::Review(panel) => {
                panel.follow(self.cursor.node, cx);
                // Its remarks name points.
                self.cursor.reorient(|_| Orientation::upright(record.rules().size()));
            }
            Panel::Analysis(panel) => {
                let shown = shown();
                panel.follow(&shown, cx);
                if has_overview {
                    self.explorer.follow(shown.game.position(), cx);
                }
            }
            Panel::Explore => self.explorer.follow(shown().game.position(), cx),
            Panel::Deepen(panel) => return panel.follow(record, cx),
            Panel::Merge(panel) => return panel.follow(cx),
            _ => return,
        }
        document.note_help();
    }

    pub fn suspend(&mut self, cx: &mut Context) {
        self.next_step = None;
        self.explorer.suspend();
        if self.panel.job().is_some() {
            cx.stop_thinking();
        }
        self.panel.suspend();
    }

    /// A book goes on from the end of a line, where that transposes into another.
    fn step(&mut self, steps: isize, document: &Document, cx: &mut Context) {
        let (record, before) = (document.record(), self.node());
        match self.cursor.transposition(document).filter(|_| steps > 0) {
            Some(next) => {
                self.cursor.go_on(next, record);
                self.cursor.step(steps - 1, record);
                cx.tell_key("note-transposed");
            }
            None => self.cursor.step(steps, record),
        }
        if steps > 0
            && record.parent(self.node()) == Some(before)
            && record.turn(self.node()).is_some()
        {
            cx.sound(Sound::Move);
        }
    }

    fn play(&mut self, mv: Move, document: &mut Document, cx: &mut Context) {
        let (before, nodes) = (self.node(), document.record().nodes_added());
        // A board that has no name is only being scribbled on.
        let is_kept_book = document.is_book() && !document.record().header.title.is_empty();
        if let Err(refusal) = self.cursor.play(mv, document, None) {
            return cx.tell(cx.texts.refusal(refusal));
        }
        cx.sound(Sound::Move);
        if document.record().parent(self.node()) != Some(before) {
            cx.tell_key("note-transposed");
        } else if is_kept_book && document.record().nodes_added() > nodes {
            cx.tell_key("note-new-in-book");
        }
    }

    /// Unless the player is somewhere in the middle of the game already.
    fn go_to_turning_point(&mut self, record: &Record) {
        let is_at_an_end =
            [NodeId::ROOT, main_line::head(record), record.end()].contains(&self.node());
        if let Panel::Review(panel) = &self.panel
            && let Some(node) = panel.turning_point().filter(|_| is_at_an_end)
        {
            self.cursor.go_to(node, record);
        }
    }
}
