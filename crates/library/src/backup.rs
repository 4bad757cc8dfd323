//! A whole library as one file, for any store. `docs/reference/storage.md` has the format.

use std::path::Path;

use serde::{Deserialize, Serialize};
use wuzi_record::{PlayerKind, Record};
use wuzi_rules::Color;

use crate::text::{from_sgf, to_sgf};
use crate::*;

const FORMAT: u32 = 1;
/// Games to a transaction.
const BATCH: usize = 2_000;

#[derive(Debug, PartialEq, Eq)]
pub enum BadBackup {
    Newer,
    Damaged(String),
}

#[derive(Deserialize)]
struct Mark {
    wuzi_backup: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Backup {
    wuzi_backup: u32,
    /// As SGF, oldest first.
    games: Vec<String>,
    /// Last played last.
    unfinished: Vec<Unfinished>,
    slots: Vec<SavedSlot>,
    editor: Option<String>,
    training: Training,
}

#[derive(Serialize, Deserialize)]
struct Unfinished {
    /// Its place in `games`, from 0.
    game: usize,
    depth: usize,
}

#[derive(Serialize, Deserialize)]
struct SavedSlot {
    number: usize,
    sgf: String,
    depth: usize,
    saved: String,
}

/// Playing on would start the program that the record names, which a file must never cause.
fn names_a_program(record: &Record) -> bool {
    let is_program = |color| matches!(record.header.players[color].kind, PlayerKind::Engine(_));
    Color::ALL.into_iter().any(is_program)
}

/// Those of `theirs` that are left once each of `ours` has cancelled one.
fn missing<T: PartialEq>(theirs: Vec<T>, mut ours: Vec<T>) -> impl Iterator<Item = T> {
    theirs.into_iter().filter(move |entry| {
        let place = ours.iter().position(|own| own == entry);
        place.map(|place| ours.remove(place)).is_none()
    })
}

impl Backup {
    pub const EXTENSION: &str = "json";

    /// Whether a file is to be restored, rather than read as game records.
    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Self::EXTENSION))
    }

    /// A name for one that is made `now`, which is a date and a time.
    pub fn file_name(now: &str) -> String {
        format!("wuzi-backup-{}.{}", now.split(' ').next().unwrap_or_default(), Self::EXTENSION)
    }

    /// Also gives the games that could not be read, which are left out.
    pub fn of(store: &mut impl Store) -> Result<(Self, Vec<i64>), Error> {
        let mut oldest_first = |scope| -> Result<Vec<i64>, Error> {
            let listing = store.list(&Filter { scope, ..Filter::default() }, 0..usize::MAX)?;
            Ok(listing.entries.iter().rev().map(|entry| entry.id).collect())
        };
        let (ids, playing) = (oldest_first(Scope::All)?, oldest_first(Scope::InPlay)?);
        let mut games = Vec::new();
        let mut unfinished = Vec::new();
        let mut unreadable = Vec::new();
        for id in ids {
            let stored = match store.game(id) {
                Err(Error::Unreadable(_) | Error::NoSuchGame(_)) => {
                    unreadable.push(id);
                    continue;
                }
                other => other?,
            };
            if let Some(order) = playing.iter().position(|&other| other == id) {
                let depth = stored.progress.depth.min(wuzi_record::MAX_LINE_NODES);
                unfinished.push((order, Unfinished { game: games.len(), depth }));
            }
            games.push(to_sgf(&stored.record)?);
        }
        unfinished.sort_by_key(|(order, _)| *order);
        let backup = Self {
            wuzi_backup: FORMAT,
            games,
            unfinished: unfinished.into_iter().map(|(_, game)| game).collect(),
            slots: saved_slots(store)?,
            editor: store.draft(EDITOR_DRAFT)?.as_ref().map(to_sgf).transpose()?,
            training: store.training()?,
        };
        Ok((backup, unreadable))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("numbers and strings")
    }

    /// Checks all of it, so that a bad file restores nothing.
    pub fn read(text: &str) -> Result<Self, BadBackup> {
        let damaged = |error: serde_json::Error| BadBackup::Damaged(error.to_string());
        if serde_json::from_str::<Mark>(text).map_err(damaged)?.wuzi_backup > FORMAT {
            return Err(BadBackup::Newer);
        }
        let backup: Self = serde_json::from_str(text).map_err(damaged)?;
        let slots = backup.slots.iter().map(|slot| &slot.sgf);
        for sgf in backup.games.iter().chain(slots).chain(&backup.editor) {
            from_sgf(sgf.as_bytes()).map_err(|error| BadBackup::Damaged(error.to_string()))?;
        }
        let is_score = |game: &RatedGame| (0.0..=1.0).contains(&game.score);
        let checks = [
            ("unfinished", backup.unfinished.iter().all(|entry| entry.game < backup.games.len())),
            ("slots", backup.slots.iter().all(|slot| slot.number < SLOTS)),
            ("rated_games", backup.training.rated_games.iter().all(is_score)),
        ];
        match checks.into_iter().find(|(_, holds)| !holds) {
            Some((name, _)) => {
                Err(BadBackup::Damaged(format!("a number in {name} is out of range")))
            }
            None => Ok(backup),
        }
    }

    /// Adds what the store lacks and replaces nothing, so restoring twice is the same as once.
    pub fn restore(self, store: &mut impl Store, now: &str) -> Result<Imported, Error> {
        let mut total = Imported::default();
        for batch in self.games.chunks(BATCH) {
            let records = batch.iter().map(|sgf| from_sgf(sgf.as_bytes()));
            total += store.import(&records.collect::<Result<Vec<_>, _>>()?)?;
        }
        for Unfinished { game, depth } in self.unfinished {
            let record = from_sgf(self.games[game].as_bytes())?;
            if !names_a_program(&record) {
                store.store(None, &record, Some(Progress { depth, in_play: true }))?;
            }
        }
        for slot in self.slots {
            let record = from_sgf(slot.sgf.as_bytes())?;
            match store.slots(Mode::of(&record.header.players))?[slot.number].take() {
                Some(own) if own.record == record => {}
                None if !names_a_program(&record) => {
                    store.save_slot(slot.number, &record, slot.depth, &slot.saved)?
                }
                _ => total += store.import(&[record])?,
            }
        }
        if let (Some(sgf), None) = (self.editor, store.draft(EDITOR_DRAFT)?) {
            store.save_draft(EDITOR_DRAFT, &from_sgf(sgf.as_bytes())?)?;
        }
        let (theirs, ours) = (self.training, store.training()?);
        let attempt = |(puzzle, solved)| TrainingEntry::Attempt { puzzle, solved };
        let entries: Vec<TrainingEntry> = (theirs.own_puzzles.into_iter())
            .map(TrainingEntry::MissedWin)
            .chain(missing(theirs.attempts, ours.attempts).map(attempt))
            .chain(missing(theirs.rated_games, ours.rated_games).map(TrainingEntry::RatedGame))
            .collect();
        store.log(&entries, now)?;
        Ok(total)
    }
}

/// Oldest first.
fn saved_slots(store: &mut impl Store) -> Result<Vec<SavedSlot>, Error> {
    let mut slots = Vec::new();
    for mode in Mode::ALL {
        let numbered = store.slots(mode)?.into_iter().enumerate();
        slots.extend(numbered.filter_map(|(number, slot)| Some((number, slot?))));
    }
    slots.sort_by_key(|(_, slot)| slot.order);
    let saved = |(number, Slot { record, depth, saved, .. })| {
        Ok(SavedSlot { number, sgf: to_sgf(&record)?, depth, saved })
    };
    slots.into_iter().map(saved).collect()
}
