use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use wuzi_engine::{Stopwatch, bench, instruction_set};

use crate::options::print_json;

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
    let (nodes, time) = bench(&Stopwatch::start());
    let (nodes_per_second, simd) = ((nodes as f64 / time.as_secs_f64()) as u64, instruction_set());
    if options.json {
        return print_json(&Report { nodes, nodes_per_second, simd });
    }
    Ok(writeln!(io::stdout(), "{nodes} nodes, {nodes_per_second} nodes a second ({simd})")?)
}
