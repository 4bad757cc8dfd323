//! The board in character cells, twice as many across as down so that it looks square.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color as Paint, Style};
use wuzi_app::BoardView;
use wuzi_rules::{Color, Point, Size};

/// Row numbers, and a space for the first column's bracket.
const LEFT: i32 = 3;
const RIGHT: i32 = 2;
/// The board brings its own background, so it looks the same on light and dark terminals.
const WOOD: Paint = Paint::Indexed(179);
const INK: Paint = Paint::Indexed(94);
const BLACK: Paint = Paint::Indexed(16);
const WHITE: Paint = Paint::Indexed(231);
const RED: Paint = Paint::Indexed(124);
const GOLD: Paint = Paint::Indexed(208);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Discs,
    /// East Asian terminals may draw a disc two cells wide, which would shift the row.
    Letters,
    /// Letters without colour.
    Plain,
}

fn is_in_line(from: Point, to: Point, point: Point) -> bool {
    (to.column() - from.column()) * (point.row() - from.row())
        == (to.row() - from.row()) * (point.column() - from.column())
}

/// The part of a board that is on the screen.
#[derive(Clone, Copy, Default)]
pub(super) struct Viewport {
    pub area: Rect,
    size: Size,
    /// Rows of cells from one line to the next.
    scale: i32,
    /// The first column, and the first row from the top.
    first: [i32; 2],
    shown: [i32; 2],
}

impl Viewport {
    /// Fits the board into `room`, scrolling as little as keeps `focus` and a point beyond it in sight.
    pub fn fit(&mut self, room: Rect, size: Size, focus: Option<Point>) {
        let space = [i32::from(room.width) - LEFT - RIGHT, i32::from(room.height) - 3]
            .map(|cells| cells.max(0));
        let sides = [size.width(), size.height()];
        let scale = (space[0] / 2 / (sides[0] - 1)).min(space[1] / (sides[1] - 1)).clamp(1, 2);
        let shown =
            [(space[0] / (2 * scale) + 1).min(sides[0]), (space[1] / scale + 1).min(sides[1])];
        let focus = focus.map(|point| [point.column(), size.row_from_top(point)]);
        let first = [0, 1].map(|axis| {
            let first = focus.map_or(self.first[axis], |at| {
                self.first[axis].max(at[axis] + 2 - shown[axis]).min(at[axis] - 1)
            });
            first.clamp(0, sides[axis] - shown[axis])
        });
        let (width, height) =
            (LEFT + RIGHT + 1 + 2 * scale * (shown[0] - 1), 3 + scale * (shown[1] - 1));
        let area = Rect { width: width as u16, height: height as u16, ..room }.intersection(room);
        *self = Self { area, size, scale, first, shown };
    }

    /// The cell of a point, from the corner of the area.
    fn cell(self, point: Point) -> Option<[i32; 2]> {
        let [x, y] =
            [point.column() - self.first[0], self.size.row_from_top(point) - self.first[1]];
        ((0..self.shown[0]).contains(&x) && (0..self.shown[1]).contains(&y))
            .then(|| [LEFT + 2 * self.scale * x, 1 + self.scale * y])
    }

    pub fn point_at(self, at: Position) -> Option<Point> {
        let [x, y] =
            [i32::from(at.x) - i32::from(self.area.x), i32::from(at.y) - i32::from(self.area.y)];
        let is_near = |[column, row]: [i32; 2]| {
            (1 - self.scale..=self.scale).contains(&(x - column))
                && (0..self.scale).contains(&(y - row))
        };
        self.size.points().find(|&point| self.cell(point).is_some_and(is_near))
    }

    pub fn draw(self, buffer: &mut Buffer, view: &BoardView, cursor: Option<Point>, look: Look) {
        let paint = |ink, ground| {
            if look == Look::Plain { Style::new() } else { Style::new().fg(ink).bg(ground) }
        };
        buffer.set_style(self.area, paint(INK, WOOD));
        let mut put = |[x, y]: [i32; 2], text: &str, style: Style| {
            let at = Position::new(self.area.x + x as u16, self.area.y + y as u16);
            if self.area.contains(at) {
                buffer.set_stringn(at.x, at.y, text, (self.area.right() - at.x).into(), style);
            }
        };
        let (stars, label) = (view.size.star_points(), paint(BLACK, WOOD));
        let [right, bottom] = [self.area.width, self.area.height].map(|side| i32::from(side) - 1);
        for (point, [x, y]) in
            view.size.points().filter_map(|point| Some((point, self.cell(point)?)))
        {
            put([x, 0], &point.letter().to_ascii_uppercase().to_string(), label);
            put([0, y], &format!("{:>2}", point.row() + 1), label);
            let ground = if view.is_winning(point) { GOLD } else { WOOD };
            let marked = view.labels.iter().find(|label| label.0 == point);
            let (sign, style) = match view.stone(point).map(|stone| stone.color) {
                Some(color) if look == Look::Discs => {
                    ('●', paint([BLACK, WHITE][color as usize], ground))
                }
                Some(Color::Black) => ('X', paint(WHITE, BLACK).bold()),
                Some(Color::White) => ('O', paint(BLACK, WHITE).bold()),
                None if view.hint == Some(point) => ('?', paint(RED, WOOD).bold()),
                None if view.barred.contains(&point) => ('-', paint(INK, WOOD).dim()),
                None if view.forbidden.contains(&point) => ('#', paint(RED, WOOD)),
                None => match marked
                    .map(|label| label.1.chars().next().filter(char::is_ascii_graphic))
                {
                    Some(letter) => {
                        (letter.map_or('*', |letter| letter.to_ascii_lowercase()), label.bold())
                    }
                    None => (if stars.contains(&point) { '+' } else { '.' }, paint(INK, WOOD)),
                },
            };
            let winning = view.is_winning(point) && look != Look::Discs;
            put(
                [x, y],
                &sign.to_string(),
                if winning { style.reversed().underlined() } else { style },
            );
        }
        let foul_rows = view.foul_rows.iter().filter(|row| Some(row.0) == cursor).map(|row| row.1);
        for [from, to] in view.rows.iter().map(|row| row.ends()).chain(foul_rows) {
            let between = |point: &Point| {
                from.distance(*point) + point.distance(to) == from.distance(to)
                    && is_in_line(from, to, *point)
            };
            for cell in view.size.points().filter(between).filter_map(|point| self.cell(point)) {
                put([cell[0] + 1, cell[1]], "!", paint(RED, WOOD).bold());
            }
        }
        for (point, [open, close], ink) in
            [(view.last, ["(", ")"], RED), (cursor, ["[", "]"], BLACK)]
        {
            if let Some([x, y]) = point.and_then(|point| self.cell(point)) {
                put([x - 1, y], open, paint(ink, WOOD).bold());
                put([x + 1, y], close, paint(ink, WOOD).bold());
            }
        }
        for (ghost, [x, y]) in view
            .ghosts
            .iter()
            .chain(&view.offers)
            .filter_map(|ghost| Some((ghost, self.cell(ghost.point)?)))
        {
            let number = ghost.number.unwrap_or_default().to_string();
            let style =
                if ghost.color == Color::Black { paint(WHITE, BLACK) } else { paint(BLACK, WHITE) };
            put([x + 1 - number.len() as i32, y], &number, style);
        }
        let beyond = |axis: usize, side| self.first[axis] + self.shown[axis] < side;
        for (more, at, sign) in [
            (self.first[0] > 0, [LEFT - 1, 0], "<"),
            (beyond(0, view.size.width()), [right, 0], ">"),
            (self.first[1] > 0, [0, 0], "^"),
            (beyond(1, view.size.height()), [0, bottom], "v"),
        ] {
            if more {
                put(at, sign, label.bold());
            }
        }
    }
}
