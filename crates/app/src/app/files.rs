//! Routing records between the screen and the outside: files, the clipboard and links.

use std::path::PathBuf;

use wuzi_library::{Backup, Imported, Scope};
use wuzi_online::Invitation;
use wuzi_record::{DrawOptions, Encoding, Format, Omission, Record};

use crate::alerts::Topic;
use crate::app::screen::Screen;
use crate::app::state::App;
use crate::documents::document::Document;
use crate::documents::id::GameId;
use crate::effect::Effect;
use crate::library::event::FileEvent;
use crate::library::{exchange, recent};
use crate::online::event::OnlineEvent;
use crate::opponent::Opponent;
use crate::platform::{FilePurpose, FrontEndTask};
use crate::play::start;
use crate::route::{OnlinePage, Route, Tab};
use crate::storage::request::{FileReply, FileRequest, Request, Source};
use crate::study::event::PositionEvent;
use crate::study::export;

impl App {
    /// A new record of just the stones and moves that lead to the board on the screen.
    fn shown_line(&self) -> Option<Record> {
        match &self.current.screen {
            Screen::Study(study) => Some(study.shown_line(self.record()?)),
            Screen::Play(play) if let Some(node) = play.looking_at => {
                Some(self.record()?.line_to(node))
            }
            Screen::Editor => Some(self.editor.line()),
            Screen::Exercise(exercise) => Some(exercise.line_so_far()),
            _ => self.record().map(|record| record.line_to(record.end())),
        }
    }

    /// A picture is of the board on the screen.
    fn to_write(&self, path: PathBuf) -> Option<FileRequest> {
        // Writing says what is wrong with any other extension.
        let format = Format::of_path(&path).unwrap_or(Format::Sgf);
        let (record, mut options) = match &self.current.screen {
            Screen::Study(study) => {
                export::contents(study, &self.documents[study.document], format, &self.cx)
            }
            Screen::Editor | Screen::Exercise(_) => (self.shown_line()?, DrawOptions::default()),
            _ if matches!(format, Format::Png | Format::Svg) => {
                (self.shown_line()?, DrawOptions::default())
            }
            _ => (self.record()?.clone(), DrawOptions::default()),
        };
        options.subtitle = self.cx.texts.conditions(record.rules(), record.header.terms);
        Some(FileRequest::Write(path, Box::new(record), options))
    }

    pub(super) fn route_position(&mut self, event: PositionEvent) {
        let Some(line) = self.shown_line() else { return };
        match event {
            PositionEvent::Copy => self
                .cx
                .raised
                .extend(exchange::as_text(line).map(|text| FileEvent::Copy(text).into())),
            PositionEvent::CopyLink => {
                let link = exchange::as_link(line, &self.cx);
                self.cx.raised.extend(link.map(|link| FileEvent::Share(link).into()));
            }
            _ if self.is_playing_online() => self.cx.tell_key("online-no-help"),
            _ => self.work_on(line, event),
        }
    }

    /// Taking a position elsewhere is help with its game, and gives a puzzle's answer away.
    fn work_on(&mut self, line: Record, event: PositionEvent) {
        if let Some(id) = self.shown_document() {
            self.documents[id].note_help();
        }
        if let Screen::Exercise(exercise) = &mut self.current.screen {
            exercise.count(false, &mut self.cx);
        }
        let position = line.game_at(line.end()).position().clone();
        match event {
            PositionEvent::PlayOn(mode) => {
                start::play_on(line, mode, &mut self.documents, &mut self.cx)
            }
            PositionEvent::Find => self.go(Route::Search(Box::new(position))),
            PositionEvent::Edit => {
                self.editor.set(position, &mut self.cx);
                self.go(Route::Editor);
            }
            _ => self.study(line, Tab::Moves),
        }
    }

    fn study(&mut self, record: Record, tab: Tab) {
        let id = self.documents.add(Document::to_study(record));
        self.go(Route::Study(GameId::Open(id), tab));
    }

    pub(super) fn route_file(&mut self, event: FileEvent) {
        let cx = &mut self.cx;
        if matches!(event, FileEvent::Picked(..) | FileEvent::Pasted(_) | FileEvent::Reopen(_)) {
            cx.alerts.dismiss_all(Topic::File);
        }
        match event {
            FileEvent::Pick(purpose) => {
                cx.effects.push(Effect::FrontEnd(FrontEndTask::PickFiles(purpose)))
            }
            FileEvent::Paste => cx.effects.push(Effect::FrontEnd(FrontEndTask::Paste)),
            FileEvent::Install => cx.effects.push(Effect::FrontEnd(FrontEndTask::Install)),
            FileEvent::Copy(text) => exchange::copy(text, cx),
            FileEvent::Share(link) => exchange::share(link, cx),
            FileEvent::Picked(purpose, paths) => self.use_files(purpose, paths),
            FileEvent::Pasted(text) => self.paste(text),
            FileEvent::View(record, tab) => self.study(*record, tab),
            FileEvent::ViewFirst(records) => {
                let games = records.len();
                self.study_first(records[0].clone(), games, FileEvent::ImportRecords(records));
            }
            FileEvent::ImportRecords(records) => {
                self.show_library();
                self.cx.ask_library(Request::Import(records));
            }
            FileEvent::ImportFile(source) => self.import(vec![source.path], source.encoding),
            FileEvent::Reopen(source) => {
                if let Screen::Study(study) = &mut self.current.screen {
                    study.close_dialog();
                }
                self.cx.effects.push(Effect::File(FileRequest::Open(source)));
            }
            FileEvent::NewBoard => {
                self.study(Record::new(self.cx.settings.setups.usual_rules()), Tab::Analysis)
            }
            FileEvent::Reply(reply) => self.take_file_reply(reply),
        }
    }

    fn use_files(&mut self, purpose: FilePurpose, paths: Vec<PathBuf>) {
        let Some(first) = paths.first().cloned() else { return };
        let request = match purpose {
            FilePurpose::Open if matches!(self.route(), Route::Study(_, Tab::Merge)) => {
                FileRequest::ReadAll(Source { path: first, encoding: None })
            }
            FilePurpose::Open if !Backup::is_named(&first) => {
                FileRequest::Open(Source { path: first, encoding: None })
            }
            FilePurpose::Open | FilePurpose::Import | FilePurpose::Restore => {
                return self.import(paths, None);
            }
            FilePurpose::BackUp => FileRequest::BackUp(first),
            FilePurpose::SaveAs | FilePurpose::Export(_) => {
                let Some(request) = self.to_write(first) else { return };
                request
            }
            FilePurpose::AnalysisEngine => {
                let program = first.display().to_string();
                return self
                    .cx
                    .change_settings(|settings| settings.analysis.engine = Some(program));
            }
            FilePurpose::Engine(mode, seat) => {
                let engine = Opponent::Engine(first.display().to_string());
                return self.cx.change_settings(|settings| {
                    settings.setups.of_mut(mode).opponents[seat] = engine
                });
            }
        };
        self.cx.effects.push(Effect::File(request));
    }

    fn show_library(&mut self) {
        if !matches!(self.current.screen, Screen::Library(_)) {
            self.go(Route::Library(Scope::All));
        }
    }

    fn import(&mut self, paths: Vec<PathBuf>, encoding: Option<Encoding>) {
        self.show_library();
        self.importing = Some(0.0);
        self.cx.effects.push(Effect::File(FileRequest::Import(paths, encoding)));
    }

    /// With several `games`, it asks whether to `import` them.
    fn study_first(&mut self, record: Record, games: usize, import: FileEvent) {
        self.study(record, Tab::Moves);
        if let Screen::Study(study) = &mut self.current.screen
            && games > 1
        {
            study.ask_to_import(games, import);
        }
    }

    pub(super) fn take_imported(&mut self, Imported { new, known }: Imported) {
        let cx = &mut self.cx;
        // Where nothing could be read, the alert has said all.
        if new + known > 0 || cx.alerts.shown().is_none() {
            cx.tell(cx.texts.with("note-imported", &[("new", &new), ("known", &known)]));
        }
        if let Screen::Library(library) = &mut self.current.screen {
            library.refresh(cx);
        }
    }

    fn take_file_reply(&mut self, reply: FileReply) {
        let cx = &mut self.cx;
        if let FileReply::Written(path, _) = &reply
            && Format::READ_EXTENSIONS.iter().any(|known| path.extension() == Some(known.as_ref()))
        {
            recent::remember(path, cx);
        }
        match reply {
            FileReply::Opened { source, record, games } => {
                recent::remember(&source.path, cx);
                let is_renlib = Format::of_path(&source.path) == Ok(Format::RenLib);
                let file = Some(source.path.clone());
                if matches!(&self.current.screen, Screen::Study(study) if study.file == file) {
                    self.close_screen();
                }
                self.study_first(*record, games, FileEvent::ImportFile(source));
                if let Screen::Study(study) = &mut self.current.screen {
                    study.file = file;
                }
                if is_renlib {
                    self.cx.tell_key("note-renlib-rule");
                }
            }
            FileReply::Read(records) => {
                if let Screen::Study(study) = &mut self.current.screen {
                    study.merge(&records, &mut self.documents[study.document], cx);
                }
            }
            FileReply::Importing(share) => self.importing = Some(share),
            FileReply::Imported(imported) => {
                self.importing = None;
                self.take_imported(imported);
                // A backup may have brought some.
                self.cx.ask_library(Request::Training);
            }
            FileReply::Written(path, mut omitted) => {
                // Nobody takes a picture of the board for a copy of the game.
                let is_picture = matches!(Format::of_path(&path), Ok(Format::Png | Format::Svg));
                omitted.retain(|&omission| !is_picture || omission == Omission::Letters);
                // A page never learns what became of a download.
                let key = if cx.platform.page.is_some() { "note-offered" } else { "note-written" };
                match omitted.is_empty() {
                    true => cx.tell(cx.texts.with(key, &[("path", &path.display())])),
                    false => cx.alerts.add(Topic::File, cx.texts.omissions(&path, &omitted)),
                }
            }
            FileReply::Copied(Ok(())) => cx.tell_key("note-copied"),
            FileReply::Copied(Err(text)) => cx
                .alerts
                .add(Topic::File, cx.texts.with("browser-no-clipboard", &[("text", &text)])),
        }
    }

    fn paste(&mut self, text: String) {
        if exchange::open_link(&text, &mut self.cx) {
            return;
        }
        let joins = match self.current.screen {
            Screen::Lobby => true,
            Screen::Home(_) => !exchange::is_record(&text) && Invitation::is_in(&text),
            _ => false,
        };
        match joins {
            true => self.cx.raise(OnlineEvent::Join(text)),
            false => exchange::open_pasted(&text, &mut self.cx),
        }
    }

    pub(super) fn follow_link(&mut self, link: String) {
        match Route::in_link(&link) {
            // It names its server too.
            Some(Route::Online(OnlinePage::Tournament(_))) => {
                return self.cx.raise(OnlineEvent::Join(link));
            }
            Some(route) => return self.go(route),
            None => {}
        }
        self.leave_everything();
        if !exchange::open_link(&link, &mut self.cx) {
            self.cx.raise(OnlineEvent::Join(link));
        }
    }
}
