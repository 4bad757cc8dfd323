use wuzi_app::{Action, Event, Settings, Texts};

use crate::art::Art;
use crate::theme::Palette;

/// What one frame is drawn with, and where it leaves what the player did.
pub(crate) struct Scene<'a> {
    pub texts: &'a Texts,
    pub settings: &'a Settings,
    pub palette: &'static Palette,
    pub art: &'a Art,
    pub events: Vec<Event>,
    /// Whether Enter, Space and the arrows are the screen's, and not a control's or a dialog's.
    pub has_keyboard: bool,
}

impl Scene<'_> {
    pub fn send(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    pub fn take(&mut self, action: &Action) {
        self.events.extend(action.take());
    }
}
