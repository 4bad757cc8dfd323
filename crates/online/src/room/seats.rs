//! Who sits where, and who is there.

use serde::{Deserialize, Serialize};

use super::{Room, since};
use crate::{Cause, EDITION, Hello, LONGEST_NAME, PlayerId, Refusal, plain};

const MOST_SPECTATORS: u32 = 50;
/// A client in sight pings more often than this.
const ATTENTION_MS: u32 = 5_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Occupant {
    name: String,
    /// Empty until the player for whom the seat was kept has come.
    token: String,
    pub ack: u64,
    #[serde(default)]
    identity: Option<PlayerId>,
    #[serde(skip)]
    connections: u32,
    /// When the last connection ended.
    #[serde(skip)]
    pub left: u64,
    /// Whether the client pings. One that does not is taken to be looking while it is connected.
    #[serde(skip)]
    pings: bool,
    #[serde(skip)]
    looked: Option<u64>,
}

impl Room {
    pub fn name(&self, player: usize) -> Option<&str> {
        Some(&self.players.get(player)?.name)
    }

    pub fn rename(&mut self, player: usize, name: &str) {
        self.players[player].name = plain(name, LONGEST_NAME);
    }

    pub fn identities(&self) -> [Option<PlayerId>; 2] {
        [0, 1].map(|player| self.players.get(player)?.identity)
    }

    pub fn player_with(&self, token: &str) -> Option<usize> {
        self.players.iter().position(|player| !token.is_empty() && player.token == token)
    }

    pub fn has_free_seat(&self) -> bool {
        self.players.len() < 2 && !self.is_over()
    }

    /// Gives the next seat to a player, who may come later. Returns its number.
    pub fn seat(&mut self, name: &str, identity: Option<PlayerId>, now: u64) -> usize {
        let name = plain(name, LONGEST_NAME);
        self.players.push(Occupant { name, identity, left: now, ..Occupant::default() });
        self.began = now;
        self.turn_began = now;
        self.players.len() - 1
    }

    /// The seat that a client has had before, here or on another device.
    pub fn own_seat(&self, hello: &Hello, identity: Option<PlayerId>) -> Option<usize> {
        let by_identity = identity
            .and_then(|_| self.identities().iter().position(|&seated| seated == identity))
            .filter(|&player| !hello.resumes || !self.is_present(player));
        let by_earlier = hello.earlier.as_ref().and_then(|token| self.player_with(token));
        self.player_with(&hello.token).or(by_earlier).or(by_identity)
    }

    /// Whether a client would become a player who was not one before.
    pub fn would_seat(&self, hello: &Hello, identity: Option<PlayerId>) -> bool {
        self.is_invited(hello)
            && self.has_free_seat()
            && self.own_seat(hello, identity).is_none()
            && (identity.is_none() || !self.identities().contains(&identity))
    }

    fn is_invited(&self, hello: &Hello) -> bool {
        hello.code.as_ref().is_none_or(|code| *code == self.code)
    }

    /// Seats a client, or lets it watch. Returns its number as a player.
    pub fn enter(
        &mut self,
        hello: &Hello,
        identity: Option<PlayerId>,
        now: u64,
    ) -> Result<Option<usize>, Refusal> {
        let player = match self.own_seat(hello, identity) {
            Some(player) if self.is_invited(hello) => player,
            _ if self.would_seat(hello, identity) => self.seat(&hello.name, identity, now),
            _ if self.spectators == MOST_SPECTATORS => {
                return Err(Cause::Spectators.with_limit(MOST_SPECTATORS));
            }
            _ => {
                self.spectators += 1;
                return Ok(None);
            }
        };
        let occupant = &mut self.players[player];
        occupant.token.clone_from(&hello.token);
        occupant.connections += 1;
        occupant.pings = hello.edition >= EDITION;
        self.visited = now;
        self.start_clocks(now);
        Ok(Some(player))
    }

    /// For each [`Room::enter`] that succeeded, with what it returned.
    pub fn leave(&mut self, player: Option<usize>, now: u64) {
        match player {
            Some(player) => {
                self.players[player].connections -= 1;
                self.players[player].left = now;
                self.visited = now;
            }
            None => self.spectators -= 1,
        }
    }

    pub fn is_present(&self, player: usize) -> bool {
        self.players.get(player).is_some_and(|player| player.connections > 0)
    }

    pub fn is_vacant(&self) -> bool {
        !self.is_present(0) && !self.is_present(1)
    }

    pub(super) fn away(&self, player: usize, now: u64) -> u32 {
        let gone = self.players.get(player).filter(|player| player.connections == 0);
        gone.map_or(0, |player| since(player.left, now))
    }

    /// Notes whether a player has the game in sight, and says whether that has started the clocks.
    pub fn look(&mut self, player: usize, is_looking: bool, now: u64) -> bool {
        self.players[player].looked = is_looking.then_some(now);
        self.start_clocks(now)
    }

    /// A connection alone says little: a phone keeps one open for a page that is out of sight, and
    /// a dead one takes a while to be noticed.
    pub(super) fn has_shown_up(&self, player: usize, now: u64) -> bool {
        let is_fresh = |looked| looked >= self.began && since(looked, now) <= ATTENTION_MS;
        let Occupant { pings, looked, .. } = self.players[player];
        self.is_present(player) && (!pings || looked.is_some_and(is_fresh))
    }

    fn start_clocks(&mut self, now: u64) -> bool {
        let starts = self.is_waiting() && (0..2).all(|player| self.has_shown_up(player, now));
        if starts {
            self.is_waiting = false;
            self.turn_began = now;
        }
        starts
    }
}
