#![allow(dead_code, reason = "each test uses its own part")]

pub mod child;
pub mod problems;

use wuzi_rules::{Game, Rule, Rules, Size};

/// A 15×15 game from moves run together.
pub fn game(rule: Rule, moves: &str) -> Game {
    game_under(Rules::five_in_a_row(Size::default(), rule).unwrap(), moves)
}

pub fn game_under(rules: Rules, mut moves: &str) -> Game {
    let mut game = Game::new(rules);
    while !moves.is_empty() {
        let end = moves[1..].find(char::is_alphabetic).map_or(moves.len(), |end| end + 1);
        game.play(moves[..end].trim().parse().unwrap()).unwrap();
        moves = &moves[end..];
    }
    game
}
