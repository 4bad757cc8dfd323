//! A view as the rows of a menu.

use ratatui::style::Stylize;
use ratatui::text::Line;
use wuzi_app::{
    Action, BoardView, Field, Input, Item, ListStyle, Part, Rank, Shortcut, TextInput, Texts, Tone,
    View,
};
use wuzi_record::printable;

use super::words;

const LABEL_WIDTH: usize = 16;

pub(super) enum Control<'a> {
    /// Only to be read.
    None,
    /// Left and Right go through them, and Enter takes one.
    Buttons(Vec<&'a Action>),
    /// Left and Right take the one before and after the selected.
    Choice(&'a [Action]),
    Switch(&'a Action),
    Text(&'a TextInput),
}

pub(super) struct Row<'a> {
    pub label: Line<'static>,
    pub control: Control<'a>,
    /// Shown while the row is selected.
    pub detail: String,
    pub picture: Option<&'a BoardView>,
}

impl<'a> Row<'a> {
    fn new(label: impl Into<Line<'static>>, control: Control<'a>) -> Self {
        Self { label: label.into(), control, detail: String::new(), picture: None }
    }

    fn button(action: &'a Action) -> Self {
        Self::new(action.label.clone(), Control::Buttons(vec![action]))
    }

    fn first_action(&self) -> Option<&'a Action> {
        if let Control::Buttons(actions) = &self.control { actions.first().copied() } else { None }
    }

    pub fn main(&self) -> Option<&'a Action> {
        self.first_action().filter(|action| action.rank == Rank::Main)
    }

    /// The key that takes its action, where there is nothing else to say of it.
    pub fn key(&self) -> Option<Shortcut> {
        self.first_action().filter(|_| self.detail.is_empty())?.shortcuts.first().copied()
    }

    /// `button` is the one of several that Enter would take, if the row is selected.
    pub fn line(&self, button: Option<usize>, width: usize, texts: &Texts) -> Line<'static> {
        let padding = " ".repeat(LABEL_WIDTH.saturating_sub(self.label.width()));
        let mut line = self.label.clone();
        match &self.control {
            Control::None => {}
            Control::Buttons(actions) => {
                let is_named_by_row = |action: &Action| action.label == self.label.to_string();
                for (index, action) in
                    actions.iter().enumerate().filter(|(_, action)| !is_named_by_row(action))
                {
                    match button {
                        Some(chosen) if chosen == index => {
                            line.push_span(format!(" [{}]", action.label).bold())
                        }
                        Some(_) => line.push_span(format!("  {} ", action.label)),
                        None => {}
                    }
                }
                // Games are told apart by their details, and the buttons matter more than the name.
                if self.picture.is_some() && button.is_none() {
                    line.push_span(format!("  {}", self.detail).dim());
                }
                while button.is_some()
                    && line.width() > width
                    && line.spans.first_mut().and_then(|name| name.content.to_mut().pop()).is_some()
                {
                }
                if actions.iter().all(|action| action.off.is_some()) {
                    line = line.dim();
                }
            }
            Control::Choice(options) => {
                let present = options.iter().find(|option| option.is_selected);
                let padding = if line.width() == 0 { String::new() } else { padding + " " };
                line.push_span(format!(
                    "{padding}< {} >",
                    present.map_or("…", |option| &option.label)
                ));
            }
            Control::Switch(action) => {
                let state = texts.get(if action.is_selected { "tui-on" } else { "tui-off" });
                line = Line::from(format!("[{state}] {}", self.label));
            }
            Control::Text(input) => {
                line.push_span(format!("{padding} [{}_]", printable(&input.value)))
            }
        }
        line
    }
}

fn field(field: &Field) -> Row<'_> {
    let (control, detail) = match &field.input {
        Input::Choice(_, options) => (Control::Choice(options), &field.hint),
        Input::Switch(action) => (Control::Switch(action), &field.hint),
        Input::Text(input) => (Control::Text(input), &input.placeholder),
    };
    Row { detail: detail.clone(), ..Row::new(field.label.clone(), control) }
}

fn item(item: &Item) -> Row<'_> {
    let control = if item.actions.is_empty() {
        Control::None
    } else {
        Control::Buttons(item.actions.iter().collect())
    };
    Row {
        detail: item.lines.join(" · "),
        picture: item.picture.as_ref(),
        ..Row::new(
            item.star_signs().map_or(item.title.clone(), |stars| format!("{stars} {}", item.title)),
            control,
        )
    }
}

fn add_part<'a>(rows: &mut Vec<Row<'a>>, part: &'a Part, width: usize) {
    match part {
        Part::Actions(actions) => rows.extend(actions.iter().map(Row::button)),
        Part::Tabs(tabs) => rows.push(Row::new("", Control::Choice(tabs))),
        Part::Field(part) => rows.push(field(part)),
        Part::List(ListStyle::Diagrams, items) => {
            for item in items {
                let caption = words::wrapped(&Part::Text(Tone::Plain, item.title.clone()), width);
                let picture = item.picture.as_ref();
                rows.extend(
                    caption
                        .into_iter()
                        .map(|line| Row { picture, ..Row::new(line, Control::None) }),
                );
            }
        }
        Part::List(_, items) => rows.extend(items.iter().map(item)),
        Part::Card(card) => {
            if !card.title.is_empty() {
                rows.push(Row::new(card.title.clone().bold(), Control::None));
            }
            card.parts.iter().for_each(|part| add_part(rows, part, width));
        }
        other => rows.extend(
            words::wrapped(other, width).into_iter().map(|line| Row::new(line, Control::None)),
        ),
    }
}

/// All of a screen without a board; and of one with a board, all that can be chosen.
pub(super) fn rows(view: &View, width: usize) -> Vec<Row<'_>> {
    let mut rows = Vec::from_iter(view.ranked(Rank::Main).map(Row::button));
    // Nothing folds here, so what is seldom wanted comes last.
    let mut parts = Vec::from_iter(&view.parts);
    parts.sort_by_key(|part| matches!(part, Part::Card(card) if card.is_folded));
    parts.into_iter().for_each(|part| add_part(&mut rows, part, width));
    if view.board.is_some() {
        rows.retain(|row| !matches!(row.control, Control::None));
    }
    rows.extend(view.ranked(Rank::Bar).chain(view.ranked(Rank::Menu)).map(Row::button));
    match &view.back {
        Some(back) => rows.push(Row::button(back)),
        None => rows.extend(view.places.iter().filter(|place| !place.is_selected).map(Row::button)),
    }
    rows
}
