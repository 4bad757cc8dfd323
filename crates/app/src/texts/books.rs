//! Books, the library's entries and the explorer's moves in words.

use wuzi_library::{Entry, Listing, NextMove};
use wuzi_record::{Header, printable};

use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;

impl Texts {
    /// Its title, or else its players.
    pub(crate) fn record_title(&self, header: &Header) -> String {
        match header.players != Default::default() {
            _ if !header.title.is_empty() => printable(&header.title),
            true => self.versus(&header.players),
            false => self.get("action-study"),
        }
    }

    pub(crate) fn entry_title(&self, entry: &Entry) -> String {
        match entry.is_book {
            _ if !entry.title.is_empty() => printable(&entry.title),
            true => self.with("book-untitled", &[("number", &entry.id)]),
            false => self.versus(&entry.players),
        }
    }

    /// That it is a book, or else how the game went.
    pub(crate) fn entry_facts(&self, entry: &Entry) -> String {
        if entry.is_book {
            return self.get("book");
        }
        let has_both = !entry.title.is_empty() && entry.players != Default::default();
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
        let chance = next.chance.map(|chance| format!("{:.0}%", 100.0 * chance));
        joined([books, chance.unwrap_or_default()])
    }

    /// How its player has fared, and the books that have it.
    pub fn next_move(&self, next: &NextMove, listing: &Listing) -> String {
        let games = self.with("game-count", &[("count", &next.tally.games())]);
        let played = [games, self.tally(next.tally)].into_iter().filter(|_| next.tally.games() > 0);
        joined(played.chain([self.books_with(next, listing)]))
    }
}
