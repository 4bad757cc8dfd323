//! The files that were opened or saved last.

use std::path::Path;

use wuzi_record::printable;

use crate::context::Context;
use crate::library::event::FileEvent;
use crate::platform::FilePurpose;
use crate::settings::event::SettingsChange;
use crate::view::action::{Action, Icon};
use crate::view::parts::{Card, Item, ListStyle, Part};

const MOST_FILES: usize = 8;

/// A page has no paths, and TOML cannot hold one that is not Unicode.
pub(crate) fn remember(path: &Path, cx: &mut Context) {
    let Some(path) = path.to_str().filter(|_| cx.platform.page.is_none() && path.is_absolute())
    else {
        return;
    };
    cx.change_settings(|settings| {
        settings.recent_files.retain(|other| other != path);
        settings.recent_files.insert(0, path.to_owned());
        settings.recent_files.truncate(MOST_FILES);
    });
}

pub(super) fn card(cx: &Context) -> Option<Part> {
    let item = |path: &String| {
        let name = printable(&Path::new(path).file_name().unwrap_or_default().to_string_lossy());
        let open =
            Action::new(name.clone(), FileEvent::Picked(FilePurpose::Open, vec![path.into()]));
        Item {
            title: name,
            lines: vec![printable(path)],
            actions: vec![open.icon(Icon::Open)],
            ..Item::default()
        }
    };
    let items = Vec::from_iter(cx.settings.recent_files.iter().map(item));
    let forget = SettingsChange::new(|settings| settings.recent_files.clear());
    (!items.is_empty() && cx.platform.has_files).then(|| {
        let forget = Part::Actions(vec![cx.texts.offer("recent-forget", forget)]);
        let parts = vec![Part::List(ListStyle::Rows, items), forget];
        Part::Card(Card { title: cx.texts.get("recent-files"), is_folded: true, parts })
    })
}
