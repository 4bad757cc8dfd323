//! Fits the engine's tables to its own games. `docs/training.md` has the recipe.

mod fit;
mod games;
mod gate;
mod mine;
mod model;
mod selfplay;
mod weight_files;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Writes the crude tables that the first generation plays with
    Seed(weight_files::SeedOptions),
    /// Adds games to a file; run it again to resume
    Selfplay(selfplay::Options),
    /// Fits one rule's tables to files of games
    Fit(fit::Options),
    /// Plays changed weights or search constants against the built-in ones
    Gate(gate::Options),
    /// Mines the built-in puzzles from games between the levels
    Puzzles(mine::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Seed(options) => weight_files::write_seed(&options),
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Gate(options) => gate::run(&options),
        Command::Puzzles(options) => mine::run(&options),
        Command::Fit(options) => fit::run(&options),
    }
}
