use std::time::Duration;

use wuzi_rules::{Game, Rule, Rules, Size};

use crate::{Engine, Limits, Observer, Unobserved};

const DEPTH: u32 = 16;

/// Undecided middle games from the engine's own play.
const POSITIONS: &[(Rule, i32, &str)] = &[
    (Rule::Freestyle, 15, "h12 k11 m12 j7 j11 j10 l12 k12 k10 j9"),
    (Rule::Freestyle, 15, "b8 b7 c8 e8 d6 e5 e7 c5 d5 f6 d4 d7 f9"),
    (Rule::Freestyle, 15, "a4 d4 e4 d5 d6 e5 f6 f7 e6 g6 h5 e7 d7 c8"),
    (Rule::Freestyle, 15, "e8 j10 k11 f4 e5 c8 k6 e6 d7 c6 f7 c7 c5 d5 e4 d9 c9"),
    (Rule::Freestyle, 15, "i1 n2 m3 k5 k6 l6 j4 l7 l4 m5 k7 k8 k4 m4 m6 l5 j5 j6"),
    (Rule::Freestyle, 15, "e7 i10 i7 j9 j8 k9 k8 l8 l9 h9 j10 j7"),
    (Rule::Caro, 15, "d9 f9 b7 e10 g8 h8 d10 h9 h10 f11 d11 d12 g9"),
    (Rule::Freestyle, 20, "l4 l5 n8 j6 m5 k3 k7 j4 j5 i6 h6 i7 i5 h5 j7 i4"),
    (Rule::Standard, 15, "n7 l5 m7 k6 l9 l7 m8 k10 m9 m10"),
    (Rule::Standard, 15, "g5 k2 j2 h4 j3 k3 h2 j5 k5 j4 h6 i7 g4"),
    (Rule::Renju, 15, "c11 b7 b12 d11 b13 g12 e10 d10 d12 e11"),
    (Rule::Renju, 15, "j15 i10 k10 g12 j9 i8 j11 j8 l9 i12 i9 k9 l10"),
];

/// The positions of `wuzi bench`.
pub fn bench_games() -> Vec<Game> {
    let build = |&(rule, side, moves): &(Rule, i32, &str)| {
        let mut game = Game::new(Rules::five_in_a_row(Size::new(side, side).ok()?, rule).ok()?);
        for point in moves.split(' ') {
            game.play(point.parse().ok()?).ok()?;
        }
        Some(game)
    };
    POSITIONS.iter().map(|entry| build(entry).expect("the bench positions are legal")).collect()
}

/// Searches those positions to a fixed depth. The count of nodes is the same on every machine; the
/// time, read from `clock`, is that of the searches alone.
pub fn bench(clock: &dyn Observer) -> (u64, Duration) {
    let (mut engine, limits) = (Engine::new(), Limits { depth: Some(DEPTH), ..Limits::default() });
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for game in bench_games() {
        engine.clear();
        engine.prepare(game.rules());
        let start = clock.elapsed();
        nodes += engine.analyze(&game, limits, &mut Unobserved).nodes;
        time += clock.elapsed() - start;
    }
    (nodes, time)
}

/// The vector instructions that the search uses on this machine, or `"scalar"`.
pub fn instruction_set() -> &'static str {
    crate::five::Kernel::detect().name()
}
