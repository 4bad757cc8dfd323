use std::collections::HashSet;
use std::ops::Range;

use wuzi_record::Record;

use crate::pairs::kept::{KeptGame, KeptSlot, KeptTraining};
use crate::pairs::summary::KeptSummary;
use crate::pairs::{PLAYING_KEY, game_key};
use crate::text::{fingerprint, from_sgf, to_sgf};
use crate::totals::{Levels, Totals};
use crate::*;

const TRAINING_KEY: &str = "training";

fn draft_key(name: &str) -> String {
    format!("draft/{name}")
}

fn slot_key(mode: Mode, number: usize) -> String {
    format!("slot/{}/{number}", mode.name())
}

fn kept(record: &Record, sgf: String, depth: Option<usize>) -> KeptGame {
    KeptGame { summary: Some(KeptSummary::of(record, &sgf)), sgf, depth, deleted: false }
}

impl<P: Pairs> Store for PairStore<P> {
    fn name(&self) -> String {
        self.pairs.name()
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
            None => self.fingerprints().map(|known| self.find_same(&known, &sgf))?,
            own => own,
        };
        let (id, old) =
            found.map_or_else(|| self.next_id().map(|id| (id, KeptGame::default())), Ok)?;
        let revision = fingerprint(&sgf);
        if let Some(progress) = progress {
            let mut playing = self.playing()?;
            playing.retain(|&other| other != id);
            playing.extend(progress.in_play.then_some(id));
            self.write(PLAYING_KEY, &playing)?;
        }
        let depth = progress.map(|progress| progress.depth).or(old.depth);
        self.write(&game_key(id), &kept(record, sgf, depth))?;
        Ok(Version { id, revision })
    }

    fn import(&mut self, records: &[Record]) -> Result<Imported, Error> {
        let texts: Vec<String> = records.iter().map(to_sgf).collect::<Result<_, _>>()?;
        let mut known = self.fingerprints()?;
        let mut next_id = self.next_id()?;
        let mut new = 0;
        for (record, sgf) in records.iter().zip(texts) {
            let (id, depth) = match self.find_same(&known, &sgf) {
                Some((_, game)) if !game.deleted => continue,
                Some((id, game)) => (id, game.depth),
                None => (next_id, None),
            };
            next_id = next_id.max(id + 1);
            known.insert(fingerprint(&sgf), id);
            self.write(&game_key(id), &kept(record, sgf, depth))?;
            new += 1;
        }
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
        let ids = match filter.scope {
            Scope::InPlay => playing.iter().rev().copied().collect(),
            _ => self.ids()?,
        };
        let playing: HashSet<i64> = playing.into_iter().collect();
        let mut totals = Totals::new(filter);
        let mut entries = Vec::new();
        let mut place = 0;
        for (id, game) in self.summaries(ids) {
            if game.is_deleted == (filter.scope == Scope::Deleted)
                && game.passes(filter)
                && totals.admit(
                    game.rules.size(),
                    &game.line,
                    game.result,
                    Levels::of(&game.players),
                )
            {
                if page.contains(&place) {
                    entries.push(game.entry(id, playing.contains(&id)));
                }
                place += 1;
            }
        }
        Ok(Listing { entries, ..totals.listing() })
    }

    fn set_deleted(&mut self, id: i64, deleted: bool) -> Result<(), Error> {
        self.mark_format()?;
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
        Ok(self.read::<KeptTraining>(TRAINING_KEY)?.unwrap_or_default().into())
    }

    fn log(&mut self, entries: &[TrainingEntry], _: &str) -> Result<(), Error> {
        let mut training = self.training()?;
        for entry in entries.iter().cloned() {
            match entry {
                TrainingEntry::MissedWin(puzzle) if training.own_puzzles.contains(&puzzle) => {}
                TrainingEntry::MissedWin(puzzle) => training.own_puzzles.push(puzzle),
                TrainingEntry::Attempt { puzzle, solved } => {
                    training.attempts.push((puzzle, solved))
                }
                TrainingEntry::RatedGame(game) => training.rated_games.push(game),
            }
        }
        self.write(TRAINING_KEY, &training)
    }
}
