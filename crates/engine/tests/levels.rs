mod common;

use std::time::Duration;

use common::{game, game_under};
use wuzi_engine::{Engine, Level, Limits, Observer, Score, Unobserved};
use wuzi_rules::{Color, Game, Move, Rule, Rules, Size};

fn play(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Move {
    engine.play(game, level, Limits::nodes(3_000), seed, &mut Unobserved).unwrap()
}

/// Checks the move of every level from `lowest` up, with several seeds.
fn assert_plays(game: &Game, lowest: u8, allowed: &[&str]) {
    let mut engine = Engine::new();
    for (level, seed) in
        Level::all().skip(usize::from(lowest) - 1).flat_map(|l| (0..4).map(move |s| (l, s)))
    {
        let mv = play(&mut engine, game, level, seed).to_string();
        assert!(allowed.contains(&mv.as_str()), "level {level} played {mv}");
    }
}

#[test]
fn from_level_two_a_five_is_made_first_and_blocked_second() {
    for rule in Rule::ALL {
        assert_plays(&game(rule, "a1o1a2o2a3o3a4o4"), 2, &["a5"]);
        assert_plays(&game(rule, "a1o1a2o2a3o3a4"), 2, &["a5"]);
    }
}

#[test]
fn from_level_four_the_game_opens_in_the_centre() {
    assert_plays(&game(Rule::Freestyle, ""), 4, &["h8"]);
}

#[test]
fn rows_that_the_rule_does_not_count_are_not_mistaken_for_five() {
    assert_plays(&game(Rule::Standard, "a1o1a2o2a3o3a4h8a6o4"), 2, &["o5"]);
    assert_plays(&game(Rule::Caro, "b1a1c1g1d1o1e1o2h8o3j3o4"), 2, &["o5"]);
}

#[test]
fn from_level_five_a_lost_player_resists() {
    assert_plays(&game(Rule::Freestyle, "h8a1i8a3j8a5k8"), 5, &["g8", "l8"]);
    // Two open threes cannot both be stopped, but a four of its own puts the end off.
    assert_plays(&game(Rule::Freestyle, "f8a1g8a2h9a3h10o15h8"), 5, &["a4", "a5"]);
}

#[test]
fn level_one_plays_beside_the_last_stone() {
    let game = game(Rule::Freestyle, "a1");
    let moves = (0..40)
        .map(|seed| play(&mut Engine::new(), &game, Level::new(1).unwrap(), seed).to_string());
    assert_eq!(
        moves.collect::<std::collections::BTreeSet<_>>(),
        ["a2", "b1", "b2"].map(String::from).into()
    );
}

#[test]
fn every_move_of_every_level_is_legal_on_any_board() {
    let boards = [(7, 7, 5), (26, 3, 5), (5, 5, 5), (6, 6, 4), (8, 7, 6)];
    for (index, rule) in Rule::ALL.into_iter().enumerate() {
        let mut engine = Engine::new();
        engine.set_hash_bytes(1 << 16);
        for (level, (width, height, connect)) in
            Level::all().zip(boards.into_iter().cycle().skip(index))
        {
            let connect = if rule == Rule::Renju { 5 } else { connect };
            let mut game = Game::new(
                Rules::new(Size::new(width, height).unwrap(), connect, rule, Color::Black).unwrap(),
            );
            while game.outcome().is_none() {
                let mv = play(&mut engine, &game, level, game.moves().len() as u64);
                assert_eq!(game.play(mv), Ok(()), "level {level} in {game:?}");
            }
        }
    }
}

/// Whether some way of playing beats `level` at tic-tac-toe.
fn can_be_beaten(engine: &mut Engine, game: &mut Game, level: Level, computer: Color) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(!computer);
    }
    let moves: Vec<Move> = match game.to_move() == computer {
        true => (0..2)
            .filter_map(|s| engine.play(game, level, Limits::default(), s, &mut Unobserved))
            .collect(),
        false => game.position().legal_points().map(Move::Place).collect(),
    };
    moves.into_iter().any(|mv| {
        game.play(mv).unwrap();
        let beaten = can_be_beaten(engine, game, level, computer);
        game.take_back();
        beaten
    })
}

#[test]
fn level_ten_never_loses_tic_tac_toe_and_the_lower_levels_can() {
    let mut game = game_under(
        Rules::new(Size::new(3, 3).unwrap(), 3, Rule::Freestyle, Color::Black).unwrap(),
        "",
    );
    let mut engine = Engine::new();
    for computer in Color::ALL {
        assert!(!can_be_beaten(&mut engine, &mut game, Level::MAX, computer));
    }
    for level in Level::all().take(5) {
        assert!(can_be_beaten(&mut engine, &mut game, level, Color::White), "level {level}");
    }
}

#[test]
fn a_forced_move_is_answered_without_a_search() {
    let game = game(Rule::Freestyle, "h8g8i8a1j8a3k8");
    let analysis = Engine::new().think(&game, Limits::default(), &mut Unobserved);
    assert!(analysis.nodes < 100 && analysis.best_move().to_string() == "l8");
}

#[test]
fn a_search_without_limits_stops_when_told() {
    struct Impatient;
    impl Observer for Impatient {
        fn elapsed(&self) -> Duration {
            Duration::ZERO
        }
        fn should_stop(&self) -> bool {
            true
        }
    }
    let mut engine = Engine::new();
    engine.set_threads(2);
    let mut game = game(Rule::Freestyle, "h8h9");
    let analysis = engine.think(&game, Limits::default(), &mut Impatient);
    assert!(matches!(analysis.lines[0].score, Score::Chance(_)));
    assert_eq!(game.play(analysis.best_move()), Ok(()));
}

#[test]
fn analysis_lists_both_open_fours_before_any_slower_win() {
    let game = game(Rule::Freestyle, "h8g7f9h7j9e8g10g8h10k8i10g9h11h9g12j10h12f13i12j13");
    for lines in 2..=5 {
        let mut limits = Limits::nodes(8_000);
        limits.lines = lines;
        let analysis = Engine::new().analyze(&game, limits, &mut Unobserved);
        let mut first =
            Vec::from_iter(analysis.lines[..2].iter().map(|line| line.points[0].to_string()));
        first.sort();
        assert_eq!(first, ["f12", "j12"], "{lines} lines");
    }
}

#[test]
fn lines_are_best_first_wherever_the_budget_runs_out() {
    let game = game(Rule::Freestyle, "h8i9");
    for nodes in (100..6_000).step_by(100) {
        let mut limits = Limits::nodes(nodes);
        limits.lines = 4;
        let analysis = Engine::new().analyze(&game, limits, &mut Unobserved);
        assert!(analysis.lines.is_sorted_by_key(|line| -line.score.win_chance()), "{nodes} nodes");
    }
}
