//! The command line. Each command lives in a module of its own and only does the wiring.

mod bench;
mod convert;
mod input;
mod library;
mod options;
mod show;
mod start;
#[cfg(feature = "gui")]
mod window;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use wuzi_app::Language;

use crate::options::Context;

/// Gomoku (五子棋): play, study and run engines. With no command, opens the game
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language to speak [default: as in the settings, or the system's]
    #[arg(long, global = true, value_name = "en|zh", value_parser = options::language)]
    lang: Option<Language>,
    /// Makes the computer's games repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Opens the window; given a player, starts that game at once
    Gui(start::Options),
    /// Draws a position and says how the game stands
    Show(show::Options),
    /// Writes a game in another format, or as a diagram
    Convert(convert::Options),
    /// The stored games
    #[command(subcommand)]
    Library(library::Command),
    /// Searches fixed positions: a node count that is the same everywhere, and the speed
    Bench(bench::Options),
}

fn run(cli: Cli) -> Result<()> {
    let context = Context { language: cli.lang, seed: cli.seed };
    match cli.command.unwrap_or_else(|| Command::Gui(Default::default())) {
        #[cfg(feature = "gui")]
        Command::Gui(options) => window::run(&options, context),
        #[cfg(not(feature = "gui"))]
        Command::Gui(_) => {
            anyhow::bail!("this build has no window: it was made without the gui feature")
        }
        Command::Show(options) => show::run(&options, context),
        Command::Convert(options) => convert::run(&options, context),
        Command::Library(command) => library::run(&command, context),
        Command::Bench(options) => bench::run(&options),
    }
}

fn main() -> ExitCode {
    let Err(error) = run(Cli::parse()) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    options::complain(format_args!("{error:#}"));
    ExitCode::FAILURE
}
