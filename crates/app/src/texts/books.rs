//! Books, the library's entries and the explorer's moves in words.

use wuzi_library::{Entry, Listing, NextMove};
use wuzi_record::{Header, printable};

use crate::texts::bundle::Texts;
use crate::texts::coaching::percent;
use crate::texts::phrases::joined;

/// Programs that run matches number their games, and the players say more than that.
pub(crate) fn is_telling(title: &str, has_players: bool) -> bool {
    !(title.is_empty() || (has_players && title.parse::<u32>().is_ok()))
}

impl Texts {
    /// Such as "3 games · 1 book".
    pub fn listed(&self, games: usize, books: usize) -> String {
        let games =
            (games > 0 || books == 0).then(|| self.with("game-count", &[("count", &games)]));
        joined(
            games
                .into_iter()
                .chain((books > 0).then(|| self.with("book-count", &[("count", &books)]))),
        )
    }

    /// Its title, or else its players.
    pub(crate) fn record_title(&self, header: &Header) -> String {
        match header.players != Default::default() {
            has_players if is_telling(&header.title, has_players) => printable(&header.title),
            true => self.versus(&header.players),
            false => self.get("action-study"),
        }
    }

    pub(crate) fn entry_title(&self, entry: &Entry) -> String {
        match entry.is_book {
            _ if is_telling(&entry.title, entry.players != Default::default()) => {
                printable(&entry.title)
            }
            true => self.with("book-untitled", &[("number", &entry.id)]),
            false => self.versus(&entry.players),
        }
    }

    /// That it is a book, or else how the game went.
    pub(crate) fn entry_facts(&self, entry: &Entry) -> String {
        if entry.is_book {
            return self.get("book");
        }
        let has_both = entry.players != Default::default() && is_telling(&entry.title, true);
        let players = has_both.then(|| self.versus(&entry.players));
        joined([
            players.unwrap_or_default(),
            self.game_result(entry.result),
            self.move_count(entry.moves),
        ])
    }

    /// One line about a stored game or book.
    pub fn entry(&self, entry: &Entry) -> String {
        joined([
            self.entry_title(entry),
            self.entry_facts(entry),
            self.rules(entry.position.rules()),
            self.date(&entry.date),
            printable(&entry.tags),
        ])
    }

    /// The first books that have a move, how many more do, and what they think of it.
    pub(crate) fn books_with(&self, next: &NextMove, listing: &Listing) -> String {
        let title =
            |id: &i64| Some(self.entry_title(listing.books.iter().find(|book| book.id == *id)?));
        let titles = Vec::from_iter(next.books.iter().take(2).filter_map(title));
        let mut books = titles.join(", ");
        if next.books.len() > titles.len() {
            books += &format!(" +{}", next.books.len() - titles.len());
        }
        let chance = next.chance.map(percent);
        joined([chance.unwrap_or_default(), books])
    }

    /// How its player has fared, and the books that have it.
    pub fn next_move(&self, next: &NextMove, listing: &Listing) -> String {
        let games = self.with("game-count", &[("count", &next.tally.games())]);
        let played = [games, self.tally(next.tally)].into_iter().filter(|_| next.tally.games() > 0);
        joined(played.chain([self.books_with(next, listing)]))
    }
}
