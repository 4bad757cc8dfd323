//! A picture of the main line's last position, with move numbers.

mod raster;

use wuzi_rules::{Color, Point};

use crate::{Record, printable};

type Rgb = [u8; 3];

/// The distance between lines, in pixels.
const STEP: f32 = 48.0;
const MARGIN: f32 = 1.2 * STEP;
const WOOD: Rgb = [232, 190, 122];
const INK: Rgb = [62, 38, 14];
const BLACK: Rgb = [24, 24, 28];
const WHITE: Rgb = [250, 249, 245];
const RED: Rgb = [226, 60, 52];

enum Figure {
    /// A corner and a size.
    Box([f32; 2], [f32; 2]),
    /// A centre and a radius.
    Disc([f32; 2], f32),
    /// A centre, a font size, and only letters and digits.
    Text([f32; 2], f32, String),
}

struct Drawing {
    size: [f32; 2],
    figures: Vec<(Figure, Rgb)>,
}

fn draw(record: &Record) -> Drawing {
    let board = record.rules().size();
    let grid = [board.width(), board.height()].map(|side| (side - 1) as f32 * STEP);
    let size = grid.map(|side| (side + 2.0 * MARGIN).round());
    let center = |at: Point| {
        [at.column(), board.row_from_top(at)].map(|steps| (MARGIN + steps as f32 * STEP).round())
    };
    let mut figures = vec![(Figure::Box([0.0, 0.0], size), WOOD)];
    for point in board.points() {
        let [x, y] = center(point);
        let half = |place: i32, side: i32| if place == 0 || place == side - 1 { 1.5 } else { 0.5 };
        if board.row_from_top(point) == 0 {
            let half = half(point.column(), board.width());
            figures
                .push((Figure::Box([x + 0.5 - half, y - 1.0], [2.0 * half, grid[1] + 3.0]), INK));
            figures.push((
                Figure::Text(
                    [x, size[1] - 0.4 * STEP],
                    18.0,
                    point.letter().to_ascii_uppercase().into(),
                ),
                INK,
            ));
        }
        if point.column() == 0 {
            let half = half(point.row(), board.height());
            figures
                .push((Figure::Box([x - 1.0, y + 0.5 - half], [grid[0] + 3.0, 2.0 * half]), INK));
            figures.push((Figure::Text([0.4 * STEP, y], 18.0, (point.row() + 1).to_string()), INK));
        }
    }
    figures.extend(
        board
            .star_points()
            .into_iter()
            .map(|star| (Figure::Disc(center(star).map(|c| c + 0.5), 4.5), INK)),
    );

    let moves: Vec<Option<Point>> = record.moves().map(|(_, mv)| mv.point()).collect();
    for (point, color) in record.game_at(record.end()).position().stones() {
        let (fill, against) = if color == Color::Black { (BLACK, WHITE) } else { (WHITE, BLACK) };
        let index = moves.iter().rposition(|&mv| mv == Some(point));
        let (rim, width) = if index.is_some_and(|index| index + 1 == moves.len()) {
            (RED, 3.0)
        } else {
            (BLACK, 1.2)
        };
        figures.push((Figure::Disc(center(point), 0.47 * STEP), rim));
        figures.push((Figure::Disc(center(point), 0.47 * STEP - width), fill));
        figures
            .extend(index.map(|index| {
                (Figure::Text(center(point), 21.0, (index + 1).to_string()), against)
            }));
    }
    Drawing { size, figures }
}

pub(crate) fn png(record: &Record) -> Vec<u8> {
    raster::png(&draw(record))
}

pub(crate) fn svg(record: &Record) -> String {
    let Drawing { size: [width, height], figures } = draw(record);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         height=\"{height}\" font-family=\"sans-serif\" text-anchor=\"middle\">\n"
    );
    let names = Color::ALL.map(|color| record.header.players[color].name.as_str());
    if names != ["", ""] {
        let title = printable(&names.join(" – ")).replace(['\u{fffe}', '\u{ffff}'], "?");
        svg += &format!("<title>{}</title>\n", quick_xml::escape::escape(title));
    }
    for (figure, [red, green, blue]) in figures {
        let fill = format!("fill=\"#{red:02x}{green:02x}{blue:02x}\"");
        svg += &match figure {
            Figure::Box([x, y], [w, h]) => {
                format!("<rect x=\"{x}\" y=\"{y}\" width=\"{w}\" height=\"{h}\" {fill}/>\n")
            }
            Figure::Disc([x, y], r) => {
                format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{r:.1}\" {fill}/>\n")
            }
            Figure::Text([x, y], size, text) => {
                format!(
                    "<text x=\"{x:.1}\" y=\"{:.1}\" font-size=\"{size}\" {fill}>{text}</text>\n",
                    baseline(y, size)
                )
            }
        };
    }
    svg + "</svg>\n"
}

/// Where digits and capitals stand, to be centred on `middle`.
fn baseline(middle: f32, font_size: f32) -> f32 {
    middle + 0.36 * font_size
}
