//! What a game under study offers: tabs, steps, tools, the menu and its questions.

use wuzi_record::NodeId;

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::id::GameId;
use crate::documents::main_line;
use crate::library::event::FileEvent;
use crate::route::{Route, Tab};
use crate::storage::request::Source;
use crate::study::event::{PositionEvent, StudyEvent};
use crate::study::panel::Panel;
use crate::study::state::{Question, StudyScreen, obstacle};
use crate::view::action::{Action, Icon};
use crate::view::moves::branches;
use crate::view::parts::Part;
use crate::view::screen::Dialog;
use crate::view::{keys, menus};

const CHARSETS: [&str; 7] =
    ["utf-8", "gbk", "big5", "shift_jis", "euc-kr", "windows-1251", "windows-1252"];

/// The key of its name.
pub(super) fn tab_name(tab: Tab) -> &'static str {
    match tab {
        Tab::Moves => "tab-moves",
        Tab::Review => "action-review",
        Tab::Analysis => "action-analysis",
        Tab::Explore => "tab-explore",
        Tab::Edit => "tab-edit",
        Tab::Export => "tool-export",
        Tab::Find => "tool-find",
        Tab::Deepen => "tool-deepen",
        Tab::Drill => "tool-drill",
        Tab::Merge => "tool-merge",
        Tab::Details => "tool-details",
    }
}

pub(super) struct Offers<'a> {
    pub screen: &'a StudyScreen,
    pub document: &'a Document,
    pub id: GameId,
    pub cx: &'a Context,
}

impl Offers<'_> {
    pub fn tab(&self, tab: Tab) -> Action {
        let texts = &self.cx.texts;
        let off = obstacle(tab, self.document).map(|key| texts.get(key));
        Action { off, ..texts.offer(tab_name(tab), Route::Study(self.id, tab)) }
    }

    pub fn tabs(&self) -> Part {
        let tabs = [
            (Tab::Moves, keys::MOVES),
            (Tab::Review, keys::REVIEW),
            (Tab::Analysis, keys::ANALYSIS),
            (Tab::Explore, keys::EXPLORE),
            (Tab::Edit, keys::EDIT),
        ];
        let present = self.screen.tab().parent();
        Part::Tabs(tabs.map(|(tab, keys)| self.tab(tab).keys(keys).selected(tab == present)).into())
    }

    /// The first row of the tab for exploring, and the last.
    pub fn book_tools(&self) -> [Part; 2] {
        let tools = [Tab::Drill, Tab::Deepen, Tab::Find, Tab::Merge].map(|tab| self.tab(tab));
        let branch = self.cx.texts.offer("action-branch-out", StudyEvent::TakeBranchOut);
        // A game's only tools are these two, and the explorer comes first there.
        match self.document.may_be_book() {
            true => [tools.into(), vec![branch]],
            false => [Vec::new(), vec![self.tab(Tab::Find), branch]],
        }
        .map(Part::Actions)
    }

    pub fn undo_and_redo(&self) -> [Action; 2] {
        let texts = &self.cx.texts;
        let undo = texts.offer("edit-undo", StudyEvent::Undo).icon(Icon::Undo).keys(keys::UNDO);
        let redo = texts.offer("edit-redo", StudyEvent::Redo).icon(Icon::Redo).keys(keys::REDO);
        [
            undo.off_if(!self.document.can_undo(), texts, "edit-no-undo"),
            redo.off_if(!self.document.can_redo(), texts, "edit-no-redo"),
        ]
    }

    fn promote_and_delete(&self) -> [Action; 2] {
        let (texts, document, node) = (&self.cx.texts, self.document, self.screen.node());
        let promote = texts.offer("action-main-line", StudyEvent::MakeMainLine).icon(Icon::Tick);
        let promote =
            promote.off_if(main_line::holds(document.record(), node), texts, "replay-is-main-line");
        let delete =
            texts.offer("action-delete-branch", StudyEvent::DeleteBranch).icon(Icon::Delete);
        let delete = delete.off_if(node == NodeId::ROOT, texts, "replay-at-start");
        [
            promote.off_if(!document.is_main_line_editable(), texts, "replay-is-being-played"),
            delete.off_if(!document.can_delete_branch(node), texts, "replay-is-being-played"),
        ]
    }

    /// The first row of the tab for editing, and the last.
    pub fn edits(&self) -> [Part; 2] {
        let first = self.undo_and_redo().into_iter().chain([self.tab(Tab::Details)]);
        let last = self.promote_and_delete().into_iter().chain([self.numbering()]);
        [Part::Actions(first.collect()), Part::Actions(last.collect())]
    }

    /// Makes the move on the board number 1, or if that is done, the first move again.
    pub fn numbering(&self) -> Action {
        let (texts, record) = (&self.cx.texts, self.document.record());
        let moves =
            record.path(self.screen.node()).into_iter().filter(|&node| record.turn(node).is_some());
        let (earlier, present) = (moves.count().saturating_sub(1), self.screen.cursor.unnumbered);
        match present > 0 && (earlier == present || earlier == 0) {
            true => texts.offer("action-number-all", StudyEvent::NumberAfter(0)),
            false => texts.offer("action-number-here", StudyEvent::NumberAfter(earlier)).off_if(
                earlier == 0,
                texts,
                "replay-at-start",
            ),
        }
        .icon(Icon::Numbers)
    }

    pub fn menu(&self) -> Vec<Action> {
        let Self { screen, document, cx, .. } = *self;
        let texts = &cx.texts;
        let mut actions = Vec::new();
        if document.live().is_some_and(|game| !game.is_over()) {
            actions
                .push(texts.offer("action-back-to-game", Route::Game(self.id)).icon(Icon::Stones));
        }
        actions.extend(self.undo_and_redo().into_iter().filter(|action| action.off.is_none()));
        actions.extend(menus::play_on(
            document.record().line_to(screen.node()).header.result.is_some(),
            cx,
        ));
        actions.extend(self.promote_and_delete());
        if !document.is_for_library() {
            actions.push(texts.offer("action-add", StudyEvent::AddToLibrary).icon(Icon::Save));
        }
        let turns = [
            texts.offer("action-turn", StudyEvent::Turn).icon(Icon::Rematch).keys(keys::TURN),
            texts.offer("action-flip", StudyEvent::Flip).icon(Icon::Swap).keys(keys::FLIP),
        ];
        actions.extend(
            turns.map(|turn| turn.off_if(screen.tab() == Tab::Review, texts, "review-upright")),
        );
        actions.extend(menus::numbers(cx));
        actions.push(texts.offer("action-edit-position", PositionEvent::Edit).icon(Icon::Edit));
        actions.extend(menus::with_files([self.tab(Tab::Export).icon(Icon::Picture)], cx));
        actions.extend(menus::position(cx));
        if screen.file.is_some() {
            actions
                .push(texts.offer("action-charset", StudyEvent::ChooseCharset).icon(Icon::Online));
        }
        actions.extend(menus::settings_and_help(cx));
        actions
    }
}

pub(super) fn steps(screen: &StudyScreen, document: &Document, cx: &Context) -> Vec<Action> {
    let (texts, record) = (&cx.texts, document.record());
    let is_at_end =
        screen.cursor.is_at_end(record) && screen.cursor.transposition(document).is_none();
    let (place, last) = screen.place(record);
    let short = |key, event| texts.offer(&format!("{key}-short"), event).named(texts.get(key));
    let back = |key, steps| {
        short(key, StudyEvent::Step(steps)).off_if(place == 0, texts, "replay-at-start")
    };
    let on =
        |key, steps| short(key, StudyEvent::Step(steps)).off_if(is_at_end, texts, "replay-at-end");
    let auto = match screen.is_auto_playing() {
        true => texts.offer("action-pause", StudyEvent::AutoPlay(false)).bar(Icon::Pause),
        false => short("action-auto-play", StudyEvent::AutoPlay(true)).bar(Icon::Resume),
    };
    let mut actions = vec![
        back("action-first", isize::MIN).bar(Icon::First).keys(keys::FIRST),
        back("action-step-back", -1).bar(Icon::Previous).keys(keys::PREVIOUS),
        auto.keys(keys::AUTO_PLAY).off_if(last == 0, texts, "replay-at-end"),
        on("action-step-on", 1).bar(Icon::Next).keys(keys::NEXT),
        on("action-last", isize::MAX).bar(Icon::Last).keys(keys::LAST),
    ];
    if matches!(&screen.panel, Panel::Drill(drill) if drill.is_hiding()) {
        return actions
            .into_iter()
            .map(|step| step.off_if(true, texts, "drill-no-steps"))
            .collect();
    }
    // Up and down go through the alternatives to the move just made.
    let siblings =
        record.parent(screen.node()).map(|parent| branches(record, parent)).unwrap_or_default();
    let own_place = siblings.iter().position(|&node| node == screen.node());
    for (step, keys) in [(-1, keys::VARIATION_ABOVE), (1, keys::VARIATION_BELOW)] {
        if let Some(&node) =
            own_place.and_then(|place| siblings.get(place.checked_add_signed(step)?))
        {
            actions.push(texts.offer("replay-variation", StudyEvent::GoTo(node)).key_only(keys));
        }
    }
    actions
}

pub(super) fn dialog(question: &Question, cx: &Context) -> Dialog {
    let texts = &cx.texts;
    let (text, answers) = match question {
        Question::DeleteBranch => (
            texts.get("question-delete-branch"),
            vec![texts.offer("action-delete", StudyEvent::ConfirmDeleteBranch)],
        ),
        Question::Import { games, yes } => (
            texts.with("question-import", &[("games", games)]),
            vec![texts.offer("action-import-all", yes.clone())],
        ),
        Question::Charset(path) => {
            let reopen = |name: &str| {
                let source = Source { path: path.clone(), encoding: name.parse().ok() };
                Action::new(texts.get(&format!("charset-{name}")), FileEvent::Reopen(source))
            };
            (texts.get("question-charset"), CHARSETS.map(reopen).into())
        }
    };
    Dialog::new(text, answers, texts)
}
