//! Going online, and coming back.

use crate::alerts::Topic;
use crate::app::screen::Screen;
use crate::app::state::App;
use crate::effect::Effect;
use crate::online::connection::News;
use crate::online::event::OnlineEvent;
use crate::online::lobby;
use crate::online::room::Room;
use crate::route::Route;
use crate::ticket::Ticket;

impl App {
    pub(super) fn route_online(&mut self, event: OnlineEvent) {
        match (event, &mut self.current.screen, &mut self.room) {
            (OnlineEvent::News(ticket, news), ..) => self.take_news(ticket, news),
            (OnlineEvent::TypeInvitation(text), Screen::Lobby(typed), _) => *typed = text,
            (OnlineEvent::JoinTyped, Screen::Lobby(typed), _) => {
                self.cx.raise(OnlineEvent::Join(typed.clone()))
            }
            (OnlineEvent::ConfirmLeave, _, Some(room)) if room.is_asked_to_leave() => {
                self.close_screen()
            }
            (event, Screen::Room, Some(room)) => room.handle(event, &mut self.cx),
            (event, ..) => {
                if let Some(connect) = lobby::connection(event, &mut self.cx) {
                    self.cx.alerts.dismiss_all(Topic::Online);
                    self.leave_everything();
                    self.go(Route::Lobby);
                    self.room = Some(Room::connect(connect, &mut self.cx));
                    self.go(Route::Room);
                }
            }
        }
    }

    fn take_news(&mut self, ticket: Ticket, news: News) {
        let is_covered = self.room().is_none();
        let Some(room) = &mut self.room else { return };
        let was_playing = room.is_playing();
        let old_proposal = room.proposal(&self.cx.texts);
        let old_chat = room.state().map(|state| state.chat.clone());
        if let Err(why) = room.take_news(ticket, news, &mut self.documents, &mut self.cx) {
            self.cx.alerts.add(Topic::Online, why);
            self.go(Route::Room);
            return self.close_screen();
        }
        // A small phone has no room to keep the chat in sight.
        let state = room.state().filter(|state| old_chat.is_some_and(|old| old != state.chat));
        let speaker = state.and_then(|state| state.chat.last()).map(|line| line.0);
        if self.cx.platform.is_touch
            && speaker.is_some_and(|by| room.you().is_none_or(|you| you.player != by))
        {
            self.cx.tell(room.chat(&self.cx.texts).pop().unwrap_or_default());
        }
        let proposal = room.proposal(&self.cx.texts);
        if is_covered
            && proposal != old_proposal
            && let Some((words, true)) = proposal
        {
            self.cx.tell(words);
        }
        // A rematch calls the player back from looking at the last game.
        if is_covered && room.is_playing() && !was_playing {
            self.go(Route::Room);
        }
    }

    /// After any event: the connection ends once its screen has gone.
    pub(super) fn follow_room(&mut self) {
        let is_open = self.screens().any(|screen| matches!(screen, Screen::Room));
        if self.room.take_if(|_| !is_open).is_some() {
            self.cx.effects.push(Effect::Disconnect);
        }
        if let Some(room) = &mut self.room {
            room.follow(&mut self.cx);
        }
    }
}
