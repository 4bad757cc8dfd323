use std::collections::HashSet;

use wuzi_coach::*;
use wuzi_engine::{Engine, Finding, Limits, Means, Unobserved};
use wuzi_rules::{Game, Move, Rule, Symmetry};

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

#[test]
fn there_are_enough_of_each_kind_and_no_two_alike() {
    let puzzles = Puzzle::built_in();
    let count =
        |wanted: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| wanted(puzzle)).count();
    assert!((1..=5).all(|grade| PuzzleProgress::new(&[], &[]).count(Set::Grade(grade)).1 >= 50));
    assert!(count(&|puzzle| puzzle.goal == Goal::Defend) >= 40);
    assert!(count(&|puzzle| puzzle.position.rules().rule() == Rule::Renju) >= 80);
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
    for puzzle in Puzzle::built_in().into_iter().filter(|puzzle| puzzle.goal == Goal::Win) {
        let mut game = puzzle.game();
        let mut mv = Move::Place(puzzle.answer);
        let mut left = puzzle.moves;
        loop {
            match coach.attempt(&game, mv, Goal::Win, left) {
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
    for puzzle in Puzzle::built_in().into_iter().filter(|puzzle| puzzle.goal == Goal::Defend) {
        let game = puzzle.game();
        let answer = Move::Place(puzzle.answer);
        let finding = engine
            .solve(&after(&game, answer), Means::Threats, Limits::nodes(1_000_000), &mut Unobserved)
            .finding;
        assert_eq!(finding, Finding::NoThreatWin, "{puzzle}");
        assert_eq!(coach.attempt(&game, answer, Goal::Defend, puzzle.moves), Answer::Solved);
        let idle = game
            .position()
            .legal_points()
            .max_by_key(|point| point.distance(puzzle.answer))
            .unwrap();
        assert!(
            matches!(
                coach.attempt(&game, Move::Place(idle), Goal::Defend, puzzle.moves),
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
        Coach::new(&mut Unobserved).attempt(&puzzle.game(), point.parse().unwrap(), Goal::Win, 2)
    };
    for point in ["g8", "k8"] {
        assert!(matches!(attempt(point), Answer::GoesOn { moves: 1, .. }), "{point}");
    }
    assert_eq!(attempt("o15").refutation().len(), 3);
}

#[test]
fn a_failed_puzzle_comes_back_after_a_few_others() {
    let mut progress = PuzzleProgress::new(&[], &[]);
    let mut order = Vec::new();
    let mut log = Vec::new();
    for turn in 0..7 {
        let number = progress.next(Set::Lessons).unwrap();
        progress.attempted(number, turn != 1);
        order.push(number);
        log.push((progress.puzzle(number).0.to_string(), turn != 1));
    }
    assert_eq!(order, [0, 1, 2, 3, 4, 1, 5]);
    let stored = PuzzleProgress::new(&[log[0].0.replace("freestyle", "standard")], &log);
    assert_eq!([Set::Lessons, Set::Own].map(|set| stored.count(set)), [(6, LESSONS), (0, 1)]);
    assert_eq!((stored.next(Set::Lessons), progress.next(Set::Own)), (Some(6), None));
}
