use egui::{Rect, RichText, Sense, Ui, vec2};
use wuzi_app::BoardView;
use wuzi_rules::{Color, Foul, Position, Rule, Rules, Size};

use crate::board;
use crate::scene::{Scene, keys};
use crate::theme::{LARGE, UNIT};
use crate::widgets::{self, field};

/// Rows from the top: `x` is Black, `o` White and `*` forbidden.
const SHAPES: [(&str, &str); 4] = [
    ("help-five", "......./.xxxxx./......."),
    ("help-open-four", "......./.xxxx../......."),
    ("help-four", "......./oxxxx../......."),
    ("help-open-three", "......./..xxx../......."),
];
const FOULS: [(Foul, &str); 3] = [
    (Foul::DoubleThree, "......./....x../....x../..xx*../......./......."),
    (Foul::DoubleFour, "....x../....x../....x../.xxx*../......./......."),
    (Foul::Overline, "......./......./......./xxx*xx./......./......."),
];

pub(super) fn show(ui: &mut Ui, stage: Rect, scene: &mut Scene) {
    let texts = scene.texts;
    widgets::column(ui, stage, "help", 92.0 * UNIT, |ui| {
        widgets::title(ui, scene, texts.get("action-help"));
        section(ui, scene, "help-shapes", |ui| {
            ui.label(texts.get("help-goal"));
            diagrams(ui, scene, &SHAPES.map(|(key, rows)| (texts.get(key), rows)));
        });
        section(ui, scene, "help-rules", |ui| {
            for rule in Rule::ALL {
                field(ui, texts.rule(rule), |ui| beside_label(ui, texts.rule_summary(rule, 5)));
            }
            ui.label(texts.get("help-pass"));
        });
        section(ui, scene, "help-fouls", |ui| {
            diagrams(ui, scene, &FOULS.map(|(foul, rows)| (texts.foul(foul), rows)));
        });
        section(ui, scene, "help-keys", |ui| shortcuts(ui, scene));
    });
}

fn beside_label(ui: &mut Ui, text: String) {
    ui.add_space(0.6 * UNIT);
    ui.label(text);
}

fn section(ui: &mut Ui, scene: &Scene, key: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::card(scene).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(scene.texts.get(key)).size(LARGE).color(scene.palette.accent));
        contents(ui);
    });
}

fn diagrams(ui: &mut Ui, scene: &Scene, diagrams: &[(String, &str)]) {
    ui.columns(diagrams.len(), |columns| {
        for (ui, (caption, rows)) in columns.iter_mut().zip(diagrams) {
            let view = diagram(rows);
            let width = ui.available_width().min(22.0 * UNIT);
            ui.vertical_centered(|ui| {
                let size = vec2(width, width * (view.size.height() as f32 + 0.2) / 7.2);
                let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
                board::picture(ui, rect, scene, &view);
                ui.label(caption);
            });
        }
    });
}

fn diagram(rows: &str) -> BoardView {
    let size = Size::new(7, rows.split('/').count() as i32).expect("a diagram is a board");
    let mut position =
        Position::new(Rules::five_in_a_row(size, Rule::Freestyle).expect("five fit"));
    let mut forbidden = Vec::new();
    for (point, sign) in size.points().zip(rows.rsplit('/').flat_map(str::chars)) {
        match sign {
            'x' => position.set_stone(point, Some(Color::Black)),
            'o' => position.set_stone(point, Some(Color::White)),
            '*' => forbidden.push(point),
            _ => {}
        }
    }
    BoardView { forbidden, ..BoardView::of(&position) }
}

fn shortcuts(ui: &mut Ui, scene: &Scene) {
    let texts = scene.texts;
    let name = |shortcut| ui.ctx().format_shortcut(&shortcut);
    let rows = [
        (texts.get("help-arrows"), "help-key-cursor"),
        ("Enter".to_owned(), "help-key-place"),
        (name(keys::UNDO), "action-undo"),
        (name(keys::REDO), "action-redo"),
        (name(keys::HINT), "action-hint"),
        (name(keys::PASS), "action-pass"),
        (name(keys::NUMBERS), "settings-numbers"),
        (name(keys::MUTE), "settings-mute"),
        ("Space".to_owned(), "help-key-pause"),
        (name(keys::STEP), "action-step"),
        (name(keys::QUICK_SAVE), "help-key-quick-save"),
        (name(keys::OPEN), "action-open"),
        (name(keys::SAVE_AS), "action-save-as"),
        (name(keys::COPY), "action-copy"),
        (name(keys::PASTE), "action-paste"),
        ("← → ↑ ↓".to_owned(), "help-key-replay"),
        (name(keys::COACH), "action-coach"),
        (name(keys::NEXT_ERROR), "help-key-next-error"),
        (name(keys::PROOF), "help-key-proof"),
        ("Tab".to_owned(), "help-key-tab"),
        ("Esc".to_owned(), "help-key-back"),
    ];
    egui::Grid::new("shortcuts").min_row_height(0.0).spacing(vec2(3.0 * UNIT, UNIT)).show(
        ui,
        |ui| {
            for (keys, meaning) in rows {
                ui.label(RichText::new(keys).weak());
                ui.label(texts.get(meaning));
                ui.end_row();
            }
        },
    );
}
