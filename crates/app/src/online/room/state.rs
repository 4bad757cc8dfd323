//! What is known of a room, and what the player does in it.

use wuzi_online::{ClientMessage, Command, Entry, Invitation, Order, Proposal, State, You};
use wuzi_record::{NodeId, printable};
use wuzi_rules::{Referee, Seat};

use crate::context::Context;
use crate::documents::id::DocumentId;
use crate::documents::timer::TurnTimer;
use crate::effect::Effect;
use crate::event::Event;
use crate::online::event::RoomEvent;
use crate::online::link::connection::{Connect, Target, Trouble};
use crate::play::event::PlayEvent;
use crate::texts::bundle::Texts;
use crate::ticket::Ticket;

/// The room as the server last told it.
pub(super) struct Known {
    pub state: State,
    /// When it came.
    pub heard: u64,
    pub address: String,
    pub date: String,
    pub document: DocumentId,
    /// These include the orders that are not confirmed.
    pub referee: Referee,
    pub log: Vec<Entry>,
    pub revision: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Resign,
    Abort,
    Block,
    Leave,
}

pub struct Room {
    pub(crate) ticket: Ticket,
    pub(super) target: Target,
    /// Whether the player means to play, and not to watch.
    pub(crate) wants_seat: bool,
    pub(super) known: Option<Known>,
    /// Since when there has been no connection, and why.
    pub(super) outage: Option<(u64, Trouble)>,
    pub(super) unconfirmed: Vec<Order>,
    /// The question to the library whether it has an earlier part of the game.
    pub(super) lookup: Option<Ticket>,
    pub(super) timer: TurnTimer,
    /// The timer that a countdown is drawn again by.
    pub(super) countdown: Option<Ticket>,
    /// The timer until which a new proposal takes no answer, lest a finger on its way give one.
    pub(super) shield: Option<Ticket>,
    pub(super) typed_chat: String,
    pub(super) question: Option<Question>,
    pub(super) looking_at: Option<NodeId>,
}

impl Room {
    pub(crate) fn connect(connect: Connect, cx: &mut Context) -> Self {
        let room = Self {
            ticket: connect.ticket,
            target: connect.target.clone(),
            wants_seat: false,
            known: None,
            outage: None,
            unconfirmed: Vec::new(),
            lookup: None,
            timer: TurnTimer::default(),
            countdown: None,
            shield: None,
            typed_chat: String::new(),
            question: None,
            looking_at: None,
        };
        cx.effects.push(Effect::Connect(Box::new(connect)));
        room
    }

    pub fn state(&self) -> Option<&State> {
        self.known.as_ref().map(|known| &known.state)
    }

    pub(crate) fn you(&self) -> Option<&You> {
        self.state()?.you.as_ref()
    }

    /// Its number.
    pub(super) fn opponent(&self) -> Option<usize> {
        Some(usize::from(self.you()?.player == 0))
    }

    /// What leads back here.
    pub(crate) fn invitation(&self) -> Option<Invitation> {
        match (self.known.as_ref().zip(self.you()), &self.target) {
            (Some((known, you)), _) => {
                Some(Invitation { address: known.address.clone(), code: Some(you.code.clone()) })
            }
            (None, Target::Join(invitation)) => Some(invitation.clone()),
            _ => None,
        }
    }

    pub(super) fn own_seat(&self) -> Option<Seat> {
        Some(self.state()?.sheet.conditions.seat(self.you()?.player))
    }

    pub(crate) fn document(&self) -> Option<DocumentId> {
        self.known.as_ref().map(|known| known.document)
    }

    pub(super) fn is_connected(&self) -> bool {
        self.known.is_some() && self.outage.is_none()
    }

    /// Whether the server has confirmed everything that was sent.
    pub fn is_settled(&self) -> bool {
        self.is_connected() && self.unconfirmed.is_empty()
    }

    /// Whether it is hosted here without the web page, so that only Wuzi can join.
    pub fn lacks_page(&self) -> bool {
        self.state().is_some_and(|state| state.hosted && !state.page)
    }

    pub fn awaits_opponent(&self) -> bool {
        self.state().is_some_and(|state| state.names[1].is_none())
    }

    pub fn is_over(&self) -> bool {
        self.known.as_ref().is_some_and(|known| known.referee.game().outcome().is_some())
    }

    pub(crate) fn is_in_progress(&self) -> bool {
        self.known.is_some() && !self.awaits_opponent() && !self.is_over()
    }

    /// Whether the person here is in the middle of a game.
    pub(crate) fn is_playing(&self) -> bool {
        self.is_in_progress() && self.you().is_some()
    }

    /// The same for a game that somebody is waiting over. One comes and goes in a correspondence game.
    pub(crate) fn is_playing_live(&self) -> bool {
        self.is_playing() && self.state().is_some_and(|it| !it.sheet.conditions.is_correspondence())
    }

    /// Whether another game waits for a player who cannot leave this one.
    pub(crate) fn is_called_away(&self) -> bool {
        let called = self.state().and_then(|state| state.called.as_ref()).zip(self.you());
        self.is_playing_live() && called.is_some_and(|(code, you)| *code != you.code)
    }

    pub fn may_act(&self) -> bool {
        self.is_playing()
            && self.known.as_ref().map(|known| known.referee.to_act()) == self.own_seat()
    }

    pub(super) fn name(&self, player: usize, texts: &Texts) -> String {
        let among_strangers =
            self.state().filter(|it| it.listed || it.rated || it.tournament.is_some());
        let profile = among_strangers.and_then(|state| state.profiles.get(player)?.as_ref());
        match self.state().and_then(|state| state.names.get(player)?.as_deref()) {
            None => texts.get("name-opponent"),
            Some("") if self.you().is_some_and(|you| you.player == player) => texts.get("name-you"),
            Some("") if let Some(profile) = profile => texts.profile_name(profile),
            Some("") if self.you().is_some() => texts.get("name-opponent"),
            Some("") => texts.with("name-player", &[("seat", &(player + 1))]),
            Some(name) => printable(name),
        }
    }

    pub(crate) fn close_dialog(&mut self) {
        self.question = None;
    }

    pub(crate) fn ask_to_leave(&mut self) {
        self.question = Some(Question::Leave);
    }

    pub(crate) fn is_asked_to_leave(&self) -> bool {
        self.question == Some(Question::Leave)
    }

    /// Returns the order for it, if there is to be one.
    pub(super) fn command_for(&mut self, event: PlayEvent, cx: &mut Context) -> Option<Command> {
        let question = self.question.take();
        let was_looking_back = self.looking_at.take().is_some();
        let known = self.known.as_ref()?;
        match (event, event.action(&known.referee)) {
            (PlayEvent::LookAt(node), _) => self.looking_at = node,
            (PlayEvent::Move(_), _) if was_looking_back => {}
            _ if self.you().is_none() => cx.tell_key("refused-not-a-player"),
            (_, Some(_)) if self.awaits_opponent() => cx.tell_key("online-waiting"),
            (_, Some(_)) if !self.may_act() && !self.is_over() => {
                cx.tell_key("refused-not-your-turn")
            }
            (_, Some(action)) => match known.referee.check(action) {
                Ok(()) => return Some(Command::Act { action, revision: known.revision }),
                Err(refusal) => cx.tell(cx.texts.refusal(refusal)),
            },
            (PlayEvent::Resign, _) if self.is_playing() => self.question = Some(Question::Resign),
            (PlayEvent::ResignFor(_), _) if question == Some(Question::Resign) => {
                return Some(Command::Resign);
            }
            (PlayEvent::Resign | PlayEvent::ResignFor(_), _) => cx.tell_key("refused-not-in-play"),
            (PlayEvent::Undo, _) => return Some(Command::Propose { what: Proposal::Takeback }),
            (PlayEvent::OfferDraw, _) => return Some(Command::Propose { what: Proposal::Draw }),
            (PlayEvent::Rematch { .. }, _) => {
                return Some(Command::Propose { what: Proposal::Rematch });
            }
            _ => cx.tell_key("online-no-help"),
        }
        None
    }

    /// The same for what only an online game has.
    pub(super) fn online_command_for(
        &mut self,
        event: RoomEvent,
        cx: &mut Context,
    ) -> Option<Command> {
        match (event, self.question.take()) {
            (RoomEvent::Answer(what, accept), _) => return Some(Command::Answer { what, accept }),
            (RoomEvent::Abort, _) if self.awaits_opponent() => {
                cx.raise(Event::Back);
                return Some(Command::Abort);
            }
            (RoomEvent::Abort, _) => self.question = Some(Question::Abort),
            (RoomEvent::Block, _) => self.question = Some(Question::Block),
            (RoomEvent::ConfirmAbort, Some(Question::Abort)) => return Some(Command::Abort),
            (RoomEvent::ConfirmBlock, Some(Question::Block)) => return Some(Command::Block),
            (RoomEvent::Claim, _) => return Some(Command::Claim),
            _ => {}
        }
        None
    }

    /// The host sends it until it is acknowledged.
    pub(super) fn send(&mut self, command: Command, cx: &mut Context) {
        let Some(state) = self.state() else { return };
        let Some(ack) = state.you.as_ref().map(|you| you.ack) else {
            return cx.tell_key("refused-not-a-player");
        };
        if state.edition == 0 && matches!(command, Command::Abort | Command::Claim | Command::Block)
        {
            return cx.tell_key("online-old-server");
        }
        let id = self.unconfirmed.last().map_or(ack, |last| last.id).saturating_add(1);
        let order = Order { id, command };
        cx.effects.push(Effect::Send(ClientMessage::Order(order.clone())));
        self.unconfirmed.push(order);
    }

    pub(crate) fn woken(&mut self, ticket: Ticket) {
        self.timer.woken(ticket);
        self.countdown.take_if(|countdown| *countdown == ticket);
        self.shield.take_if(|shield| *shield == ticket);
    }
}
