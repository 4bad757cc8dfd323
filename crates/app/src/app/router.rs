//! Where each event goes.

use crate::app::screen::Screen;
use crate::app::state::{App, QuitQuestion};
use crate::documents::series::Series;
use crate::effect::Effect;
use crate::event::Event;
use crate::job::EngineReply;
use crate::play::event::{NewGame, PlayEvent};
use crate::play::playing::Playing;
use crate::play::start;
use crate::texts::bundle::Texts;
use crate::ticket::Ticket;

impl App {
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        if !event.is_from_host() {
            self.cx.note = None;
            self.quit_question = None;
        }
        if let Screen::Play(play) = &mut self.current.screen {
            Playing::new(play, &mut self.documents, &mut self.cx).keep_time();
        }
        self.cx.raise(event);
        while let Some(event) = self.cx.raised.pop_front() {
            self.route_event(event);
        }
        self.follow_online();
        self.current.screen.follow(&mut self.documents, &mut self.cx);
        let reason = self.reason_not_to_quit();
        self.quit_question
            .take_if(|&mut asked| asked != QuitQuestion::AtHome && Some(asked) != reason);
        self.store_changes();
        std::mem::take(&mut self.cx.effects)
    }

    fn route_event(&mut self, event: Event) {
        let playing = self.playing();
        let Self { cx, documents, .. } = self;
        match (event, &mut self.current.screen) {
            (Event::Go(route), _) => self.go(route),
            (Event::Back, _) => self.back(),
            (Event::FollowLink(link), _) => self.follow_link(link),
            (Event::Quit, _) => match self.reason_not_to_quit() {
                None => self.quit(),
                reason => self.quit_question = reason,
            },
            (Event::QuitAnyway, _) => self.quit(),
            (Event::Cancel, _) => self.close_dialogs(),
            (Event::DismissAlert, _) => cx.alerts.dismiss_shown(),

            (Event::NewGame(game), _) => self.start(game),
            (Event::Play(PlayEvent::Rematch { swap_sides }), Screen::Play(play)) => {
                start::rematch(play.document, swap_sides, documents, cx);
            }
            (Event::Play(event), Screen::Play(play)) => {
                Playing::new(play, documents, cx).handle(event)
            }
            (Event::Play(event), Screen::Room) if let Some(room) = &mut self.room => {
                room.play(event, cx)
            }
            (Event::Slot(event), _) => self.slots.handle(event, playing, documents, cx),
            (Event::Study(event), Screen::Study(study)) => {
                study.handle(event, &mut documents[study.document], cx)
            }
            (Event::Position(event), _) => self.route_position(event),
            (Event::Editor(event), Screen::Editor) => self.editor.handle(event, cx),
            (Event::Exercise(event), Screen::Exercise(exercise)) => exercise.handle(event, cx),
            (Event::Lesson(event), Screen::Lesson(lesson)) => lesson.handle(event, cx),
            (Event::Library(event), Screen::Library(library)) => library.handle(event, cx),
            (Event::Filter(event), Screen::Library(library)) => library.change_filter(event, cx),
            (Event::Filter(event), Screen::Study(study)) => study.explorer.change_filter(event),
            (Event::File(event), _) => self.route_file(event),
            (Event::Online(event), _) => self.route_online(event),
            (Event::Settings(change), _) => cx.change_settings(|settings| change.0(settings)),

            (Event::Engine(ticket, reply), _) => self.take_engine_reply(ticket, reply),
            (Event::Woken(ticket), _) => self.woken(ticket),
            (Event::LibraryReply(ticket, reply), _) => self.take_library_reply(ticket, reply),
            (Event::TextsLoaded, _) => cx.texts = Texts::new(cx.texts.language()),
            (Event::MayClose, Screen::Play(play)) => Playing::new(play, documents, cx).note_time(),
            (Event::Problem(problem), _) => cx.report(&problem),
            // These were meant for a screen that has gone.
            (
                Event::Play(_)
                | Event::MayClose
                | Event::Study(_)
                | Event::Editor(_)
                | Event::Exercise(_)
                | Event::Lesson(_)
                | Event::Library(_)
                | Event::Filter(_),
                _,
            ) => {}
        }
    }

    fn start(&mut self, game: NewGame) {
        if self.is_playing_online() {
            return self.cx.tell_key("online-no-help");
        }
        let Self { cx, documents, .. } = self;
        match game {
            NewGame::Start(mode) => start::usual(mode, documents, cx),
            NewGame::Variant(variant) => start::variant(variant, documents, cx),
            NewGame::Rated => start::rated(documents, cx),
            NewGame::Against(bot) => start::against(bot, documents, cx),
            NewGame::Chapter(number) => start::closing_game(number, documents, cx),
            NewGame::From(record) => start::from_record(*record, Series::default(), documents, cx),
        }
    }

    fn take_engine_reply(&mut self, ticket: Ticket, reply: EngineReply) {
        let Some(reply) = self.cx.take_opening(ticket, reply) else { return };
        let Self { cx, documents, .. } = self;
        match &mut self.current.screen {
            Screen::Play(play) => Playing::new(play, documents, cx).take_reply(ticket, reply),
            Screen::Study(study) => {
                study.take_reply(ticket, reply, &mut documents[study.document], cx)
            }
            Screen::Exercise(exercise) => exercise.take_reply(ticket, reply, cx),
            Screen::Lesson(lesson) => lesson.take_reply(ticket, reply, cx),
            _ => {}
        }
    }

    fn woken(&mut self, ticket: Ticket) {
        if self.retry.take_if(|retry| *retry == ticket).is_some() {
            self.retry_storing();
        }
        if let Some(room) = &mut self.room {
            room.woken(ticket);
        }
        self.lobby.woken(ticket);
        let Self { cx, documents, .. } = self;
        documents.finish_typing(Some(ticket));
        match &mut self.current.screen {
            Screen::Play(play) => Playing::new(play, documents, cx).woken(ticket),
            Screen::Study(study) => study.woken(ticket, &documents[study.document], cx),
            Screen::Exercise(exercise) => exercise.woken(ticket, cx),
            _ => {}
        }
    }

    fn quit(&mut self) {
        self.leave_everything();
        self.retry_storing();
        self.has_quit = true;
    }
}
