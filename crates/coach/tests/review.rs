use std::time::Duration;

use wuzi_coach::shapes::{self, Fork, Kind};
use wuzi_coach::*;
use wuzi_engine::{Engine, Level, Limits, Means, Observer, Unobserved};
use wuzi_record::{Format, ReadOptions, Record};
use wuzi_rules::{Color, Foul, Game, Rule, Rules, Size};

fn record(rule: Rule, moves: &str) -> Record {
    let mut options = ReadOptions::default();
    options.rule = Some(rule);
    wuzi_record::read(moves.as_bytes(), &options).unwrap().records.remove(0)
}

fn last_remark(rule: Rule, moves: &str) -> Remark {
    let turn = Turn::all(&record(rule, moves)).pop().unwrap();
    Coach::new(&mut Unobserved).remark(&turn.game, turn.played)
}

fn review(record: &Record) -> Review {
    Coach::new(&mut Unobserved).review(&Turn::all(record), |_, _| {}).unwrap()
}

#[test]
fn rows_are_found_as_each_rule_counts_them() {
    let rows = |rule, moves| {
        let record = record(rule, moves);
        let rows = shapes::rows(record.game_at(record.end()).position(), Color::Black);
        rows.iter()
            .map(|row| (row.kind, format!("{}-{}", row.ends()[0], row.ends()[1])))
            .collect::<Vec<_>>()
    };
    assert_eq!(rows(Rule::Freestyle, "h8a1i8a3k8"), [(Kind::OpenThree, "h8-k8".into())]);
    assert_eq!(rows(Rule::Freestyle, "h8g8i8a3j8"), []);
    assert_eq!(rows(Rule::Freestyle, "h8f8i8l8j8"), []);
    assert_eq!(rows(Rule::Freestyle, "h8g8i8a3j8a5k8"), [(Kind::Four, "h8-k8".into())]);
    assert_eq!(rows(Rule::Freestyle, "h8a1i8a3j8a5k8"), [(Kind::OpenFour, "h8-k8".into())]);
    assert_eq!(rows(Rule::Standard, "h8g8i8a3j8a5k8a7m8"), []);
}

#[test]
fn errors_have_the_reason_that_the_position_gives() {
    let ignored = last_remark(Rule::Renju, "h8h9g9i9i7a1");
    assert!(
        matches!(&ignored.reason, Reason::Leaves(row) if row.kind == Kind::OpenThree),
        "{ignored:?}"
    );
    assert!(ignored.verdict.is_error() && ignored.punishment().len() == 3);

    let missed = last_remark(Rule::Freestyle, "e7d7f7e9g7f10h8d8h9a5o1");
    assert!(
        matches!(&missed.reason, Reason::MissedWin(win) if win.means() == Some(Means::Fours)),
        "{missed:?}"
    );
    assert_eq!((missed.verdict, missed.proof[0]), (Verdict::MissedWin, missed.best));

    let foul = last_remark(Rule::Renju, "f8a1g8a4h9o1h10o4h8");
    assert_eq!((foul.verdict, foul.reason), (Verdict::Blunder, Reason::Foul(Foul::DoubleThree)));
    assert_eq!(
        last_remark(Rule::Freestyle, "e7d7f7a1g7a3h8a5h9o1h7").reason,
        Reason::MakesFork(Fork::FourThree)
    );
}

#[test]
fn no_forced_block_is_called_an_error_and_every_five_left_open_is() {
    let mut engine = Engine::new();
    let mut observer = Unobserved;
    let mut blocks = 0;
    let mut coach = Coach::new(&mut observer);
    for (seed, rule) in (0..).zip(Rule::ALL) {
        let mut game = Game::new(Rules::five_in_a_row(Size::default(), rule).unwrap());
        let level = Level::new(4).unwrap();
        while let Some(mv) = engine
            .play(&game, level, Limits::default(), seed, &mut Unobserved)
            .filter(|_| game.moves().len() < 70)
        {
            let [own, opposing] = [game.to_move(), !game.to_move()]
                .map(|color| shapes::fives(game.position(), color));
            if own.is_empty() && opposing.iter().any(|&five| Some(five) == mv.point()) {
                assert_eq!(coach.remark(&game, mv).verdict, Verdict::Forced);
                blocks += 1;
            }
            game.play(mv).unwrap();
        }
    }
    assert!(blocks >= 10, "{blocks}");
    assert!(last_remark(Rule::Freestyle, "h8g8i8h9j8i9k8a1").verdict.is_error());
    assert_eq!(last_remark(Rule::Freestyle, "h8g8i8g9j8g10g7g11k8l8").verdict, Verdict::MissedWin);
}

#[test]
fn a_review_is_the_same_each_time_and_is_kept_until_the_game_changes() {
    let mut record = record(Rule::Freestyle, "h8h9g9i9i7a1f10j6e11");
    let first = review(&record);
    assert_eq!(first, review(&record));
    assert_eq!((first.graph().len(), first.graph()[9]), (10, 1.0));
    assert!(first.accuracy(Color::Black) > first.accuracy(Color::White));
    assert_eq!(first.remarks()[first.turning_point().unwrap()].color, Color::White);

    first.keep_in(&mut record);
    let sgf = wuzi_record::write(&[record], Format::Sgf).unwrap().bytes;
    let mut record = wuzi_record::read(&sgf, &ReadOptions::default()).unwrap().records.remove(0);
    assert_eq!(Review::kept_in(&record), Some(first));
    record.remove(record.end());
    assert_eq!(Review::kept_in(&record), None);
}

#[test]
fn a_review_stops_when_it_is_told_to() {
    struct Impatient;
    impl Observer for Impatient {
        fn elapsed(&self) -> Duration {
            Duration::ZERO
        }
        fn should_stop(&self) -> bool {
            true
        }
    }
    assert_eq!(
        Coach::new(&mut Impatient).review(&Turn::all(&record(Rule::Freestyle, "h8h9")), |_, _| {}),
        None
    );
}

#[test]
fn a_second_try_accepts_the_move_that_the_review_recommends() {
    let record = record(Rule::Freestyle, "h8h9i8g8j8i9k8l8g9j9a1k9a2l9");
    let turns = Turn::all(&record);
    let review = review(&record);
    let errors: Vec<_> = turns
        .iter()
        .zip(review.remarks())
        .filter(|(_, remark)| remark.verdict.is_error())
        .collect();
    assert!(errors.len() >= 3);
    for (turn, remark) in errors {
        let verdict = |mv| Coach::new(&mut Unobserved).second_try(&turn.game, mv, remark).verdict;
        assert!(!verdict(remark.best).is_error(), "{remark:?}");
    }
}

#[test]
fn a_lost_player_is_not_blamed_but_shown_where_the_game_was_lost() {
    let record = record(Rule::Freestyle, "h8h9g9i9i7a1f10a3j6");
    let review = review(&record);
    let hopeless = &review.remarks()[7];
    let Reason::AlreadyLost(Some(number)) = hopeless.reason else { panic!("{hopeless:?}") };
    assert!(!hopeless.verdict.is_error() && hopeless.best == hopeless.played);
    let fatal = &review.remarks()[number - 1];
    assert!(fatal.verdict >= Verdict::Mistake && fatal.before > 0.0 && fatal.after == 0.0);
}

#[test]
fn a_loss_that_only_a_later_position_shows_is_traced_to_the_move_that_allowed_it() {
    for moves in ["h8h9a1i9a15j9o1k9o15g9", "h8c3o15d3a15e3o1f3o8g3"] {
        let review = review(&record(Rule::Freestyle, moves));
        assert_eq!(review.remarks()[4].after, 0.0, "{moves}");
        assert_eq!(review.remarks()[8].reason, Reason::AlreadyLost(Some(5)), "{moves}");
    }
}

#[test]
fn the_deciding_move_is_reported_before_the_rest_is_done() {
    let turns = Turn::all(&record(Rule::Freestyle, "h8h9g9i9i7i10a1j11b1g8a3k12"));
    let mut early = Vec::new();
    let hear =
        |share, finding: Option<_>| early.extend(finding.map(|finding| (share < 0.5, finding)));
    let review = Coach::new(&mut Unobserved).review(&turns, hear).unwrap();
    assert_eq!(early, [(true, (review.turning_point().unwrap(), review.remarks()[8].clone()))]);
}

#[test]
fn no_move_that_loses_by_force_is_less_than_a_mistake_and_each_has_its_lesson() {
    let (mut engine, mut losing) = (Engine::new(), 0);
    for seed in 0..4 {
        let mut game = Game::new(Rules::default());
        let bot = wuzi_engine::Bot::new(3).unwrap();
        while let Some(mv) = engine.play_as(
            &game,
            bot,
            Limits::default(),
            99 * seed + game.moves().len() as u64,
            &mut Unobserved,
        ) {
            game.play(mv).unwrap();
        }
        for remark in review(&Record::from_game(&game)).remarks() {
            let loses =
                remark.before > 0.0 && remark.after == 0.0 && remark.verdict != Verdict::Forced;
            assert!(!loses || remark.verdict >= Verdict::Mistake, "{remark:?}");
            assert!(remark.before > 0.0 || !remark.verdict.is_error(), "{remark:?}");
            assert!(
                remark.lesson().is_none_or(|id| course::lessons().any(|it| it.lesson.id == id))
            );
            losing += usize::from(loses);
        }
    }
    assert!(losing >= 4);
}

#[test]
fn passing_up_a_much_quicker_win_is_a_missed_win() {
    let slow = last_remark(Rule::Freestyle, "h8a1i8a15j8o1c3");
    assert_eq!((slow.verdict, slow.lesson()), (Verdict::MissedWin, Some("open-four")));
    assert_eq!(last_remark(Rule::Freestyle, "h8a1i8a15j8o1k8o15c3").verdict, Verdict::MissedWin);
    for quick in ["g8", "k8"] {
        assert!(!last_remark(Rule::Freestyle, &format!("h8a1i8a15j8o1{quick}")).verdict.is_error());
    }
}
