//! Files and the clipboard: asking for a path, dropped files, copy and paste.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError};

use egui::{Id, Key, Modal, RichText, TextEdit, Ui, ViewportCommand};
use wuzi_app::{FileEvent, FilePurpose, FrontEndTask, TypedPath};

use crate::parts::actions::Face;
use crate::scene::Scene;
use crate::theme::{LARGE, UNIT};
use crate::widgets::{self, strong};

/// A system dialog that answers sooner than this was never shown.
const LEAST_SECONDS_TO_CANCEL: f64 = 1.0;

/// Shows the system's file dialog without blocking, and sends what was chosen, if anything.
pub type FilePicker = Box<dyn Fn(FilePurpose) -> Receiver<Vec<PathBuf>>>;

struct Dialog {
    typed: TypedPath,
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
                self.dialog = Some(Dialog { typed: TypedPath::new(purpose), system });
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
            scene.send(FileEvent::Picked(dialog.typed.purpose, paths));
            self.dialog = None;
        }
    }
}

fn yes_or_no(ui: &mut Ui, scene: &Scene, yes: String) -> Option<bool> {
    ui.columns_const(|[left, right]| {
        let (no, width) = (scene.texts.get("action-cancel"), left.available_width());
        left.add_space(0.5 * UNIT);
        let refused = Face::plain(&no).button(left, scene, width).clicked();
        let agreed =
            Face { is_main: true, ..Face::plain(&yes) }.button(right, scene, width).clicked();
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

    fn typed_answer(&mut self, ui: &Ui, scene: &Scene) -> Option<Vec<PathBuf>> {
        let texts = scene.texts;
        let modal =
            Modal::new(Id::unique("file")).frame(widgets::card(scene)).show(ui.ctx(), |ui| {
                ui.set_width((ui.ctx().content_rect().width() - 8.0 * UNIT).min(60.0 * UNIT));
                ui.label(strong(self.typed.title(texts), LARGE));
                let edit = widgets::text_line(&mut self.typed.text, texts.get("file-path"))
                    .desired_width(f32::INFINITY);
                let field = ui
                    .add(TextEdit::id(edit, Id::unique("path")))
                    .accessible_name(texts.get("file-path"));
                let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                if ui.memory(|memory| memory.focused().is_none()) && !entered {
                    field.request_focus();
                }
                if let Some(remark) = self.typed.remark(texts) {
                    let palette = scene.palette;
                    let ink = if self.typed.replaces_a_file() { palette.bad } else { palette.soft };
                    ui.label(RichText::new(remark).color(ink));
                }
                let verb = self.typed.verb(texts);
                match yes_or_no(ui, scene, verb).or(entered.then_some(true))? {
                    true => self.typed.path().map(|path| vec![path]),
                    false => Some(Vec::new()),
                }
            });
        let cancelled = modal.should_close();
        modal.inner.or(cancelled.then(Vec::new))
    }
}
