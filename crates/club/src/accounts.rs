//! The players, each known by the hash of a secret.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use wuzi_online::{Cause, DAY_MS, Hello, LONGEST_NAME, PlayerId, Profile, Refusal, plain};

use crate::club::Club;
use crate::limits::{PLAYER_BLOCKS, PLAYER_CONNECTIONS};
use crate::rating::Rating;
use crate::stored::Kind;

/// How long an identity that has never finished a game is kept unused.
const PASSER_BY_MS: u64 = 90 * DAY_MS;

/// A secret is 128 random bits, so a slow or salted hash would add nothing.
pub(crate) fn hash(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Names that differ only in case and spaces are one name to the operator.
pub(crate) fn folded(name: &str) -> String {
    String::from_iter(name.split_whitespace()).to_lowercase()
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Account {
    pub id: PlayerId,
    hash: String,
    pub name: String,
    pub rating: Rating,
    pub blocked: Vec<PlayerId>,
    pub has_played: bool,
    pub is_removed: bool,
    /// To within a day.
    seen: u64,
}

impl Account {
    pub fn profile(&self) -> Profile {
        Profile {
            id: self.id,
            name: self.name.clone(),
            rating: self.rating.value(),
            provisional: self.rating.is_provisional(),
            games: self.rating.games,
        }
    }
}

#[derive(Default)]
pub(crate) struct Accounts {
    by_id: BTreeMap<PlayerId, Account>,
    by_hash: HashMap<String, PlayerId>,
    /// Folded.
    pub removed_names: BTreeSet<String>,
}

impl Accounts {
    pub fn add(&mut self, account: Account) {
        self.by_hash.insert(account.hash.clone(), account.id);
        self.by_id.insert(account.id, account);
    }

    pub fn get(&self, id: PlayerId) -> Option<&Account> {
        self.by_id.get(&id)
    }

    pub fn all(&self) -> impl Iterator<Item = &Account> {
        self.by_id.values()
    }

    pub fn profile(&self, id: PlayerId) -> Profile {
        self.get(id).map_or_else(|| Profile { id, ..Profile::default() }, Account::profile)
    }

    pub fn has_blocked(&self, blocker: PlayerId, other: PlayerId) -> bool {
        self.get(blocker).is_some_and(|account| account.blocked.contains(&other))
    }

    pub fn are_apart(&self, one: PlayerId, other: PlayerId) -> bool {
        self.has_blocked(one, other) || self.has_blocked(other, one)
    }

    pub fn allowed_name(&self, name: &str) -> Result<String, Refusal> {
        let name = plain(name, LONGEST_NAME);
        match self.removed_names.contains(&folded(&name)) {
            true => Err(Cause::NameRemoved.into()),
            false => Ok(name),
        }
    }
}

impl Club {
    pub(crate) fn change_account(&mut self, id: PlayerId, change: impl FnOnce(&mut Account)) {
        if let Some(account) = self.accounts.by_id.get_mut(&id) {
            change(account);
            self.store(Kind::Player, id);
            self.noticeboard.forget_leaders();
        }
    }

    /// The identity that a hello names, made if it is new. A hosted game has none.
    pub(crate) fn identify(
        &mut self,
        hello: &Hello,
        address: IpAddr,
        now: u64,
    ) -> Result<Option<PlayerId>, Refusal> {
        let Some(secret) = hello.secret.as_ref().filter(|_| self.config.owner.is_none()) else {
            return Ok(None);
        };
        let hash = hash(secret);
        let Some(&id) = self.accounts.by_hash.get(&hash) else {
            if hello.known {
                return Err(Cause::NoSuchPlayer.into());
            }
            self.addresses.open_one(address, self.config.limits, now)?;
            let id = self.accounts.by_id.last_key_value().map_or(1, |(id, _)| id + 1);
            self.accounts.add(Account { id, hash, seen: now, ..Account::default() });
            self.store(Kind::Player, id);
            return Ok(Some(id));
        };
        let account = &self.accounts.by_id[&id];
        if account.is_removed {
            return Err(Cause::Removed.into());
        } else if self.clients_of.get(&id).is_some_and(|all| all.len() >= PLAYER_CONNECTIONS) {
            return Err(Cause::PlayerConnections.with_limit(PLAYER_CONNECTIONS));
        } else if now > account.seen + DAY_MS {
            self.change_account(id, |account| account.seen = now);
        }
        Ok(Some(id))
    }

    pub(crate) fn rename_player(&mut self, id: PlayerId, name: &str, now: u64) {
        if self.accounts.get(id).is_some_and(|account| account.name == name) {
            return;
        }
        self.change_account(id, |account| account.name = name.to_owned());
        self.notify(id);
        for (code, player) in self.seats_of(id) {
            self.change_room(&code, now, |room| room.rename(player, name));
        }
    }

    pub(crate) fn block(&mut self, blocker: PlayerId, other: PlayerId) -> Result<(), Refusal> {
        if self.accounts.get(blocker).is_some_and(|own| own.blocked.len() >= PLAYER_BLOCKS) {
            return Err(Cause::PlayerBlocks.with_limit(PLAYER_BLOCKS));
        } else if !self.accounts.has_blocked(blocker, other) {
            self.change_account(blocker, |account| account.blocked.push(other));
        }
        Ok(())
    }

    pub(crate) fn forget_passers_by(&mut self, now: u64) {
        let is_passer_by = |account: &&Account| {
            !account.has_played
                && !account.is_removed
                && now > account.seen + PASSER_BY_MS
                && !self.clients_of.contains_key(&account.id)
                && !self.rooms_of.contains_key(&account.id)
        };
        // The latest stays, so that no number is given out twice.
        let older = self.accounts.by_id.values().rev().skip(1);
        for id in Vec::from_iter(older.filter(is_passer_by).map(|account| account.id)) {
            if let Some(account) = self.accounts.by_id.remove(&id) {
                self.accounts.by_hash.remove(&account.hash);
            }
            self.store(Kind::Player, id);
        }
    }
}
