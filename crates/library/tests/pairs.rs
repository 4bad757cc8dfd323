mod common;
#[path = "common/memory.rs"]
mod memory;

use common::*;
use memory::Memory;
use wuzi_library::*;
use wuzi_rules::{Color, Rule};

fn ids(store: &mut impl Store) -> Vec<i64> {
    store.list(&Filter::default(), 0..99).unwrap().entries.iter().map(|entry| entry.id).collect()
}

/// Everything that a store answers in the course of one player's day.
fn answers(store: &mut impl Store) -> Vec<String> {
    let (all, reached) = (Filter::default, record("h8g7"));
    let mut said = vec![format!("{:?}", store.import(&records(&GAMES.repeat(2))))];
    let version = store.store(None, &record("h8"), PLAYING).unwrap();
    store.store(Some(version), &record("h8g7f6"), None).unwrap();
    store.store(None, &record("a1"), PLAYING).unwrap();
    store.set_deleted(6, true).unwrap();
    let resumable = last_played(store);
    said.push(format!(
        "{:?}",
        (resumable.version.id, resumable.progress, resumable.record, store.game(6).err())
    ));
    for filter in [
        all(),
        Filter { scope: Scope::InPlay, ..all() },
        Filter { scope: Scope::Deleted, ..all() },
        Filter { player: named("level"), ..all() },
        Filter { player: named(" ADA"), ..all() },
        Filter { mode: Some(Mode::TwoPlayers), ..all() },
        Filter { rule: Some(Rule::Renju), ..all() },
        Filter { result: Some(GameResult::Won(Color::White)), ..all() },
        Filter { from: "2025".into(), ..all() },
        Filter { to: "2025-06".into(), ..all() },
        Filter { position: Some(reached.game_at(reached.end()).position().clone()), ..all() },
    ] {
        let Listing { entries, total, next_moves, opponents, .. } =
            store.list(&filter, 0..4).unwrap();
        said.push(format!("{:?}", (total, next_moves, opponents)));
        let stones = |entry: &Entry| Vec::from_iter(entry.position.stones());
        said.extend(
            entries
                .iter()
                .map(|e| format!("{:?}", (e.id, &e.date, e.result, e.moves, e.in_play, stones(e)))),
        );
    }
    said.push(format!("{:?}", store.draft("editor")));
    store.save_draft("editor", &record("(;AB[aa]PL[W])")).unwrap();
    said.push(format!("{:?}", store.draft("editor")));
    for number in [4, 1, 4] {
        store.save_slot(number, &record("h8i9"), number, "today").unwrap();
        let entries = [
            TrainingEntry::MissedWin("mine".to_owned()),
            TrainingEntry::Attempt { puzzle: "mine".to_owned(), solved: number == 1 },
            TrainingEntry::RatedGame(rated(number as u8, 900, 0.5)),
        ];
        store.log(&entries, "today").unwrap();
    }
    said.push(format!(
        "{:?}",
        (store.slots(Mode::TwoPlayers), store.training(), store.import(&records("a1")))
    ));
    said
}

#[test]
fn it_answers_as_sqlite_does() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        answers(&mut PairStore::new(Memory::default())),
        answers(&mut Library::at(folder.path().join("library")))
    );
}

#[test]
fn every_released_format_opens_whole() {
    assert_opens_whole(include_str!("data/pairs-1.json"));
    for json in [include_str!("data/pairs-2.json"), include_str!("data/pairs-3.json")] {
        let draft = assert_opens_whole(json).draft("editor").unwrap();
        assert_eq!(draft, Some(record("(;AB[aa]PL[W])")));
    }
}

fn assert_opens_whole(json: &str) -> PairStore<Memory> {
    let mut store = PairStore::new(Memory::default());
    *store.pairs_mut().pairs.borrow_mut() = serde_json::from_str(json).unwrap();
    assert_eq!(ids(&mut store), [1]);
    let game = last_played(&mut store);
    assert_eq!((game.record.moves().count(), Some(game.progress)), (2, PLAYING));
    store.set_deleted(2, false).unwrap();
    assert_eq!(ids(&mut store), [2, 1]);
    assert_eq!(
        store.slots(Mode::TwoPlayers).unwrap()[3].take().unwrap().saved,
        "2026-12-25 10:00:00"
    );
    let (own_puzzles, attempts) = (vec!["mine".to_owned()], vec![("mine".to_owned(), true)]);
    assert_eq!(
        store.training().unwrap(),
        Training { own_puzzles, attempts, rated_games: vec![rated(4, 2190, 0.5)] }
    );
    assert_eq!(store.pairs_mut().get("format").unwrap(), "4");
    assert!(store.pairs_mut().get("game/1").unwrap().contains("fingerprint"));
    store
}

#[test]
fn two_tabs_that_continue_one_game_both_keep_their_moves() {
    let mut first = PairStore::new(Memory::default());
    let mut second = PairStore::new(first.pairs_mut().clone());
    let start = Some(first.store(None, &record("h8"), PLAYING).unwrap());
    first.store(start, &record("h8h9"), PLAYING).unwrap();
    second.store(start, &record("h8i9"), PLAYING).unwrap();
    assert_eq!([1, 2].map(|id| first.game(id).unwrap().record), ["h8h9", "h8i9"].map(record));
}

#[test]
fn a_tab_lists_what_another_has_changed() {
    let mut first = PairStore::new(Memory::default());
    let mut second = PairStore::new(first.pairs_mut().clone());
    first.import(&records("(;B[aa])(;B[bb])")).unwrap();
    assert_eq!(ids(&mut second), [2, 1]);
    first.set_deleted(1, true).unwrap();
    assert_eq!(ids(&mut second), [2]);
    second.erase_deleted().unwrap();
    assert!(matches!(first.set_deleted(1, false), Err(Error::NoSuchGame(1))));
    assert_eq!(ids(&mut first), [2]);
}

#[test]
fn a_journal_moves_its_game_on_once() {
    let mut store = PairStore::new(Memory::default());
    let base = Some(store.store(None, &record("h8"), PLAYING).unwrap());
    let journal = write_journal(&[Unsaved {
        base,
        record: record("h8i9"),
        progress: PLAYING,
        changes: None,
    }])
    .unwrap();
    for _ in 0..2 {
        replay_journal(&mut store, &journal).unwrap();
        assert_eq!(ids(&mut store), [1]);
        assert_eq!(last_played(&mut store).record, record("h8i9"));
    }
}

#[test]
fn a_damaged_game_is_kept_and_a_newer_format_left_untouched() {
    let mut memory = Memory::default();
    let mut store = PairStore::new(memory.clone());
    memory.set("game/1", "{torn");
    store.store(None, &record("h8"), PLAYING).unwrap();
    assert_eq!(ids(&mut store), [2]);
    assert_eq!(memory.get("game/1").unwrap(), "{torn");
    memory.set("format", "5");
    let before = memory.pairs.borrow().clone();
    assert!(matches!(store.store(None, &record("a1"), PLAYING), Err(Error::Newer(5))));
    assert_eq!(*memory.pairs.borrow(), before);
}
