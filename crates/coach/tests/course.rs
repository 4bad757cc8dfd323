mod proving;

use std::collections::BTreeSet;

use wuzi_coach::course::{self, Aim, Exercise, Fault, Ruling};
use wuzi_coach::{Coach, passed};
use wuzi_engine::{Engine, Finding, Limits, Means, Unobserved};
use wuzi_rules::{Action, Color, Demand};

fn exercises(id: &str) -> &'static [Exercise] {
    &course::lessons().find(|placed| placed.lesson.id == id).unwrap().lesson.exercises
}

fn ruling(exercise: &Exercise, action: &str) -> Ruling {
    Coach::new(&mut Unobserved).rule_on(&exercise.start, action.parse().unwrap(), &exercise.aim)
}

#[test]
fn there_are_42_lessons_with_three_to_six_exercises() {
    let ids = BTreeSet::from_iter(course::lessons().map(|placed| &placed.lesson.id));
    assert_eq!((course::chapters().len(), ids.len(), course::lessons().count()), (7, 42, 42));
    for lesson in course::lessons().map(|placed| placed.lesson) {
        let first = &lesson.exercises[0];
        assert!((3..=6).contains(&lesson.exercises.len()), "{}", lesson.id);
        assert!(first.start.demand() != Demand::Play || !first.marks.is_empty(), "{}", lesson.id);
    }
}

fn prove(chapters: &[usize]) {
    let (mut engine, mut observer) = (Engine::new(), Unobserved);
    let mut coach = Coach::new(&mut observer);
    let mut failures = Vec::new();
    for placed in course::lessons().filter(|placed| chapters.contains(&placed.chapter)) {
        for (exercise, number) in placed.lesson.exercises.iter().zip(1..) {
            let tried = (exercise.start.demand() == Demand::Play)
                .then(|| proving::try_every_move(exercise, &mut engine, &mut coach));
            if let Err(why) =
                tried.transpose().and_then(|_| proving::play_out(exercise, &mut coach))
            {
                failures.push(format!("{} {number}: {why}", placed.lesson.id));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn every_move_of_the_first_four_chapters_is_judged_as_the_solver_has_it() {
    prove(&[1, 2, 3, 4]);
}

#[test]
fn every_move_of_the_last_three_chapters_is_judged_as_the_solver_has_it() {
    prove(&[5, 6, 7]);
}

#[test]
fn each_lesson_on_attack_and_defence_shows_what_it_says() {
    let mut engine = Engine::new();
    let mut solve =
        |game: &_, means| engine.solve(game, means, Limits::nodes(200_000), &mut Unobserved);
    for (id, lengths) in [("four-to-prepare", 4..=4), ("chain-of-fours", 5..=7)] {
        for exercise in exercises(id) {
            assert!(
                lengths
                    .contains(&solve(exercise.start.game(), Means::Fours).proof().unwrap().moves)
            );
        }
    }
    for exercise in ["quiet-threat", "chain-of-threats"].into_iter().flat_map(exercises) {
        assert_eq!(solve(exercise.start.game(), Means::Fours).finding, Finding::NoThreatWin);
    }
    for exercise in exercises("break-the-chain") {
        assert!(solve(&passed(exercise.start.game()), Means::Fours).proof().is_some());
    }
    for exercise in exercises("save-your-fours") {
        assert_eq!(solve(exercise.start.game(), Means::Threats).finding, Finding::NoThreatWin);
    }
    for exercise in exercises("defend-with-a-four") {
        let right =
            proving::try_every_move(exercise, &mut Engine::new(), &mut Coach::new(&mut Unobserved));
        assert!(
            right.unwrap().iter().all(|&at| Aim::MakeFour.is_met_by(exercise.start.game(), at))
        );
    }
}

#[test]
fn a_wrong_move_is_answered_and_a_win_without_the_idea_costs_nothing() {
    let Ruling::Wrong(Fault::Loses(win)) = ruling(&exercises("stop-the-four")[0], "e5") else {
        panic!()
    };
    assert_eq!(win.line, exercises("stop-the-four")[0].marks);
    let text = r#"chapter = [{ title = "", game = {}, lesson = [{ id = "", title = "", idea = "", task = "",
        exercise = [{ aim = "four-three", moves = "h8,a1,i8,a3,j8,a5" }] }] }]"#;
    assert_eq!(
        ruling(&course::read(text).unwrap()[0].lessons[0].exercises[0], "g8"),
        Ruling::Beside
    );
}

#[test]
fn the_choices_of_the_opening_rules_are_judged() {
    let kagetsu = &exercises("the-swap")[0];
    assert_eq!(ruling(kagetsu, "swap"), Ruling::Solved);
    assert_eq!(ruling(kagetsu, "keep"), Ruling::Wrong(Fault::Uneven(Color::Black)));
    let taken = |exercise: &Exercise| {
        Coach::new(&mut Unobserved).right_action(&exercise.start, &exercise.aim).unwrap()
    };
    let choices: Vec<Action> = exercises("swap2").iter().map(taken).collect();
    assert_eq!(choices, ["swap", "keep", "extend"].map(|word| word.parse().unwrap()));
    let pick = exercises("fifth-moves").last().unwrap();
    let right = pick.start.offers().iter().filter(|at| ruling(pick, &at.to_string()).is_right());
    assert_eq!(right.count(), 1);
}

#[test]
fn a_mistake_in_a_lesson_file_names_its_line_and_cause() {
    let text =
        "[[chapter]]\n[[chapter.lesson]]\n[[chapter.lesson.exercise]]\naim = 'five'\nboard = 'Z'";
    let error = course::read(text).err().unwrap();
    assert!(error.contains("line 3") && error.contains("but no Z"), "{error}");
}
