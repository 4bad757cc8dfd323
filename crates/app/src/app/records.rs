//! Records coming in and going out: the library, files, the clipboard, and new games from old ones.

use std::path::PathBuf;

use wuzi_library::{Mode, Version};
use wuzi_online::Invitation;
use wuzi_record::{NodeId, ReadOptions, Record};
use wuzi_rules::Position;

use super::{App, Question, Screen};
use crate::{Effect, FileRequest, Problem, Replay, Reply, game_link};

impl App {
    /// The record on the screen, with the words of its review while that is shown.
    pub fn record(&self) -> Option<Record> {
        match &self.screen {
            Screen::Play(play) => Some(play.record_so_far()),
            Screen::Replay(replay) => Some(match replay.review() {
                Some(review) => self.texts().annotated(replay.record(), review),
                None => replay.record().clone(),
            }),
            Screen::Editor(editor) => Some(Record::from_position(editor.position())),
            Screen::Exercise(exercise) => Some(exercise.line_so_far()),
            Screen::Online => Some(self.online()?.record()?.0.clone()),
            _ => None,
        }
    }

    pub(super) fn position(&self) -> Option<&Position> {
        match &self.screen {
            Screen::Play(play) => Some(play.game().position()),
            Screen::Replay(replay) => Some(replay.game().position()),
            Screen::Editor(editor) => Some(editor.position()),
            _ => None,
        }
    }

    /// The moves on the screen as text for the clipboard: move text if that says it all, or else SGF.
    pub fn copy_text(&self) -> Option<String> {
        let record = [self.line_so_far()?];
        let write = |format| wuzi_record::write(&record, format).ok();
        let plain =
            write(wuzi_record::Format::MoveText).filter(|written| written.omitted.is_empty());
        let text =
            String::from_utf8(plain.or_else(|| write(wuzi_record::Format::Sgf))?.bytes).ok()?;
        Some(text.trim_end().to_owned())
    }

    /// The same as a link to the page, in a browser.
    pub fn copy_link(&self) -> Option<String> {
        Some(game_link::make(self.page()?, &self.copy_text()?))
    }

    /// A new record of just the stones and moves that lead to the board on the screen.
    fn line_so_far(&self) -> Option<Record> {
        match &self.screen {
            Screen::Play(play) => Some(play.record().line_to(play.cursor())),
            Screen::Replay(replay) => Some(replay.record().line_to(replay.node())),
            _ => self.record(),
        }
    }

    /// Against the computer, the person takes the side to move.
    pub(super) fn play_on(&mut self, mode: Mode) {
        let Some(mut record) = self.line_so_far() else { return };
        if record.header.result.is_some() {
            return self.shared.tell(self.shared.texts.get("refusal-game-over"));
        }
        let mover = record.game_at(record.end()).to_move();
        let seats = self.shared.settings.setup.seats(mode);
        record.header.players =
            wuzi_rules::ByColor::from_fn(|color| seats[usize::from(color != mover)].clone());
        let (setup, exchanged) = (&self.shared.settings.setup, mover != record.rules().first());
        record.header.terms.clocks = setup.clocks.exchanged(exchanged);
        self.begin(record, crate::series::Series::new(exchanged));
    }

    pub(super) fn replay_current(&mut self) {
        let replay = match &self.screen {
            Screen::Play(play) => {
                Replay::new(play.record().clone(), play.document, play.is_stored(), NodeId::ROOT)
            }
            Screen::Online
                if let Some((record, document)) =
                    self.online().and_then(|online| online.record()) =>
            {
                Replay::new(
                    record.clone(),
                    document,
                    self.online().is_some_and(|online| online.is_player()),
                    NodeId::ROOT,
                )
            }
            _ => return self.record().into_iter().for_each(|record| self.view(record, None)),
        };
        self.open(Screen::Replay(Box::new(replay)));
    }

    /// Shows a game at its end, and a tree of variations at its root.
    pub(super) fn view(&mut self, record: Record, origin: Option<Version>) {
        let is_tree = record.header.result.is_none()
            && record.line_from(NodeId::ROOT).any(|n| record.children(n).count() > 1);
        let node = if is_tree && origin.is_none() { NodeId::ROOT } else { record.end() };
        if matches!(self.screen, Screen::Replay(_)) {
            self.close();
        }
        let replay = Replay::new(record, self.shared.document(origin), origin.is_some(), node);
        self.open(Screen::Replay(Box::new(replay)));
    }

    pub(super) fn follow_link(&mut self, link: &str) {
        self.go_home();
        match game_link::find(link) {
            Some(_) => self.paste(link),
            None => self.join(link),
        }
    }

    /// Move text is read under the rules that are set up, or failing that the usual ones.
    pub(super) fn paste(&mut self, text: &str) {
        // A record's comment may hold a link too, and reading a record must do nothing with that.
        let is_record = text.contains(";") && text.contains('[');
        if let Some(linked) = game_link::find(text).filter(|_| !is_record) {
            return self.read_text(&linked, &ReadOptions::default(), "link");
        }
        let invites = !is_record && Invitation::is_in(text);
        if matches!(self.screen, Screen::Lobby) || (matches!(self.screen, Screen::Home) && invites)
        {
            return self.join(text);
        }
        let mut own = ReadOptions::default();
        if let Some(rules) = self.shared.settings.setup.rules().ok().filter(|_| !text.contains('['))
        {
            (own.size, own.rule, own.connect) =
                (Some(rules.size()), Some(rules.rule()), Some(rules.connect()));
        }
        self.read_text(text, &own, "clipboard");
    }

    fn read_text(&mut self, text: &str, options: &ReadOptions, source: &str) {
        let read = |options| wuzi_record::read(text.as_bytes(), options);
        let (path, usual) = (self.shared.texts.get(source), ReadOptions::default());
        match read(options).or_else(|error| read(&usual).map_err(|_| error)) {
            Ok(mut reading) => {
                self.view(reading.records.swap_remove(0), None);
                if !reading.warnings.is_empty() {
                    self.trouble(&Problem::ReadInPart { path, warnings: reading.warnings });
                }
            }
            Err(error) => self.trouble(&Problem::Unreadable { path, error }),
        }
    }

    pub(super) fn save_as(&mut self, path: PathBuf) {
        let request = self.record().map(|record| FileRequest::Write(path, Box::new(record)));
        self.shared.effects.extend(request.map(Effect::File));
    }

    pub(super) fn got(&mut self, reply: Reply) {
        let texts = &self.shared.texts;
        match reply {
            Reply::Resumable(game) => self.resumable = game,
            Reply::Game(game) => self.view(game.record, Some(game.version)),
            Reply::Listing(listing) => {
                if let Screen::Library(shelf) = &mut self.screen {
                    shelf.listed(listing, &mut self.shared);
                }
            }
            Reply::Training(training) => self.standing = super::Standing::new(&training),
            Reply::Slots(slots) => self.got_slots(*slots),
            Reply::SlotSaved(number) => self.slot_saved(number),
            Reply::Opened { path, record, games } => {
                self.view(*record, None);
                self.question = (games > 1).then_some(Question::Import { path, games });
            }
            Reply::Importing(share) => self.importing = Some(share),
            Reply::Imported { new, known } => {
                self.importing = None;
                self.shared.tell(texts.with("note-imported", &[("new", &new), ("known", &known)]));
                self.refresh();
            }
            Reply::Written(path, omitted) if omitted.is_empty() => {
                self.shared.tell(texts.with("note-written", &[("path", &path.display())]));
            }
            Reply::Written(path, omitted) => self.alerts.push(texts.omissions(&path, &omitted)),
        }
    }
}
