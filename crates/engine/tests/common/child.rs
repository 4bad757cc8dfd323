//! A player who makes five if it can, blocks a four, and otherwise lengthens its longest row.

use fastrand::Rng;
use wuzi_engine::{Bot, Engine, Limits, Unobserved};
use wuzi_rules::{Color, Direction, Game, Move, Point, Rules};

fn choose(game: &Game, rng: &mut Rng) -> Move {
    let (position, mover) = (game.position(), game.to_move());
    let joined = |point, line, side: i32| {
        let onward = (1..).map_while(|steps| position.size().step(point, line, side * steps));
        onward.take_while(|&next| position.stone(next) == Some(mover)).count()
    };
    let liking = |&point: &Point| {
        let row = Direction::ALL.map(|line| joined(point, line, 1) + joined(point, line, -1));
        let wins = [mover, !mover].map(|color| position.wins_at(point, color));
        let is_central = point.distance(position.size().center()) <= 3;
        (wins, row.into_iter().max(), is_central, rng.u32(..))
    };
    position.legal_points().max_by_key(liking).map_or(Move::Pass, Move::Place)
}

/// With each colour in turn.
pub fn wins_against(bot: Bot, games: u64) -> usize {
    let mut engine = Engine::new();
    let is_won = |&seed: &u64| {
        let (child, mut rng) = (Color::ALL[seed as usize % 2], Rng::with_seed(seed));
        let mut game = Game::new(Rules::default());
        while game.outcome().is_none() {
            let mv = match game.to_move() == child {
                true => choose(&game, &mut rng),
                false => {
                    let seed = rng.u64(..);
                    engine.play_as(&game, bot, Limits::default(), seed, &mut Unobserved).unwrap()
                }
            };
            game.play(mv).unwrap();
        }
        game.outcome().unwrap().winner == Some(child)
    };
    (0..games).filter(is_won).count()
}
