//! The library as keys and texts, for a browser. `docs/reference/storage.md` lists the keys.

mod as_store;
mod books;
mod journal;
mod kept;
mod summary;

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wuzi_record::Record;

pub use journal::{replay_journal, write_journal};
use kept::{KeptGame, KeptHead};
use summary::{KeptSummary, Summary};

use crate::Error;
use crate::text::{fingerprint, from_sgf};

const FORMAT: i64 = 4;
const FORMAT_KEY: &str = "format";
const GAME_PREFIX: &str = "game/";
const PLAYING_KEY: &str = "playing";

/// A map of texts. Its owner makes each call to the store one transaction, so that no other tab
/// comes between and a failure undoes all of it.
pub trait Pairs {
    fn name(&self) -> String;
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str);
    fn remove(&mut self, key: &str);
    /// The keys whose texts have changed since this was last asked, whoever changed them.
    fn take_changed(&mut self) -> Vec<String>;
}

fn game_key(id: i64) -> String {
    format!("{GAME_PREFIX}{id}")
}

fn game_id(key: &str) -> Option<i64> {
    key.strip_prefix(GAME_PREFIX)?.parse().ok()
}

pub struct PairStore<P> {
    pairs: P,
    /// Of the games that have been listed. A damaged game has none, and does not hide the others.
    summaries: HashMap<i64, Option<Summary>>,
}

impl<P: Pairs> PairStore<P> {
    pub fn new(pairs: P) -> Self {
        Self { pairs, summaries: HashMap::new() }
    }

    pub fn pairs_mut(&mut self) -> &mut P {
        &mut self.pairs
    }

    /// Makes room.
    pub fn erase_deleted(&mut self) -> Result<(), Error> {
        let ids = self.ids()?;
        let deleted = self.summaries(ids).filter(|(_, game)| game.is_deleted);
        for id in Vec::from_iter(deleted.map(|(id, _)| id)) {
            self.pairs.remove(&game_key(id));
            self.remove_parts(id);
        }
        Ok(())
    }

    /// Whether the storage is marked with the present format.
    fn check_format(&self) -> Result<bool, Error> {
        match self.pairs.get(FORMAT_KEY).and_then(|text| text.parse().ok()) {
            Some(format) if format > FORMAT => Err(Error::Newer(format)),
            format => Ok(format == Some(FORMAT)),
        }
    }

    /// Before any write. The games of earlier formats get their summaries and postings.
    fn mark_format(&mut self) -> Result<(), Error> {
        if !self.check_format()? {
            self.pairs.set(FORMAT_KEY, &FORMAT.to_string());
            for id in self.ids()? {
                if let Some((record, game)) = self.earlier_game(id) {
                    self.put(id, &record, game.sgf.clone(), game)?;
                }
            }
        }
        Ok(())
    }

    fn parse<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Error> {
        let parse = |text: String| {
            serde_json::from_str(&text).map_err(|error| Error::Damaged(format!("{key}: {error}")))
        };
        self.pairs.get(key).map(parse).transpose()
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Error> {
        self.check_format()?;
        self.parse(key)
    }

    fn write(&mut self, key: &str, value: &impl Serialize) -> Result<(), Error> {
        self.mark_format()?;
        self.pairs.set(key, &serde_json::to_string(value).expect("numbers and strings"));
        Ok(())
    }

    /// Last stored first.
    fn ids(&self) -> Result<Vec<i64>, Error> {
        self.check_format()?;
        let mut ids: Vec<i64> = self.pairs.keys().iter().filter_map(|key| game_id(key)).collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    /// An erased game may still be listed as unfinished, which a new game must not inherit.
    fn next_id(&self) -> Result<i64, Error> {
        Ok(self.ids()?.into_iter().chain(self.playing()?).max().map_or(1, |last| last + 1))
    }

    /// The unfinished games, last played last.
    fn playing(&self) -> Result<Vec<i64>, Error> {
        match self.read(PLAYING_KEY) {
            Err(Error::Damaged(_)) => Ok(Vec::new()),
            other => other.map(Option::unwrap_or_default),
        }
    }

    /// One that was stored before format 4.
    fn earlier_game(&self, id: i64) -> Option<(Record, KeptGame)> {
        let game: KeptGame = self.parse(&game_key(id)).ok()??;
        Some((from_sgf(game.sgf.as_bytes()).ok()?, game))
    }

    fn read_summary(&self, id: i64) -> Option<Summary> {
        let head: KeptHead = self.parse(&game_key(id)).ok()??;
        let afresh = || {
            self.earlier_game(id).map(|(record, game)| KeptSummary::of(&record, game.revision()))
        };
        Summary::read(head.summary.or_else(afresh)?, head.deleted)
    }

    fn summaries(&mut self, ids: Vec<i64>) -> impl Iterator<Item = (i64, &Summary)> {
        for id in self.pairs.take_changed().iter().filter_map(|key| game_id(key)) {
            self.summaries.remove(&id);
        }
        for &id in &ids {
            if !self.summaries.contains_key(&id) {
                self.summaries.insert(id, self.read_summary(id));
            }
        }
        ids.into_iter().filter_map(|id| Some((id, self.summaries[&id].as_ref()?)))
    }

    /// Each game's id, by the fingerprint of its record.
    fn fingerprints(&mut self) -> Result<HashMap<i64, i64>, Error> {
        let ids = self.ids()?;
        Ok(self.summaries(ids).map(|(id, game)| (game.fingerprint, id)).collect())
    }

    fn find_same(&self, fingerprints: &HashMap<i64, i64>, sgf: &str) -> Option<(i64, KeptGame)> {
        let id = *fingerprints.get(&fingerprint(sgf))?;
        let game: KeptGame = self.parse(&game_key(id)).ok()??;
        (self.sgf(id, &game) == sgf).then_some((id, game))
    }
}
