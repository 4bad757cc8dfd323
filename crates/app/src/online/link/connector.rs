//! What to say and when, what the answers mean, when a silence is a broken connection, and when
//! to try again. A host reports what its socket does, takes the [`Step`]s that follow, and calls
//! [`Connector::tick`] when that is [`due`](Connector::due). Times are steady milliseconds.

use std::collections::VecDeque;

use wuzi_online::{
    Cause, ClientMessage, EDITION, Hello, Invitation, LONGEST_NAME, Lobby, Order, Reason,
    ServerMessage, State, VERSION, plain,
};

use crate::event::Event;
use crate::online::event::OnlineEvent;
use crate::online::link::connection::{Connect, News, Target, Trouble, Visited};
use crate::online::link::keyring::{self, Device, HeldSeat, Identity, to_json};
use crate::ticket::Ticket;

/// The quiet before a ping, and the wait for any answer. Together they stay under five seconds.
const QUIET_MS: u64 = 1_500;
const ANSWER_MS: u64 = 3_000;
/// Where no clock runs. The server takes nine seconds without a word for a broken connection.
const LONG_QUIET_MS: u64 = 5_000;
/// A server of the first edition takes no ping, and may be quiet for any time.
const NEVER: u64 = 3_600_000;
const FIRST_PAUSE_MS: u64 = 200;
const LONGEST_PAUSE_MS: u64 = 3_000;
/// For connecting, it grows with each failure, so that a slow network gets through in the end.
const FIRST_PATIENCE_MS: u64 = 4_000;
const LONGEST_PATIENCE_MS: u64 = 10_000;

/// What the host is to do.
#[derive(Debug)]
pub enum Step {
    /// Opens a socket to the connector's address, in place of any other.
    Open,
    Send(String),
    Close,
    Tell(Box<Event>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Resting,
    /// Until the first snapshot.
    Opening,
    Open,
    Ended,
}

pub struct Connector {
    /// How others reach the server. When hosting, the host fills it in.
    pub address: String,
    /// Where to serve the room, if it is hosted here.
    pub listen: Option<String>,
    device: Box<dyn Device>,
    ticket: Ticket,
    hello: Hello,
    is_visit: bool,
    /// These two are as they were last written.
    seat: Option<HeldSeat>,
    identity: Option<Identity>,
    phase: Phase,
    steps: VecDeque<Step>,
    /// Those that the server has not acknowledged.
    orders: Vec<Order>,
    /// The end of a rest, or of the wait for an answer.
    deadline: Option<u64>,
    heard: u64,
    sent: u64,
    quiet: u64,
    failures: u64,
    keeps_trying: bool,
    has_entered: bool,
    is_hidden: bool,
}

impl Connector {
    pub fn new(connect: Connect, device: Box<dyn Device>, now: u64) -> Self {
        let Connect { ticket, target, hello, is_patient } = connect;
        let seats = keyring::seats(&*device);
        let (mut address, code, mut listen) = match target.clone() {
            Target::Join(to) | Target::Lobby(to) => (to.address, to.code, None),
            Target::Host(listen) => (String::new(), None, Some(listen)),
            Target::Last => (String::new(), seats.last().map(|seat| seat.code.clone()), None),
        };
        let seat = seats.into_iter().rfind(|seat| Some(&seat.code) == code.as_ref());
        // A host's own invitation serves the room again.
        if let Some(seat) = seat.as_ref().filter(|it| it.listen.is_some() || target == Target::Last)
        {
            address.clone_from(&seat.address);
            listen.clone_from(&seat.listen);
        }
        let is_lost = target == Target::Last && seat.is_none();
        let mut connector = Self {
            hello: Hello {
                version: VERSION,
                edition: EDITION,
                name: plain(&hello.name, LONGEST_NAME),
                token: device.secret(),
                earlier: seat.as_ref().map(|seat| seat.token.clone()),
                code,
                known: hello.secret.is_some(),
                ..hello
            },
            address,
            listen,
            device,
            ticket,
            is_visit: matches!(target, Target::Lobby(_)),
            keeps_trying: is_patient && seat.as_ref().is_some_and(|seat| !seat.is_over),
            seat,
            identity: None,
            phase: Phase::Resting,
            steps: VecDeque::new(),
            orders: Vec::new(),
            deadline: Some(now),
            heard: now,
            sent: now,
            quiet: NEVER,
            failures: 0,
            has_entered: false,
            is_hidden: false,
        };
        if is_lost {
            connector.fail(Trouble::NothingToRejoin);
        } else if connector.listen.is_none() && !connector.hello.known {
            connector.take_identity();
        }
        connector
    }

    fn take_identity(&mut self) {
        let identity =
            keyring::identities(&*self.device, &self.address).pop().unwrap_or_else(|| {
                let origin = Invitation::origin(&self.address).to_owned();
                let fresh =
                    Identity { origin, secret: self.device.secret(), ..Identity::default() };
                // Kept before it is used, so that a lost answer loses nothing.
                keyring::keep(&*self.device, fresh.clone());
                fresh
            });
        self.hello.secret = Some(identity.secret.clone());
        self.hello.keeps_name = identity.name.as_ref() == Some(&self.hello.name);
        self.keeps_trying |= self.is_visit && identity.name.is_some();
        self.identity = Some(identity);
    }

    /// What a hosted server knows its owner by.
    pub fn token(&self) -> &str {
        &self.hello.token
    }

    pub fn take_step(&mut self) -> Option<Step> {
        self.steps.pop_front()
    }

    /// `None` once it has given up.
    pub fn due(&self) -> Option<u64> {
        let ping = (self.heard + self.quiet).min(self.sent + self.quiet.max(LONG_QUIET_MS));
        (self.phase != Phase::Ended).then(|| self.deadline.unwrap_or(ping))
    }

    pub fn tick(&mut self, now: u64) {
        match self.phase {
            _ if self.due().is_none_or(|due| now < due) => {}
            Phase::Resting => self.open(now),
            _ if self.deadline.is_some() => self.broken(Trouble::Silent, now),
            _ => self.ping(now),
        }
    }

    /// The page has come into sight or gone out of it, or the network has come back.
    pub fn wake(&mut self, is_hidden: bool, now: u64) {
        self.is_hidden = is_hidden;
        match self.phase {
            Phase::Open => self.ping(now),
            Phase::Resting | Phase::Opening if !is_hidden && self.failures > 0 => self.open(now),
            _ => {}
        }
    }

    fn open(&mut self, now: u64) {
        let patience = match self.keeps_trying {
            true => LONGEST_PATIENCE_MS.min(FIRST_PATIENCE_MS + 1_000 * self.failures),
            false => LONGEST_PATIENCE_MS,
        };
        self.phase = Phase::Opening;
        self.deadline = Some(now + patience);
        self.steps.push_back(Step::Open);
    }

    pub fn opened(&mut self, now: u64) {
        let first = if self.is_visit { ClientMessage::Visit } else { ClientMessage::Hello };
        self.say(&first(Box::new(self.hello.clone())), now);
    }

    /// An order is sent until it is acknowledged, and a name with the next hello. A wish is lost.
    pub fn send(&mut self, message: ClientMessage, now: u64) {
        match &message {
            ClientMessage::Order(order) => self.orders.push(order.clone()),
            ClientMessage::Rename { name } => {
                self.hello.name = plain(name, LONGEST_NAME);
                self.hello.keeps_name = false;
            }
            _ => {}
        }
        let is_understood = self.quiet != NEVER || matches!(message, ClientMessage::Order(_));
        if self.phase == Phase::Open && is_understood {
            self.say(&message, now);
        }
    }

    fn say(&mut self, message: &ClientMessage, now: u64) {
        self.sent = now;
        self.deadline.get_or_insert(now + ANSWER_MS);
        self.steps.push_back(Step::Send(to_json(message)));
    }

    fn ping(&mut self, now: u64) {
        if self.quiet == NEVER {
            (self.heard, self.sent) = (now, now);
        } else {
            self.say(&ClientMessage::Ping { hidden: self.is_hidden }, now);
        }
    }

    fn tell(&mut self, news: News) {
        self.steps.push_back(Step::Tell(Box::new(OnlineEvent::News(self.ticket, news).into())));
    }

    pub fn hear(&mut self, message: &str, now: u64) {
        if !matches!(self.phase, Phase::Opening | Phase::Open) {
            return;
        }
        self.heard = now;
        self.deadline.take_if(|_| self.phase == Phase::Open);
        match serde_json::from_str(message) {
            Ok(ServerMessage::State(state)) => self.take_state(state, now),
            Ok(ServerMessage::Lobby(lobby)) => self.take_lobby(*lobby, now),
            Ok(ServerMessage::Refused(refusal)) if refusal.id.is_some() => {
                self.tell(News::Refused(Box::new(refusal)))
            }
            Ok(ServerMessage::Refused(refusal)) => {
                self.broken(Trouble::Refused(Box::new(refusal)), now)
            }
            Ok(ServerMessage::Stopping) => self.broken(Trouble::Stopping, now),
            // A later server may say things that this client does not know.
            Ok(ServerMessage::Pong) | Err(_) => {}
        }
    }

    /// Says whether the snapshot is its connection's first.
    fn settle(&mut self) -> bool {
        (self.deadline, self.failures) = (None, 0);
        (self.has_entered, self.keeps_trying) = (true, true);
        std::mem::replace(&mut self.phase, Phase::Open) != Phase::Open
    }

    fn take_state(&mut self, state: Box<State>, now: u64) {
        let is_first = self.settle();
        let is_over = state.sheet.outcome().is_some();
        self.quiet = match () {
            () if state.edition < EDITION => NEVER,
            () if is_over || state.archived => LONG_QUIET_MS,
            () => QUIET_MS,
        };
        self.orders.retain(|order| state.you.as_ref().is_some_and(|you| order.id > you.ack));
        if let Some(you) = &state.you {
            self.hello.code = Some(you.code.clone());
            self.hello.earlier = None;
            self.hold(HeldSeat {
                address: self.address.clone(),
                code: you.code.clone(),
                token: self.hello.token.clone(),
                listen: self.listen.clone(),
                is_over,
            });
            if let Some(Some(profile)) = state.profiles.get(you.player) {
                self.confirm(&profile.name, true, is_first, now);
            } else if is_first
                && state.names.get(you.player) != Some(&Some(self.hello.name.clone()))
            {
                self.send_name(now);
            }
        }
        self.hello.resumes = true;
        if is_first {
            for order in self.orders.clone() {
                self.say(&ClientMessage::Order(order), now);
            }
        }
        // The clocks start once both players have answered this.
        if is_first || (state.waiting && state.you.is_some()) {
            self.ping(now);
        }
        let date = self.device.local_date(state.began);
        self.tell(News::State { state, address: self.address.clone(), date });
    }

    fn take_lobby(&mut self, lobby: Lobby, now: u64) {
        let is_first = self.settle();
        self.quiet = LONG_QUIET_MS;
        let has_played = !lobby.games.is_empty() || !lobby.finished.is_empty();
        self.confirm(&lobby.you.name, has_played, is_first, now);
        let mut identities = keyring::identities(&*self.device, &self.address);
        identities.retain(|identity| Some(&identity.secret) != self.hello.secret.as_ref());
        let visited = Visited {
            address: self.address.clone(),
            secret: self.hello.secret.clone().unwrap_or_default(),
            former_secret: identities.pop().map(|identity| identity.secret),
            dates: lobby.finished.iter().map(|game| self.device.local_date(game.began)).collect(),
            lobby,
        };
        self.tell(News::Lobby(Box::new(visited)));
    }

    fn hold(&mut self, seat: HeldSeat) {
        if self.seat.replace(seat.clone()).as_ref() != Some(&seat) {
            keyring::hold(&*self.device, seat);
        }
    }

    /// For a name that was given after the hello had gone.
    fn send_name(&mut self, now: u64) {
        if !self.hello.name.is_empty() {
            self.send(ClientMessage::Rename { name: self.hello.name.clone() }, now);
        }
    }

    /// The server knows the identity, under this name.
    fn confirm(&mut self, name: &str, has_played: bool, is_first: bool, now: u64) {
        let Hello { keeps_name, known, .. } = self.hello;
        if name != self.hello.name
            && (keeps_name || known || (is_first && self.hello.name.is_empty()))
        {
            self.hello.name = name.to_owned();
            self.tell(News::Named(name.to_owned()));
        } else if name != self.hello.name && is_first {
            self.send_name(now);
        }
        self.hello.known = false;
        self.hello.keeps_name = name == self.hello.name;
        let identity = Identity {
            origin: Invitation::origin(&self.address).to_owned(),
            secret: self.hello.secret.clone().unwrap_or_default(),
            name: Some(name.to_owned()),
            has_played: has_played || self.identity.as_ref().is_some_and(|own| own.has_played),
        };
        if self.identity.replace(identity.clone()).as_ref() != Some(&identity) {
            keyring::keep(&*self.device, identity);
        }
    }

    /// The socket has closed, or would not open.
    pub fn closed(&mut self, why: String, now: u64) {
        if matches!(self.phase, Phase::Opening | Phase::Open) {
            self.broken(Trouble::Unreachable(why), now);
        }
    }

    fn broken(&mut self, trouble: Trouble, now: u64) {
        tracing::info!(has_entered = self.has_entered, "the connection has ended");
        let may_pass = match &trouble {
            Trouble::Refused(refusal) => matches!(refusal.reason, Reason::Full | Reason::TooFast),
            _ => true,
        };
        if !(may_pass && self.keeps_trying) {
            return self.fail(trouble);
        }
        self.phase = Phase::Resting;
        self.deadline = Some(now + LONGEST_PAUSE_MS.min(FIRST_PAUSE_MS << self.failures.min(8)));
        self.failures += 1;
        self.steps.push_back(Step::Close);
        self.tell(News::Dropped(trouble));
    }

    /// Gives up.
    pub fn fail(&mut self, trouble: Trouble) {
        if matches!(&trouble, Trouble::Refused(it) if it.reason == Reason::NoSuchRoom || it.is(Cause::Removed))
            && let Some(seat) = self.seat.clone()
        {
            self.hold(HeldSeat { is_over: true, ..seat });
        }
        self.phase = Phase::Ended;
        self.steps.push_back(Step::Close);
        self.tell(News::Failed(trouble));
    }
}
