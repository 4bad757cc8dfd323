//! A game on a server. The server's word is final; what it has not yet confirmed is shown at once
//! and sent again after a broken connection.

mod connector;
mod view;

use wuzi_online::{
    Command, Conditions, Entry, Invitation, LONGEST_CHAT, Order, Proposal, Reason, State, You,
};
use wuzi_record::{Player, PlayerKind, Record};
use wuzi_rules::{Referee, Seat};

pub use connector::{Connector, Failure, HeldSeats};

use crate::bout::TurnTimer;
use crate::effect::Shared;
use crate::{BoardView, Document, Effect, PlayEvent, Request, Sound, Ticket};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// Serves a room at this address for as long as the connection lasts.
    Host(String),
    /// Without a code, a room is made.
    Join(Invitation),
    /// The room that was played in last, hosted again if it was hosted.
    Last,
}

#[derive(Clone, Debug)]
pub struct Connect {
    pub ticket: Ticket,
    pub target: Target,
    pub name: String,
    pub conditions: Conditions,
}

#[derive(Clone, Debug)]
pub enum News {
    /// `address` is how others reach the server, and `date` when the game began, in local time.
    State { state: Box<State>, address: String, date: String },
    /// Of one order.
    Refused(Reason, String),
    /// The host is trying to connect again.
    Dropped,
    /// The host has given up, for the server's reason if there is one.
    Failed(Option<Reason>, String),
}

#[derive(Clone, Debug)]
pub enum OnlineEvent {
    News(Ticket, News),
    Answer(bool),
    Chat(String),
}

/// The room as the server last told it.
struct Table {
    state: State,
    address: String,
    date: String,
    document: Document,
    /// These three include the orders that are not confirmed.
    referee: Referee,
    record: Record,
    revision: u64,
    board: BoardView,
}

pub struct Online {
    ticket: Ticket,
    is_host: bool,
    table: Option<Table>,
    is_connected: bool,
    unconfirmed: Vec<Order>,
    timer: TurnTimer,
}

impl Online {
    pub(crate) fn connect(
        target: Target,
        name: String,
        conditions: Conditions,
        shared: &mut Shared,
    ) -> Self {
        let (ticket, is_host) = (shared.ticket(), matches!(target, Target::Host(_)));
        shared.effects.push(Effect::Connect(Box::new(Connect {
            ticket,
            target,
            name,
            conditions,
        })));
        Self {
            ticket,
            is_host,
            table: None,
            is_connected: false,
            unconfirmed: Vec::new(),
            timer: TurnTimer::default(),
        }
    }

    fn state(&self) -> Option<&State> {
        self.table.as_ref().map(|table| &table.state)
    }

    fn you(&self) -> Option<&You> {
        self.state()?.you.as_ref()
    }

    fn own_seat(&self) -> Option<Seat> {
        Some(self.state()?.sheet.conditions.seat(self.you()?.player))
    }

    pub(crate) fn play(&mut self, event: PlayEvent, shared: &mut Shared) {
        let Some(table) = &self.table else { return };
        let command = match (event, event.action(&table.referee)) {
            _ if !self.is_player() => return shared.tell(shared.texts.get("refused-not-a-player")),
            (_, Some(_)) if !self.may_act() && !self.is_over() => {
                return shared.tell(shared.texts.get("online-not-your-turn"));
            }
            (_, Some(action)) => match table.referee.check(action) {
                Ok(()) => Command::Act { action, revision: table.revision },
                Err(refusal) => return shared.tell(shared.texts.refusal(refusal)),
            },
            (PlayEvent::Resign, _) => Command::Resign,
            (PlayEvent::Undo, _) => Command::Propose { what: Proposal::Takeback },
            (PlayEvent::OfferDraw, _) => Command::Propose { what: Proposal::Draw },
            (PlayEvent::Rematch { .. }, _) => Command::Propose { what: Proposal::Rematch },
            _ => return shared.tell(shared.texts.get("online-no-help")),
        };
        self.send(command, shared);
    }

    /// The error is why the connection has ended for good.
    pub(crate) fn handle(&mut self, event: OnlineEvent, shared: &mut Shared) -> Result<(), String> {
        let refusal =
            |reason, detail: &str| shared.texts.with(refusal_key(reason), &[("detail", &detail)]);
        match event {
            OnlineEvent::Chat(text) if text.trim().is_empty() => {}
            OnlineEvent::Chat(text) => {
                self.send(Command::Chat { text: text.chars().take(LONGEST_CHAT).collect() }, shared)
            }
            OnlineEvent::Answer(accept) => {
                let proposal = self.state().and_then(|state| state.proposal);
                proposal
                    .into_iter()
                    .for_each(|(_, what)| self.send(Command::Answer { what, accept }, shared));
            }
            OnlineEvent::News(ticket, _) if ticket != self.ticket => {}
            OnlineEvent::News(_, News::Dropped) => self.is_connected = false,
            OnlineEvent::News(_, News::Refused(reason, detail)) => {
                shared.tell(refusal(Some(reason), &detail))
            }
            OnlineEvent::News(_, News::Failed(reason, detail)) => {
                return Err(refusal(reason, &detail));
            }
            OnlineEvent::News(_, News::State { state, .. })
                if self.is_player() && state.you.is_none() =>
            {
                return Err(shared.texts.get("online-seat-taken"));
            }
            OnlineEvent::News(_, News::State { state, address, date }) => {
                return self
                    .adopt(*state, address, date, shared)
                    .map_err(|detail| shared.texts.with("refused-other", &[("detail", &detail)]));
            }
        }
        Ok(())
    }

    pub(crate) fn woken(&mut self, ticket: Ticket, shared: &mut Shared) {
        self.timer.woken(ticket);
        self.keep_time(shared);
    }

    fn keep_time(&mut self, shared: &mut Shared) {
        let (may_act, is_running) = (self.may_act(), self.is_in_progress() && self.is_connected);
        self.timer.update(shared.millis);
        match self.table.as_ref().filter(|_| is_running) {
            Some(table) => self.timer.run(&table.referee, may_act, shared),
            None => self.timer.stop(),
        }
    }

    fn send(&mut self, command: Command, shared: &mut Shared) {
        let Some(ack) = self.you().map(|you| you.ack) else {
            return shared.tell(shared.texts.get("refused-not-a-player"));
        };
        let order = Order {
            id: self.unconfirmed.last().map_or(ack, |last| last.id).saturating_add(1),
            command,
        };
        shared.effects.extend(self.is_connected.then(|| Effect::Send(order.clone())));
        let acts = matches!(order.command, Command::Act { .. });
        self.unconfirmed.push(order);
        if let Some(Table { state, address, date, .. }) = self.table.as_ref().filter(|_| acts) {
            self.timer.update(shared.millis);
            // The state was sound when it came, and the action has just been checked.
            let _ = self.show(state.clone(), address.clone(), date.clone(), shared);
        }
    }

    fn adopt(
        &mut self,
        state: State,
        address: String,
        date: String,
        shared: &mut Shared,
    ) -> Result<(), String> {
        self.unconfirmed.retain(|order| state.you.as_ref().is_some_and(|you| order.id > you.ack));
        if !std::mem::replace(&mut self.is_connected, true) {
            shared.effects.extend(self.unconfirmed.iter().cloned().map(Effect::Send));
        }
        let own_proposal = self.state().zip(self.you()).is_some_and(|(old, you)| {
            old.proposal.is_some_and(|(by, _)| by == you.player)
                && (old.revision, &old.sheet) == (state.revision, &state.sheet)
        });
        if own_proposal && state.proposal.is_none() {
            shared.tell(shared.texts.get("proposal-declined"));
        }
        self.timer.set(state.running, shared.millis);
        self.show(state, address, date, shared)
    }

    /// Rebuilds the game from a state and what is not yet confirmed.
    fn show(
        &mut self,
        state: State,
        address: String,
        date: String,
        shared: &mut Shared,
    ) -> Result<(), String> {
        let (mut log, mut revision) = (state.sheet.log.clone(), state.revision);
        for order in self.unconfirmed.iter().filter(|_| state.sheet.outcome().is_none()) {
            if let Command::Act { action, revision: meant_for } = order.command
                && meant_for == revision
            {
                log.push(Entry(action, std::mem::take(&mut self.timer).millis));
                revision += 1;
            }
        }
        let (record, referee) = record_of(&state, &log, &date)?;
        let old = self.table.take().filter(|old| old.state.game == state.game);
        let document = old.as_ref().map_or_else(|| shared.document(None), |old| old.document);
        // Only what the server has confirmed goes into the library.
        let is_new = old.as_ref().is_none_or(|old| old.state.sheet != state.sheet);
        if is_new
            && state.you.is_some()
            && (!state.sheet.log.is_empty()
                || old.as_ref().is_some_and(|old| !old.state.sheet.log.is_empty()))
        {
            let record = Box::new(record_of(&state, &state.sheet.log, &date)?.0);
            shared.request(Request::Store { document, record, progress: None });
        }
        let board = BoardView::at(&record, record.end(), referee.game());
        self.table =
            Some(Table { state, address, date, document, referee, record, revision, board });
        let may_act = self.may_act();
        self.table.iter_mut().for_each(|table| table.board.mark_opening(&table.referee, may_act));
        old.into_iter().for_each(|old| self.announce(&old, log.last(), shared));
        self.keep_time(shared);
        Ok(())
    }

    fn announce(&mut self, old: &Table, last: Option<&Entry>, shared: &mut Shared) {
        let Some(table) = &self.table else { return };
        let depth = |table: &Table| table.record.path(table.record.end()).len();
        if depth(table) < depth(old) {
            shared.sound(Sound::Undo);
        } else if let Some(&Entry(action, _)) = last.filter(|_| depth(table) > depth(old)) {
            let name =
                self.name(old.state.sheet.conditions.player(old.referee.to_act()), &shared.texts);
            let follows = old.referee.check(action).is_ok() && depth(table) == depth(old) + 1;
            match follows.then(|| shared.texts.announcement(&name, &old.referee, action)).flatten()
            {
                Some(news) => shared.tell(news),
                None => shared.sound(Sound::Move),
            }
        }
        if self.is_over() && old.referee.game().outcome().is_none() {
            shared.sound(Sound::Win);
        }
        if table.revision != old.revision {
            self.timer = TurnTimer::at(self.timer.millis);
        }
    }
}

fn record_of(state: &State, log: &[Entry], date: &str) -> Result<(Record, Referee), String> {
    let conditions = &state.sheet.conditions;
    let mut referee = conditions.referee()?;
    let mut record = Record::from_game(referee.game());
    let mut node = record.end();
    for &Entry(action, millis) in log {
        node = record.add_action(node, &referee, action);
        record.notes_mut(node).millis = Some(millis);
        referee.act(action, millis).map_err(|refusal| refusal.to_string())?;
    }
    // It has ended already if the ending is on the board.
    let _ = state.sheet.outcome().map(|outcome| referee.end(outcome));
    (record.header.terms, record.header.result, record.header.date) =
        (referee.terms(), referee.game().outcome(), date.to_owned());
    // Only the player here is known to be a person, whose missed wins become puzzles.
    let player = |number: usize| {
        let is_you = state.you.as_ref().is_some_and(|you| you.player == number);
        Player {
            kind: if is_you { PlayerKind::Human } else { PlayerKind::Unknown },
            ..Player::named(state.names[number].as_deref().unwrap_or_default())
        }
    };
    record.set_seats(&Seat::ALL.map(|seat| player(conditions.player(seat))));
    Ok((record, referee))
}

fn refusal_key(reason: Option<Reason>) -> &'static str {
    match reason {
        None => "refused-unreachable",
        Some(Reason::NoSuchRoom) => "refused-no-such-room",
        Some(Reason::Version) => "refused-version",
        Some(Reason::Full) => "refused-full",
        Some(Reason::NotNow) => "refused-not-now",
        Some(_) => "refused-other",
    }
}
