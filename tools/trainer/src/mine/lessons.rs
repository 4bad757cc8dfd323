//! What a position must show for each of the sentences `lesson-1` to `lesson-12`.

use wuzi_coach::Puzzle;
use wuzi_coach::shapes::{self, Fork, Kind};
use wuzi_engine::Means;
use wuzi_rules::{Color, Game, Rule};

use super::proving::Prover;

/// Lessons are numbered from 0 here.
pub fn find(number: usize, game: &Game, prover: &mut Prover) -> Option<Puzzle> {
    let position = game.position();
    let mover = game.to_move();
    let (own, opposing) = (shapes::rows(position, mover), shapes::rows(position, !mover));
    if (game.rules().rule() == Rule::Renju) != (number >= 10)
        || own.len() + opposing.len() != usize::from(number < 6)
    {
        return None;
    }
    let has_only = |kind, span| {
        own.iter().any(|row| row.kind == kind && row.ends()[0].distance(row.ends()[1]) == span)
    };
    let faces = |kind| opposing.iter().any(|row| row.kind == kind);
    let mut win = |moves| prover.win(game, |puzzle| puzzle.moves == moves);
    let forks = |puzzle: &Puzzle, fork| shapes::fork(position, puzzle.answer, mover) == Some(fork);
    match number {
        0 if has_only(Kind::Four, 3) => win(1),
        1 if has_only(Kind::Four, 4) => win(1),
        2 if faces(Kind::Four) => prover.defence(game, 1..=1),
        3 if has_only(Kind::OpenThree, 2) => win(2),
        4 if has_only(Kind::OpenThree, 3) => win(2),
        5 if faces(Kind::OpenThree) => prover.defence(game, 2..=2),
        6 => win(3).filter(|puzzle| forks(puzzle, Fork::FourThree)),
        7 => win(3).filter(|puzzle| forks(puzzle, Fork::DoubleThree)),
        8 => win(2).filter(|puzzle| forks(puzzle, Fork::DoubleFour)),
        9 => win(4).filter(|_| prover.proof(game, Means::Fours, 4).is_some()),
        10 if mover == Color::Black && position.fouls().next().is_some() => {
            win(3).filter(|puzzle| forks(puzzle, Fork::FourThree))
        }
        // The line ends on Black's move only if that is the foul.
        11 if mover == Color::White => win(2).filter(|_| {
            prover.proof(game, Means::Fours, 2).is_some_and(|proof| proof.line.len() == 2)
        }),
        _ => None,
    }
}
