//! Opens the native window.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use anyhow::{Result, anyhow, ensure};
use eframe::egui::{self, ViewportBuilder};
use wuzi_app::FilePurpose;
use wuzi_gui::Window;
use wuzi_host::{Home, Launch};
use wuzi_library::Backup;
use wuzi_record::Format;

use crate::options::Context;
use crate::start;

struct Native(Window);

impl eframe::App for Native {
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.0.update(ctx);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.ui(ui);
    }
}

fn pick_files(purpose: FilePurpose) -> Receiver<Vec<PathBuf>> {
    let (sender, receiver) = channel();
    let dialog = rfd::AsyncFileDialog::new();
    let for_reading = |dialog: rfd::AsyncFileDialog| {
        dialog.add_filter("Gomoku", Format::READ_EXTENSIONS).add_filter("*", &["*"])
    };
    let for_backups =
        |dialog: rfd::AsyncFileDialog| dialog.add_filter("Wuzi", &[Backup::EXTENSION]);
    std::thread::spawn(move || {
        let chosen = match purpose {
            FilePurpose::Open => {
                Vec::from_iter(pollster::block_on(for_reading(dialog).pick_file()))
            }
            FilePurpose::Engine(..) | FilePurpose::AnalysisEngine => {
                Vec::from_iter(pollster::block_on(dialog.pick_file()))
            }
            FilePurpose::Import => {
                pollster::block_on(for_reading(dialog).pick_files()).unwrap_or_default()
            }
            FilePurpose::Restore => {
                Vec::from_iter(pollster::block_on(for_backups(dialog).pick_file()))
            }
            FilePurpose::BackUp => {
                let dialog = for_backups(dialog).set_file_name("wuzi-backup.json");
                Vec::from_iter(pollster::block_on(dialog.save_file()))
            }
            FilePurpose::Export(format) => {
                let extension = format.extension();
                let dialog = dialog
                    .add_filter(extension, &[extension])
                    .set_file_name(format!("game.{extension}"));
                Vec::from_iter(pollster::block_on(dialog.save_file()))
            }
            FilePurpose::SaveAs => {
                let dialog = Format::ALL
                    .iter()
                    .fold(dialog, |dialog, f| dialog.add_filter(f.extension(), &[f.extension()]));
                Vec::from_iter(pollster::block_on(dialog.set_file_name("game.sgf").save_file()))
            }
        };
        // The player may have typed a path meanwhile, and nobody listens.
        let _ = sender.send(chosen.iter().map(|file| file.path().to_owned()).collect());
    });
    receiver
}

pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_vendor = "apple")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

pub fn run(options: &start::Options, context: Context) -> Result<()> {
    ensure!(has_display(), "cannot open a window: neither DISPLAY nor WAYLAND_DISPLAY is set");
    open(options.start_on_screen(Launch { sound: true, ..context.launch() })?)
}

pub fn open(session: wuzi_app::Session) -> Result<()> {
    #[cfg(windows)]
    crate::console::close_if_own();
    let viewport = ViewportBuilder::default()
        .with_title("Wuzi 五子棋")
        .with_app_id("wuzi")
        .with_icon(eframe::icon_data::from_png_bytes(wuzi_gui::ICON)?)
        .with_inner_size([1180.0, 760.0])
        .with_min_inner_size([360.0, 480.0]);
    let native = eframe::NativeOptions {
        viewport,
        persistence_path: Some(Home::locate().window()),
        ..Default::default()
    };
    let create = |creation: &eframe::CreationContext| {
        let mut window = Window::new(&creation.egui_ctx, session);
        window.set_file_picker(Box::new(pick_files));
        Ok(Box::new(Native(window)) as Box<dyn eframe::App>)
    };
    eframe::run_native("wuzi", native, Box::new(create))
        .map_err(|error| anyhow!("cannot open a window: {error}"))
}
