//! Keeping the game on the screen, and its document, in step with the player and the server.

use wuzi_library::StoredGame;
use wuzi_online::{Command, Entry, State};
use wuzi_record::Record;

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::open::Documents;
use crate::documents::timer::TurnTimer;
use crate::online::event::RoomEvent;
use crate::online::link::connection::News;
use crate::online::room::server_game::{record, replay};
use crate::online::room::state::{Known, Question, Room};
use crate::play::event::PlayEvent;
use crate::sound::Sound;
use crate::storage::earlier_part::EarlierPart;
use crate::storage::request::Request;
use crate::ticket::Ticket;

impl Room {
    pub(crate) fn play(&mut self, event: PlayEvent, cx: &mut Context) {
        let Some(command) = self.command_for(event, cx) else { return };
        let acts = matches!(command, Command::Act { .. });
        self.send(command, cx);
        if acts {
            self.timer.update(cx.millis);
            self.show(cx);
        }
    }

    pub(crate) fn handle(&mut self, event: RoomEvent, cx: &mut Context) {
        self.talk(&event, cx);
        if let Some(command) = self.online_command_for(event, cx) {
            self.send(command, cx);
        }
    }

    /// The error is why the connection has ended for good.
    pub(crate) fn take_news(
        &mut self,
        news: News,
        documents: &mut Documents,
        cx: &mut Context,
    ) -> Result<(), String> {
        match news {
            News::Dropped(trouble) => self.note_outage(trouble, cx),
            News::Refused(refusal) => {
                self.forget_refused_proposal(refusal.id);
                cx.tell(cx.texts.server_refusal(&refusal));
            }
            News::Failed(trouble) => return Err(cx.texts.trouble(&trouble)),
            News::State { state, .. } if self.you().is_some() && state.you.is_none() => {
                return Err(cx.texts.get("online-seat-taken"));
            }
            News::State { state, address, date } => {
                let adopted = self.adopt(*state, address, date, documents, cx);
                return adopted
                    .map_err(|detail| cx.texts.with("online-bad-state", &[("detail", &detail)]));
            }
            News::Lobby(_) | News::Named(_) => {}
        }
        Ok(())
    }

    /// After any event: keeps the clocks, and closes a question about a game that has ended.
    pub(crate) fn follow(&mut self, cx: &mut Context) {
        let may_act = self.may_act();
        let is_running = self.is_in_progress() && self.is_connected();
        self.timer.update(cx.millis);
        match self.known.as_ref().filter(|known| is_running && !known.state.waiting) {
            Some(known) => self.timer.run(&known.referee, may_act, cx),
            None => _ = self.timer.stop(),
        }
        self.count_down(cx);
        if !self.is_playing() {
            self.question.take_if(|question| *question != Question::Block);
        }
    }

    fn adopt(
        &mut self,
        state: State,
        address: String,
        date: String,
        documents: &mut Documents,
        cx: &mut Context,
    ) -> Result<(), String> {
        let game = record(&state, &address, &date)?;
        let word = self.follow_proposal(&state, cx);
        self.unconfirmed.retain(|order| state.you.as_ref().is_some_and(|you| order.id > you.ack));
        self.outage = None;
        if self.known.is_none() && self.wants_seat && state.you.is_none() {
            cx.tell_key("online-too-late");
        } else if self.awaits_opponent() && state.names[1].is_some() {
            cx.sound(Sound::Move);
        }
        // The server gives no time for a turn that the end of the game has cut short.
        let is_cut_short = state.sheet.outcome().is_some()
            && self.known.as_ref().is_some_and(|known| known.log == state.sheet.log);
        if !is_cut_short {
            self.timer.set(state.running, cx.millis);
        }
        let is_news;
        match &mut self.known {
            Some(known) if known.state.game == state.game => {
                is_news = (&known.state.sheet, &known.state.names) != (&state.sheet, &state.names);
                (known.state, known.heard, known.date) = (state, cx.millis, date);
            }
            _ => {
                is_news = true;
                let may_be_stored = self.known.is_none()
                    && state.revision > 0
                    && (state.you.is_some() || state.archived);
                let wanted = Request::EarlierPart(Box::new(EarlierPart::of(&game)));
                self.lookup = may_be_stored.then(|| cx.ask_library(wanted));
                (self.question, self.looking_at) = (None, None);
                self.known = Some(Known {
                    heard: cx.millis,
                    address,
                    date,
                    document: documents.add(Document::online(Record::new(game.rules()))),
                    referee: state.sheet.referee()?,
                    log: state.sheet.log.clone(),
                    revision: state.revision,
                    state,
                });
            }
        }
        if is_news {
            self.write_down(&game, documents);
        }
        self.show(cx);
        if let Some(word) = word {
            cx.tell(word);
        }
        Ok(())
    }

    fn write_down(&self, game: &Record, documents: &mut Documents) {
        let Some(Known { state, document, .. }) = &self.known else { return };
        documents[*document].follow_server(game);
        let has_result = game.header.result.is_some() && !state.sheet.log.is_empty();
        if state.you.is_some() && self.lookup.is_none() && (has_result || state.sheet.has_begun()) {
            documents[*document].add_to_library();
        }
    }

    /// The game goes on in the record that the library has of it, if there is one.
    pub(crate) fn take_earlier_part(
        &mut self,
        ticket: Ticket,
        stored: Option<StoredGame>,
        documents: &mut Documents,
    ) {
        let Some(known) = self.known.as_mut().filter(|_| self.lookup == Some(ticket)) else {
            return;
        };
        self.lookup = None;
        let Ok(game) = record(&known.state, &known.address, &known.date) else { return };
        match stored {
            Some(stored) => {
                known.document = documents.add(Document::rejoined(stored, &game));
                self.looking_at = None;
            }
            None => self.write_down(&game, documents),
        }
    }

    /// Rebuilds the game on the screen from the state and what is not yet confirmed.
    fn show(&mut self, cx: &mut Context) {
        let Some(known) = &self.known else { return };
        let sheet = &known.state.sheet;
        let mut log = sheet.log.clone();
        let mut revision = known.state.revision;
        for order in self.unconfirmed.iter().filter(|_| sheet.outcome().is_none()) {
            if let Command::Act { action, revision: meant_for } = order.command
                && meant_for == revision
            {
                log.push(Entry(action, std::mem::take(&mut self.timer).millis));
                revision += 1;
            }
        }
        // A move that this clock thinks too late is for the server to judge.
        let Ok((_, referee)) = replay(sheet, &log).or_else(|_| {
            log.clone_from(&sheet.log);
            replay(sheet, &log)
        }) else {
            return;
        };
        self.announce(known, &log, cx);
        if referee.game().outcome().is_some() && !self.is_over() {
            cx.sound(if sheet.is_aborted() { Sound::Undo } else { Sound::Win });
            self.looking_at = None;
        }
        if revision != known.revision {
            self.timer = TurnTimer::at(self.timer.millis);
        }
        if let Some(known) = &mut self.known {
            (known.referee, known.log, known.revision) = (referee, log, revision);
        }
    }

    fn announce(&self, old: &Known, log: &[Entry], cx: &mut Context) {
        if log.len() < old.log.len() {
            cx.sound(Sound::Undo);
        } else if let Some(&Entry(action, _)) = log[old.log.len()..].last() {
            let name =
                self.name(old.state.sheet.conditions.player(old.referee.to_act()), &cx.texts);
            let follows = old.referee.check(action).is_ok() && log.len() == old.log.len() + 1;
            match follows.then(|| cx.texts.announcement(&name, &old.referee, action)).flatten() {
                Some(news) => cx.tell(news),
                None => cx.sound(Sound::Move),
            }
        }
    }
}
