//! The screens with a board: a game, and a replay.

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};
use wuzi_app::{
    App, BoardView, Event, Mode, Play, PlayEvent, Replay, ReplayEvent, Screen, SlotEvent, Texts,
};
use wuzi_record::printable;
use wuzi_rules::{Color, Move, Point};

use super::board::{Look, Viewport};
use super::view::{Gesture, as_arrow};

const PANEL_WIDTH: u16 = 26;
const GAP: u16 = 2;

/// A key, the words for it, and what it does. Each is a button too.
type Shortcut = (KeyCode, &'static str, Event);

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
    app.play().map(Play::board).or(app.replay().map(Replay::board))
}

fn shortcuts(app: &App) -> Vec<Shortcut> {
    let key = KeyCode::Char;
    let mut all: Vec<(bool, Shortcut)> = Vec::new();
    let mut offer = |offered, key, words, event: Event| all.push((offered, (key, words, event)));
    match app.screen() {
        Screen::Play(play) => {
            let (over, watched) = (play.game().outcome().is_some(), play.mode() == Mode::Watch);
            offer(
                over,
                KeyCode::Enter,
                "action-rematch",
                PlayEvent::Rematch { swap_sides: false }.into(),
            );
            offer(over, key('x'), "action-swap", PlayEvent::Rematch { swap_sides: true }.into());
            offer(over, key('v'), "action-replay", Event::OpenReplay);
            let pause = if play.is_paused() { "action-resume" } else { "action-pause" };
            offer(watched && !over, key(' '), pause, PlayEvent::Pause(!play.is_paused()).into());
            offer(watched && !over, key('.'), "action-step", PlayEvent::Step.into());
            offer(true, key('u'), "action-undo", PlayEvent::Undo.into());
            offer(true, key('r'), "action-redo", PlayEvent::Redo.into());
            offer(!watched && !over, key('h'), "action-hint", PlayEvent::Hint.into());
            offer(play.can_pass(), key('p'), "action-pass", PlayEvent::Move(Move::Pass).into());
            offer(play.can_resign(), key('g'), "action-resign", PlayEvent::Resign.into());
            offer(!watched, key('l'), "action-slots", SlotEvent::Show(play.mode()).into());
        }
        Screen::Replay(replay) => {
            offer(true, KeyCode::Left, "action-step-back", ReplayEvent::Step(-1).into());
            offer(true, KeyCode::Right, "action-step-on", ReplayEvent::Step(1).into());
            offer(true, KeyCode::Home, "action-first", ReplayEvent::Step(isize::MIN).into());
            offer(true, KeyCode::End, "action-last", ReplayEvent::Step(isize::MAX).into());
            let auto = if replay.is_auto_playing() { "action-pause" } else { "action-auto-play" };
            offer(true, key(' '), auto, ReplayEvent::AutoPlay(!replay.is_auto_playing()).into());
            for (digit, words, mode) in [
                ('1', "mode-computer", Mode::Computer),
                ('2', "mode-two-players", Mode::TwoPlayers),
                ('3', "mode-watch", Mode::Watch),
            ] {
                offer(replay.game().outcome().is_none(), key(digit), words, Event::PlayOn(mode));
            }
        }
        _ => {}
    }
    offer(true, KeyCode::Esc, "action-back", Event::Back);
    all.into_iter().filter_map(|(offered, shortcut)| offered.then_some(shortcut)).collect()
}

fn play_panel(play: &Play, texts: &Texts, look: Look) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(texts.rules(play.game().rules())), Line::default()];
    for color in Color::ALL {
        let to_move = play.game().outcome().is_none() && play.game().to_move() == color;
        let stone = if look == Look::Discs {
            texts.color(color)
        } else {
            ["X", "O"][color as usize].to_owned()
        };
        let pointer = if to_move { '>' } else { ' ' };
        lines.push(Line::from(format!(
            "{pointer} {stone} [{}] {}",
            play.wins(color),
            play.name(color, texts)
        )));
    }
    lines.extend([Line::default(), Line::from(play.status(texts)).bold()]);
    let moves = play.moves();
    let ending = play.game().outcome().map(|outcome| texts.ending(outcome, play.game().rules()));
    lines.extend(
        ending.or(moves.last().map(|&(_, mv)| texts.last_move(moves.len(), mv))).map(Line::from),
    );
    lines
}

fn replay_panel(replay: &Replay, texts: &Texts) -> Vec<Line<'static>> {
    let record = replay.record();
    let mut lines = vec![
        Line::from(texts.versus(&record.header.players)),
        Line::from(texts.rules(record.rules())),
        Line::default(),
    ];
    lines.push(Line::from(texts.standing(replay.game())).bold());
    lines.extend(replay.last_move().map(|(number, _, mv)| Line::from(texts.last_move(number, mv))));
    lines.extend(replay.comment().lines().map(|line| Line::from(printable(line)).italic()));
    lines
}

impl Table {
    /// Returns the key of the advice for the foot of the screen.
    pub fn draw(&mut self, frame: &mut Frame, area: Rect, app: &App, look: Look) -> &'static str {
        let (Some(view), texts) = (board_of(app), app.texts()) else { return "tui-board-advice" };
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
            view.placing.is_some() && (self.cursor.is_some() || app.play().is_some());
        self.viewport.draw(frame.buffer_mut(), view, shows_cursor.then_some(cursor), look);

        let panel =
            Rect { x: self.viewport.area.right() + GAP, width: 48, ..room }.intersection(area);
        let lines = app
            .play()
            .map(|play| play_panel(play, texts, look))
            .or(app.replay().map(|r| replay_panel(r, texts)));
        let shortcuts = shortcuts(app);
        let words =
            panel.height.saturating_sub(shortcuts.len() as u16 + 1).clamp(7, 12).min(panel.height);
        frame.render_widget(
            Paragraph::new(lines.unwrap_or_default()).wrap(Wrap { trim: false }),
            Rect { height: words, ..panel },
        );
        self.buttons = panel.rows().skip(words.into()).take(shortcuts.len()).collect();
        for (&row, (key, words, _)) in self.buttons.iter().zip(shortcuts) {
            frame.render_widget(
                Line::from(vec![
                    format!("{:>5} ", key.to_string()).bold(),
                    texts.get(words).into(),
                ]),
                row,
            );
        }
        if app.play().is_some() { "tui-board-advice" } else { "tui-replay-advice" }
    }

    pub fn handle(&mut self, gesture: Gesture, app: &App) -> Option<Event> {
        let (view, mut shortcuts) = (board_of(app)?, shortcuts(app).into_iter());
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
        Some(if app.play().is_some() {
            PlayEvent::Move(Move::Place(point)).into()
        } else {
            ReplayEvent::Move(Move::Place(point)).into()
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
