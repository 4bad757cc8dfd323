//! The puzzles, one exercise, and the rating.

use egui::{Color32, Key, ProgressBar, Rect, RichText, Ui};
use wuzi_app::{Event, Exercise, ExerciseEvent};
use wuzi_coach::Set;
use wuzi_engine::Level;

use super::menus;
use super::table::Table;
use crate::board::{Board, Steering};
use crate::graph::Graph;
use crate::scene::{Scene, keys};
use crate::theme::{LARGE, UNIT};
use crate::widgets::{self, Action, weak};

/// Rating points shown beyond the lowest and the highest.
const MARGIN: f64 = 200.0;

pub(super) fn puzzles(ui: &mut Ui, stage: Rect, scene: &mut Scene) {
    let (texts, progress) = (scene.texts, &scene.app.standing().puzzles);
    widgets::column(ui, stage, "puzzles", 66.0 * UNIT, |ui| {
        widgets::title(ui, scene, texts.get("action-puzzles"));
        widgets::tiles(ui, 28.0 * UNIT, &Set::ALL, |ui, _, &set| {
            widgets::card(scene).inner_margin(1.25 * UNIT).show(ui, |ui| {
                let button = match set == progress.suggested_set() {
                    true => widgets::primary(ui, scene, texts.set(set)).on_hover_text("Enter"),
                    false => widgets::wide(ui, texts.set(set)),
                };
                if button.clicked() {
                    scene.send(Event::StartPuzzle(set));
                }
                let (solved, all) = progress.count(set);
                ui.spacing_mut().item_spacing.y = 0.5 * UNIT;
                let fill = if solved > 0 { scene.palette.accent } else { Color32::TRANSPARENT };
                ui.add(
                    ProgressBar::new(solved as f32 / all.max(1) as f32)
                        .fill(fill)
                        .desired_height(0.5 * UNIT),
                );
                ui.label(weak(texts.with("puzzles-solved", &[("solved", &solved), ("all", &all)])));
            });
        });
    });
    if scene.pressed(ui, Key::Enter) {
        scene.send(Event::StartPuzzle(progress.suggested_set()));
    }
}

pub(super) fn exercise(
    ui: &mut Ui,
    stage: Rect,
    scene: &mut Scene,
    exercise: &Exercise,
    board: &mut Board,
) -> Rect {
    let table = Table::new(stage, exercise.board().size);
    let steering = if exercise.is_asking() { Steering::All } else { Steering::None };
    if let Some(point) = board.show(ui, table.board, scene, exercise.board(), steering) {
        scene.send(ExerciseEvent::Move(point));
    }
    let words = |ui: &mut Ui, scene: &mut Scene| {
        ui.label(weak(exercise.title(scene.texts)));
        let mut question = exercise.question(scene.texts).into_iter();
        ui.label(RichText::new(question.next().unwrap_or_default()).size(LARGE));
        question.for_each(|lesson| drop(ui.label(lesson)));
        let color = if exercise.outcome() == Some(false) {
            scene.palette.warning
        } else {
            scene.palette.accent
        };
        ui.label(RichText::new(exercise.feedback(scene.texts).unwrap_or_default()).color(color));
    };
    table.panel(ui, scene, words, |ui, scene| controls(ui, scene, exercise));
    table.board.rect
}

fn controls(ui: &mut Ui, scene: &mut Scene, exercise: &Exercise) {
    if let Some((key, event)) = exercise.next_step()
        && (widgets::primary(ui, scene, scene.texts.get(key)).on_hover_text("Enter").clicked()
            || scene.pressed(ui, Key::Enter))
    {
        scene.send(event);
    }
    let reveal = Action::new("action-reveal", ExerciseEvent::Reveal)
        .shortcut(keys::HINT)
        .enabled(exercise.outcome() != Some(true));
    let skip = exercise.place().map(|_| {
        Action::new("action-skip", ExerciseEvent::Next).enabled(exercise.outcome() != Some(true))
    });
    widgets::actions(ui, scene, [reveal].into_iter().chain(skip));
    widgets::actions(ui, scene, [menus::back(), Action::new("action-study", Event::OpenReplay)]);
}

pub(super) fn rating(ui: &mut Ui, stage: Rect, scene: &mut Scene) {
    let (texts, rating) = (scene.texts, &scene.app.standing().rating);
    widgets::column(ui, stage, "rating", 72.0 * UNIT, |ui| {
        widgets::title(ui, scene, texts.get("action-rating"));
        widgets::card(scene).show(ui, |ui| {
            ui.label(RichText::new(texts.rating(rating)).size(LARGE));
            let values = rating.history();
            let range = values.iter().fold(f64::MAX, |low, value| low.min(value - MARGIN))
                ..=values.iter().fold(f64::MIN, |high, value| high.max(value + MARGIN));
            let guide = |level: Level| {
                (
                    f64::from(level.rating()),
                    format!("{} · {}", texts.with("levels", &[("levels", &level)]), level.rating()),
                )
            };
            let guides = Level::all()
                .map(guide)
                .filter(|guide| (*range.start()..range.end() - MARGIN / 2.0).contains(&guide.0))
                .collect();
            let (fills, dots) = (
                [Color32::TRANSPARENT, scene.palette.accent.gamma_multiply(0.15)],
                vec![(rating.games(), 4.0, scene.palette.accent)],
            );
            Graph {
                name: texts.get("rating-graph"),
                values,
                range,
                height: 30.0 * UNIT,
                fills,
                guides,
                dots,
                current: None,
            }
            .show(ui, scene);
            ui.label(weak(texts.get("rating-how")));
        });
        let play = texts.with("rating-play", &[("level", &rating.suggested_level())]);
        if widgets::primary(ui, scene, play).on_hover_text("Enter").clicked()
            || scene.pressed(ui, Key::Enter)
        {
            scene.send(Event::PlayRated);
        }
    });
}
