//! Going to a route, and back.

use std::mem::{discriminant, replace};

use wuzi_coach::Set;

use crate::app::screen::Screen;
use crate::app::state::{App, QuitQuestion, Visit};
use crate::documents::id::GameId;
use crate::effect::Effect;
use crate::learn::exercise::Exercise;
use crate::learn::lesson::LessonScreen;
use crate::library::state::LibraryScreen;
use crate::play::home::HomeScreen;
use crate::play::slots::Slots;
use crate::play::state::PlayScreen;
use crate::route::{LearnTab, OnlinePage, Route, Tab};
use crate::storage::request::Request;
use crate::study::state::StudyScreen;

/// Beyond this the oldest screens are forgotten, but never Home, a game or a room.
const MOST_SCREENS: usize = 12;

/// Whether a route is open to someone in the middle of an online game, who may have no help.
pub(super) fn is_fair_during_online_game(route: &Route) -> bool {
    matches!(
        route,
        Route::Room
            | Route::Chat
            | Route::Online(OnlinePage::Name)
            | Route::More
            | Route::Settings
            | Route::Help
    )
}

impl App {
    pub(super) fn go(&mut self, route: Route) {
        if self.is_playing_online() && !is_fair_during_online_game(&route) {
            return self.cx.tell_key("online-no-help");
        }
        self.awaited = None;
        if let Some(material) = route.material().filter(|material| material.text().is_none()) {
            self.cx.ask_library(Request::Fetch(material));
        }
        let request = match (route.game(), &route) {
            (Some(game @ GameId::Stored(id)), _) if self.documents.find(game).is_none() => {
                Request::Game(id)
            }
            (_, Route::Puzzle(_) | Route::Rush | Route::Lesson(_)) => Request::Training,
            _ => return self.arrive(route),
        };
        self.awaited = Some((self.cx.ask_library(request), route));
    }

    /// Goes to a route for which the library has nothing more to give.
    pub(super) fn arrive(&mut self, route: Route) {
        if self.is_playing_online() && !is_fair_during_online_game(&route) {
            return;
        }
        let Some(screen) = self.screen_for(&route) else { return };
        self.leave_screen();
        let sought = match &self.current.screen {
            Screen::Library(library) => library.position().cloned(),
            _ => None,
        };
        let is_same = |other: &Screen| match (other, &screen) {
            (Screen::Study(old), Screen::Study(new)) => old.document == new.document,
            _ => other.route(&self.documents) == screen.route(&self.documents),
        };
        let steps_back = self.screens().position(is_same);
        match steps_back {
            Some(steps) => (0..steps).for_each(|_| self.pop()),
            None => self.push(screen, &route),
        }
        if let (Screen::Study(study), Route::Study(_, tab)) = (&mut self.current.screen, route) {
            let document = &self.documents[study.document];
            if let Some(position) = sought {
                study.seek(&position, document.record());
            }
            study.show_tab(tab, document, &mut self.cx);
        }
        self.enter_screen();
    }

    /// `None` where there is no such screen, which the player is told.
    fn screen_for(&mut self, route: &Route) -> Option<Screen> {
        let found = route.game().map(|game| self.documents.find(game));
        let study = |id| Screen::Study(Box::new(StudyScreen::new(id, &self.documents[id])));
        Some(match (route, found.flatten()) {
            (Route::Game(_), Some(id)) if self.documents[id].live().is_some() => {
                Screen::Play(Box::new(PlayScreen::new(id)))
            }
            (Route::Game(_) | Route::Study(..), Some(id)) => study(id),
            (&Route::SecondTry(game, number), Some(id)) => {
                let exercise = Exercise::second_try(id, self.documents[id].record(), number);
                if exercise.is_none() {
                    self.cx.raise(Route::Study(game, Tab::Review));
                }
                Screen::Exercise(Box::new(exercise?))
            }
            (Route::Game(_) | Route::Study(..) | Route::SecondTry(..), None) => {
                self.cx.tell_key("note-no-such-game");
                return None;
            }
            (&Route::Puzzle(set), _) => {
                let exercise = Exercise::puzzle(set, &mut self.cx);
                if exercise.is_none() && set == Set::Due {
                    self.cx.tell_key("puzzles-none-due");
                }
                Screen::Exercise(Box::new(exercise?))
            }
            (Route::Rush, _) => Screen::Exercise(Box::new(Exercise::rush(&mut self.cx)?)),
            (Route::Lesson(id), _) => match LessonScreen::new(id) {
                Some(lesson) => Screen::Lesson(Box::new(lesson)),
                None => Screen::Learn(LearnTab::Course),
            },
            (Route::Room, _) if self.room.is_some() => Screen::Room,
            (Route::Chat, _) if self.room.is_some() => Screen::Chat,
            (Route::Room | Route::Chat | Route::Lobby, _) => Screen::Lobby,
            (Route::Online(page), _) => Screen::Online(page.clone()),
            (&Route::Library(scope), _) => {
                Screen::Library(Box::new(LibraryScreen::new(scope, None)))
            }
            (Route::Search(position), _) => {
                let position = Some((**position).clone());
                Screen::Library(Box::new(LibraryScreen::new(Default::default(), position)))
            }
            (Route::Home, _) => Screen::Home(HomeScreen::default()),
            (&Route::Setup(mode), _) => Screen::Setup(mode),
            (&Route::Slots(mode), _) => Screen::Slots(mode),
            (Route::Editor, _) => Screen::Editor,
            (&Route::Learn(tab), _) => Screen::Learn(tab),
            (Route::Rating, _) => Screen::Rating,
            (Route::More, _) => Screen::More,
            (Route::Settings, _) => Screen::Settings,
            (Route::Help, _) => Screen::Help,
        })
    }

    /// A game or a place starts afresh from Home, a page of the lobby from the lobby, and any other
    /// screen replaces one of its kind.
    fn push(&mut self, screen: Screen, route: &Route) {
        let is_place = Route::PLACES.contains(route) && *route != Route::More;
        if is_place || matches!(screen, Screen::Play(_)) {
            self.pop_to_home();
        } else if matches!(&screen, Screen::Online(page) if *page != OnlinePage::Name) {
            self.pop_to_home();
            self.push(Screen::Lobby, &Route::Lobby);
        } else if discriminant(&screen) == discriminant(&self.current.screen)
            && !matches!(screen, Screen::Online(_))
        {
            self.pop();
        }
        let visit = Visit { id: self.cx.ticket(), screen };
        self.history.push(replace(&mut self.current, visit));
        let is_minor = |visit: &Visit| {
            !matches!(visit.screen, Screen::Home(_) | Screen::Play(_) | Screen::Room)
        };
        if self.history.len() > MOST_SCREENS
            && let Some(oldest) = self.history.iter().position(is_minor)
        {
            self.history.remove(oldest);
        }
    }

    fn pop(&mut self) {
        if let Some(earlier) = self.history.pop() {
            self.current = earlier;
        }
    }

    fn pop_to_home(&mut self) {
        self.history.truncate(1);
        self.pop();
    }

    pub(super) fn back(&mut self) {
        match (&self.current.screen, &mut self.room) {
            (Screen::Home(_), _) if self.cx.platform.page.is_none() => {
                self.quit_question = self.reason_not_to_quit().or(Some(QuitQuestion::AtHome));
            }
            (Screen::Room, Some(room))
                if room.is_playing_live() && !room.has_waited_for_server(self.cx.millis) =>
            {
                room.ask_to_leave()
            }
            (Screen::Study(study), _) if study.tab().parent() != study.tab() => {
                let game = self.documents.game_id(study.document);
                self.go(Route::Study(game, study.tab().parent()));
            }
            _ => self.close_screen(),
        }
    }

    pub(super) fn close_screen(&mut self) {
        self.leave_screen();
        self.pop();
        self.enter_screen();
    }

    /// Goes Home whatever is in progress.
    pub(super) fn leave_everything(&mut self) {
        self.leave_screen();
        self.pop_to_home();
        self.room = None;
        self.lobby.forget_link();
        self.cx.effects.push(Effect::Disconnect);
        self.enter_screen();
    }

    pub(super) fn close_dialogs(&mut self) {
        self.quit_question = None;
        self.slots.close_dialog();
        self.lobby.close_dialog();
        self.current.screen.close_dialog();
        if let Some(room) = &mut self.room {
            room.close_dialog();
        }
    }

    pub(super) fn leave_screen(&mut self) {
        self.close_dialogs();
        self.awaited = None;
        if self.cx.opening_search.take().is_some() {
            self.cx.stop_thinking();
        }
        self.slots = Slots::default();
        self.lobby.leave_screen();
        self.current.screen.suspend(&mut self.documents, &mut self.cx);
        self.documents.finish_typing(None);
    }

    /// Brings the screen up to date, since it is new or has been out of sight.
    fn enter_screen(&mut self) {
        tracing::debug!(route = %self.route(), "showing");
        let cx = &mut self.cx;
        match &mut self.current.screen {
            Screen::Home(home) => {
                home.refresh(cx);
                cx.ask_library(Request::Training);
            }
            Screen::Library(library) => library.refresh(cx),
            Screen::Slots(mode) => self.slots.refresh(*mode, cx),
            Screen::Editor => self.editor.refresh(cx),
            Screen::Learn(_) | Screen::Rating => _ = cx.ask_library(Request::Training),
            _ => {}
        }
    }
}
