//! One generation of the network: its games, its training and its match against the one before.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use wuzi_rules::{Rule, Size};

use crate::duel::Conditions;
use crate::evaluation::Evaluation;
use crate::network::train;
use crate::{gate, selfplay};

/// The rule and the board's side of each tenth of the games.
const SHARDS: [(Rule, i32); 10] = [
    (Rule::Freestyle, 15),
    (Rule::Renju, 15),
    (Rule::Freestyle, 20),
    (Rule::Freestyle, 15),
    (Rule::Caro, 15),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
];

#[derive(clap::Args)]
pub struct Options {
    /// The folder for the games and the new network.bin. Games already in it are used too
    folder: PathBuf,
    /// What plays the games and is trained further: a network file, or "tables" to start from nothing
    #[arg(long, default_value = "built-in")]
    weights: Evaluation,
    /// The folder of an earlier generation whose games are to be learnt from again
    #[arg(long, value_name = "FOLDER")]
    also: Vec<PathBuf>,
    /// How many games to play
    #[arg(long)]
    games: u64,
    /// Nodes a move
    #[arg(long, default_value_t = 1_500)]
    nodes: u64,
    /// Each generation needs its own
    #[arg(long)]
    seed: u16,
    #[command(flatten)]
    schedule: train::Schedule,
    /// The most games of the match
    #[arg(long, default_value_t = 400)]
    gate_games: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = &options.folder;
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let mut games = Vec::new();
    for earlier in &options.also {
        games.extend(files_of_games(earlier)?);
    }
    SHARDS.par_iter().enumerate().with_max_len(1).try_for_each(|(shard, &(rule, side))| {
        let seed = u32::from(options.seed) * 100 + shard as u32;
        selfplay::run(&selfplay::Options {
            out: folder.join(format!("{seed}.txt")),
            rule,
            size: Size::new(side, side)?,
            games: options.games.div_ceil(SHARDS.len() as u64),
            nodes: options.nodes,
            seed,
            weights: options.weights.clone(),
        })
    })?;
    games.extend(files_of_games(folder)?);
    games.sort();
    games.dedup();

    let from = options.weights.network()?.map(|_| options.weights.clone());
    let out = folder.join("network.bin");
    train::run(&train::Options {
        games,
        out: out.clone(),
        from,
        schedule: options.schedule.clone(),
    })?;
    gate::run(&gate::Options {
        changes: Vec::new(),
        weights: Evaluation::At(out),
        against: options.weights.clone(),
        theirs: Vec::new(),
        conditions: Conditions {
            rule: Rule::Freestyle,
            size: Size::default(),
            time: 0,
            nodes: Some(3 * options.nodes),
            seed: options.seed,
            concurrency: rayon::current_num_threads().try_into()?,
        },
        games: options.gate_games,
        sprt: "0,30".parse().map_err(anyhow::Error::msg)?,
        all: false,
    })
}

fn files_of_games(folder: &Path) -> Result<Vec<PathBuf>> {
    let files = folder.canonicalize().and_then(std::fs::read_dir);
    let listed = files.and_then(|files| files.map(|file| Ok(file?.path())).collect());
    let mut paths: Vec<PathBuf> =
        listed.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    Ok(paths)
}
