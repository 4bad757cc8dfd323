//! One item of a list as a card: a picture, a few lines, and any further actions at its right.

use egui::{Align2, Color32, Rect, Response, Ui, Vec2, pos2, vec2};
use wuzi_app::{Action, Icon, Item, Rank};

use crate::board;
use crate::parts::{actions, menu};
use crate::scene::Scene;
use crate::theme::{
    BODY, CONTROL_HEIGHT, LARGE, RADIUS, SMALL, SMALL_RADIUS, TITLE, UNIT, bold, font,
};
use crate::widgets::{self, highlight, within};
use crate::words::Words;

const MARGIN: f32 = 1.5 * UNIT;
const TOOL_WIDTH: f32 = 8.0 * UNIT;

/// How the actions besides the card's own are offered.
#[derive(Clone, Copy, PartialEq)]
enum Others {
    /// Icons with words.
    Tools,
    /// Icons alone, one above the other.
    Taps,
    /// All of them, along the foot.
    Buttons,
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, item: &Item, is_tile: bool) {
    let Some(first) = item.actions.first() else { return };
    let palette = scene.palette;
    // A click on a card opens it. Whatever else it may do is spelt out by a button.
    let is_plain = first.label == item.title || first.icon == Some(Icon::Replay);
    let others = Vec::from_iter(item.actions.iter().skip(is_plain.into()));
    let style = match () {
        () if others.iter().any(|action| action.icon.is_none()) => Others::Buttons,
        () if is_tile => Others::Taps,
        () => Others::Tools,
    };
    let (beside, beneath) = match style {
        _ if item.stars.is_some() => (TOOL_WIDTH + UNIT, 0.0),
        _ if others.is_empty() => (MARGIN, 0.0),
        Others::Tools => (TOOL_WIDTH * others.len() as f32 + UNIT, 0.0),
        Others::Taps => (CONTROL_HEIGHT + UNIT, 0.0),
        Others::Buttons => (MARGIN, CONTROL_HEIGHT + MARGIN),
    };
    let is_hero = first.rank == Rank::Main;
    let picture = match item {
        Item { picture: Some(_), .. } if is_tile => 11.0 * UNIT,
        _ if is_hero => 8.0 * UNIT,
        Item { picture: Some(_), .. } => 7.0 * UNIT,
        _ if item.portrait.is_some() || first.icon.is_some() => 5.0 * UNIT,
        _ => 0.0,
    };
    let picture =
        if is_hero && item.picture.is_none() && item.portrait.is_none() && first.icon.is_none() {
            0.0
        } else {
            picture
        };
    let indent = MARGIN + if picture > 0.0 { picture + MARGIN } else { 0.5 * UNIT };
    let width = ui.available_width() - indent - beside;
    let (title, line, ink, quiet) = match is_hero {
        true => (bold(LARGE), font(BODY), Color32::WHITE, palette.on_hero),
        false => (bold(TITLE), font(SMALL), palette.text, palette.soft),
    };
    let mut words = vec![Words::wrapped(ui, &item.title, title, ink, width)];
    words
        .extend(item.lines.iter().map(|text| Words::wrapped(ui, text, line.clone(), quiet, width)));
    let meter = if item.progress.is_some() { 1.25 * UNIT } else { 0.0 };
    let text_height = words.iter().map(|words| words.size().y).sum::<f32>() + meter;
    let height = text_height.max(picture) + 2.0 * MARGIN;

    let size = vec2(ui.available_width(), height + beneath);
    let response =
        actions::control(ui, scene, first, |ui, scene| ground(ui, scene, size, item, first));
    let card = response.rect;
    if !item.menu.is_empty() {
        menu::on_right_click(
            scene,
            &response,
            &Vec::from_iter(
                item.actions.iter().take(1).chain(&item.menu).chain(item.actions.iter().skip(1)),
            ),
        );
    }
    let ui = &mut within(ui, card, response.id);
    let (top, foot) = card.split_top_bottom_at_y(card.top() + height);
    if ui.is_rect_visible(card) {
        let place = Align2::LEFT_CENTER
            .anchor_size(top.left_center() + vec2(MARGIN, 0.0), Vec2::splat(picture));
        self::picture(ui, scene, place, item, first);
    }
    let mut at = pos2(card.left() + indent, top.center().y - text_height / 2.0);
    for (index, words) in words.iter().enumerate() {
        let is_said_by_button = index == 0 && first.label == item.title;
        let place = if is_said_by_button {
            words.paint(ui, Align2::LEFT_TOP, at)
        } else {
            words.say(ui, Align2::LEFT_TOP, at)
        };
        at = place.left_bottom();
    }
    if let Some(share) = item.progress {
        let color = if is_hero { palette.hero_accent } else { palette.accent };
        widgets::meter(
            ui,
            Rect::from_min_size(at + vec2(0.0, 0.75 * UNIT), vec2(width, 0.5 * UNIT)),
            share,
            color,
        );
    }

    if let Some(stars) = item.star_signs() {
        let stars = Words::line(ui, stars, font(TITLE), palette.accent);
        stars.say(ui, Align2::RIGHT_CENTER, top.right_center() - vec2(MARGIN, 0.0));
    }
    let side = top.with_min_x(card.right() - beside).shrink(0.5 * UNIT);
    match style {
        Others::Buttons => actions::row(
            &mut within(ui, foot.shrink2(vec2(MARGIN, 0.0)), "buttons"),
            scene,
            &others,
        ),
        Others::Tools => {
            for (action, cell) in others.iter().zip(actions::cells(side, others.len())) {
                actions::tool(
                    &mut within(ui, cell, &action.label),
                    scene,
                    action,
                    cell.size(),
                    quiet,
                );
            }
        }
        // From the bottom up, so that the last stays put when another comes or goes.
        Others::Taps => {
            for (index, action) in others.iter().enumerate() {
                let top = side.bottom() - CONTROL_HEIGHT * (others.len() - index) as f32;
                actions::tap(&mut within(ui, side.with_min_y(top), &action.label), scene, action);
            }
        }
    }
}

fn ground(ui: &mut Ui, scene: &Scene, size: Vec2, item: &Item, action: &Action) -> Response {
    let response = widgets::pressable(ui, size, action.name(), false);
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(format!("{}. {}", item.title, item.lines.join(". ")))
    });
    if action.rank == Rank::Main {
        scene.art.hero.paint(ui.painter(), response.rect, RADIUS);
    } else {
        ui.painter().add(widgets::card_shape(scene, response.rect));
    }
    highlight(ui, scene, &response, RADIUS);
    response
}

fn picture(ui: &Ui, scene: &Scene, place: Rect, item: &Item, action: &Action) {
    let palette = scene.palette;
    if let Some(view) = &item.picture {
        board::thumbnail(ui, place, scene, view);
    } else if let Some(portrait) = item.portrait {
        scene.portrait(ui, portrait, place.center(), place.width());
    } else if let Some(icon) = action.icon {
        let (fill, ink) = match action.rank {
            Rank::Main => (Color32::from_white_alpha(24), palette.hero_accent),
            _ => (palette.raised, palette.accent),
        };
        ui.painter().rect_filled(place, SMALL_RADIUS + 2.0, fill);
        scene.icon(ui, icon, place.center(), 0.55 * place.width(), ink);
    }
}
