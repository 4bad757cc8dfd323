use wuzi_rules::{ByColor, Color, Direction, Point, Position};

use crate::transposition::{WHITE_TO_MOVE, stone_hash};
use crate::value::{MAX_ESTIMATE, Value};

/// What a window is worth, by the stones that it lacks. One that lacks more is worth 1.
const WORTH: [Value; 6] = [0, 120, 40, 12, 4, 2];

/// A run of points as long as a winning row.
struct Window {
    points: Vec<Point>,
    stones: ByColor<usize>,
}

impl Window {
    /// The stones that `color` lacks here, unless the opponent has spoilt the window.
    fn lacking(&self, color: Color) -> Option<usize> {
        (self.stones[!color] == 0).then(|| self.points.len() - self.stones[color])
    }

    fn worth(&self, color: Color) -> Value {
        self.lacking(color).map_or(0, |lacking| WORTH.get(lacking).copied().unwrap_or(1))
    }
}

/// A position with running sums over all its windows. The plain rules have the last word on wins.
pub(super) struct Board {
    pub position: Position,
    pub hash: u64,
    pub empty: usize,
    windows: Vec<Window>,
    windows_through: Vec<Vec<usize>>,
    /// For each point, the worth of its windows to both sides.
    interest: Vec<Value>,
    worth: ByColor<Value>,
    nearly_full: ByColor<i32>,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let (size, connect) = (position.size(), position.rules().connect());
        let starts = size.points().flat_map(|start| Direction::ALL.map(|line| (start, line)));
        let windows: Vec<Window> = starts
            .filter_map(|(start, line)| (0..connect).map(|i| size.step(start, line, i)).collect())
            .map(|points| Window { points, stones: ByColor::default() })
            .collect();
        let mut board = Self {
            position: Position::new(position.rules()),
            hash: 0,
            empty: size.area(),
            windows_through: vec![Vec::new(); size.area()],
            interest: vec![0; size.area()],
            worth: ByColor::default(),
            nearly_full: ByColor::default(),
            windows,
        };
        for window in 0..board.windows.len() {
            for &point in &board.windows[window].points {
                board.windows_through[size.index(point)].push(window);
            }
            board.account(window, 1);
        }
        for (point, color) in position.stones() {
            board.change(point, color, true);
        }
        board.position.set_to_move(position.to_move());
        board
    }

    pub fn play(&mut self, point: Point) {
        let mover = self.position.to_move();
        self.change(point, mover, true);
        self.position.set_to_move(!mover);
        self.hash ^= WHITE_TO_MOVE;
    }

    pub fn undo(&mut self, point: Point) {
        let mover = !self.position.to_move();
        self.change(point, mover, false);
        self.position.set_to_move(mover);
        self.hash ^= WHITE_TO_MOVE;
    }

    fn change(&mut self, point: Point, color: Color, placing: bool) {
        let index = self.position.size().index(point);
        self.position.set_stone(point, placing.then_some(color));
        self.hash ^= stone_hash(index, color);
        self.empty = if placing { self.empty - 1 } else { self.empty + 1 };
        for i in 0..self.windows_through[index].len() {
            let window = self.windows_through[index][i];
            self.account(window, -1);
            let stones = &mut self.windows[window].stones[color];
            *stones = if placing { *stones + 1 } else { *stones - 1 };
            self.account(window, 1);
        }
    }

    /// Adds a window to the sums, or with a `sign` of -1 takes it out.
    fn account(&mut self, window: usize, sign: i32) {
        let window = &self.windows[window];
        let mut interest = 0;
        for color in Color::ALL {
            interest += sign * window.worth(color);
            self.worth[color] += sign * window.worth(color);
            self.nearly_full[color] += sign * i32::from(window.lacking(color) == Some(1));
        }
        for &point in &window.points {
            self.interest[self.position.size().index(point)] += interest;
        }
    }

    /// An empty point where `color` would win.
    pub fn winning_point(&self, color: Color) -> Option<Point> {
        if self.nearly_full[color] == 0 {
            return None;
        }
        let windows = self.windows.iter().filter(|window| window.lacking(color) == Some(1));
        let mut points = windows.flat_map(|window| window.points.iter().copied());
        points.find(|&at| self.position.stone(at).is_none() && self.position.wins_at(at, color))
    }

    /// Whether every window holds both colours, so that nobody can win.
    pub fn is_dead(&self) -> bool {
        self.worth == ByColor::new(0, 0)
    }

    pub fn interest(&self, point: Point) -> Value {
        self.interest[self.position.size().index(point)]
    }

    pub fn evaluate(&self) -> Value {
        let mover = self.position.to_move();
        (self.worth[mover] - self.worth[!mover]).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}
