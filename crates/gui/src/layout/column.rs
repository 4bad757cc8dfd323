//! What the columns of cards beside a board are built from.

use egui::scroll_area::ScrollBarVisibility::{AlwaysHidden, VisibleWhenNeeded};
use egui::{Align, Frame, Id, Label, Layout, Rect, ScrollArea, Ui, vec2};
use wuzi_app::{Icon, MoveEntry, Part, Rank};

use crate::parts::actions::{self, BAR_HEIGHT};
use crate::scene::Scene;
use crate::theme::{CONTROL_HEIGHT, TITLE, UNIT};
use crate::widgets::{self, strong, weak, within};

/// Between two cards.
pub(super) const GAP: f32 = 1.5 * UNIT;
/// Within a card.
pub(super) const MARGIN: f32 = 1.5 * UNIT;

/// The parts before the list of moves, the list if there is one, and the parts after it.
pub(super) fn around_moves(parts: &[Part]) -> (&[Part], Option<&[MoveEntry]>, &[Part]) {
    let found = parts.iter().enumerate().find_map(|(index, part)| match part {
        Part::Moves(entries) => Some((&parts[..index], Some(&entries[..]), &parts[index + 1..])),
        _ => None,
    });
    found.unwrap_or((parts, None, &[]))
}

/// Returns the room above the bar. The bar is last, so that it stays put whatever comes and goes.
pub(super) fn card_with_bar(ui: &mut Ui, card: Rect, scene: &mut Scene) -> Rect {
    ui.painter().add(widgets::card_shape(scene, card));
    let (room, bar) = card.split_top_bottom_at_y(card.bottom() - BAR_HEIGHT);
    actions::bar(ui, scene, bar);
    room
}

/// The way back, the title and the switch for sound, at the top of `room`. Returns where it ends.
pub(super) fn header(ui: &mut Ui, room: Rect, scene: &mut Scene) -> f32 {
    let view = scene.view;
    let (title, subtitle) = match view.title.split_once(" · ") {
        Some(halves) if view.subtitle.is_empty() => halves,
        _ => (view.title.as_str(), view.subtitle.as_str()),
    };
    let inside = room.shrink(UNIT);
    let mut titles = within(ui, inside.shrink2(vec2(CONTROL_HEIGHT + 0.5 * UNIT, 0.0)), "titles");
    titles.spacing_mut().item_spacing.y = 0.0;
    titles.add_space(if subtitle.is_empty() { 0.75 * UNIT } else { 0.0 });
    titles.add(Label::new(strong(title, TITLE)).wrap());
    if !subtitle.is_empty() {
        titles.add(Label::new(weak(subtitle)).wrap());
    }
    let line = inside.with_max_y(titles.min_rect().bottom().max(inside.top() + CONTROL_HEIGHT));
    let mute =
        view.actions.iter().find(|action| matches!(action.icon, Some(Icon::Sound | Icon::Muted)));
    for (action, layout) in [
        (view.back.as_ref(), Layout::left_to_right(Align::Center)),
        (mute, Layout::right_to_left(Align::Center)),
    ] {
        if let Some(action) = action {
            within(ui, line, &action.label)
                .with_layout(layout, |ui| actions::tap(ui, scene, action));
        }
    }
    let bottom = line.bottom() + UNIT;
    ui.painter().hline(room.x_range(), bottom, (1.0, scene.palette.edge));
    bottom
}

/// Returns the height that the contents would like.
pub(super) fn scrolled(ui: &mut Ui, room: Rect, name: &str, contents: impl FnOnce(&mut Ui)) -> f32 {
    let padded = |ui: &mut Ui| {
        let shown = Frame::new().inner_margin(MARGIN).show(ui, |ui| {
            contents(ui);
            ui.min_rect().height() > 0.0
        });
        if shown.inner { shown.response.rect.height() } else { 0.0 }
    };
    let bar = if room.height() < UNIT { AlwaysHidden } else { VisibleWhenNeeded };
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .scroll_bar_visibility(bar);
    area.show(&mut within(ui, room, name), padded).inner
}

/// The height that something had in the frame before, which it is laid out by in this one.
pub(super) struct Measured {
    id: Id,
    pub height: f32,
}

impl Measured {
    pub fn recall(ui: &Ui, name: impl std::hash::Hash + std::fmt::Debug) -> Self {
        let id = ui.scope_id().with(name);
        Self { id, height: ui.data(|data| data.get_temp(id)).unwrap_or(0.0) }
    }

    pub fn correct(self, ui: &Ui, height: f32) {
        if (height - self.height).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(self.id, height));
            ui.ctx().request_discard("something has a new height");
        }
    }
}

/// `contents` and then the main action, at the bottom of `room`. Returns their top.
pub(super) fn foot(
    ui: &mut Ui,
    room: Rect,
    scene: &mut Scene,
    contents: impl FnOnce(&mut Ui, &mut Scene),
) -> f32 {
    let main = scene.view.ranked(Rank::Main).next();
    let (room, button) = room
        .split_top_bottom_at_y(room.bottom() - main.map_or(0.0, |_| crate::theme::TOUCH + MARGIN));
    let measured = Measured::recall(ui, "foot");
    let place = room.with_min_y((room.bottom() - measured.height).max(room.top()));
    let height = scrolled(ui, place, "foot", |ui| contents(ui, scene));
    measured.correct(ui, height);
    if let Some(main) = main {
        actions::wide(&mut within(ui, button.shrink2(vec2(MARGIN, 0.0)), "main"), scene, main);
    }
    place.top()
}
