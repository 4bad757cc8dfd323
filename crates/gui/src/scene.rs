use egui::{Key, KeyboardShortcut, Modifiers, Ui};
use wuzi_app::{App, Event, Settings, Texts};

use crate::art::Art;
use crate::theme::Palette;

/// What a screen draws from in one frame, and where it leaves what the player did.
pub(crate) struct Scene<'a> {
    pub app: &'a App,
    pub texts: &'a Texts,
    pub palette: &'static Palette,
    pub art: &'a Art,
    /// A copy for widgets to edit.
    pub settings: Settings,
    pub events: Vec<Event>,
    pub errand: Option<crate::files::Errand>,
    /// Whether a dialog or a menu has the keyboard.
    pub covered: bool,
    /// Whether some control had the focus when the frame began.
    pub focused: bool,
    pub typing: bool,
}

impl Scene<'_> {
    pub fn send(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    /// Whether Enter, Space and the arrows are the screen's, and not those of a control.
    pub fn has_keyboard(&self) -> bool {
        !self.covered && !self.focused
    }

    /// Takes a press of a key that controls use too.
    pub fn pressed(&self, ui: &Ui, key: Key) -> bool {
        self.has_keyboard() && self.shortcut(ui, plain(key))
    }

    /// Takes a press of a shortcut, which works wherever the focus is unless text is being typed.
    pub fn shortcut(&self, ui: &Ui, shortcut: KeyboardShortcut) -> bool {
        let KeyboardShortcut { modifiers: wanted, logical_key } = shortcut;
        let matches = |event: &egui::Event| {
            matches!(*event, egui::Event::Key { key, modifiers, pressed: true, .. }
                if key == logical_key && modifiers.matches_exact(wanted))
        };
        let take = |input: &mut egui::InputState| {
            input.events.iter().position(matches).map(|index| input.events.remove(index)).is_some()
        };
        !self.covered && !self.typing && ui.input_mut(take)
    }
}

pub(crate) const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// The shortcuts, for the buttons that obey them and the help that lists them.
pub(crate) mod keys {
    use super::*;

    pub const UNDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Z);
    pub const REDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Y);
    pub const REDO_TOO: KeyboardShortcut =
        KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);
    pub const QUICK_SAVE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::S);
    pub const SAVE_AS: KeyboardShortcut =
        KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::S);
    pub const OPEN: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::O);
    pub const COPY: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::C);
    pub const PASTE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::V);
    pub const HINT: KeyboardShortcut = plain(Key::H);
    pub const COACH: KeyboardShortcut = plain(Key::C);
    pub const PROOF: KeyboardShortcut = plain(Key::F);
    pub const NEXT_ERROR: KeyboardShortcut = plain(Key::E);
    pub const PASS: KeyboardShortcut = plain(Key::P);
    pub const NUMBERS: KeyboardShortcut = plain(Key::N);
    pub const MUTE: KeyboardShortcut = plain(Key::M);
    pub const STEP: KeyboardShortcut = plain(Key::Period);
    pub const HELP: KeyboardShortcut = plain(Key::F1);
    pub const BACK: KeyboardShortcut = plain(Key::Escape);
}
