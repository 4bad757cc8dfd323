//! The screens under "More".

use crate::context::Context;
use crate::event::Event;
use crate::library::event::FileEvent;
use crate::platform::FilePurpose;
use crate::route::Route;
use crate::settings::event::SettingsChange;
use crate::settings::fields::{self, choice, scale, switch};
use crate::settings::values::{Pieces, Theme};
use crate::settings::zoom;
use crate::texts::language::Language;
use crate::view::action::{Action, Icon};
use crate::view::field::ChoiceStyle::{Buttons, Menu};
use crate::view::field::{Field, Input};
use crate::view::parts::{Item, ListStyle, Part, Tone};
use crate::view::screen::View;

pub(crate) fn more(cx: &Context) -> View {
    let texts = &cx.texts;
    let item = |action: Action| Item {
        title: action.label.clone(),
        actions: vec![action],
        ..Item::default()
    };
    let mut items = vec![
        item(texts.offer("action-settings", Route::Settings).icon(Icon::Settings)),
        item(texts.offer("action-help", Route::Help).icon(Icon::Help)),
    ];
    if cx.platform.has_files {
        let files = [
            ("action-back-up", FilePurpose::BackUp, Icon::Export, "backup-what"),
            ("action-restore-backup", FilePurpose::Restore, Icon::Import, "backup-restoring"),
        ];
        items.extend(files.map(|(key, purpose, icon, about)| Item {
            lines: vec![texts.get(about)],
            ..item(texts.offer(key, FileEvent::Pick(purpose)).icon(icon))
        }));
    }
    if cx.platform.can_install {
        let install = texts.offer("action-install", FileEvent::Install).icon(Icon::Stones);
        items.push(Item { lines: vec![texts.get("install-why")], ..item(install) });
    }
    if cx.platform.page.is_none() {
        items.push(item(texts.offer("action-quit", Event::Quit).icon(Icon::Close)));
    }
    let mut view = View::titled(texts.get("action-more"));
    view.add(Part::List(ListStyle::Rows, items));
    if cx.platform.page.is_some() {
        view.add(Part::Text(Tone::Quiet, texts.get("browser-keeps")));
    }
    view
}

fn pieces(cx: &Context) -> Field {
    let present = cx.settings.pieces_for(cx.texts.language());
    let option = |(pieces, key)| {
        let change = SettingsChange::new(move |settings| settings.pieces = Some(pieces));
        cx.texts.offer(key, change).selected(pieces == present)
    };
    let options = [(Pieces::Stones, "pieces-stones"), (Pieces::XAndO, "pieces-x-and-o")];
    Field::new(cx.texts.get("settings-pieces"), Input::Choice(Buttons, options.map(option).into()))
}

pub(crate) fn settings(cx: &Context) -> View {
    let texts = &cx.texts;
    let languages = Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
    let languages = [(None, texts.get("settings-system-language"))].into_iter().chain(languages);
    let themes =
        [(Theme::Starry, texts.get("theme-starry")), (Theme::Wood, texts.get("theme-wood"))];
    let percent = |volume| format!("{volume}%");
    let mut all = vec![
        choice(texts.get("settings-language"), Menu, |s| &mut s.language, languages, cx),
        pieces(cx),
        switch("settings-coach", |s| &mut s.coach, cx),
        fields::watching_pace("settings-watching-pace", cx),
        fields::replay_pace("settings-replay-pace", cx),
    ];
    if cx.platform.is_graphical {
        all.splice(
            2..2,
            [
                choice(texts.get("settings-theme"), Buttons, |s| &mut s.theme, themes, cx),
                scale(
                    texts.get("settings-volume"),
                    |s| &mut s.volume,
                    (0..=100).step_by(10),
                    percent,
                    cx,
                ),
                switch("settings-mute", |s| &mut s.muted, cx),
                switch("settings-numbers", |s| &mut s.move_numbers, cx),
                switch("settings-confirm", |s| &mut s.confirm_moves, cx),
                switch("settings-reduce-motion", |s| &mut s.reduce_motion, cx),
            ],
        );
    }
    if cx.platform.is_window() {
        all.insert(3, zoom::field(cx));
    }
    let mut view = View::titled(texts.get("action-settings"));
    view.add(Part::card(String::new(), all.into_iter().map(Part::from).collect()));
    view
}
