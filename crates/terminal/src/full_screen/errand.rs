//! Files and the clipboard in a terminal: a path or a game is typed, and copied text is shown.

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint;
use ratatui::style::Style;
use ratatui::widgets::{Block, Borders, Clear, Paragraph};
use wuzi_app::{Event, FileEvent, FrontEndTask, Texts, TypedPath};
use wuzi_record::printable;

use super::words;

pub(super) enum Errand {
    Path(TypedPath),
    Paste(String),
    Copied(String),
}

impl Errand {
    pub fn of(task: FrontEndTask) -> Option<Self> {
        match task {
            FrontEndTask::PickFiles(purpose) => Some(Self::Path(TypedPath::new(purpose))),
            FrontEndTask::Copy(text) | FrontEndTask::Share(text) => Some(Self::Copied(text)),
            FrontEndTask::Paste => Some(Self::Paste(String::new())),
            FrontEndTask::Install => None,
        }
    }

    pub fn edit(&mut self, key: KeyCode) {
        let (Self::Path(TypedPath { text, .. }) | Self::Paste(text)) = self else { return };
        match key {
            KeyCode::Char(c) => text.push(c),
            KeyCode::Tab => text.push('\t'),
            KeyCode::Backspace => _ = text.pop(),
            _ => {}
        }
    }

    pub fn finish(self) -> Option<Event> {
        match self {
            Self::Path(typed) => Some(FileEvent::Picked(typed.purpose, vec![typed.path()?]).into()),
            Self::Paste(text) => (!text.trim().is_empty()).then(|| FileEvent::Pasted(text).into()),
            Self::Copied(_) => None,
        }
    }

    /// It has no sides, which would be selected along with the text.
    pub fn draw(&self, frame: &mut Frame, texts: &Texts) {
        let answers = |verb| format!("[Enter] {verb}   [Esc] {}", texts.get("action-cancel"));
        let (title, text, keys) = match self {
            Self::Path(typed) => {
                let remark = typed.remark(texts).unwrap_or_else(|| texts.get("file-path"));
                (
                    format!("{}: {remark}", typed.title(texts)),
                    format!("{}_", typed.text),
                    answers(typed.verb(texts)),
                )
            }
            Self::Paste(text) => {
                (texts.get("tui-paste"), format!("{text}_"), answers(texts.get("action-open-now")))
            }
            Self::Copied(text) => (
                texts.get("tui-copied"),
                text.clone(),
                format!("[Enter] {}", texts.get("action-ok")),
            ),
        };
        let width = usize::from(frame.area().width);
        let mut lines = words::wrap(&title, width, Style::new());
        let body = words::wrap(&printable(&text), width, Style::new().bold());
        let room = usize::from(frame.area().height).saturating_sub(lines.len() + 3);
        lines.extend(body[body.len().saturating_sub(room)..].iter().cloned());
        lines.push(keys.into());
        let height = (lines.len() + 2).try_into().unwrap_or(u16::MAX);
        let area = frame.area().centered_vertically(Constraint::Length(height));
        frame.render_widget(Clear, area);
        let block = Block::new().borders(Borders::TOP | Borders::BOTTOM);
        frame.render_widget(Paragraph::new(lines).block(block), area);
    }
}
