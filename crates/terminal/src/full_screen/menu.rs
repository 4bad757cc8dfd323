//! A list to move through and choose from, which is what every screen without a board is.

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{List, ListState, Paragraph, Wrap};
use wuzi_app::{BoardView, Event, Setup};

use super::board::{Look, Viewport};
use super::view::{Gesture, as_arrow};

const LABEL_WIDTH: usize = 16;
const PREVIEW_WIDTH: u16 = 35;

pub(super) enum Control<'a> {
    Button(Event),
    /// The value shown, and the event for the one before (-1) or after (1).
    Choice(String, Box<dyn Fn(isize) -> Event + 'a>),
    /// The text, and the event for another.
    Text(String, Box<dyn Fn(String) -> Event + 'a>),
}

pub(super) struct Item<'a> {
    pub label: String,
    pub control: Control<'a>,
    /// Shown while the item is selected.
    pub detail: String,
    pub preview: Option<BoardView>,
    pub on_delete: Option<Event>,
}

impl<'a> Item<'a> {
    pub fn new(label: String, control: Control<'a>) -> Self {
        Self { label, control, detail: String::new(), preview: None, on_delete: None }
    }

    pub fn button(label: String, event: impl Into<Event>) -> Self {
        Self::new(label, Control::Button(event.into()))
    }

    pub fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    fn line(&self) -> Line<'static> {
        let padding =
            " ".repeat(LABEL_WIDTH.saturating_sub(Line::from(self.label.as_str()).width()));
        Line::from(match &self.control {
            Control::Button(_) => self.label.clone(),
            Control::Choice(value, _) => format!("{}{padding} < {value} >", self.label),
            Control::Text(text, _) => {
                format!("{}{padding} [{}_]", self.label, wuzi_record::printable(text))
            }
        })
    }
}

pub(super) struct Menu<'a> {
    pub title: String,
    pub items: Vec<Item<'a>>,
    /// The key of the advice for the foot of the screen.
    pub advice: &'static str,
}

#[derive(Default)]
pub(super) struct Selection {
    state: ListState,
    area: Rect,
}

impl Selection {
    fn index(&self, menu: &Menu) -> usize {
        self.state.selected().unwrap_or(0).min(menu.items.len().saturating_sub(1))
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, menu: &Menu, look: Look) -> &'static str {
        let area =
            Rect { x: area.x + 2, y: area.y + 1, width: area.width - 3, height: area.height - 1 };
        frame.render_widget(Line::from(menu.title.as_str()).bold(), area);
        let previews =
            area.width >= 2 * PREVIEW_WIDTH && menu.items.iter().any(|item| item.preview.is_some());
        // The board goes on the left, where no wide character can push it out of line.
        let indent = if previews { PREVIEW_WIDTH + 1 } else { 0 };
        let height = (menu.items.len() as u16).min(area.height - 5);
        self.area = Rect { x: area.x + indent, y: area.y + 2, width: area.width - indent, height };
        self.state.select(Some(self.index(menu)));
        let list = List::new(menu.items.iter().map(Item::line))
            .highlight_symbol("> ")
            .highlight_style(Style::new().reversed());
        frame.render_stateful_widget(list, self.area, &mut self.state);

        let Some(item) = menu.items.get(self.index(menu)) else { return menu.advice };
        let below = Rect { y: self.area.bottom() + 1, height: 2, width: area.width, x: area.x };
        let below = if previews { Rect { y: area.bottom() - 2, ..below } } else { below };
        frame.render_widget(Paragraph::new(item.detail.as_str()).wrap(Wrap { trim: true }), below);
        if let Some(view) = item.preview.as_ref().filter(|_| previews) {
            let mut viewport = Viewport::default();
            let room =
                Rect { y: area.y + 2, width: PREVIEW_WIDTH, height: area.height - 4, ..area };
            viewport.fit(
                room,
                view.size,
                view.stones.get(view.stones.len() / 2).map(|stone| stone.point),
            );
            viewport.draw(frame.buffer_mut(), view, None, look);
        }
        menu.advice
    }

    pub fn handle(&mut self, gesture: Gesture, menu: Menu) -> Option<Event> {
        let count = menu.items.len();
        let (index, key) = match gesture {
            Gesture::Key(key) => (self.index(&menu), key),
            Gesture::Click(at) | Gesture::Hover(at) if !self.area.contains(at) => return None,
            Gesture::Click(at) => {
                (self.state.offset() + usize::from(at.y - self.area.y), KeyCode::Enter)
            }
            Gesture::Hover(at) => {
                (self.state.offset() + usize::from(at.y - self.area.y), KeyCode::Null)
            }
        };
        let item = menu.items.into_iter().nth(index)?;
        self.state.select(Some(index));
        let step = match (item.control, key, as_arrow(key)) {
            (Control::Text(text, edit), KeyCode::Char(c), _) => {
                return Some(edit(text.chars().chain([c]).take(Setup::LONGEST_NAME).collect()));
            }
            (Control::Text(mut text, edit), KeyCode::Backspace, _) => {
                return text.pop().map(|_| edit(text));
            }
            (Control::Button(event), KeyCode::Enter | KeyCode::Char(' '), _) => return Some(event),
            (Control::Choice(_, turn), _, KeyCode::Left) => return Some(turn(-1)),
            (Control::Choice(_, turn), _, KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ')) => {
                return Some(turn(1));
            }
            (_, KeyCode::Delete | KeyCode::Char('x'), _) => return item.on_delete,
            (_, KeyCode::Char('q'), _) => return Some(Event::Back),
            (_, _, KeyCode::Up | KeyCode::BackTab) => count - 1,
            (_, _, KeyCode::Down | KeyCode::Tab) => 1,
            _ => 0,
        };
        self.state.select(Some((index + step) % count));
        None
    }
}
