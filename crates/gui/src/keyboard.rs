//! The keys of one frame, as the application's shortcuts.

use egui::{Event, FocusDirection, Ui};
use wuzi_app::{Key, Shortcut};

/// Who had the keyboard when the frame began. egui drops the focus on Escape before we can look.
#[derive(Clone, Copy, Default)]
pub(crate) struct Focus {
    pub is_on_control: bool,
    pub is_typing: bool,
    pub is_in_menu: bool,
    /// Whether a key, and not the pointer, was used last.
    pub is_shown: bool,
}

impl Focus {
    pub fn next(self, ui: &Ui) -> Self {
        let is_key = |event: &Event| match event {
            Event::Key { pressed: true, .. } => Some(true),
            Event::PointerButton { .. } => Some(false),
            _ => None,
        };
        Self {
            is_shown: ui
                .input(|input| input.events.iter().rev().find_map(is_key))
                .unwrap_or(self.is_shown),
            is_on_control: ui.memory(|memory| memory.focused().is_some()),
            is_typing: ui.ctx().text_edit_focused(),
            is_in_menu: ui.ctx().any_popup_open(),
        }
    }
}

fn key(pressed: egui::Key) -> Option<Key> {
    Some(match pressed {
        egui::Key::Enter => Key::Enter,
        egui::Key::Escape => Key::Escape,
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::F1 => Key::F1,
        egui::Key::Space => Key::Char(' '),
        egui::Key::Minus => Key::Char('-'),
        other => Key::Char(other.symbol_or_name().parse::<char>().ok()?.to_ascii_lowercase()),
    })
}

fn shortcut(event: &Event) -> Option<Shortcut> {
    match *event {
        Event::Key { key: pressed, modifiers, pressed: true, .. } if !modifiers.alt => {
            Some(Shortcut {
                key: key(pressed)?,
                command: modifiers.command,
                shift: modifiers.shift,
            })
        }
        Event::Copy => Some(Shortcut { key: Key::Char('c'), command: true, shift: false }),
        _ => None,
    }
}

/// In the order pressed. A control with the focus keeps the keys that controls use.
pub(crate) fn pressed(ui: &Ui, focus: Focus) -> Vec<Shortcut> {
    let is_for_controls = |key| !matches!(key, Key::F1 | Key::Char(_)) || key == Key::Char(' ');
    let mut pressed: Vec<Shortcut> =
        ui.input(|input| input.events.iter().filter_map(shortcut).collect());
    pressed.retain(|pressed| {
        !(focus.is_typing
            || focus.is_in_menu
            || (focus.is_on_control && is_for_controls(pressed.key)))
    });
    pressed
}

/// Or egui would take an arrow that was used as a wish to focus a button.
pub(crate) fn keep_focus_still(ui: &Ui) {
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
}

pub(crate) fn name(ui: &Ui, shortcut: Shortcut) -> String {
    let name = shortcut.to_string();
    if ui.ctx().os().is_mac() { name.replace("Ctrl", "Cmd") } else { name }
}
