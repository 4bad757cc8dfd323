//! What the player did, in the terms that the screens share.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use wuzi_app::{Key, Shortcut};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    Key(KeyCode),
    Control(char),
    Click(Position),
    Hover(Position),
}

impl Gesture {
    pub fn of(input: &Event) -> Option<Self> {
        Some(match *input {
            Event::Key(key) if key.kind == KeyEventKind::Release => return None,
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => {
                Self::Control(key.code.as_char()?)
            }
            Event::Key(key) => Self::Key(key.code),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Self::Click(Position::new(mouse.column, mouse.row))
                }
                MouseEventKind::Moved => Self::Hover(Position::new(mouse.column, mouse.row)),
                MouseEventKind::ScrollUp => Self::Key(KeyCode::Up),
                MouseEventKind::ScrollDown => Self::Key(KeyCode::Down),
                _ => return None,
            },
            _ => return None,
        })
    }

    pub fn shortcut(self) -> Option<Shortcut> {
        Some(Shortcut::plain(match self {
            Self::Control(c) => {
                return Some(Shortcut { key: Key::Char(c), command: true, shift: false });
            }
            Self::Key(KeyCode::Char(c)) => Key::Char(c.to_ascii_lowercase()),
            Self::Key(KeyCode::Enter) => Key::Enter,
            Self::Key(KeyCode::Esc) => Key::Escape,
            Self::Key(KeyCode::Left) => Key::Left,
            Self::Key(KeyCode::Right) => Key::Right,
            Self::Key(KeyCode::Up) => Key::Up,
            Self::Key(KeyCode::Down) => Key::Down,
            Self::Key(KeyCode::Home) => Key::Home,
            Self::Key(KeyCode::End) => Key::End,
            Self::Key(KeyCode::F(1)) => Key::F1,
            _ => return None,
        }))
    }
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
