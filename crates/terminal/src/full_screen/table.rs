//! The screens with a board: a game, a replay and an exercise.

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};
use wuzi_app::{
    App, BoardView, Event, Exercise, ExerciseEvent, Play, PlayEvent, Replay, ReplayEvent, Screen,
    Tab,
};
use wuzi_rules::{Move, Point};

use super::board::{Look, Viewport};
use super::panels::{Panel, Words};
use super::view::{Gesture, as_arrow};

const PANEL_WIDTH: u16 = 26;
const GAP: u16 = 2;

#[derive(Default)]
pub(super) struct Table {
    viewport: Viewport,
    cursor: Option<Point>,
    /// The last move when the board was last drawn; a new one is scrolled into sight.
    last: Option<Point>,
    /// Whether keys moved the cursor. Scrolling after the mouse would run away from it.
    follow_cursor: bool,
    buttons: Vec<Rect>,
}

fn board_of(app: &App) -> Option<&BoardView> {
    app.play()
        .map(Play::board)
        .or(app.replay().map(Replay::board))
        .or(app.exercise().map(Exercise::board))
        .or(app.online().and_then(|online| online.board()))
}

impl Table {
    /// Returns the key of the advice for the foot of the screen.
    pub fn draw(&mut self, frame: &mut Frame, area: Rect, app: &App, look: Look) -> &'static str {
        let (Some(view), texts) = (board_of(app), app.texts()) else { return "online-connecting" };
        let moved = std::mem::replace(&mut self.last, view.last) != view.last;
        self.cursor.take_if(|&mut cursor| {
            !view.size.contains(cursor) || (moved && view.stones.is_empty())
        });
        self.follow_cursor =
            (self.follow_cursor && !moved) || (self.cursor.is_none() && view.last.is_none());
        let cursor = self.cursor.unwrap_or(view.size.center());
        let focus = if self.follow_cursor {
            Some(cursor)
        } else {
            view.hint.or(view.last.filter(|_| moved))
        };
        let panel_width = PANEL_WIDTH.min(area.width / 2);
        let room = Rect {
            x: area.x + 1,
            y: area.y + u16::from(area.height > 18),
            width: area.width - panel_width - GAP - 1,
            ..area
        };
        self.viewport.fit(room.intersection(area), view.size, focus);
        let shows_cursor =
            view.placing.is_some() && (self.cursor.is_some() || app.replay().is_none());
        self.viewport.draw(frame.buffer_mut(), view, shows_cursor.then_some(cursor), look);

        let panel =
            Rect { x: self.viewport.area.right() + GAP, width: 48, ..room }.intersection(area);
        let Panel { lines, shortcuts } = Panel::of(app, look);
        let words = panel
            .height
            .saturating_sub(shortcuts.len() as u16 + 1)
            .clamp(8, if app.online().is_some() { 15 } else { 12 })
            .min(panel.height);
        frame.render_widget(
            Paragraph::new(lines).wrap(Wrap { trim: false }),
            Rect { height: words, ..panel },
        );
        self.buttons = panel.rows().skip(words.into()).take(shortcuts.len()).collect();
        for (&row, (key, words, _)) in self.buttons.iter().zip(shortcuts) {
            frame.render_widget(
                Line::from(vec![
                    format!("{:>5} ", key.to_string()).bold(),
                    match words {
                        Words::Key(key) => texts.get(key).into(),
                        Words::Given(words) => words.into(),
                    },
                ]),
                row,
            );
        }
        match app.screen() {
            Screen::Play(_) => "tui-board-advice",
            Screen::Replay(replay) if replay.tab() == Tab::Moves => "tui-replay-advice",
            Screen::Online => "tui-online-advice",
            _ => "tui-aim-advice",
        }
    }

    pub fn handle(&mut self, gesture: Gesture, app: &App) -> Option<Event> {
        let (view, mut shortcuts) =
            (board_of(app)?, Panel::of(app, Look::Plain).shortcuts.into_iter());
        let point = match gesture {
            Gesture::Key(key) => {
                let key = key.as_char().map_or(key, |c| KeyCode::Char(c.to_ascii_lowercase()));
                match shortcuts.find(|shortcut| shortcut.0 == key) {
                    Some(shortcut) => return Some(shortcut.2),
                    None => self.steer(key, view)?,
                }
            }
            Gesture::Click(at) => {
                match self.buttons.iter().position(|button| button.contains(at)) {
                    Some(button) => return shortcuts.nth(button).map(|shortcut| shortcut.2),
                    None => self.viewport.point_at(at)?,
                }
            }
            Gesture::Hover(at) => {
                (self.cursor, self.follow_cursor) = (Some(self.viewport.point_at(at)?), false);
                return None;
            }
        };
        self.cursor = Some(point);
        Some(match app.screen() {
            Screen::Play(_) | Screen::Online => PlayEvent::Move(Move::Place(point)).into(),
            Screen::Exercise(_) => ExerciseEvent::Move(point).into(),
            _ => ReplayEvent::Move(Move::Place(point)).into(),
        })
    }

    /// Moves the cursor, or returns the point under it if the key places a stone.
    fn steer(&mut self, key: KeyCode, view: &BoardView) -> Option<Point> {
        let cursor = self.cursor.unwrap_or(view.size.center());
        let (right, up) = match as_arrow(key) {
            KeyCode::Enter | KeyCode::Char(' ') => return Some(cursor),
            KeyCode::Up => (0, 1),
            KeyCode::Down => (0, -1),
            KeyCode::Left => (-1, 0),
            KeyCode::Right => (1, 0),
            _ => return None,
        };
        self.cursor = view.size.point(cursor.column() + right, cursor.row() + up).or(Some(cursor));
        self.follow_cursor = true;
        None
    }
}
