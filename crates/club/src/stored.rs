//! What outlasts the server: rows of JSON, and the archive of finished games.

use serde::{Deserialize, Serialize};
use wuzi_online::{GameSummary, PlayerId, State};

use crate::clients::{Client, Place};
use crate::club::Club;
use crate::rooms::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Player,
    RemovedName,
    Tournament,
    Room,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Player, Self::RemovedName, Self::Tournament, Self::Room];
}

pub struct Row {
    pub kind: Kind,
    pub key: String,
    /// `None` if it is to be removed.
    pub json: Option<String>,
}

/// The names of players who have an identity are not in it, so they can be changed or removed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FinishedGame {
    summary: GameSummary,
    state: State,
}

impl FinishedGame {
    /// How many of a player's the lobby lists.
    pub const LISTED: usize = 10;

    pub(crate) fn new(mut summary: GameSummary, mut state: State) -> Self {
        for (player, profile) in summary.players.iter_mut().enumerate() {
            if profile.id != 0 {
                profile.name.clear();
                state.profiles[player] = Some(profile.clone());
            }
        }
        let state = State {
            names: Default::default(),
            present: [false; 2],
            away: [0; 2],
            spectators: 0,
            score: [0; 3],
            chat: Vec::new(),
            archived: true,
            ..state
        };
        Self { summary, state }
    }

    pub fn link(&self) -> &str {
        &self.summary.code
    }

    pub fn players(&self) -> [PlayerId; 2] {
        [0, 1].map(|player| self.summary.players[player].id)
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings")
}

impl Club {
    /// Takes a stored row, in the order of [`Kind::ALL`]. The error is why it cannot be read.
    pub fn restore(&mut self, kind: Kind, key: &str, json: &str, now: u64) -> Result<(), String> {
        // The parser's own message could quote a token.
        let unreadable = |error: serde_json::Error| format!("bad JSON at byte {}", error.column());
        match kind {
            Kind::Player => self.accounts.add(serde_json::from_str(json).map_err(unreadable)?),
            Kind::RemovedName => _ = self.accounts.removed_names.insert(key.to_owned()),
            Kind::Tournament => {
                let tournament = serde_json::from_str(json).map_err(unreadable)?;
                self.tournaments.insert(key.to_owned(), tournament);
            }
            Kind::Room => {
                let mut table: Table = serde_json::from_str(json).map_err(unreadable)?;
                table.room.restore(now)?;
                self.add_table(table);
            }
        }
        Ok(())
    }

    pub fn has_writes(&self) -> bool {
        !self.unstored.is_empty()
    }

    /// All that has changed since [`Club::mark_stored`]. It belongs in one transaction.
    pub fn writes(&self) -> (impl Iterator<Item = Row>, &[FinishedGame]) {
        let row = |(kind, key): &(Kind, String)| {
            let json = match kind {
                Kind::Player => key.parse().ok().and_then(|id| self.accounts.get(id)).map(to_json),
                Kind::RemovedName => self.accounts.removed_names.get(key).map(to_json),
                Kind::Tournament => self.tournaments.get(key).map(to_json),
                Kind::Room => self.tables.get(key).map(to_json),
            };
            Row { kind: *kind, key: key.clone(), json }
        };
        (self.unstored.iter().map(row), &self.unarchived)
    }

    pub fn mark_stored(&mut self) {
        self.unstored.clear();
        self.unarchived.clear();
    }

    pub(crate) fn archive(&mut self, game: FinishedGame) {
        for id in game.players() {
            if self.accounts.get(id).is_some_and(|account| !account.has_played) {
                self.change_account(id, |account| account.has_played = true);
            }
            for client in self.clients_of.get(&id).cloned().unwrap_or_default() {
                let summary = self.archived_summary(game.clone());
                if let Some(Client { place: Place::Lobby { finished, .. }, .. }) =
                    self.clients.get_mut(&client)
                {
                    finished.insert(0, summary);
                    finished.truncate(FinishedGame::LISTED);
                }
            }
        }
        self.unarchived.push(game);
    }

    /// With today's names, and the ratings of its day.
    pub(crate) fn archived_summary(
        &self,
        FinishedGame { mut summary, .. }: FinishedGame,
    ) -> GameSummary {
        for profile in &mut summary.players {
            profile.name = match profile.id {
                0 => self.accounts.allowed_name(&profile.name).unwrap_or_default(),
                id => self.accounts.profile(id).name,
            };
        }
        summary
    }

    pub(crate) fn archived_state(&self, game: FinishedGame) -> State {
        let state = game.state.clone();
        let players = self.archived_summary(game).players;
        State {
            names: players.clone().map(|profile| Some(profile.name)),
            profiles: players.map(|profile| (profile.id != 0).then_some(profile)),
            page: self.config.has_page,
            ..state
        }
    }
}
