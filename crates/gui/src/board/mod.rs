//! The board. It is given stones and marks, returns the point that was chosen, and judges nothing.

mod geometry;
mod motion;
mod paint;
mod teaching;

use egui::{Key, Rect, Sense, Ui, WidgetInfo, accesskit::Role};
use wuzi_app::{BoardView, Steering, Stone, Texts};
use wuzi_rules::{Point, Size};

pub(crate) use geometry::Geometry;
use motion::Motion;
use paint::Brush;

use crate::keyboard;
use crate::scene::Scene;
use crate::theme::SMALL_RADIUS;

const GHOSTS_PER_SECOND: f32 = 3.0;

/// Draws a board that takes no input, such as a diagram.
pub(crate) fn picture(ui: &Ui, rect: Rect, scene: &Scene, view: &BoardView) {
    let brush =
        Brush { painter: ui.painter(), scene, view, geometry: Geometry::plain(rect, view.size) };
    brush.board();
    brush.stones(|_| 0.0);
    brush.marks(false);
}

/// Draws the square of the board that holds the stones.
pub(crate) fn thumbnail(ui: &Ui, rect: Rect, scene: &Scene, view: &BoardView) {
    let (middle, lines) = view.crop();
    let step = rect.width() / (lines as f32 + 0.5);
    let whole = Geometry { rect, size: view.size, step, rim: 0.0, window: None };
    let shift = rect.center() - whole.at(0, 0) - egui::vec2(middle[0], -middle[1]) * step;
    scene.art.board.paint(ui.painter(), rect, SMALL_RADIUS);
    let painter = &ui.painter().with_clip_rect(rect.shrink(2.0));
    let brush =
        Brush { painter, scene, view, geometry: Geometry { rect: rect.translate(shift), ..whole } };
    brush.lines();
    brush.stones(|_| 0.0);
}

#[derive(Default)]
pub(crate) struct Board {
    size: Option<Size>,
    /// Where the keys have moved to, or the first of two taps fell.
    cursor: Option<Point>,
    /// Whether the cursor, and not the pointer, was used last.
    cursor_shown: bool,
    has_been_clicked: bool,
    /// What the screen had last said when a key moved the cursor.
    steered_at: Option<String>,
    motion: Motion,
    /// The line that is playing out, and since when.
    ghosts: (Vec<Stone>, f64),
    /// A candidate that is pointed at somewhere other than on the board.
    pub pointed: Option<Point>,
}

impl Board {
    /// Returns the point chosen in this frame.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        geometry: Geometry,
        scene: &Scene,
        view: &BoardView,
        steering: Steering,
    ) -> Option<Point> {
        let geometry = geometry.narrowed(view.window);
        self.cursor.take_if(|cursor| !view.shows(*cursor));
        let point_at = |position| geometry.point_at(position).filter(|&point| view.shows(point));
        let cleared = view.stones.is_empty() && self.motion.had_stones();
        if self.size.replace(view.size) != Some(view.size) || cleared {
            self.cursor = None;
            self.cursor_shown = false;
        }
        // Tab passes the board by: the keys reach it whenever no control has the focus.
        let response = ui.interact(geometry.rect, ui.scope_id().with("board"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, scene.texts.get("board")));
        let hovered = response.hover_pos().and_then(point_at);
        if hovered.is_some()
            && !scene.settings.confirm_moves
            && ui.input(|i| i.pointer.delta().length() > 0.0)
        {
            self.cursor_shown = false;
        }
        // The second half of a double click on a button may find a new board in its place.
        let is_stray = response.double_clicked() && !self.has_been_clicked;
        self.has_been_clicked |= response.clicked();
        let clicked = response.interact_pointer_pos().filter(|_| response.clicked() && !is_stray);
        let mut chosen = clicked.and_then(point_at).and_then(|at| self.click(at, scene, view));
        if steering != Steering::None && scene.has_keyboard {
            let before = self.cursor;
            chosen = self.steer(ui, view, steering).or(chosen);
            if self.cursor != before {
                self.steered_at = Some(scene.view.announcement(scene.texts));
            }
        }

        self.steered_at.take_if(|said| *said != scene.view.announcement(scene.texts));

        let brush = Brush { painter: ui.painter(), scene, view, geometry };
        self.motion.follow(view, ui.time(), scene.settings.reduce_motion);
        brush.board();
        brush.barred();
        brush.halo(self.motion.win_progress());
        brush.stones(|point| self.motion.lift(point));
        brush.ghosts(&view.offers, f32::INFINITY);
        brush.threats();
        brush.marks(view.has_numbers.unwrap_or(scene.settings.move_numbers));
        let aim = if self.cursor_shown { self.cursor } else { hovered };
        let pointed = self.pointed.take().or(aim);
        if let Some(candidate) =
            view.candidates.iter().find(|candidate| Some(candidate.point) == pointed)
        {
            brush.ghosts(&candidate.line, f32::INFINITY);
        } else {
            brush.candidates();
            brush.ghosts(&view.ghosts, self.ghosts_shown(ui, scene, view));
            if let Some((point, color)) = pointed.zip(view.placing) {
                brush.ghost(point, color);
            }
        }
        brush.tags();
        if let Some(point) = aim {
            brush.foul_rows(point);
        }
        if self.motion.paint(&brush) {
            ui.ctx().request_repaint();
        }
        chosen
    }

    /// What is under the cursor, if moving that is the latest news.
    pub fn describe_cursor(&self, view: &BoardView, texts: &Texts) -> Option<String> {
        let cursor =
            self.steered_at.as_ref().and(self.cursor).filter(|&at| view.size.contains(at))?;
        Some(view.describe(texts).swap_remove(view.size.index(cursor)))
    }

    fn ghosts_shown(&mut self, ui: &Ui, scene: &Scene, view: &BoardView) -> f32 {
        if self.ghosts.0 != view.ghosts {
            self.ghosts = (view.ghosts.clone(), ui.time());
        }
        let shown = if scene.settings.reduce_motion {
            f32::INFINITY
        } else {
            (ui.time() - self.ghosts.1) as f32 * GHOSTS_PER_SECOND
        };
        if shown < view.ghosts.len() as f32 {
            ui.ctx().request_repaint();
        }
        shown
    }

    fn click(&mut self, point: Point, scene: &Scene, view: &BoardView) -> Option<Point> {
        let repeated = self.cursor_shown && self.cursor == Some(point);
        let free = view.placing.is_some()
            && view.stone(point).is_none()
            && !view.forbidden.contains(&point);
        self.cursor = Some(point);
        self.cursor_shown = scene.settings.confirm_moves && free && !repeated;
        (!self.cursor_shown).then_some(point)
    }

    /// Follows the keys in the order pressed, up to an Enter.
    fn steer(&mut self, ui: &Ui, view: &BoardView, steering: Steering) -> Option<Point> {
        let key = |event: &egui::Event| match *event {
            egui::Event::Key { key, pressed: true, modifiers, .. } if modifiers.is_none() => {
                Some(key)
            }
            _ => None,
        };
        for key in ui.input(|input| input.events.iter().filter_map(key).collect::<Vec<_>>()) {
            let cursor = self.cursor.unwrap_or(view.middle());
            let (right, up) = match key {
                Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight
                    if steering == Steering::Letters =>
                {
                    continue;
                }
                Key::Enter if steering == Steering::Letters && !self.cursor_shown => continue,
                Key::W | Key::ArrowUp => (0, 1),
                Key::S | Key::ArrowDown => (0, -1),
                Key::A | Key::ArrowLeft => (-1, 0),
                Key::D | Key::ArrowRight => (1, 0),
                Key::Enter => {
                    // The key is taken, or it would go on to the screen's main action.
                    ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
                    return Some(cursor);
                }
                _ => continue,
            };
            let next = view.size.point(cursor.column() + right, cursor.row() + up);
            self.cursor = next.filter(|&next| view.shows(next)).or(Some(cursor));
            self.cursor_shown = true;
            keyboard::keep_focus_still(ui);
        }
        None
    }
}
