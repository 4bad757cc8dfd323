//! A room on a server. The server's word is final, and only that moves the game's document; what
//! it has not yet confirmed is shown at once, and sent again after a broken connection.

use wuzi_online::{Command, Entry, LONGEST_CHAT, Order, Proposal, Reason, State, You};
use wuzi_record::{NodeId, Record, printable};
use wuzi_rules::{Referee, Seat};

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::id::DocumentId;
use crate::documents::open::Documents;
use crate::documents::timer::TurnTimer;
use crate::effect::Effect;
use crate::online::connection::{Connect, News, Target};
use crate::online::event::OnlineEvent;
use crate::online::server_game::replay;
use crate::play::event::PlayEvent;
use crate::sound::Sound;
use crate::texts::bundle::Texts;
use crate::ticket::Ticket;

/// The room as the server last told it.
pub(super) struct Known {
    pub state: State,
    pub address: String,
    pub document: DocumentId,
    /// These include the orders that are not confirmed.
    pub referee: Referee,
    log: Vec<Entry>,
    revision: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Resign,
    Leave,
}

pub struct Room {
    ticket: Ticket,
    pub(super) is_host: bool,
    pub(super) known: Option<Known>,
    pub(super) is_connected: bool,
    unconfirmed: Vec<Order>,
    pub(super) timer: TurnTimer,
    pub(super) typed_chat: String,
    pub(super) question: Option<Question>,
    pub(super) looking_at: Option<NodeId>,
}

impl Room {
    pub(crate) fn connect(connect: Connect, cx: &mut Context) -> Self {
        let room = Self {
            ticket: connect.ticket,
            is_host: matches!(connect.target, Target::Host(_)),
            known: None,
            is_connected: false,
            unconfirmed: Vec::new(),
            timer: TurnTimer::default(),
            typed_chat: String::new(),
            question: None,
            looking_at: None,
        };
        cx.effects.push(Effect::Connect(Box::new(connect)));
        room
    }

    pub(crate) fn state(&self) -> Option<&State> {
        self.known.as_ref().map(|known| &known.state)
    }

    pub(crate) fn you(&self) -> Option<&You> {
        self.state()?.you.as_ref()
    }

    pub(super) fn own_seat(&self) -> Option<Seat> {
        Some(self.state()?.sheet.conditions.seat(self.you()?.player))
    }

    pub(crate) fn document(&self) -> Option<DocumentId> {
        self.known.as_ref().map(|known| known.document)
    }

    /// Whether the server has confirmed everything that was sent.
    pub fn is_settled(&self) -> bool {
        self.is_connected && self.unconfirmed.is_empty()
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

    pub fn may_act(&self) -> bool {
        self.is_playing()
            && self.known.as_ref().map(|known| known.referee.to_act()) == self.own_seat()
    }

    pub(super) fn name(&self, player: usize, texts: &Texts) -> String {
        match self.state().and_then(|state| state.names.get(player)?.as_deref()) {
            None => texts.get("name-opponent"),
            Some("") if self.you().is_some_and(|you| you.player == player) => texts.get("name-you"),
            Some("") if self.you().is_some() => texts.get("name-opponent"),
            Some("") => texts.with("name-player", &[("seat", &(player + 1))]),
            Some(name) => printable(name),
        }
    }

    /// What has been proposed, and whether it is for the person at this screen to answer.
    pub fn proposal(&self, texts: &Texts) -> Option<(String, bool)> {
        let (by, what) = self.state()?.proposal?;
        let key = match what {
            _ if self.you().is_some_and(|you| you.player == by) => {
                return Some((texts.get("proposal-waiting"), false));
            }
            Proposal::Takeback => "proposal-takeback",
            Proposal::Draw => "proposal-draw",
            Proposal::Rematch => "proposal-rematch",
        };
        let words = texts.with(key, &[("name", &self.name(by, texts))]);
        Some((words, self.you().is_some() && self.unconfirmed.is_empty()))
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

    pub(crate) fn play(&mut self, event: PlayEvent, cx: &mut Context) {
        let question = self.question.take();
        let was_looking_back = self.looking_at.take().is_some();
        let Some(known) = &self.known else { return };
        let command = match (event, event.action(&known.referee)) {
            (PlayEvent::LookAt(node), _) => return self.looking_at = node,
            (PlayEvent::Move(_), _) if was_looking_back => return,
            _ if self.you().is_none() => return cx.tell_key("refused-not-a-player"),
            (_, Some(_)) if !self.may_act() && !self.is_over() => {
                return cx.tell_key("online-not-your-turn");
            }
            (_, Some(action)) => match known.referee.check(action) {
                Ok(()) => Command::Act { action, revision: known.revision },
                Err(refusal) => return cx.tell(cx.texts.refusal(refusal)),
            },
            (PlayEvent::Resign, _) if self.is_playing() => {
                return self.question = Some(Question::Resign);
            }
            (PlayEvent::ResignFor(_), _) if question == Some(Question::Resign) => Command::Resign,
            (PlayEvent::Resign | PlayEvent::ResignFor(_), _) => {
                return cx.tell_key("refused-not-now");
            }
            (PlayEvent::Undo, _) => Command::Propose { what: Proposal::Takeback },
            (PlayEvent::OfferDraw, _) => Command::Propose { what: Proposal::Draw },
            (PlayEvent::Rematch { .. }, _) => Command::Propose { what: Proposal::Rematch },
            _ => return cx.tell_key("online-no-help"),
        };
        self.send(command, cx);
    }

    pub(crate) fn handle(&mut self, event: OnlineEvent, cx: &mut Context) {
        match event {
            OnlineEvent::TypeChat(text) => self.typed_chat = text,
            OnlineEvent::SendChat if !self.typed_chat.trim().is_empty() => {
                let text = std::mem::take(&mut self.typed_chat);
                self.send(Command::Chat { text: text.chars().take(LONGEST_CHAT).collect() }, cx);
            }
            OnlineEvent::Answer(accept) => {
                if let Some((_, what)) = self.state().and_then(|state| state.proposal) {
                    self.send(Command::Answer { what, accept }, cx);
                }
            }
            _ => {}
        }
    }

    /// The error is why the connection has ended for good.
    pub(crate) fn take_news(
        &mut self,
        ticket: Ticket,
        news: News,
        documents: &mut Documents,
        cx: &mut Context,
    ) -> Result<(), String> {
        let refusal =
            |reason, detail: &str| cx.texts.with(refusal_key(reason), &[("detail", &detail)]);
        match news {
            _ if ticket != self.ticket => {}
            News::Dropped => self.is_connected = false,
            News::Refused(reason, detail) => cx.tell(refusal(Some(reason), &detail)),
            News::Failed(Some(Reason::NoSuchRoom), detail) if detail.is_empty() => {
                return Err(cx.texts.get("online-nothing-to-rejoin"));
            }
            News::Failed(reason, detail) => return Err(refusal(reason, &detail)),
            News::State { state, .. } if self.you().is_some() && state.you.is_none() => {
                return Err(cx.texts.get("online-seat-taken"));
            }
            News::State { state, address, date } => {
                let adopted = self.adopt(*state, address, &date, documents, cx);
                return adopted
                    .map_err(|detail| cx.texts.with("refused-other", &[("detail", &detail)]));
            }
        }
        Ok(())
    }

    pub(crate) fn woken(&mut self, ticket: Ticket) {
        self.timer.woken(ticket);
    }

    /// After any event: keeps the clock, and closes a question about a game that has ended.
    pub(crate) fn follow(&mut self, cx: &mut Context) {
        let may_act = self.may_act();
        let is_running = self.is_in_progress() && self.is_connected;
        self.timer.update(cx.millis);
        match self.known.as_ref().filter(|_| is_running) {
            Some(known) => self.timer.run(&known.referee, may_act, cx),
            None => _ = self.timer.stop(),
        }
        if !self.is_playing() {
            self.question = None;
        }
    }

    fn send(&mut self, command: Command, cx: &mut Context) {
        let Some(ack) = self.you().map(|you| you.ack) else {
            return cx.tell_key("refused-not-a-player");
        };
        let id = self.unconfirmed.last().map_or(ack, |last| last.id).saturating_add(1);
        let order = Order { id, command };
        if self.is_connected {
            cx.effects.push(Effect::Send(order.clone()));
        }
        let acts = matches!(order.command, Command::Act { .. });
        self.unconfirmed.push(order);
        if let Some(known) = self.known.as_ref().filter(|_| acts) {
            self.timer.update(cx.millis);
            // The state was sound when it came, and the action has just been checked.
            let _ = self.show(known.state.clone(), known.address.clone(), known.document, cx);
        }
    }

    fn adopt(
        &mut self,
        state: State,
        address: String,
        date: &str,
        documents: &mut Documents,
        cx: &mut Context,
    ) -> Result<(), String> {
        let (game, _) = replay(&state, &state.sheet.log, date)?;
        self.unconfirmed.retain(|order| state.you.as_ref().is_some_and(|you| order.id > you.ack));
        if !std::mem::replace(&mut self.is_connected, true) {
            cx.effects.extend(self.unconfirmed.iter().cloned().map(Effect::Send));
        }
        let had_own_proposal = self.state().zip(self.you()).is_some_and(|(old, you)| {
            old.proposal.is_some_and(|(by, _)| by == you.player)
                && (old.revision, &old.sheet) == (state.revision, &state.sheet)
        });
        if had_own_proposal && state.proposal.is_none() {
            cx.tell_key("proposal-declined");
        }
        if self.known.take_if(|known| known.state.game != state.game).is_some() {
            self.question = None;
            self.looking_at = None;
        }
        let document = self
            .document()
            .unwrap_or_else(|| documents.add(Document::online(Record::new(game.rules()))));
        if self.state().is_none_or(|old| (&old.sheet, &old.names) != (&state.sheet, &state.names)) {
            documents[document].follow_server(&game);
            if state.you.is_some() && !state.sheet.log.is_empty() {
                documents[document].add_to_library();
            }
        }
        self.timer.set(state.running, cx.millis);
        self.show(state, address, document, cx)
    }

    /// Rebuilds the game on the screen from a state and what is not yet confirmed.
    fn show(
        &mut self,
        state: State,
        address: String,
        document: DocumentId,
        cx: &mut Context,
    ) -> Result<(), String> {
        let mut log = state.sheet.log.clone();
        let mut revision = state.revision;
        for order in self.unconfirmed.iter().filter(|_| state.sheet.outcome().is_none()) {
            if let Command::Act { action, revision: meant_for } = order.command
                && meant_for == revision
            {
                log.push(Entry(action, std::mem::take(&mut self.timer).millis));
                revision += 1;
            }
        }
        // A move that this clock thinks too late is for the server to judge.
        let (_, referee) = replay(&state, &log, "").or_else(|_| {
            log.clone_from(&state.sheet.log);
            replay(&state, &log, "")
        })?;
        if let Some(old) =
            self.known.replace(Known { state, address, document, referee, log, revision })
        {
            self.announce(&old, cx);
        }
        Ok(())
    }

    fn announce(&mut self, old: &Known, cx: &mut Context) {
        let Some(new) = &self.known else { return };
        if new.log.len() < old.log.len() {
            cx.sound(Sound::Undo);
        } else if let Some(&Entry(action, _)) = new.log[old.log.len()..].last() {
            let name =
                self.name(old.state.sheet.conditions.player(old.referee.to_act()), &cx.texts);
            let follows = old.referee.check(action).is_ok() && new.log.len() == old.log.len() + 1;
            match follows.then(|| cx.texts.announcement(&name, &old.referee, action)).flatten() {
                Some(news) => cx.tell(news),
                None => cx.sound(Sound::Move),
            }
        }
        if self.is_over() && old.referee.game().outcome().is_none() {
            self.looking_at = None;
            cx.sound(Sound::Win);
        }
        if new.revision != old.revision {
            self.timer = TurnTimer::at(self.timer.millis);
        }
    }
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
