//! Rows to move through and choose from: every screen without a board, and a board's "More".

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{List, ListState, Paragraph, Scrollbar, ScrollbarState, Wrap};
use wuzi_app::{Action, Event, Part, TextInput, Texts, View};

use super::board::{Look, Viewport};
use super::gesture::{Gesture, as_arrow};
use super::rows::{Control, Row, rows};

const PREVIEW_WIDTH: u16 = 35;
const LEADING_ROWS: usize = 6;
/// The cursor jumps over so many rows of plain text, and walks through more, to scroll them.
const SKIPPED_ROWS: usize = 6;

/// What came of a gesture.
pub(super) enum Choice {
    Unused,
    Used,
    /// It changes something in the menu, which stays open.
    Change(Event),
    Take(Event),
}

#[derive(Default)]
pub(super) struct Menu {
    state: ListState,
    /// Which of the selected row's buttons.
    button: usize,
    /// What the main action was called. A new one, such as a game to continue, gets the cursor.
    main: Option<String>,
    area: Rect,
}

impl Menu {
    fn rows<'a>(&self, view: &'a View) -> Vec<Row<'a>> {
        rows(view, usize::from(self.area.width).saturating_sub(2).max(20))
    }

    fn index(&self, rows: &[Row]) -> usize {
        let is_eager = |row: &Row| matches!(row.control, Control::Text(input) if input.takes_focus);
        let first = || rows.iter().position(|row| is_eager(row) || row.main().is_some());
        self.state.selected().or_else(first).unwrap_or(0).min(rows.len().saturating_sub(1))
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, view: &View, texts: &Texts, look: Look) {
        let area =
            Rect { x: area.x + 2, y: area.y + 1, width: area.width - 3, height: area.height - 1 };
        frame.render_widget(
            Line::from(vec![
                view.title.as_str().bold(),
                "  ".into(),
                view.subtitle.as_str().into(),
            ]),
            area,
        );
        let has_picture = |part: &Part| matches!(part, Part::List(_, items) if items.iter().any(|item| item.picture.is_some()));
        let previews = area.width >= 2 * PREVIEW_WIDTH && view.leaves().any(has_picture);
        // The board goes on the left, where no wide character can push it out of line.
        let indent = if previews { PREVIEW_WIDTH + 1 } else { 0 };
        self.area = Rect {
            x: area.x + indent,
            y: area.y + 2,
            width: area.width - indent,
            height: area.height - 5,
        };
        let rows = self.rows(view);
        self.area.height = self.area.height.min(rows.len().try_into().unwrap_or(u16::MAX));
        let main = rows.iter().find_map(Row::main).map(|action| action.name().to_owned());
        if std::mem::replace(&mut self.main, main).is_some_and(|old| Some(old) != self.main) {
            (self.state, self.button) = Default::default();
        }
        let index = self.index(&rows);
        self.state.select(Some(index));
        let width = usize::from(self.area.width).saturating_sub(2);
        let line = |(place, row): (usize, &Row)| {
            row.line((place == index).then_some(self.button), width, texts)
        };
        let list = List::new(rows.iter().enumerate().map(line))
            .highlight_symbol("> ")
            .highlight_style(Style::new().reversed());
        frame.render_stateful_widget(list, self.area, &mut self.state);
        if rows.len() > self.area.height.into() {
            let bar = Scrollbar::default().track_symbol(None).thumb_symbol("|");
            frame.render_stateful_widget(
                bar.begin_symbol(Some("^")).end_symbol(Some("v")),
                Rect { x: self.area.right(), width: 1, ..self.area },
                &mut ScrollbarState::new(rows.len()).position(index),
            );
        }

        let Some(row) = rows.get(index) else { return };
        let y = if previews { area.bottom() - 2 } else { self.area.bottom() + 1 };
        let off = match &row.control {
            Control::Buttons(actions) => {
                actions.get(self.button).and_then(|action| action.off.as_ref())
            }
            _ => None,
        };
        let key = row.key().map(|key| texts.with("tui-key", &[("key", &key)]));
        let detail = Paragraph::new(off.or(key.as_ref()).unwrap_or(&row.detail).as_str())
            .wrap(Wrap { trim: true });
        frame.render_widget(detail, Rect { y, height: 2, ..area });
        // The words that lead to a diagram show it already.
        let is_text = |row: &&Row| matches!(row.control, Control::None);
        let mut ahead = rows[index..].iter().take(LEADING_ROWS).take_while(is_text);
        let picture = row.picture.or_else(|| ahead.find_map(|row| row.picture));
        if let Some(picture) = picture.filter(|_| previews) {
            let mut viewport = Viewport::default();
            let room =
                Rect { y: area.y + 2, width: PREVIEW_WIDTH, height: area.height - 4, ..area };
            viewport.fit(
                room,
                picture.size,
                picture.stones.get(picture.stones.len() / 2).map(|stone| stone.point),
            );
            viewport.draw(frame.buffer_mut(), picture, None, look);
        }
    }

    pub fn handle(&mut self, gesture: Gesture, view: &View) -> Choice {
        let rows = self.rows(view);
        let key = match gesture {
            Gesture::Key(key) => key,
            Gesture::Click(at) | Gesture::Hover(at) if self.area.contains(at) => {
                self.select(self.state.offset() + usize::from(at.y - self.area.y));
                if let Gesture::Hover(_) = gesture {
                    return Choice::Used;
                }
                KeyCode::Enter
            }
            _ => return Choice::Unused,
        };
        let index = self.index(&rows);
        let Some(row) = rows.get(index) else { return Choice::Unused };
        let is_enter = matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        let step = match (&row.control, as_arrow(key)) {
            (Control::Text(input), _) if let Some(choice) = edit(input, key) => return choice,
            (Control::Buttons(actions), _) if is_enter => {
                return actions
                    .get(self.button)
                    .and_then(|action| action.take())
                    .map_or(Choice::Used, Choice::Take);
            }
            (Control::Buttons(actions), arrow @ (KeyCode::Left | KeyCode::Right)) => {
                let step = if arrow == KeyCode::Left { -1 } else { 1 };
                self.button = self.button.saturating_add_signed(step).min(actions.len() - 1);
                return Choice::Used;
            }
            (Control::Choice(options), KeyCode::Left) => return turn(options, options.len() - 1),
            (Control::Choice(options), arrow) if is_enter || arrow == KeyCode::Right => {
                return turn(options, 1);
            }
            (Control::Switch(action), arrow)
                if is_enter || matches!(arrow, KeyCode::Left | KeyCode::Right) =>
            {
                return action.take().map_or(Choice::Used, Choice::Change);
            }
            (_, KeyCode::Up | KeyCode::BackTab) => rows.len() - 1,
            (_, KeyCode::Down | KeyCode::Tab | KeyCode::Enter) => 1,
            _ => return Choice::Unused,
        };
        let onward = |steps| (index + steps * step) % rows.len();
        let can_be_chosen = |&place: &usize| !matches!(rows[place].control, Control::None);
        self.select((1..=SKIPPED_ROWS).map(onward).find(can_be_chosen).unwrap_or(onward(1)));
        Choice::Used
    }

    fn select(&mut self, index: usize) {
        if self.state.selected() != Some(index) {
            self.state.select(Some(index));
            self.button = 0;
        }
    }
}

/// Takes the option so many on from the selected one, going round, and past any that is off.
fn turn(options: &[Action], step: usize) -> Choice {
    let present = options.iter().position(|option| option.is_selected).unwrap_or(options.len() - 1);
    let mut onward =
        (1..=options.len()).map(|turns| &options[(present + turns * step) % options.len()]);
    onward.find_map(Action::take).map_or(Choice::Used, Choice::Change)
}

fn edit(input: &TextInput, key: KeyCode) -> Option<Choice> {
    let mut text = input.value.clone();
    match key {
        KeyCode::Char(c) if text.chars().count() < input.longest => text.push(c),
        KeyCode::Char(_) => {}
        KeyCode::Backspace => _ = text.pop(),
        KeyCode::Enter => return input.submit.as_ref()?.take().map(Choice::Take),
        _ => return None,
    }
    Some(Choice::Change(input.change.event(text)))
}
