//! Puts the window on the page's canvas.

use eframe::egui::{self, Context, FullOutput};
use wasm_bindgen::prelude::*;
use wuzi_app::{FilePurpose, FrontEndTask};
use wuzi_gui::Window;

use crate::{host, platform};

struct Page(Window);

impl eframe::App for Page {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.0.update(ctx);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.ui(ui);
    }
}

fn run_task(task: &FrontEndTask) -> bool {
    match task {
        FrontEndTask::PickFiles(FilePurpose::Open) => platform::choose_files(false),
        FrontEndTask::PickFiles(FilePurpose::Import) => platform::choose_files(true),
        FrontEndTask::Copy(text) => platform::copy(text),
        FrontEndTask::Paste => platform::paste(),
        _ => return false,
    }
    true
}

/// Tells the page each widget's text and place, which a canvas hides from tests.
struct Inspector;

impl egui::Plugin for Inspector {
    fn debug_name(&self) -> &'static str {
        "inspector"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let widgets = nodes.filter_map(|(_, node)| {
            let (text, at) = (node.label().or(node.value())?, node.bounds()?);
            Some(serde_json::json!({ "text": text, "x": at.x0, "y": at.y0, "width": at.width(), "height": at.height() }))
        });
        platform::show_widgets(&host::to_json(&Vec::from_iter(widgets)));
    }
}

#[wasm_bindgen]
pub async fn start(
    canvas: web_sys::HtmlCanvasElement,
    address: String,
    locale: String,
    is_touch: bool,
    is_inspected: bool,
) -> Result<(), JsValue> {
    std::panic::set_hook(Box::new(|panic| platform::fail(&panic.to_string())));
    let create = move |creation: &eframe::CreationContext| {
        if is_inspected {
            creation.egui_ctx.enable_accesskit();
            creation.egui_ctx.add_plugin(Inspector);
        }
        let mut window = Window::new(&creation.egui_ctx, host::start(address, &locale, is_touch));
        window.set_task_runner(run_task);
        Ok(Box::new(Page(window)) as Box<dyn eframe::App>)
    };
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), Box::new(create)).await
}
