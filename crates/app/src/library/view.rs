//! What the library shows and offers.

use wuzi_library::{Entry, Listing, Scope};
use wuzi_record::printable;
use wuzi_rules::Position;

use crate::context::Context;
use crate::documents::id::GameId;
use crate::documents::open::Documents;
use crate::library::event::{FileEvent, LibraryEvent};
use crate::library::recent;
use crate::library::state::{LibraryScreen, PAGE};
use crate::platform::FilePurpose;
use crate::route::{Route, Tab};
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::Icon;
use crate::view::board::BoardView;
use crate::view::parts::{Item, ListStyle, Part, Tone};
use crate::view::screen::View;
use crate::view::{keys, menus};

const SHOWN_NEXT_MOVES: usize = 12;

pub(crate) fn view(
    screen: &LibraryScreen,
    importing: Option<f32>,
    documents: &Documents,
    cx: &Context,
) -> View {
    let texts = &cx.texts;
    let is_search = screen.position().is_some();
    let mut view =
        View::titled(texts.get(if is_search { "library-position" } else { "action-library" }));
    if !is_search {
        let tabs = [
            ("library-all", Scope::All),
            ("library-books", Scope::Books),
            ("library-unfinished", Scope::InPlay),
            ("library-deleted", Scope::Deleted),
        ];
        let tab =
            |(key, scope)| texts.offer(key, Route::Library(scope)).selected(scope == screen.scope);
        view.add(Part::Tabs(tabs.map(tab).into()));
    }
    view.parts.extend(screen.form.parts(screen.scope == Scope::Books, texts));
    view.parts.extend(recent::card(cx).filter(|_| !is_search));
    view.page = screen.first;
    view.parts.extend(importing.map(|share| Part::Progress(texts.get("action-import-all"), share)));
    if let Some(listing) = &screen.listing {
        view.parts.extend(screen.position().map(|position| next_moves(position, listing, cx)));
        view.add(Part::Text(Tone::Quiet, count(screen, listing, texts)));
        view.parts
            .extend(advice(screen, listing).map(|key| Part::Text(Tone::Plain, texts.get(key))));
        let items = listing.entries.iter().map(|entry| item(entry, screen, documents, texts));
        view.add(Part::List(ListStyle::Tiles, items.collect()));
        view.parts.extend(pages(screen, texts));
        view.parts.extend(levels(listing, texts).filter(|_| screen.scope == Scope::All));
    }
    let import = texts.offer("action-import", FileEvent::Pick(FilePurpose::Import));
    let files = [
        menus::open(cx).bar(Icon::Open),
        import.bar(Icon::Import),
        menus::paste(cx).bar(Icon::Paste),
    ];
    view.actions = menus::with_files(files, cx);
    view.actions.push(texts.offer("action-editor", Route::Editor).bar(Icon::Edit));
    view
}

/// A game that has just left the list is still shown, and so is counted apart.
fn count(screen: &LibraryScreen, listing: &Listing, texts: &Texts) -> String {
    let key = match screen.scope {
        Scope::Deleted => "library-just-restored",
        _ => "library-just-deleted",
    };
    let moved = listing.total - screen.total();
    let moved = (moved > 0).then(|| texts.with(key, &[("count", &moved)]));
    let moved_books =
        listing.entries.iter().filter(|entry| entry.is_book && screen.has_moved_out(entry.id));
    let books = listing.book_total.saturating_sub(moved_books.count());
    joined([texts.listed(screen.total().saturating_sub(books), books), moved.unwrap_or_default()])
}

fn advice(screen: &LibraryScreen, listing: &Listing) -> Option<&'static str> {
    let is_filtered = screen.form.is_filtering() || screen.position().is_some();
    match screen.scope {
        Scope::Deleted => Some("library-deleted-how"),
        _ if listing.total > 0 => None,
        _ if is_filtered => Some("library-none-found"),
        Scope::InPlay => Some("plain-nothing-to-continue"),
        Scope::Books => Some("library-no-books"),
        Scope::All => Some("library-empty"),
    }
}

fn item(entry: &Entry, screen: &LibraryScreen, documents: &Documents, texts: &Texts) -> Item {
    let game = GameId::Stored(entry.id);
    let is_deleted = screen.is_deleted(entry.id);
    let first = match is_deleted {
        true => texts.offer("action-restore", LibraryEvent::Restore(entry.id)).icon(Icon::Undo),
        false => texts
            .offer(
                if entry.is_book { "action-open-now" } else { "action-replay" },
                Route::Study(game, Tab::Moves),
            )
            .icon(Icon::Replay),
    };
    let mut actions = vec![first];
    if entry.in_play {
        actions.push(texts.offer("action-continue", Route::Game(game)).icon(Icon::Play).off_if(
            is_deleted,
            texts,
            "library-is-deleted",
        ));
    }
    let name = texts.offer("action-rename", Route::Study(game, Tab::Details)).icon(Icon::Edit);
    let name = name.off_if(is_deleted, texts, "library-is-deleted");
    actions.extend(entry.is_book.then(|| name.clone()));
    let delete = texts.offer("action-delete", LibraryEvent::Delete(entry.id)).icon(Icon::Delete);
    let delete = delete.off_if(is_deleted, texts, "library-is-deleted");
    actions.push(delete.off_if(documents.find(game).is_some(), texts, "library-is-open"));
    let tabs = [
        ("action-review", Tab::Review, Icon::Review),
        ("action-analysis", Tab::Analysis, Icon::Hint),
    ];
    let study = |(key, tab, icon)| {
        texts.offer(key, Route::Study(game, tab)).icon(icon).off_if(
            is_deleted,
            texts,
            "library-is-deleted",
        )
    };
    let state = is_deleted.then(|| texts.get("library-is-deleted"));
    Item {
        title: texts.entry_title(entry),
        lines: vec![
            joined(state.into_iter().chain([texts.entry_facts(entry)])),
            texts.rules(entry.position.rules()),
            joined([texts.date(&entry.date), printable(&entry.tags)]),
        ],
        picture: Some(BoardView::of(&entry.position)),
        actions,
        menu: tabs.map(study).into_iter().chain((!entry.is_book).then_some(name)).collect(),
        ..Item::default()
    }
}

fn pages(screen: &LibraryScreen, texts: &Texts) -> Vec<Part> {
    let has_more = screen.next() < screen.total();
    if screen.first == 0 && !has_more {
        return Vec::new();
    }
    let page = screen.first.div_ceil(PAGE) + 1;
    let pages = page + screen.total().saturating_sub(screen.next()).div_ceil(PAGE);
    let previous = texts.offer("action-previous", LibraryEvent::PreviousPage);
    let next = texts.offer("action-next", LibraryEvent::NextPage);
    vec![
        Part::Text(Tone::Quiet, format!("{page} / {pages}")),
        Part::Actions(vec![
            previous.keys(keys::PREVIOUS).off_if(screen.first == 0, texts, "library-no-more"),
            next.keys(keys::NEXT).off_if(!has_more, texts, "library-no-more"),
        ]),
    ]
}

fn levels(listing: &Listing, texts: &Texts) -> Option<Part> {
    let row = |(opponent, tally): &(_, _)| [texts.opponent(opponent), texts.tally(*tally)];
    let rows: Vec<_> = listing.opponents.iter().map(row).collect();
    (!rows.is_empty()).then(|| Part::card(texts.get("library-levels"), vec![Part::Table(rows)]))
}

fn next_moves(position: &Position, listing: &Listing, cx: &Context) -> Part {
    let texts = &cx.texts;
    let mut picture = BoardView::of(position);
    let mut rows = Vec::new();
    for (next, letter) in listing.next_moves.iter().zip('A'..).take(SHOWN_NEXT_MOVES) {
        picture.labels.push((next.point, letter.to_string()));
        rows.push([format!("{letter}: {}", next.point), texts.next_move(next, listing)]);
    }
    let diagram =
        Part::List(ListStyle::Diagrams, vec![Item { picture: Some(picture), ..Item::default() }]);
    // On a phone it would push the games out of sight.
    let card = if cx.platform.is_touch { Part::folded } else { Part::card };
    card(texts.get("library-next-moves"), vec![diagram, Part::Table(rows)])
}
