//! A match between two evaluations, or two sets of search constants.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use wuzi_arena::{Allowance, Contest, Entrant, Format, Journal, Sprt};
use wuzi_record::{Player, PlayerKind};
use wuzi_rules::{Rule, Rules, Size};

use crate::evaluation::Evaluation;

const HASH_BYTES: usize = 2 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// Search constants to change, as futility_margin=80
    pub changes: Vec<String>,
    /// What to try: a network file, a folder of tables, or "tables" for the built-in ones
    #[arg(long, default_value = "built-in")]
    pub weights: Evaluation,
    /// The same for the opponent
    #[arg(long, default_value = "built-in")]
    pub against: Evaluation,
    #[arg(long, default_value_t)]
    pub rule: Rule,
    #[arg(long, default_value = "15")]
    pub size: Size,
    /// The most games to play
    #[arg(long, default_value_t = 2_000)]
    pub games: usize,
    /// Milliseconds a move
    #[arg(long, default_value_t = 20)]
    pub time: u64,
    /// Nodes a move instead, which a busy machine does not disturb
    #[arg(long)]
    pub nodes: Option<u64>,
    /// Stops once it is shown to be HIGH Elo stronger or only LOW
    #[arg(long, value_name = "LOW,HIGH", default_value = "0,15", allow_hyphen_values = true)]
    pub sprt: Sprt,
    /// Plays all the games, for a figure that stopping early has not flattered
    #[arg(long)]
    pub all: bool,
    #[arg(long, default_value_t = 1)]
    pub concurrency: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = Rules::five_in_a_row(options.size, options.rule)?;
    let time = options.nodes.is_none().then_some(Duration::from_millis(options.time));
    let entrant = |evaluation: &Evaluation, changes| -> Result<Entrant> {
        Ok(Entrant {
            make_engine: Box::new(evaluation.engines(rules, changes, HASH_BYTES)?),
            ..Entrant::new(
                Player { name: String::new(), kind: PlayerKind::Level(10) },
                Allowance { time, nodes: options.nodes, ..Allowance::default() },
            )
        })
    };
    let entrants =
        vec![entrant(&options.weights, &options.changes)?, entrant(&options.against, &[])?];
    let contest = Contest {
        // Far from the seeds of self-play, whose openings the weights have seen.
        seed: 1 << 31,
        concurrency: options.concurrency,
        sprt: Some(options.sprt).filter(|_| !options.all),
        ..Contest::new(Format::Match, rules, entrants, options.games)
    };
    let mut journal = Journal::of(&contest);
    contest.run(&mut journal, &AtomicBool::new(false), |_, _| {})?;
    let tally = journal.standings().tally_of(0);
    let [ours, theirs] = [0, 1].map(|place| journal.standings().players[place].mean_ms());
    let verdict = options.sprt.verdict_name(tally);
    let [elo, error] = [tally.elo(), tally.elo_error()].map(|figure| figure.unwrap_or(f64::NAN));
    println!(
        "{verdict}: {elo:+.0} ± {error:.0} Elo in {} games; {ours:.1} and {theirs:.1} ms a move",
        tally.games()
    );
    Ok(())
}
