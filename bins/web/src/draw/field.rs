//! The fields of a form, as the browser's own controls.

use dioxus::prelude::*;
use wuzi_app::{Action, ChoiceStyle, Field, Input, TextInput};

use crate::draw::actions;
use crate::draw::scene::Scene;
use crate::driver;

pub fn show(scene: &Scene, field: &Field) -> Element {
    let label = &field.label;
    let control = match &field.input {
        Input::Choice(ChoiceStyle::Buttons, options) => rsx! {
            fieldset {
                legend { "{label}" }
                div { class: "options",
                    for option in options {
                        {actions::control(scene, option, "", true, rsx! { "{option.label}" })}
                    }
                }
            }
        },
        Input::Choice(ChoiceStyle::Menu, options) => rsx! {
            label {
                span { "{label}" }
                select { onchange: choose(options),
                    for (place, option) in options.iter().enumerate() {
                        option { value: "{place}", selected: option.is_selected, "{option.label}" }
                    }
                }
            }
        },
        Input::Choice(ChoiceStyle::Scale, stops) => scale(label, stops),
        Input::Switch(action) => rsx! {
            button {
                r#type: "button",
                class: "switch",
                role: "switch",
                aria_checked: action.is_selected,
                onclick: actions::press(action),
                "{label}"
            }
        },
        Input::Text(input) => text(scene, label, input),
    };
    rsx! {
        div { class: "field",
            {control}
            if !field.hint.is_empty() { p { class: "quiet", "{field.hint}" } }
        }
    }
}

/// For a control whose value is the place of an option.
fn choose(options: &[Action]) -> impl FnMut(FormEvent) + use<> {
    let events = Vec::from_iter(options.iter().map(Action::take));
    move |changed| {
        let chosen =
            changed.value().parse().ok().and_then(|place: usize| events.get(place)?.clone());
        if let Some(event) = chosen {
            driver::send(event);
        }
    }
}

fn scale(label: &str, stops: &[Action]) -> Element {
    let place = stops.iter().position(|stop| stop.is_selected).unwrap_or(0);
    let present = stops.get(place).map_or("", |stop| &stop.label);
    rsx! {
        label {
            span { "{label}" b { aria_hidden: "true", "{present}" } }
            input {
                r#type: "range",
                max: "{stops.len().saturating_sub(1)}",
                value: "{place}",
                aria_valuetext: present,
                oninput: choose(stops),
            }
        }
    }
}

/// A form, so that the Enter which ends an input method's word sends nothing.
fn text(scene: &Scene, label: &str, input: &TextInput) -> Element {
    let change = input.change.clone();
    let typed = move |typed: FormEvent| driver::send(change.event(typed.value()));
    let event = input.submit.as_ref().and_then(Action::take);
    let submit = move |submitted: FormEvent| {
        submitted.prevent_default();
        if let Some(event) = event.clone() {
            driver::send(event);
        }
    };
    rsx! {
        form { onsubmit: submit,
            label {
                span { class: if label == input.placeholder { "spoken" }, "{label}" }
                if input.is_multiline {
                    textarea { rows: 2, placeholder: "{input.placeholder}", value: "{input.value}", oninput: typed }
                } else {
                    input {
                        r#type: "text",
                        autocomplete: "off",
                        placeholder: "{input.placeholder}",
                        maxlength: i32::try_from(input.longest).ok(),
                        value: "{input.value}",
                        "data-takes-focus": input.takes_focus.then_some(true),
                        "data-has-shortcut": !input.shortcuts.is_empty(),
                        oninput: typed,
                    }
                }
            }
            {input.submit.as_ref().map(|action| actions::button(scene, action))}
        }
    }
}
