//! A screen with a board: the board, words beside it, and the keys that do something.

use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use wuzi_app::{Action, Board, Event, Input, Part, Phase, Rank, Steering, Texts, View};
use wuzi_rules::Point;

use super::board::{Look, Viewport};
use super::gesture::{Gesture, as_arrow};
use super::words;

const LEAST_PANEL_WIDTH: u16 = 26;
const PANEL_WIDTH: u16 = 48;
const GAP: u16 = 2;
/// The keys keep their place while the words above them stay within so many lines.
const USUAL_LINES: u16 = 10;
/// For so long after a game's end, Enter was meant for a stone and must not start the rematch.
const RESULT_PAUSE: Duration = Duration::from_millis(1_500);

/// What came of a gesture.
pub(super) enum Touch {
    Unused,
    Used,
    Take(Event),
    OpenMenu,
}

#[derive(Default)]
pub(super) struct Table {
    viewport: Viewport,
    cursor: Option<Point>,
    /// The last move when the board was last drawn; a new one is scrolled into sight.
    last: Option<Point>,
    /// Whether keys moved the cursor. Scrolling after the mouse would run away from it.
    follows_cursor: bool,
    was_in_play: bool,
    ended: Option<Instant>,
    /// Each of the [`listed`] actions, and then "More".
    buttons: Vec<Rect>,
}

/// The actions that have a key and matter most. "More" has them all.
pub(super) fn listed(view: &View) -> Vec<&Action> {
    let choices = view.scoreboard.iter().flat_map(|scoreboard| &scoreboard.choices);
    let is_buttons = |part: &&Part| matches!(part, Part::Actions(_) | Part::Tabs(_));
    let is_present_tab = |action: &Action| {
        view.parts.iter().any(|part| matches!(part, Part::Tabs(tabs) if tabs.iter().any(|tab| tab.is_selected && std::ptr::eq(tab, action))))
    };
    let inline = view
        .leaves()
        .filter(is_buttons)
        .flat_map(Part::actions)
        .filter(|action| !is_present_tab(action));
    let all = choices
        .chain(view.ranked(Rank::Main))
        .chain(inline)
        .chain(view.ranked(Rank::Bar))
        .chain(&view.back);
    all.filter(|action| !action.shortcuts.is_empty()).collect()
}

fn key_line(key: String, words: &str) -> Line<'static> {
    Line::from(vec![format!("{key:>5} ").bold(), words.to_owned().into()])
}

impl Table {
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        view: &View,
        board: &Board,
        texts: &Texts,
        look: Look,
    ) {
        let phase = view.scoreboard.as_ref().map(|scoreboard| scoreboard.phase);
        let is_over = phase == Some(Phase::Over);
        if std::mem::replace(&mut self.was_in_play, !is_over) && is_over {
            self.ended = Some(Instant::now());
        }
        self.ended.take_if(|_| !is_over);
        let room = Rect {
            x: area.x + 1,
            y: area.y + u16::from(area.height > 18),
            width: area.width - LEAST_PANEL_WIDTH.min(area.width / 2) - GAP - 1,
            ..area
        };
        self.draw_board(frame, room.intersection(area), board, look);
        let panel = Rect { x: self.viewport.area.right() + GAP, width: PANEL_WIDTH, ..room }
            .intersection(area);
        self.draw_panel(frame, panel, view, texts, look);
    }

    fn draw_board(
        &mut self,
        frame: &mut Frame,
        room: Rect,
        Board { view, steering, .. }: &Board,
        look: Look,
    ) {
        let has_moved = std::mem::replace(&mut self.last, view.last) != view.last;
        self.cursor.take_if(|&mut cursor| {
            !view.size.contains(cursor) || (has_moved && view.stones.is_empty())
        });
        self.follows_cursor =
            (self.follows_cursor && !has_moved) || (self.cursor.is_none() && view.last.is_none());
        let cursor = self.cursor.unwrap_or(view.size.center());
        let focus = if self.follows_cursor {
            Some(cursor)
        } else {
            view.hint.or(view.last.filter(|_| has_moved))
        };
        self.viewport.fit(room, view.size, focus);
        let shows_cursor = match steering {
            Steering::All => true,
            _ => view.placing.is_some() && self.cursor.is_some(),
        };
        self.viewport.draw(frame.buffer_mut(), view, shows_cursor.then_some(cursor), look);
    }

    fn draw_panel(
        &mut self,
        frame: &mut Frame,
        panel: Rect,
        view: &View,
        texts: &Texts,
        look: Look,
    ) {
        let width = usize::from(panel.width);
        let mut lines = words::wrap(&view.title, width, Style::new());
        lines.extend(words::wrap(&view.subtitle, width, Style::new()));
        if let Some(scoreboard) = &view.scoreboard {
            lines.extend(words::scoreboard(scoreboard, width, texts, look));
        }
        lines.extend(view.parts.iter().flat_map(|part| words::wrapped(part, width)));

        let mut keys: Vec<Line> = Vec::new();
        for action in listed(view) {
            let line = key_line(action.shortcuts[0].to_string(), &action.label);
            keys.push(if action.off.is_some() { line.dim() } else { line });
        }
        keys.push(key_line("Tab".to_owned(), &texts.get("action-more")));
        let buttons = keys.len();
        for part in view.leaves() {
            if let Part::Field(field) = part
                && let Input::Text(input) = &field.input
                && let Some(key) = input.shortcuts.first()
            {
                keys.push(key_line(key.to_string(), &field.label));
            }
        }
        // Where they do not fit one below the other, the keys stand in two columns.
        let wanted = USUAL_LINES.max(lines.len().try_into().unwrap_or(u16::MAX));
        let columns =
            if wanted.saturating_add(keys.len() as u16) > panel.height && panel.width >= 36 {
                2
            } else {
                1
            };
        let key_rows = keys.len().div_ceil(columns) as u16;
        let widest = keys[..key_rows.into()].iter().map(Line::width).max().unwrap_or(0) as u16;
        let indent = if columns == 1 { panel.width } else { widest.min(panel.width) };
        let height = wanted.min(panel.height.saturating_sub(key_rows)).max(panel.height.min(4));
        frame.render_widget(Paragraph::new(lines), Rect { height, ..panel });
        self.buttons.clear();
        for (index, line) in (0..).zip(keys) {
            let (x, width) =
                if index < key_rows { (0, indent) } else { (indent, panel.width - indent) };
            let cell = Rect::new(panel.x + x, panel.y + height + index % key_rows, width, 1);
            frame.render_widget(line, cell.intersection(panel));
            self.buttons.push(cell.intersection(panel));
        }
        self.buttons.truncate(buttons);
    }

    pub fn handle(&mut self, gesture: Gesture, view: &View, board: &Board) -> Touch {
        let point = match gesture {
            Gesture::Key(KeyCode::Tab) => return Touch::OpenMenu,
            Gesture::Key(KeyCode::Enter)
                if self.ended.is_some_and(|at| at.elapsed() < RESULT_PAUSE) =>
            {
                return Touch::Used;
            }
            Gesture::Key(key) => return self.steer(key, board),
            Gesture::Click(at)
                if let Some(index) = self.buttons.iter().position(|button| button.contains(at)) =>
            {
                let listed = listed(view);
                let Some(action) = listed.get(index) else { return Touch::OpenMenu };
                return action.take().map_or(Touch::Used, Touch::Take);
            }
            Gesture::Click(at) | Gesture::Hover(at)
                if let Some(point) = self.viewport.point_at(at) =>
            {
                point
            }
            _ => return Touch::Unused,
        };
        self.cursor = Some(point);
        self.follows_cursor = false;
        if let Gesture::Click(_) = gesture {
            Touch::Take(board.choose.event(point))
        } else {
            Touch::Used
        }
    }

    fn steer(&mut self, key: KeyCode, board: &Board) -> Touch {
        let size = board.view.size;
        let cursor = self.cursor.unwrap_or(size.center());
        let is_steering = match board.steering {
            Steering::None => false,
            Steering::Letters => {
                as_arrow(key) != key || (key == KeyCode::Enter && self.cursor.is_some())
            }
            Steering::All => true,
        };
        let (right, up) = match as_arrow(key) {
            _ if !is_steering => return Touch::Unused,
            KeyCode::Enter | KeyCode::Char(' ') => return Touch::Take(board.choose.event(cursor)),
            KeyCode::Up => (0, 1),
            KeyCode::Down => (0, -1),
            KeyCode::Left => (-1, 0),
            KeyCode::Right => (1, 0),
            _ => return Touch::Unused,
        };
        self.cursor = size.point(cursor.column() + right, cursor.row() + up).or(Some(cursor));
        self.follows_cursor = true;
        Touch::Used
    }
}
