//! Positions that the side to move wins.

use wuzi_rules::{Color, Game, Position, Rule, Rules, Size};

use super::{game, game_under};

/// Other people's problems, which are not in this repository.
fn shared(name: &str) -> String {
    let path = format!("{}/../../../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// From games between engines.
pub fn forced_wins() -> Vec<Game> {
    games_in(include_str!("../data/forced-wins.tsv"))
}

/// Wins in 9 to 13 plies that threats alone do not find.
pub fn short_wins() -> Vec<Game> {
    games_in(include_str!("../data/short-wins.tsv"))
}

fn games_in(table: &str) -> Vec<Game> {
    let read = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let size: Size = fields[1].parse().unwrap();
        game_under(Rules::five_in_a_row(size, fields[0].parse().unwrap()).unwrap(), fields[2])
    };
    table.lines().map(read).collect()
}

pub fn shared_wins_by_fours() -> Vec<Game> {
    shared("renlib-vcf.txt").lines().map(|moves| game(Rule::Renju, moves)).collect()
}

pub fn shared_composed() -> Vec<Game> {
    let read = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let mut position =
            Position::new(Rules::five_in_a_row(Size::default(), Rule::Renju).unwrap());
        for (color, points) in Color::ALL.into_iter().zip(&fields[4..]) {
            points
                .split(' ')
                .for_each(|point| position.set_stone(point.parse().unwrap(), Some(color)));
        }
        position.set_to_move(fields[3].parse().unwrap());
        Game::from_position(position)
    };
    shared("composed-problems.tsv").lines().skip(1).map(read).collect()
}
