//! Levels 1 to 4, which look no further than their own move.

use fastrand::Rng;
use wuzi_rules::{Color, Direction, Game, Point, Position};

/// How often level 3 looks at the whole board, in percent.
const LEVEL_THREE_ATTENTION: u32 = 55;

/// What a line is worth to level 4, by what a new stone would join.
struct Worth {
    nothing: u32,
    one: u32,
    /// By the number of open ends.
    two: [u32; 3],
    three: [u32; 3],
    five: u32,
}

const OWN: Worth =
    Worth { nothing: 5, one: 10, two: [0, 25, 50], three: [0, 55, 300], five: 999_999 };
const OPPOSING: Worth =
    Worth { nothing: 0, one: 10, two: [0, 30, 40], three: [0, 60, 200], five: 20_000 };

/// The move of `level`, or `None` if no stone may be placed.
pub(crate) fn choose(game: &Game, level: u8, rng: &mut Rng) -> Option<Point> {
    let position = game.position();
    let legal: Vec<Point> = position.legal_points().collect();
    let mover = position.to_move();
    if level >= 2 {
        for color in [mover, !mover] {
            let fives: Vec<Point> =
                legal.iter().copied().filter(|&point| position.wins_at(point, color)).collect();
            if level < 4 && !fives.is_empty() {
                return pick(&fives, rng);
            } else if !fives.is_empty() {
                return best_scoring(position, &fives, rng);
            }
        }
    }
    if level >= 4
        || (level == 3 && rng.u32(..100) < LEVEL_THREE_ATTENTION && !game.moves().is_empty())
    {
        best_scoring(position, &legal, rng)
    } else {
        beside_last_stone(game, &legal, rng)
    }
}

/// Draws a `u32`, because a `usize` would differ between a desktop and the browser.
fn pick(points: &[Point], rng: &mut Rng) -> Option<Point> {
    (!points.is_empty()).then(|| points[rng.u32(..points.len() as u32) as usize])
}

fn beside_last_stone(game: &Game, legal: &[Point], rng: &mut Rng) -> Option<Point> {
    let size = game.rules().size();
    let small = size.width() <= 5 && size.height() <= 5;
    let last = game.moves().last().and_then(|mv| mv.point()).filter(|_| !small);
    let beside = |point: &Point| last.is_some_and(|last| last.distance(*point) == 1);
    let neighbours: Vec<Point> = legal.iter().copied().filter(beside).collect();
    pick(&neighbours, rng).or_else(|| pick(legal, rng))
}

fn best_scoring(position: &Position, points: &[Point], rng: &mut Rng) -> Option<Point> {
    let scored: Vec<(u32, Point)> = points.iter().map(|&at| (score(position, at), at)).collect();
    let highest = scored.iter().map(|&(score, _)| score).max()?;
    let best: Vec<Point> = scored.iter().filter(|x| x.0 == highest).map(|x| x.1).collect();
    pick(&best, rng)
}

fn score(position: &Position, point: Point) -> u32 {
    let mover = position.to_move();
    let both = |line| {
        line_score(position, point, line, mover, &OWN)
            + line_score(position, point, line, !mover, &OPPOSING)
    };
    Direction::ALL.into_iter().map(both).sum()
}

fn line_score(
    position: &Position,
    point: Point,
    line: Direction,
    color: Color,
    worth: &Worth,
) -> u32 {
    let (mut joined, mut open_ends, mut closed_ends) = (0, 0, 0);
    for sign in [-1, 1] {
        let mut onward = (1..).map_while(|steps| position.size().step(point, line, sign * steps));
        let end = onward.find_map(|next| match position.stone(next) {
            Some(stone) if stone == color => {
                joined += 1;
                None
            }
            other => Some(other),
        });
        open_ends += usize::from(end == Some(None));
        closed_ends += usize::from(end == Some(Some(!color)));
    }
    let rules = position.rules();
    match rules.connect() - 1 - joined {
        _ if rules.rule().run_wins(color, joined + 1, rules.connect(), closed_ends == 2) => {
            worth.five
        }
        ..=0 => 0,
        _ if joined == 0 => worth.nothing,
        1 => worth.three[open_ends],
        2 => worth.two[open_ends],
        _ => worth.one,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use wuzi_rules::Rules;

    #[test]
    fn level_four_adds_up_the_classic_scores() {
        let mut game = Game::new(Rules::default());
        for point in "e8 d8 f8 h9 g8 h10".split(' ') {
            game.play(point.parse().unwrap()).unwrap();
        }
        // A blocked three of its own, three empty lines, and the opponent's open two.
        assert_eq!(score(game.position(), "h8".parse().unwrap()), 55 + 3 * 5 + 40);
    }
}
