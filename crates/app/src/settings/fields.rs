//! Fields that change a setting. Each is given the way to its value, and does the rest.

use crate::context::Context;
use crate::settings::event::SettingsChange;
use crate::settings::values::Settings;
use crate::view::action::Action;
use crate::view::field::{ChoiceStyle, Field, Input, TextInput};

/// The way to one value in the settings.
pub(crate) trait Setting<T>:
    Fn(&mut Settings) -> &mut T + Copy + Send + Sync + 'static
{
}

impl<T, F: Fn(&mut Settings) -> &mut T + Copy + Send + Sync + 'static> Setting<T> for F {}

fn present<T: Clone>(setting: impl Setting<T>, cx: &Context) -> T {
    setting(&mut cx.settings.clone()).clone()
}

pub(crate) fn choice<T: Clone + PartialEq + Send + Sync + 'static>(
    label: String,
    style: ChoiceStyle,
    setting: impl Setting<T>,
    options: impl IntoIterator<Item = (T, String)>,
    cx: &Context,
) -> Field {
    let present = present(setting, cx);
    let option = |(value, words): (T, String)| {
        let is_present = value == present;
        let change = SettingsChange::new(move |settings| *setting(settings) = value.clone());
        Action::new(words, change).selected(is_present)
    };
    Field::new(label, Input::Choice(style, options.into_iter().map(option).collect()))
}

/// The usual `stops`, and among them the present value, which may have been typed into the file.
pub(crate) fn stops_with<T: Ord>(stops: impl IntoIterator<Item = T>, present: T) -> Vec<T> {
    let mut stops: Vec<T> = stops.into_iter().chain([present]).collect();
    stops.sort();
    stops.dedup();
    stops
}

pub(crate) fn scale<T: Copy + Ord + Send + Sync + 'static>(
    label: String,
    setting: impl Setting<T>,
    stops: impl IntoIterator<Item = T>,
    words: impl Fn(T) -> String,
    cx: &Context,
) -> Field {
    let stops = stops_with(stops, present(setting, cx));
    choice(
        label,
        ChoiceStyle::Scale,
        setting,
        stops.into_iter().map(|stop| (stop, words(stop))),
        cx,
    )
}

pub(crate) fn seconds(key: &str, millis: impl Setting<u32>, stops: &[u32], cx: &Context) -> Field {
    let words = |millis| format!("{} {}", f64::from(millis) / 1e3, cx.texts.get("unit-seconds"));
    scale(cx.texts.get(key), millis, stops.iter().copied(), words, cx)
}

pub(crate) fn switch(key: &str, setting: impl Setting<bool>, cx: &Context) -> Field {
    let toggle = SettingsChange::new(move |settings| *setting(settings) ^= true);
    let action = cx.texts.offer(key, toggle).selected(present(setting, cx));
    Field::switch(action)
}

pub(crate) fn text(setting: impl Setting<String>, cx: &Context) -> TextInput {
    let change = move |text: String| {
        SettingsChange::new(move |settings| setting(settings).clone_from(&text))
    };
    TextInput::new(&present(setting, cx), change)
}

pub(crate) fn watching_pace(key: &str, cx: &Context) -> Field {
    seconds(key, |s| &mut s.pace_ms, &[0, 100, 300, 500, 1_000, 2_000, 3_000, 5_000], cx)
}

pub(crate) fn replay_pace(key: &str, cx: &Context) -> Field {
    seconds(key, |s| &mut s.replay_ms, &[100, 250, 500, 1_000, 2_000, 3_000, 5_000], cx)
}
