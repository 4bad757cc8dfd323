//! Merging other books into this one, and taking a branch out of it.

use wuzi_library::{Entry, Filter, Listing, Scope};
use wuzi_record::Record;

use crate::context::Context;
use crate::documents::document::Document;
use crate::library::event::FileEvent;
use crate::platform::FilePurpose;
use crate::route::Tab;
use crate::storage::request::{Reply, Request};
use crate::study::cursor::Cursor;
use crate::study::event::StudyEvent;
use crate::texts::phrases::joined;
use crate::ticket::Ticket;
use crate::view::action::{Action, Icon};
use crate::view::field::{Field, TextInput};
use crate::view::menus;
use crate::view::parts::{Item, ListStyle, Part, Tone};

const MOST_LISTED: usize = 30;
/// A branch is named for this many of the moves that lead to it, the last ones.
const NAMING_MOVES: usize = 5;

#[derive(Default)]
pub(super) struct MergePanel {
    words: String,
    /// The latest question for the list, whether it is answered or not.
    listing_asked: Option<Ticket>,
    listing: Listing,
    book_asked: Option<Ticket>,
}

impl MergePanel {
    pub fn search(&mut self, words: String) {
        self.words = words;
        self.listing_asked = None;
    }

    pub fn look_again(&mut self) {
        (self.listing_asked, self.book_asked) = (None, None);
    }

    pub fn follow(&mut self, cx: &mut Context) {
        let filter = Filter { scope: Scope::Books, words: self.words.clone(), ..Filter::default() };
        self.listing_asked
            .get_or_insert_with(|| cx.ask_library(Request::List(Box::new(filter), 0..MOST_LISTED)));
    }

    pub fn fetch(&mut self, id: i64, cx: &mut Context) {
        self.book_asked = Some(cx.ask_library(Request::Game(id)));
    }

    pub fn take_reply(
        &mut self,
        ticket: Ticket,
        reply: Option<&Reply>,
        document: &mut Document,
        cx: &mut Context,
    ) {
        match reply {
            Some(Reply::Listing(listing)) if self.listing_asked == Some(ticket) => {
                self.listing = Listing::clone(listing)
            }
            Some(Reply::Game(book)) if self.book_asked == Some(ticket) => {
                merge(std::slice::from_ref(&book.record), document, cx)
            }
            _ => {}
        }
    }

    pub fn parts(&self, document: &Document, cx: &Context) -> Vec<Part> {
        let texts = &cx.texts;
        let file = texts.offer("merge-file", FileEvent::Pick(FilePurpose::Open)).icon(Icon::Open);
        let mut parts = vec![
            Part::Text(Tone::Quiet, texts.get("merge-what")),
            Part::Actions(menus::with_files([file], cx)),
        ];
        if self.listing.total > MOST_LISTED || !self.words.is_empty() {
            parts.push(
                Field::self_named(
                    texts.get("filter-words"),
                    TextInput::new(&self.words, StudyEvent::Search),
                )
                .into(),
            );
        }
        let item = |book: &Entry| {
            let title = joined([texts.entry_title(book), texts.rules(book.position.rules())]);
            Item {
                actions: vec![Action::new(title.clone(), StudyEvent::MergeBook(book.id))],
                title,
                ..Item::default()
            }
        };
        let others =
            self.listing.entries.iter().filter(|book| Some(book.id) != document.library_id());
        parts.push(Part::List(ListStyle::Lines, others.map(item).collect()));
        parts
    }
}

pub(super) fn merge(others: &[Record], document: &mut Document, cx: &mut Context) {
    let rules = document.record().rules();
    let brought = document.merge(others);
    let nodes: usize = brought.iter().flatten().sum();
    let unsuited = brought.iter().filter(|nodes| nodes.is_none()).count();
    if unsuited > 0 {
        cx.alert(cx.texts.with("merge-unsuited", &[("count", &unsuited), ("size", &rules.size())]));
    }
    if unsuited < brought.len() {
        cx.tell(cx.texts.with("note-merged", &[("count", &nodes)]));
    }
}

/// The record itself keeps the branch.
pub(super) fn take_branch_out(cursor: &Cursor, document: &Document, cx: &mut Context) {
    let record = document.record();
    let mut book = match document.index() {
        Some(index) => index.branch(record, cursor.place()),
        None => wuzi_book::branch(record, cursor.node, cursor.orientation),
    };
    let turns = record.path(cursor.node).into_iter().filter_map(|node| record.turn(node));
    let moves = Vec::from_iter(turns.map(|turn| cx.texts.mv(cursor.orientation.mv(turn.1))));
    let last = moves[moves.len().saturating_sub(NAMING_MOVES)..].join(" ");
    book.header.title = joined([cx.texts.record_title(&record.header), last]);
    cx.raise(FileEvent::View(Box::new(book), Tab::Details));
    cx.raise(StudyEvent::GoAlong(vec![0; record.path(cursor.node).len() - 1]));
    cx.raise(StudyEvent::AddToLibrary);
}
