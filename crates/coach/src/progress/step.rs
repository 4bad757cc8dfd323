//! What the player has done, as a line of the library's log. `docs/reference/storage.md` has the forms.

use std::fmt;

use wuzi_book::Key;
use wuzi_engine::Bot;

use crate::Listed;

/// Days since 1 January of the year 1, by the local calendar.
pub type Day = u32;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// The first try at a puzzle since it was set. The log says whether it was solved.
    Puzzle(Day, Listed),
    /// The day's puzzle has been played to its end.
    Daily(Day),
    /// A position of a book was asked. The log says whether its move was known.
    Drill(Day, Key),
    Rush {
        solved: u32,
    },
    Lesson {
        id: String,
        stars: u8,
    },
    Victory {
        bot: Bot,
        stars: u8,
    },
}

impl Step {
    /// `None` for a line that a later release wrote, or a damaged one.
    pub fn parse(line: &str) -> Option<Self> {
        let stars = |word: &str| word.parse().ok().filter(|stars| (1..=3).contains(stars));
        let puzzle = |day, text: &str| Some(Self::Puzzle(day, Listed::parse(text.to_owned())?));
        match line.splitn(3, '\t').collect::<Vec<_>>()[..] {
            ["puzzle", day, text] => puzzle(day.parse().ok()?, text),
            ["daily", day] => Some(Self::Daily(day.parse().ok()?)),
            ["drill", day, key] => {
                Some(Self::Drill(day.parse().ok()?, Key(u64::from_str_radix(key, 16).ok()?)))
            }
            ["rush", solved] => Some(Self::Rush { solved: solved.parse().ok()? }),
            ["lesson", id, count] => Some(Self::Lesson { id: id.to_owned(), stars: stars(count)? }),
            ["victory", bot, count] => {
                Some(Self::Victory { bot: Bot::new(bot.parse().ok()?)?, stars: stars(count)? })
            }
            // Schema 2 logged a puzzle's text alone.
            _ => puzzle(0, line),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Puzzle(day, listed) => write!(f, "puzzle\t{day}\t{}", listed.line()),
            Self::Daily(day) => write!(f, "daily\t{day}"),
            Self::Drill(day, key) => write!(f, "drill\t{day}\t{:x}", key.0),
            Self::Rush { solved } => write!(f, "rush\t{solved}"),
            Self::Lesson { id, stars } => write!(f, "lesson\t{id}\t{stars}"),
            Self::Victory { bot, stars } => write!(f, "victory\t{}\t{stars}", bot.number()),
        }
    }
}
