//! Where the player is, in a form that a browser's history keeps and that outlasts a reload.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::state::App;
use crate::documents::document::Document;
use crate::event::Event;
use crate::library::event::FileEvent;
use crate::library::{exchange, game_link};
use crate::online::event::OnlineEvent;
use crate::online::room::state::Room;
use crate::online::servers;
use crate::play::event::NewGame;
use crate::route::{Route, Tab};
use crate::study::event::StudyEvent;

/// A longer address is cut by some programs.
const LONGEST_ADDRESS: usize = 2_000;

/// One screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bookmark {
    /// What follows the `#` of a link.
    pub address: String,
    /// The game, if the library does not have it.
    sgf: Option<String>,
    /// The way from the root to the node on the board: which child to take each time.
    branch: Option<Vec<usize>>,
}

impl Bookmark {
    /// What leads there. Each must wait until the library has answered the one before.
    pub fn events(&self) -> Vec<Event> {
        let read =
            |sgf: &String| wuzi_record::read_str(sgf, &Default::default()).ok()?.records.pop();
        let record = self.sgf.as_ref().and_then(read).map(Box::new);
        let arrival = match (self.address.parse(), record) {
            (Ok(Route::Game(_)), Some(record)) => NewGame::From(record).into(),
            (Ok(Route::Study(_, tab)), Some(record)) => FileEvent::View(record, tab).into(),
            (Ok(Route::Room), _) => OnlineEvent::Rejoin.into(),
            (Ok(route), _) => route.into(),
            (Err(()), _) => return Vec::new(),
        };
        let cursor = self.branch.clone().map(|branch| StudyEvent::GoAlong(branch).into());
        [arrival].into_iter().chain(cursor).collect()
    }
}

impl App {
    /// From Home to the present screen.
    pub fn trail(&self) -> Vec<Route> {
        self.screens().rev().map(|screen| screen.route(&self.documents)).collect()
    }

    /// What follows the `#` of a link to the present screen. A game from outside the library has
    /// no number, so the link carries the game.
    pub fn address(&self) -> String {
        let route = self.route();
        let outside = self.outside_library(&self.current.screen);
        let carried = outside.filter(|_| matches!(route, Route::Study(_, Tab::Moves)));
        carried
            .and_then(|document| exchange::as_text(document.record().clone()))
            .filter(|text| !text.is_empty())
            .map(|text| game_link::fragment(&text))
            .filter(|address| address.len() <= LONGEST_ADDRESS)
            .unwrap_or_else(|| self.address_of(&route))
    }

    /// With a room's code in the address, a reload or a copied link comes back to the room.
    pub fn address_of(&self, route: &Route) -> String {
        let invitation =
            self.room.as_ref().filter(|_| *route == Route::Room).and_then(Room::invitation);
        let own = invitation.filter(|invitation| servers::is_own(&invitation.address, &self.cx));
        own.and_then(|invitation| invitation.code).unwrap_or_else(|| route.to_string())
    }

    /// From Home to the present screen.
    pub fn bookmarks(&self) -> Vec<Bookmark> {
        let bookmark = |screen: &Screen| Bookmark {
            address: self.address_of(&screen.route(&self.documents)),
            sgf: self
                .outside_library(screen)
                .and_then(|document| wuzi_book::to_sgf(document.record()).ok()),
            branch: match screen {
                Screen::Study(study) => Some(study.branch(self.documents[study.document].record())),
                _ => None,
            },
        };
        self.screens().rev().map(bookmark).collect()
    }

    /// But for a large book, which no history has room for.
    fn outside_library(&self, screen: &Screen) -> Option<&Document> {
        Some(&self.documents[screen.document()?]).filter(|document| {
            !document.is_for_library() && !wuzi_book::is_large(document.record())
        })
    }
}
