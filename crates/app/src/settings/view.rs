//! The screens under "More".

use crate::context::Context;
use crate::event::Event;
use crate::library::event::FileEvent;
use crate::platform::FilePurpose;
use crate::route::Route;
use crate::settings::fields::{self, choice, scale, switch};
use crate::settings::values::Theme;
use crate::settings::zoom;
use crate::texts::bundle::Language;
use crate::view::action::{Action, Icon};
use crate::view::field::ChoiceStyle::Buttons;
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

pub(crate) fn settings(cx: &Context) -> View {
    let texts = &cx.texts;
    let languages = Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
    let languages = languages.into_iter().chain([(None, texts.get("settings-system-language"))]);
    let themes =
        [(Theme::Starry, texts.get("theme-starry")), (Theme::Wood, texts.get("theme-wood"))];
    let percent = |volume| format!("{volume}%");
    let mut all = vec![
        choice(texts.get("settings-language"), Buttons, |s| &mut s.language, languages, cx),
        switch("settings-coach", |s| &mut s.coach, cx),
        fields::watching_pace("settings-watching-pace", cx),
        fields::replay_pace("settings-replay-pace", cx),
    ];
    if cx.platform.is_graphical {
        all.splice(
            1..1,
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
        all.insert(2, zoom::field(cx));
    }
    let mut view = View::titled(texts.get("action-settings"));
    view.add(Part::card(String::new(), all.into_iter().map(Part::from).collect()));
    view
}
