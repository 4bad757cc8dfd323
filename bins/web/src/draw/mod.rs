//! The application's views as HTML and SVG. `styles/*.css` lays them out.

mod actions;
mod board;
mod explorer;
mod field;
mod frame;
mod graph;
mod list;
mod moves;
mod page;
mod parts;
mod qr;
mod scene;
mod sheets;
mod table;
mod tree;

use dioxus::core::schedule_update;
use dioxus::prelude::*;
use wuzi_app::{Pieces, Theme};

use crate::{driver, platform};
use scene::Scene;

pub fn root() -> Element {
    let drawn = driver::look(|page| {
        page.redraw.get_or_insert_with(|| schedule_update());
        let app = page.session.app();
        let view = page.session.view();
        let scene = Scene {
            view,
            passing: &page.passing,
            texts: app.texts(),
            settings: app.settings(),
            is_touch: app.platform().is_touch,
        };
        let screen = format!("{:?}", view.id);
        let theme = if scene.settings.theme == Theme::Starry { "starry" } else { "wood" };
        let language = scene.texts.language().tag();
        platform::after_drawing(
            &format!("{screen} {}", view.page),
            &view.title,
            language,
            theme,
            scene.settings.pieces_for(scene.texts.language()) == Pieces::XAndO,
            scene.settings.reduce_motion,
        );
        frame::show(&scene, &screen)
    });
    drawn.unwrap_or_else(VNode::empty)
}
