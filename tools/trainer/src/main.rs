//! Fits the engine's network and tables to its own games. `docs/reference/trainer.md` has the recipes.

mod duel;
mod evaluation;
mod games;
mod gate;
mod generation;
mod mine;
mod network;
mod selfplay;
mod tables;
mod tune;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Plays games, trains the network on them, and tries it against the one before
    Generation(generation::Options),
    /// Adds games to a file; run it again to resume
    Selfplay(selfplay::Options),
    /// Fits the network to files of games
    Train(network::train::Options),
    /// Plays changed weights or search constants against the built-in ones
    Gate(gate::Options),
    /// Tunes the search constants that go with the network
    Tune(tune::Options),
    /// Writes the crude tables that their first generation plays with
    Seed(tables::weight_files::SeedOptions),
    /// Fits one rule's tables to files of games
    Fit(tables::fit::Options),
    /// Mines the built-in puzzles from games between the levels
    Puzzles(mine::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Generation(options) => generation::run(&options),
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Train(options) => network::train::run(&options),
        Command::Gate(options) => gate::run(&options),
        Command::Tune(options) => tune::run(&options),
        Command::Seed(options) => tables::weight_files::write_seed(&options),
        Command::Fit(options) => tables::fit::run(&options),
        Command::Puzzles(options) => mine::run(&options),
    }
}
