//! Level 10 on boards other than five in a row.

use std::collections::HashMap;

use fastrand::Rng;
use wuzi_engine::{Engine, Level, Limits, Unobserved};
use wuzi_rules::{Color, Game, Move, Position, Rule, Rules, Size};

/// Less than level 10 searches in its default two seconds on a slow machine.
const SMALL_BOARD_NODES: u64 = 1_000_000;

fn empty(width: i32, height: i32, connect: i32) -> Game {
    Game::new(
        Rules::new(Size::new(width, height).unwrap(), connect, Rule::Freestyle, Color::Black)
            .unwrap(),
    )
}

fn best_move(engine: &mut Engine, game: &Game, nodes: u64) -> Move {
    engine
        .play(game, Level::MAX, Limits::nodes(nodes), game.moves().len() as u64, &mut Unobserved)
        .unwrap()
}

/// 1, 0 or -1 for the side to move, by exhaustive search with the plain rules.
fn value(game: &mut Game, known: &mut HashMap<Position, i8>) -> i8 {
    if let Some(outcome) = game.outcome() {
        return -i8::from(outcome.winner.is_some());
    } else if let Some(&value) = known.get(game.position()) {
        return value;
    }
    let mut best = -1;
    for point in game.position().empty_points().collect::<Vec<_>>() {
        if best < 1 {
            game.play(Move::Place(point)).unwrap();
            best = best.max(-value(game, known));
            game.take_back();
        }
    }
    known.insert(game.position().clone(), best);
    best
}

fn assert_perfect(side: i32, connect: i32, fewest_stones: usize, samples: u64) {
    let (mut engine, mut known) = (Engine::new(), HashMap::new());
    for mut rng in (0..samples).map(Rng::with_seed) {
        let mut game = empty(side, side, connect);
        for _ in 0..rng.usize(fewest_stones..fewest_stones + 6) {
            let points: Vec<_> = game.position().empty_points().collect();
            let _ = game.play(Move::Place(points[rng.usize(..points.len())]));
        }
        if game.outcome().is_none() {
            let before = value(&mut game, &mut known);
            game.play(best_move(&mut engine, &game, SMALL_BOARD_NODES)).unwrap();
            assert_eq!(-value(&mut game, &mut known), before, "{:?}", game.moves());
        }
    }
}

#[test]
fn level_ten_is_perfect_on_small_boards() {
    assert_perfect(3, 3, 0, 500);
    assert_perfect(4, 3, 0, 150);
    assert_perfect(4, 4, 5, 60);
}

#[test]
#[ignore = "searches the whole of 4×4"]
fn level_ten_is_perfect_early_in_four_in_a_row_on_4x4() {
    assert_perfect(4, 4, 0, 40);
}

#[test]
fn level_ten_wins_5x4_against_every_defence() {
    fn wins(engine: &mut Engine, mut game: Game) -> bool {
        game.play(best_move(engine, &game, SMALL_BOARD_NODES)).unwrap();
        game.outcome().map_or_else(
            || {
                game.position().empty_points().all(|point| {
                    let mut game = game.clone();
                    game.play(Move::Place(point)).is_ok()
                        && game.outcome().is_none()
                        && wins(engine, game)
                })
            },
            |outcome| outcome.winner.is_some(),
        )
    }
    assert!(wins(&mut Engine::new(), empty(5, 4, 3)));
}

#[test]
fn level_ten_beats_a_player_who_blocks_every_single_threat() {
    for (side, connect) in [(9, 4), (19, 6)] {
        for (seed, strong) in (0..4).zip(Color::ALL.into_iter().cycle()) {
            let (mut engine, mut game) = (Engine::new(), empty(side, side, connect));
            while game.outcome().is_none() {
                let level =
                    if game.to_move() == strong { Level::MAX } else { Level::new(2).unwrap() };
                let seed = 1_000 * seed + game.moves().len() as u64;
                game.play(
                    engine.play(&game, level, Limits::nodes(5_000), seed, &mut Unobserved).unwrap(),
                )
                .unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner, Some(strong), "{:?}", game.moves());
        }
    }
}
