//! A match of changed weights or search constants against the built-in ones.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use wuzi_arena::{Allowance, Entrant, Journal, Match, Openings, Sprt};
use wuzi_engine::training::{Tuning, engine_with};
use wuzi_record::{Player, PlayerKind};
use wuzi_rules::{Rule, Rules, Size};

use crate::weight_files;

#[derive(clap::Args)]
pub struct Options {
    /// Search constants to change, as futility_margin=80
    changes: Vec<String>,
    /// A folder of weights to try
    #[arg(long)]
    weights: Option<PathBuf>,
    #[arg(long, default_value_t)]
    rule: Rule,
    #[arg(long, default_value = "15")]
    size: Size,
    /// The most games to play
    #[arg(long, default_value_t = 2_000)]
    games: usize,
    /// Milliseconds a move
    #[arg(long, default_value_t = 20)]
    time: u64,
    /// Nodes a move instead, which a busy machine does not disturb
    #[arg(long)]
    nodes: Option<u64>,
    #[arg(long, default_value = "0,15", allow_hyphen_values = true)]
    sprt: Sprt,
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let mut changed = Tuning::default();
    for change in &options.changes {
        let (name, value) =
            change.split_once('=').with_context(|| format!("{change} is not NAME=VALUE"))?;
        let field = changed.fields().into_iter().find(|field| field.0 == name);
        *field.with_context(|| format!("there is no constant {name}"))?.1 = value.parse()?;
    }
    let time = options.nodes.is_none().then_some(Duration::from_millis(options.time));
    let (rule, allowance) =
        (options.rule, Allowance { time, nodes: options.nodes, ..Allowance::default() });
    let entrant = |folder: Option<&PathBuf>, tuning: Tuning| -> Result<Entrant> {
        let weights = weight_files::read(folder.map(PathBuf::as_path), rule)?;
        let make_engine = Box::new(move || {
            let mut engine = engine_with(rule, weights.clone(), tuning.clone());
            engine.set_hash_bytes(2 << 20);
            engine
        });
        Ok(Entrant {
            player: Player { name: String::new(), kind: PlayerKind::Level(10) },
            allowance,
            make_engine,
        })
    };
    let contest = Match {
        rules: Rules::five_in_a_row(options.size, rule)?,
        entrants: [entrant(options.weights.as_ref(), changed)?, entrant(None, Tuning::default())?],
        openings: Openings::Generated,
        // Far from the seeds of self-play, whose openings the weights have seen.
        seed: 1 << 31,
        games: options.games,
        shard: (0, 1),
        concurrency: options.concurrency,
        sprt: Some(options.sprt),
    };
    let mut journal = Journal::new(None);
    contest.run(&mut journal, &AtomicBool::new(false), |_, _| {})?;
    let (tally, [ours, theirs]) = (journal.standings().tally, journal.standings().mean_ms());
    let verdict = options.sprt.verdict_name(tally);
    let [elo, error] = [tally.elo(), tally.elo_error()].map(|figure| figure.unwrap_or(f64::NAN));
    println!(
        "{verdict}: {elo:+.0} ± {error:.0} Elo in {} games; {ours:.1} and {theirs:.1} ms a move",
        tally.games()
    );
    Ok(())
}
