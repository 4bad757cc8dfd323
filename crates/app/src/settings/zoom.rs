//! How large the window draws everything.

use crate::context::Context;
use crate::settings::event::SettingsChange;
use crate::settings::fields::{choice, stops_with};
use crate::view::action::Action;
use crate::view::field::{ChoiceStyle, Field};
use crate::view::keys;

const STOPS: [u32; 9] = [50, 75, 90, 100, 110, 125, 150, 175, 200];

pub(super) fn field(cx: &Context) -> Field {
    let stops =
        stops_with(STOPS, cx.settings.zoom).into_iter().map(|zoom| (zoom, format!("{zoom}%")));
    choice(cx.texts.get("settings-zoom"), ChoiceStyle::Menu, |s| &mut s.zoom, stops, cx)
}

pub(crate) fn keys(cx: &Context) -> [Action; 3] {
    let now = cx.settings.zoom;
    let steps = [
        ("zoom-in", keys::ZOOM_IN, STOPS.into_iter().find(|&stop| stop > now)),
        ("zoom-out", keys::ZOOM_OUT, STOPS.into_iter().rfind(|&stop| stop < now)),
        ("zoom-reset", keys::ZOOM_RESET, Some(100)),
    ];
    steps.map(|(key, keys, zoom)| {
        let change = SettingsChange::new(move |settings| settings.zoom = zoom.unwrap_or(now));
        cx.texts.offer(key, change).key_only(keys)
    })
}
