use crate::{Color, Direction, Point, Rules, Size};

/// Stones on a board and the side to move. Any arrangement is allowed: [`Game`](crate::Game) is
/// what enforces turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    rules: Rules,
    stones: Vec<Option<Color>>,
    to_move: Color,
}

/// The unbroken row through a point, as steps from that point.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub first: i32,
    pub last: i32,
}

impl Run {
    pub fn length(self) -> i32 {
        self.last - self.first + 1
    }

    /// The steps just beyond each end.
    pub fn beyond(self) -> [i32; 2] {
        [self.first - 1, self.last + 1]
    }
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, stones: vec![None; rules.size().area()], to_move: rules.first() }
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// Whose turn it is.
    #[inline]
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// Gives `color` the turn.
    pub fn set_to_move(&mut self, color: Color) {
        self.to_move = color;
    }

    /// The stone on a point; `None` if it is empty or off the board.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.size().contains(point).then(|| self.stones[self.size().index(point)]).flatten()
    }

    /// Puts a stone on a point or clears it, without changing the turn.
    ///
    /// # Panics
    /// If the point is off the board.
    #[inline]
    pub fn set_stone(&mut self, point: Point, stone: Option<Color>) {
        assert!(self.size().contains(point), "{point} is off the board");
        let index = self.size().index(point);
        self.stones[index] = stone;
    }

    /// Every stone, row by row from `a1`.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.size().points().zip(&self.stones).filter_map(|(point, &stone)| Some((point, stone?)))
    }

    /// Every empty point, row by row from `a1`.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.size().points().filter(|&point| self.stone(point).is_none())
    }

    /// The points where the side to move may put a stone.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.empty_points()
            .filter(|&point| self.to_move == Color::White || self.foul(point).is_none())
    }

    /// Whether no point is empty.
    pub fn is_full(&self) -> bool {
        self.stones.iter().all(Option::is_some)
    }

    /// Whether a stone of `color` on `point`, there already or not, is part of a winning row.
    pub fn wins_at(&self, point: Point, color: Color) -> bool {
        Direction::ALL.into_iter().any(|line| self.winning_run(point, line, color).is_some())
    }

    /// The winning rows through the stone on `point`, each in order from one end to the other.
    pub fn winning_rows(&self, point: Point) -> Vec<Vec<Point>> {
        let row = |line| {
            let run = self.winning_run(point, line, self.stone(point)?)?;
            (run.first..=run.last).map(|steps| self.size().step(point, line, steps)).collect()
        };
        Direction::ALL.into_iter().filter_map(row).collect()
    }

    fn winning_run(&self, point: Point, line: Direction, color: Color) -> Option<Run> {
        let run = self.run(point, line, color);
        let enclosed =
            run.beyond().iter().all(|&steps| self.stone_along(point, line, steps) == Some(!color));
        self.rules
            .rule()
            .run_wins(color, run.length(), self.rules.connect(), enclosed)
            .then_some(run)
    }

    /// The run through `point`, which counts as a stone of `color` whatever is on it.
    pub(crate) fn run(&self, point: Point, line: Direction, color: Color) -> Run {
        let reach = |sign: i32| {
            (1..)
                .take_while(|steps| self.stone_along(point, line, sign * steps) == Some(color))
                .count() as i32
        };
        Run { first: -reach(-1), last: reach(1) }
    }

    pub(crate) fn stone_along(&self, point: Point, line: Direction, steps: i32) -> Option<Color> {
        self.stone(self.size().step(point, line, steps)?)
    }
}
