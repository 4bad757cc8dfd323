//! The actions that several screens offer.

use wuzi_library::Mode;

use crate::context::Context;
use crate::library::event::FileEvent;
use crate::platform::FilePurpose;
use crate::route::Route;
use crate::settings::event::SettingsChange;
use crate::study::event::PositionEvent;
use crate::view::action::{Action, Icon};
use crate::view::keys;

pub(crate) fn numbers(cx: &Context) -> Vec<Action> {
    let toggle = SettingsChange::new(|settings| settings.move_numbers ^= true);
    let action = cx.texts.offer("settings-numbers", toggle).icon(Icon::Numbers).keys(keys::NUMBERS);
    Vec::from_iter(cx.platform.is_graphical.then(|| action.selected(cx.settings.move_numbers)))
}

pub(crate) fn play_on(is_over: bool, cx: &Context) -> [Action; 3] {
    let texts = &cx.texts;
    std::array::from_fn(|index| {
        let mode = Mode::ALL[index];
        let label = texts.with("action-play-on", &[("mode", &texts.mode(mode))]);
        let action = Action::new(label, PositionEvent::PlayOn(mode))
            .icon(Icon::Play)
            .keys(&keys::numbered(index));
        action.off_if(is_over, texts, "refusal-game-over")
    })
}

/// For actions that need files or the clipboard. A terminal keeps their keys for itself.
pub(crate) fn with_files(actions: impl IntoIterator<Item = Action>, cx: &Context) -> Vec<Action> {
    let for_platform = |action| match cx.platform.is_graphical {
        true => action,
        false => Action { shortcuts: Vec::new(), ..action },
    };
    actions.into_iter().filter(|_| cx.platform.has_files).map(for_platform).collect()
}

pub(crate) fn open(cx: &Context) -> Action {
    cx.texts.offer("action-open", FileEvent::Pick(FilePurpose::Open)).keys(keys::OPEN)
}

pub(crate) fn paste(cx: &Context) -> Action {
    cx.texts.offer("action-paste", FileEvent::Paste).keys(keys::PASTE)
}

/// What can be done with any position on a board.
pub(crate) fn position(cx: &Context) -> Vec<Action> {
    let texts = &cx.texts;
    let mut actions =
        vec![texts.offer("library-position", PositionEvent::Find).icon(Icon::Library)];
    let sharing = [
        texts
            .offer("action-save-as", FileEvent::Pick(FilePurpose::SaveAs))
            .icon(Icon::Export)
            .keys(keys::SAVE_AS),
        texts.offer("action-copy", PositionEvent::Copy).icon(Icon::Paste).keys(keys::COPY),
    ];
    actions.extend(with_files(sharing, cx));
    if cx.platform.page.is_some() {
        let key = if cx.platform.can_share { "action-share-link" } else { "action-copy-link" };
        actions.push(texts.offer(key, PositionEvent::CopyLink).icon(Icon::Share));
    }
    actions
}

/// The end of a board's menu.
pub(crate) fn settings_and_help(cx: &Context) -> [Action; 2] {
    [
        cx.texts.offer("action-settings", Route::Settings).icon(Icon::Settings),
        cx.texts.offer("action-help", Route::Help).icon(Icon::Help).keys(keys::HELP),
    ]
}
