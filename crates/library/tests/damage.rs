//! What is left of a library after a disk has spoilt some of it.

use std::fs;

use tempfile::TempDir;
use wuzi_library::*;
use wuzi_record::{NodeId, ReadOptions, Record};

const PAGE: usize = 4096;

fn library(bytes: &[u8]) -> (TempDir, Library) {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path().join("library.sqlite3"));
    fs::write(library.path(), bytes).unwrap();
    (folder, library)
}

/// The seventh has a comment of several pages.
fn games() -> Vec<Record> {
    let comment = |number| "好棋".repeat(if number == 7 { 2_000 } else { 20 });
    let game =
        |number| format!("(;PB[Player {number}]RE[W+R]C[{}]AB[aa];W[hh];B[ii])", comment(number));
    let text: String = (1..=120).map(game).collect();
    wuzi_record::read(text.as_bytes(), &ReadOptions::default()).unwrap().records
}

fn database() -> Vec<u8> {
    let (folder, mut library) = library(b"");
    library.import(&games()).unwrap();
    library.log(&[TrainingEntry::MissedWin("mine".to_owned())], "").unwrap();
    drop(library);
    fs::read(folder.path().join("library.sqlite3")).unwrap()
}

#[test]
fn whichever_page_is_lost_every_game_keeps_its_moves_and_nearly_all_everything() {
    let (games, sound) = (games(), database());
    let mut recoveries = 0;
    for page in 0..sound.len() / PAGE {
        let mut damaged = sound.clone();
        damaged[page * PAGE..][..PAGE].fill(0);
        let (_folder, mut library) = library(&damaged);
        assert_eq!(library.ids(&Filter::default()).unwrap().len(), games.len(), "page {page}");
        let (mut bare, mut unreadable) = (0, 0);
        for (game, id) in games.iter().zip(1..) {
            match library.game(id) {
                Ok(StoredGame { record, .. }) => {
                    assert_eq!(record.line_to(record.end()).moves().count(), 2, "page {page}");
                    assert_eq!(record.header.players, game.header.players, "page {page}");
                    assert_eq!(record.notes(NodeId::ROOT).setup, game.notes(NodeId::ROOT).setup);
                    bare += usize::from(record != *game);
                }
                // SQLite cannot tell that the end of a long text has gone.
                Err(Error::Unreadable(_)) if id == 7 => unreadable += 1,
                Err(error) => panic!("page {page}: {error}"),
            }
        }
        assert!(bare + unreadable <= PAGE / 200, "page {page}: {bare}");
        if let Some(recovery) = library.take_recovery() {
            assert_eq!((recovery.games, recovery.bare_games), (games.len(), bare), "page {page}");
            assert_eq!(fs::read(recovery.set_aside).unwrap(), damaged);
            assert_eq!(library.training().unwrap().own_puzzles.len(), usize::from(page > 0));
            recoveries += 1;
        }
    }
    assert!(recoveries > 10, "{recoveries}");
}

#[test]
fn a_hopeless_file_is_kept_and_a_new_one_begun() {
    let mut torn = include_bytes!("data/schema-1.sqlite3").to_vec();
    torn[PAGE..].fill(7);
    for damaged in [b"not a database, but somebody's all the same".to_vec(), torn] {
        let (_folder, mut library) = library(&damaged);
        assert_eq!(library.store(None, &games()[0], None).unwrap().id, 1);
        let recovery = library.take_recovery().unwrap();
        assert_eq!((fs::read(recovery.set_aside).unwrap(), recovery.games), (damaged, 0));
    }
}

#[test]
fn a_bad_row_spoils_only_its_own_game() {
    let (_folder, mut library) = library(&database());
    let damage = "UPDATE records SET sgf = '' WHERE id = 1;
        UPDATE records SET sgf = x'ff00' WHERE id = 2;
        UPDATE games SET (black, width, line, moves, depth) = (x'ff', 'wide', 3, -1, 'deep') WHERE id = 3";
    rusqlite::Connection::open(library.path()).unwrap().execute_batch(damage).unwrap();
    assert_eq!(library.list(&Filter::default(), 0..200).unwrap().entries.len(), 120);
    assert!([1, 2].iter().all(|&id| matches!(library.game(id), Err(Error::Unreadable(_)))));
    assert_eq!(library.game(3).unwrap().record, games()[2]);
}
