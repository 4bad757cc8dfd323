use std::fs::OpenOptions;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use wuzi_engine::training::rough_opening;
use wuzi_engine::{Engine, Limits, Score, Unobserved};
use wuzi_rules::{Color, Game, Move, Point, Rule, Rules, Size};

use crate::evaluation::Evaluation;
use crate::games::PlayedGame;

/// A game this long is called a draw: little is learnt from the rest.
const MOST_MOVES: usize = 120;
/// One move in this many is random, because a search meets more bad moves than good games do.
const RANDOM_MOVE_EVERY: u32 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The file of games
    pub out: PathBuf,
    #[arg(long, default_value_t)]
    pub rule: Rule,
    #[arg(long, default_value = "15")]
    pub size: Size,
    /// How many games the file should hold
    #[arg(long)]
    pub games: u64,
    /// Nodes a move
    #[arg(long, default_value_t = 5_000)]
    pub nodes: u64,
    /// Files with different seeds hold different games
    #[arg(long, default_value_t = 0)]
    pub seed: u32,
    /// A network file, a folder of tables, or "tables" for the built-in ones
    #[arg(long, default_value = "built-in")]
    pub weights: Evaluation,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = Rules::five_in_a_row(options.size, options.rule)?;
    let mut engine = options.weights.engines(rules, &[], 256 << 10)?();
    let opened = OpenOptions::new().read(true).append(true).create(true).open(&options.out);
    let mut file = opened.with_context(|| format!("cannot open {}", options.out.display()))?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    // A kill may have left half a line.
    file.set_len(text.rfind('\n').map_or(0, |end| end as u64 + 1))?;
    for number in text.matches('\n').count() as u64..options.games {
        let seed = u64::from(options.seed) << 32 | number;
        let game = game(&mut engine, rules, options.nodes, seed)?;
        file.write_all(format!("{game}\n").as_bytes())?;
    }
    Ok(())
}

pub fn game(engine: &mut Engine, rules: Rules, nodes: u64, seed: u64) -> Result<PlayedGame> {
    let mut game = rough_opening(engine, rules, seed).context("found no balanced opening")?;
    let rng = &mut Rng::with_seed(!seed);
    let mut moves: Vec<_> = game.moves().iter().map(|&mv| (mv, None)).collect();
    let mut winner = None;
    while game.outcome().is_none() && moves.len() < MOST_MOVES {
        let analysis = engine.think(&game, Limits::nodes(nodes), &mut Unobserved);
        let Some(line) = analysis.lines.first() else { break };
        if matches!(line.score, Score::WinIn(..=7)) {
            winner = Some(game.to_move());
            moves.push((analysis.best_move(), Some(1.0)));
            break;
        }
        let mut played = (analysis.best_move(), Some(line.score.win_chance() as f32));
        if analysis.depth > 1 && rng.u32(..RANDOM_MOVE_EVERY) == 0 {
            played = stray(engine, &game, line.points[0], rng).map_or(played, |mv| (mv, None));
        }
        game.play(played.0)?;
        moves.push(played);
    }
    let black_result = match winner.or(game.outcome().and_then(|outcome| outcome.winner)) {
        Some(Color::Black) => 1.0,
        Some(Color::White) => 0.0,
        None => 0.5,
    };
    Ok(PlayedGame { rules: game.rules(), black_result, moves })
}

/// A random move near the best one, unless it loses so plainly that the game would teach nothing.
fn stray(engine: &mut Engine, game: &Game, best: Point, rng: &mut Rng) -> Option<Move> {
    let beside: Vec<_> =
        game.position().legal_points().filter(|at| at.distance(best) <= 2).collect();
    let mv = Move::Place(rng.choice(beside)?);
    let mut after = game.clone();
    after.play(mv).ok()?;
    let reply = engine.think(&after, Limits::nodes(100), &mut Unobserved);
    (!matches!(reply.lines.first()?.score, Score::WinIn(_))).then_some(mv)
}
