//! The address of every screen. It prints to a URL's fragment and parses back, so going
//! somewhere, going back, reloading and following a link are one mechanism.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use wuzi_coach::{Material, Set, Theme};
use wuzi_library::{Mode, Scope};
use wuzi_record::{ReadOptions, Record};
use wuzi_rules::Position;

use crate::documents::id::{DocumentId, GameId};

/// What stands beside a board under study: a tab, or a tool that is reached from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Moves,
    Review,
    Analysis,
    Explore,
    Edit,
    Export,
    Find,
    Deepen,
    Drill,
    Merge,
    Details,
}

impl Tab {
    pub const ALL: [Self; 11] = [
        Self::Moves,
        Self::Review,
        Self::Analysis,
        Self::Explore,
        Self::Edit,
        Self::Export,
        Self::Find,
        Self::Deepen,
        Self::Drill,
        Self::Merge,
        Self::Details,
    ];

    /// The tab that a tool belongs to, or the tab itself.
    pub(crate) fn parent(self) -> Self {
        match self {
            Self::Export => Self::Moves,
            Self::Find | Self::Deepen | Self::Drill | Self::Merge => Self::Explore,
            Self::Details => Self::Edit,
            tab => tab,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Review => "review",
            Self::Analysis => "analysis",
            Self::Explore => "explore",
            Self::Edit => "edit",
            Self::Export => "export",
            Self::Find => "find",
            Self::Deepen => "deepen",
            Self::Drill => "drill",
            Self::Merge => "merge",
            Self::Details => "details",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnTab {
    Course,
    Puzzles,
    Opponents,
}

/// A screen under the lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlinePage {
    Name,
    Invite,
    NewTournament,
    /// By its code.
    Tournament(String),
    Leaders,
    Profile,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Setup(Mode),
    /// A game being played here.
    Game(GameId),
    Slots(Mode),
    Study(GameId, Tab),
    Editor,
    Learn(LearnTab),
    /// By its id.
    Lesson(String),
    Puzzle(Set),
    Rush,
    /// The position before a reviewed error, by the move's number.
    SecondTry(GameId, usize),
    Rating,
    Lobby,
    Online(OnlinePage),
    /// The online game.
    Room,
    Chat,
    Library(Scope),
    /// The games that reached a position.
    Search(Box<Position>),
    More,
    Settings,
    Help,
}

impl Route {
    /// The five places that are always in reach.
    pub const PLACES: [Self; 5] = [
        Self::Home,
        Self::Learn(LearnTab::Course),
        Self::Lobby,
        Self::Library(Scope::All),
        Self::More,
    ];

    pub(crate) fn game(&self) -> Option<GameId> {
        match *self {
            Self::Game(game) | Self::Study(game, _) | Self::SecondTry(game, _) => Some(game),
            _ => None,
        }
    }

    /// What a page must fetch for it.
    pub(crate) fn material(&self) -> Option<Material> {
        match self {
            Self::Learn(LearnTab::Course) | Self::Lesson(_) => Some(Material::Course),
            Self::Learn(LearnTab::Puzzles) | Self::Puzzle(_) | Self::Rush => {
                Some(Material::Puzzles)
            }
            _ => None,
        }
    }

    /// The route in a link such as `https://example.org/#/library`.
    pub(crate) fn in_link(link: &str) -> Option<Self> {
        link.split_once('#')?.1.parse().ok()
    }
}

fn set_name(set: Set) -> &'static str {
    match set {
        Set::Rated => "rated",
        Set::Daily => "daily",
        Set::Due => "again",
        Set::Theme(theme) => theme.name(),
    }
}

fn game_name(game: GameId) -> String {
    match game {
        GameId::Stored(id) => id.to_string(),
        GameId::Open(DocumentId(number)) => format!("new-{number}"),
    }
}

fn game_named(name: &str) -> Option<GameId> {
    match name.strip_prefix("new-") {
        Some(number) => Some(GameId::Open(DocumentId(number.parse().ok()?))),
        None => Some(GameId::Stored(name.parse().ok()?)),
    }
}

fn position_name(position: &Position) -> Option<String> {
    let sgf = wuzi_book::to_sgf(&Record::from_position(position)).ok()?;
    Some(utf8_percent_encode(sgf.trim(), NON_ALPHANUMERIC).to_string())
}

fn position_named(name: &str) -> Option<Position> {
    let sgf = percent_decode_str(name).decode_utf8_lossy();
    let record = wuzi_record::read_str(&sgf, &ReadOptions::default()).ok()?.records.pop()?;
    Some(record.game_at(record.end()).position().clone())
}

/// It begins with a slash, which tells it from a room's code and from `game=`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => write!(f, "/"),
            Self::Setup(mode) => write!(f, "/setup/{}", mode.name()),
            Self::Game(game) => write!(f, "/game/{}", game_name(*game)),
            Self::Slots(mode) => write!(f, "/slots/{}", mode.name()),
            Self::Study(game, tab) => write!(f, "/game/{}/{}", game_name(*game), tab.name()),
            Self::SecondTry(game, number) => write!(f, "/game/{}/try/{number}", game_name(*game)),
            Self::Editor => write!(f, "/editor"),
            Self::Learn(LearnTab::Course) => write!(f, "/learn"),
            Self::Learn(LearnTab::Puzzles) => write!(f, "/puzzles"),
            Self::Learn(LearnTab::Opponents) => write!(f, "/opponents"),
            Self::Lesson(id) => write!(f, "/lesson/{id}"),
            Self::Rush => write!(f, "/rush"),
            Self::Puzzle(set) => write!(f, "/puzzle/{}", set_name(*set)),
            Self::Rating => write!(f, "/rating"),
            Self::Lobby => write!(f, "/online"),
            Self::Online(OnlinePage::Name) => write!(f, "/online/name"),
            Self::Online(OnlinePage::Invite) => write!(f, "/online/invite"),
            Self::Online(OnlinePage::NewTournament) => write!(f, "/online/evening"),
            Self::Online(OnlinePage::Tournament(code)) => write!(f, "/online/evening/{code}"),
            Self::Online(OnlinePage::Leaders) => write!(f, "/online/leaders"),
            Self::Online(OnlinePage::Profile) => write!(f, "/online/you"),
            Self::Room => write!(f, "/online/room"),
            Self::Chat => write!(f, "/online/chat"),
            Self::Library(Scope::All) => write!(f, "/library"),
            Self::Library(Scope::Books) => write!(f, "/library/books"),
            Self::Library(Scope::InPlay) => write!(f, "/library/unfinished"),
            Self::Library(Scope::Deleted) => write!(f, "/library/deleted"),
            Self::Search(position) => {
                write!(f, "/library/position/{}", position_name(position).unwrap_or_default())
            }
            Self::More => write!(f, "/more"),
            Self::Settings => write!(f, "/settings"),
            Self::Help => write!(f, "/help"),
        }
    }
}

impl FromStr for Route {
    type Err = ();

    fn from_str(fragment: &str) -> Result<Self, ()> {
        parse(fragment).ok_or(())
    }
}

fn parse(fragment: &str) -> Option<Route> {
    let mode = |name| Mode::ALL.into_iter().find(|mode| mode.name() == name);
    let steps: Vec<&str> = fragment.strip_prefix('/')?.split_terminator('/').collect();
    Some(match steps[..] {
        [] => Route::Home,
        ["setup", name] => Route::Setup(mode(name)?),
        ["game", game] => Route::Game(game_named(game)?),
        ["game", game, name] => {
            Route::Study(game_named(game)?, Tab::ALL.into_iter().find(|tab| tab.name() == name)?)
        }
        ["game", game, "try", number] => Route::SecondTry(game_named(game)?, number.parse().ok()?),
        ["slots", name] => Route::Slots(mode(name)?),
        ["editor"] => Route::Editor,
        ["learn"] => Route::Learn(LearnTab::Course),
        ["puzzles"] => Route::Learn(LearnTab::Puzzles),
        ["opponents"] => Route::Learn(LearnTab::Opponents),
        ["lesson", id] => Route::Lesson(id.to_owned()),
        ["rush"] => Route::Rush,
        ["puzzle", name] => {
            let mut sets =
                [Set::Rated, Set::Daily, Set::Due].into_iter().chain(Theme::ALL.map(Set::Theme));
            Route::Puzzle(sets.find(|&set| set_name(set) == name)?)
        }
        ["rating"] => Route::Rating,
        ["online"] => Route::Lobby,
        ["online", "name"] => Route::Online(OnlinePage::Name),
        ["online", "invite"] => Route::Online(OnlinePage::Invite),
        ["online", "evening"] => Route::Online(OnlinePage::NewTournament),
        ["online", "evening", code] => Route::Online(OnlinePage::Tournament(code.to_owned())),
        ["online", "leaders"] => Route::Online(OnlinePage::Leaders),
        ["online", "you"] => Route::Online(OnlinePage::Profile),
        ["online", "room"] => Route::Room,
        ["online", "chat"] => Route::Chat,
        ["library"] => Route::Library(Scope::All),
        ["library", "books"] => Route::Library(Scope::Books),
        ["library", "unfinished"] => Route::Library(Scope::InPlay),
        ["library", "deleted"] => Route::Library(Scope::Deleted),
        ["library", "position", name] => Route::Search(Box::new(position_named(name)?)),
        ["more"] => Route::More,
        ["settings"] => Route::Settings,
        ["help"] => Route::Help,
        _ => return None,
    })
}
