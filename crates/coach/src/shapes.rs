//! Threes and fours as a player sees them, found with the plain rules.

use wuzi_rules::{Color, Direction, Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    OpenThree,
    Four,
    OpenFour,
}

/// Stones on one line that demand an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Row {
    pub color: Color,
    pub kind: Kind,
    /// In order along the line.
    pub stones: Vec<Point>,
    line: Direction,
}

impl Row {
    pub fn ends(&self) -> [Point; 2] {
        let (first, last) = (self.stones[0], self.stones[self.stones.len() - 1]);
        [first.min(last), first.max(last)]
    }
}

/// More than one reply can stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Fork {
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
}

/// Where `color` would make five.
pub fn fives(position: &Position, color: Color) -> Vec<Point> {
    position.empty_points().filter(|&point| position.wins_at(point, color)).collect()
}

/// The fours of `color`, and then its open threes. Only five in a row has any.
pub fn rows(position: &Position, color: Color) -> Vec<Row> {
    let size = position.size();
    let mut position = position.clone();
    let mut rows: Vec<Row> = Vec::new();
    let starts = size.points().filter(|_| position.rules().connect() == 5);
    let window = |start, line| {
        Some((line, (0..5).map(|steps| size.step(start, line, steps)).collect::<Option<Vec<_>>>()?))
    };
    let mut windows: Vec<_> = starts
        .flat_map(|start| Direction::ALL.into_iter().filter_map(move |line| window(start, line)))
        .collect();
    windows.retain(|(_, points)| points.iter().all(|&point| position.stone(point) != Some(!color)));
    for count in [4, 3] {
        for (line, points) in &windows {
            let (stones, gaps): (Vec<_>, Vec<_>) =
                points.iter().partition(|&&point| position.stone(point).is_some());
            if stones.len() != count
                || rows.iter().any(|row| stones.iter().all(|stone| row.stones.contains(stone)))
            {
                continue;
            }
            let mut opens = |gap| {
                let allowed = color == Color::White || position.foul(gap).is_none();
                let four = [&stones[..], &[gap]].concat();
                allowed
                    && with_stone(&mut position, gap, color, |position| {
                        completions(position, &four, *line, color)
                    }) > 1
            };
            let kind = match count {
                3 => gaps.into_iter().any(&mut opens).then_some(Kind::OpenThree),
                _ => [None, Some(Kind::Four), Some(Kind::OpenFour)]
                    [completions(&mut position, &stones, *line, color).min(2)],
            };
            rows.extend(kind.map(|kind| Row { color, kind, stones, line: *line }));
        }
    }
    rows
}

fn with_stone<T>(
    position: &mut Position,
    point: Point,
    color: Color,
    look: impl FnOnce(&mut Position) -> T,
) -> T {
    position.set_stone(point, Some(color));
    let seen = look(position);
    position.set_stone(point, None);
    seen
}

/// How many points turn these four stones into a winning row.
fn completions(position: &mut Position, four: &[Point], line: Direction, color: Color) -> usize {
    let size = position.size();
    let holds_all = |row: &Vec<Point>| four.iter().all(|stone| row.contains(stone));
    let completes = |&point: &Point| {
        position.stone(point).is_none()
            && with_stone(position, point, color, |position| {
                position.winning_rows(point).iter().any(holds_all)
            })
    };
    (-4..=4).filter_map(|steps| size.step(four[0], line, steps)).filter(completes).count()
}

/// The rows that a stone of `color` on this empty point would be part of.
pub fn made_by(position: &Position, point: Point, color: Color) -> Vec<Row> {
    let mut rows =
        with_stone(&mut position.clone(), point, color, |position| rows(position, color));
    rows.retain(|row| row.stones.contains(&point));
    rows
}

pub fn fork(position: &Position, point: Point, color: Color) -> Option<Fork> {
    let rows = made_by(position, point, color);
    let of = |kind| rows.iter().filter(move |row| row.kind == kind);
    let threes = Direction::ALL
        .into_iter()
        .filter(|&line| of(Kind::OpenThree).any(|row| row.line == line))
        .count();
    match (of(Kind::OpenFour).count(), of(Kind::Four).count(), threes) {
        (1.., _, _) => Some(Fork::OpenFour),
        (_, 2.., _) => Some(Fork::DoubleFour),
        (_, 1, 1..) => Some(Fork::FourThree),
        (_, _, 2..) => Some(Fork::DoubleThree),
        _ => None,
    }
}
