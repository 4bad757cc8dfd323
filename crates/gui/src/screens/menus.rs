//! The actions that several screens offer.

use wuzi_app::{Event, Mode, Settings};

use crate::files::{Errand, FilePurpose};
use crate::scene::{Scene, keys};
use crate::widgets::Action;

pub(super) fn numbers(scene: &Scene) -> Action {
    let shown = scene.settings.move_numbers;
    let toggled = Settings { move_numbers: !shown, ..scene.settings.clone() };
    Action::new("action-numbers", Event::ChangeSettings(Box::new(toggled)))
        .shortcut(keys::NUMBERS)
        .selected(shown)
}

pub(super) fn back() -> Action {
    Action::new("action-back", Event::Back).shortcut(keys::BACK)
}

pub(super) fn play_on() -> Action {
    let modes = [
        ("mode-computer", Mode::Computer),
        ("mode-two-players", Mode::TwoPlayers),
        ("mode-watch", Mode::Watch),
    ];
    Action::menu("action-play-on", modes.map(|(key, mode)| Action::new(key, Event::PlayOn(mode))))
}

pub(super) fn open() -> [Action; 2] {
    [
        Action::errand("action-open", Errand::File(FilePurpose::Open)).shortcut(keys::OPEN),
        Action::errand("action-paste", Errand::Paste).shortcut(keys::PASTE),
    ]
}

/// The menu of a screen with a board: its `own` items, then what can be done with any position.
pub(super) fn more(scene: &Scene, own: impl IntoIterator<Item = Action>) -> Action {
    let common = [
        Action::new("library-position", Event::FindPosition),
        Action::errand("action-save-as", Errand::File(FilePurpose::SaveAs)).shortcut(keys::SAVE_AS),
        Action::errand("action-copy", Errand::Copy).shortcut(keys::COPY),
    ];
    let link = scene.app.page().map(|_| Action::errand("action-copy-link", Errand::CopyLink));
    let last = [
        Action::new("action-settings", Event::OpenSettings),
        Action::new("action-help", Event::OpenHelp).shortcut(keys::HELP),
    ];
    Action::menu("action-more", own.into_iter().chain(common).chain(link).chain(last))
}
