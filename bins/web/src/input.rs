//! Fingers and the mouse on the board, and the keyboard. `site/input.js` listens for them.

use wasm_bindgen::prelude::*;
use wuzi_app::{Board, Event, Input, Key, Part, Shortcut, Steering};
use wuzi_rules::Point;

use crate::driver::{self, Page};
use crate::platform;

fn is_free(board: &Board, point: Point) -> bool {
    let view = &board.view;
    view.placing.is_some()
        && view.stone(point).is_none()
        && !view.forbidden.contains(&point)
        && !view.barred.contains(&point)
}

impl Page {
    fn board(&self) -> Option<&Board> {
        self.session.view().board.as_ref()
    }

    fn can_aim_at(&self, point: Point) -> bool {
        self.session.app().settings().confirm_moves
            && self.board().is_some_and(|board| is_free(board, point) && board.view.needs_aiming())
    }

    fn choose(&mut self, point: Point) {
        if let Some(event) = self.board().map(|board| board.choose.event(point)) {
            self.send(event);
        }
    }

    /// Says whether the key was one for the board.
    fn steer(&mut self, key: Key, is_on_board: bool) -> bool {
        let Some(board) = self.board() else { return false };
        let has_arrows = is_on_board || board.steering == Steering::All;
        let has_letters = is_on_board || board.steering != Steering::None;
        let cursor =
            self.passing.cursor.filter(|&at| board.view.shows(at)).unwrap_or(board.view.middle());
        let step = |right, up| board.view.size.point(cursor.column() + right, cursor.row() + up);
        let [above, below, left, right] = [(0, 1), (0, -1), (-1, 0), (1, 0)]
            .map(|(right, up)| step(right, up).filter(|&at| board.view.shows(at)));
        let next = match key {
            Key::Up if has_arrows => above,
            Key::Down if has_arrows => below,
            Key::Left if has_arrows => left,
            Key::Right if has_arrows => right,
            Key::Char('w') if has_letters => above,
            Key::Char('s') if has_letters => below,
            Key::Char('a') if has_letters => left,
            Key::Char('d') if has_letters => right,
            Key::Enter if has_arrows && board.steering != Steering::None => {
                self.choose(cursor);
                None
            }
            Key::Char(' ') if is_on_board && board.steering != Steering::None => {
                self.choose(cursor);
                None
            }
            _ => return false,
        };
        let cursor = next.unwrap_or(cursor);
        self.passing.cursor = Some(cursor);
        self.passing.pointed = Some(cursor);
        platform::focus_later(&format!("[data-point={cursor}]"));
        true
    }

    /// Says whether the key has done anything.
    fn press(&mut self, shortcut: Shortcut, is_on_board: bool) -> bool {
        let is_covered = self.session.view().dialog.is_some();
        if self.passing.sheet.is_some() {
            return false;
        }
        if !is_covered
            && shortcut == Shortcut::plain(shortcut.key)
            && self.steer(shortcut.key, is_on_board)
        {
            return true;
        }
        let view = self.session.view();
        if let Some(event) = view.shortcut(shortcut) {
            self.send(event);
            return true;
        }
        let is_called = |part: &Part| {
            matches!(part, Part::Field(field)
            if matches!(&field.input, Input::Text(text) if text.shortcuts.contains(&shortcut)))
        };
        let calls_a_field = !is_covered && view.leaves().any(is_called);
        if calls_a_field {
            platform::focus_later("[data-has-shortcut=true]");
        }
        calls_a_field
    }
}

#[wasm_bindgen(js_name = onPointPressed)]
pub fn on_point_pressed(name: &str) {
    let Ok(point) = name.parse() else { return };
    driver::change(|page| {
        page.passing.cursor = Some(point);
        if page.can_aim_at(point) && page.passing.aim != Some(point) {
            page.passing.aim = Some(point);
        } else {
            page.choose(point);
        }
    });
}

#[wasm_bindgen(js_name = onPointDragged)]
pub fn on_point_dragged(name: &str) {
    let Ok(point) = name.parse() else { return };
    driver::change(|page| {
        if page.can_aim_at(point) {
            page.passing.aim = Some(point);
        }
    });
}

#[wasm_bindgen(js_name = onPointHovered)]
pub fn on_point_hovered(name: Option<String>) {
    driver::change(|page| page.passing.pointed = name.and_then(|name| name.parse().ok()));
}

/// The key is as a `KeyboardEvent` names it. Says whether it has done anything.
#[wasm_bindgen(js_name = onKey)]
pub fn on_key(key: &str, command: bool, shift: bool, on_board: Option<String>) -> bool {
    let key = match key {
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::F1,
        other => match other.parse::<char>() {
            Ok(letter) => Key::Char(letter.to_ascii_lowercase()),
            Err(_) => return false,
        },
    };
    let focused: Option<Point> = on_board.and_then(|name| name.parse().ok());
    let press = |page: &mut Page| {
        page.passing.cursor = focused.or(page.passing.cursor);
        page.press(Shortcut { key, command, shift }, focused.is_some())
    };
    driver::change(press).unwrap_or(false)
}

/// Escape, a phone's Back, or a press beside a dialog.
#[wasm_bindgen(js_name = onDismiss)]
pub fn on_dismiss() {
    driver::change(|page| {
        if page.passing.sheet.take().is_none() {
            page.send(Event::Cancel);
        }
    });
}
