//! The view of the present screen, within what every screen has: the places, the way back, and
//! messages.

use crate::app::navigation::is_fair_during_online_game;
use crate::app::screen::Screen;
use crate::app::state::{App, QuitQuestion};
use crate::event::Event;
use crate::online::lobby::games::awaiting_a_move;
use crate::online::room::view::chat_view;
use crate::route::Route;
use crate::settings::event::SettingsChange;
use crate::settings::zoom;
use crate::view::action::{Action, Icon};
use crate::view::parts::{Part, Tone};
use crate::view::screen::{Dialog, View};
use crate::view::{keys, menus};

/// In the order of [`Route::PLACES`].
const PLACES: [(&str, Icon); 5] = [
    ("place-play", Icon::Stones),
    ("place-learn", Icon::Learn),
    ("action-online", Icon::Online),
    ("action-library", Icon::Library),
    ("action-more", Icon::More),
];

impl App {
    pub fn view(&self) -> View {
        let cx = &self.cx;
        let mut view = self.screen_view();
        view.id = Some(self.current.id);
        view.places = self.places();
        view.back = self.way_back();
        view.actions.extend(self.keys());
        view.dialog = self.quit_dialog().or_else(|| self.slots.dialog(cx)).or(view.dialog);
        view.alert = cx
            .alerts
            .shown()
            .map(|text| (text.to_owned(), cx.texts.offer("action-ok", Event::DismissAlert)));
        view.note = cx.note.clone();
        if self.documents.unstored().any(|id| Some(id) == self.shown_document()) {
            view.parts.insert(0, Part::Text(Tone::Warning, cx.texts.get("home-unstored")));
        }
        if self.is_finding_opening() {
            view.parts.insert(0, Part::Text(Tone::Accent, cx.texts.get("opening-finding")));
        }
        view
    }

    fn screen_view(&self) -> View {
        let Self { cx, documents, .. } = self;
        match &self.current.screen {
            Screen::Home(home) => {
                let mut view = home.view(documents, cx);
                let visited = self.lobby.visited(cx).filter(|_| cx.settings.online.has_games);
                // They come late, over the network, and must not move the ways to play.
                view.parts.splice(1..1, visited.and_then(|it| awaiting_a_move(it, cx)));
                view
            }
            Screen::Setup(mode) => crate::settings::setup_view::view(*mode, cx),
            Screen::Play(play) => crate::play::view::view(play, documents, cx),
            Screen::Slots(mode) => self.slots.view(*mode, self.playing(), documents, cx),
            Screen::Study(study) => crate::study::view::view(study, documents, cx),
            Screen::Editor => self.editor.view(cx),
            Screen::Learn(tab) => crate::learn::view::view(*tab, cx),
            Screen::Lesson(lesson) => crate::learn::lesson_view::view(lesson, cx),
            Screen::Exercise(exercise) => crate::learn::exercise_view::view(exercise, cx),
            Screen::Rating => crate::learn::opponents_view::rating(cx),
            Screen::Lobby => crate::online::lobby::view::view(&self.lobby, cx),
            Screen::Online(page) => crate::online::lobby::view::page(page, &self.lobby, cx),
            Screen::Room => self
                .room
                .as_ref()
                .map(|it| crate::online::room::view::view(it, documents, cx))
                .unwrap_or_default(),
            Screen::Chat => self.room.as_ref().map(|it| chat_view(it, cx)).unwrap_or_default(),
            Screen::Library(library) => {
                crate::library::view::view(library, self.importing, documents, cx)
            }
            Screen::More => crate::settings::view::more(cx),
            Screen::Settings => crate::settings::view::settings(cx),
            Screen::Help => crate::learn::help::view(cx),
        }
    }

    /// The selected one is the last that the player passed through.
    fn places(&self) -> Vec<Action> {
        let place_of = |screen: &Screen| match screen {
            Screen::Home(_) | Screen::Play(_) => Some(0),
            Screen::Learn(_) | Screen::Lesson(_) => Some(1),
            Screen::Lobby => Some(2),
            Screen::Library(_) => Some(3),
            Screen::More => Some(4),
            _ => None,
        };
        let present = self.screens().find_map(place_of);
        let texts = &self.cx.texts;
        let place = |(index, (route, (key, icon)))| {
            let is_off = self.is_playing_online() && !is_fair_during_online_game(&route);
            let action = texts.offer(key, route).bar(icon).selected(present == Some(index));
            let keys = if self.cx.platform.is_window() { keys::place(index) } else { Vec::new() };
            action.keys(&keys).off_if(is_off, texts, "online-no-help")
        };
        Route::PLACES.into_iter().zip(PLACES).enumerate().map(place).collect()
    }

    fn way_back(&self) -> Option<Action> {
        let key = match self.current.screen {
            Screen::Home(_) => return None,
            Screen::Play(_) => "action-home",
            Screen::Room => "action-leave",
            _ => "action-back",
        };
        Some(self.cx.texts.offer(key, Event::Back).bar(Icon::Back).keys(keys::BACK))
    }

    /// The keys that work on every screen.
    fn keys(&self) -> Vec<Action> {
        let cx = &self.cx;
        let mute = cx.texts.offer("settings-mute", SettingsChange::new(|s| s.muted ^= true));
        let speaker = if cx.settings.muted { Icon::Muted } else { Icon::Sound };
        let graphical = [
            mute.icon(speaker).selected(cx.settings.muted).key_only(keys::MUTE),
            menus::open(cx).key_only(&[]),
            menus::paste(cx).key_only(&[]),
        ];
        let mut actions =
            Vec::from_iter(graphical.into_iter().filter(|_| cx.platform.is_graphical));
        if cx.platform.is_window() {
            actions.extend(zoom::keys(cx));
        }
        actions.push(cx.texts.offer("action-help", Route::Help).key_only(keys::HELP));
        if matches!(self.current.screen, Screen::Home(_)) && cx.platform.page.is_none() {
            actions.push(cx.texts.offer("action-quit", Event::Back).key_only(keys::BACK));
        }
        actions
    }

    fn quit_dialog(&self) -> Option<Dialog> {
        let texts = &self.cx.texts;
        let key = match self.quit_question? {
            QuitQuestion::AtHome => "question-quit",
            QuitQuestion::OnlineGame => "question-quit-online",
            QuitQuestion::Unstored => "question-quit-unstored",
        };
        Some(Dialog::new(
            texts.get(key),
            vec![texts.offer("action-quit", Event::QuitAnyway)],
            texts,
        ))
    }
}
