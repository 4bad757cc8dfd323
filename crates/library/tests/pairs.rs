mod common;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use common::*;
use wuzi_library::*;
use wuzi_rules::{Color, Rule};

/// Clones share their contents, as tabs do.
#[derive(Clone)]
struct Memory {
    pairs: Rc<RefCell<BTreeMap<String, String>>>,
    most_keys: usize,
}

impl Pairs for Memory {
    fn name(&self) -> String {
        "memory".to_owned()
    }

    fn keys(&self) -> Result<Vec<String>, String> {
        Ok(self.pairs.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.pairs.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let mut pairs = self.pairs.borrow_mut();
        if pairs.len() == self.most_keys && !pairs.contains_key(key) {
            return Err("full".to_owned());
        }
        pairs.insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.pairs.borrow_mut().remove(key);
    }
}

fn store(most_keys: usize) -> PairStore<Memory> {
    PairStore(Memory { pairs: Rc::default(), most_keys })
}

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
        let Listing { entries, total, next_moves, levels } = store.list(&filter, 0..4).unwrap();
        said.push(format!("{:?}", (total, next_moves, levels)));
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
        store.log(&TrainingEntry::MissedWin("mine".to_owned()), "today").unwrap();
        store
            .log(
                &TrainingEntry::Attempt { puzzle: "mine".to_owned(), solved: number == 1 },
                "today",
            )
            .unwrap();
        store.log(&TrainingEntry::RatedGame(rated(number as u8, 900, 0.5)), "today").unwrap();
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
    assert_eq!(answers(&mut store(99)), answers(&mut Library::at(folder.path().join("library"))));
}

#[test]
fn every_released_format_opens_whole() {
    assert_opens_whole(include_str!("data/pairs-1.json"));
    let mut store = assert_opens_whole(include_str!("data/pairs-2.json"));
    assert_eq!(store.draft("editor").unwrap(), Some(record("(;AB[aa]PL[W])")));
}

fn assert_opens_whole(json: &str) -> PairStore<Memory> {
    let mut store = store(99);
    *store.0.pairs.borrow_mut() = serde_json::from_str(json).unwrap();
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
    // A tab of an earlier release must now leave the storage alone.
    assert_eq!(store.0.get("format"), Ok(Some("2".to_owned())));
    store
}

#[test]
fn two_tabs_that_continue_one_game_both_keep_their_moves() {
    let mut first = store(99);
    let mut second = PairStore(first.0.clone());
    let start = Some(first.store(None, &record("h8"), PLAYING).unwrap());
    first.store(start, &record("h8h9"), PLAYING).unwrap();
    second.store(start, &record("h8i9"), PLAYING).unwrap();
    assert_eq!([1, 2].map(|id| first.game(id).unwrap().record), ["h8h9", "h8i9"].map(record));
}

#[test]
fn when_it_is_full_nothing_changes_until_a_game_is_deleted() {
    let mut store = store(3);
    store.import(&records("a1")).unwrap();
    assert_eq!(store.import(&records(GAMES)).unwrap_err().to_string(), "full");
    assert_eq!(ids(&mut store), [1]);
    store.store(None, &record("b2"), None).unwrap();
    assert!(store.store(None, &record("c3"), None).is_err());
    store.set_deleted(1, true).unwrap();
    store.store(None, &record("c3"), None).unwrap();
    assert_eq!(ids(&mut store), [3, 2]);
}

#[test]
fn a_damaged_game_is_kept_and_a_newer_format_left_untouched() {
    let mut store = store(99);
    store.0.set("game/1", "{torn").unwrap();
    store.store(None, &record("h8"), PLAYING).unwrap();
    assert_eq!((ids(&mut store), store.0.get("game/1")), (vec![2], Ok(Some("{torn".to_owned()))));
    store.0.set("format", "3").unwrap();
    let before = store.0.pairs.borrow().clone();
    assert!(matches!(store.store(None, &record("a1"), PLAYING), Err(Error::Newer(3))));
    assert_eq!(*store.0.pairs.borrow(), before);
}
