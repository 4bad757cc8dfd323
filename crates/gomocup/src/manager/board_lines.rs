//! A game as the lines of BOARD, which say whose each stone is and not its colour.

use wuzi_rules::{Color, Game, Point};

use crate::lines::{PASS, coordinates};

/// Engines replay the stones, take the first for Black's and tell the turn from the last. So after
/// a set-up or a pass the stones still begin with Black's, alternate as far as they can, and end with the opponent's.
fn in_order_of_play(game: &Game) -> Vec<(Point, Color)> {
    let position = game.position();
    let played = Vec::from_iter(game.moves().iter().filter_map(|mv| mv.point()));
    let latest_first = |color| {
        let set_up = position.stones().map(|stone| stone.0).filter(|point| !played.contains(point));
        let all = Vec::from_iter(set_up.chain(played.iter().copied()));
        let own = all.into_iter().rev().filter(|&point| position.stone(point) == Some(color));
        Vec::from_iter(own.map(|point| (point, color)).enumerate())
    };
    let mut ranked = [!game.to_move(), game.to_move()].map(latest_first).concat();
    ranked.sort_by_key(|&(age, _)| age);
    let mut stones = Vec::from_iter(ranked.into_iter().rev().map(|(_, stone)| stone));
    if let Some(black) = stones.iter().position(|stone| stone.1 == Color::Black) {
        stones[..=black].rotate_right(1);
    }
    stones
}

/// Each ends its line. With `passes`, one stands wherever the order cannot tell the colour or the turn.
pub(super) fn with_owners(game: &Game, passes: bool) -> String {
    let (size, own) = (game.rules().size(), game.to_move());
    let stones = in_order_of_play(game).into_iter();
    let mut lines = Vec::from_iter(stones.map(|(point, color)| (coordinates(size, point), color)));
    let pass = |color| (format!("{},{}", PASS.0, PASS.1), color);
    if passes && lines.first().map_or(own, |first| first.1) != Color::Black {
        lines.insert(0, pass(Color::Black));
    }
    if passes && lines.last().is_some_and(|last| last.1 == own) {
        lines.push(pass(!own));
    }
    lines
        .iter()
        .map(|(at, color)| format!("{at},{}\r\n", if *color == own { 1 } else { 2 }))
        .collect()
}

pub(super) fn without_owners(game: &Game) -> String {
    let line = |(point, _)| coordinates(game.rules().size(), point) + "\r\n";
    in_order_of_play(game).into_iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Position, Rule, Rules, Size};

    use super::*;

    fn renju() -> Rules {
        Rules::five_in_a_row(Size::default(), Rule::Renju).unwrap()
    }

    fn order(game: &Game) -> String {
        Vec::from_iter(in_order_of_play(game).iter().map(|stone| stone.0.to_string())).join(" ")
    }

    fn played(moves: &str) -> Game {
        let mut game = Game::new(renju());
        moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        game
    }

    fn set_up(stones: &[(&str, Color)], to_move: Color) -> Game {
        let mut position = Position::new(renju());
        for &(name, color) in stones {
            position.set_stone(name.parse().unwrap(), Some(color));
        }
        position.set_to_move(to_move);
        Game::from_position(position)
    }

    #[test]
    fn set_up_stones_are_sent_as_if_they_had_been_played() {
        for (stones, to_move, expected) in [
            ("a1 b2 a3", Color::White, "a1 b2 a3"),
            ("a1 b2 a3 b4", Color::Black, "a1 b2 a3 b4"),
            ("a1 b2 a3 b4", Color::White, "a1 b2 b4 a3"),
        ] {
            let stones = Vec::from_iter(stones.split(' ').zip(Color::ALL.into_iter().cycle()));
            assert_eq!(order(&set_up(&stones, to_move)), expected);
        }
    }

    #[test]
    fn a_pass_changes_neither_the_colour_nor_the_turn_that_the_order_tells() {
        assert_eq!(order(&played("h8 a1 c9 b2 g3")), "h8 a1 c9 b2 g3");
        assert_eq!(order(&played("h8 a1 i8 b2 pass")), "h8 a1 b2 i8");
        assert_eq!(order(&played("h8 a1 i8 pass")), "h8 i8 a1");
    }

    #[test]
    fn an_engine_that_knows_passes_is_sent_one_where_no_order_would_do() {
        let lines = |game| with_owners(&game, true).replace("\r\n", " ");
        assert_eq!(lines(played("")), "");
        assert_eq!(lines(set_up(&[], Color::White)), "-1,-1,2 ");
        assert_eq!(lines(set_up(&[("h8", Color::White)], Color::Black)), "-1,-1,1 7,7,2 ");
        assert_eq!(lines(set_up(&[("h8", Color::Black)], Color::Black)), "7,7,1 -1,-1,2 ");
    }
}
