pub use wuzi_look::Icon;

use crate::event::Event;
use crate::texts::bundle::Texts;
use crate::view::keys::{self, Shortcut};

/// How prominent an action is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// A screen has at most one.
    Main,
    /// Always in sight. A screen has at most five.
    Bar,
    /// Under "More".
    Menu,
    /// Reached by its shortcut alone.
    Key,
}

/// Something that the player may do, or may do at another time.
#[derive(Clone, Debug)]
pub struct Action {
    pub label: String,
    /// What a screen reader says, where the label alone does not tell it from others.
    pub full_name: Option<String>,
    pub icon: Option<Icon>,
    /// The first is the one to show.
    pub shortcuts: Vec<Shortcut>,
    pub rank: Rank,
    /// Whether it is the chosen one of several, or switched on.
    pub is_selected: bool,
    /// Why it cannot be taken now.
    pub off: Option<String>,
    pub event: Event,
}

impl Action {
    pub(crate) fn new(label: String, event: impl Into<Event>) -> Self {
        Self {
            label,
            full_name: None,
            icon: None,
            shortcuts: Vec::new(),
            rank: Rank::Menu,
            is_selected: false,
            off: None,
            event: event.into(),
        }
    }

    pub fn name(&self) -> &str {
        self.full_name.as_ref().unwrap_or(&self.label)
    }

    /// `None` if it is off.
    pub fn take(&self) -> Option<Event> {
        self.off.is_none().then(|| self.event.clone())
    }

    /// The main action, which Enter takes.
    pub(crate) fn main(self, icon: Icon) -> Self {
        self.main_without_enter(icon).keys(keys::ENTER)
    }

    /// A main action that a stray key must not take.
    pub(crate) fn main_without_enter(self, icon: Icon) -> Self {
        Self { rank: Rank::Main, icon: Some(icon), ..self }
    }

    pub(crate) fn bar(self, icon: Icon) -> Self {
        Self { rank: Rank::Bar, icon: Some(icon), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn bar_if(self, is_in_bar: bool, icon: Icon) -> Self {
        if is_in_bar { self.bar(icon) } else { self.icon(icon) }
    }

    pub(crate) fn key_only(self, shortcuts: &[Shortcut]) -> Self {
        Self { rank: Rank::Key, ..self.keys(shortcuts) }
    }

    pub(crate) fn keys(mut self, shortcuts: &[Shortcut]) -> Self {
        self.shortcuts.extend(shortcuts);
        self
    }

    pub(crate) fn named(self, full_name: String) -> Self {
        Self { full_name: Some(full_name), ..self }
    }

    pub(crate) fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    /// The first reason that holds is the one given.
    pub(crate) fn off_if(self, is_off: bool, texts: &Texts, reason_key: &str) -> Self {
        let off = self.off.or_else(|| is_off.then(|| texts.get(reason_key)));
        Self { off, ..self }
    }
}

impl Texts {
    pub(crate) fn offer(&self, label_key: &str, event: impl Into<Event>) -> Action {
        Action::new(self.get(label_key), event)
    }
}
