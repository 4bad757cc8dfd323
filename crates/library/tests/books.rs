//! Variations, books, and changes to large ones, in both stores.

#[expect(dead_code, reason = "the other tests use the rest")]
mod common;
#[path = "common/memory.rs"]
mod memory;

use std::fs;

use common::*;
use memory::Memory;
use wuzi_book::{Editing, Editor, Evaluation, Value};
use wuzi_library::*;
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Move};

const BOOK: &str = "(;GN[Mine]XG[club, 花月];B[hh](;W[hg];B[ig];W[jh]XQ[chance 300 9 0])(;W[ig]))";
const GAME: &str = "(;PB[Ada]PW[Bo]RE[W+R];B[hh];W[gh](;B[gg];W[aa])(;B[ii];W[bb]))";

fn in_both_stores(check: impl Fn(&mut dyn Store)) {
    let folder = tempfile::tempdir().unwrap();
    check(&mut Library::at(folder.path().join("library")));
    check(&mut PairStore::new(Memory::default()));
}

fn explore(store: &mut dyn Store, moves: &str, filter: Filter) -> Listing {
    let record = record(moves);
    let position = Some(record.game_at(record.end()).position().clone());
    store.list(&Filter { position, ..filter }, 0..9).unwrap()
}

fn found(store: &mut dyn Store, moves: &str) -> Vec<i64> {
    explore(store, moves, Filter::default()).entries.iter().map(|entry| entry.id).collect()
}

#[test]
fn a_search_sees_variations_and_a_book_is_no_game() {
    in_both_stores(|store| {
        store.import(&[record(BOOK), record(GAME)]).unwrap();
        assert_eq!(
            [found(store, "h8g7"), found(store, "h8g8i7"), found(store, "h8a1")],
            [vec![1], vec![2], vec![]]
        );
        let listing = explore(store, "h8h9i9", Filter::default());
        let moves = listing.next_moves.iter().map(|next| {
            (next.point.to_string(), next.tally.games(), next.books.clone(), next.chance)
        });
        assert_eq!(
            Vec::from_iter(moves),
            [("o15".to_owned(), 1, vec![], None), ("j8".to_owned(), 0, vec![1], Some(0.7))]
        );
        assert_eq!(listing.books[0].title, "Mine");
    });
}

#[test]
fn filters_choose_by_colour_title_tag_and_kind() {
    in_both_stores(|store| {
        store.import(&[record(BOOK), record(GAME)]).unwrap();
        let all = Filter::default;
        for (filter, ids) in [
            (Filter { player: named("bo"), color: Some(Color::White), ..all() }, &[2][..]),
            (Filter { player: named("bo"), color: Some(Color::Black), ..all() }, &[]),
            (Filter { words: "MINE".to_owned(), ..all() }, &[1]),
            (Filter { words: "花月".to_owned(), ..all() }, &[1]),
            (Filter { scope: Scope::Books, ..all() }, &[1]),
        ] {
            let listing = explore(store, "h8", filter.clone());
            assert_eq!(
                Vec::from_iter(listing.entries.iter().map(|entry| entry.id)),
                ids,
                "{filter:?}"
            );
        }
    });
}

/// After h8, every reply that is not on row 1, each with 25 answers.
fn large_book() -> Record {
    let mut book = record("h8");
    let first = book.end();
    let points = Vec::from_iter(
        book.game_at(first).position().empty_points().filter(|point| point.row() > 0),
    );
    for &reply in &points {
        let node = book.add(first, Some((Color::White, Move::Place(reply))));
        for &answer in points.iter().filter(|&&answer| answer != reply).take(25) {
            book.add(node, Some((Color::Black, Move::Place(answer))));
        }
    }
    book
}

struct Opened {
    game: StoredGame,
    editing: Editing,
}

impl Opened {
    fn new(store: &mut dyn Store) -> Self {
        let (game, mut editing) = (store.game(1).unwrap(), Editing::default());
        editing.mark_stored(&game.record);
        Self { game, editing }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Editor)) -> Unsaved {
        edit(&mut self.editing.step(&mut self.game.record, None));
        let mut outline = wuzi_book::main_line(&self.game.record);
        wuzi_book::set_is_book(&mut outline.header, true);
        let changes = Some(self.editing.changes().unwrap().to_vec());
        Unsaved { base: Some(self.game.version), record: outline, progress: None, changes }
    }
}

fn lengthen(editor: &mut Editor) {
    let node = editor.add(editor.record().end(), Some((Color::White, "h9".parse().unwrap())));
    editor.change_notes(node, |notes| {
        Evaluation { value: Value::Loss(4), depth: 5, searched: 0 }.keep_in(notes)
    });
    editor.change_header(|header| header.title = "Large".to_owned());
}

#[test]
fn changes_to_a_large_book_are_searched_at_once_and_made_once() {
    in_both_stores(|store| {
        store.import(&[large_book()]).unwrap();
        let mut opened = Opened::new(store);
        let first = opened.edit(lengthen);
        let second = opened.edit(|editor| {
            let replies = editor.record().children(editor.record().next(NodeId::ROOT).unwrap());
            let is_near = |&node: &NodeId| {
                editor
                    .record()
                    .turn(node)
                    .unwrap()
                    .1
                    .point()
                    .unwrap()
                    .distance("h8".parse().unwrap())
                    == 1
            };
            Vec::from_iter(replies.filter(is_near))
                .into_iter()
                .for_each(|node| editor.remove(node));
        });
        assert_eq!(found(store, "h8i9"), [1]);
        // A page's journal may bring again what had arrived.
        for unsaved in [&first, &second, &second] {
            store.save(unsaved).unwrap();
        }
        assert_eq!(found(store, "h8i9"), [0_i64; 0]);
        let listing = explore(store, "h8a2b2", Filter::default());
        assert_eq!(
            (listing.next_moves[0].chance, listing.books[0].title.as_str()),
            (Some(1.0), "Large")
        );
        for _ in 0..2 {
            assert!(store.game(1).unwrap().record == opened.game.record);
        }
    });
}

#[test]
fn two_copies_never_mix_their_changes_to_one_book() {
    in_both_stores(|store| {
        store.import(&[large_book()]).unwrap();
        let [mut ours, mut theirs] = [(); 2].map(|()| Opened::new(store));
        store.save(&theirs.edit(|editor| editor.remove(editor.record().end()))).unwrap();
        assert!(matches!(store.save(&ours.edit(lengthen)), Err(Error::Overtaken)));
        assert_eq!(store.store(Some(ours.game.version), &ours.game.record, None).unwrap().id, 2);
        assert!(store.game(1).unwrap().record == theirs.game.record);
    });
}

/// The released schema, with a book in the place of game 1.
fn released_library(folder: &tempfile::TempDir) -> (Library, rusqlite::Connection) {
    let library = Library::at(folder.path().join("library"));
    fs::write(library.path(), include_bytes!("data/schema-2.sqlite3")).unwrap();
    let connection = rusqlite::Connection::open(library.path()).unwrap();
    connection.execute("UPDATE records SET sgf = ? WHERE id = 1", [BOOK]).unwrap();
    (library, connection)
}

#[test]
fn a_migration_that_is_cut_short_changes_nothing_and_is_done_again() {
    let folder = tempfile::tempdir().unwrap();
    let (mut library, connection) = released_library(&folder);
    // It strikes when the tables have been altered, and the books are being indexed.
    let fault =
        "CREATE TRIGGER fault AFTER UPDATE ON games BEGIN SELECT RAISE(FAIL, 'cut short'); END";
    connection.execute(fault, []).unwrap();
    assert!(library.game(1).unwrap_err().to_string().contains("cut short"));
    let version: i64 =
        connection.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    assert_eq!(version, 2);
    assert!(connection.prepare("SELECT title FROM games").is_err());

    connection.execute("DROP TRIGGER fault", []).unwrap();
    assert_eq!(library.game(1).unwrap().record, record(BOOK));
    assert_eq!(library.list(&Filter::default(), 0..0).unwrap().total, 4);
    assert_eq!(found(&mut library, "h8h9i9j8"), [1]);
}

#[test]
fn the_books_of_the_released_browser_format_are_indexed() {
    let mut store = PairStore::new(Memory::default());
    *store.pairs_mut().pairs.borrow_mut() =
        serde_json::from_str(include_str!("data/pairs-1.json")).unwrap();
    let mut game: serde_json::Value =
        serde_json::from_str(&store.pairs_mut().get("game/1").unwrap()).unwrap();
    game["sgf"] = BOOK.into();
    store.pairs_mut().set("game/1", &game.to_string());
    assert_eq!(found(&mut store, "h8g7"), [1]);
}

/// Each has `large_book` with the changes of `lengthen` beside it, and then `BOOK`.
#[test]
fn the_fixtures_with_books_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = Library::at(folder.path().join("library"));
    let mut pairs = PairStore::new(Memory::default());
    fs::write(library.path(), include_bytes!("data/schema-4.sqlite3")).unwrap();
    *pairs.pairs_mut().pairs.borrow_mut() =
        serde_json::from_str(include_str!("data/pairs-4.json")).unwrap();
    let mut large = large_book();
    lengthen(&mut Editing::default().step(&mut large, None));
    for store in [&mut library as &mut dyn Store, &mut pairs] {
        assert_eq!([found(store, "h8h9i9j8"), found(store, "h8a2b2h9")], [[2], [1]]);
        assert!(store.game(1).unwrap().record == large);
        assert_eq!(store.game(2).unwrap().record, record(BOOK));
    }
}

#[test]
fn a_repeated_search_sees_its_own_changes_and_another_copys() {
    let folder = tempfile::tempdir().unwrap();
    let [mut ours, mut theirs] = [(); 2].map(|()| Library::at(folder.path().join("library")));
    ours.import(&[record("h8i9")]).unwrap();
    assert_eq!(found(&mut ours, "h8"), [1]);
    theirs.import(&[record("h8h9")]).unwrap();
    assert_eq!(found(&mut ours, "h8"), [2, 1]);
    ours.delete(&[1]).unwrap();
    assert_eq!(found(&mut ours, "h8"), [2]);
}
