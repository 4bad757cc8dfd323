//! Files and the clipboard: asking for a path, dropped files, copy and paste.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError};

use egui::{Id, Key, Modal, RichText, TextEdit, Ui, ViewportCommand};
use wuzi_app::{Event, Screen};

use crate::scene::{Scene, keys};
use crate::theme::{LARGE, UNIT};
use crate::widgets::{self, weak};

/// A system dialog that answers sooner than this was never shown.
const LEAST_SECONDS_TO_CANCEL: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    Import,
    SaveAs,
    /// An outside engine, to be the mode's first or second computer.
    Engine(wuzi_app::Mode, usize),
}

/// Shows the system's file dialog without blocking, and sends what was chosen, if anything.
pub type FilePicker = Box<dyn Fn(FilePurpose) -> Receiver<Vec<PathBuf>>>;

/// Lets a platform carry out an errand its own way; it says whether it has.
pub type Runner = fn(&Errand) -> bool;

/// What a screen asks of the window rather than of the application.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    File(FilePurpose),
    /// The moves on the screen.
    Copy,
    CopyLink,
    CopyText(String),
    Paste,
}

struct Dialog {
    purpose: FilePurpose,
    typed: String,
    system: Option<(Receiver<Vec<PathBuf>>, f64)>,
}

/// Some desktops have no file dialog and do not say so, so a path can always be typed instead.
#[derive(Default)]
pub(crate) struct Files {
    pub picker: Option<FilePicker>,
    pub runner: Option<Runner>,
    dialog: Option<Dialog>,
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn show(&mut self, ui: &Ui, scene: &mut Scene) {
        take_input(ui, scene);
        let errand = match scene.errand.take() {
            Some(Errand::Copy) => scene.app.copy_text().map(Errand::CopyText),
            Some(Errand::CopyLink) => scene.app.copy_link().map(Errand::CopyText),
            other => other,
        };
        scene.events.extend(matches!(errand, Some(Errand::CopyText(_))).then_some(Event::Copied));
        match errand.filter(|errand| !self.runner.is_some_and(|run| run(errand))) {
            Some(Errand::File(purpose)) => {
                let system = self.picker.as_ref().map(|pick| (pick(purpose), ui.time()));
                // A download needs only a name.
                let typed = scene.app.page().map_or("", |_| "game.sgf").to_owned();
                self.dialog = Some(Dialog { purpose, typed, system });
            }
            Some(Errand::CopyText(text)) => ui.ctx().copy_text(text),
            Some(Errand::Paste) => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            _ => {}
        }
        let Some(dialog) = &mut self.dialog else { return };
        if let Some(mut paths) = dialog.system_answer(ui).or_else(|| dialog.typed_answer(ui, scene))
        {
            match dialog.purpose {
                _ if paths.is_empty() => {}
                FilePurpose::Open => scene.send(Event::OpenFile(paths.remove(0))),
                FilePurpose::Engine(mode, computer) => {
                    *scene.settings.setup.computers_mut(mode)[computer].1 =
                        Some(paths[0].display().to_string());
                }
                FilePurpose::Import => scene.send(Event::Import(paths)),
                FilePurpose::SaveAs => scene.send(Event::SaveAs(paths.remove(0))),
            }
            self.dialog = None;
        }
    }
}

fn take_input(ui: &Ui, scene: &mut Scene) {
    let mut dropped: Vec<PathBuf> =
        ui.input(|input| input.raw.dropped_files.iter().map(|f| f.path().to_owned()).collect());
    match dropped.len() {
        0 => {}
        1 => scene.send(Event::OpenFile(dropped.remove(0))),
        _ => scene.send(Event::Import(dropped)),
    }
    let has_record =
        matches!(scene.app.screen(), Screen::Play(_) | Screen::Replay(_) | Screen::Editor(_));
    if scene.shortcut(ui, keys::OPEN) {
        scene.errand = Some(Errand::File(FilePurpose::Open));
    } else if has_record && scene.shortcut(ui, keys::SAVE_AS) {
        scene.errand = Some(Errand::File(FilePurpose::SaveAs));
    }
    if !scene.typing && !scene.covered {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                egui::Event::Copy => scene.errand = Some(Errand::Copy),
                egui::Event::Paste(text) => scene.send(Event::Paste(text)),
                _ => {}
            }
        }
    }
}

impl Dialog {
    /// No paths means cancelled.
    fn system_answer(&mut self, ui: &Ui) -> Option<Vec<PathBuf>> {
        let (answer, since) = self.system.as_ref()?;
        let was_shown = ui.time() - since > LEAST_SECONDS_TO_CANCEL;
        match answer.try_recv() {
            Ok(paths) if was_shown || !paths.is_empty() => return Some(paths),
            Err(TryRecvError::Empty) => ui.ctx().request_repaint_after_secs(0.1),
            _ => self.system = None,
        }
        None
    }

    fn path(&self) -> Option<PathBuf> {
        // File managers copy a path with quotes around it.
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let in_home =
            typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let mut path = in_home.unwrap_or_else(|| typed.into());
        if self.purpose == FilePurpose::SaveAs && path.extension().is_none() {
            path.set_extension("sgf");
        }
        (!typed.is_empty()).then(|| std::path::absolute(&path).unwrap_or(path))
    }

    fn typed_answer(&mut self, ui: &Ui, scene: &Scene) -> Option<Vec<PathBuf>> {
        let texts = scene.texts;
        let (title, verb) = match self.purpose {
            FilePurpose::Open => ("action-open", "action-open-now"),
            FilePurpose::Engine(..) => ("setup-engine-file", "action-choose"),
            FilePurpose::Import => ("action-import", "action-import-all"),
            FilePurpose::SaveAs => ("action-save-as", "action-save"),
        };
        let modal =
            Modal::new(Id::unique("file")).frame(widgets::card(scene)).show(ui.ctx(), |ui| {
                ui.set_width((ui.ctx().content_rect().width() - 8.0 * UNIT).min(60.0 * UNIT));
                ui.label(RichText::new(texts.get(title).trim_end_matches('…')).size(LARGE));
                let edit = widgets::text_line(&mut self.typed, texts.get("file-path"))
                    .desired_width(f32::INFINITY);
                let field = ui
                    .add(TextEdit::id(edit, Id::unique("path")))
                    .accessible_name(texts.get("file-path"));
                let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                if ui.memory(|memory| memory.focused().is_none()) && !entered {
                    field.request_focus();
                }
                let replaces = self.purpose == FilePurpose::SaveAs
                    && self.path().is_some_and(|path| path.exists());
                if replaces {
                    ui.label(RichText::new(texts.get("file-exists")).color(scene.palette.warning));
                } else if self.purpose == FilePurpose::SaveAs {
                    ui.label(weak(texts.get("file-formats")));
                }
                let verb = texts.get(if replaces { "action-replace" } else { verb });
                match widgets::yes_or_no(ui, scene, verb).or(entered.then_some(true))? {
                    true => self.path().map(|path| vec![path]),
                    false => Some(Vec::new()),
                }
            });
        let cancelled = modal.should_close();
        modal.inner.or(cancelled.then(Vec::new))
    }
}
