//! The library as keys and texts, which is what a browser can store before the next frame.
//! `docs/storage.md` lists the keys. Nothing is cached, since another tab may write at any time.

use std::collections::HashMap;
use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wuzi_record::Record;
use wuzi_rules::Position;

use crate::text::{fingerprint, from_sgf, to_sgf};
use crate::totals::{Levels, Totals};
use crate::*;

const FORMAT: i64 = 2;
const FORMAT_KEY: &str = "format";
const GAME_PREFIX: &str = "game/";
const PLAYING_KEY: &str = "playing";
const TRAINING_KEY: &str = "training";

/// A map of texts whose writes may fail. The error is the cause.
pub trait Pairs {
    fn name(&self) -> String;
    fn keys(&self) -> Result<Vec<String>, String>;
    fn get(&self, key: &str) -> Result<Option<String>, String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), String>;
    fn remove(&mut self, key: &str);
}

#[derive(Default, Serialize, Deserialize)]
struct KeptGame {
    sgf: String,
    depth: Option<usize>,
    deleted: bool,
}

#[derive(Serialize, Deserialize)]
struct KeptSlot {
    sgf: String,
    depth: usize,
    saved: String,
    order: i64,
}

#[derive(Default, Serialize, Deserialize)]
struct KeptTraining {
    own_puzzles: Vec<String>,
    attempts: Vec<(String, bool)>,
    rated_games: Vec<KeptRatedGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum KeptRatedGame {
    Whole(RatedGame),
    /// Format 1: the level and the score.
    AgainstLevel(u8, f64),
}

impl From<KeptRatedGame> for RatedGame {
    fn from(kept: KeptRatedGame) -> Self {
        /// By level, for as long as format 1 was written.
        const RATINGS: [u32; 11] = [0, 0, 920, 1570, 2190, 2570, 2810, 3040, 3280, 3770, 4210];
        match kept {
            KeptRatedGame::Whole(game) => game,
            KeptRatedGame::AgainstLevel(level, score) => Self {
                opponent: format!("level:{level}"),
                opponent_rating: RATINGS.get(usize::from(level)).copied().unwrap_or(0),
                score,
            },
        }
    }
}

fn draft_key(name: &str) -> String {
    format!("draft/{name}")
}

fn game_key(id: i64) -> String {
    format!("{GAME_PREFIX}{id}")
}

fn slot_key(mode: Mode, number: usize) -> String {
    format!("slot/{}/{number}", mode.name())
}

pub struct PairStore<P>(pub P);

impl<P: Pairs> PairStore<P> {
    /// Whether the storage is marked with the present format.
    fn check_format(&self) -> Result<bool, Error> {
        match self.0.get(FORMAT_KEY).map_err(Error::Io)?.and_then(|text| text.parse().ok()) {
            Some(format) if format > FORMAT => Err(Error::Newer(format)),
            format => Ok(format == Some(FORMAT)),
        }
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Error> {
        self.check_format()?;
        let parse = |text: String| {
            serde_json::from_str(&text).map_err(|error| Error::Damaged(format!("{key}: {error}")))
        };
        self.0.get(key).map_err(Error::Io)?.map(parse).transpose()
    }

    /// Deleted games are erased only when their room is needed.
    fn write(&mut self, key: &str, value: &impl Serialize) -> Result<(), Error> {
        if !self.check_format()? {
            self.0.set(FORMAT_KEY, &FORMAT.to_string()).map_err(Error::Io)?;
        }
        let text = serde_json::to_string(value).expect("numbers and strings");
        if self.0.set(key, &text).is_ok() {
            return Ok(());
        }
        for (id, _) in self.games()?.into_iter().filter(|(_, game)| game.deleted) {
            self.0.remove(&game_key(id));
        }
        self.0.set(key, &text).map_err(Error::Io)
    }

    /// Last stored first.
    fn ids(&self) -> Result<Vec<i64>, Error> {
        self.check_format()?;
        let keys = self.0.keys().map_err(Error::Io)?;
        let mut ids: Vec<i64> =
            keys.iter().filter_map(|key| key.strip_prefix(GAME_PREFIX)?.parse().ok()).collect();
        ids.sort_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    /// An erased game may still be listed as unfinished, which a new game must not inherit.
    fn next_id(&self) -> Result<i64, Error> {
        Ok(self.ids()?.into_iter().chain(self.playing()?).max().map_or(1, |last| last + 1))
    }

    /// A damaged game is left where it is, and does not hide the others.
    fn games(&self) -> Result<Vec<(i64, KeptGame)>, Error> {
        let readable = |id| Some((id, self.read(&game_key(id)).ok()??));
        Ok(self.ids()?.into_iter().filter_map(readable).collect())
    }

    /// The unfinished games, last played last.
    fn playing(&self) -> Result<Vec<i64>, Error> {
        match self.read(PLAYING_KEY) {
            Err(Error::Damaged(_)) => Ok(Vec::new()),
            other => other.map(Option::unwrap_or_default),
        }
    }
}

/// All of the filter but its scope and the stones of its position. The SQLite store says the same in SQL.
fn passes(filter: &Filter, record: &Record) -> bool {
    let header = &record.header;
    let date = header.date.as_bytes();
    let is_dated = date.get(..4).is_some_and(|year| year.iter().all(u8::is_ascii_digit));
    filter.player.finds(&header.players)
        && filter.mode.is_none_or(|mode| mode == Mode::of(&header.players))
        && filter.rule.is_none_or(|rule| rule == record.rules().rule())
        && filter.result.is_none_or(|result| result == GameResult::of(record))
        && (filter.from.is_empty() || (is_dated && date >= filter.from.as_bytes()))
        && (filter.to.is_empty()
            || (is_dated && &date[..date.len().min(filter.to.len())] <= filter.to.as_bytes()))
        && filter
            .position
            .as_ref()
            .is_none_or(|position| position.rules().connect() == record.rules().connect())
}

impl<P: Pairs> Store for PairStore<P> {
    fn name(&self) -> String {
        self.0.name()
    }

    fn store(
        &mut self,
        base: Option<Version>,
        record: &Record,
        progress: Option<Progress>,
    ) -> Result<Version, Error> {
        let sgf = to_sgf(record)?;
        let own = base.and_then(|base| {
            let game: KeptGame = self.read(&game_key(base.id)).ok()??;
            (fingerprint(&game.sgf) == base.revision).then_some((base.id, game))
        });
        let found = match own {
            None => self.games()?.into_iter().find(|(_, game)| game.sgf == sgf),
            own => own,
        };
        let (id, old) =
            found.map_or_else(|| self.next_id().map(|id| (id, KeptGame::default())), Ok)?;
        let (revision, depth) =
            (fingerprint(&sgf), progress.map(|progress| progress.depth).or(old.depth));
        // The list goes first: if the game then cannot be written, `base` still names its state.
        if let Some(progress) = progress {
            let mut playing = self.playing()?;
            playing.retain(|&other| other != id);
            playing.extend(progress.in_play.then_some(id));
            self.write(PLAYING_KEY, &playing)?;
        }
        self.write(&game_key(id), &KeptGame { sgf, depth, deleted: false })?;
        Ok(Version { id, revision })
    }

    fn import(&mut self, records: &[Record]) -> Result<Imported, Error> {
        let mut known: HashMap<_, _> = self
            .games()?
            .into_iter()
            .map(|(id, game)| (game.sgf, game.deleted.then_some(id)))
            .collect();
        let (first, mut added, mut restored) = (self.next_id()?, 0, 0);
        let mut add = |record| {
            let sgf = to_sgf(record)?;
            let id = match known.insert(sgf.clone(), None) {
                Some(None) => return Ok(()),
                Some(Some(deleted)) => {
                    restored += 1;
                    deleted
                }
                None => {
                    added += 1;
                    first + added - 1
                }
            };
            self.write(&game_key(id), &KeptGame { sgf, ..KeptGame::default() })
        };
        if let Err(error) = records.iter().try_for_each(&mut add) {
            (first..first + added).for_each(|id| self.0.remove(&game_key(id)));
            return Err(error);
        }
        let new = added as usize + restored;
        Ok(Imported { new, known: records.len() - new })
    }

    fn game(&mut self, id: i64) -> Result<StoredGame, Error> {
        let game = self
            .read(&game_key(id))?
            .filter(|game: &KeptGame| !game.deleted)
            .ok_or(Error::NoSuchGame(id))?;
        Ok(StoredGame {
            version: Version { id, revision: fingerprint(&game.sgf) },
            record: from_sgf(game.sgf.as_bytes())?,
            progress: Progress {
                depth: game.depth.unwrap_or(usize::MAX),
                in_play: self.playing()?.contains(&id),
            },
        })
    }

    fn list(&mut self, filter: &Filter, page: Range<usize>) -> Result<Listing, Error> {
        let playing = self.playing()?;
        let mut games = self.games()?;
        games.retain(|(_, game)| game.deleted == (filter.scope == Scope::Deleted));
        if filter.scope == Scope::InPlay {
            games.retain(|(id, _)| playing.contains(id));
            games.sort_by_key(|(id, _)| playing.iter().rev().position(|other| other == id));
        }
        let mut totals = Totals::new(filter);
        let mut entries = Vec::new();
        let mut place = 0;
        for (id, game) in games {
            let Some(record) =
                from_sgf(game.sgf.as_bytes()).ok().filter(|record| passes(filter, record))
            else {
                continue;
            };
            let (stones, result) = (line::encode(&record), GameResult::of(&record));
            if !totals.admit(
                record.rules().size(),
                &stones,
                result,
                Levels::of(&record.header.players),
            ) {
                continue;
            }
            if page.contains(&place) {
                let mut position = Position::new(record.rules());
                line::place(&stones, &mut position);
                entries.push(Entry {
                    id,
                    moves: record.moves().count(),
                    players: record.header.players,
                    date: record.header.date,
                    result,
                    in_play: playing.contains(&id),
                    position,
                });
            }
            place += 1;
        }
        Ok(Listing { entries, ..totals.listing() })
    }

    fn set_deleted(&mut self, id: i64, deleted: bool) -> Result<(), Error> {
        let game = self.read(&game_key(id))?.ok_or(Error::NoSuchGame(id))?;
        self.write(&game_key(id), &KeptGame { deleted, ..game })
    }

    fn slots(&mut self, mode: Mode) -> Result<[Option<Slot>; SLOTS], Error> {
        let mut slots: [Option<Slot>; SLOTS] = Default::default();
        for (number, slot) in slots.iter_mut().enumerate() {
            if let Some(KeptSlot { sgf, depth, saved, order }) =
                self.read(&slot_key(mode, number))?
            {
                *slot = Some(Slot { record: from_sgf(sgf.as_bytes())?, depth, saved, order });
            }
        }
        Ok(slots)
    }

    fn save_slot(
        &mut self,
        number: usize,
        record: &Record,
        depth: usize,
        now: &str,
    ) -> Result<(), Error> {
        let mode = Mode::of(&record.header.players);
        let order =
            1 + self.slots(mode)?.iter().flatten().map(|slot| slot.order).max().unwrap_or(0);
        self.write(
            &slot_key(mode, number),
            &KeptSlot { sgf: to_sgf(record)?, depth, saved: now.to_owned(), order },
        )
    }

    fn draft(&mut self, name: &str) -> Result<Option<Record>, Error> {
        self.read::<String>(&draft_key(name))?.map(|sgf| from_sgf(sgf.as_bytes())).transpose()
    }

    fn save_draft(&mut self, name: &str, record: &Record) -> Result<(), Error> {
        self.write(&draft_key(name), &to_sgf(record)?)
    }

    fn training(&mut self) -> Result<Training, Error> {
        let KeptTraining { own_puzzles, attempts, rated_games } =
            self.read(TRAINING_KEY)?.unwrap_or_default();
        let rated_games = rated_games.into_iter().map(RatedGame::from).collect();
        Ok(Training { own_puzzles, attempts, rated_games })
    }

    fn log(&mut self, entry: &TrainingEntry, _: &str) -> Result<(), Error> {
        let mut training: KeptTraining = self.read(TRAINING_KEY)?.unwrap_or_default();
        match entry.clone() {
            TrainingEntry::MissedWin(puzzle) if training.own_puzzles.contains(&puzzle) => {}
            TrainingEntry::MissedWin(puzzle) => training.own_puzzles.push(puzzle),
            TrainingEntry::Attempt { puzzle, solved } => training.attempts.push((puzzle, solved)),
            TrainingEntry::RatedGame(game) => training.rated_games.push(KeptRatedGame::Whole(game)),
        }
        self.write(TRAINING_KEY, &training)
    }
}
