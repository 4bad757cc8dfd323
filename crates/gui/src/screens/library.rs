use egui::{Button, ComboBox, Label, ProgressBar, Rect, RichText, Ui};
use wuzi_app::{BoardView, Event, Mode, Shelf, ShelfEvent, Texts};
use wuzi_library::{Entry, GameResult, Tally};
use wuzi_rules::{Position, Rule};

use super::menus;
use crate::files::{Errand, FilePurpose};
use crate::scene::{Scene, keys};
use crate::theme::{SMALL, UNIT};
use crate::widgets::{self, Action, weak};

const SHOWN_NEXT_MOVES: usize = 12;

pub(super) fn show(ui: &mut Ui, stage: Rect, scene: &mut Scene, shelf: &Shelf) {
    let (texts, listing) = (scene.texts, &shelf.listing);
    widgets::page(ui, stage, ("library", shelf.page), 150.0 * UNIT, |ui| {
        let title =
            if shelf.filter.position.is_some() { "library-position" } else { "action-library" };
        widgets::title(ui, scene, texts.get(title));
        let undo = Action::new("action-undo-delete", ShelfEvent::UndoDelete)
            .shortcut(keys::UNDO)
            .enabled(shelf.can_undo());
        let [open, paste] = menus::open();
        let import = Action::errand("action-import", Errand::File(FilePurpose::Import));
        let editor = Action::new("action-editor", Event::OpenEditor);
        widgets::action_rows(ui, scene, 14.0 * UNIT, [open, import, paste, editor, undo]);
        filters(ui, scene, shelf);
        if let Some(share) = scene.app.importing() {
            ui.add(ProgressBar::new(share).desired_height(UNIT))
                .accessible_name(texts.get("action-import"));
        }
        match &shelf.filter.position {
            Some(position) => next_moves(ui, scene, shelf, position),
            None => levels(ui, texts, &listing.levels),
        }
        ui.label(weak(texts.with("game-count", &[("count", &listing.total)])));
        if listing.total == 0 && shelf.filter == Default::default() {
            ui.label(texts.get("library-empty"));
        }
        widgets::tiles(ui, 44.0 * UNIT, &listing.entries, |ui, _, entry| tile(ui, scene, entry));
        if shelf.pages() > 1 {
            ui.vertical_centered(|ui| {
                ui.label(weak(format!("{} / {}", shelf.page + 1, shelf.pages())))
            });
            let previous =
                Action::new("action-previous", ShelfEvent::Page(shelf.page.saturating_sub(1)));
            let next = Action::new("action-next", ShelfEvent::Page(shelf.page + 1));
            widgets::actions(
                ui,
                scene,
                [previous.enabled(shelf.page > 0), next.enabled(shelf.page + 1 < shelf.pages())],
            );
        }
    });
}

fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    any: String,
    value: &mut Option<T>,
    options: &[T],
    name: impl Fn(T) -> String,
) {
    let menu =
        ComboBox::from_id_salt(&any).width(ui.available_width()).truncate().height(f32::INFINITY);
    let menu = menu.selected_text(value.map_or(any.clone(), &name)).show_ui(ui, |ui| {
        ui.selectable_value(value, None, &any);
        options
            .iter()
            .for_each(|&option| drop(ui.selectable_value(value, Some(option), name(option))));
    });
    menu.response.accessible_name(any);
}

fn filters(ui: &mut Ui, scene: &mut Scene, shelf: &Shelf) {
    let (texts, mut filter) = (scene.texts, shelf.filter.clone());
    let keys = [
        "filter-player",
        "filter-mode",
        "filter-rule",
        "filter-verdict",
        "filter-from",
        "filter-to",
    ];
    let width = (ui.available_width() / 6.0 - 1.0).max(14.0 * UNIT);
    widgets::tiles(ui, width, &keys, |ui, index, key| {
        let name = texts.get(key);
        let text = match index {
            0 => &mut filter.player,
            1 => return pick(ui, name, &mut filter.mode, &Mode::ALL, |mode| texts.mode(mode)),
            2 => return pick(ui, name, &mut filter.rule, &Rule::ALL, |rule| texts.rule(rule)),
            3 => {
                return pick(ui, name, &mut filter.verdict, &GameResult::ALL, |verdict| {
                    texts.verdict(verdict)
                });
            }
            4 => &mut filter.from,
            _ => &mut filter.to,
        };
        ui.add(widgets::text_line(text, name.clone()).desired_width(f32::INFINITY))
            .accessible_name(name);
    });
    if shelf.has_bad_date() {
        ui.label(RichText::new(texts.get("filter-bad-date")).color(scene.palette.warning));
    }
    if filter != shelf.filter {
        scene.send(ShelfEvent::Filter(Box::new(filter)));
    }
}

fn levels(ui: &mut Ui, texts: &Texts, levels: &[(u8, Tally)]) {
    widgets::tiles(ui, 30.0 * UNIT, levels, |ui, _, (level, tally)| {
        ui.label(weak(format!(
            "{} · {}",
            texts.with("levels", &[("levels", level)]),
            texts.tally(*tally)
        )));
    });
}

fn next_moves(ui: &mut Ui, scene: &Scene, shelf: &Shelf, position: &Position) {
    let moves: Vec<_> = shelf.listing.next_moves.iter().zip('A'..).take(SHOWN_NEXT_MOVES).collect();
    let labels = moves.iter().map(|((point, _), letter)| (*point, letter.to_string())).collect();
    let (view, texts) = (BoardView { labels, ..BoardView::of(position) }, scene.texts);
    widgets::card(scene).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            let side = (0.45 * ui.available_width()).min(32.0 * UNIT);
            let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(side), egui::Sense::hover());
            crate::board::picture(ui, rect, scene, &view);
            ui.vertical(|ui| {
                ui.label(weak(texts.get("library-next-moves")));
                widgets::tiles(ui, 40.0 * UNIT, &moves, |ui, _, ((point, tally), letter)| {
                    let games = texts.with("game-count", &[("count", &tally.games())]);
                    ui.label(format!("{letter}  {point} · {games} · {}", texts.tally(*tally)));
                });
            });
        });
    });
}

fn tile(ui: &mut Ui, scene: &mut Scene, entry: &Entry) {
    let texts = scene.texts;
    widgets::card(scene).inner_margin(1.5 * UNIT).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            let mut open = widgets::thumbnail(
                ui,
                scene,
                12.0 * UNIT,
                &BoardView::of(&entry.position),
                &texts.entry(entry),
            )
            .clicked();
            ui.vertical(|ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) =
                    (0.3 * UNIT, 3.0 * UNIT);
                ui.add(Label::new(texts.versus(&entry.players)).truncate());
                let result =
                    format!("{} · {}", texts.verdict(entry.verdict), texts.move_count(entry.moves));
                let facts =
                    format!("{}  {}", texts.rules(entry.position.rules()), texts.date(&entry.date));
                [result, facts]
                    .into_iter()
                    .for_each(|line| drop(ui.add(Label::new(weak(line)).truncate())));
                ui.horizontal(|ui| {
                    let mut button = |key| {
                        ui.add(Button::new(RichText::new(texts.get(key)).size(SMALL))).clicked()
                    };
                    open |= button("action-replay");
                    if button("action-delete") {
                        scene.send(ShelfEvent::Delete(entry.id));
                    }
                });
            });
            if open {
                scene.send(ShelfEvent::Open(entry.id));
            }
        });
    });
}
