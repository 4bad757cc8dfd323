//! The connections: where each is, and what each message from one does.

use std::net::IpAddr;

use wuzi_online::{
    Ask, Cause, ClientMessage, GameSummary, Hello, PlayerId, Refusal, ServerMessage, State,
    TOKEN_LENGTHS, VERSION,
};

use crate::club::{Club, unlist};
use crate::stored::FinishedGame;

/// The caller's number for a connection, never used twice.
pub type ClientId = u64;

pub(crate) struct Client {
    pub address: IpAddr,
    pub identity: Option<PlayerId>,
    pub place: Place,
}

pub(crate) enum Place {
    Room { code: String, token: String, entered_as: Option<usize> },
    Lobby { tournament: Option<String>, finished: Vec<GameSummary> },
    Archive(Box<State>),
}

fn check(hello: &Hello, needs_token: bool) -> Result<(), Refusal> {
    let mut secrets = hello.secret.iter().chain(needs_token.then_some(&hello.token));
    if hello.version != VERSION {
        Err(Cause::Version.with_limit(VERSION))
    } else if secrets.any(|secret| !TOKEN_LENGTHS.contains(&secret.len())) {
        let (least, most) = TOKEN_LENGTHS.into_inner();
        Err(Cause::Malformed
            .with_detail(format!("a token or a secret has {least} to {most} characters")))
    } else {
        Ok(())
    }
}

impl Club {
    /// Takes a connection's first message, from an address as [`network`](crate::network) gives it.
    /// Returns anything to tell the client that does not keep it out.
    pub fn connect(
        &mut self,
        id: ClientId,
        first: &ClientMessage,
        address: IpAddr,
        now: u64,
    ) -> Result<Option<Refusal>, Refusal> {
        let (hello, is_visit) = match first {
            ClientMessage::Hello(hello) => (hello, false),
            ClientMessage::Visit(hello) => (hello, true),
            _ => return Err(Cause::Malformed.with_detail("the first message is a hello")),
        };
        check(hello, !is_visit)?;
        let identity = self.identify(hello, address, now)?;
        let given = self.accounts.allowed_name(&hello.name);
        let mut name = given.clone().unwrap_or_default();
        if let Some(account) = identity.and_then(|id| self.accounts.get(id)) {
            match name.is_empty() || (hello.keeps_name && !account.name.is_empty()) {
                true => name.clone_from(&account.name),
                false => self.rename_player(account.id, &name, now),
            }
        }
        let place = if is_visit {
            self.visit_lobby(hello, identity)?
        } else {
            self.enter_room(id, &Hello { name, ..(**hello).clone() }, identity, address, now)?
        };
        if let Some(player) = identity {
            self.clients_of.entry(player).or_default().push(id);
        }
        self.clients.insert(id, Client { address, identity, place });
        self.stale.push(id);
        Ok(given.err().map(|refusal| refusal.answering(0)))
    }

    /// In place of [`Club::connect`], for a hello whose code is a finished game's.
    pub fn connect_to_archive(&mut self, id: ClientId, game: FinishedGame, address: IpAddr) {
        let place = Place::Archive(Box::new(self.archived_state(game)));
        self.clients.insert(id, Client { address, identity: None, place });
        self.stale.push(id);
    }

    /// Whose last games a client wants from the archive, for [`Club::give_finished`].
    pub fn wants_finished(&self, id: ClientId) -> Option<PlayerId> {
        let client = self.clients.get(&id)?;
        client.identity.filter(|_| matches!(client.place, Place::Lobby { .. }))
    }

    /// Latest first.
    pub fn give_finished(&mut self, id: ClientId, games: Vec<FinishedGame>) {
        let summaries = games.into_iter().map(|game| self.archived_summary(game)).collect();
        if let Some(Client { place: Place::Lobby { finished, .. }, .. }) = self.clients.get_mut(&id)
        {
            *finished = summaries;
        }
    }

    pub fn disconnect(&mut self, id: ClientId, now: u64) {
        let Some(client) = self.clients.remove(&id) else { return };
        if let Some(player) = client.identity {
            unlist(&mut self.clients_of, player, &id);
        }
        match client.place {
            Place::Room { code, entered_as, .. } => self.leave_room(id, &code, entered_as, now),
            Place::Lobby { .. } => self.seeks.retain(|seek| seek.client != id),
            Place::Archive(_) => {}
        }
    }

    /// Takes any later message, and returns its answer. A refusal without an id ends the connection.
    pub fn hear(
        &mut self,
        id: ClientId,
        message: ClientMessage,
        now: u64,
    ) -> Option<ServerMessage> {
        let refusal = match message {
            ClientMessage::Hello(_) | ClientMessage::Visit(_) => {
                Cause::Malformed.with_detail("one hello is enough")
            }
            ClientMessage::Order(order) => self.order(id, &order, now).err()?.answering(order.id),
            ClientMessage::Ask(ask) => self.ask(id, ask, now).err()?.answering(0),
            ClientMessage::Rename { name } => self.rename(id, &name, now).err()?.answering(0),
            ClientMessage::Ping { hidden } => {
                self.look(id, !hidden, now);
                return Some(ServerMessage::Pong);
            }
            ClientMessage::Unknown => return None,
        };
        Some(ServerMessage::Refused(refusal))
    }

    fn rename(&mut self, id: ClientId, name: &str, now: u64) -> Result<(), Refusal> {
        let name = self.accounts.allowed_name(name)?;
        if let Some(player) = self.clients[&id].identity {
            self.rename_player(player, &name, now);
        }
        if let Some((code, player)) = self.seat_of_client(id) {
            self.change_room(&code, now, |room| room.rename(player, &name));
        }
        self.stale.push(id);
        Ok(())
    }

    fn ask(&mut self, id: ClientId, ask: Ask, now: u64) -> Result<(), Refusal> {
        let Client { identity: Some(player), place: Place::Lobby { tournament, .. }, address } =
            &self.clients[&id]
        else {
            return Err(Cause::Malformed.with_detail("that is asked in the lobby"));
        };
        let (player, address) = (*player, *address);
        let visited = tournament.clone().unwrap_or_default();
        self.stale.push(id);
        match ask {
            Ask::Seek { conditions, against } => {
                self.seek(id, player, *conditions, against, now)?
            }
            Ask::StopSeeking => self.seeks.retain(|seek| seek.player != player),
            Ask::Unblock { player: other } => {
                self.change_account(player, |own| own.blocked.retain(|&id| id != other))
            }
            Ask::Open { plan } => {
                let code = self.open_tournament(player, *plan, address, now)?;
                if let Some(Client { place: Place::Lobby { tournament, .. }, .. }) =
                    self.clients.get_mut(&id)
                {
                    *tournament = Some(code);
                }
            }
            Ask::Enter => self.change_tournament(&visited, |it| it.enter(player))?,
            Ask::Withdraw => self.withdraw(&visited, player)?,
            Ask::Start => self.start_tournament(&visited, player, now)?,
            Ask::Unknown => return Err(Cause::Malformed.with_detail("there is no such wish")),
        }
        Ok(())
    }

    /// All that a connected client may see, or why it must go.
    pub fn snapshot(&self, id: ClientId, now: u64) -> Result<ServerMessage, Refusal> {
        let client = &self.clients[&id];
        if client.identity.and_then(|id| self.accounts.get(id)).is_some_and(|own| own.is_removed) {
            return Err(Cause::Removed.into());
        }
        Ok(match &client.place {
            Place::Room { code, .. } => ServerMessage::State(Box::new(self.state(id, code, now)?)),
            Place::Lobby { tournament, finished } => {
                let player = client.identity.unwrap_or_default();
                let lobby = self.lobby(player, tournament.as_deref(), finished, now);
                ServerMessage::Lobby(Box::new(lobby))
            }
            Place::Archive(state) => ServerMessage::State(state.clone()),
        })
    }
}
