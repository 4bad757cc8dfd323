mod common;

use std::time::Duration;

use wuzi_engine::{Analysis, Engine, Limits, Observer, Score, Unobserved};
use wuzi_rules::{Game, Rules};

struct Panicking;

impl Observer for Panicking {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn progress(&mut self, _: &Analysis) {
        panic!("on purpose");
    }
}

fn quiet_game() -> Game {
    let mut game = Game::new(Rules::default());
    for mv in ["h8", "i9", "c3"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    game
}

#[test]
#[should_panic = "on purpose"]
fn a_panic_in_the_search_stops_its_helper_threads_and_reaches_the_caller() {
    let mut engine = Engine::new();
    engine.set_threads(2);
    engine.analyze(&quiet_game(), Limits::default(), &mut Panicking);
}

#[test]
fn a_node_limit_is_divided_among_threads_only_when_that_is_asked_for() {
    let search = |threads, shares_nodes| {
        let (mut engine, mut limits) = (Engine::new(), Limits::nodes(40_000));
        limits.shares_nodes = shares_nodes;
        engine.set_threads(threads);
        engine.analyze(&quiet_game(), limits, &mut Unobserved)
    };
    let (alone, shared) = (search(1, true), search(4, true));
    assert_eq!(search(4, false), alone);
    assert!(shared != alone && (10_003..41_000).contains(&shared.nodes), "{}", shared.nodes);
}

#[test]
fn threads_that_leave_moves_to_each_other_find_wins_and_make_none_up() {
    let score = |game: &Game, depth| {
        let (mut engine, mut limits) = (Engine::new(), Limits::default());
        limits.depth = depth;
        engine.set_threads(4);
        engine.analyze(game, limits, &mut Unobserved).lines[0].score
    };
    for game in common::problems::short_wins() {
        assert!(matches!(score(&game, None), Score::WinIn(_)), "{:?}", game.moves());
    }
    assert!(matches!(score(&quiet_game(), Some(8)), Score::Chance(_)));
}
