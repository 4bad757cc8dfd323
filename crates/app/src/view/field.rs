//! The fields of a form.

use std::rc::Rc;

use crate::event::Event;
use crate::view::action::Action;
use crate::view::keys::Shortcut;

/// Makes the event for a value that only the front end knows, such as a point or a text.
pub struct Handler<T>(Rc<dyn Fn(T) -> Event>);

impl<T> Clone for Handler<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Handler<T> {
    pub(crate) fn new<E: Into<Event>>(make: impl Fn(T) -> E + 'static) -> Self {
        Self(Rc::new(move |value| make(value).into()))
    }

    pub fn event(&self, value: T) -> Event {
        self.0(value)
    }
}

pub struct Field {
    pub label: String,
    /// What the present value means, if that needs saying.
    pub hint: String,
    pub input: Input,
}

pub enum Input {
    /// The present option is the selected one.
    Choice(ChoiceStyle, Vec<Action>),
    /// It is on if the action is selected.
    Switch(Action),
    Text(TextInput),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceStyle {
    /// Few enough to show at once.
    Buttons,
    Menu,
    /// In rising order.
    Scale,
}

pub struct TextInput {
    pub value: String,
    pub placeholder: String,
    /// In characters.
    pub longest: usize,
    pub is_multiline: bool,
    pub change: Handler<String>,
    /// What Enter does in it.
    pub submit: Option<Action>,
    /// Whether typing goes to it as soon as it appears.
    pub takes_focus: bool,
    /// The keys that go to it.
    pub shortcuts: &'static [Shortcut],
}

impl TextInput {
    pub(crate) fn new<E: Into<Event>>(value: &str, change: impl Fn(String) -> E + 'static) -> Self {
        Self {
            value: value.to_owned(),
            placeholder: String::new(),
            longest: usize::MAX,
            is_multiline: false,
            change: Handler::new(change),
            submit: None,
            takes_focus: false,
            shortcuts: &[],
        }
    }
}

impl Field {
    pub(crate) fn new(label: String, input: Input) -> Self {
        Self { label, hint: String::new(), input }
    }

    /// Its label stands in it until something is typed.
    pub(crate) fn self_named(label: String, input: TextInput) -> Self {
        Self::new(label.clone(), Input::Text(TextInput { placeholder: label, ..input }))
    }

    pub(crate) fn switch(action: Action) -> Self {
        Self::new(action.label.clone(), Input::Switch(action))
    }

    pub(crate) fn hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }
}
