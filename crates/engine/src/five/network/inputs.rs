//! Which of the network's rows a position uses. Nothing here tells a line from its mirror image, or a
//! row from a column, so all eight symmetries of the board give the same outputs.

use std::collections::BTreeSet;

use wuzi_rules::{ByColor, Color, Rule};

use super::super::board::Board;
use super::super::cell::Cell;
use super::super::combo::{self, FOUR, OPEN_FOUR};
use super::super::shape::{Shape, reach, side_numbers};
use super::layout::{FLAGS, PAIRS, PRESSURES, ROLES, TRIOS, WINDOWS};

/// The place of two numbers, in either order, among all such pairs.
fn unordered(a: u16, b: u16) -> u16 {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

/// Every way that the mover and the opponent can see one side of a point, in order.
fn side_views() -> Vec<[u16; 2]> {
    let sides = side_numbers(4).into_iter().map(|side| Color::ALL.map(|color| side[color]));
    Vec::from_iter(BTreeSet::from_iter(sides))
}

/// A *sight* is both colours' windows on one line. This has the two rows of each.
pub fn rows_by_sight() -> Vec<[u16; 2]> {
    let sides = side_views();
    let rows = |a: &[u16; 2], b: &[u16; 2]| {
        [unordered(a[0], b[0]), WINDOWS as u16 + unordered(a[1], b[1])]
    };
    let up_to = |last: usize| sides[..=last].iter().map(move |side| (last, side));
    (0..sides.len()).flat_map(up_to).map(|(last, side)| rows(&sides[last], side)).collect()
}

/// For each key, its sight with each colour to move.
pub(crate) fn sights_by_key(rule: Rule) -> Vec<ByColor<u16>> {
    let views = side_views();
    let place = |side: ByColor<u16>, mover: Color| {
        views.binary_search(&[side[mover], side[!mover]]).expect("all are listed") as u16
    };
    let sides = side_numbers(reach(rule)).into_iter();
    let sides = Vec::from_iter(sides.map(|side| ByColor::from_fn(|mover| place(side, mover))));
    let mut table = Vec::with_capacity(sides.len().pow(2));
    for behind in &sides {
        table
            .extend(sides.iter().map(|ahead| ByColor::from_fn(|c| unordered(behind[c], ahead[c]))));
    }
    table
}

/// For each combination, the number of its three strongest shapes.
pub(crate) fn trios_by_combo() -> Vec<u16> {
    let numbers = combo::all().map(|shapes| {
        let [_, b, c, d] = shapes.map(|shape| shape as u16);
        unordered(b, c) + d * (d + 1) * (d + 2) / 6
    });
    numbers.collect()
}

/// For a role, the mover's trios and then the opponent's, each as its row and that of its two
/// strongest shapes.
pub fn rows_by_trio(role: usize) -> [Vec<[u16; 2]>; 2] {
    let up_to = |last: u16| (0..=last).flat_map(move |c| (0..=c).map(move |_| unordered(c, last)));
    [0, 1].map(|side| {
        let pairs = (0..Shape::ALL.len() as u16).flat_map(up_to);
        let first_pair = (2 * TRIOS + (2 * role + side) * PAIRS) as u16;
        ((side * TRIOS) as u16..).zip(pairs).map(|(trio, pair)| [trio, first_pair + pair]).collect()
    })
}

impl Board<'_> {
    #[inline(always)]
    pub fn role(&self) -> usize {
        match (self.tables.rule, self.to_move()) {
            (Rule::Freestyle | Rule::Standard, _) => 0,
            (Rule::Renju, Color::Black) => 1,
            (Rule::Renju, Color::White) => 2,
            (Rule::Caro | Rule::CaroExact, _) => 3,
        }
    }

    #[inline(always)]
    pub fn context(&self) -> usize {
        let mover = self.to_move();
        self.role() * PRESSURES
            + usize::from(self.has(!mover, OPEN_FOUR)) * 4
            + usize::from(self.has(!mover, FOUR)) * 2
            + usize::from(self.has(mover, FOUR))
    }

    #[inline(always)]
    pub fn flags(&self) -> [bool; FLAGS] {
        let bits = (self.situation() << ROLES | 1 << self.role()) as u16;
        std::array::from_fn(|bit| bits & 1 << bit != 0)
    }

    /// A point's sight on each line.
    #[inline(always)]
    pub fn sights(&self, cell: Cell) -> [u16; 4] {
        let [a, b, c, d] = *self.keys(cell);
        let sight = |key| self.tables.sights(key)[self.to_move()];
        [sight(a), sight(b), sight(c), sight(d)]
    }

    /// The mover's trio and the opponent's.
    #[inline(always)]
    pub fn trios(&self, cell: Cell) -> [usize; 2] {
        let trio = |color| self.tables.trio(self.combo(cell, color));
        [trio(self.to_move()), trio(!self.to_move())]
    }
}
