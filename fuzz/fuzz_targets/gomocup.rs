//! Both ends of the Gomocup protocol, with no search behind them.
#![no_main]

use std::io;

use wuzi_gomocup::brain::{Info, Interrupt, Request, Thinker, serve};
use wuzi_gomocup::manager::Thought;
use wuzi_gomocup::{Estimate, swap2};
use wuzi_rules::{Action, Game, Move, OpeningRule, Point, Referee, Rules, Terms};

struct FirstPoint;

impl Thinker for FirstPoint {
    fn about(&self) -> String {
        String::new()
    }

    fn prepare(&mut self, _: Rules, info: &Info) {
        assert!(info.hash_bytes() > 0 && info.threads() > 0);
    }

    fn think(&mut self, request: Request) -> Option<Point> {
        assert!(request.info.time().is_none_or(|time| !time.is_zero()));
        request.game.position().legal_points().next()
    }

    fn negotiate(&mut self, referee: &Referee, _: Request, _: f64) -> Option<Action> {
        let stone = || referee.allowed_points().next().map(|at| Action::Move(Move::Place(at)));
        referee.decisions().pop().map(Action::Decide).or_else(stone)
    }

    fn balance(&mut self, request: Request, moves: usize, _: Estimate) -> Vec<Point> {
        request.game.position().empty_points().take(moves).collect()
    }

    fn ponder(&mut self, _: &Game, _: &Interrupt) {}

    fn clear(&mut self) {}
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    serve(io::Cursor::new(bytes.to_vec()), io::sink(), FirstPoint).expect("a sink takes anything");

    Thought::default().hear(&String::from_utf8_lossy(bytes));
    let terms = Terms { opening: OpeningRule::Swap2, ..Terms::default() };
    let mut referee = Referee::new(Game::new(Rules::default()), terms);
    for numbers in String::from_utf8_lossy(bytes).lines().filter_map(swap2::read_answer) {
        for action in swap2::actions(&referee, &numbers).unwrap_or_default() {
            let _ = referee.act(action, 0);
        }
    }
});
