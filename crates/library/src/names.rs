//! Finding games by the names that a list shows for their players.

use wuzi_record::{Player, PlayerKind};
use wuzi_rules::{ByColor, Color};

use crate::is_person;

/// What a list shows for a player who has no name. The application has the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unnamed {
    /// The person in a game against a computer.
    You,
    Level(u8),
    Bot(u8),
    Color(Color),
}

impl Unnamed {
    pub fn all() -> impl Iterator<Item = Self> {
        let bots = (1..).take_while(|&number| PlayerKind::Bot(number).bot_name().is_some());
        let computers = (1..=10).map(Self::Level).chain(bots.map(Self::Bot));
        [Self::You].into_iter().chain(computers).chain(Color::ALL.map(Self::Color))
    }

    /// `None` if the player has a name.
    pub fn of(players: &ByColor<Player>, color: Color) -> Option<Self> {
        let player = &players[color];
        match player.kind {
            _ if !player.name.is_empty() => None,
            PlayerKind::Level(level) => Some(Self::Level(level)),
            PlayerKind::Bot(number) => Some(Self::Bot(number)),
            _ if is_person(player) && !is_person(&players[!color]) => Some(Self::You),
            _ => Some(Self::Color(color)),
        }
    }
}

/// Part of either player's name, in any case. The default lets every game through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NameSearch {
    text: String,
    unnamed: Vec<Unnamed>,
}

impl NameSearch {
    /// `words` gives what is shown for a player without a name.
    pub fn new(text: &str, words: impl Fn(Unnamed) -> String) -> Self {
        let text = text.trim().to_lowercase();
        let is_found = |&unnamed: &Unnamed| words(unnamed).to_lowercase().contains(&text);
        Self { unnamed: Unnamed::all().filter(is_found).collect(), text }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn finds(&self, players: &ByColor<Player>, color: Option<Color>) -> bool {
        let finds = |color| match Unnamed::of(players, color) {
            Some(unnamed) => self.unnamed.contains(&unnamed),
            None => players[color].name.to_lowercase().contains(&self.text),
        };
        self.is_empty() || color.map_or_else(|| Color::ALL.into_iter().any(finds), finds)
    }
}
