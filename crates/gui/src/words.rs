//! Text that is placed by hand, and made to fit its place.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Galley, Pos2, Rect, Sense, Ui, WidgetInfo};

/// Text gives way by this much before any of it is left out.
const LEAST_SHARE: f32 = 0.75;

pub(crate) struct Words(Arc<Galley>);

impl Words {
    pub fn line(ui: &Ui, text: impl ToString, font: FontId, color: Color32) -> Self {
        Self(ui.painter().layout_no_wrap(text.to_string(), font, color))
    }

    pub fn wrapped(ui: &Ui, text: &str, font: FontId, color: Color32, width: f32) -> Self {
        Self(ui.painter().layout(text.to_owned(), font, color, width))
    }

    /// In so many `rows` of this `width`, made smaller if that is what it takes.
    pub fn fitted(
        ui: &Ui,
        text: &str,
        mut font: FontId,
        color: Color32,
        (width, rows): (f32, usize),
        align: Align,
    ) -> Self {
        let least = LEAST_SHARE * font.size;
        loop {
            let mut job = LayoutJob::simple(text.to_owned(), font.clone(), color, width.max(1.0));
            (job.wrap.max_rows, job.halign) = (rows, align);
            let galley = ui.painter().layout_job(job);
            // Chinese and Japanese may be broken anywhere.
            let has_words = text.chars().all(|c| !('\u{3000}'..'\u{a000}').contains(&c));
            let splits_a_word = has_words && galley.rows.len() > text.split([' ', '-']).count();
            font.size -= 1.0;
            if !(galley.elided || splits_a_word) || font.size < least {
                return Self(galley);
            }
        }
    }

    pub fn is_cut(&self) -> bool {
        self.0.elided
    }

    pub fn size(&self) -> egui::Vec2 {
        self.0.size()
    }

    /// Returns its place.
    pub fn paint(&self, ui: &Ui, anchor: Align2, at: Pos2) -> Rect {
        let rect = anchor.anchor_size(at, self.size());
        ui.painter().galley(
            rect.min - self.0.rect.min.to_vec2(),
            self.0.clone(),
            Color32::PLACEHOLDER,
        );
        rect
    }

    /// Paints it, and gives it to screen readers.
    pub fn say(&self, ui: &mut Ui, anchor: Align2, at: Pos2) -> Rect {
        let rect = self.paint(ui, anchor, at);
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let response = ui.interact(rect, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.0.text()));
        if self.is_cut() {
            response.on_hover_text(self.0.text());
        }
        rect
    }
}
