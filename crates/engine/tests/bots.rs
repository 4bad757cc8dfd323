mod common;

use std::collections::BTreeSet;

use fastrand::Rng;
use wuzi_engine::{Bot, Engine, Limits, Means, Unobserved};
use wuzi_rules::{Color, Direction, Game, Move, Point, Rule, Rules, Size};

fn bot(number: u8) -> Bot {
    Bot::new(number).unwrap()
}

/// Black first. `watch` sees each position, and the move made in it.
fn play(
    engine: &mut Engine,
    bots: [Bot; 2],
    rules: Rules,
    seed: u64,
    mut watch: impl FnMut(&Game, Point),
) -> Game {
    let (mut game, mut rng) = (Game::new(rules), Rng::with_seed(seed));
    let limits = Limits::nodes(2_000);
    while let Some(mv) =
        engine.play_as(&game, bots[game.moves().len() % 2], limits, rng.u64(..), &mut Unobserved)
    {
        mv.point().into_iter().for_each(|point| watch(&game, point));
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn a_child_who_only_blocks_fours_beats_the_first_most_of_the_time() {
    assert!(common::child::wins_against(Bot::FIRST, 200) > 130);
    assert!(common::child::wins_against(bot(6), 40) < 8);
}

#[test]
fn each_of_the_first_seven_scores_60_to_80_percent_against_the_one_below() {
    let mut engine = Engine::new();
    for number in 2..=7 {
        let score = |seed: u64| {
            let mut bots = [bot(number), bot(number - 1)];
            bots.rotate_left(seed as usize % 2);
            let winner = play(&mut engine, bots, Rules::default(), seed, |_, _| {})
                .outcome()
                .unwrap()
                .winner;
            winner.map_or(1, |winner| 2 * u32::from(winner == Color::ALL[seed as usize % 2]))
        };
        let percent = (0..400).map(score).sum::<u32>() / 8;
        assert!((60..=80).contains(&percent), "bot {number} scores {percent}%");
    }
}

#[test]
fn under_every_rule_no_bot_plays_at_random_leaves_a_four_or_throws_a_plain_win_away() {
    let (mut engine, mut solver) = (Engine::new(), Engine::new());
    let mut in_two = Limits::nodes(2_000);
    in_two.depth = Some(2);
    for (rule, one) in Rule::ALL.into_iter().flat_map(|rule| Bot::all().map(move |bot| (rule, bot)))
    {
        let rules = Rules::five_in_a_row(Size::default(), rule).unwrap();
        play(&mut engine, [one; 2], rules, rule as u64, |game, point| {
            let (position, mover) = (game.position(), game.to_move());
            let mut next = game.clone();
            next.play(Move::Place(point)).unwrap();
            let blocks =
                Vec::from_iter(position.legal_points().filter(|&at| position.wins_at(at, !mover)));
            let nearest = position.stones().map(|stone| stone.0.distance(point)).min();
            let had_win =
                solver.solve(game, Means::Fours, in_two, &mut Unobserved).proof().is_some();
            let keeps_it =
                solver.solve_threat(&next, Means::Threats, Limits::nodes(9_000), &mut Unobserved);
            let context = format!("{one:?} under {rule} plays {point} after {:?}", game.moves());
            if next.outcome().is_none() {
                assert!(!had_win || keeps_it.proof().is_some(), "{context}");
                assert!(
                    blocks.len() != 1
                        || blocks == [point]
                        || rule == Rule::Caro
                        || rule == Rule::CaroExact,
                    "{context}"
                );
                assert!(nearest.is_none_or(|distance| distance <= 4), "{context}");
            }
        });
    }
}

#[test]
fn every_bot_varies_its_opening() {
    let mut engine = Engine::new();
    let mut game = Game::new(Rules::default());
    game.play("h8".parse().unwrap()).unwrap();
    for one in Bot::all() {
        let reply = |seed| {
            engine.play_as(&game, one, Limits::nodes(2_000), seed, &mut Unobserved).unwrap().point()
        };
        assert!(BTreeSet::from_iter((0..12).map(reply)).len() >= 3, "{one:?}");
    }
}

/// Whether a stone of the mover's lies so many steps from the point along one of these lines.
fn has_friend(game: &Game, point: Point, lines: &[Direction], steps: i32) -> bool {
    let near = lines
        .iter()
        .flat_map(|&line| [-steps, steps].map(|by| game.rules().size().step(point, line, by)));
    near.flatten().any(|at| game.position().stone(at) == Some(game.to_move()))
}

#[test]
fn a_style_shows_in_the_moves() {
    let mut engine = Engine::new();
    let mut share = |number, shows: fn(&Game, Point) -> bool| {
        let (mut shown, mut all) = (0.0, 0.0);
        for seed in 0..30 {
            play(&mut engine, [bot(5), bot(number)], Rules::default(), seed, |game, point| {
                if game.to_move() == Color::White {
                    (shown, all) = (shown + f64::from(shows(game, point)), all + 1.0);
                }
            });
        }
        shown / all
    };
    let follows: fn(&Game, Point) -> bool = |game, point| {
        game.moves().last().and_then(|mv| mv.point()).is_some_and(|at| at.distance(point) == 1)
    };
    let touches: fn(&Game, Point) -> bool =
        |game, point| has_friend(game, point, &Direction::ALL, 1);
    let is_straight: fn(&Game, Point) -> bool =
        |game, point| has_friend(game, point, &Direction::ALL[..2], 1);
    for (fond, other, shows) in [(1, 2, follows), (4, 3, touches), (7, 8, is_straight)] {
        let shares = [fond, other].map(|number| share(number, shows));
        assert!(shares[0] > shares[1] + 0.08, "bots {fond} and {other}: {shares:?}");
    }
}
