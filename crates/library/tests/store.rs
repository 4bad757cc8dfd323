mod common;

use std::fs;

use common::*;
use tempfile::TempDir;
use wuzi_library::*;
use wuzi_rules::{Color, Rule};

fn library() -> (TempDir, Library) {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path().join("library.sqlite3"));
    (folder, library)
}

#[test]
fn a_database_of_every_released_schema_opens_whole() {
    assert_opens_whole(include_bytes!("data/schema-1.sqlite3"), Training::default());
    let (own_puzzles, attempts) =
        (vec!["mine".to_owned()], vec![("mine".to_owned(), false), ("other".to_owned(), true)]);
    let training = Training { own_puzzles, attempts, rated_games: vec![rated(4, 2190, 0.5)] };
    assert_opens_whole(include_bytes!("data/schema-2.sqlite3"), training.clone());
    assert_opens_whole(include_bytes!("data/schema-3.sqlite3"), training);
}

fn assert_opens_whole(database: &[u8], mut training: Training) {
    let (_folder, mut library) = library();
    fs::write(library.path(), database).unwrap();
    library.log(&[TrainingEntry::RatedGame(rated(7, 3000, 1.0))], "2027-01-01 00:00:00").unwrap();
    training.rated_games.push(rated(7, 3000, 1.0));
    assert_eq!(library.training().unwrap(), training);
    let games = records(GAMES);
    assert_eq!((1..=4).map(|id| library.game(id).unwrap().record).collect::<Vec<_>>(), games);
    let resumable = last_played(&mut library);
    assert_eq!((resumable.version.id, Some(resumable.progress)), (4, PLAYING));
    let slot = library.slots(Mode::Computer).unwrap()[5].take().unwrap();
    assert_eq!(
        (&slot.record, slot.depth, slot.saved.as_str()),
        (&games[0], 2, "2026-12-25 10:00:00")
    );
    assert_eq!(library.import(&games).unwrap(), Imported { new: 0, known: 4 });
    assert_eq!(reached(&mut library, "h8i9").0, [3, 2, 1]);
}

fn reached(library: &mut Library, moves: &str) -> (Vec<i64>, Vec<(String, Tally)>) {
    let game = record(moves);
    let filter =
        Filter { position: Some(game.game_at(game.end()).position().clone()), ..Filter::default() };
    let listing = library.list(&filter, 0..10).unwrap();
    let next = listing.next_moves.into_iter().map(|next| (next.point.to_string(), next.tally));
    (listing.entries.iter().map(|entry| entry.id).collect(), next.collect())
}

#[test]
fn a_position_is_found_turned_flipped_and_transposed() {
    let (_folder, mut library) = library();
    library.import(&records(GAMES)).unwrap();
    let tally = |wins, losses, draws| Tally { wins, losses, draws, unfinished: 0 };
    let (ids, next) = reached(&mut library, "h8g7");
    assert_eq!(
        (ids, next),
        (vec![3, 2, 1], vec![("f8".into(), tally(1, 1, 0)), ("i9".into(), tally(0, 0, 1))])
    );
    assert_eq!(reached(&mut library, "j8i9h8").0, [2, 1]);
    assert_eq!(reached(&mut library, "i9h8").0, [0_i64; 0]);
}

#[test]
fn filters_and_level_counts() {
    let (_folder, mut library) = library();
    library.import(&records(GAMES)).unwrap();
    let all = Filter::default;
    for (filter, ids) in [
        (Filter { player: named("ADA"), ..all() }, &[2, 1][..]),
        (Filter { player: named("%"), ..all() }, &[3]),
        (Filter { player: named("level(4)"), ..all() }, &[2, 1]),
        (Filter { mode: Some(Mode::TwoPlayers), ..all() }, &[4, 3]),
        (Filter { rule: Some(Rule::Renju), ..all() }, &[2]),
        (Filter { result: Some(GameResult::Won(Color::White)), ..all() }, &[2]),
        (Filter { from: "2025".into(), to: "2025-06".into(), ..all() }, &[2]),
    ] {
        assert_eq!(library.ids(&filter).unwrap(), ids, "{filter:?}");
    }
    let listing = library.list(&all(), 1..3).unwrap();
    assert_eq!(
        (listing.total, listing.entries.len(), listing.entries[0].position.stones().count()),
        (4, 2, 3)
    );
    assert_eq!(
        listing.opponents,
        [(wuzi_record::PlayerKind::Level(4), Tally { wins: 2, ..Tally::default() })]
    );
}

#[test]
fn deleting_is_all_or_nothing_and_can_be_undone() {
    let (_folder, mut library) = library();
    library.import(&records(GAMES)).unwrap();
    assert!(matches!(library.delete(&[1, 99]), Err(Error::NoSuchGame(99))));
    library.delete(&[2, 3]).unwrap();
    library.restore(&[3]).unwrap();
    assert_eq!(library.ids(&Filter { scope: Scope::Deleted, ..Filter::default() }).unwrap(), [2]);
    assert_eq!(library.ids(&Filter::default()).unwrap(), [4, 3, 1]);
    assert_eq!(library.import(&records(GAMES)).unwrap(), Imported { new: 1, known: 3 });
}

#[test]
fn two_copies_that_continue_one_game_both_keep_their_moves() {
    let (_folder, mut first) = library();
    let mut second = Library::at(first.path());
    let start = Some(first.store(None, &record("h8"), PLAYING).unwrap());
    let ours = first.store(start, &record("h8h9"), PLAYING).unwrap();
    let theirs = second.store(start, &record("h8i9"), PLAYING).unwrap();
    assert_eq!((ours.id, theirs.id), (1, 2));
    assert_eq!(second.game(1).unwrap().record, record("h8h9"));
    first.store(Some(ours), &record("h8h9h10"), PLAYING).unwrap();
    assert_eq!(last_played(&mut second).version.id, 1);
}

#[test]
fn a_newer_database_is_left_untouched() {
    let (_folder, mut library) = library();
    let mut newer = include_bytes!("data/schema-1.sqlite3").to_vec();
    // The last byte of `user_version` in SQLite's header.
    newer[63] = 99;
    fs::write(library.path(), &newer).unwrap();
    assert!(matches!(library.store(None, &record("h8"), PLAYING), Err(Error::Newer(99))));
    assert_eq!(fs::read(library.path()).unwrap(), newer);
}
