//! The rooms: making and finding them, and what follows when a game ends.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use wuzi_online::{
    ABSENCE_MS, Cause, Command, Conditions, GameSummary, Hello, Order, PlayerId, Profile, Proposal,
    Refusal, Room, State,
};
use wuzi_rules::{Ending, Move};

use crate::accounts::hash;
use crate::clients::{ClientId, Place};
use crate::club::{Club, unlist};
use crate::limits::PLAYER_ROOMS;
use crate::rating::Rating;
use crate::stored::{FinishedGame, Kind};

/// How a room's players came together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    #[default]
    Invitation,
    Challenge,
    Pairing,
    Tournament(String),
}

/// A room, and its part in the club.
#[derive(Serialize, Deserialize)]
pub(crate) struct Table {
    #[serde(flatten)]
    pub room: Room,
    #[serde(default)]
    pub origin: Origin,
    #[serde(default)]
    wants_rating: bool,
    /// The number of the last game whose end has been dealt with, and what that did to the ratings.
    #[serde(default)]
    settled: u32,
    #[serde(default)]
    gains: Option<[i32; 2]>,
    /// Whose limit it counts against. Addresses are never stored.
    #[serde(skip)]
    address: Option<IpAddr>,
    #[serde(skip)]
    clients: Vec<ClientId>,
}

impl Table {
    /// Whether anybody may come upon it in the lobby.
    pub fn is_public(&self) -> bool {
        matches!(self.origin, Origin::Challenge | Origin::Pairing)
    }

    fn is_rated(&self) -> bool {
        let [first, second] = self.room.identities();
        self.wants_rating && first.is_some() && (second.is_some() || self.room.has_free_seat())
    }

    /// It gives away neither the room nor its other games.
    pub fn link(&self) -> String {
        hash(&format!("{} {}", self.room.watch_code, self.room.game()))[..32].to_owned()
    }
}

impl Club {
    pub(crate) fn add_table(&mut self, table: Table) {
        let code = table.room.code.clone();
        for id in table.room.identities().into_iter().flatten() {
            self.rooms_of.entry(id).or_default().push(code.clone());
        }
        self.watch_codes.insert(table.room.watch_code.clone(), code.clone());
        self.tables.insert(code, table);
    }

    fn close_room(&mut self, code: &String) {
        let Some(table) = self.tables.remove(code) else { return };
        self.watch_codes.remove(&table.room.watch_code);
        for id in table.room.identities().into_iter().flatten() {
            unlist(&mut self.rooms_of, id, code);
            self.notify(id);
        }
        self.stale.extend(table.clients);
        self.store(Kind::Room, code);
    }

    pub(crate) fn close_abandoned_rooms(&mut self, now: u64) {
        let abandoned = self.tables.iter().filter(|(_, table)| table.room.is_abandoned(now));
        for code in Vec::from_iter(abandoned.map(|(code, _)| code.clone())) {
            self.close_room(&code);
        }
    }

    pub(crate) fn end_overdue_games(&mut self, now: u64) {
        let mut ended = Vec::new();
        for (code, Table { room, origin, .. }) in &mut self.tables {
            let is_unanswered = *origin == Origin::Pairing
                && room.is_waiting()
                && now >= room.began() + u64::from(ABSENCE_MS);
            if is_unanswered {
                room.forfeit(0, Ending::Abandonment);
            }
            if room.tick(now) || is_unanswered {
                ended.push(code.clone());
            }
        }
        for code in ended {
            self.change_room(&code, now, |_| {});
        }
    }

    pub(crate) fn tables_of(&self, id: PlayerId) -> impl Iterator<Item = (&Table, usize)> {
        self.rooms_of.get(&id).into_iter().flatten().filter_map(move |code| {
            let table = self.tables.get(code)?;
            Some((table, table.room.identities().iter().position(|&seated| seated == Some(id))?))
        })
    }

    /// Each room's code, and the player's number in it.
    pub(crate) fn seats_of(&self, id: PlayerId) -> Vec<(String, usize)> {
        self.tables_of(id).map(|(table, player)| (table.room.code.clone(), player)).collect()
    }

    /// A player whose seat another client has taken is left watching.
    pub(crate) fn seat_of_client(&self, id: ClientId) -> Option<(String, usize)> {
        let Place::Room { code, token, entered_as: Some(_) } = &self.clients[&id].place else {
            return None;
        };
        Some((code.clone(), self.tables.get(code)?.room.player_with(token)?))
    }

    fn check_player_has_room(&self, identity: Option<PlayerId>) -> Result<(), Refusal> {
        let tables = identity.into_iter().flat_map(|id| self.tables_of(id));
        match tables.filter(|(table, _)| !table.room.is_over()).count() < PLAYER_ROOMS {
            true => Ok(()),
            false => Err(Cause::PlayerRooms.with_limit(PLAYER_ROOMS)),
        }
    }

    /// Whether a client may have one more room. A full server lets a finished one go for it.
    pub(crate) fn allow_room(
        &mut self,
        identity: Option<PlayerId>,
        address: IpAddr,
        now: u64,
    ) -> Result<(), Refusal> {
        let limits = self.config.limits;
        self.check_player_has_room(identity)?;
        let is_held = |table: &&Table| table.address == Some(address) && !table.room.is_over();
        if self.tables.values().filter(is_held).count() >= limits.rooms_per_address {
            return Err(Cause::AddressRooms.with_limit(limits.rooms_per_address));
        }
        if self.tables.len() >= limits.rooms {
            let rooms = self.tables.values().map(|table| &table.room);
            let spare = rooms.filter(|room| room.is_over() && room.is_vacant());
            let oldest = spare.min_by_key(|room| room.began()).map(|room| room.code.clone());
            self.close_room(&oldest.ok_or_else(|| Cause::ServerRooms.with_limit(limits.rooms))?);
        }
        self.addresses.open_one(address, limits, now)
    }

    fn new_table(
        &mut self,
        conditions: Conditions,
        origin: Origin,
        wants_rating: bool,
        now: u64,
    ) -> Result<Table, Refusal> {
        if wants_rating && !conditions.can_be_rated() {
            return Err(Cause::Unrated.into());
        }
        let codes = [self.fresh_code(), self.fresh_code()];
        let mut room =
            Room::new(codes, conditions, now).map_err(|why| Cause::Illegal.with_detail(why))?;
        room.is_binding = matches!(origin, Origin::Tournament(_));
        let clients = Vec::new();
        Ok(Table { room, origin, wants_rating, settled: 0, gains: None, address: None, clients })
    }

    /// Makes a room for two players, who are then called to it. Returns its code for spectators.
    pub(crate) fn arrange(
        &mut self,
        players: [PlayerId; 2],
        (conditions, wants_rating): (Conditions, bool),
        origin: Origin,
        address: Option<IpAddr>,
        now: u64,
    ) -> Result<String, Refusal> {
        let mut table = Table { address, ..self.new_table(conditions, origin, wants_rating, now)? };
        for id in players {
            table.room.seat(&self.accounts.profile(id).name, Some(id), now);
            self.notify(id);
        }
        let watch_code = table.room.watch_code.clone();
        self.store(Kind::Room, &table.room.code);
        self.add_table(table);
        Ok(watch_code)
    }

    /// The code of the room that a client asks for, made if need be.
    fn find_room(
        &mut self,
        hello: &Hello,
        identity: Option<PlayerId>,
        address: IpAddr,
        now: u64,
    ) -> Result<String, Refusal> {
        if let Some(code) = &hello.code {
            let code = self.watch_codes.get(code).unwrap_or(code);
            return self
                .tables
                .contains_key(code)
                .then(|| code.clone())
                .ok_or(Cause::NoSuchRoom.into());
        }
        let mut rooms = self.tables.values().map(|table| &table.room);
        if let Some(made) = rooms.find(|room| room.player_with(&hello.token) == Some(0)) {
            return Ok(made.code.clone());
        } else if self.config.owner.as_ref().is_some_and(|owner| *owner != hello.token) {
            return Err(Cause::OneGameOnly.into());
        } else if hello.listed && identity.is_none() {
            return Err(Cause::NoIdentity.into());
        }
        let origin = if hello.listed { Origin::Challenge } else { Origin::Invitation };
        let table = self.new_table(hello.conditions.clone(), origin, hello.rated, now)?;
        self.allow_room(identity, address, now)?;
        let code = table.room.code.clone();
        self.add_table(Table { address: Some(address), ..table });
        Ok(code)
    }

    pub(crate) fn enter_room(
        &mut self,
        id: ClientId,
        hello: &Hello,
        identity: Option<PlayerId>,
        address: IpAddr,
        now: u64,
    ) -> Result<Place, Refusal> {
        let code = self.find_room(hello, identity, address, now)?;
        let room = &self.tables[&code].room;
        let newcomer = identity.filter(|_| room.would_seat(hello, identity));
        if let Some(player) = newcomer {
            if room.identities()[0].is_some_and(|host| self.accounts.are_apart(host, player)) {
                return Err(Cause::Blocked.into());
            }
            self.check_player_has_room(identity)?;
            self.rooms_of.entry(player).or_default().push(code.clone());
        }
        let entered_as = self.change_room(&code, now, |room| {
            let player = room.enter(hello, identity, now)?;
            if let Some(player) = player.filter(|_| !hello.name.is_empty()) {
                room.rename(player, &hello.name);
            }
            Ok::<_, Refusal>(player)
        })?;
        self.table(&code).clients.push(id);
        Ok(Place::Room { code, token: hello.token.clone(), entered_as })
    }

    pub(crate) fn leave_room(&mut self, id: ClientId, code: &str, player: Option<usize>, now: u64) {
        if let Some(table) = self.tables.get_mut(code) {
            table.clients.retain(|&other| other != id);
            self.change_room(code, now, |room| room.leave(player, now));
        }
    }

    fn table(&mut self, code: &str) -> &mut Table {
        self.tables.get_mut(code).expect("the caller has found the room")
    }

    /// The one way in which a room changes: it is stored, its clients hear, and its game is settled.
    pub(crate) fn change_room<T>(
        &mut self,
        code: &str,
        now: u64,
        change: impl FnOnce(&mut Room) -> T,
    ) -> T {
        let result = change(&mut self.table(code).room);
        self.store(Kind::Room, code);
        let table = &self.tables[code];
        self.stale.extend(&table.clients);
        let identities = table.room.identities();
        if table.room.is_over() && table.settled != table.room.game() {
            self.settle(code, now);
        }
        for id in identities.into_iter().flatten() {
            self.notify(id);
        }
        result
    }

    pub(crate) fn order(&mut self, id: ClientId, order: &Order, now: u64) -> Result<(), Refusal> {
        let (code, player) = self.seat_of_client(id).ok_or(Cause::NotAPlayer)?;
        let room = &self.tables[&code].room;
        let is_new = !room.has_had(player, order);
        let identities = room.identities();
        let pair = identities[player].zip(identities[1 - player]);
        let allowed = match (&order.command, pair) {
            (Command::Block, Some((own, other))) if is_new => self.block(own, other),
            (Command::Block, None) => Err(Cause::NoIdentity.into()),
            (Command::Propose { what: Proposal::Rematch }, Some((own, other)))
                if self.accounts.are_apart(own, other) =>
            {
                Err(Cause::Blocked.into())
            }
            _ => Ok(()),
        };
        // What is refused here must be acknowledged all the same.
        let refused = Order { id: order.id, command: Command::Unknown };
        let order = if allowed.is_ok() { order } else { &refused };
        allowed.and(self.change_room(&code, now, |room| room.apply(player, order, now)))
    }

    pub(crate) fn look(&mut self, id: ClientId, is_looking: bool, now: u64) {
        if let Some((code, player)) = self.seat_of_client(id)
            && self.table(&code).room.look(player, is_looking, now)
        {
            self.change_room(&code, now, |_| {});
        }
    }

    /// Rates and archives a game that has ended, and tells its tournament.
    fn settle(&mut self, code: &str, now: u64) {
        let table = &self.tables[code];
        let points = table.room.points();
        let counts = table.is_rated() && table.room.has_begun();
        let players = table.room.identities().map(Option::unwrap_or_default);
        let gains = points.filter(|_| counts).map(|points| self.rate(players, points[0], now));
        let table = self.table(code);
        table.settled = table.room.game();
        table.gains = gains;

        let table = &self.tables[code];
        let is_worth_keeping = points.is_some() && !table.room.sheet().log.is_empty();
        let link = if is_worth_keeping { table.link() } else { String::new() };
        if is_worth_keeping && self.config.owner.is_none() {
            let summary = self.summary(table, link.clone(), now);
            let game = FinishedGame::new(summary, self.public_state(table, None, now));
            self.archive(game);
        }
        let table = &self.tables[code];
        if let Origin::Tournament(tournament) = table.origin.clone() {
            let sheet = table.room.sheet();
            let has_left = sheet.is_aborted()
                || sheet.outcome().is_some_and(|outcome| outcome.ending == Ending::Abandonment);
            self.take_result(&tournament, players, points.unwrap_or_default(), has_left, link);
        }
    }

    fn rate(&mut self, players: [PlayerId; 2], points: f64, now: u64) -> [i32; 2] {
        let old = players.map(|id| self.accounts.get(id).map(|own| own.rating).unwrap_or_default());
        let new = Rating::after_game(old, points, now);
        for (id, rating) in players.into_iter().zip(new) {
            self.change_account(id, |account| account.rating = rating);
        }
        [0, 1].map(|player| new[player].value() - old[player].value())
    }

    fn public_state(&self, table: &Table, player: Option<usize>, now: u64) -> State {
        State {
            page: self.config.has_page,
            hosted: self.config.owner.is_some(),
            link: Some(table.link()),
            profiles: table.room.identities().map(|id| Some(self.accounts.profile(id?))),
            rated: table.is_rated(),
            gains: table.gains.filter(|_| table.settled == table.room.game()),
            listed: table.is_public(),
            ..table.room.state(player, now)
        }
    }

    pub(crate) fn state(&self, id: ClientId, code: &str, now: u64) -> Result<State, Refusal> {
        let table = self.tables.get(code).ok_or(Cause::NoSuchRoom)?;
        let player = self.seat_of_client(id).map(|(_, player)| player);
        let mut state = self.public_state(table, player, now);
        let identities = table.room.identities();
        match player {
            Some(player) => {
                let pair = identities[player].zip(identities[1 - player]);
                state.blocked =
                    pair.is_some_and(|(own, other)| self.accounts.has_blocked(own, other));
                state.chat.retain(|&(by, _)| by == player || !state.blocked);
                if let Origin::Tournament(tournament) = &table.origin {
                    state.tournament = Some(tournament.clone());
                }
            }
            // Strangers have not been invited to the players' talk.
            None if table.origin != Origin::Invitation => state.chat.clear(),
            None => {}
        }
        state.called = self.clients[&id].identity.and_then(|own| self.called(own));
        Ok(state)
    }

    /// The latest room in which a live game cannot begin without the player.
    pub(crate) fn called(&self, id: PlayerId) -> Option<String> {
        let waits = |(table, player): &(&Table, usize)| {
            let is_arranged = matches!(table.origin, Origin::Pairing | Origin::Tournament(_));
            table.room.is_waiting()
                && !table.room.is_present(*player)
                && (is_arranged || table.room.is_present(1 - player))
        };
        self.tables_of(id).filter(waits).last().map(|(table, _)| table.room.code.clone())
    }

    pub(crate) fn summary(&self, table: &Table, code: String, now: u64) -> GameSummary {
        let room = &table.room;
        let profile = |player: usize| match room.identities()[player] {
            Some(id) => self.accounts.profile(id),
            None => {
                Profile { name: room.name(player).unwrap_or("").to_owned(), ..Profile::default() }
            }
        };
        let moves = room.referee().game().moves().iter().map(Move::to_string);
        GameSummary {
            code,
            conditions: room.sheet().conditions.clone(),
            rated: table.is_rated(),
            players: [0, 1].map(profile),
            moves: Vec::from_iter(moves).join(" "),
            turn: room.is_in_play().then(|| room.to_act()),
            points: room.points(),
            hours: room.hours_left(now),
            began: room.began(),
        }
    }
}
