//! The fields of the library's and the explorer's filters.

use wuzi_library::{GameResult, Mode};
use wuzi_record::{iso_date, printable};
use wuzi_rules::{Color, Rule};

use crate::event::Event;
use crate::library::filter_form::{FilterEvent, FilterForm};
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::Action;
use crate::view::field::{ChoiceStyle, Field, Input, TextInput};
use crate::view::parts::{Part, Tone};

impl FilterForm {
    /// The field that is always in sight, which is the title's `for_books`, and a card of the rest.
    pub(crate) fn parts(&self, for_books: bool, texts: &Texts) -> Vec<Part> {
        let filter = &self.filter;
        let mut first = text("filter-player", &self.player, FilterEvent::Player, texts);
        let mut second = text("filter-words", &filter.words, FilterEvent::Words, texts);
        if for_books {
            std::mem::swap(&mut first, &mut second);
        }
        if let Input::Text(input) = &mut first.input {
            input.placeholder.clone_from(&first.label);
        }
        let result = |result| texts.game_result(result);
        let fields = [
            choice(
                "filter-color",
                filter.color,
                &Color::ALL,
                |color| texts.color(color),
                FilterEvent::Color,
                texts,
            ),
            choice(
                "setup-rule",
                filter.rule,
                &Rule::ALL,
                |rule| texts.rule(rule),
                FilterEvent::Rule,
                texts,
            ),
            choice(
                "filter-result",
                filter.result,
                &GameResult::ALL,
                result,
                FilterEvent::Result,
                texts,
            ),
            text("filter-from", &filter.from, FilterEvent::From, texts),
            text("filter-to", &filter.to, FilterEvent::To, texts),
            second,
            choice(
                "filter-mode",
                filter.mode,
                &Mode::ALL,
                |mode| texts.mode(mode),
                FilterEvent::Mode,
                texts,
            ),
        ];
        let is_bad = |date: &String| !date.trim().is_empty() && iso_date(date).is_none();
        let warnings = [
            (is_bad(&filter.from) || is_bad(&filter.to), "filter-bad-date"),
            (filter.color.is_some() && self.player.trim().is_empty(), "filter-color-needs-player"),
        ];
        let in_use = joined(fields.iter().filter_map(in_use));
        let mut parts = Vec::from(fields.map(Part::from));
        let due = warnings.into_iter().filter(|warning| warning.0);
        parts.extend(due.map(|(_, key)| Part::Text(Tone::Warning, texts.get(key))));
        let summary = (!in_use.is_empty()).then_some(Part::Text(Tone::Quiet, in_use));
        [first.into(), Part::folded(texts.get("filter-more"), parts)]
            .into_iter()
            .chain(summary)
            .collect()
    }
}

/// So that a filter which is folded away is not forgotten.
fn in_use(field: &Field) -> Option<String> {
    let value = match &field.input {
        Input::Choice(_, options) => {
            &options.iter().skip(1).find(|option| option.is_selected)?.label
        }
        Input::Text(input) => &input.value,
        Input::Switch(_) => return None,
    };
    (!value.trim().is_empty()).then(|| format!("{}: {}", field.label, printable(value)))
}

fn text(key: &str, value: &str, change: fn(String) -> FilterEvent, texts: &Texts) -> Field {
    Field::new(texts.get(key), Input::Text(TextInput::new(value, change)))
}

fn choice<T: Copy + PartialEq>(
    key: &str,
    present: Option<T>,
    options: &[T],
    words: impl Fn(T) -> String,
    change: fn(Option<T>) -> FilterEvent,
    texts: &Texts,
) -> Field {
    let option = |value: Option<T>| {
        let label = value.map_or_else(|| texts.get("filter-any"), &words);
        Action::new(label, Event::Filter(change(value))).selected(value == present)
    };
    let options = [None].into_iter().chain(options.iter().copied().map(Some)).map(option);
    Field::new(texts.get(key), Input::Choice(ChoiceStyle::Menu, options.collect()))
}
