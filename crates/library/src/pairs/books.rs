//! Writing and reading a record with its postings, and with its changes if it is large.

use base64::prelude::{BASE64_STANDARD, Engine};
use wuzi_book::Logged;
use wuzi_record::Record;

use crate::pairs::kept::{KeptGame, KeptLarge};
use crate::pairs::summary::KeptSummary;
use crate::pairs::{PairStore, Pairs, game_key};
use crate::postings::{self, Difference, Lookup};
use crate::text::{fingerprint, from_sgf, to_sgf};
use crate::{Error, Version, amendment};

/// Every record may have the first, and a large one any of the others.
const SHARDS: std::ops::RangeInclusive<u16> = 0..=1024;

fn tree_key(id: i64) -> String {
    format!("tree/{id}")
}

fn shard_key(id: i64, shard: u16) -> String {
    format!("postings/{id}/{shard}")
}

impl<P: Pairs> PairStore<P> {
    pub(super) fn put(
        &mut self,
        id: i64,
        record: &Record,
        mut sgf: String,
        old: KeptGame,
    ) -> Result<Version, Error> {
        self.mark_format()?;
        self.remove_parts(id);
        for (shard, bytes) in postings::shards(record) {
            self.pairs.set(&shard_key(id, shard), &BASE64_STANDARD.encode(bytes));
        }
        let revision = fingerprint(&sgf);
        let large = wuzi_book::is_large(record).then(|| {
            self.pairs.set(&tree_key(id), &std::mem::take(&mut sgf));
            KeptLarge { revision, changes: Vec::new() }
        });
        let summary = Some(KeptSummary::of(record, revision));
        self.write(&game_key(id), &KeptGame { sgf, summary, large, ..old })?;
        Ok(Version { id, revision })
    }

    pub(super) fn remove_parts(&mut self, id: i64) {
        let is_large = self.pairs.get(&tree_key(id)).is_some();
        let shards =
            SHARDS.take(if is_large { usize::MAX } else { 1 }).map(|shard| shard_key(id, shard));
        for key in shards.chain(is_large.then(|| tree_key(id))) {
            if self.pairs.get(&key).is_some() {
                self.pairs.remove(&key);
            }
        }
    }

    /// Without the changes that have been made since.
    pub(super) fn sgf(&self, id: i64, game: &KeptGame) -> String {
        match game.large {
            Some(_) => self.pairs.get(&tree_key(id)).unwrap_or_default(),
            None => game.sgf.clone(),
        }
    }

    /// With its changes, which are then written into its SGF. Also gives its revision.
    pub(super) fn record(&mut self, id: i64, mut game: KeptGame) -> Result<(Record, i64), Error> {
        let (mut record, revision) = (from_sgf(self.sgf(id, &game).as_bytes())?, game.revision());
        let changes =
            game.large.as_mut().map(|large| std::mem::take(&mut large.changes)).unwrap_or_default();
        if !amendment::replay(&mut record, &changes) {
            // What is left of it will be stored as a new game, and the damaged one kept.
            return Ok((record, !revision));
        } else if !changes.is_empty() {
            let sgf = to_sgf(&record)?;
            self.pairs.set(&tree_key(id), &sgf);
            game.summary = Some(KeptSummary::of(&record, fingerprint(&sgf)));
            self.write(&game_key(id), &game)?;
        }
        Ok((record, revision))
    }

    pub(super) fn add_changes(
        &mut self,
        base: Version,
        outline: &Record,
        changes: &[Logged],
    ) -> Result<Version, Error> {
        let id = base.id;
        let mut game: KeptGame = self.read(&game_key(id))?.ok_or(Error::Overtaken)?;
        let large = game.large.as_mut().ok_or(Error::Overtaken)?;
        let (changes, revision) = amendment::outstanding(base.revision, large.revision, changes)?;
        if !changes.is_empty() {
            large.changes.extend(changes.iter().map(|logged| amendment::to_json(&logged.change)));
            large.revision = revision;
            for (shard, difference) in Difference::by_shard(changes) {
                let bytes = difference.apply(&self.shard(id, shard));
                self.pairs.set(&shard_key(id, shard), &BASE64_STANDARD.encode(bytes));
            }
            let summary = Some(KeptSummary::of(outline, revision));
            self.write(&game_key(id), &KeptGame { summary, deleted: false, ..game })?;
        }
        Ok(Version { id, revision })
    }

    fn shard(&self, id: i64, shard: u16) -> Vec<u8> {
        let text = self.pairs.get(&shard_key(id, shard)).unwrap_or_default();
        BASE64_STANDARD.decode(text).unwrap_or_default()
    }

    pub(super) fn look_up(&mut self, lookup: &mut Lookup) -> Result<(), Error> {
        let (ids, shards) = (self.ids()?, lookup.shards());
        let trees = self.summaries(ids).filter(|(_, game)| game.has_postings);
        for id in Vec::from_iter(trees.map(|(id, _)| id)) {
            match self.shard(id, 0) {
                whole if !whole.is_empty() => lookup.search(id, &whole),
                _ => shards.iter().for_each(|&shard| lookup.search(id, &self.shard(id, shard))),
            }
        }
        Ok(())
    }
}
