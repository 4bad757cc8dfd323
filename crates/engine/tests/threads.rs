use std::time::Duration;

use wuzi_engine::{Analysis, Engine, Limits, Observer};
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

#[test]
#[should_panic = "on purpose"]
fn a_panic_in_the_search_stops_its_helper_threads_and_reaches_the_caller() {
    let mut game = Game::new(Rules::default());
    for mv in ["h8", "i9", "c3"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let mut engine = Engine::new();
    engine.set_threads(2);
    engine.analyze(&game, Limits::default(), &mut Panicking);
}
