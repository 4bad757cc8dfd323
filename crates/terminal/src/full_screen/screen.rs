//! One frame of any view, and where its input goes.

use std::collections::HashMap;

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};
use wuzi_app::{Action, Event, Key, Part, Pieces, Session, Shortcut, Steering, Ticket, View};

use super::board::Look;
use super::errand::Errand;
use super::gesture::Gesture;
use super::menu::{Choice, Menu};
use super::table::{Table, Touch};
use super::words;

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 10;
/// More than the application keeps screens to go back to.
const MOST_REMEMBERED: usize = 64;

/// The cursors of one screen, which it still has when the player comes back to it.
#[derive(Default)]
struct Cursors {
    table: Table,
    /// Over a board, only while "More" is open.
    menu: Option<Menu>,
    had_board: bool,
}

pub(super) struct Screen {
    look: Look,
    cursors: HashMap<Option<Ticket>, Cursors>,
    /// Where each of a dialog's answers is.
    answers: Vec<Rect>,
    errand: Option<Errand>,
    /// For the terminal's clipboard.
    pub to_copy: Option<String>,
}

/// The words and the answers of the alert or the dialog that has the keyboard.
fn question(view: &View) -> Option<(&str, Vec<&Action>)> {
    let alert = view.alert.as_ref().map(|(text, dismiss)| (text.as_str(), vec![dismiss]));
    let dialog = view.dialog.as_ref().map(|dialog| {
        (dialog.text.as_str(), dialog.answers.iter().chain([&dialog.cancel]).collect())
    });
    alert.or(dialog)
}

impl Screen {
    pub fn new(look: Look) -> Self {
        Self { look, cursors: HashMap::new(), answers: Vec::new(), errand: None, to_copy: None }
    }

    fn cursors(&mut self, view: &View) -> &mut Cursors {
        if self.cursors.len() > MOST_REMEMBERED {
            self.cursors.retain(|&id, _| id == view.id);
        }
        let cursors = self.cursors.entry(view.id).or_default();
        let had_board = std::mem::replace(&mut cursors.had_board, view.board.is_some());
        if view.board.is_none() {
            cursors.menu.get_or_insert_default();
        } else if !had_board {
            // An online game has none while it connects.
            cursors.menu = None;
        }
        cursors
    }

    pub fn draw(&mut self, frame: &mut Frame, session: &Session) {
        let (view, texts) = (session.view(), session.app().texts());
        let area = frame.area();
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            return frame.render_widget(
                Paragraph::new(texts.get("tui-too-small")).wrap(Wrap { trim: true }),
                area,
            );
        }
        let body = Rect { height: area.height - 1, ..area };
        let language = texts.language();
        let has_x_and_o = session.app().settings().pieces_for(language) == Pieces::XAndO;
        let look = match self.look {
            Look::Discs if has_x_and_o || language.is_wide() => Look::Letters,
            look => look,
        };
        let Cursors { table, menu, .. } = self.cursors(view);
        let advice = match (menu, &view.board) {
            (None, Some(board)) => {
                table.draw(frame, body, view, board, texts, look);
                match board.steering {
                    Steering::All => texts.get("tui-board-advice"),
                    Steering::Letters => texts.get("tui-aim-advice"),
                    Steering::None => String::new(),
                }
            }
            (menu, _) => {
                menu.get_or_insert_default().draw(frame, body, view, texts, look);
                texts.get("tui-menu-advice")
            }
        };
        let foot = Rect { y: body.bottom(), height: 1, ..area };
        let link = view
            .leaves()
            .find_map(|part| if let Part::Link { url, .. } = part { Some(url) } else { None });
        match (link, &view.note) {
            // Here it fits on one line, and so can be copied.
            (Some(url), _) => {
                frame.render_widget(
                    texts.get("tui-invitation-below"),
                    Rect { y: foot.y - 1, ..foot },
                );
                frame.render_widget(url.as_str(), foot);
            }
            (_, Some(note)) => {
                let lines = words::wrap(&note.text, area.width.into(), Style::new().reversed());
                for (row, line) in area.rows().rev().zip(lines.into_iter().rev()) {
                    frame.render_widget(Clear, row);
                    frame.render_widget(line, row);
                }
            }
            _ => frame.render_widget(advice, foot),
        }
        if let Some(errand) = &self.errand {
            errand.draw(frame, texts);
        } else if let Some((text, answers)) = question(view) {
            self.draw_question(frame, text, &answers);
        }
    }

    fn draw_question(&mut self, frame: &mut Frame, text: &str, answers: &[&Action]) {
        let width = frame.area().width.min(56);
        let lines = words::wrap(text, usize::from(width - 4), Style::new());
        let height = (lines.len() + answers.len() + 3).try_into().unwrap_or(u16::MAX);
        let area = frame.area().centered(Constraint::Length(width), Constraint::Length(height));
        let block =
            Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(lines).block(block), area);
        self.answers =
            inside.rows().skip(usize::from(inside.height).saturating_sub(answers.len())).collect();
        for (&row, answer) in self.answers.iter().zip(answers) {
            let key = answer.shortcuts.first().copied().unwrap_or(Shortcut::plain(Key::Enter));
            frame.render_widget(Clear, row);
            frame.render_widget(Line::from(format!("[{key}] {}", answer.label)).bold(), row);
        }
    }

    pub fn takes_paste(&self) -> bool {
        matches!(self.errand, Some(Errand::Paste(_)))
    }

    pub fn act(&mut self, gesture: Gesture, session: &mut Session) {
        if let Some(event) = self.handle(gesture, session.view()) {
            session.send(event);
        }
        while let Some(task) = session.take_task() {
            self.errand = Errand::of(task);
            if let Some(Errand::Copied(text)) = &self.errand {
                self.to_copy = Some(text.clone());
            }
        }
    }

    fn handle(&mut self, gesture: Gesture, view: &View) -> Option<Event> {
        if let Some(errand) = &mut self.errand {
            match gesture {
                Gesture::Key(KeyCode::Enter) => return self.errand.take()?.finish(),
                Gesture::Key(KeyCode::Esc) => self.errand = None,
                Gesture::Key(key) => errand.edit(key),
                // How some terminals send a pasted line break.
                Gesture::Control('j') => errand.edit(KeyCode::Char('\n')),
                _ => {}
            }
            return None;
        }
        if let Some((_, answers)) = question(view) {
            return match gesture {
                Gesture::Click(at) => {
                    answers.get(self.answers.iter().position(|row| row.contains(at))?)?.take()
                }
                Gesture::Key(KeyCode::Enter | KeyCode::Esc) if view.alert.is_some() => {
                    answers[0].take()
                }
                _ => view.shortcut(gesture.shortcut().filter(|_| view.alert.is_none())?),
            };
        }
        let Cursors { table, menu, .. } = self.cursors(view);
        match (menu.as_mut(), &view.board) {
            (Some(_), Some(_)) if gesture == Gesture::Key(KeyCode::Esc) => *menu = None,
            (Some(open), board) => match open.handle(gesture, view) {
                Choice::Unused if gesture == Gesture::Key(KeyCode::Char('q')) => {
                    return Some(Event::Back);
                }
                Choice::Unused => {
                    let event = view.shortcut(gesture.shortcut()?)?;
                    menu.take_if(|_| board.is_some());
                    return Some(event);
                }
                Choice::Used => {}
                Choice::Change(event) => return Some(event),
                Choice::Take(event) => {
                    menu.take_if(|_| board.is_some());
                    return Some(event);
                }
            },
            (None, Some(board)) => match table.handle(gesture, view, board) {
                Touch::Unused => return view.shortcut(gesture.shortcut()?),
                Touch::Used => {}
                Touch::Take(event) => return Some(event),
                Touch::OpenMenu => *menu = Some(Menu::default()),
            },
            (None, None) => {}
        }
        None
    }
}
