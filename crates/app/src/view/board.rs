use wuzi_coach::shapes::Row;
use wuzi_engine::Score;
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Action, Color, Decision, Demand, Game, Move, Point, Position, Referee, Size};

use crate::texts::bundle::Texts;
use crate::view::tags::{self, Tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub point: Point,
    pub color: Color,
    /// From 1; set-up stones have none.
    pub number: Option<usize>,
}

/// One of the engine's best moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub point: Point,
    /// Another program need not give one.
    pub score: Option<Score>,
    pub line: Vec<Stone>,
}

impl Candidate {
    /// Short enough to stand on a point.
    pub fn label(&self, texts: &Texts) -> String {
        let Some(score) = self.score else { return String::new() };
        match score {
            Score::WinIn(plies) => texts.with("mark-win", &[("moves", &plies.div_ceil(2))]),
            Score::LossIn(plies) => texts.with("mark-loss", &[("moves", &plies.div_ceil(2))]),
            Score::Draw => "=".to_owned(),
            chance => texts.score(chance),
        }
    }
}

/// Where an action shows on the board.
pub(crate) fn point_of(action: Action) -> Option<Point> {
    match action {
        Action::Move(mv) => mv.point(),
        Action::Decide(Decision::Offer(point)) => Some(point),
        Action::Decide(_) => None,
    }
}

/// Numbers the moves of a line that `first` begins.
pub(crate) fn ghosts(line: impl Iterator<Item = Move>, first: Color) -> Vec<Stone> {
    let turns = line.zip([first, !first].into_iter().cycle()).zip(1..);
    turns
        .filter_map(|((mv, color), number)| {
            Some(Stone { point: mv.point()?, color, number: Some(number) })
        })
        .collect()
}

/// All that a board shows. Whoever draws it needs to know no rule.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub size: Size,
    /// The bottom left and top right points of a square, if only that is shown.
    pub window: Option<[Point; 2]>,
    pub stones: Vec<Stone>,
    /// Whether their numbers are shown, where that is not for the setting to say.
    pub has_numbers: Option<bool>,
    pub last: Option<Point>,
    pub winning_rows: Vec<Vec<Point>>,
    pub forbidden: Vec<Point>,
    /// For each forbidden point, the ends of the rows that make it one.
    pub foul_rows: Vec<(Point, [Point; 2])>,
    /// Where the opening rule allows no stone now.
    pub barred: Vec<Point>,
    /// The fifth moves on offer.
    pub offers: Vec<Stone>,
    pub rows: Vec<Row>,
    /// The names of those rows.
    pub tags: Vec<Tag>,
    /// A line of play that has not happened.
    pub ghosts: Vec<Stone>,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// Moves that lose by force.
    pub losing: Vec<Point>,
    /// Opposite corners of where to look.
    pub area: Option<[Point; 2]>,
    pub hint: Option<Point>,
    pub labels: Vec<(Point, String)>,
    /// The colour of the stone that choosing a point would place, if one may be chosen.
    pub placing: Option<Color>,
}

impl BoardView {
    /// Tic-tac-toe is played in squares, and every other game on the lines.
    pub fn has_squares(size: Size) -> bool {
        size.area() == 9
    }

    /// Whether its points are so close that a finger may miss.
    pub fn needs_aiming(&self) -> bool {
        let is_wide = |[low, high]: [Point; 2]| high.column() - low.column() >= 9;
        !Self::has_squares(self.size) && self.window.is_none_or(is_wide)
    }

    /// For a thumbnail: the middle of the square that holds the stones, as a column and a row, and
    /// how many lines it is across.
    pub fn crop(&self) -> ([f32; 2], i32) {
        const LEAST_LINES: i32 = 7;
        let span = |of: fn(Point) -> i32, lines: i32| {
            let values = || self.stones.iter().map(|stone| of(stone.point));
            (values().min().unwrap_or(lines / 2), values().max().unwrap_or(lines / 2), lines)
        };
        let spans = [span(Point::column, self.size.width()), span(Point::row, self.size.height())];
        let needed =
            spans.iter().map(|(least, most, _)| most - least + 1).fold(LEAST_LINES, i32::max);
        let across = needed.min(self.size.width().max(self.size.height()));
        let middle = |(least, most, lines): (i32, i32, i32)| {
            let reach = (across.min(lines) - 1) as f32 / 2.0;
            ((least + most) as f32 / 2.0).clamp(reach, (lines - 1) as f32 - reach)
        };
        (spans.map(middle), across)
    }

    /// The stones alone.
    pub fn of(position: &Position) -> Self {
        Self {
            size: position.size(),
            stones: position
                .stones()
                .map(|(point, color)| Stone { point, color, number: None })
                .collect(),
            has_numbers: None,
            last: None,
            winning_rows: Vec::new(),
            forbidden: Vec::new(),
            foul_rows: Vec::new(),
            rows: Vec::new(),
            tags: Vec::new(),
            window: None,
            barred: Vec::new(),
            offers: Vec::new(),
            ghosts: Vec::new(),
            candidates: Vec::new(),
            losing: Vec::new(),
            area: None,
            hint: None,
            labels: Vec::new(),
            placing: None,
        }
    }

    /// The board at a node, given the game there.
    pub fn at(record: &Record, node: NodeId, game: &Game) -> Self {
        let position = game.position();
        let mut view = Self::of_game(game);
        view.last = None;
        let mut numbers = vec![None; view.size.area()];
        let moves = record.path(node).into_iter().filter_map(|id| record.turn(id));
        for (index, (_, mv)) in moves.enumerate() {
            view.last = mv.point().filter(|&point| position.stone(point).is_some());
            if let Some(point) = view.last {
                numbers[view.size.index(point)] = Some(index + 1);
            }
        }
        for stone in &mut view.stones {
            stone.number = numbers[view.size.index(stone.point)];
        }
        view.labels = record.labels(node);
        view
    }

    /// The stones, the last move, and the win or the fouls.
    pub(crate) fn of_game(game: &Game) -> Self {
        let position = game.position();
        let mut view = Self::of(position);
        view.last = game.moves().last().and_then(|mv| mv.point());
        if game.outcome().is_some() {
            view.winning_rows =
                position.stones().flat_map(|(at, _)| position.winning_rows(at)).collect();
            view.winning_rows.sort();
            view.winning_rows.dedup();
        } else if game.to_move() == Color::Black {
            view.forbidden = position.fouls().map(|(point, _)| point).collect();
            let rows =
                |&point: &Point| position.foul_rows(point).into_iter().map(move |row| (point, row));
            view.foul_rows = view.forbidden.iter().flat_map(rows).collect();
        }
        view
    }

    /// Shows where the opening rule allows a stone, and the fifth moves on offer.
    pub(crate) fn mark_opening(&mut self, referee: &Referee, may_act: bool) {
        let game = referee.game();
        let demand = referee.demand();
        let places =
            game.outcome().is_none() && !matches!(demand, Demand::Choose | Demand::Declare);
        self.placing = (places && may_act).then(|| game.to_move());
        if places && demand != Demand::Play {
            let allowed: Vec<_> =
                referee.allowed_points().chain(referee.offers().iter().copied()).collect();
            let is_barred = |&point: &Point| {
                !allowed.contains(&point) && (self.stone(point).is_none() || demand == Demand::Pick)
            };
            self.barred = self.size.points().filter(is_barred).collect();
        }
        let offer = |(&point, number)| Stone { point, color: Color::Black, number: Some(number) };
        self.offers = referee.offers().iter().zip(1..).map(offer).collect();
    }

    pub(crate) fn show_line(&mut self, line: impl Iterator<Item = Move>, first: Color) {
        self.ghosts = ghosts(line, first);
        // A stored review may come from any file.
        self.ghosts.retain(|ghost| self.size.contains(ghost.point));
        self.placing = None;
    }

    /// Draws the rows, each with its name beside it.
    pub(crate) fn name_rows(&mut self, rows: Vec<Row>, texts: &Texts) {
        let stones = self.stones.iter().chain(&self.ghosts).map(|stone| stone.point);
        let taken = Vec::from_iter(stones.chain(self.hint));
        self.tags = tags::place(&rows, &taken, self.corners(), texts);
        self.rows = rows;
    }

    /// The bottom left and top right points of what is shown.
    pub fn corners(&self) -> [Point; 2] {
        let mut points = self.size.points();
        let first = points.next().expect("a board has points");
        self.window.unwrap_or_else(|| [first, points.last().unwrap_or(first)])
    }

    pub fn shows(&self, point: Point) -> bool {
        let is_within = |[low, high]: [Point; 2]| {
            (low.column()..=high.column()).contains(&point.column())
                && (low.row()..=high.row()).contains(&point.row())
        };
        self.size.contains(point) && self.window.is_none_or(is_within)
    }

    /// Where a cursor starts.
    pub fn middle(&self) -> Point {
        let middle = |[low, high]: [Point; 2]| {
            self.size.point((low.column() + high.column()) / 2, (low.row() + high.row()) / 2)
        };
        self.window.and_then(middle).unwrap_or(self.size.center())
    }

    /// Shows this square, widened as far as the stones and the hint require.
    pub(crate) fn narrow_to(&mut self, [low, high]: [Point; 2]) {
        let side = self.size.width().min(self.size.height());
        for margin in 0..side {
            let across = (high.column() - low.column() + 2 * margin).min(side - 1);
            let [left, bottom] =
                [low.column(), low.row()].map(|at| (at - margin).clamp(0, side - 1 - across));
            let corners =
                self.size.point(left, bottom).zip(self.size.point(left + across, bottom + across));
            self.window = corners.map(Into::into).filter(|_| across < side - 1);
            let stones = self.stones.iter().chain(&self.ghosts).map(|stone| stone.point);
            if stones.chain(self.hint).all(|point| self.shows(point)) {
                break;
            }
        }
    }

    pub fn stone(&self, point: Point) -> Option<Stone> {
        self.stones.iter().copied().find(|stone| stone.point == point)
    }

    pub fn is_winning(&self, point: Point) -> bool {
        self.winning_rows.iter().any(|row| row.contains(&point))
    }
}

/// The board in plain ASCII: `X` is Black, `O` White and `#` forbidden; `*` is offered, and `-`
/// barred by the opening rule. The last move is in round
/// brackets and a winning row in square ones. Columns have letters above and numbers below.
impl std::fmt::Display for BoardView {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let columns = || (0..self.size.width()).filter_map(|column| self.size.point(column, 0));
        let letters: String =
            columns().map(|at| format!("{:>3}", at.letter().to_ascii_uppercase())).collect();
        write!(f, "  {letters}")?;
        for row in (0..self.size.height()).rev() {
            write!(f, "\n{:>2} ", row + 1)?;
            for point in columns().filter_map(|at| self.size.point(at.column(), row)) {
                let sign = match self.stone(point) {
                    Some(stone) => ['X', 'O'][stone.color as usize],
                    None if self.forbidden.contains(&point) => '#',
                    None if self.hint == Some(point) => '?',
                    None if self.offers.iter().any(|offer| offer.point == point) => '*',
                    None if self.barred.contains(&point) => '-',
                    None => '.',
                };
                match () {
                    () if self.last == Some(point) => write!(f, "({sign})")?,
                    () if self.is_winning(point) => write!(f, "[{sign}]")?,
                    () => write!(f, " {sign} ")?,
                }
            }
            write!(f, "{:>2}", row + 1)?;
        }
        write!(
            f,
            "\n  {}",
            columns().map(|at| format!("{:>3}", at.column() + 1)).collect::<String>()
        )
    }
}
