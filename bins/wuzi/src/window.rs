//! Opens the native window.

use anyhow::{Result, anyhow, ensure};
use eframe::egui::{self, ViewportBuilder};
use wuzi_gui::Window;
use wuzi_host::Launch;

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

pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_vendor = "apple")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

pub fn run(options: &start::Options, context: Context) -> Result<()> {
    ensure!(has_display(), "cannot open a window: neither DISPLAY nor WAYLAND_DISPLAY is set");
    let session = options.start(Launch { sound: true, ..context.launch() })?;
    let viewport = ViewportBuilder::default()
        .with_title("Wuzi 五子棋")
        .with_app_id("wuzi")
        .with_icon(wuzi_gui::icon())
        .with_inner_size([1060.0, 760.0])
        .with_min_inner_size([360.0, 480.0]);
    let native = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        Ok(Box::new(Native(Window::new(&creation.egui_ctx, session))) as Box<dyn eframe::App>)
    };
    eframe::run_native("wuzi", native, Box::new(create))
        .map_err(|error| anyhow!("cannot open a window: {error}"))
}
