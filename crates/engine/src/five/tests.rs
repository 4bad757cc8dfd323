//! Holds the fast board to the plain rules on seeded random positions.

use fastrand::Rng;
use wuzi_rules::{Color, Point, Position, Rule, Rules, Size};

use super::cell::Cell;
use super::combo::{self, FIVE, OPEN_FOUR};
use super::{Board, Kernel, Tables};

/// Plays crowded games without a five, and calls `check` after each move and each undo.
fn on_random_positions(games: u64, mut check: impl FnMut(&mut Board, &Position)) {
    for rule in Rule::ALL {
        let tables = Tables::built_in(rule);
        for seed in 0..games {
            let mut rng = Rng::with_seed(seed);
            let (width, height) = [(9, 9), (26, 5), (6, 26), (11, 8)][seed as usize % 4];
            let rules = Rules::five_in_a_row(Size::new(width, height).unwrap(), rule).unwrap();
            let mut position = Position::new(rules);
            let mut board = Board::new(&tables, &position);
            let mut played = Vec::new();
            for _ in 0..90 {
                let mover = position.to_move();
                let quiet: Vec<Point> = position
                    .empty_points()
                    .filter(|&point| !position.wins_at(point, mover))
                    .collect();
                if quiet.is_empty() || (!played.is_empty() && rng.u8(..6) == 0) {
                    position.set_stone(played.pop().unwrap(), None);
                    board.undo();
                } else {
                    let point = quiet[rng.usize(..quiet.len())];
                    position.set_stone(point, Some(mover));
                    board.play(Cell::of(point));
                    played.push(point);
                }
                position.set_to_move(!mover);
                check(&mut board, &position);
            }
        }
    }
}

fn after(position: &Position, point: Point, color: Color) -> Position {
    let mut next = position.clone();
    next.set_stone(point, Some(color));
    next
}

fn can_win(position: &Position, color: Color) -> bool {
    position.empty_points().any(|point| position.wins_at(point, color))
}

#[test]
fn fives_and_fouls_agree_with_the_plain_rules() {
    let mut fouls = 0;
    on_random_positions(40, |board, position| {
        for color in Color::ALL {
            let fives: Vec<_> =
                position.empty_points().filter(|&p| position.wins_at(p, color)).collect();
            assert_eq!(board.cells_with(color, FIVE).map(Cell::point).collect::<Vec<_>>(), fives);
            assert_eq!(board.count(color, FIVE) as usize, fives.len());
        }
        for point in position.empty_points() {
            let legal = board.is_legal(Cell::of(point), Color::Black);
            assert_eq!(legal, position.foul(point).is_none(), "{point} in {position:?}");
            fouls += u32::from(!legal);
        }
    });
    assert!(fouls > 1000);
}

#[test]
fn fouls_match_the_reference_positions() {
    let tables = Tables::built_in(Rule::Renju);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../rules/tests/data/renju-forbidden.tsv");
    for row in std::fs::read_to_string(path).unwrap().lines() {
        let mut position =
            Position::new(Rules::five_in_a_row(Size::default(), Rule::Renju).unwrap());
        let mut moves = row.split('\t').next().unwrap();
        for color in Color::ALL.into_iter().cycle().take(moves.matches(char::is_alphabetic).count())
        {
            let end = moves[1..].find(char::is_alphabetic).map_or(moves.len(), |end| end + 1);
            position.set_stone(moves[..end].parse().unwrap(), Some(color));
            moves = &moves[end..];
        }
        let mut board = Board::new(&tables, &position);
        for point in position.empty_points() {
            let legal = board.is_legal(Cell::of(point), Color::Black);
            assert_eq!(legal, position.foul(point).is_none(), "{point} in {row}");
        }
    }
}

#[test]
fn moves_and_undos_leave_what_a_fresh_board_has() {
    on_random_positions(8, |board, position| {
        let mut fresh = Board::new(board.tables, position);
        assert_eq!((board.hash(), board.evaluate()), (fresh.hash(), fresh.evaluate()));
        assert!(board.candidates().eq(fresh.candidates()));
        for (cell, color) in board.empty_cells().flat_map(|cell| Color::ALL.map(|c| (cell, c))) {
            assert_eq!(board.combo(cell, color), fresh.combo(cell, color));
            assert_eq!(board.threats(cell, color), fresh.threats(cell, color));
        }
    });
}

#[test]
fn blocks_are_exactly_the_moves_that_stop_a_five() {
    let mut far_blocks = 0;
    on_random_positions(24, |board, position| {
        let mover = position.to_move();
        if can_win(position, !mover) {
            let stop = |&point: &Point| !can_win(&after(position, point, mover), !mover);
            let mut expected: Vec<_> = position.legal_points().filter(stop).collect();
            let mut found: Vec<_> = board.blocks().iter().map(|cell| cell.point()).collect();
            expected.sort();
            found.sort();
            assert_eq!(found, expected, "{position:?}");
            far_blocks += u32::from(found.len() > 1);
        }
    });
    assert!(far_blocks > 0, "Caro's second block never arose");
}

#[test]
fn an_open_four_is_unstoppable_and_only_its_defences_prevent_it() {
    let mut seen = 0;
    on_random_positions(12, |board, position| {
        let attacker = !position.to_move();
        let Some(defences) = board.three_defences().filter(|_| !board.has(attacker, FIVE)) else {
            return;
        };
        seen += 1;
        let four = board.cells_with(attacker, OPEN_FOUR).next().unwrap();
        let four = after(position, four.point(), attacker);
        assert!(
            four.empty_points().all(|block| can_win(&after(&four, block, !attacker), attacker))
        );
        for cell in board.empty_cells() {
            board.play(cell);
            assert!(board.has(attacker, OPEN_FOUR) || defences.contains(&cell));
            board.undo();
        }
    });
    assert!(seen > 100);
}

#[test]
fn combinations_are_numbered_in_the_order_listed() {
    let by_shapes = combo::by_shapes();
    assert_eq!(combo::all().count(), combo::COMBOS);
    for (index, [a, b, c, d]) in combo::all().enumerate() {
        let packed = [c, a, d, b].into_iter().fold(0, |all, shape| all << 4 | shape as usize);
        assert_eq!(usize::from(by_shapes[packed]), index);
    }
}

#[test]
fn the_scalar_kernel_searches_the_same_tree() {
    for game in crate::bench_games() {
        let analyze = |kernel| {
            let mut engine = crate::Engine::new();
            let mut tables = Tables::built_in(game.rules().rule());
            tables.kernel = kernel;
            engine.tables = Some(tables);
            engine.analyze(&game, crate::Limits::nodes(20_000), &mut crate::Unobserved)
        };
        let scalar = analyze(Kernel::SCALAR);
        for kernel in Kernel::available() {
            assert_eq!(analyze(kernel), scalar, "{}", kernel.name());
        }
    }
}
