use std::collections::{BTreeSet, HashSet};

use wuzi_rules::Color::{Black, White};
use wuzi_rules::*;

fn points(text: &str) -> Vec<Point> {
    let spaced: String =
        text.chars().flat_map(|c| [c.is_alphabetic().then_some(' '), Some(c)]).flatten().collect();
    spaced.replace(',', " ").split_whitespace().map(|point| point.parse().unwrap()).collect()
}

fn rules(rule: Rule) -> Rules {
    Rules::five_in_a_row(Size::default(), rule).unwrap()
}

fn position(rule: Rule, black: &str, white: &str) -> Position {
    let mut position = Position::new(rules(rule));
    for (text, color) in [(black, Black), (white, White)] {
        points(text).into_iter().for_each(|point| position.set_stone(point, Some(color)));
    }
    position
}

fn game(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(rules(rule));
    points(moves).into_iter().for_each(|point| game.play(Move::Place(point)).unwrap());
    game
}

fn at(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn tic_tac_toe_has_the_known_numbers_of_games_and_positions() {
    fn count(game: &mut Game, seen: &mut HashSet<Position>) -> u32 {
        seen.insert(game.position().clone());
        if game.outcome().is_some() {
            return 1;
        }
        let moves: Vec<_> = game.position().legal_points().collect();
        let games = moves.into_iter().map(|point| {
            game.play(Move::Place(point)).unwrap();
            let games = count(game, seen);
            game.take_back();
            games
        });
        games.sum()
    }
    let rules = Rules::new(Size::new(3, 3).unwrap(), 3, Rule::Freestyle, Black).unwrap();
    let mut seen = HashSet::new();
    assert_eq!(count(&mut Game::new(rules), &mut seen), 255_168);
    assert_eq!(seen.len(), 5_478);
}

#[test]
fn every_row_wins_whichever_stone_comes_last() {
    for (width, height, rows) in [(5, 5, 12), (15, 15, 572), (26, 3, 66), (7, 26, 364)] {
        let size = Size::new(width, height).unwrap();
        for rule in Rule::ALL {
            let mut found = 0;
            for (start, line) in size.points().flat_map(|p| Direction::ALL.map(|line| (p, line))) {
                let row: Option<Vec<_>> = (0..5).map(|i| size.step(start, line, i)).collect();
                let Some(row) = row else { continue };
                found += 1;
                for &last in &row {
                    let mut position = Position::new(Rules::five_in_a_row(size, rule).unwrap());
                    row.iter().for_each(|&p| position.set_stone(p, (p != last).then_some(Black)));
                    let mut game = Game::from_position(position);
                    game.play(Move::Place(last)).unwrap();
                    assert_eq!(game.outcome(), Some(Outcome::win(Black, Ending::Row)));
                    assert_eq!(game.position().winning_rows(last), std::slice::from_ref(&row));
                }
            }
            assert_eq!(found, rows);
        }
    }
}

#[test]
fn rules_differ_on_overlines_and_enclosed_rows() {
    // In the order of `Rule::ALL`: freestyle, standard, Renju, Caro, exact Caro.
    for (black, white, wins) in [
        ("b1 c1 d1 f1 g1", "", [true, false, false, true, false]),
        ("b1 c1 d1 f1 g1", "a1 h1", [true, false, false, true, false]),
        ("b1 c1 d1 f1", "a1 g1", [true, true, true, false, false]),
        ("a1 b1 c1 d1", "f1", [true; 5]),
    ] {
        let found = Rule::ALL.map(|rule| position(rule, black, white).wins_at(at("e1"), Black));
        assert_eq!(found, wins, "{black} against {white}");
    }
    assert!(position(Rule::Renju, "", "b1 c1 d1 f1 g1").wins_at(at("e1"), White));
}

#[test]
fn fouls_match_the_reference_positions() {
    let rows: Vec<_> = include_str!("data/renju-forbidden.tsv").lines().collect();
    assert!(rows.len() > 100);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let mut position = Position::new(rules(Rule::Renju));
        for (point, color) in points(fields[0]).into_iter().zip(Color::ALL.into_iter().cycle()) {
            position.set_stone(point, Some(color));
        }
        let found: BTreeSet<_> = position.fouls().map(|(point, _)| point).collect();
        assert_eq!(found, points(fields[1]).into_iter().collect(), "{row}");
    }
}

#[test]
fn fouls_are_named() {
    for (black, foul) in [
        ("f8 g8 h9 h10", Some(Foul::DoubleThree)),
        ("e8 f8 g8 h9 h10 h11", Some(Foul::DoubleFour)),
        ("e8 g8 i8 k8", Some(Foul::DoubleFour)),
        ("e8 f8 g8 i8 j8", Some(Foul::Overline)),
        ("e8 f8 g8 h9 h10", None),
        // A five wins whatever else it makes.
        ("d8 e8 f8 g8 h9 h10 i9 j10", None),
        // The row's three could only be straightened at g8, which makes a five instead.
        ("e10 f9 h9 f8 i8 g7 h7 g6 g5 g4", None),
    ] {
        assert_eq!(position(Rule::Renju, black, "").foul(at("h8")), foul, "{black}");
    }
}

#[test]
fn refusals_leave_the_game_unchanged() {
    let mut renju = game(Rule::Renju, "f8 a1 g8 a3 h9 a5 h10 a7");
    let before = renju.clone();
    for (point, refusal) in [
        ("h8", Refusal::Forbidden(at("h8"), Foul::DoubleThree)),
        ("a1", Refusal::Occupied(at("a1"))),
        ("p1", Refusal::OffBoard(at("p1"))),
    ] {
        assert_eq!(renju.play(Move::Place(at(point))), Err(refusal));
    }
    assert_eq!(renju, before);
    let mut won = game(Rule::Freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    assert_eq!(won.play(Move::Place(at("b5"))), Err(Refusal::GameOver));
    assert_eq!(won.end(Outcome::win(White, Ending::Resignation)), Err(Refusal::GameOver));
}

#[test]
fn only_renju_has_passes_and_two_draw() {
    assert_eq!(game(Rule::Standard, "h8 h9 h10").play(Move::Pass), Err(Refusal::NoPassing));
    assert_eq!(game(Rule::Renju, "h8 h9").play(Move::Pass), Err(Refusal::PassTooEarly));
    let mut renju = game(Rule::Renju, "h8 h9 h10");
    renju.play(Move::Pass).unwrap();
    assert_eq!((renju.outcome(), renju.to_move()), (None, Black));
    renju.play(Move::Pass).unwrap();
    assert_eq!(renju.outcome(), Some(Outcome::draw(Ending::Passes)));
}

#[test]
fn senseless_combinations_are_refused() {
    let size = Size::new(4, 4).unwrap();
    assert_eq!(Size::new(2, 27), Err(RulesError::Size { width: 2, height: 27 }));
    assert_eq!(Rules::new(size, 2, Rule::Caro, Black), Err(RulesError::RowTooShort));
    assert_eq!(
        Rules::five_in_a_row(size, Rule::Caro),
        Err(RulesError::RowTooLong { connect: 5, size })
    );
    assert_eq!(
        Rules::new(Size::default(), 5, Rule::Renju, White),
        Err(RulesError::RenjuNeedsBlackFirst)
    );
}

#[test]
fn text_that_is_no_point_is_an_error() {
    for text in ["", "h", "8", "h0", "h27", "h+8", "中8", "h99999999999"] {
        assert!(text.parse::<Point>().is_err(), "{text}");
    }
    assert_eq!(at("Z26").to_string(), "z26");
}

fn renju_game(moves: &[Point]) -> Game {
    let mut game = Game::new(Rules::five_in_a_row(Size::default(), Rule::Renju).unwrap());
    moves.iter().for_each(|&point| game.play(Move::Place(point)).unwrap());
    game
}

#[test]
fn a_foul_is_shown_by_the_rows_that_make_it() {
    for (black, rows) in [
        ("e8 g8 h9 h10 f6", "e8-h8 h8-h10"),
        ("e8 g8 i8 k8 h9", "e8-k8"),
        ("e8 f8 g8 i8 j8", "e8-j8"),
        ("g8", ""),
    ] {
        let mut position = renju_game(&[]).position().clone();
        black
            .split(' ')
            .for_each(|point| position.set_stone(point.parse().unwrap(), Some(Color::Black)));
        let found = position
            .foul_rows("h8".parse().unwrap())
            .into_iter()
            .map(|[from, to]| format!("{from}-{to}"));
        assert_eq!(found.collect::<Vec<_>>().join(" "), rows);
    }
}

#[test]
fn every_start_near_the_centre_is_one_of_the_26_openings() {
    let (size, mut seen) = (Size::default(), std::collections::BTreeSet::new());
    let within = |distance| {
        size.points().filter(move |point| (1..=distance).contains(&point.distance(size.center())))
    };
    for (second, third) in within(1)
        .flat_map(|second| within(2).map(move |third| (second, third)))
        .filter(|pair| pair.0 != pair.1)
    {
        seen.insert(
            NamedOpening::of(&renju_game(&[size.center(), second, third])).unwrap().to_string(),
        );
    }
    assert_eq!(seen.len(), 26);
    let named = |moves: [&str; 3]| {
        NamedOpening::of(&renju_game(&moves.map(|point| point.parse().unwrap())))
    };
    assert_eq!(
        named(["h8", "g8", "g7"])
            .map(|opening| format!("{opening} {}", opening.chinese_name()))
            .unwrap(),
        "D4 花月"
    );
    assert_eq!(named(["h8", "g7", "g9"]).map(NamedOpening::name), Some("Hogetsu"));
    assert_eq!((named(["h8", "h9", "h12"]), named(["g8", "g9", "h9"])), (None, None));
}
