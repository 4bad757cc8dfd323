//! How fast and how truthful reviews are. Arguments choose among `speed`, `first`, `planted` and `chances`.

use std::time::Instant;

use fastrand::Rng;
use wuzi_coach::{Coach, Turn, Verdict};
use wuzi_engine::{Engine, Limits, Means, Unobserved};
use wuzi_record::Record;
use wuzi_rules::{Game, Move, Rule, Rules, Size};

const PLAY_NODES: u64 = 8_000;
/// Far more than a review spends, to be sure of what is planted.
const CHECK_NODES: u64 = 400_000;
/// Far from the seeds of the games that the evaluation was fitted to.
const FIRST_SEED: u64 = 1 << 50;
const CHANCE_GAMES: u64 = 700;

fn opening(engine: &mut Engine, number: u64) -> Game {
    let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju][number as usize % 3];
    engine
        .balanced_opening(Rules::five_in_a_row(Size::default(), rule).unwrap(), FIRST_SEED + number)
        .unwrap()
}

fn play_on(engine: &mut Engine, game: &mut Game, most_moves: usize) {
    while game.outcome().is_none() && game.moves().len() < most_moves {
        game.play(engine.think(game, Limits::nodes(PLAY_NODES), &mut Unobserved).best_move())
            .unwrap();
    }
}

fn turns(game: &Game) -> Vec<Turn> {
    Turn::all(&Record::from_game(game))
}

fn speed(engine: &mut Engine) {
    let long_game = |number| {
        let mut game = opening(engine, number);
        play_on(engine, &mut game, 60);
        (game.moves().len() == 60).then_some(game)
    };
    let time = |game: Game| {
        let start = Instant::now();
        Coach::new(&mut Unobserved).review(&turns(&game), |_, _| {});
        start.elapsed()
    };
    let mut times: Vec<_> = (0..).filter_map(long_game).take(9).map(time).collect();
    times.sort();
    println!("nine games of 60 moves: median {:.1?}, slowest {:.1?}", times[4], times[8]);
}

/// Over games that were won, of 20 to 60 moves.
fn first_finding(engine: &mut Engine) {
    let mut times = Vec::new();
    for number in 0..30 {
        let mut game = opening(engine, number);
        play_on(engine, &mut game, 60);
        if game.outcome().is_some() && game.moves().len() >= 20 {
            let (start, mut first) = (Instant::now(), None);
            Coach::new(&mut Unobserved).review(&turns(&game), |_, finding| {
                first = first.or(finding.map(|_| start.elapsed()));
            });
            times.push(first.unwrap_or(start.elapsed()));
        }
    }
    times.sort();
    let (games, median) = (times.len(), times[times.len() / 2]);
    println!(
        "first finding in {games} games: median {median:.1?}, slowest {:.1?}",
        times[games - 1]
    );
}

/// A move near the best one that loses a sound position by force, or throws away a proved win.
fn plant(engine: &mut Engine, game: &Game, missed_win: bool, rng: &mut Rng) -> Option<Game> {
    let wins = |engine: &mut Engine, game: &Game, nodes| {
        engine.solve(game, Means::Threats, Limits::nodes(nodes), &mut Unobserved).proof().is_some()
    };
    let best = |engine: &mut Engine, game: &Game| {
        engine.analyze(game, Limits::nodes(CHECK_NODES), &mut Unobserved).lines.into_iter().next()
    };
    if missed_win && !wins(engine, game, CHECK_NODES / 8) {
        return None;
    }
    let sound = best(engine, game).filter(|line| line.score.win_chance() >= 0.35)?;
    let near = game
        .position()
        .legal_points()
        .filter(|point| (1..=2).contains(&point.distance(sound.points[0])));
    let mut next = game.clone();
    next.play(Move::Place(rng.choice(near.collect::<Vec<_>>())?)).ok()?;
    let harms = if missed_win {
        best(engine, &next)?.score.win_chance() >= 0.2
    } else {
        wins(engine, &next, CHECK_NODES)
    };
    harms.then_some(next)
}

fn planted(engine: &mut Engine) {
    let mut games = 0;
    let mut named = 0;
    let mut turning_points = 0;
    for number in 0.. {
        let mut game = opening(engine, number);
        let mut rng = Rng::with_seed(number);
        let missed_win = games % 2 == 1;
        play_on(engine, &mut game, 50);
        let mut turns_played = turns(&game).split_off(8.min(game.moves().len()));
        rng.shuffle(&mut turns_played);
        let Some(mut game) =
            turns_played.iter().find_map(|turn| plant(engine, &turn.game, missed_win, &mut rng))
        else {
            continue;
        };
        let index = game.moves().len() - 1;
        play_on(engine, &mut game, 70);
        let review = Coach::new(&mut Unobserved).review(&turns(&game), |_, _| {}).unwrap();
        named += u32::from(review.remarks()[index].verdict >= Verdict::Blunder);
        turning_points += u32::from(review.turning_point() == Some(index));
        games += 1;
        if games == 100 {
            break;
        }
    }
    println!(
        "of 100 planted moves, {named} are called a blunder or a missed win, and {turning_points} the turning point"
    );
}

fn chances(engine: &mut Engine) {
    let mut tenths = [(0, 0.0, 0.0); 10];
    for number in 0..CHANCE_GAMES {
        // The first thousand are those that `SURENESS` was fitted to.
        let mut game = opening(engine, 1_000 + number);
        let mut rng = Rng::with_seed(number);
        let first = game.moves().len();
        play_on(engine, &mut game, usize::MAX);
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let mut observer = Unobserved;
        let mut coach = Coach::new(&mut observer);
        // Every ninth position, so that which are taken does not depend on how the game ends.
        for turn in turns(&game).iter().take(80).skip(first + rng.usize(..9)).step_by(9) {
            let chance = coach.chance(&turn.game);
            let score = winner.map_or(0.5, |winner| f64::from(winner == turn.game.to_move()));
            // A review states both sides' chances.
            for (chance, score) in [(chance, score), (1.0 - chance, 1.0 - score)] {
                let (count, stated, real) = &mut tenths[((chance * 10.0) as usize).min(9)];
                *count += 1;
                *stated += chance;
                *real += score;
            }
        }
    }
    for (count, stated, real) in tenths {
        let [stated, real] = [stated, real].map(|sum| 100.0 * sum / f64::from(count));
        println!("{count:5} positions: stated {stated:4.1}%, real {real:4.1}%");
    }
}

fn main() {
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, measure) in [
        ("speed", speed as fn(&mut Engine)),
        ("first", first_finding),
        ("planted", planted),
        ("chances", chances),
    ] {
        if chosen.is_empty() || chosen.iter().any(|argument| argument == name) {
            let mut engine = Engine::new();
            engine.set_hash_bytes(2 << 20);
            measure(&mut engine);
        }
    }
}
