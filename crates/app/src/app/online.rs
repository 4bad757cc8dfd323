//! Going online, and coming back. There is one connection: to a room while its screen is open,
//! and otherwise to the lobby while some screen wants that.

use wuzi_online::{Ask, Cause, ClientMessage, Conditions, Hello, Invitation};

use crate::alerts::Topic;
use crate::app::screen::Screen;
use crate::app::state::App;
use crate::effect::Effect;
use crate::online::event::{LobbyEvent, OnlineEvent, RoomEvent};
use crate::online::link::connection::{Connect, News, Target, Trouble};
use crate::online::lobby::forms;
use crate::online::room::state::Room;
use crate::online::servers::{self, IDENTITY_MARK};
use crate::route::{OnlinePage, Route};
use crate::ticket::Ticket;

impl App {
    pub(super) fn route_online(&mut self, event: OnlineEvent) {
        let server = self.lobby.server(&self.cx);
        let on_server = |code| Some(Target::Join(Invitation { address: server.clone()?, code }));
        match event {
            OnlineEvent::News(ticket, news) => self.take_news(ticket, news),
            OnlineEvent::Room(event) => self.route_room(event),
            _ if self.is_playing_online() => self.cx.tell_key("online-no-help"),
            OnlineEvent::Lobby(event) => self.lobby.handle(event, &mut self.cx),
            OnlineEvent::TypeInvitation(text) => self.lobby.typed = text,
            OnlineEvent::JoinTyped => self.join(&self.lobby.typed.clone()),
            OnlineEvent::Join(text) => self.join(&text),
            OnlineEvent::Rejoin => self.enter(Target::Last, Hello::default(), true),
            OnlineEvent::Enter(code) if let Some(target) = on_server(Some(code.clone())) => {
                let listed = self.lobby.visited(&self.cx).map(|visited| &visited.lobby.challenges);
                let wants_seat = listed.is_some_and(|all| all.iter().any(|it| it.code == code));
                self.enter(target, Hello::default(), true);
                if let Some(room) = &mut self.room {
                    room.wants_seat = wants_seat;
                }
            }
            OnlineEvent::Host => {
                if let Some(hello) = forms::wishes(false, event.into(), &mut self.cx) {
                    self.enter(Target::Host(self.cx.settings.listen.clone()), hello, true);
                }
            }
            OnlineEvent::Invite if let Some(target) = on_server(None) => {
                let has_lobby = self.lobby.visited(&self.cx).is_some();
                if let Some(hello) = forms::wishes(has_lobby, event.into(), &mut self.cx) {
                    self.enter(target, hello, true);
                }
            }
            OnlineEvent::Connect(invitation, name, _)
                if invitation.code.as_deref().is_some_and(|code| !is_rooms(code)) =>
            {
                self.cx.change_settings(|settings| settings.setups.online.names[0] = name);
                self.join(&invitation.to_string());
            }
            OnlineEvent::Connect(invitation, name, conditions) => {
                let hello = Hello { name, conditions: *conditions, ..Hello::default() };
                self.enter(Target::Join(invitation), hello, false);
            }
            OnlineEvent::Enter(_) | OnlineEvent::Invite => {}
        }
    }

    fn route_room(&mut self, event: RoomEvent) {
        let is_in_sight = matches!(self.current.screen, Screen::Room | Screen::Chat);
        let Some(room) = self.room.as_mut().filter(|_| is_in_sight) else { return };
        match event {
            RoomEvent::ConfirmLeave
                if room.is_asked_to_leave() || room.has_waited_for_server(self.cx.millis) =>
            {
                self.close_room()
            }
            RoomEvent::SeekAgain if room.is_over() => {
                let (Some(state), Some(to)) = (room.state(), room.invitation()) else { return };
                let conditions =
                    Box::new(Conditions { opener: 0, ..state.sheet.conditions.clone() });
                self.visit(to.address, Route::Lobby);
                self.cx.raise(LobbyEvent::Ask(Ask::Seek { conditions, against: 0 }));
            }
            event => room.handle(event, &mut self.cx),
        }
    }

    fn close_room(&mut self) {
        self.go(Route::Room);
        self.close_screen();
    }

    /// Follows any link to a server.
    fn join(&mut self, text: &str) {
        let bare_code = text.trim().starts_with(IDENTITY_MARK).then(|| self.lobby.server(&self.cx));
        let text =
            bare_code.flatten().map_or(text.to_owned(), |it| format!("{it}#{}", text.trim()));
        let Some(invitation) = Invitation::find(&text) else {
            return self.cx.tell_key("online-bad-invitation");
        };
        self.lobby.typed.clear();
        let code = invitation.code.clone().unwrap_or_else(|| Route::Lobby.to_string());
        if is_rooms(&code) {
            return self.enter(Target::Join(invitation), Hello::default(), true);
        }
        let tournament =
            code.parse().ok().filter(|it| matches!(it, Route::Online(OnlinePage::Tournament(_))));
        self.visit(invitation.address, tournament.unwrap_or(Route::Lobby));
        self.lobby.offered_secret = code.strip_prefix(IDENTITY_MARK).map(str::to_owned);
    }

    fn visit(&mut self, address: String, route: Route) {
        self.cx.alerts.dismiss_all(Topic::Online);
        self.leave_everything();
        self.go(route);
        let is_present =
            servers::present(&self.cx).is_some_and(|it| servers::is_same(&it, &address));
        self.lobby.trying = (!is_present).then_some(address);
    }

    /// Back from a tournament's room is its page, and from any other the lobby.
    fn enter(&mut self, target: Target, mut hello: Hello, is_patient: bool) {
        let beneath = self.tournament_shown().map(OnlinePage::Tournament).map(Route::Online);
        self.cx.alerts.dismiss_all(Topic::Online);
        self.lobby.stop_seeking(&mut self.cx);
        self.leave_everything();
        self.go(beneath.unwrap_or(Route::Lobby));
        self.sent_name = self.cx.settings.online_name().to_owned();
        if hello.name.is_empty() {
            hello.name.clone_from(&self.sent_name);
        }
        let connect = Connect { ticket: self.cx.ticket(), target, hello, is_patient };
        self.room = Some(Room::connect(connect, &mut self.cx));
        self.go(Route::Room);
    }

    fn tournament_shown(&self) -> Option<String> {
        self.screens().find_map(|screen| match screen {
            Screen::Online(OnlinePage::Tournament(code)) => Some(code.clone()),
            _ => None,
        })
    }

    fn take_news(&mut self, ticket: Ticket, news: News) {
        let is_for_room = self.room.as_ref().is_some_and(|room| room.ticket == ticket);
        if !is_for_room && !self.lobby.has_ticket(ticket) {
            return;
        }
        let call = match &news {
            News::Named(name) => {
                self.sent_name.clone_from(name);
                return self.cx.change_settings(|it| it.setups.online.names[0].clone_from(name));
            }
            News::Refused(refusal) if refusal.is(Cause::NameRemoved) && !self.lobby.is_opening => {
                self.cx.change_settings(|it| it.setups.online.names[0].clear());
                None
            }
            News::State { state, address, .. } => state.called.clone().zip(Some(address.clone())),
            News::Lobby(visited) => visited.lobby.called.clone().zip(Some(visited.address.clone())),
            _ => None,
        };
        if is_for_room {
            self.take_room_news(news);
        } else {
            self.lobby.take_news(news, &mut self.cx);
        }
        if let Some((code, address)) = call
            && !self.is_playing_online()
            && self.answered_call.replace(code.clone()).as_ref() != Some(&code)
        {
            let invitation = Invitation { address, code: Some(code) };
            self.enter(Target::Join(invitation), Hello::default(), true);
            self.cx.tell_key("online-called");
        }
    }

    fn take_room_news(&mut self, news: News) {
        let Self { cx, current, room: Some(room), .. } = self else { return };
        let is_covered = !matches!(current.screen, Screen::Room);
        let was_playing = room.is_playing();
        let was_called_away = room.is_called_away();
        let old_proposal = room.proposal(&cx.texts);
        let old_lines = room.state().map(|_| room.lines(&cx.settings));
        if matches!(&news, News::Failed(Trouble::Refused(it)) if it.reason == wuzi_online::Reason::NoSuchRoom)
        {
            let code = room.invitation().and_then(|invitation| invitation.code);
            self.lobby.last_seat.take_if(|last| code.is_none_or(|code| code == *last));
        }
        if let Err(why) = room.take_news(news, &mut self.documents, cx) {
            cx.alerts.add(Topic::Online, why);
            return self.close_room();
        }
        // A phone has no room to keep the chat in sight.
        let is_new = old_lines.map_or(!room.is_over(), |old| old != room.lines(&cx.settings));
        if cx.platform.is_touch
            && is_new
            && !matches!(current.screen, Screen::Chat)
            && let Some(line) = room.latest_heard(cx)
        {
            cx.tell(line);
        }
        if room.is_called_away() && !was_called_away {
            cx.tell_key("online-called-away");
        }
        let proposal = room.proposal(&cx.texts);
        if is_covered
            && proposal != old_proposal
            && let Some((words, Some(_))) = proposal
        {
            cx.tell(words);
        }
        // A rematch calls the player back from looking at the last game.
        let is_typing = matches!(current.screen, Screen::Online(OnlinePage::Name) | Screen::Chat);
        if is_covered && !is_typing && room.is_playing() && !was_playing {
            self.go(Route::Room);
        }
        self.remember_seat();
    }

    /// A server on which the player has a seat becomes theirs, unless they have games on another.
    fn remember_seat(&mut self) {
        let Self { cx, room: Some(room), .. } = self else { return };
        let Some((state, to)) =
            room.state().zip(room.invitation()).filter(|_| room.you().is_some())
        else {
            return;
        };
        self.lobby.last_seat = to.code.clone().filter(|_| !room.is_over());
        if !room.awaits_opponent() && state.called.is_none() {
            self.answered_call = to.code;
        }
        let is_present = servers::present(cx).is_some_and(|it| servers::is_same(&it, &to.address));
        if !state.hosted && state.edition > 0 && (is_present || !cx.settings.online.has_games) {
            servers::choose(&to.address, cx);
            cx.change_settings(|settings| settings.online.has_games = true);
        }
    }

    /// After any event: the connection follows the screens.
    pub(super) fn follow_online(&mut self) {
        let is_open = self.screens().any(|screen| matches!(screen, Screen::Room));
        if self.room.take_if(|_| !is_open).is_some() {
            self.cx.effects.push(Effect::Disconnect);
        }
        if let Some(room) = &mut self.room {
            room.follow(&mut self.cx);
        }
        let is_in_lobby = self.screens().any(|screen| matches!(screen, Screen::Lobby));
        if !is_in_lobby {
            if self.lobby.stop_seeking(&mut self.cx) {
                self.cx.tell_key("lobby-stopped-seeking");
            }
            self.lobby.trying = None;
        }
        let is_wanted = is_in_lobby
            || self.lobby.is_in_tournament(&self.cx)
            || (matches!(self.current.screen, Screen::Home(_))
                && self.cx.settings.online.has_games);
        // Plain lines in a terminal have no lobby to show.
        let can_visit = self.room.is_none() && self.cx.platform.has_files;
        let server = self.lobby.server(&self.cx).filter(|_| is_wanted && can_visit);
        let wanted = server.map(|address| Invitation { address, code: self.tournament_shown() });
        let is_connected = self.room.is_some() || wanted.is_some();
        self.lobby.follow(wanted, &mut self.cx);

        let name = self.cx.settings.online_name();
        if name != self.sent_name && self.route() != Route::Online(OnlinePage::Name) {
            self.sent_name = name.to_owned();
            let rename = ClientMessage::Rename { name: name.to_owned() };
            self.cx.effects.extend(is_connected.then_some(Effect::Send(rename)));
        }
    }
}

/// Whether what follows a link's `#` is a room's or a game's code.
fn is_rooms(code: &str) -> bool {
    !code.starts_with('/') && !code.starts_with(IDENTITY_MARK)
}
