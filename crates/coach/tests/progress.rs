use fastrand::Rng;
use wuzi_coach::*;
use wuzi_engine::{Bot, Level};

const TODAY: Day = 739_979;
const RELEASED: &str = "freestyle\t15x15\tblack\twin\t3\th7\th5 i6 i7 j7 h8\tg4 f6 g8 f9 g9";

fn next(progress: &Progress, set: Set, day: Day) -> Option<Listed> {
    progress.puzzles.next(set, day, &mut Rng::with_seed(1)).cloned()
}

fn attempt(progress: &mut Progress, set: Set, day: Day, solved: bool) -> Listed {
    let listed = next(progress, set, day).unwrap();
    progress.add(Step::Puzzle(day, listed.clone()), solved);
    listed
}

#[test]
fn a_failed_puzzle_comes_back_at_growing_intervals_and_counts_once() {
    let mut progress = Progress::default();
    let failed = attempt(&mut progress, Set::Rated, TODAY, false);
    let ids = Vec::from_iter((0..4).map(|_| attempt(&mut progress, Set::Rated, TODAY, true).id));
    assert_eq!(ids.iter().position(|&id| id == failed.id), Some(3));
    let mut returns = Vec::new();
    for day in TODAY..TODAY + 100 {
        if next(&progress, Set::Due, day).is_some() {
            assert_eq!(attempt(&mut progress, Set::Due, day, true), failed);
            returns.push(day - TODAY);
        }
    }
    assert_eq!((returns, progress.puzzles.rating().results()), (vec![1, 4, 11, 32], 4));
}

#[test]
fn puzzles_follow_the_rating_and_a_failed_theme_is_weak() {
    let mut progress = Progress::default();
    for _ in 0..60 {
        let solved = next(&progress, Set::Rated, TODAY).unwrap().rating < 1_000;
        attempt(&mut progress, Set::Rated, TODAY, solved);
    }
    assert!(progress.puzzles.rating().now().abs_diff(1_050) < 200);
    let mut progress = Progress::default();
    for _ in 0..3 {
        assert!(
            attempt(&mut progress, Set::Theme(Theme::FoulTrap), TODAY, false).has(Theme::FoulTrap)
        );
    }
    assert!(
        progress.puzzles.tally(Theme::FoulTrap).is_weak()
            && !progress.puzzles.tally(Theme::Five).is_weak()
    );
}

#[test]
fn the_daily_puzzle_is_the_same_for_everybody_and_builds_a_streak() {
    let mut progress = Progress::default();
    let daily = attempt(&mut progress, Set::Daily, TODAY, true);
    assert_eq!(next(&progress, Set::Daily, TODAY), Some(daily));
    let month = (0..30).map(|day| next(&progress, Set::Daily, TODAY + day).unwrap().id);
    assert!(std::collections::BTreeSet::from_iter(month).len() >= 27);
    [TODAY - 3, TODAY - 1, TODAY].into_iter().for_each(|day| progress.add(Step::Daily(day), true));
    assert_eq!([0, 1, 2].map(|later| progress.streak(TODAY + later)), [2, 2, 0]);
}

#[test]
fn released_attempts_and_missed_wins_carry_over() {
    let [failed, solved] =
        [false, true].map(|solved| Progress::new(&[], &[(RELEASED.into(), solved)], vec![]));
    assert!(failed.puzzles.rating().now() < solved.puzzles.rating().now());
    assert_eq!(next(&failed, Set::Due, TODAY).unwrap().line(), RELEASED);
    assert_eq!(next(&solved, Set::Due, TODAY), None);
    let own = Progress::new(&[RELEASED.into()], &[], vec![]);
    assert_eq!(next(&own, Set::Due, TODAY).unwrap().puzzle().unwrap().to_string(), RELEASED);
}

#[test]
fn every_step_is_read_back_and_nonsense_is_passed_over() {
    let steps = [
        Step::Puzzle(TODAY, Listed::built_in()[7].clone()),
        Step::Daily(TODAY),
        Step::Rush { solved: 12 },
        Step::Lesson { id: "the-gap".into(), stars: 2 },
        Step::Victory { bot: Bot::LAST, stars: 3 },
    ];
    for step in steps {
        assert_eq!(Step::parse(&step.to_string()), Some(step));
    }
    for line in ["", "victory\t13\t1", "lesson\tx\t9", "puzzle\tx\ty", "medal\t1"] {
        assert_eq!(Step::parse(line), None, "{line}");
    }
}

#[test]
fn a_rating_starts_low_moves_fast_and_settles_between_those_beaten_and_those_lost_to() {
    let level = |number| Level::new(number).unwrap().rating();
    let rating = Rating::of_games(&[(level(6), 1.0), (level(7), 0.5), (level(8), 0.0)].repeat(20));
    assert_eq!(rating.history()[0].round(), 400.0);
    assert!(rating.history()[1] > 800.0 && rating.last_change().abs() < 40);
    assert!(rating.now().abs_diff(shown_rating(level(7))) < 80);
}

#[test]
fn the_next_bot_is_above_the_strongest_beaten_or_near_the_rating() {
    let bot = |number| Bot::new(number).unwrap();
    let mut progress = Progress::default();
    assert_eq!(progress.next_bot(), Bot::FIRST);
    [3, 1].into_iter().for_each(|stars| progress.add(Step::Victory { bot: bot(4), stars }, true));
    assert_eq!((progress.next_bot(), progress.bot_stars(bot(4))), (bot(5), 3));
    (0..5).for_each(|_| progress.add_game(Level::new(8).unwrap().rating(), 1.0));
    assert_eq!(progress.next_bot(), bot(11));
}
