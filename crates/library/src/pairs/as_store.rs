use std::collections::HashSet;
use std::ops::Range;

use wuzi_book::Logged;
use wuzi_record::Record;

use crate::pairs::kept::{KeptGame, KeptSlot, KeptTraining};
use crate::pairs::{PLAYING_KEY, game_key};
use crate::text::{fingerprint, from_sgf, to_sgf};
use crate::totals::{Counted, Levels, Totals};
use crate::*;

const TRAINING_KEY: &str = "training";

fn draft_key(name: &str) -> String {
    format!("draft/{name}")
}

fn slot_key(mode: Mode, number: usize) -> String {
    format!("slot/{}/{number}", mode.name())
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
            (game.revision() == base.revision).then_some((base.id, game))
        });
        let found = match own {
            None => self.fingerprints().map(|known| self.find_same(&known, &sgf))?,
            own => own,
        };
        let (id, old) =
            found.map_or_else(|| self.next_id().map(|id| (id, KeptGame::default())), Ok)?;
        if let Some(progress) = progress {
            let mut playing = self.playing()?;
            playing.retain(|&other| other != id);
            playing.extend(progress.in_play.then_some(id));
            self.write(PLAYING_KEY, &playing)?;
        }
        let depth = progress.map(|progress| progress.depth).or(old.depth);
        self.put(id, record, sgf, KeptGame { depth, ..KeptGame::default() })
    }

    fn amend(
        &mut self,
        base: Version,
        outline: &Record,
        changes: &[Logged],
    ) -> Result<Version, Error> {
        self.add_changes(base, outline, changes)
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
            self.put(id, record, sgf, KeptGame { depth, ..KeptGame::default() })?;
            new += 1;
        }
        Ok(Imported { new, known: records.len() - new })
    }

    fn game(&mut self, id: i64) -> Result<StoredGame, Error> {
        let game = self
            .read(&game_key(id))?
            .filter(|game: &KeptGame| !game.deleted)
            .ok_or(Error::NoSuchGame(id))?;
        let progress = Progress {
            depth: game.depth.unwrap_or(usize::MAX),
            in_play: self.playing()?.contains(&id),
        };
        let (record, revision) = self.record(id, game)?;
        Ok(StoredGame { version: Version { id, revision }, record, progress })
    }

    fn list(&mut self, filter: &Filter, page: Range<usize>) -> Result<Listing, Error> {
        // The games of earlier formats have no postings yet. A plain list needs none, and must
        // work even if the storage is too full to take them.
        if filter.position.is_some() || filter.scope == Scope::Books {
            self.mark_format()?;
        }
        let playing = self.playing()?;
        let ids = match filter.scope {
            Scope::InPlay => playing.iter().rev().copied().collect(),
            _ => self.ids()?,
        };
        let playing: HashSet<i64> = playing.into_iter().collect();
        let mut totals = Totals::new(filter);
        totals.lookup().map(|lookup| self.look_up(lookup)).transpose()?;
        let mut entries = Vec::new();
        let mut place = 0;
        for (id, game) in self.summaries(ids) {
            let counted = Counted {
                id,
                is_book: game.is_book,
                size: game.rules.size(),
                line: &game.line,
                result: game.result,
            };
            if game.passes(filter) && totals.admit(counted, || Levels::of(&game.players)) {
                if page.contains(&place) {
                    entries.push(game.entry(id, playing.contains(&id)));
                }
                place += 1;
            }
        }
        let listing = totals.listing();
        let books = self.summaries(Vec::from_iter(listing.named_books()));
        Ok(Listing {
            entries,
            books: books.map(|(id, book)| book.entry(id, false)).collect(),
            ..listing
        })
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
