//! The filters of the library and of the explorer, as they are typed and chosen.

use wuzi_library::{Filter, GameResult, Mode};
use wuzi_record::iso_date;
use wuzi_rules::{Color, Rule};

use crate::texts::bundle::Texts;

#[derive(Clone, Debug, PartialEq)]
pub enum FilterEvent {
    Player(String),
    Color(Option<Color>),
    Words(String),
    Mode(Option<Mode>),
    Rule(Option<Rule>),
    Result(Option<GameResult>),
    From(String),
    To(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FilterForm {
    pub(super) player: String,
    /// The rest, with the dates as they were typed.
    pub(super) filter: Filter,
}

impl FilterForm {
    pub(crate) fn handle(&mut self, event: FilterEvent) {
        let filter = &mut self.filter;
        match event {
            FilterEvent::Player(text) => self.player = text,
            FilterEvent::Color(color) => filter.color = color,
            FilterEvent::Words(text) => filter.words = text,
            FilterEvent::Mode(mode) => filter.mode = mode,
            FilterEvent::Rule(rule) => filter.rule = rule,
            FilterEvent::Result(result) => filter.result = result,
            FilterEvent::From(date) => filter.from = date,
            FilterEvent::To(date) => filter.to = date,
        }
    }

    pub(crate) fn is_filtering(&self) -> bool {
        *self != Self::default()
    }

    pub(crate) fn filter(&self, texts: &Texts) -> Filter {
        Filter {
            player: texts.name_search(&self.player),
            from: iso_date(&self.filter.from).unwrap_or_default(),
            to: iso_date(&self.filter.to).unwrap_or_default(),
            ..self.filter.clone()
        }
    }
}
