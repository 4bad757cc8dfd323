use egui::{Button, Key, Label, Rect, RichText, ScrollArea, Slider, TextEdit, Ui, Vec2, vec2};
use wuzi_app::{Event, Replay, ReplayEvent, Settings, Study, Tab};
use wuzi_record::NodeId;
use wuzi_rules::Move;

use super::table::Table;
use super::{menus, study};
use crate::board::{Board, Steering};
use crate::scene::Scene;
use crate::theme::{SMALL, UNIT};
use crate::widgets::{self, Action, weak};

pub(super) fn show(
    ui: &mut Ui,
    stage: Rect,
    scene: &mut Scene,
    replay: &Replay,
    board: &mut Board,
    list: &mut MoveList,
) -> Rect {
    let table = Table::new(stage, replay.board().size);
    if let Some(point) = board.show(ui, table.board, scene, replay.board(), Steering::Letters) {
        scene.send(ReplayEvent::Move(Move::Place(point)));
    }
    for (key, steps) in [
        (Key::ArrowLeft, -1),
        (Key::ArrowRight, 1),
        (Key::Home, isize::MIN),
        (Key::End, isize::MAX),
    ] {
        while scene.pressed(ui, key) {
            scene.send(ReplayEvent::Step(steps));
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
    }
    if scene.pressed(ui, Key::Space) {
        scene.send(ReplayEvent::AutoPlay(!replay.is_auto_playing()));
    }
    let top = |ui: &mut Ui, scene: &mut Scene| {
        study::tabs(ui, scene, replay);
        match replay.study() {
            Study::Moves => {
                heading(ui, scene, replay);
                list.show(ui, scene, replay);
            }
            Study::Review(reviewing) => study::review(ui, scene, replay, reviewing),
            Study::Analysis(analyst) => {
                heading(ui, scene, replay);
                board.pointed = study::analysis(ui, scene, replay, analyst);
            }
        }
    };
    table.panel(ui, scene, top, |ui, scene| controls(ui, scene, replay));
    table.board.rect
}

fn heading(ui: &mut Ui, scene: &Scene, replay: &Replay) {
    let (texts, record) = (scene.texts, replay.record());
    let header = &record.header;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.25 * UNIT;
        if header.players != Default::default() {
            ui.add(Label::new(texts.versus(&header.players)).truncate());
        }
        let facts = [
            texts.conditions(record.rules(), header.terms),
            texts.date(&header.date),
            wuzi_record::printable(&header.event),
        ];
        ui.add(
            Label::new(weak(
                facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · "),
            ))
            .truncate(),
        );
        let mut standing = texts.standing(replay.game());
        if let Some(opening) = texts.opening(replay.game()) {
            ui.label(weak(opening));
        }
        if !replay.is_on_main_line() {
            standing = format!("{} · {standing}", texts.get("replay-variation"));
        }
        ui.add(Label::new(RichText::new(standing).color(scene.palette.accent)).truncate());
    });
}

/// The line's moves as buttons. A `+` marks one that has alternatives, and a `*` one with a comment.
#[derive(Default)]
pub(super) struct MoveList {
    /// The node last brought into view, and the list's height then.
    scrolled_to: Option<(NodeId, f32)>,
}

impl MoveList {
    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, replay: &Replay) {
        let record = replay.record();
        let height = ui.available_height().max(7.0 * UNIT);
        let moved =
            self.scrolled_to.replace((replay.node(), height)) != Some((replay.node(), height));
        ScrollArea::vertical().max_height(height).min_scrolled_height(0.0).auto_shrink(false).show(
            ui,
            |ui| {
                let columns = (ui.available_width() / (8.5 * UNIT)).floor();
                let size = vec2((ui.available_width() / columns).floor() - 2.0, 3.25 * UNIT);
                ui.spacing_mut().item_spacing = Vec2::splat(2.0);
                (ui.spacing_mut().interact_size, ui.spacing_mut().button_padding) =
                    (size, vec2(2.0, 0.0));
                ui.horizontal_wrapped(|ui| {
                    let mut number = 0;
                    for (node, action) in
                        replay.line().iter().filter_map(|&node| Some((node, record.action(node)?)))
                    {
                        let words = match record.turn(node) {
                            Some((_, mv)) => {
                                number += 1;
                                format!("{number}. {}", scene.texts.mv(mv))
                            }
                            None => scene.texts.action(action),
                        };
                        let has_others = record
                            .parent(node)
                            .is_some_and(|parent| record.children(parent).nth(1).is_some());
                        let has_comment = !record.notes(node).comment.is_empty();
                        let marks: String = [(has_others, '+'), (has_comment, '*')]
                            .into_iter()
                            .filter(|m| m.0)
                            .map(|m| m.1)
                            .collect();
                        let text = RichText::new(words + &marks).size(SMALL);
                        let response = ui.add_sized(
                            size,
                            Button::selectable(node == replay.node(), text).truncate(),
                        );
                        if response.clicked() {
                            scene.send(ReplayEvent::GoTo(node));
                        } else if moved && node == replay.node() {
                            response.scroll_to_me_animation(
                                Some(egui::Align::Center),
                                egui::style::ScrollAnimation::none(),
                            );
                        }
                    }
                });
            },
        );
    }
}

fn comment(ui: &mut Ui, scene: &mut Scene, replay: &Replay) {
    let (mut comment, name) = (replay.comment().to_owned(), scene.texts.get("replay-comment"));
    ScrollArea::vertical()
        .id_salt("comment")
        .max_height(12.0 * UNIT)
        .min_scrolled_height(0.0)
        .show(ui, |ui| {
            let edit = TextEdit::multiline(&mut comment)
                .hint_text(&name)
                .desired_rows(2)
                .desired_width(f32::INFINITY);
            if ui.add(edit.id_salt(replay.node())).accessible_name(&name).changed() {
                scene.send(ReplayEvent::Comment(comment.clone()));
            }
        });
}

fn slider(ui: &mut Ui, scene: &mut Scene, replay: &Replay) {
    let (mut place, last) = (replay.place(), replay.line().len() - 1);
    ui.spacing_mut().slider_width = ui.available_width();
    ui.spacing_mut().interact_size.y = 2.5 * UNIT;
    let slider =
        ui.add_enabled(last > 0, Slider::new(&mut place, 0..=last.max(1)).show_value(false));
    if slider.accessible_name(scene.texts.get("replay-position")).changed() {
        scene.send(ReplayEvent::GoTo(replay.line()[place.min(last)]));
    }
}

fn controls(ui: &mut Ui, scene: &mut Scene, replay: &Replay) {
    branches(ui, scene, replay);
    match replay.study() {
        Study::Moves => {
            comment(ui, scene, replay);
            slider(ui, scene, replay);
        }
        Study::Review(reviewing) => study::review_controls(ui, scene, replay, reviewing),
        Study::Analysis(analyst) => study::analysis_controls(ui, scene, analyst),
    }
    let (place, last) = (replay.place(), replay.line().len() - 1);
    let step = |key, sign, steps: isize| {
        Action::new(key, ReplayEvent::Step(steps)).sign(sign).enabled(if steps < 0 {
            place > 0
        } else {
            place < last
        })
    };
    let auto = match replay.is_auto_playing() {
        true => Action::new("action-pause", ReplayEvent::AutoPlay(false)).sign("■"),
        false => Action::new("action-auto-play", ReplayEvent::AutoPlay(true)).sign("▶"),
    };
    let [first, back] = [step("action-first", "|←", isize::MIN), step("action-step-back", "←", -1)];
    let [on, end] = [step("action-step-on", "→", 1), step("action-last", "→|", isize::MAX)];
    widgets::actions(ui, scene, [first, back, auto.enabled(last > 0), on, end]);
    if replay.tab() == Tab::Moves {
        let mut millis = scene.settings.replay_ms;
        widgets::pace(ui, scene, &mut millis, Settings::REPLAY_MS);
        scene.settings.replay_ms = millis;
    }

    let own = [
        Action::new("action-main-line", ReplayEvent::MakeMainLine)
            .enabled(!replay.is_on_main_line()),
        Action::new("action-delete-branch", ReplayEvent::DeleteBranch).enabled(place > 0),
        Action::new("action-add", ReplayEvent::AddToLibrary).enabled(!replay.is_in_library()),
        Action::new("action-editor", Event::OpenEditor),
    ];
    let numbers = menus::numbers(scene);
    if replay.tab() != Tab::Review {
        widgets::actions(ui, scene, [numbers, menus::play_on()]);
    }
    widgets::actions(ui, scene, [menus::back(), menus::more(scene, own)]);
}

/// The moves that branch from here; on the board they are lettered.
fn branches(ui: &mut Ui, scene: &mut Scene, replay: &Replay) {
    let branches = replay.branches();
    let current = replay.line().get(replay.place() + 1).copied();
    let name = |node| {
        replay
            .record()
            .action(node)
            .map_or_else(|| scene.texts.get("replay-end"), |action| scene.texts.action(action))
    };
    let mut chosen = None;
    if !branches.is_empty() {
        ScrollArea::horizontal().id_salt("branches").show(ui, |ui| {
            ui.horizontal(|ui| {
                for node in branches {
                    chosen = ui
                        .add(Button::new(name(node)).selected(Some(node) == current))
                        .clicked()
                        .then_some(node)
                        .or(chosen);
                }
            });
        });
    }
    // Up and down go through the alternatives to the move just made.
    let siblings: Vec<NodeId> = replay
        .record()
        .parent(replay.node())
        .map(|p| replay.record().children(p).collect())
        .unwrap_or_default();
    for (key, step) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
        if scene.pressed(ui, key) {
            let place = siblings.iter().position(|&node| node == replay.node());
            chosen = place.and_then(|place| siblings.get(place.checked_add_signed(step)?)).copied();
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
    }
    chosen.into_iter().for_each(|node| scene.send(ReplayEvent::GoTo(node)));
}
