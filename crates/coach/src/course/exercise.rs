//! One position of a lesson, from a diagram or from moves.

use serde::Deserialize;
use wuzi_rules::{Color, Game, Point, Position, Referee, Rules, Size, Terms};

use super::Aim;

#[derive(Deserialize)]
#[serde(try_from = "Written")]
pub struct Exercise {
    pub aim: Aim,
    pub task: Option<String>,
    pub start: Referee,
    /// The bottom left and top right points of what is shown.
    pub window: [Point; 2],
    /// Right moves that are shown as such.
    pub marks: Vec<Point>,
    /// Points that the task asks about.
    pub queries: Vec<Point>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    aim: Aim,
    task: Option<String>,
    rule: Option<String>,
    turn: Option<String>,
    board: Option<String>,
    corner: Option<String>,
    opening: Option<String>,
    moves: Option<String>,
    mark: Option<String>,
}

fn parsed<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.trim().parse().map_err(|_| format!("\"{text}\" means nothing here"))
}

fn given<T: std::str::FromStr>(text: &Option<String>) -> Result<Option<T>, String> {
    text.as_deref().map(parsed).transpose()
}

/// Each point of a diagram with its sign, from the bottom left to the top right.
fn signs(diagram: &str, corner: Option<Point>, size: Size) -> Result<Vec<(Point, char)>, String> {
    let row = |line: &str| Vec::from_iter(line.chars().filter(|sign| !sign.is_whitespace()));
    let rows = Vec::from_iter(diagram.lines().rev().map(row).filter(|row| !row.is_empty()));
    if rows.is_empty() || rows.iter().any(|row| row.len() != rows.len()) {
        return Err("a board must have as many signs in each row as it has rows".to_owned());
    }
    let centred = (size.width() - rows.len() as i32) / 2;
    let (left, bottom) = corner.map_or((centred, centred), |at| (at.column(), at.row()));
    let mut signs = Vec::new();
    for (row, number) in rows.iter().zip(bottom..) {
        for (&sign, column) in row.iter().zip(left..) {
            signs.push((size.point(column, number).ok_or("the board runs over the edge")?, sign));
        }
    }
    Ok(signs)
}

impl TryFrom<Written> for Exercise {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let size = Size::default();
        let rules = Rules::five_in_a_row(size, given(&written.rule)?.unwrap_or_default());
        let mut position = Position::new(rules.map_err(|error| error.to_string())?);
        position.set_to_move(given(&written.turn)?.unwrap_or(Color::Black));
        let signs = match &written.board {
            Some(diagram) => signs(diagram, given(&written.corner)?, size)?,
            None => size.points().map(|point| (point, '.')).collect(),
        };
        let mut marks = Vec::from_iter(given(&written.mark)?);
        let mut queries = Vec::new();
        for &(point, sign) in &signs {
            match sign {
                'X' => position.set_stone(point, Some(Color::Black)),
                'O' => position.set_stone(point, Some(Color::White)),
                '*' => marks.push(point),
                '?' => queries.push(point),
                '.' => {}
                _ => return Err(format!("a board has X, O, *, ? and dots, but no {sign}")),
            }
        }
        let terms =
            Terms { opening: given(&written.opening)?.unwrap_or_default(), ..Terms::default() };
        let mut start = Referee::new(Game::from_position(position), terms);
        for action in written.moves.iter().flat_map(|moves| moves.split(',')) {
            start.act(parsed(action)?, 0).map_err(|refusal| format!("{action}: {refusal}"))?;
        }
        let window = [signs[0].0, signs[signs.len() - 1].0];
        Ok(Self { aim: written.aim, task: written.task, start, window, marks, queries })
    }
}
