//! What a stone makes along one line, worked out from the rule's definition of a win.
//!
//! A point's surroundings on a line are its *key*: on each side, the cells up to the rule's reach or
//! the board's edge, as digits in base three. Placing a stone adds a constant to its neighbours' keys.

use wuzi_rules::{ByColor, Color, Rule};

/// In the diagrams `*` is the new stone, `x` its own, `o` the opponent's and `.` empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// `o.*x.o`: no room for five.
    Dead,
    /// `o*....`
    One,
    /// `..*...`
    OpenOne,
    /// `ox*...`
    Two,
    /// `.x..*.`: one or two ways to an open three.
    OpenTwo,
    /// `..x.*..`: three ways.
    WideTwo,
    /// `...x*...`: four ways.
    WidestTwo,
    /// `oxx*..`
    Three,
    /// `x.x.*.x`, or any three with more than two ways to a four.
    WideThree,
    /// `.xx.*.`: one way to an open four.
    SplitThree,
    /// `..xx*..`: two ways.
    OpenThree,
    /// `oxxx*.`
    Four,
    /// `.xxx*.`: no one reply stops the five.
    OpenFour,
    /// `xxxx*`
    Five,
    /// `x.x*x.x`, for Black in Renju.
    TwoFours,
    /// `xxx*xx`, for Black in Renju.
    Overline,
}

impl Shape {
    pub const ALL: [Self; 16] = {
        use Shape::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, WideThree, SplitThree,
            OpenThree, Four, OpenFour, Five, TwoFours, Overline,
        ]
    };

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::SplitThree | Self::OpenThree)
    }

    pub fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }

    fn is_open_two(self) -> bool {
        matches!(self, Self::OpenTwo | Self::WideTwo | Self::WidestTwo)
    }
}

/// A power of two above the largest key, so that a mask stands in for the bounds check.
pub(crate) const KEYS: usize = 1 << 18;

/// How far a stone's influence goes. Only freestyle need not see the point beyond a five.
pub(crate) const fn reach(rule: Rule) -> i32 {
    if matches!(rule, Rule::Freestyle) { 4 } else { 5 }
}

/// The number of the first side with `cells` cells before the edge; all shorter sides come first.
const fn first_side(cells: i32) -> u32 {
    (3u32.pow(cells as u32) - 1) / 2
}

/// The key of a point on an empty board, with this much room behind and ahead.
pub(crate) fn empty_key(reach: i32, behind: i32, ahead: i32) -> u32 {
    first_side(behind.min(reach)) * first_side(reach + 1) + first_side(ahead.min(reach))
}

/// What a black stone `steps` ahead adds to a key. A white one adds twice as much.
#[inline(always)]
pub(crate) const fn key_step(reach: i32, steps: i32) -> u32 {
    const POWERS: [u32; 6] = [0, 1, 3, 9, 27, 81];
    let sides = if reach == 4 { first_side(5) } else { first_side(6) };
    POWERS[steps.unsigned_abs() as usize] * if steps < 0 { sides } else { 1 }
}

/// For each key, Black's shape in the low four bits and White's in the high four.
pub(crate) fn shapes_by_key(rule: Rule) -> Box<[u8; KEYS]> {
    let sides = ByColor::from_fn(|color| all_sides(reach(rule), color));
    let mut table = vec![0; KEYS];
    for color in Color::ALL {
        let mut classifier = Classifier { rule, color, known: vec![None; Side::IDS * Side::IDS] };
        let sides = &sides[color];
        let pairs =
            sides.iter().flat_map(|&behind| sides.iter().map(move |&ahead| [behind, ahead]));
        for (entry, line) in table.iter_mut().zip(pairs) {
            *entry |= (classifier.shape(line) as u8) << (4 * color as u8);
        }
    }
    table.try_into().expect("made with this length")
}

/// For each side of a key, how each colour sees it, as far as a five through the point can go: a
/// number from 0 to 30.
pub(crate) fn side_numbers(reach: i32) -> Vec<ByColor<u16>> {
    let number = |side: &Side| {
        let room = side.room.min(4);
        u16::from(1 << room | side.stones & ((1 << room) - 1)) - 1
    };
    let [black, white] = Color::ALL.map(|color| all_sides(reach, color));
    black.iter().zip(&white).map(|(b, w)| ByColor::new(number(b), number(w))).collect()
}

/// One side of a point as one colour sees it: nothing beyond the first obstacle matters.
#[derive(Clone, Copy)]
struct Side {
    /// Cells before the obstacle.
    room: u8,
    /// Own stones, nearest in the lowest bit.
    stones: u8,
    /// Whether the obstacle is an opposing stone rather than the edge.
    opposed: bool,
}

impl Side {
    const IDS: usize = 128;

    fn id(self) -> usize {
        usize::from(1 << self.room | self.stones) * 2 + usize::from(self.opposed)
    }

    fn run(self) -> u8 {
        self.stones.trailing_ones() as u8
    }
}

type Line = [Side; 2];

fn all_sides(reach: i32, color: Color) -> Vec<Side> {
    let decode = move |cells: i32, mut digits: u32| {
        let mut side = Side { room: 0, stones: 0, opposed: false };
        while i32::from(side.room) < cells && !side.opposed {
            side.opposed = digits % 3 == !color as u32 + 1;
            side.stones |= u8::from(digits % 3 == color as u32 + 1) << side.room;
            side.room += u8::from(!side.opposed);
            digits /= 3;
        }
        side
    };
    (0..=reach)
        .flat_map(|cells| (0..3u32.pow(cells as u32)).map(move |d| decode(cells, d)))
        .collect()
}

/// The empty cells within `reach`, as a side and a bit.
fn gaps(line: Line, reach: u8) -> impl Iterator<Item = (usize, u8)> {
    let cells =
        (0..2).flat_map(move |side| (0..line[side].room.min(reach)).map(move |bit| (side, bit)));
    cells.filter(move |&(side, bit)| line[side].stones >> bit & 1 == 0)
}

/// The line with one more own stone, in every way that could be part of a five.
fn grown(line: Line) -> impl Iterator<Item = Line> {
    gaps(line, 4).map(move |(side, bit)| {
        let mut line = line;
        line[side].stones |= 1 << bit;
        line
    })
}

/// The line with one more opposing stone, in every way.
fn blocked(line: Line) -> impl Iterator<Item = Line> {
    gaps(line, 5).map(move |(side, bit)| {
        let mut line = line;
        line[side] =
            Side { room: bit, stones: line[side].stones & ((1 << bit) - 1), opposed: true };
        line
    })
}

fn run_length(line: Line) -> i32 {
    i32::from(1 + line[0].run() + line[1].run())
}

struct Classifier {
    rule: Rule,
    color: Color,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    fn shape(&mut self, line: Line) -> Shape {
        let id = line[0].id() * Side::IDS + line[1].id();
        let shape = self.known[id].unwrap_or_else(|| self.classify(line));
        *self.known[id].insert(shape)
    }

    fn wins(&self, line: Line) -> bool {
        let enclosed = line.iter().all(|side| side.opposed && side.run() == side.room);
        self.rule.run_wins(self.color, run_length(line), 5, enclosed)
    }

    fn is_four(&self, line: Line) -> bool {
        grown(line).any(|line| self.wins(line))
    }

    fn classify(&mut self, line: Line) -> Shape {
        let has_fouls = self.rule == Rule::Renju && self.color == Color::Black;
        if self.wins(line) {
            return Shape::Five;
        } else if has_fouls && run_length(line) > 5 {
            return Shape::Overline;
        } else if self.is_four(line) {
            return match blocked(line).all(|line| self.is_four(line)) {
                true if has_fouls && run_length(line) != 4 => Shape::TwoFours,
                true => Shape::OpenFour,
                false => Shape::Four,
            };
        }
        let next: Vec<Shape> = grown(line).map(|line| self.shape(line)).collect();
        let ways = |wanted: fn(Shape) -> bool| next.iter().filter(|&&shape| wanted(shape)).count();
        let to_open_four = ways(|shape| shape == Shape::OpenFour);
        match (to_open_four, ways(Shape::is_four), ways(Shape::is_open_three)) {
            (2.., _, _) => Shape::OpenThree,
            (1, _, _) => Shape::SplitThree,
            (_, 3.., _) => Shape::WideThree,
            (_, 1.., _) => Shape::Three,
            (_, _, 4..) => Shape::WidestTwo,
            (_, _, 3) => Shape::WideTwo,
            (_, _, 1..) => Shape::OpenTwo,
            _ if ways(|shape| matches!(shape, Shape::Three | Shape::WideThree)) > 0 => Shape::Two,
            _ if ways(Shape::is_open_two) > 0 => Shape::OpenOne,
            _ if ways(|shape| shape == Shape::Two) > 0 => Shape::One,
            _ => Shape::Dead,
        }
    }
}
