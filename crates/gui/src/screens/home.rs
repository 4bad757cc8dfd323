use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Button, Key, Rect, RichText, Sense, Ui, Vec2, WidgetInfo, accesskit::Role, vec2,
};
use wuzi_app::{Event, Mode};
use wuzi_rules::Color::{self, Black, White};

use crate::scene::{Scene, keys};
use crate::theme::{DISPLAY, LARGE, RADIUS, SMALL, UNIT, font};
use crate::widgets::{self, Action};

const CHOICE_HEIGHT: f32 = 8.5 * UNIT;

pub(super) fn show(ui: &mut Ui, stage: Rect, scene: &mut Scene) {
    let resumable = scene.app.resumable().is_some();
    widgets::column(
        ui,
        stage,
        if resumable { "home to continue" } else { "home" },
        60.0 * UNIT,
        |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                emblem(ui, scene);
                ui.label(RichText::new(scene.texts.get("title")).size(DISPLAY));
                ui.label(RichText::new(scene.texts.get("tagline")).weak());
            });
            ui.add_space(2.0 * UNIT);
            if let Some(record) = scene.app.resumable() {
                let detail = format!(
                    "{} · {}",
                    scene.texts.versus(&record.header.players),
                    scene.texts.rules(record.rules())
                );
                if big_choice(
                    ui,
                    scene,
                    ui.available_width(),
                    &scene.texts.get("action-continue"),
                    &detail,
                    true,
                ) {
                    scene.send(Event::Continue);
                }
            }
            for mode in Mode::ALL {
                ui.horizontal(|ui| mode_row(ui, scene, mode));
            }
            ui.add_space(UNIT);
            let learning = [
                Action::new("action-puzzles", Event::OpenPuzzles),
                Action::new("action-analysis", Event::OpenAnalysis),
                Action::new("action-rating", Event::OpenRating),
                Action::new("action-library", Event::OpenLibrary),
            ];
            widgets::actions(ui, scene, learning);
            let lesser = [
                Action::new("action-online", Event::OpenLobby),
                Action::new("action-slots", wuzi_app::SlotEvent::Show(Mode::Computer)),
                Action::new("action-settings", Event::OpenSettings),
                Action::new("action-help", Event::OpenHelp).shortcut(keys::HELP),
            ];
            let quit = scene.app.page().is_none().then(|| Action::new("action-quit", Event::Quit));
            widgets::actions(ui, scene, lesser.into_iter().chain(quit));
        },
    );
    if scene.pressed(ui, Key::Enter) {
        scene.send(if resumable { Event::Continue } else { Event::Start(Mode::Computer) });
    }
}

/// Five stones in a row, in a pool of light.
fn emblem(ui: &mut Ui, scene: &Scene) {
    const STEP: f32 = 5.0 * UNIT;
    let (rect, _) = ui.allocate_exact_size(vec2(5.0 * STEP, 1.2 * STEP), Sense::hover());
    let centers = [-2.0, -1.0, 0.0, 1.0, 2.0].map(|place| rect.center() + vec2(place * STEP, 0.0));
    for center in centers {
        scene.art.glow(
            ui.painter(),
            center,
            1.25 * STEP,
            scene.palette.board[1].gamma_multiply(0.6),
        );
    }
    for (center, color) in centers.into_iter().zip(Color::ALL.into_iter().cycle()) {
        scene.art.stone(ui.painter(), center, 0.44 * STEP, color, 1.0, 0.0);
    }
}

fn mode_row(ui: &mut Ui, scene: &mut Scene, mode: Mode) {
    let (texts, setup) = (scene.texts, &scene.settings.setup);
    let [first, second] = [0, 1].map(|seat| texts.seat_name(&setup.seats(mode)[seat], mode, seat));
    let players = match mode {
        Mode::Computer if setup.engine.is_some() => second,
        Mode::Computer => texts.with("levels", &[("levels", &setup.level)]),
        Mode::Watch
            if setup.first_watched_engine.is_none() && setup.second_watched_engine.is_none() =>
        {
            let levels = format!("{} : {}", setup.first_watched_level, setup.second_watched_level);
            texts.with("levels", &[("levels", &levels)])
        }
        _ => texts.with("versus", &[("first", &first), ("second", &second)]),
    };
    let detail = setup.rules().map_or(players.clone(), |rules| {
        format!("{players} · {}", texts.conditions(rules, setup.terms()))
    });
    let side = vec2(11.0 * UNIT, CHOICE_HEIGHT);
    let width = ui.available_width() - side.x - UNIT;
    let primary = mode == Mode::Computer && scene.app.resumable().is_none();
    if big_choice(ui, scene, width, &texts.mode(mode), &detail, primary) {
        scene.send(Event::Start(mode));
    }
    let button =
        Button::new(texts.get("action-setup")).corner_radius(RADIUS).fill(scene.palette.card);
    if ui
        .add_sized(side, button)
        .accessible_name(texts.with("setup-for", &[("mode", &texts.mode(mode))]))
        .clicked()
    {
        scene.send(Event::OpenSetup(mode));
    }
}

/// A large button with a second line.
fn big_choice(
    ui: &mut Ui,
    scene: &Scene,
    width: f32,
    title: &str,
    detail: &str,
    primary: bool,
) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, CHOICE_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title));
    let (visuals, palette) = (ui.style().interact(&response), scene.palette);
    let (fill, text, weak) = match primary {
        true => (palette.accent, palette.on_accent, palette.on_accent),
        false => (visuals.bg_fill, palette.text, palette.weak_text),
    };
    ui.painter().rect(rect, RADIUS, fill, visuals.bg_stroke, egui::StrokeKind::Inside);
    let left = rect.left_center();
    for (offset, color) in [(vec2(5.2, 0.5), White), (vec2(3.4, -0.5), Black)] {
        let stone = Rect::from_center_size(left + offset * UNIT, Vec2::splat(3.6 * UNIT));
        widgets::stone_on_disc(ui, scene, stone, color);
    }
    let painter = ui.painter_at(rect.shrink(0.5 * UNIT));
    painter.text(left + vec2(9.0, -1.2) * UNIT, Align2::LEFT_CENTER, title, font(LARGE), text);
    let mut line = LayoutJob::simple_singleline(detail.into(), font(SMALL), weak);
    line.wrap = TextWrapping::truncate_at_width(width - 10.0 * UNIT);
    let line = painter.layout_job(line);
    painter.galley(left + vec2(9.0 * UNIT, 1.7 * UNIT - line.size().y / 2.0), line, weak);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
