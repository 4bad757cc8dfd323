//! Editing what a record says of itself: its title, players, date, result and rule.

use wuzi_library::GameResult;
use wuzi_record::{Header, iso_date};
use wuzi_rules::{Color, Ending, Outcome, Rule, Rules};

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::editing::TYPING_PAUSE_MS;
use crate::study::event::{Detail, StudyEvent};
use crate::texts::bundle::Texts;
use crate::view::action::Action;
use crate::view::field::{ChoiceStyle, Field, Input, TextInput};
use crate::view::parts::{Part, Tone};

impl Detail {
    fn key(self) -> &'static str {
        match self {
            Self::Title => "details-title",
            Self::Tags => "details-tags",
            Self::Player(Color::Black) => "details-black",
            Self::Player(Color::White) => "details-white",
            Self::Event => "details-event",
            Self::Date => "details-date",
        }
    }

    fn of(self, header: &Header) -> &str {
        match self {
            Self::Title => &header.title,
            Self::Tags => wuzi_book::tags(header),
            Self::Player(color) => &header.players[color].name,
            Self::Event => &header.event,
            Self::Date => &header.date,
        }
    }

    fn set(self, header: &mut Header, typed: &str) {
        let text = typed.trim().to_owned();
        match self {
            Self::Title => header.title = text,
            Self::Tags => wuzi_book::set_tags(header, &text),
            Self::Player(color) => header.players[color].name = text,
            Self::Event => header.event = text,
            Self::Date => header.date = iso_date(&text).unwrap_or(text),
        }
    }

    /// The rest are a referee's or a server's to say.
    fn is_editable(self, document: &Document) -> bool {
        document.is_settled() || !matches!(self, Self::Player(_) | Self::Date)
    }
}

#[derive(Default)]
pub(super) struct DetailsPanel {
    /// The header has it tidied, which must not change it beneath the player's fingers.
    typed: Option<(Detail, String)>,
}

impl DetailsPanel {
    /// Gives back an event that is not its own.
    pub fn handle(
        &mut self,
        event: StudyEvent,
        document: &mut Document,
        cx: &mut Context,
    ) -> Option<StudyEvent> {
        self.typed = None;
        match event {
            StudyEvent::Type(detail, text) if detail.is_editable(document) => {
                let pause = cx.wake_after(TYPING_PAUSE_MS);
                document.type_in_header(detail.key(), pause, |header| detail.set(header, &text));
                self.typed = Some((detail, text));
            }
            StudyEvent::Result(result) if result == GameResult::of(document.record()) => {}
            StudyEvent::Result(result) => document.set_result(match result {
                GameResult::Won(winner) => Some(Outcome::win(winner, Ending::Unstated)),
                GameResult::Drawn => Some(Outcome::draw(Ending::Unstated)),
                GameResult::Unfinished => None,
            }),
            StudyEvent::Rule(rule) => document.set_rule(rule),
            StudyEvent::IsBook(is_book) => document.set_is_book(is_book),
            other => return Some(other),
        }
        None
    }

    fn field(&self, detail: Detail, header: &Header, texts: &Texts) -> Field {
        let typed = self.typed.as_ref().filter(|typed| typed.0 == detail);
        let value = typed.map_or(detail.of(header), |typed| &typed.1);
        let input = TextInput::new(value, move |text| StudyEvent::Type(detail, text));
        let is_odd_date =
            detail == Detail::Date && !header.date.is_empty() && iso_date(&header.date).is_none();
        let hint = if is_odd_date { texts.get("filter-bad-date") } else { String::new() };
        Field::new(texts.get(detail.key()), Input::Text(input)).hint(hint)
    }

    pub fn parts(&self, document: &Document, texts: &Texts) -> Vec<Part> {
        let record = document.record();
        let text = |detail: Detail| {
            detail.is_editable(document).then(|| self.field(detail, &record.header, texts))
        };
        let mut fields = Vec::from_iter([Detail::Title, Detail::Tags].into_iter().filter_map(text));
        if document.is_main_line_editable() {
            let is_book = document.is_book();
            let kind = texts.offer("details-book", StudyEvent::IsBook(!is_book)).selected(is_book);
            fields.extend([
                rule(record.rules(), texts),
                Field::switch(kind).hint(texts.get("details-book-what")),
            ]);
        }
        let of_a_game = [
            Detail::Player(Color::Black),
            Detail::Player(Color::White),
            Detail::Event,
            Detail::Date,
        ];
        fields.extend(of_a_game.into_iter().filter_map(text));
        let mut parts = Vec::from_iter(fields.into_iter().map(Part::from));
        parts.push(match document.is_main_line_editable() {
            true if document.is_decided_on_board() => {
                Part::Text(Tone::Quiet, texts.get("details-decided"))
            }
            true => result(GameResult::of(record), texts).into(),
            false => Part::Text(Tone::Quiet, texts.get("details-played")),
        });
        parts
    }
}

fn rule(rules: Rules, texts: &Texts) -> Field {
    let suits =
        |&rule: &Rule| Rules::new(rules.size(), rules.connect(), rule, rules.first()).is_ok();
    let option =
        |rule| Action::new(texts.rule(rule), StudyEvent::Rule(rule)).selected(rule == rules.rule());
    let options = Rule::ALL.into_iter().filter(suits).map(option).collect();
    Field::new(texts.get("setup-rule"), Input::Choice(ChoiceStyle::Menu, options))
}

fn result(present: GameResult, texts: &Texts) -> Field {
    let option = |result| {
        Action::new(texts.game_result(result), StudyEvent::Result(result))
            .selected(result == present)
    };
    Field::new(
        texts.get("filter-result"),
        Input::Choice(ChoiceStyle::Menu, GameResult::ALL.map(option).into()),
    )
}
