//! A cursor in a document, and what each event does there.

use std::path::PathBuf;

use wuzi_coach::Review;
use wuzi_record::{NodeId, Record};
use wuzi_rules::Move;

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::id::DocumentId;
use crate::documents::main_line;
use crate::job::EngineReply;
use crate::library::event::FileEvent;
use crate::route::Tab;
use crate::sound::Sound;
use crate::study::analysis::AnalysisPanel;
use crate::study::event::StudyEvent;
use crate::study::explorer::ExplorerPanel;
use crate::study::review::ReviewPanel;
use crate::ticket::Ticket;

/// A comment is stored once typing has paused for this long.
const TYPING_PAUSE_MS: u32 = 400;

pub(super) enum Panel {
    Moves,
    Review(ReviewPanel),
    Analysis(AnalysisPanel),
}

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
    pub(super) node: NodeId,
    /// The line goes through here, so stepping back and forth stays in the variation entered.
    entered: NodeId,
    pub(super) panel: Panel,
    pub explorer: ExplorerPanel,
    /// The record's review, whichever tab is shown.
    pub(super) kept_review: Option<ReviewPanel>,
    /// The timer of automatic play.
    pub(super) next_step: Option<Ticket>,
    pub(super) question: Option<Question>,
}

impl StudyScreen {
    /// A game opens at its end, and a tree of variations from outside at its root.
    pub fn new(id: DocumentId, document: &Document) -> Self {
        let record = document.record();
        let is_book = document.is_main_line_editable()
            && !document.is_for_library()
            && record.header.result.is_none()
            && record.line_from(NodeId::ROOT).any(|node| record.children(node).count() > 1);
        let mut screen = Self {
            document: id,
            file: None,
            node: NodeId::ROOT,
            entered: NodeId::ROOT,
            panel: Panel::Moves,
            explorer: ExplorerPanel::default(),
            kept_review: None,
            next_step: None,
            question: None,
        };
        if !is_book {
            screen.node = screen.line(record).pop().unwrap_or(NodeId::ROOT);
        }
        screen
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    /// From the root through the current node to a leaf.
    pub(super) fn line(&self, record: &Record) -> Vec<NodeId> {
        let mut line = record.path(self.entered);
        line.extend(record.line_from(self.entered).skip(1));
        line.pop_if(|&mut last| last != self.node && main_line::is_end_mark(record, last));
        line
    }

    /// The current node's place in the line, and the last place.
    pub fn place(&self, record: &Record) -> (usize, usize) {
        (record.path(self.node).len() - 1, self.line(record).len() - 1)
    }

    /// What [`StudyEvent::GoAlong`] needs to come here.
    pub fn branch(&self, record: &Record) -> Vec<usize> {
        let place = |pair: &[NodeId]| record.children(pair[0]).position(|child| child == pair[1]);
        record.path(self.node).windows(2).filter_map(place).collect()
    }

    pub fn is_auto_playing(&self) -> bool {
        self.next_step.is_some()
    }

    pub fn tab(&self) -> Tab {
        match self.panel {
            Panel::Moves => Tab::Moves,
            Panel::Review(_) => Tab::Review,
            Panel::Analysis(_) => Tab::Analysis,
        }
    }

    /// The review, while it is shown.
    pub fn review(&self) -> Option<&Review> {
        if let Panel::Review(panel) = &self.panel { panel.review.as_ref() } else { None }
    }

    pub fn close_dialog(&mut self) {
        self.question = None;
    }

    pub fn ask_to_import(&mut self, games: usize, yes: FileEvent) {
        self.question = Some(Question::Import { games, yes });
    }

    /// Leaving a tab cancels its work.
    pub fn show_tab(&mut self, tab: Tab, record: &Record, cx: &mut Context) {
        if tab == Tab::Review && record.moves().next().is_none() {
            cx.tell_key("review-no-moves");
        } else if tab != self.tab() {
            self.suspend(cx);
            self.panel = match tab {
                Tab::Moves => Panel::Moves,
                Tab::Review => Panel::Review(ReviewPanel::new(record)),
                Tab::Analysis => Panel::Analysis(AnalysisPanel::default()),
            };
            self.go_to_turning_point(record);
        }
    }

    pub fn handle(&mut self, event: StudyEvent, document: &mut Document, cx: &mut Context) {
        self.next_step = None;
        let question = self.question.take();
        let was_for_library = document.is_for_library();
        let record = document.record();
        match (event, &mut self.panel) {
            (StudyEvent::Step(steps), _) => self.step(steps, record, cx),
            (StudyEvent::GoTo(node), _) if main_line::is_in_tree(record, node) => {
                self.go_to(node, record)
            }
            (StudyEvent::GoAlong(branch), _) => {
                let child = |node, place| record.children(node).nth(place);
                if let Some(node) = branch.into_iter().try_fold(NodeId::ROOT, child) {
                    self.go_to(node, record);
                }
            }
            (StudyEvent::AutoPlay(true), _) => {
                if self.line(record).last() == Some(&self.node) {
                    self.go_to(NodeId::ROOT, record);
                }
                self.next_step = Some(cx.wake_after(cx.settings.replay_ms));
            }
            // A proof may be drawn on an earlier position, where the click would mean another move.
            (StudyEvent::Move(_), Panel::Review(panel)) if panel.proof_at.is_some() => {
                panel.proof_at = None
            }
            (StudyEvent::Move(mv), _) => self.play(mv, document, cx),
            (StudyEvent::Comment(node, text), _) if node == self.node => {
                document.set_comment(node, &text, cx.wake_after(TYPING_PAUSE_MS));
            }
            (StudyEvent::MakeMainLine, _) => document.make_main_line(self.node),
            (StudyEvent::DeleteBranch, _) if document.can_delete_branch(self.node) => {
                self.question = Some(Question::DeleteBranch);
            }
            (StudyEvent::ConfirmDeleteBranch, _)
                if matches!(question, Some(Question::DeleteBranch)) =>
            {
                let deleted = self.node;
                self.node = record.parent(deleted).unwrap_or(NodeId::ROOT);
                self.entered = self.node;
                document.delete_branch(deleted);
            }
            (StudyEvent::ChooseCharset, _) => {
                self.question = self.file.clone().map(Question::Charset)
            }
            (StudyEvent::AddToLibrary, _) => document.add_to_library(),
            (StudyEvent::ShowProof(is_shown), Panel::Review(panel)) => {
                panel.proof_at = is_shown.then_some(self.node);
            }
            (StudyEvent::FindWin, Panel::Analysis(panel)) => {
                panel.find_win(&record.game_at(self.node), cx)
            }
            _ => {}
        }
        if document.is_for_library() && !was_for_library {
            cx.tell_key("note-added");
        }
    }

    pub fn take_reply(
        &mut self,
        ticket: Ticket,
        reply: EngineReply,
        document: &mut Document,
        cx: &mut Context,
    ) {
        let job = match &self.panel {
            Panel::Moves => None,
            Panel::Review(panel) => panel.job,
            Panel::Analysis(panel) => panel.job,
        };
        match (reply, &mut self.panel) {
            _ if job != Some(ticket) => {}
            (EngineReply::Failed(cause), _) => {
                self.panel = Panel::Moves;
                cx.report_engine_failure("engine-failed", &cause);
            }
            (reply, Panel::Analysis(panel)) => panel.take_reply(reply),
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

    pub fn woken(&mut self, ticket: Ticket, record: &Record, cx: &mut Context) {
        if self.next_step == Some(ticket) {
            self.step(1, record, cx);
            let goes_on = self.line(record).last() != Some(&self.node);
            self.next_step = goes_on.then(|| cx.wake_after(cx.settings.replay_ms));
        }
    }

    /// After any event: keeps up with the document, and sets the engine to work on what is shown.
    pub fn follow(&mut self, document: &mut Document, cx: &mut Context) {
        let record = document.record();
        // The referee or the server may have moved the main line, and with it the line shown.
        while !main_line::is_in_tree(record, self.node) {
            self.node = record.parent(self.node).unwrap_or(NodeId::ROOT);
        }
        if !main_line::is_in_tree(record, self.entered) || !self.line(record).contains(&self.node) {
            self.entered = self.node;
        }
        if !document.can_delete_branch(self.node) {
            self.question.take_if(|question| matches!(question, Question::DeleteBranch));
        }
        if matches!(&self.panel, Panel::Review(panel) if !panel.is_of(record)) {
            self.show_tab(Tab::Moves, record, cx);
        }
        let has_overview = cx.platform.is_window();
        if has_overview && !self.kept_review.as_ref().is_some_and(|kept| kept.is_of(record)) {
            self.kept_review = ReviewPanel::kept_in(record);
        }
        match &mut self.panel {
            Panel::Moves => return,
            Panel::Review(panel) => panel.follow(self.node, cx),
            Panel::Analysis(panel) => {
                let game = record.game_at(self.node);
                panel.follow(&game, cx);
                if has_overview {
                    self.explorer.follow(game.position(), cx);
                }
            }
        }
        document.note_help();
    }

    pub fn suspend(&mut self, cx: &mut Context) {
        self.next_step = None;
        self.explorer = ExplorerPanel::default();
        match &mut self.panel {
            Panel::Moves => return,
            Panel::Review(panel) => panel.job = None,
            Panel::Analysis(panel) => *panel = AnalysisPanel::default(),
        }
        cx.stop_thinking();
    }

    fn step(&mut self, steps: isize, record: &Record, cx: &mut Context) {
        let (place, last) = self.place(record);
        let target = place.saturating_add_signed(steps).min(last);
        self.node = self.line(record)[target];
        if target == place + 1 && record.turn(self.node).is_some() {
            cx.sound(Sound::Move);
        }
    }

    fn play(&mut self, mv: Move, document: &mut Document, cx: &mut Context) {
        let record = document.record();
        let is_same = |&child: &NodeId| record.turn(child).is_some_and(|turn| turn.1 == mv);
        let known = record.children(self.node).find(is_same);
        match known.map_or_else(|| document.add_move(self.node, mv), Ok) {
            Ok(node) => {
                if known.is_none() {
                    document.note_help();
                }
                cx.sound(Sound::Move);
                self.go_to(node, document.record());
            }
            Err(refusal) => cx.tell(cx.texts.refusal(refusal)),
        }
    }

    fn go_to(&mut self, node: NodeId, record: &Record) {
        if !self.line(record).contains(&node) {
            self.entered = node;
        }
        self.node = node;
    }

    /// Unless the player is somewhere in the middle of the game already.
    fn go_to_turning_point(&mut self, record: &Record) {
        let is_at_an_end =
            [NodeId::ROOT, main_line::head(record), record.end()].contains(&self.node);
        if let Panel::Review(panel) = &self.panel
            && let Some(node) = panel.turning_point().filter(|_| is_at_an_end)
        {
            self.go_to(node, record);
        }
    }
}
