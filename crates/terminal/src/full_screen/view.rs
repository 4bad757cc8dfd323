//! One frame of any screen, and where its input goes.

use ratatui::Frame;
use ratatui::crossterm::event::{
    self as input, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};
use wuzi_app::{App, Event, OnlineEvent, PlayEvent, Screen, SlotEvent};

use super::board::Look;
use super::lists;
use super::menu::Selection;
use super::table::Table;

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 10;

/// What the player did, in the terms that the screens share.
#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Key(KeyCode),
    Click(Position),
    Hover(Position),
}

/// WASD as the arrows that they stand for.
pub(super) fn as_arrow(key: KeyCode) -> KeyCode {
    match key.as_char().map(|c| c.to_ascii_lowercase()) {
        Some('w') => KeyCode::Up,
        Some('a') => KeyCode::Left,
        Some('s') => KeyCode::Down,
        Some('d') => KeyCode::Right,
        _ => key,
    }
}

pub(super) struct View {
    look: Look,
    screen: Option<std::mem::Discriminant<Screen>>,
    selection: Selection,
    table: Table,
    /// Where a dialog's way of saying yes is.
    yes: Rect,
    /// A line of chat, while it is typed.
    chat: Option<String>,
    pub interrupted: bool,
}

impl View {
    pub fn new(look: Look) -> Self {
        let (selection, table, yes) = Default::default();
        Self { look, screen: None, selection, table, yes, chat: None, interrupted: false }
    }

    pub fn draw(&mut self, frame: &mut Frame, app: &App) {
        let (area, texts) = (frame.area(), app.texts());
        if self.screen.replace(std::mem::discriminant(app.screen())) != self.screen {
            self.selection = Selection::default();
            // A game keeps its cursor over a visit to the slots.
            if !matches!(app.screen(), Screen::Play(_) | Screen::Slots(_)) {
                self.table = Table::default();
            }
        }
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            return frame.render_widget(
                Paragraph::new(texts.get("tui-too-small")).wrap(Wrap { trim: true }),
                area,
            );
        }
        let body = Rect { height: area.height - 1, ..area };
        let advice = match lists::menu(app) {
            Some(menu) => self.selection.draw(frame, body, &menu, self.look),
            None => self.table.draw(frame, body, app, self.look),
        };
        let foot = app.note().map_or_else(
            || Line::from(texts.get(advice)),
            |note| Line::from(note.text.as_str()).reversed(),
        );
        // Here it fits on one line, and so can be copied.
        let invitation = app
            .online()
            .filter(|online| online.awaits_opponent())
            .and_then(|online| online.invitations());
        let foot = invitation.map_or(foot, |[invitation, _]| Line::from(invitation));
        self.chat.take_if(|_| app.online().is_none());
        let foot = self
            .chat
            .as_ref()
            .map_or(foot, |chat| Line::from(format!("> {chat}_")).right_aligned());
        frame.render_widget(foot, Rect { y: body.bottom(), height: 1, ..area });

        if let Some(alert) = app.alert() {
            self.dialog(frame, alert, &texts.get("action-ok"), "");
        } else if let Some(question) = app.question() {
            let [question, yes] = texts.question(question);
            self.dialog(frame, &question, &yes, &format!("[Esc] {}", texts.get("action-cancel")));
        }
    }

    fn dialog(&mut self, frame: &mut Frame, text: &str, yes: &str, no: &str) {
        let width = frame.area().width.min(56);
        // Wrapping at words wastes some of each line.
        let lines = (Line::from(text).width() as u16).div_ceil(width - 12);
        let area = frame
            .area()
            .centered(Constraint::Length(width), Constraint::Length(lines.saturating_add(4)));
        let block =
            Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }).block(block), area);
        let buttons = Rect { y: inside.bottom() - 1, height: 1, ..inside };
        self.yes = Rect { width: buttons.width / 2, ..buttons };
        frame.render_widget(Line::from(no).right_aligned(), buttons);
        frame.render_widget(Line::from(format!("[Enter] {yes}")).bold(), self.yes);
    }

    pub fn handle(&mut self, input: &input::Event, app: &App) -> Option<Event> {
        let gesture = match *input {
            input::Event::Key(key) if key.kind == KeyEventKind::Release => return None,
            input::Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => {
                return self.control(key.code, app);
            }
            input::Event::Key(key) => Gesture::Key(key.code),
            input::Event::Mouse(mouse) => {
                match (mouse.kind, Position::new(mouse.column, mouse.row)) {
                    (MouseEventKind::Down(MouseButton::Left), at) => Gesture::Click(at),
                    (MouseEventKind::Moved, at) => Gesture::Hover(at),
                    (MouseEventKind::ScrollUp, _) => Gesture::Key(KeyCode::Up),
                    (MouseEventKind::ScrollDown, _) => Gesture::Key(KeyCode::Down),
                    _ => return None,
                }
            }
            _ => return None,
        };
        if app.alert().is_some() || app.question().is_some() {
            let agreed = match gesture {
                Gesture::Key(KeyCode::Enter | KeyCode::Char('y')) => true,
                Gesture::Key(KeyCode::Esc | KeyCode::Char('n')) => false,
                Gesture::Click(at) => self.yes.contains(at),
                _ => return None,
            };
            return Some(if app.alert().is_some() {
                Event::DismissAlert
            } else {
                Event::Answer(agreed)
            });
        }
        if let Gesture::Key(key) = gesture
            && app.online().is_some()
            && (self.chat.is_some() || key == KeyCode::Char('t'))
        {
            return self.type_chat(key);
        }
        match lists::menu(app) {
            _ if matches!(gesture, Gesture::Key(KeyCode::Esc)) => Some(Event::Back),
            Some(menu) => self.selection.handle(gesture, menu),
            None => self.table.handle(gesture, app),
        }
    }

    fn type_chat(&mut self, key: KeyCode) -> Option<Event> {
        match (&mut self.chat, key) {
            (None, _) => self.chat = Some(String::new()),
            (Some(chat), KeyCode::Char(c)) => chat.push(c),
            (Some(chat), KeyCode::Backspace) => drop(chat.pop()),
            (_, KeyCode::Enter) => {
                return self.chat.take().map(|chat| OnlineEvent::Chat(chat).into());
            }
            (_, KeyCode::Esc) => self.chat = None,
            _ => {}
        }
        None
    }

    fn control(&mut self, key: KeyCode, app: &App) -> Option<Event> {
        self.interrupted |= key == KeyCode::Char('c');
        app.play().filter(|_| app.question().is_none())?;
        match key.as_char()? {
            'z' => Some(PlayEvent::Undo.into()),
            'y' => Some(PlayEvent::Redo.into()),
            's' => Some(SlotEvent::Save(None).into()),
            _ => None,
        }
    }
}
