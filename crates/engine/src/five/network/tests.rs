use std::collections::BTreeSet;
use std::iter::repeat;

use fastrand::Rng;
use wuzi_rules::{Color, Point, Position, Rule, Rules, Size};

use super::super::cell::Cell;
use super::super::ordering::{scored, unscored};
use super::super::{Board, Kernel, Tables};
use super::file::{Contents, Scope};
use super::inputs::{rows_by_sight, rows_by_trio, sights_by_key};
use super::layout::{COMBO_ROWS, ROLES, SECTIONS, WINDOW_ROWS};
use super::{Evaluator, Network, NetworkError, SIGHT_SLOTS, TRIO_SLOTS};
use crate::{Engine, Limits, Unobserved, bench_games};

/// Weights over the whole range that a file may have, divided by `damping`, so that sums saturate and wrap.
fn random_network(seed: u64, damping: i16) -> Network {
    let mut rng = Rng::with_seed(seed);
    let sections = SECTIONS.map(|section| {
        let limit = section.limit / if section.limit > 127 { damping } else { 1 };
        (0..section.rows * section.columns).map(|_| rng.i16(-limit..=limit)).collect()
    });
    Network::new(&Contents { sections, ..Contents::built_in() })
}

fn networks() -> [Network; 3] {
    [Network::built_in(), random_network(1, 1), random_network(2, 100)]
}

/// The estimate, and the score of every empty point.
fn outputs(evaluator: &mut Evaluator, board: &mut Board) -> (i32, Vec<(Point, i32)>) {
    let mut moves: Vec<_> = board.empty_cells().map(|cell| scored(cell, 0)).collect();
    let estimate = evaluator.estimate(board);
    evaluator.score(board, &mut moves);
    (estimate, moves.into_iter().map(unscored).map(|(cell, score)| (cell.point(), score)).collect())
}

fn rules(width: i32, height: i32, rule: Rule) -> Rules {
    Rules::five_in_a_row(Size::new(width, height).unwrap(), rule).unwrap()
}

#[test]
fn updated_vector_outputs_are_those_of_a_fresh_scalar_run() {
    let networks = networks();
    for (rule, kernel) in
        Rule::ALL.into_iter().flat_map(|rule| repeat(rule).zip(Kernel::available()))
    {
        let (mut tables, mut scalar) = (Tables::built_in(rule), Tables::built_in(rule));
        (tables.kernel, scalar.kernel) = (kernel, Kernel::SCALAR);
        for seed in 0..6 {
            let (mut rng, network) = (Rng::with_seed(seed), &networks[seed as usize % 3]);
            let (width, height) = [(15, 15), (26, 26), (20, 7), (5, 9)][seed as usize % 4];
            let empty = Position::new(rules(width, height, rule));
            let (mut board, mut played) = (Board::new(&tables, &empty), Vec::new());
            let mut evaluator = Evaluator::new(network, &board);
            for _ in 0..100 {
                let cell = rng.choice(board.empty_cells().collect::<Vec<_>>());
                match cell.filter(|_| played.is_empty() || rng.u8(..4) > 0) {
                    Some(cell) if rng.u8(..20) > 0 => {
                        board.play(cell);
                        played.push(Some(cell));
                    }
                    Some(_) => {
                        board.pass();
                        played.push(None);
                    }
                    None => {
                        board.undo();
                        played.pop();
                    }
                }
                if rng.bool() {
                    let mut fresh = Board::new(&scalar, &empty);
                    for &mv in &played {
                        if let Some(cell) = mv { fresh.play(cell) } else { fresh.pass() }
                    }
                    let expected = outputs(&mut Evaluator::new(network, &fresh), &mut fresh);
                    assert_eq!(outputs(&mut evaluator, &mut board), expected, "{rule} {played:?}");
                }
            }
        }
    }
}

#[test]
fn the_eight_symmetries_give_the_same_outputs() {
    let networks = networks();
    for (game, network) in bench_games().into_iter().zip(networks.iter().cycle()) {
        let (tables, size) = (Tables::built_in(game.rules().rule()), game.rules().size());
        let seen_under = |symmetry: u8| {
            let turn = |point: Point| {
                let flip =
                    |bit: u8, at: i32| if symmetry & bit == 0 { at } else { size.width() - 1 - at };
                let (x, y) = (flip(1, point.column()), flip(2, point.row()));
                if symmetry & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }.unwrap()
            };
            let mut board = Board::new(&tables, &Position::new(game.rules()));
            game.moves().iter().for_each(|mv| board.play(Cell::of(turn(mv.point().unwrap()))));
            let (estimate, scores) = outputs(&mut Evaluator::new(network, &board), &mut board);
            let score = |point| scores.iter().find(|found| found.0 == turn(point)).unwrap().1;
            (estimate, game.position().empty_points().map(score).collect::<Vec<_>>())
        };
        (1..8).for_each(|symmetry| assert_eq!(seen_under(symmetry), seen_under(0)));
    }
}

#[test]
fn the_built_in_network_knows_a_good_position_and_the_move_that_makes_it() {
    let (network, tables) = (Network::built_in(), Tables::built_in(Rule::Freestyle));
    // Two open twos cross at h8, and White's stones are in the corners.
    let mut position = Position::new(Rules::default());
    for (color, stones) in [(Color::Black, "f8 g8 h9 h10"), (Color::White, "a1 a15 o1 o15")] {
        stones.split(' ').for_each(|stone| position.set_stone(stone.parse().unwrap(), Some(color)));
    }
    position.set_to_move(Color::White);
    let mut board = Board::new(&tables, &position);
    let (estimate, scores) = outputs(&mut Evaluator::new(&network, &board), &mut board);
    assert!(estimate < -400, "{estimate}");
    let best = scores.into_iter().max_by_key(|&(_, score)| score).unwrap().0;
    assert!(best.distance("h8".parse().unwrap()) <= 1, "{best}");
}

#[test]
fn every_window_has_a_row_and_every_row_a_window() {
    let rows = rows_by_sight();
    for rule in [Rule::Freestyle, Rule::Renju] {
        let sights = sights_by_key(rule);
        for mover in Color::ALL {
            let used = sights.iter().flat_map(|sight| rows[usize::from(sight[mover])]);
            assert!(BTreeSet::from_iter(used).into_iter().eq(0..WINDOW_ROWS as u16));
        }
    }
    let used = (0..ROLES).flat_map(rows_by_trio).flatten().flatten();
    assert!(BTreeSet::from_iter(used).into_iter().eq(0..COMBO_ROWS as u16));
    // The last slot stands for a point that sees nothing.
    assert!(rows.len() < SIGHT_SLOTS && rows_by_trio(0)[0].len() <= TRIO_SLOTS);
}

#[test]
fn the_tables_judge_the_games_that_a_network_is_not_for() {
    let scope = Scope::new(&[Rule::Renju, Rule::Freestyle], [15, 19]);
    let network = Network::read(&*Contents { scope, ..Contents::built_in() }.to_bytes()).unwrap();
    for game in bench_games() {
        let analyze = |network| {
            Engine::with_network(network).analyze(&game, Limits::nodes(500), &mut Unobserved)
        };
        let is_for = game.rules().size().width() == 15
            && matches!(game.rules().rule(), Rule::Renju | Rule::Freestyle);
        assert_eq!(network.serves(game.rules()), is_for);
        assert_eq!(analyze(Some(network.clone())) != analyze(None), is_for);
    }
    assert!(!network.serves(rules(15, 14, Rule::Renju)));
}

#[test]
fn a_wrong_or_damaged_file_is_refused_with_the_reason() {
    let whole = Contents::built_in().to_bytes();
    assert_eq!(whole, include_bytes!("../../../weights/network.bin"));
    let refusal = |bytes: &[u8]| Network::read(bytes).err().unwrap();
    let changed = |at: usize| {
        let mut bytes = whole.clone();
        bytes[at] ^= 2;
        refusal(&bytes)
    };
    assert!(matches!(refusal(b""), NetworkError::NotANetwork));
    assert!(matches!(
        refusal(include_bytes!("../../../weights/standard.bin")),
        NetworkError::NotANetwork
    ));
    assert!(matches!(changed(7), NetworkError::Version(3)));
    assert!((8..16).all(|at| matches!(changed(at), NetworkError::Shape)));
    assert!(
        (16..40).chain([whole.len() - 1]).all(|at| matches!(changed(at), NetworkError::Checksum))
    );
    for length in [7, 23, 24, whole.len() - 1] {
        assert!(
            matches!(refusal(&whole[..length]), NetworkError::CutShort { found, .. } if found == length)
        );
    }
    let endless = std::io::Read::chain(&*whole, std::io::repeat(0));
    assert!(matches!(Network::read(endless), Err(NetworkError::TooLong { .. })));
    let mut overflowing = Contents::built_in();
    overflowing.sections[0][0] = -32;
    assert!(matches!(refusal(&overflowing.to_bytes()), NetworkError::Range));
}

#[test]
fn the_built_in_network_is_parsed_once() {
    assert!(std::sync::Arc::ptr_eq(&Network::built_in().layers, &Network::built_in().layers));
}
