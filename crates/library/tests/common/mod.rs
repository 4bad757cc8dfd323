use wuzi_library::*;
use wuzi_record::{ReadOptions, Record};

pub const GAMES: &str = include_str!("../data/games.sgf");
pub const PLAYING: Option<Progress> = Some(Progress { depth: 1, in_play: true });

pub fn records(text: &str) -> Vec<Record> {
    wuzi_record::read(text.as_bytes(), &ReadOptions::default()).unwrap().records
}

pub fn record(text: &str) -> Record {
    records(text).remove(0)
}

pub fn named(text: &str) -> NameSearch {
    NameSearch::new(text, |unnamed| format!("{unnamed:?}"))
}

pub fn rated(level: u8, opponent_rating: u32, score: f64) -> RatedGame {
    RatedGame { opponent: format!("level:{level}"), opponent_rating, score }
}

pub fn last_played(store: &mut impl Store) -> StoredGame {
    let listing = store.list(&Filter { scope: Scope::InPlay, ..Filter::default() }, 0..1).unwrap();
    store.game(listing.entries[0].id).unwrap()
}
