//! What a reader can do to a document, and undo.

use wuzi_book::deepen::{Found, Task};
use wuzi_book::{Editing, Editor, Evaluation, is_book};
use wuzi_record::{Header, NodeId, Notes, Record};
use wuzi_rules::{Game, Move, Outcome, Refusal, Rule};

use crate::documents::document::Document;
use crate::documents::main_line;
use crate::ticket::Ticket;

/// A text is stored once typing has paused for this long.
pub(crate) const TYPING_PAUSE_MS: u32 = 400;

/// Edits of one topic that follow each other are undone together.
pub(crate) type Topic = (&'static str, NodeId);

/// The game as the stones have it, whatever the header says of its end.
fn on_the_board(record: &Record, node: NodeId) -> Game {
    let line = record.line_to(node);
    line.game_at(line.end())
}

impl Document {
    /// A result belongs to one main line, and goes with it.
    fn edit<T>(&mut self, topic: Option<Topic>, edit: impl FnOnce(&mut Editor) -> T) -> T {
        let (head, seats) = (main_line::head(&self.record), self.record.seats());
        let mut editor = self.editing.step(&mut self.record, topic);
        let made = edit(&mut editor);
        let new_head = main_line::head(editor.record());
        if new_head != head {
            let mut line = wuzi_book::main_line(editor.record());
            if !editor.record().path(new_head).contains(&head) {
                line.set_seats(&seats);
            }
            line.header.result = on_the_board(&line, line.end()).outcome();
            editor.change_header(|header| *header = line.header);
        }
        self.add_to_library();
        made
    }

    /// It is stored when the `pause` timer has passed.
    fn type_in(&mut self, topic: Topic, pause: Ticket, edit: impl FnOnce(&mut Editor)) {
        edit(&mut self.editing.step(&mut self.record, Some(topic)));
        self.is_for_library = true;
        self.typing = Some(pause);
    }

    /// Adds a move after `parent`. It lengthens the game only in a record that has no result and
    /// that nobody is playing; otherwise it is a variation.
    pub fn add_move(
        &mut self,
        parent: NodeId,
        mv: Move,
        topic: Option<Topic>,
    ) -> Result<NodeId, Refusal> {
        let is_open = self.is_main_line_editable() && self.record.header.result.is_none();
        // With the mark in place, a game that was resigned can be studied further.
        let needs_mark = parent == self.record.end() && !is_open;
        let game = on_the_board(&self.record, parent);
        game.check(mv)?;
        let is_finished_game = self.record.header.result.is_some() && !is_book(&self.record);
        Ok(self.edit(topic, |editor| {
            if needs_mark {
                editor.add(parent, None);
            }
            let node = editor.add(parent, Some((game.to_move(), mv)));
            // Without players' names, its first variation would make it pass for a book.
            if is_finished_game && is_book(editor.record()) {
                editor.change_header(|header| wuzi_book::set_is_book(header, false));
            }
            node
        }))
    }

    pub fn set_comment(&mut self, node: NodeId, text: &str, pause: Ticket) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.type_in(("comment", node), pause, |editor| {
            editor.change_notes(node, |notes| notes.comment = text)
        });
    }

    /// For labels and judgements.
    pub fn change_notes(&mut self, node: NodeId, change: impl FnOnce(&mut Notes)) {
        self.edit(None, |editor| editor.change_notes(node, change));
    }

    /// For the texts of the header, each of which has a `name`.
    pub fn type_in_header(
        &mut self,
        name: &'static str,
        pause: Ticket,
        change: impl FnOnce(&mut Header),
    ) {
        self.type_in((name, NodeId::ROOT), pause, |editor| editor.change_header(change));
    }

    pub fn is_decided_on_board(&self) -> bool {
        on_the_board(&self.record, self.record.end()).outcome().is_some()
    }

    pub fn set_result(&mut self, result: Option<Outcome>) {
        if self.is_main_line_editable() && !self.is_decided_on_board() {
            self.edit(None, |editor| editor.change_header(|header| header.result = result));
        }
    }

    /// Another rule may decide the game on the board, or undo that.
    pub fn set_rule(&mut self, rule: Rule) {
        if self.is_main_line_editable() {
            let stated = self.record.header.result.filter(|_| !self.is_decided_on_board());
            self.edit(None, |editor| {
                editor.set_rule(rule);
                let outcome = on_the_board(editor.record(), editor.record().end()).outcome();
                editor.change_header(|header| header.result = outcome.or(stated));
            });
        }
    }

    pub fn set_is_book(&mut self, is_book: bool) {
        if self.is_main_line_editable() {
            self.edit(None, |editor| {
                editor.change_header(|header| wuzi_book::set_is_book(header, is_book))
            });
        }
    }

    pub fn make_main_line(&mut self, node: NodeId) {
        if self.is_main_line_editable() {
            self.edit(None, |editor| editor.promote(node));
        }
    }

    pub fn can_delete_branch(&self, node: NodeId) -> bool {
        node != NodeId::ROOT
            && (self.is_main_line_editable() || !main_line::holds(&self.record, node))
    }

    pub fn delete_branch(&mut self, node: NodeId) {
        if self.can_delete_branch(node) {
            self.edit(None, |editor| editor.remove(node));
        }
    }

    fn edit_as_book<T>(
        &mut self,
        topic: Option<Topic>,
        edit: impl FnOnce(&mut Editor) -> T,
    ) -> Option<T> {
        self.may_be_book().then(|| {
            self.edit(topic, |editor| {
                editor.change_header(|header| wuzi_book::set_is_book(header, true));
                edit(editor)
            })
        })
    }

    /// For each of the others, how many nodes it has brought; `None` if it is for another board.
    pub fn merge(&mut self, others: &[Record]) -> Vec<Option<usize>> {
        let merge = |editor: &mut Editor| others.iter().map(|other| editor.merge(other)).collect();
        self.edit_as_book(None, merge).unwrap_or_default()
    }

    /// One result of deepening the book `from` a node.
    pub fn grow(&mut self, from: NodeId, task: Task, found: &Found) {
        self.edit_as_book(Some(("deepen", from)), |editor| editor.grow(task, found));
    }

    /// Keeps it unless a better one is known. It is no reason to put a record in the library.
    pub fn remember(
        &mut self,
        node: NodeId,
        evaluation: Evaluation,
        pause: impl FnOnce() -> Ticket,
    ) {
        let known = Evaluation::of(self.record.notes(node));
        if evaluation.outranks(known) && !main_line::is_end_mark(&self.record, node) {
            let evaluation =
                Evaluation { searched: known.map_or(0, |known| known.searched), ..evaluation };
            self.editing
                .aside(&mut self.record)
                .change_notes(node, |notes| evaluation.keep_in(notes));
            if self.is_for_library() && self.typing.is_none() {
                self.typing = Some(pause());
            }
        }
    }

    /// The next edit is undone by itself, whatever its topic.
    pub fn end_topic(&mut self) {
        self.editing.end_topic();
    }

    pub fn can_undo(&self) -> bool {
        self.editing.can_undo(&self.record)
    }

    pub fn can_redo(&self) -> bool {
        self.editing.can_redo(&self.record)
    }

    /// Returns the node that the edit was about, which may have gone.
    pub fn undo(&mut self) -> Option<NodeId> {
        self.can_undo().then(|| self.reverse(Editing::undo))?
    }

    pub fn redo(&mut self) -> Option<NodeId> {
        self.can_redo().then(|| self.reverse(Editing::redo))?
    }

    /// An earlier header must not take back what a referee or a server has said since.
    fn reverse(
        &mut self,
        reverse: fn(&mut Editing, &mut Record) -> Option<NodeId>,
    ) -> Option<NodeId> {
        let later = self.record.header.clone();
        let node = reverse(&mut self.editing, &mut self.record);
        if !self.is_main_line_editable() {
            (self.record.header.result, self.record.header.terms) = (later.result, later.terms);
        }
        if !self.is_settled() {
            (self.record.header.players, self.record.header.date) = (later.players, later.date);
        }
        self.add_to_library();
        node
    }
}
