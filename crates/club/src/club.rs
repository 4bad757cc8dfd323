//! What a club holds, and what the passing of time does to it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use wuzi_online::PlayerId;

use crate::accounts::Accounts;
use crate::clients::{Client, ClientId};
use crate::limits::{Addresses, Limits};
use crate::lobby::Noticeboard;
use crate::rooms::Table;
use crate::seeks::Seek;
use crate::stored::{FinishedGame, Kind};
use crate::tournament::Tournament;

const CHORES_MS: u64 = 1_000;
const SWEEP_MS: u64 = 3_600_000;
/// After a start, so that those who were cut off find their rooms again.
const GRACE_MS: u64 = 600_000;

pub struct Config {
    pub limits: Limits,
    /// If given, there is no lobby, and only the client with this token may make a room.
    pub owner: Option<String>,
    /// Whether the server gives out the browser client.
    pub has_page: bool,
    /// Gives 128 random bits, as text.
    pub fresh_code: Box<dyn FnMut() -> String + Send>,
}

pub struct Club {
    pub(crate) config: Config,
    pub(crate) accounts: Accounts,
    /// By code.
    pub(crate) tables: BTreeMap<String, Table>,
    /// A room's code, by its code for spectators.
    pub(crate) watch_codes: HashMap<String, String>,
    pub(crate) tournaments: BTreeMap<String, Tournament>,
    /// Oldest first.
    pub(crate) seeks: Vec<Seek>,
    pub(crate) noticeboard: Noticeboard,
    pub(crate) addresses: Addresses,
    pub(crate) clients: HashMap<ClientId, Client>,
    /// These two have no empty entries.
    pub(crate) clients_of: HashMap<PlayerId, Vec<ClientId>>,
    pub(crate) rooms_of: HashMap<PlayerId, Vec<String>>,
    pub(crate) stale: Vec<ClientId>,
    pub(crate) unstored: BTreeSet<(Kind, String)>,
    pub(crate) unarchived: Vec<FinishedGame>,
    started: u64,
    chores_due: u64,
    sweep_due: u64,
}

/// For whoever watches the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub rooms: usize,
    pub games_in_play: usize,
    pub players: usize,
    pub players_online: usize,
    pub seeks: usize,
    pub tournaments: usize,
}

impl Club {
    pub fn new(config: Config, now: u64) -> Self {
        Self {
            config,
            accounts: Accounts::default(),
            tables: BTreeMap::new(),
            watch_codes: HashMap::new(),
            tournaments: BTreeMap::new(),
            seeks: Vec::new(),
            noticeboard: Noticeboard::default(),
            addresses: Addresses::default(),
            clients: HashMap::new(),
            clients_of: HashMap::new(),
            rooms_of: HashMap::new(),
            stale: Vec::new(),
            unstored: BTreeSet::new(),
            unarchived: Vec::new(),
            started: now,
            chores_due: now,
            sweep_due: now + GRACE_MS,
        }
    }

    /// A fallen flag is announced at the next of these.
    pub fn tick(&mut self, now: u64) {
        self.end_overdue_games(now);
        if now < self.chores_due {
            return;
        }
        self.chores_due = now + CHORES_MS;
        self.pair_seeks(now);
        self.advance_tournaments(now);
        self.addresses.forget_idle(now);
        if now >= self.started + GRACE_MS {
            self.close_abandoned_rooms(now);
        }
        if now >= self.sweep_due {
            self.sweep_due = now + SWEEP_MS;
            self.forget_old_tournaments(now);
            self.forget_passers_by(now);
        }
        self.refresh_noticeboard(now);
    }

    /// The clients whose snapshot may have changed.
    pub fn take_stale(&mut self) -> Vec<ClientId> {
        std::mem::take(&mut self.stale)
    }

    pub fn census(&self) -> Census {
        Census {
            rooms: self.tables.len(),
            games_in_play: self.tables.values().filter(|table| table.room.is_in_play()).count(),
            players: self.accounts.all().count(),
            players_online: self.clients_of.len(),
            seeks: self.seeks.len(),
            tournaments: self.tournaments.len(),
        }
    }

    pub(crate) fn fresh_code(&mut self) -> String {
        (self.config.fresh_code)()
    }

    /// What is stored under this key has changed, or gone.
    pub(crate) fn store(&mut self, kind: Kind, key: impl ToString) {
        self.unstored.insert((kind, key.to_string()));
    }

    pub(crate) fn notify(&mut self, player: PlayerId) {
        self.stale.extend(self.clients_of.get(&player).into_iter().flatten());
    }
}

/// Takes a value out of a player's list, and the list out of the map if that empties it.
pub(crate) fn unlist<T: PartialEq>(lists: &mut HashMap<PlayerId, Vec<T>>, id: PlayerId, value: &T) {
    let Some(list) = lists.get_mut(&id) else { return };
    list.retain(|other| other != value);
    if list.is_empty() {
        lists.remove(&id);
    }
}
