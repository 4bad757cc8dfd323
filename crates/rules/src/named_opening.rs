use std::fmt;

use crate::{Color, Game, Point, Size, Symmetry};

/// With the first stone on h8: the name, its Japanese reading, and the third stone. In the first
/// half, the direct openings, the second stone is on h9; in the rest, the indirect ones, on i9.
#[rustfmt::skip]
const OPENINGS: [(&str, &str, &str); 26] = [
    ("寒星", "Kansei", "h10"), ("溪月", "Keigetsu", "i10"), ("疏星", "Sosei", "j10"),
    ("花月", "Kagetsu", "i9"), ("残月", "Zangetsu", "j9"), ("雨月", "Ugetsu", "i8"),
    ("金星", "Kinsei", "j8"), ("松月", "Shogetsu", "h7"), ("丘月", "Kyugetsu", "i7"),
    ("新月", "Shingetsu", "j7"), ("瑞星", "Zuisei", "h6"), ("山月", "Sangetsu", "i6"),
    ("游星", "Yusei", "j6"),
    ("长星", "Chosei", "j10"), ("峡月", "Kyogetsu", "j9"), ("恒星", "Kosei", "j8"),
    ("水月", "Suigetsu", "j7"), ("流星", "Ryusei", "j6"), ("云月", "Ungetsu", "i8"),
    ("浦月", "Hogetsu", "i7"), ("岚月", "Rangetsu", "i6"), ("银月", "Gingetsu", "h7"),
    ("明星", "Myojo", "h6"), ("斜月", "Shagetsu", "g7"), ("名月", "Meigetsu", "g6"),
    ("彗星", "Suisei", "f6"),
];
const DIRECT: usize = 13;

/// One of Renju's 26 ways to place the first three stones. It is displayed as `D4` or `I7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening(usize);

impl NamedOpening {
    /// The direct openings and then the indirect ones.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..OPENINGS.len()).map(Self)
    }

    /// The opening that a game of five in a row began with, in any rotation or reflection.
    pub fn of(game: &Game) -> Option<Self> {
        let placed = game.moves().iter().filter_map(|mv| mv.point()).count();
        let plain = game.rules().connect() == 5 && placed == game.position().stones().count();
        let moves = game.moves().get(..3).filter(|_| plain)?;
        let first =
            moves[0].point().filter(|&first| game.position().stone(first) == Some(Color::Black))?;
        let (size, center) = (Size::default(), game.rules().size().center());
        let centred = |point: Point| {
            size.point(point.column() - center.column() + 7, point.row() - center.row() + 7)
        };
        let stones = [centred(first)?, centred(moves[1].point()?)?, centred(moves[2].point()?)?];
        let images = Symmetry::ALL.map(|symmetry| stones.map(|stone| symmetry.apply(size, stone)));
        Self::all().find(|opening| images.contains(&opening.stones().map(Some)))
    }

    /// The three moves on a 15×15 board.
    pub fn stones(self) -> [Point; 3] {
        let second = if self.0 < DIRECT { "h9" } else { "i9" };
        ["h8", second, OPENINGS[self.0].2]
            .map(|point| point.parse().expect("the table holds points"))
    }

    /// Such as 花月.
    pub fn chinese_name(self) -> &'static str {
        OPENINGS[self.0].0
    }

    /// Such as Kagetsu.
    pub fn name(self) -> &'static str {
        OPENINGS[self.0].1
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.0 < DIRECT { 'D' } else { 'I' }, self.0 % DIRECT + 1)
    }
}
