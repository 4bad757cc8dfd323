//! Hosting or joining a game, and playing it.

use egui::{Align2, Key, Label, Rect, RichText, ScrollArea, Ui};
use wuzi_app::{Event, Online, OnlineEvent, PlayEvent};
use wuzi_online::LONGEST_CHAT;
use wuzi_rules::Move;

use super::setup::{self, Form};
use super::table::Table;
use super::{bout, menus};
use crate::board::{Board, Steering};
use crate::files::Errand;
use crate::scene::{Scene, keys};
use crate::theme::{LARGE, UNIT, font};
use crate::widgets::{self, Action, field, weak};

/// What is being typed.
#[derive(Default)]
pub(super) struct Drafts {
    invitation: String,
    chat: String,
}

/// A line of text; returns whether Enter was pressed in it.
fn entry(ui: &mut Ui, text: &mut String, hint: String, longest: usize) -> bool {
    let edit =
        widgets::text_line(text, hint.clone()).char_limit(longest).desired_width(f32::INFINITY);
    let response = ui.add(edit).accessible_name(hint);
    response.lost_focus()
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}

pub(super) fn lobby(
    ui: &mut Ui,
    stage: Rect,
    scene: &mut Scene,
    form: &mut Form,
    drafts: &mut Drafts,
) {
    let texts = scene.texts;
    widgets::column(ui, stage, "lobby", 78.0 * UNIT, |ui| {
        widgets::title(ui, scene, texts.get("action-online"));
        widgets::card(scene).show(ui, |ui| {
            field(ui, texts.get("setup-name"), |ui| {
                setup::name(ui, &mut scene.settings.setup.names[0], texts.get("name-you"))
            });
            field(ui, texts.get("online-invitation"), |ui| {
                if entry(ui, &mut drafts.invitation, texts.get("online-paste"), 1_000) {
                    scene.send(Event::Join(drafts.invitation.clone()));
                }
                widgets::actions(
                    ui,
                    scene,
                    [
                        Action::new("action-join", Event::Join(drafts.invitation.clone())),
                        Action::new("action-rejoin", Event::Rejoin),
                    ],
                );
            });
        });
        widgets::card(scene).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let (setup, seats) = (
                &mut scene.settings.setup,
                ["name-you", "name-opponent"].map(|key| texts.get(key)),
            );
            field(ui, texts.get("setup-first"), |ui| {
                widgets::choice(
                    ui,
                    &mut setup.second_seat_starts,
                    [false, true].into_iter().zip(seats.clone()),
                )
            });
            form.rules(ui, texts, setup, seats);
        });
        setup::start_button(ui, scene, "action-host", Event::Host);
        ui.label(weak(
            texts.get(scene.app.page().map_or("online-reach", |_| "online-reach-browser")),
        ));
    });
}

pub(super) fn game(
    ui: &mut Ui,
    stage: Rect,
    scene: &mut Scene,
    online: &Online,
    board: &mut Board,
    drafts: &mut Drafts,
) -> Rect {
    let texts = scene.texts;
    let Some((view, bout)) = online.board().zip(online.bout(texts)) else {
        ui.painter().text(
            stage.center() - egui::vec2(0.0, 10.0 * UNIT),
            Align2::CENTER_CENTER,
            texts.get("online-connecting"),
            font(LARGE),
            scene.palette.text,
        );
        widgets::column(ui, stage, "connecting", 20.0 * UNIT, |ui| {
            widgets::actions(ui, scene, [Action::new("action-cancel", Event::Back)])
        });
        return stage;
    };
    let table = Table::new(stage, view.size);
    let steering = if online.is_in_progress() { Steering::All } else { Steering::None };
    if let Some(point) = board.show(ui, table.board, scene, view, steering) {
        scene.send(PlayEvent::Move(Move::Place(point)));
    }
    let top = |ui: &mut Ui, scene: &mut Scene| {
        // The invitation needs the seats' room.
        if online.awaits_opponent() {
            ui.label(weak(&bout.heading));
            ui.label(RichText::new(&bout.status).color(scene.palette.accent));
        } else {
            bout::show(ui, scene, &bout, table.stacks_seats());
        }
        news(ui, scene, online);
    };
    table.panel(ui, scene, top, |ui, scene| controls(ui, scene, online, drafts));
    table.board.rect
}

/// The invitation while it is needed, then any proposal, and the chat.
fn news(ui: &mut Ui, scene: &mut Scene, online: &Online) {
    let texts = scene.texts;
    if let Some([invitation, _]) = online.invitations().filter(|_| online.awaits_opponent()) {
        if online.has_page() {
            crate::qr::show(ui, &invitation, 18.0 * UNIT, texts.get("online-qr"));
        }
        ui.add(Label::new(weak(&invitation)).selectable(true));
        if widgets::primary(ui, scene, texts.get("action-copy-invitation")).clicked() {
            scene.errand = Some(Errand::CopyText(invitation));
        }
        if online.is_host() && scene.app.page().is_none() {
            ui.label(weak(texts.get(if online.has_page() {
                "online-reach"
            } else {
                "online-no-page"
            })));
        }
    }
    if let Some((proposal, is_ours_to_answer)) = online.proposal(texts) {
        ui.label(proposal);
        if is_ours_to_answer {
            widgets::actions(
                ui,
                scene,
                [
                    Action::new("action-accept", OnlineEvent::Answer(true)).selected(true),
                    Action::new("action-decline", OnlineEvent::Answer(false)),
                ],
            );
        }
    }
    ScrollArea::vertical()
        .id_salt("chat")
        .stick_to_bottom(true)
        .max_height(ui.available_height().max(5.0 * UNIT))
        .min_scrolled_height(5.0 * UNIT)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.25 * UNIT;
            online.chat(texts).into_iter().for_each(|line| drop(ui.label(weak(line))));
        });
}

fn controls(ui: &mut Ui, scene: &mut Scene, online: &Online, drafts: &mut Drafts) {
    let leave = Action::new("action-leave", Event::Back).shortcut(keys::BACK);
    let numbers = menus::numbers(scene);
    let Some([_, watch]) = online.invitations() else {
        return widgets::actions(ui, scene, [leave, numbers]);
    };
    if !online.awaits_opponent()
        && entry(ui, &mut drafts.chat, scene.texts.get("online-chat"), LONGEST_CHAT)
    {
        scene.send(OnlineEvent::Chat(std::mem::take(&mut drafts.chat)));
    }
    if online.is_over() {
        let rematch =
            Action::new("action-rematch", PlayEvent::Rematch { swap_sides: true }).selected(true);
        widgets::actions(ui, scene, [rematch, Action::new("action-review", Event::OpenReview)]);
    } else if online.is_in_progress() {
        let takeback = Action::new("action-undo", PlayEvent::Undo).shortcut(keys::UNDO);
        widgets::actions(
            ui,
            scene,
            [
                takeback,
                Action::new("action-draw", PlayEvent::OfferDraw),
                Action::new("action-resign", PlayEvent::Resign),
            ],
        );
    }
    let more = [
        Action::errand("action-copy-watch-link", Errand::CopyText(watch)),
        Action::new("action-pass", PlayEvent::Move(Move::Pass))
            .shortcut(keys::PASS)
            .enabled(online.can_pass()),
        Action::new("action-settings", Event::OpenSettings),
    ];
    if online.can_pass() && scene.shortcut(ui, keys::PASS) {
        scene.send(PlayEvent::Move(Move::Pass));
    }
    widgets::actions(ui, scene, [leave, numbers, Action::menu("action-more", more)]);
}
