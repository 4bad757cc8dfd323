//! Finding what the library has of an online game that is being rejoined.

use wuzi_library::{Error, Filter, Mode, Store, StoredGame};
use wuzi_record::Record;

/// The SGF property that holds an online game's lasting link.
pub(crate) const SOURCE: &str = "SO";
/// A game that is still being played is among the latest.
const MOST_SEARCHED: usize = 1_000;

#[derive(Clone, Debug)]
pub struct EarlierPart {
    date: String,
    /// A server of the first edition gives none.
    code: Option<String>,
}

impl EarlierPart {
    pub(crate) fn of(game: &Record) -> Self {
        let link = game.header.details.get(SOURCE);
        let code = link.and_then(|link| Some(link.split_once('#')?.1.to_owned()));
        Self { date: game.header.date.clone(), code }
    }

    pub(crate) fn find(&self, library: &mut impl Store) -> Result<Option<StoredGame>, Error> {
        // The device may have changed its time zone, which leaves the seconds alone.
        let seconds = |date: &str| date.rsplit(':').next().map(str::to_owned);
        let year = self.date.get(..4).and_then(|year| year.parse::<u32>().ok());
        let from = year.map(|year| year.saturating_sub(1).to_string()).unwrap_or_default();
        let filter = Filter { mode: Some(Mode::TwoPlayers), from, ..Filter::default() };
        for entry in library.list(&filter, 0..MOST_SEARCHED)?.entries {
            if entry.in_play || entry.is_book || seconds(&entry.date) != seconds(&self.date) {
                continue;
            }
            let game = library.game(entry.id)?;
            let stored = Self::of(&game.record);
            let is_it = match (&stored.code, &self.code) {
                (Some(stored), Some(wanted)) => stored == wanted,
                _ => stored.date == self.date,
            };
            if is_it {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }
}
