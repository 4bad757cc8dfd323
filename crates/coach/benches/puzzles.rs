//! How long a puzzle takes to answer a move, setting up included: the solution's first, and the
//! three points nearest to it, in every fifth puzzle.

use std::time::Instant;

use wuzi_coach::{Coach, Listed};
use wuzi_engine::Unobserved;
use wuzi_rules::Move;

fn main() {
    let mut times = Vec::new();
    for puzzle in Listed::built_in().iter().step_by(5).filter_map(Listed::puzzle) {
        let (game, known) = (puzzle.game(), puzzle.solution[0]);
        let mut points = Vec::from_iter(puzzle.position.legal_points());
        points.sort_by_key(|point| point.distance(known));
        for mv in points.into_iter().take(4).map(Move::Place) {
            let start = Instant::now();
            Coach::new(&mut Unobserved).attempt(&game, mv, puzzle.goal, puzzle.moves, Some(known));
            times.push(start.elapsed());
        }
    }
    times.sort();
    let [median, most, slowest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{} moves: median {median:.0?}, 99% within {most:.0?}, slowest {slowest:.0?}",
        times.len()
    );
}
