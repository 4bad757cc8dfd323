//! Opening and closing screens, and starting games.

use std::path::PathBuf;

use wuzi_library::{Filter, Mode, Version};
use wuzi_record::Record;
use wuzi_rules::Position;

use super::{App, Screen};
use crate::series::Series;
use crate::storage::{Request, node_at};
use crate::{Effect, FileRequest, Play, Shelf};

impl App {
    /// The game on the screen or beneath it.
    pub(super) fn current_play(&self) -> Option<&Play> {
        let mut screens = std::iter::once(&self.screen).chain(&self.beneath);
        screens
            .find_map(|screen| if let Screen::Play(play) = screen { Some(&**play) } else { None })
    }

    /// Nothing moves on a screen that cannot be seen.
    pub(super) fn suspend(&mut self) {
        self.shared.note = None;
        match &mut self.screen {
            Screen::Play(play) => play.suspend(&mut self.shared),
            Screen::Replay(replay) => replay.stop(&mut self.shared),
            Screen::Exercise(exercise) => exercise.stop(&mut self.shared),
            _ => {}
        }
    }

    /// Brings the screen up to date after it has been out of sight.
    pub(super) fn refresh(&mut self) {
        match &mut self.screen {
            Screen::Home => self.shared.request(Request::Resumable),
            Screen::Play(play) => {
                play.mark_rows(&self.shared);
                play.go_on(&mut self.shared);
            }
            Screen::Replay(replay) => replay.follow(&mut self.shared),
            Screen::Puzzles | Screen::Rating => self.shared.request(Request::Training),
            Screen::Library(shelf) => shelf.refresh(&mut self.shared),
            _ => {}
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        if self.is_playing_online() && !matches!(screen, Screen::Settings | Screen::Help) {
            return self.shared.tell(self.shared.texts.get("online-no-help"));
        }
        self.suspend();
        if let (Screen::Play(play), Screen::Replay(_) | Screen::Editor(_) | Screen::Library(_)) =
            (&mut self.screen, &screen)
        {
            play.unrate();
        }
        self.beneath.push(std::mem::replace(&mut self.screen, screen));
        self.refresh();
    }

    pub(super) fn close(&mut self) {
        self.suspend();
        let closed =
            std::mem::replace(&mut self.screen, self.beneath.pop().unwrap_or(Screen::Home));
        if let (Screen::Replay(replay), Screen::Play(play)) = (closed, &mut self.screen)
            && replay.edited
            && replay.document.key == play.document.key
        {
            play.adopt(replay.record, &mut self.shared);
        }
        self.refresh();
    }

    pub(super) fn go_home(&mut self) {
        self.suspend();
        (self.screen, self.beneath, self.question) = (Screen::Home, Vec::new(), None);
        self.hang_up_if_left();
        self.refresh();
    }

    pub(super) fn quit(&mut self) {
        self.suspend();
        self.has_quit = true;
    }

    pub(super) fn open_library(&mut self, position: Option<Position>) {
        self.open(Screen::Library(Box::new(Shelf::new(Filter { position, ..Filter::default() }))));
    }

    pub(super) fn import(&mut self, paths: Vec<PathBuf>) {
        if !matches!(self.screen, Screen::Library(_)) {
            self.open_library(None);
        }
        self.importing = Some(0.0);
        self.shared.effects.push(Effect::File(FileRequest::Import(paths)));
    }

    pub(super) fn start(&mut self, mode: Mode) {
        let setup = &self.shared.settings.setup;
        let seed =
            if setup.opening == crate::Start::Balanced { self.shared.rng.u64(..) } else { 0 };
        match setup.record(mode, seed, &self.shared.texts) {
            Ok(record) => {
                let mut series = Series::new(setup.second_seat_starts);
                series.given_moves = record.moves().count();
                self.begin(record, series);
            }
            Err(why) => {
                if !matches!(self.screen, Screen::Setup(_)) {
                    self.open(Screen::Setup(mode));
                }
                self.shared.tell(why);
            }
        }
    }

    pub(super) fn begin(&mut self, mut record: Record, series: Series) {
        record.header.date.clone_from(&self.shared.now);
        if record.moves().next().is_some() {
            crate::play::unrate(&mut record);
        }
        self.show_play(record, usize::MAX, None, series);
    }

    pub(super) fn resume(&mut self, record: Record, depth: usize, origin: Option<Version>) {
        self.show_play(record, depth, origin, Series::new(false));
    }

    fn show_play(&mut self, record: Record, depth: usize, origin: Option<Version>, series: Series) {
        self.suspend();
        let (cursor, document) = (node_at(&record, depth), self.shared.document(origin));
        let play = Play::new(record, cursor, document, series, &mut self.shared);
        (self.screen, self.beneath) = (Screen::Play(Box::new(play)), Vec::new());
    }
}
