use egui::{Color32, Pos2, Ui};
use wuzi_app::{Action, Event, Icon, Pieces, Portrait, Settings, Texts, View};
use wuzi_rules::Point;

use crate::art::Art;
use crate::drawings::Drawing;
use crate::theme::Palette;

/// What one frame is drawn with, and where it leaves what the player did.
pub(crate) struct Scene<'a> {
    pub view: &'a View,
    pub texts: &'a Texts,
    pub settings: &'a Settings,
    pub palette: &'static Palette,
    pub art: &'a Art,
    /// Whether Enter, Space and the arrows are the screen's, and not a control's or a dialog's.
    pub has_keyboard: bool,
    /// Whether a key, and not the pointer, was used last.
    pub shows_focus: bool,
    pub events: Vec<Event>,
    /// A point that is pointed at somewhere other than on the board.
    pub pointed: Option<Point>,
    /// Whether a move has been right-clicked.
    pub opens_move_menu: bool,
}

impl Scene<'_> {
    pub fn send(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    pub fn take(&mut self, action: &Action) {
        self.events.extend(action.take());
    }

    pub fn has_x_and_o(&self) -> bool {
        self.settings.pieces_for(self.texts.language()) == Pieces::XAndO
    }

    pub fn icon(&self, ui: &Ui, icon: Icon, center: Pos2, side: f32, color: Color32) {
        self.art.drawings.paint(ui.painter(), Drawing::Icon(icon), center, side, color);
    }

    pub fn portrait(&self, ui: &Ui, portrait: Portrait, center: Pos2, side: f32) {
        self.art.drawings.paint(
            ui.painter(),
            Drawing::Portrait(portrait),
            center,
            side,
            Color32::WHITE,
        );
    }
}
