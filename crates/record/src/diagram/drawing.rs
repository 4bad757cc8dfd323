//! A position as boxes, discs and text, for any way of painting them.

use wuzi_rules::{Color, Point};

use crate::{DrawOptions, NodeId, Record, printable};

pub(super) type Rgb = [u8; 3];

/// The distance between lines, in pixels.
const STEP: f32 = 48.0;
const MARGIN: f32 = 1.2 * STEP;
/// The lines that a cropped picture keeps around its stones.
const SPARE_LINES: i32 = 2;
const LONGEST_LABEL: usize = 4;
pub(super) const WOOD: Rgb = [232, 190, 122];
pub(super) const INK: Rgb = [62, 38, 14];
pub(super) const BLACK: Rgb = [24; 3];
pub(super) const WHITE: Rgb = [250, 249, 245];
pub(super) const RED: Rgb = [226, 60, 52];
pub(super) const PAPER: Rgb = [255; 3];

#[derive(PartialEq)]
pub(super) enum Figure {
    /// A corner and a size.
    Box([f32; 2], [f32; 2]),
    /// A centre and a radius.
    Disc([f32; 2], f32),
    /// A centre and a font size.
    Text([f32; 2], f32, String),
}

/// Where digits and capitals stand, to be centred on `middle`.
pub(super) fn baseline(middle: f32, font_size: f32) -> f32 {
    middle + 0.36 * font_size
}

#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    /// How many moves have no number.
    pub hidden: usize,
    /// What is taken from a move's number.
    pub offset: usize,
}

/// The part of the board that is drawn, and on what.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// The first and last columns, and the same for rows.
    spans: [[i32; 2]; 2],
    is_for_print: bool,
}

impl Frame {
    /// With room for the stones and labels of all these nodes.
    pub fn new(record: &Record, nodes: &[NodeId], options: &DrawOptions) -> Self {
        let mut used = Vec::new();
        for &node in nodes.iter().filter(|_| options.is_cropped) {
            used.extend(record.game_at(node).position().stones().map(|stone| stone.0));
            used.extend(record.labels(node).into_iter().map(|label| label.0));
        }
        let span = |of: fn(Point) -> i32, lines: i32| {
            let places = || used.iter().map(|&point| of(point));
            let first = places().min().map_or(0, |least| least - SPARE_LINES);
            let last = places().max().map_or(lines, |most| most + SPARE_LINES);
            [first, last].map(|place| place.clamp(0, lines - 1))
        };
        let size = record.rules().size();
        let spans = [span(Point::column, size.width()), span(Point::row, size.height())];
        Self { spans, is_for_print: options.is_for_print }
    }

    fn center(self, column: i32, row: i32) -> [f32; 2] {
        let steps = [column - self.spans[0][0], self.spans[1][1] - row];
        steps.map(|steps| (MARGIN + steps as f32 * STEP).round())
    }

    fn at(self, point: Point) -> [f32; 2] {
        self.center(point.column(), point.row())
    }

    fn shows(self, point: Point) -> bool {
        let mut places = self.spans.into_iter().zip([point.column(), point.row()]);
        places.all(|([first, last], place)| (first..=last).contains(&place))
    }

    /// The ground, the lines, and what stands out.
    fn colors(self) -> [Rgb; 3] {
        if self.is_for_print { [PAPER, BLACK, BLACK] } else { [WOOD, INK, RED] }
    }

    /// A stone, and what is written on it.
    fn stone_colors(self, color: Color) -> [Rgb; 2] {
        let white = if self.is_for_print { PAPER } else { WHITE };
        if color == Color::Black { [BLACK, white] } else { [white, BLACK] }
    }
}

pub(crate) struct Drawing {
    pub(super) size: [f32; 2],
    pub(super) figures: Vec<(Figure, Rgb)>,
    /// These two are not painted.
    pub(super) title: String,
    pub(super) comment: String,
}

impl Drawing {
    pub fn new(record: &Record, node: NodeId, frame: Frame, numbering: Numbering) -> Self {
        let header = &record.header;
        let names = Color::ALL.map(|color| header.players[color].name.as_str());
        let title = if names == ["", ""] { header.title.clone() } else { names.join(" – ") };
        let size = frame.spans.map(|[first, last]| (last - first) as f32 * STEP + 2.0 * MARGIN);
        let mut drawing = Self {
            size: size.map(f32::round),
            figures: Vec::new(),
            title: printable(&title),
            comment: record.notes(node).comment.clone(),
        };
        drawing.board(record, frame);
        drawing.stones_and_labels(record, node, frame, numbering);
        drawing
    }

    fn add(&mut self, figure: Figure, color: Rgb) {
        self.figures.push((figure, color));
    }

    fn board(&mut self, record: &Record, frame: Frame) {
        let board = record.rules().size();
        let [ground, ink, _] = frame.colors();
        let [[left, right], [bottom, top]] = frame.spans;
        // A line runs on past the last point where the board does.
        let overhang = |is_edge: bool| if is_edge { 1.0 } else { 0.4 * STEP - 4.2 };
        let [x0, y0] = frame.center(left, top);
        let [x1, y1] = frame.center(right, bottom);
        let (x0, x1) = (x0 - overhang(left == 0), x1 + 1.0 + overhang(right == board.width() - 1));
        let (y0, y1) = (y0 - overhang(top == board.height() - 1), y1 + 1.0 + overhang(bottom == 0));
        let half = |place: i32, side: i32| if place == 0 || place == side - 1 { 1.5 } else { 0.5 };
        self.add(Figure::Box([0.0, 0.0], self.size), ground);
        for point in board.points().filter(|&point| frame.shows(point)) {
            let [x, y] = frame.at(point);
            if point.row() == top {
                let half = half(point.column(), board.width());
                self.add(Figure::Box([x + 0.5 - half, y0], [2.0 * half, y1 - y0]), ink);
                let letter = point.letter().to_ascii_uppercase().into();
                self.add(Figure::Text([x, self.size[1] - 0.4 * STEP], 18.0, letter), ink);
            }
            if point.column() == left {
                let half = half(point.row(), board.height());
                self.add(Figure::Box([x0, y + 0.5 - half], [x1 - x0, 2.0 * half]), ink);
                self.add(Figure::Text([0.4 * STEP, y], 18.0, (point.row() + 1).to_string()), ink);
            }
        }
        for star in board.star_points().into_iter().filter(|&star| frame.shows(star)) {
            self.add(Figure::Disc(frame.at(star).map(|place| place + 0.5), 4.5), ink);
        }
    }

    fn stones_and_labels(
        &mut self,
        record: &Record,
        node: NodeId,
        frame: Frame,
        numbering: Numbering,
    ) {
        let [ground, ink, accent] = frame.colors();
        let turns = record.path(node).into_iter().filter_map(|node| record.turn(node));
        let moves = Vec::from_iter(turns.map(|(_, mv)| mv.point()));
        let (game, labels) = (record.game_at(node), record.labels(node));
        for (point, color) in game.position().stones() {
            let ([fill, against], center) = (frame.stone_colors(color), frame.at(point));
            let index = moves.iter().rposition(|&mv| mv == Some(point));
            let is_last = index.is_some_and(|index| index + 1 == moves.len());
            let (rim, width) = if is_last { (accent, 3.0) } else { (BLACK, 1.2) };
            self.add(Figure::Disc(center, 0.47 * STEP), rim);
            self.add(Figure::Disc(center, 0.47 * STEP - width), fill);
            let is_bare = labels.iter().all(|label| label.0 != point);
            if let Some(index) = index.filter(|&index| is_bare && index >= numbering.hidden) {
                let number = (index + 1 - numbering.offset).to_string();
                self.add(Figure::Text(center, 21.0, number), against);
            }
        }
        for (point, label) in labels.into_iter().filter(|label| frame.shows(label.0)) {
            let stone = game.position().stone(point);
            if stone.is_none() {
                self.add(Figure::Disc(frame.at(point), 0.4 * STEP), ground);
            }
            let label = String::from_iter(printable(&label).chars().take(LONGEST_LABEL));
            let ems: f32 = label.chars().map(|c| if c.is_ascii() { 0.62 } else { 1.0 }).sum();
            let color = stone.map_or(ink, |color| frame.stone_colors(color)[1]);
            self.add(Figure::Text(frame.at(point), (40.0 / ems).min(26.0).round(), label), color);
        }
        let played = record.turn(node).and_then(|(_, mv)| mv.point());
        if let Some((point, judgement)) = played.zip(record.notes(node).judgement()) {
            let [x, y] = frame.at(point);
            let corner = [x + 19.0, y - 19.0];
            self.add(Figure::Disc(corner, 12.5), PAPER);
            self.add(Figure::Disc(corner, 11.0), accent);
            self.add(Figure::Text(corner, 16.0, judgement.sign().to_owned()), PAPER);
        }
    }
}
