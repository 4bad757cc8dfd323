//! Drawing each kind of part.

pub(crate) mod actions;
pub(crate) mod chance;
pub(crate) mod explorer;
mod field;
pub(crate) mod graph;
mod item;
mod list;
pub(crate) mod menu;
pub(crate) mod moves;
pub(crate) mod player;
mod qr;
mod trail;
pub(crate) mod tree;

use egui::{CollapsingHeader, Label, RichText, ScrollArea, Ui, vec2};
use wuzi_app::{Card, Part, Tone};

pub(crate) use field::text_id;

use crate::scene::Scene;
use crate::theme::{BODY, LARGE, TITLE, UNIT};
use crate::widgets::{self, strong, weak};

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene, parts: &[Part]) {
    for part in parts {
        match part {
            Part::Text(tone, text) => _ = ui.label(toned(scene, *tone, text)),
            Part::Actions(all) => actions::wrapped(ui, scene, all),
            Part::Tabs(tabs) => actions::tabs(ui, scene, tabs),
            Part::Field(field) => field::show(ui, scene, field),
            Part::Card(part) => card(ui, scene, part),
            Part::List(style, items) => list::show(ui, scene, *style, items),
            Part::Moves(entries) => moves::show(ui, scene, entries),
            Part::Tree(shown) => {
                _ = ui.allocate_ui(vec2(ui.available_width(), 3.0 * tree::STEP), |ui| {
                    tree::show(ui, scene, shown)
                })
            }
            Part::Explorer(shown) => explorer::among_parts(ui, scene, shown),
            Part::Graph(graph) => graph::show(ui, scene, graph, 30.0 * UNIT),
            Part::Progress(name, share) => {
                ui.label(name);
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), UNIT));
                widgets::meter(ui, rect, *share, scene.palette.accent);
            }
            Part::Link { url, qr_name } => {
                if let Some(name) = qr_name {
                    qr::show(ui, url, 18.0 * UNIT, name.clone());
                }
                ui.add(Label::new(weak(url)).selectable(true).wrap());
            }
            Part::Chat(lines) => chat(ui, lines),
            Part::Table(rows) | Part::Scores(rows) => table(ui, rows),
        }
    }
}

fn toned(scene: &Scene, tone: Tone, text: &str) -> RichText {
    match tone {
        Tone::Plain => RichText::new(text),
        Tone::Quiet => weak(text),
        Tone::Heading => strong(text, LARGE),
        Tone::Accent => strong(text, BODY).color(scene.palette.accent),
        Tone::Warning => strong(text, BODY).color(scene.palette.bad),
    }
}

fn card(ui: &mut Ui, scene: &mut Scene, card: &Card) {
    let margin =
        if card.is_folded { vec2(UNIT, 0.25 * UNIT) } else { vec2(2.0 * UNIT, 2.0 * UNIT) };
    widgets::card(scene).inner_margin(margin).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if card.is_folded {
            CollapsingHeader::new(&card.title).show_unindented(ui, |ui| {
                egui::Frame::new().inner_margin(UNIT).show(ui, |ui| show(ui, scene, &card.parts));
            });
        } else {
            if !card.title.is_empty() {
                ui.label(strong(&card.title, TITLE));
            }
            show(ui, scene, &card.parts);
        }
    });
}

fn chat(ui: &mut Ui, lines: &[String]) {
    let area =
        ScrollArea::vertical().id_salt("chat").stick_to_bottom(true).auto_shrink([false, true]);
    let height = (2.75 * UNIT * lines.len() as f32).min(11.0 * UNIT);
    area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.25 * UNIT;
        for line in lines {
            ui.label(weak(line));
        }
    });
}

fn table(ui: &mut Ui, rows: &[[String; 2]]) {
    let widest = rows.iter().map(|[term, _]| widgets::text_width(ui, term)).fold(0.0, f32::max);
    let width = (widest + UNIT).min(0.4 * ui.available_width());
    for [term, meaning] in rows {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.label(RichText::new(term).weak());
            });
            ui.vertical(|ui| ui.label(meaning));
        });
    }
}
