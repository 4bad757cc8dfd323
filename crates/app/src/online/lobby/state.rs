//! The visit to a server's lobby, which lasts for as long as some screen wants it.

use wuzi_online::{Ask, ClientMessage, Conditions, Hello, Invitation, Reason};

use crate::alerts::Topic;
use crate::context::Context;
use crate::effect::Effect;
use crate::event::Event;
use crate::online::event::LobbyEvent;
use crate::online::link::connection::{Connect, News, Target, Trouble, Visited};
use crate::online::servers;
use crate::route::{OnlinePage, Route};
use crate::ticket::Ticket;

/// How long a player looks for an opponent before a bot is offered.
const LONELY_MS: u32 = 20_000;

pub(super) struct Seek {
    pub conditions: Conditions,
    against: wuzi_online::PlayerId,
    /// Until it has gone off, somebody may yet come.
    pub timer: Option<Ticket>,
}

#[derive(Default)]
pub(crate) struct Lobby {
    /// The connection that was asked for last, even if it has failed.
    link: Option<(Ticket, Invitation)>,
    pub(super) is_connected: bool,
    pub(super) trouble: Option<Trouble>,
    pub(super) has_given_up: bool,
    /// It stays between visits, so that a screen is not empty while it connects.
    visited: Option<Box<Visited>>,
    /// A server that is to be the player's if it answers.
    pub trying: Option<String>,
    /// The secret of an identity from another device: while it is asked about, and then tried.
    pub offered_secret: Option<String>,
    adopted_secret: Option<String>,
    pub(super) shows_code: bool,
    pub typed: String,
    pub(super) seek: Option<Seek>,
    /// Whether a tournament has been asked for, and has not yet come.
    pub is_opening: bool,
    /// The code of a room that can be rejoined.
    pub last_seat: Option<String>,
}

impl Lobby {
    pub fn server(&self, cx: &Context) -> Option<String> {
        self.trying.clone().or_else(|| servers::present(cx))
    }

    pub fn visited(&self, cx: &Context) -> Option<&Visited> {
        let server = self.server(cx)?;
        self.visited.as_deref().filter(|visited| servers::is_same(&visited.address, &server))
    }

    pub fn is_in_tournament(&self, cx: &Context) -> bool {
        let own = self.visited(cx).into_iter().flat_map(|visited| &visited.lobby.tournaments);
        own.into_iter().any(|tournament| tournament.entered && !tournament.over)
    }

    pub fn has_ticket(&self, ticket: Ticket) -> bool {
        self.link.as_ref().is_some_and(|(own, _)| *own == ticket)
    }

    /// Says whether there was a connection.
    pub fn forget_link(&mut self) -> bool {
        (self.is_connected, self.has_given_up, self.is_opening) = (false, false, false);
        self.trouble = None;
        self.link.take().is_some()
    }

    /// After any event. The code of what is `wanted` is a tournament's.
    pub fn follow(&mut self, wanted: Option<Invitation>, cx: &mut Context) {
        if self.link.as_ref().map(|(_, link)| link) == wanted.as_ref() {
            return;
        }
        let had_link = self.forget_link();
        let Some(wanted) = wanted else {
            return cx.effects.extend(had_link.then_some(Effect::Disconnect));
        };
        let secret = self.adopted_secret.clone();
        let name =
            if secret.is_some() { String::new() } else { cx.settings.online_name().to_owned() };
        let connect = Connect {
            ticket: cx.ticket(),
            target: Target::Lobby(wanted.clone()),
            hello: Hello { name, secret, ..Hello::default() },
            is_patient: true,
        };
        self.link = Some((connect.ticket, wanted));
        cx.effects.push(Effect::Connect(Box::new(connect)));
    }

    pub fn handle(&mut self, event: LobbyEvent, cx: &mut Context) {
        match event {
            LobbyEvent::Ask(Ask::Seek { conditions, against }) => {
                let timer = Some(cx.wake_after(LONELY_MS));
                self.seek = Some(Seek { conditions: *conditions, against, timer });
                self.send_seek(cx);
            }
            LobbyEvent::Ask(Ask::StopSeeking) => _ = self.stop_seeking(cx),
            LobbyEvent::Ask(_) if !self.is_connected => cx.tell_key("online-down"),
            LobbyEvent::Ask(Ask::Open { .. }) if std::mem::replace(&mut self.is_opening, true) => {}
            LobbyEvent::Ask(ask) => cx.effects.push(Effect::Send(ClientMessage::Ask(ask))),
            LobbyEvent::Retry => _ = self.forget_link(),
            LobbyEvent::Adopt(secret) => {
                (self.offered_secret, self.adopted_secret) = (None, Some(secret));
                (self.shows_code, self.seek) = (false, None);
                self.forget_link();
            }
            LobbyEvent::ShowCode(shows) => self.shows_code = shows,
        }
    }

    /// A seek ends with its connection, and so is sent on each.
    fn send_seek(&self, cx: &mut Context) {
        if let Some(seek) = self.seek.as_ref().filter(|_| self.is_connected) {
            let conditions = Box::new(seek.conditions.clone());
            let ask = Ask::Seek { conditions, against: seek.against };
            cx.effects.push(Effect::Send(ClientMessage::Ask(ask)));
        }
    }

    /// Says whether there was a seek.
    pub fn stop_seeking(&mut self, cx: &mut Context) -> bool {
        let was_seeking = self.seek.take().is_some();
        if was_seeking && self.is_connected {
            cx.effects.push(Effect::Send(ClientMessage::Ask(Ask::StopSeeking)));
        }
        was_seeking
    }

    pub fn woken(&mut self, ticket: Ticket) {
        if let Some(seek) = &mut self.seek {
            seek.timer.take_if(|timer| *timer == ticket);
        }
    }

    pub fn close_dialog(&mut self) {
        self.trying.take_if(|_| self.offered_secret.take().is_some());
    }

    pub fn leave_screen(&mut self) {
        self.shows_code = false;
    }

    pub fn take_news(&mut self, news: News, cx: &mut Context) {
        match news {
            News::Lobby(visited) => self.take_lobby(visited, cx),
            News::Refused(refusal) => {
                self.seek.take_if(|_| !refusal.is(wuzi_online::Cause::NameRemoved));
                self.is_opening = false;
                cx.tell(cx.texts.server_refusal(&refusal));
            }
            News::Dropped(trouble) if self.trying.is_none() => {
                (self.is_connected, self.is_opening) = (false, false);
                self.trouble = Some(trouble);
            }
            News::Dropped(trouble) | News::Failed(trouble) => self.give_up(trouble, cx),
            News::State { .. } | News::Named(_) => {}
        }
    }

    fn take_lobby(&mut self, visited: Box<Visited>, cx: &mut Context) {
        let lobby = &visited.lobby;
        if self.offered_secret.is_none() {
            if let Some(address) = self.trying.take() {
                servers::choose(&address, cx);
            }
            let has_games = !lobby.games.is_empty() || lobby.tournaments.iter().any(|it| !it.over);
            cx.change_settings(|settings| settings.online.has_games = has_games);
        }
        if self.adopted_secret.take().is_some() {
            let name = cx.texts.profile_name(&lobby.you);
            cx.tell(cx.texts.with("identity-adopted", &[("name", &name)]));
            cx.change_settings(|settings| {
                settings.setups.online.names[0].clone_from(&lobby.you.name)
            });
        }
        if let Some(opened) = lobby.tournament.as_ref().filter(|_| self.is_opening) {
            self.is_opening = false;
            cx.raise(Route::Online(OnlinePage::Tournament(opened.code.clone())));
        }
        let is_called = lobby.called.is_some();
        self.trouble = None;
        self.visited = Some(visited);
        // If it has been answered while the connection was down, it must not be paired twice.
        if !std::mem::replace(&mut self.is_connected, true) && !is_called {
            self.send_seek(cx);
        }
    }

    fn give_up(&mut self, trouble: Trouble, cx: &mut Context) {
        let refusal = if let Trouble::Refused(refusal) = &trouble { Some(refusal) } else { None };
        let has_no_tournament =
            refusal.is_some_and(|it| it.is(wuzi_online::Cause::NoSuchTournament));
        let tried = self.trying.take();
        if let Some(address) = tried.as_ref().filter(|_| is_without_lobby(&trouble)) {
            servers::choose(address, cx);
        } else if self.adopted_secret.take().is_some() || tried.is_some() || has_no_tournament {
            cx.alerts.add(Topic::Online, cx.texts.trouble(&trouble));
            if self.link.as_ref().is_some_and(|(_, link)| link.code.is_some()) {
                cx.raise(Event::Back);
            }
            self.forget_link();
            return cx.effects.push(Effect::Disconnect);
        }
        (self.is_connected, self.has_given_up) = (false, true);
        (self.seek, self.visited) = (None, None);
        self.trouble = Some(trouble);
    }
}

/// A server of the first edition cannot read a visit, and makes rooms all the same.
pub(super) fn is_without_lobby(trouble: &Trouble) -> bool {
    matches!(trouble, Trouble::Refused(it) if it.reason == Reason::BadMessage && it.cause.is_empty())
}
