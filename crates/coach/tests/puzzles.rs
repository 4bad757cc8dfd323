use std::collections::HashSet;

use wuzi_coach::*;
use wuzi_engine::{Engine, Finding, Limits, Means, Unobserved};
use wuzi_rules::{Game, Move, Symmetry};

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

fn built_in() -> Vec<Puzzle> {
    Listed::built_in().iter().map(|listed| listed.puzzle().unwrap()).collect()
}

#[test]
fn there_are_enough_of_each_kind_and_no_two_alike() {
    let puzzles = built_in();
    let count = |theme| Listed::built_in().iter().filter(|listed| listed.has(theme)).count();
    let is_easy = |puzzle: &&Puzzle| puzzle.moves <= 3 && puzzle.position.stones().count() <= 12;
    assert!(puzzles.len() >= 5_000 && puzzles.iter().filter(is_easy).count() >= 500);
    assert!(5 * count(Theme::Defence) >= puzzles.len() && 4 * count(Theme::Renju) >= puzzles.len());
    assert!(Theme::ALL.into_iter().all(|theme| count(theme) >= 50));
    let image = |puzzle: &Puzzle, symmetry: Symmetry| {
        let stones = puzzle
            .position
            .stones()
            .map(|(point, color)| (symmetry.apply(puzzle.position.size(), point), color as u8));
        stones.collect::<std::collections::BTreeSet<_>>()
    };
    let shapes: HashSet<_> = puzzles
        .iter()
        .map(|puzzle| Symmetry::ALL.map(|symmetry| image(puzzle, symmetry)).into_iter().min())
        .collect();
    assert_eq!(shapes.len(), include_str!("../puzzles.tsv").lines().count());
}

#[test]
fn every_win_is_proved_and_played_out_against_the_longest_defence() {
    let mut observer = Unobserved;
    let mut coach = Coach::new(&mut observer);
    for puzzle in built_in().into_iter().filter(|puzzle| puzzle.goal == Goal::Win) {
        let mut game = puzzle.game();
        let mut mv = Move::Place(puzzle.solution[0]);
        let mut left = puzzle.moves;
        loop {
            match coach.attempt(&game, mv, Goal::Win, left, mv.point()) {
                Answer::Solved | Answer::ForcesFoul(_) => break,
                Answer::GoesOn { reply, next: Some(next), moves } if moves < left => {
                    game = after(&after(&game, mv), reply);
                    mv = Move::Place(next);
                    left = moves;
                }
                other => panic!("{other:?} with {left} moves left in {puzzle}"),
            }
        }
    }
}

#[test]
fn every_defence_is_proved_to_hold_and_to_be_needed() {
    let mut engine = Engine::new();
    let mut observer = Unobserved;
    let mut coach = Coach::new(&mut observer);
    for puzzle in built_in().into_iter().filter(|puzzle| puzzle.goal == Goal::Defend) {
        let game = puzzle.game();
        let answer = Move::Place(puzzle.solution[0]);
        let finding = engine
            .solve(&after(&game, answer), Means::Threats, Limits::nodes(1_000_000), &mut Unobserved)
            .finding;
        assert_eq!(finding, Finding::NoThreatWin, "{puzzle}");
        assert_eq!(coach.attempt(&game, answer, Goal::Defend, puzzle.moves, None), Answer::Solved);
        let idle = game
            .position()
            .legal_points()
            .max_by_key(|point| point.distance(puzzle.solution[0]))
            .unwrap();
        assert!(
            matches!(
                coach.attempt(&game, Move::Place(idle), Goal::Defend, puzzle.moves, None),
                Answer::Loses(_)
            ),
            "{puzzle}"
        );
    }
}

#[test]
fn any_move_that_still_wins_is_accepted_and_another_is_refuted() {
    let puzzle = Puzzle::parse(
        "freestyle\t15x15\tblack\twin\t2\tg8\th8 i8 j8 a1 a2 a3\th10 i10 j10 a5 o1 o3",
    )
    .unwrap();
    let attempt = |point: &str| {
        Coach::new(&mut Unobserved).attempt(
            &puzzle.game(),
            point.parse().unwrap(),
            Goal::Win,
            2,
            None,
        )
    };
    for point in ["g8", "k8"] {
        assert!(matches!(attempt(point), Answer::GoesOn { moves: 1, .. }), "{point}");
    }
    assert_eq!(attempt("o15").refutation().len(), 3);
}

#[test]
fn the_themes_in_the_file_are_those_of_the_solutions() {
    for listed in Listed::built_in().iter().step_by(25) {
        assert_eq!(Vec::from_iter(listed.themes()), listed.puzzle().unwrap().find_themes());
    }
}
