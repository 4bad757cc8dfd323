use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;
use wuzi_engine::{Engine, Limits, Unobserved, bench_games, instruction_set};

use crate::options::print_json;

const DEPTH: u32 = 16;

#[derive(clap::Args)]
pub struct Options {
    /// Prints one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    nodes: u64,
    nodes_per_second: u64,
    simd: &'static str,
}

pub fn run(options: &Options) -> Result<()> {
    let mut limits = Limits::default();
    limits.depth = Some(DEPTH);
    let mut engine = Engine::new();
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for game in bench_games() {
        engine.clear();
        engine.prepare(game.rules());
        let start = Instant::now();
        nodes += engine.analyze(&game, limits, &mut Unobserved).nodes;
        time += start.elapsed();
    }
    let (nodes_per_second, simd) = ((nodes as f64 / time.as_secs_f64()) as u64, instruction_set());
    if options.json {
        return print_json(&Report { nodes, nodes_per_second, simd });
    }
    Ok(writeln!(io::stdout(), "{nodes} nodes, {nodes_per_second} nodes a second ({simd})")?)
}
