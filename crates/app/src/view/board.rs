use wuzi_coach::shapes::Row;
use wuzi_engine::Score;
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Demand, Game, Move, Point, Position, Referee, Size};

use crate::texts::bundle::Texts;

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
    pub score: Score,
    pub line: Vec<Stone>,
}

impl Candidate {
    /// Short enough to stand on a point.
    pub fn label(&self, texts: &Texts) -> String {
        match self.score {
            Score::WinIn(plies) => texts.with("mark-win", &[("moves", &plies.div_ceil(2))]),
            Score::LossIn(plies) => texts.with("mark-loss", &[("moves", &plies.div_ceil(2))]),
            Score::Draw => "=".to_owned(),
            chance => texts.score(chance),
        }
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
    pub stones: Vec<Stone>,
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
            last: None,
            winning_rows: Vec::new(),
            forbidden: Vec::new(),
            foul_rows: Vec::new(),
            rows: Vec::new(),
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
        let mut view = Self::of(position);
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
        view.labels = record.labels(node);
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
