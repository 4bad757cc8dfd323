//! What can be asked of the library, and what it answers.

use serde::{Deserialize, Serialize};
use wuzi_book::Logged;
use wuzi_record::{Player, PlayerKind, Record};
use wuzi_rules::{ByColor, Color, Point, Position, Rule};

use crate::NameSearch;

/// The save slots of each mode that has any.
pub const SLOTS: usize = 6;

/// The name of the draft that holds the position in the editor.
pub const EDITOR_DRAFT: &str = "editor";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Computer,
    TwoPlayers,
    Watch,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Computer, Self::TwoPlayers, Self::Watch];

    pub fn of(players: &ByColor<Player>) -> Self {
        match Color::ALL.map(|color| is_person(&players[color])) {
            [true, true] => Self::TwoPlayers,
            [false, false] => Self::Watch,
            _ => Self::Computer,
        }
    }

    /// How many of the two seats, from the first, are people's.
    pub fn people(self) -> usize {
        match self {
            Self::Computer => 1,
            Self::TwoPlayers => 2,
            Self::Watch => 0,
        }
    }

    /// As it is stored, and as the command line takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::TwoPlayers => "two-players",
            Self::Watch => "watch",
        }
    }
}

pub fn is_person(player: &Player) -> bool {
    matches!(player.kind, PlayerKind::Human | PlayerKind::Unknown)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Color),
    Drawn,
    Unfinished,
}

impl GameResult {
    pub const ALL: [Self; 4] =
        [Self::Won(Color::Black), Self::Won(Color::White), Self::Drawn, Self::Unfinished];

    pub fn of(record: &Record) -> Self {
        record
            .header
            .result
            .map_or(Self::Unfinished, |result| result.winner.map_or(Self::Drawn, Self::Won))
    }

    /// As it is stored, and as the command line takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won(color) => color.name(),
            Self::Drawn => "draw",
            Self::Unfinished => "unfinished",
        }
    }
}

/// One state of a stored game. A write based on an older state becomes a game of its own, so two
/// copies of Wuzi never overwrite each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub id: i64,
    pub revision: i64,
}

/// Where play stands in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// How many nodes of the main line are on the board. Only a game stored under schema 2 or
    /// earlier has more, which were undone.
    pub depth: usize,
    pub in_play: bool,
}

/// A game as it is to be stored. Without `progress`, how far play had come stays as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Unsaved {
    pub base: Option<Version>,
    pub record: Record,
    pub progress: Option<Progress>,
    /// All that has changed since `base`. With these, `record` is only the main line.
    pub changes: Option<Vec<Logged>>,
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub version: Version,
    pub record: Record,
    pub progress: Progress,
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub record: Record,
    pub depth: usize,
    /// The local time of saving.
    pub saved: String,
    /// Larger for a later save.
    pub order: i64,
}

/// Which games a list draws from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Last added first.
    #[default]
    All,
    Books,
    /// Those that can be continued, last played first.
    InPlay,
    /// Those that can still be restored.
    Deleted,
}

/// Empty text and `None` let every game through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub scope: Scope,
    pub player: NameSearch,
    /// The colour that the player had.
    pub color: Option<Color>,
    /// Part of the title or of the tags, in any case.
    pub words: String,
    pub mode: Option<Mode>,
    pub rule: Option<Rule>,
    pub result: Option<GameResult>,
    /// A year, month or day in ISO form; both ends count.
    pub from: String,
    pub to: String,
    /// Games and books that have it on any line, in any rotation or reflection.
    pub position: Option<Position>,
}

impl Filter {
    pub(crate) fn finds_words(&self, title: &str, tags: &str) -> bool {
        let words = self.words.trim();
        words.is_empty()
            || [title, tags].iter().any(|own| own.to_lowercase().contains(&words.to_lowercase()))
    }
}

/// A game or a book in a list.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: i64,
    pub title: String,
    pub tags: String,
    pub is_book: bool,
    pub players: ByColor<Player>,
    pub date: String,
    pub result: GameResult,
    pub moves: usize,
    /// Whether it can be continued.
    pub in_play: bool,
    /// The end of the main line.
    pub position: Position,
}

/// Results for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub unfinished: u32,
}

impl Tally {
    pub fn add(&mut self, result: GameResult, side: Color, games: u32) {
        *match result {
            GameResult::Won(winner) if winner == side => &mut self.wins,
            GameResult::Won(_) => &mut self.losses,
            GameResult::Drawn => &mut self.draws,
            GameResult::Unfinished => &mut self.unfinished,
        } += games;
    }

    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws + self.unfinished
    }
}

/// A move from the position that was searched for.
#[derive(Clone, Debug, PartialEq)]
pub struct NextMove {
    pub point: Point,
    /// How its player fared in games.
    pub tally: Tally,
    /// The books that have it, and the games that have it in a variation.
    pub books: Vec<i64>,
    /// Its player's, by the last stored of those books that knows.
    pub chance: Option<f64>,
}

/// A page of the games that pass a filter.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    pub total: usize,
    /// How many of those are books.
    pub book_total: usize,
    /// For a position, most played first.
    pub next_moves: Vec<NextMove>,
    /// The first two books of each of those moves.
    pub books: Vec<Entry>,
    /// Otherwise: how people fared against each level and bot.
    pub opponents: Vec<(PlayerKind, Tally)>,
}

/// One step of the player's training. The texts are the coach's, and the library does not look into them.
#[derive(Clone, Debug, PartialEq)]
pub enum TrainingEntry {
    MissedWin(String),
    Attempt { puzzle: String, solved: bool },
    RatedGame(RatedGame),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedGame {
    /// Such as `level:4`.
    pub opponent: String,
    /// As it was on the day, so that recalibrating the opponents rewrites no history.
    pub opponent_rating: u32,
    /// The player's: 1, 0.5 or 0.
    pub score: f64,
}

/// Every [`TrainingEntry`], oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub own_puzzles: Vec<String>,
    pub attempts: Vec<(String, bool)>,
    pub rated_games: Vec<RatedGame>,
}

impl Listing {
    pub(crate) fn named_books(&self) -> std::collections::BTreeSet<i64> {
        self.next_moves.iter().flat_map(|next| next.books.iter().take(2).copied()).collect()
    }
}
