#[allow(dead_code)]
mod common;
#[path = "common/memory.rs"]
mod memory;

use common::*;
use memory::Memory;
use wuzi_library::*;
use wuzi_record::Player;
use wuzi_rules::Color;

const FORMAT_1: &str = include_str!("data/backup-1.json");

fn browser() -> PairStore<Memory> {
    PairStore::new(Memory::default())
}

fn backed_up(store: &mut impl Store) -> String {
    String::from_utf8(Backup::of(store).unwrap().0.to_bytes()).unwrap()
}

fn restore(store: &mut impl Store, text: &str) -> Imported {
    Backup::read(&wuzi_record::decode_text(text.as_bytes()))
        .unwrap()
        .restore(store, "today")
        .unwrap()
}

fn used() -> PairStore<Memory> {
    let mut store = browser();
    store.import(&records(GAMES)).unwrap();
    for game in ["h8i9", "a1", "h8i9"] {
        store.store(None, &record(game), PLAYING).unwrap();
    }
    store.save_slot(3, &record("h8h9"), 2, "2026-12-25 10:00:00").unwrap();
    store.save_draft(EDITOR_DRAFT, &record("(;AB[aa]PL[W])")).unwrap();
    let attempt = |solved| TrainingEntry::Attempt { puzzle: "mine".to_owned(), solved };
    let game = TrainingEntry::RatedGame(rated(4, 2190, 0.5));
    let own = TrainingEntry::MissedWin("mine".to_owned());
    store.log(&[own, attempt(false), attempt(true), game.clone(), game], "").unwrap();
    store
}

#[test]
fn everything_goes_from_a_browser_to_a_desktop_and_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut desktop = Library::at(folder.path().join("library"));
    let mut first = used();
    let mut second = browser();
    restore(&mut desktop, &backed_up(&mut first));
    restore(&mut second, &backed_up(&mut desktop));
    assert_eq!(backed_up(&mut second), backed_up(&mut first));
    assert_eq!(second.training().unwrap(), first.training().unwrap());
    assert_eq!(last_played(&mut second).record, record("h8i9"));
}

#[test]
fn a_released_backup_restores_whole_and_a_second_time_adds_nothing() {
    let mut store = browser();
    let games = restore(&mut store, FORMAT_1).new;
    assert_eq!(
        restore(&mut store, &format!("\u{feff}{FORMAT_1}")),
        Imported { new: 0, known: games }
    );
    assert_eq!(backed_up(&mut store), backed_up(&mut used()));
}

#[test]
fn restoring_replaces_nothing() {
    let mut store = browser();
    store.save_slot(3, &record("o15"), 1, "today").unwrap();
    store.save_draft(EDITOR_DRAFT, &record("(;AB[bb])")).unwrap();
    store.log(&[TrainingEntry::RatedGame(rated(1, 0, 1.0))], "").unwrap();
    restore(&mut store, FORMAT_1);
    assert_eq!(store.slots(Mode::TwoPlayers).unwrap()[3].take().unwrap().record, record("o15"));
    assert_eq!(store.import(&[record("h8h9")]).unwrap().known, 1, "the slot's game is kept");
    assert_eq!(store.draft(EDITOR_DRAFT).unwrap(), Some(record("(;AB[bb])")));
    assert_eq!(store.training().unwrap().rated_games.len(), 3);
}

#[test]
fn a_game_that_names_a_program_cannot_be_played_on() {
    let mut game = record("h8");
    game.header.players[Color::White] = Player::engine("/bin/pbrain-other");
    let mut first = browser();
    first.store(None, &game, PLAYING).unwrap();
    first.save_slot(0, &game, 1, "").unwrap();
    let mut second = browser();
    restore(&mut second, &backed_up(&mut first));
    assert!(!second.game(1).unwrap().progress.in_play);
    assert!(second.slots(Mode::Computer).unwrap()[0].is_none());
}

#[test]
fn a_bad_file_says_what_is_wrong() {
    let error = |from, to| Backup::read(&FORMAT_1.replace(from, to)).err().unwrap();
    assert_eq!(error("\"wuzi_backup\": 1", "\"wuzi_backup\": 2"), BadBackup::Newer);
    for (from, to, cause) in [
        ("wuzi_backup", "other", "missing field `wuzi_backup`"),
        ("\"number\": 3", "\"number\": 6", "slots"),
        ("\"game\": ", "\"game\": 9", "unfinished"),
        ("\"score\": 0.5", "\"score\": 5", "rated_games"),
    ] {
        assert!(
            matches!(error(from, to), BadBackup::Damaged(said) if said.contains(cause)),
            "{to}"
        );
    }
}
