//! What a player sees in the lobby.

use std::cmp::Reverse;

use wuzi_online::{Cause, GameSummary, Hello, Lobby, PlayerId, Profile, Refusal};

use crate::accounts::Account;
use crate::clients::Place;
use crate::club::Club;
use crate::rooms::{Origin, Table};

const MOST_CHALLENGES: usize = 20;
const MOST_TO_WATCH: usize = 5;
const MOST_LEADERS: usize = 20;

/// What is the same for everybody. It is made once a second, however many look at it.
#[derive(Default, PartialEq)]
pub(crate) struct Noticeboard {
    online: u32,
    challenges: Vec<GameSummary>,
    watch: Vec<GameSummary>,
    leaders: Vec<Profile>,
    has_fresh_leaders: bool,
}

impl Noticeboard {
    pub fn forget_leaders(&mut self) {
        self.has_fresh_leaders = false;
    }
}

impl Club {
    pub(crate) fn visit_lobby(
        &mut self,
        hello: &Hello,
        identity: Option<PlayerId>,
    ) -> Result<Place, Refusal> {
        if self.config.owner.is_some() {
            return Err(Cause::OneGameOnly.into());
        } else if identity.is_none() {
            return Err(Cause::NoIdentity.into());
        } else if hello.code.as_ref().is_some_and(|code| !self.tournaments.contains_key(code)) {
            return Err(Cause::NoSuchTournament.into());
        }
        Ok(Place::Lobby { tournament: hello.code.clone(), finished: Vec::new() })
    }

    pub(crate) fn refresh_noticeboard(&mut self, now: u64) {
        let leaders = match self.noticeboard.has_fresh_leaders {
            true => self.noticeboard.leaders.clone(),
            false => self.leaders(),
        };
        self.noticeboard.has_fresh_leaders = true;
        let fresh = Noticeboard {
            online: self.clients_of.len() as u32,
            challenges: self.challenges(now),
            watch: self.games_to_watch(now),
            leaders,
            has_fresh_leaders: true,
        };
        if std::mem::replace(&mut self.noticeboard, fresh) != self.noticeboard {
            let visitors =
                self.clients.iter().filter(|(_, it)| matches!(it.place, Place::Lobby { .. }));
            self.stale.extend(visitors.map(|(id, _)| id));
        }
    }

    /// Those whose ratings are settled come first.
    fn leaders(&self) -> Vec<Profile> {
        let is_ranked = |account: &&Account| account.rating.games > 0 && !account.is_removed;
        let mut ranked = Vec::from_iter(self.accounts.all().filter(is_ranked));
        ranked.sort_by_key(|it| (it.rating.is_provisional(), Reverse(it.rating.value())));
        ranked.into_iter().take(MOST_LEADERS).map(Account::profile).collect()
    }

    /// Those who are waiting now, and then correspondence games, the newest first.
    fn challenges(&self, now: u64) -> Vec<GameSummary> {
        let is_slow = |table: &Table| table.room.sheet().conditions.is_correspondence();
        let is_open = |table: &&Table| {
            table.origin == Origin::Challenge
                && table.room.has_free_seat()
                && (is_slow(table) || table.room.is_present(0))
        };
        let mut open = Vec::from_iter(self.tables.values().filter(is_open));
        open.sort_by_key(|table| (is_slow(table), Reverse(table.room.began())));
        let seeks = self.seeks.iter().map(|seek| GameSummary {
            conditions: seek.conditions.clone(),
            rated: true,
            players: [self.accounts.profile(seek.player), Profile::default()],
            ..GameSummary::default()
        });
        let rooms = open.into_iter().map(|table| self.summary(table, table.room.code.clone(), now));
        seeks.chain(rooms).take(MOST_CHALLENGES).collect()
    }

    /// The strongest of the public games that are being played now.
    fn games_to_watch(&self, now: u64) -> Vec<GameSummary> {
        let is_on = |table: &&Table| {
            let room = &table.room;
            table.is_public() && room.is_in_play() && room.is_present(0) && room.is_present(1)
        };
        let strength = |table: &&Table| {
            let accounts = table.room.identities().map(|id| self.accounts.get(id?));
            Reverse(accounts.into_iter().flatten().map(|it| it.rating.value()).sum::<i32>())
        };
        let mut games = Vec::from_iter(self.tables.values().filter(is_on));
        games.sort_by_cached_key(strength);
        let summary = |table: &Table| self.summary(table, table.room.watch_code.clone(), now);
        games.into_iter().take(MOST_TO_WATCH).map(summary).collect()
    }

    pub(crate) fn lobby(
        &self,
        id: PlayerId,
        visited: Option<&str>,
        finished: &[GameSummary],
        now: u64,
    ) -> Lobby {
        let others = |games: &[GameSummary]| {
            let is_welcome =
                |other: &Profile| other.id != id && !self.accounts.are_apart(id, other.id);
            games.iter().filter(|game| game.players.iter().all(is_welcome)).cloned().collect()
        };
        let unfinished = self.tables_of(id).filter(|(table, _)| !table.room.is_over());
        let blocked = self.accounts.get(id).into_iter().flat_map(|account| &account.blocked);
        Lobby {
            you: self.accounts.profile(id),
            blocked: blocked.map(|&other| self.accounts.profile(other)).collect(),
            page: self.config.has_page,
            called: self.called(id),
            online: self.clients_of.len() as u32,
            games: unfinished.map(|(it, _)| self.summary(it, it.room.code.clone(), now)).collect(),
            finished: finished.to_vec(),
            challenges: others(&self.noticeboard.challenges),
            watch: others(&self.noticeboard.watch),
            leaders: self.noticeboard.leaders.clone(),
            tournaments: self.tournaments_of(id),
            tournament: visited.and_then(|code| self.tournament_in_full(code, id)),
        }
    }
}
