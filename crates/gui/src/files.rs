//! Files and the clipboard: asking for a path, dropped files, copy and paste.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError};

use egui::{Button, Id, Key, Modal, RichText, TextEdit, Ui, ViewportCommand};
use wuzi_app::{FileEvent, FilePurpose, FrontEndTask};

use crate::scene::Scene;
use crate::theme::{LARGE, UNIT};
use crate::widgets::{self, weak};

/// A system dialog that answers sooner than this was never shown.
const LEAST_SECONDS_TO_CANCEL: f64 = 1.0;

/// Shows the system's file dialog without blocking, and sends what was chosen, if anything.
pub type FilePicker = Box<dyn Fn(FilePurpose) -> Receiver<Vec<PathBuf>>>;

struct Dialog {
    purpose: FilePurpose,
    typed: String,
    system: Option<(Receiver<Vec<PathBuf>>, f64)>,
}

/// Some desktops have no file dialog and do not say so, so a path can always be typed instead.
#[derive(Default)]
pub(crate) struct Files {
    pub picker: Option<FilePicker>,
    dialog: Option<Dialog>,
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn carry_out(&mut self, ui: &Ui, task: FrontEndTask) {
        match task {
            FrontEndTask::PickFiles(purpose) => {
                let system = self.picker.as_ref().map(|pick| (pick(purpose), ui.time()));
                self.dialog = Some(Dialog { purpose, typed: String::new(), system });
            }
            FrontEndTask::Copy(text) | FrontEndTask::Share(text) => ui.ctx().copy_text(text),
            FrontEndTask::Paste => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            FrontEndTask::Install => {}
        }
    }

    /// What is pasted is a record only if the screen `takes_paste`, and not some text field.
    pub fn show(&mut self, ui: &Ui, scene: &mut Scene, takes_paste: bool) {
        ui.input(|input| {
            let dropped: Vec<PathBuf> =
                input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect();
            match dropped.len() {
                0 => {}
                1 => scene.send(FileEvent::Picked(FilePurpose::Open, dropped)),
                _ => scene.send(FileEvent::Picked(FilePurpose::Import, dropped)),
            }
            for event in input.events.iter().filter(|_| takes_paste) {
                if let egui::Event::Paste(text) = event {
                    scene.send(FileEvent::Pasted(text.clone()));
                }
            }
        });
        let Some(dialog) = &mut self.dialog else { return };
        if let Some(paths) = dialog.system_answer(ui).or_else(|| dialog.typed_answer(ui, scene)) {
            scene.send(FileEvent::Picked(dialog.purpose, paths));
            self.dialog = None;
        }
    }
}

fn yes_or_no(ui: &mut Ui, scene: &Scene, yes: String) -> Option<bool> {
    ui.columns_const(|[left, right]| {
        let refused = widgets::wide(left, Button::new(scene.texts.get("action-cancel"))).clicked();
        let agreed = widgets::wide(right, widgets::accented(scene, yes.into())).clicked();
        (agreed || refused).then_some(agreed)
    })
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

    /// The usual one, if the file is to be written.
    fn written_extension(&self) -> Option<&'static str> {
        match self.purpose {
            FilePurpose::SaveAs => Some("sgf"),
            FilePurpose::BackUp => Some("json"),
            _ => None,
        }
    }

    fn path(&self) -> Option<PathBuf> {
        // File managers copy a path with quotes around it.
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let in_home =
            typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let mut path = in_home.unwrap_or_else(|| typed.into());
        if let Some(extension) = self.written_extension().filter(|_| path.extension().is_none()) {
            path.set_extension(extension);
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
            FilePurpose::BackUp => ("action-back-up", "action-save"),
            FilePurpose::Restore => ("action-restore-backup", "action-restore"),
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
                let replaces = self.written_extension().is_some()
                    && self.path().is_some_and(|path| path.exists());
                if replaces {
                    ui.label(RichText::new(texts.get("file-exists")).color(scene.palette.warning));
                } else if self.purpose == FilePurpose::SaveAs {
                    ui.label(weak(texts.get("file-formats")));
                }
                let verb = texts.get(if replaces { "action-replace" } else { verb });
                match yes_or_no(ui, scene, verb).or(entered.then_some(true))? {
                    true => self.path().map(|path| vec![path]),
                    false => Some(Vec::new()),
                }
            });
        let cancelled = modal.should_close();
        modal.inner.or(cancelled.then(Vec::new))
    }
}
