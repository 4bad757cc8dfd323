//! The command line. Each command lives in a module of its own and only does the wiring.

mod bench;
mod check_engine;
#[cfg(windows)]
mod console;
mod convert;
mod explore;
mod filters;
mod input;
mod learning;
mod library;
mod logging;
mod matches;
mod online;
mod options;
mod review;
mod search;
mod serve;
mod show;
mod start;
mod terminal;
#[cfg(feature = "gui")]
mod window;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use wuzi_app::Language;

use crate::matches::{Config, Format};
use crate::options::Context;

/// Gomoku (五子棋): play, study and run engines. With no command, opens the game
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language to speak: en, zh, zh-Hant, ja, ko, ru or vi [default: as in the settings, or the system's]
    #[arg(long, global = true, value_name = "CODE", value_parser = options::language)]
    lang: Option<Language>,
    /// Makes the computer's games repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Opens the window; given a player, starts that game at once
    Gui(start::Options),
    /// Opens the full-screen terminal game; given a player, starts that game at once
    Tui(start::Options),
    /// Plays in plain lines on stdin and stdout; given a player, starts that game at once
    Play(start::Options),
    /// Plays online: joins a friend's game, or makes a room on a server
    Join(online::JoinOptions),
    /// Runs a server for online games
    Serve(serve::Options),
    /// Looks after a server, running or not, from its own WUZI_HOME
    #[command(subcommand)]
    Admin(serve::AdminCommand),
    /// Draws a position and says how the game stands
    Show(show::Options),
    /// Writes a game in another format, or as a diagram
    Convert(convert::Options),
    /// The stored games
    #[command(subcommand)]
    Library(library::Command),
    /// Says what the library's games and books play in a position
    Explore(explore::Options),
    /// Scores the best moves in a position
    Analyze(search::AnalyzeOptions),
    /// Proves a win for the side to move
    Solve(search::SolveOptions),
    /// Judges every move of a game, and says why
    Review(review::Options),
    /// Lists the named opponents, weakest first
    Bots(learning::Options),
    /// Lists the built-in puzzles, easiest first
    Puzzles(learning::PuzzleOptions),
    /// Lists the course
    Lessons(learning::Options),
    /// Plays two programs against each other, and says which is stronger
    Match(Box<matches::Options>),
    /// Plays a round robin or a gauntlet between programs, and rates them
    Tournament(Box<matches::TournamentOptions>),
    /// Puts the shards of a match or a tournament together
    Merge(matches::MergeOptions),
    /// Puts an engine through the Gomocup protocol, and says what it gets wrong
    CheckEngine(check_engine::Options),
    /// Searches fixed positions: a node count that is the same everywhere, and the speed
    Bench(bench::Options),
    /// Prints completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Prints the manual page, or writes one for each command into a folder
    Man { folder: Option<std::path::PathBuf> },
}

/// The flags of a `--config` go just after the command's name, where those that were typed override them.
fn with_config(cli: Cli) -> Result<(Cli, Config)> {
    let (name, path) = match &cli.command {
        Some(Command::Match(options)) => ("match", &options.config),
        Some(Command::Tournament(tournament)) => ("tournament", &tournament.options.config),
        _ => ("", &None),
    };
    let Some(path) = path else { return Ok((cli, Config::default())) };
    let config = Config::read(path)?;
    let mut arguments = Vec::from_iter(std::env::args_os());
    // Those before the name are moved behind the flags too.
    let place = arguments.iter().skip(1).position(|argument| argument == name).unwrap_or(0) + 1;
    arguments[1..=place].rotate_right(1);
    arguments.splice(2..2, config.flags.iter().map(Into::into));
    let cli = Cli::try_parse_from(arguments).map_err(|error| {
        let cause = error.to_string().lines().next().unwrap_or_default().replace("error: ", "");
        anyhow::anyhow!("cannot read {}: {cause}", path.display())
    })?;
    Ok((cli, config))
}

fn run(cli: Cli) -> Result<()> {
    let (cli, config) = with_config(cli)?;
    logging::start(matches!(cli.command, Some(Command::Serve(_))))?;
    let context = Context { language: cli.lang, seed: cli.seed };
    let Some(command) = cli.command else {
        #[cfg(feature = "gui")]
        if window::has_display() {
            return window::run(&Default::default(), context);
        }
        return terminal::instead_of_window(context);
    };
    match command {
        Command::Tui(options) => terminal::full_screen(&options, context),
        Command::Play(options) => terminal::plain(&options, context),
        Command::Completions { shell } => {
            // clap_complete panics if it cannot write, as to a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "wuzi", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Command::Man { folder: None } => {
            Ok(clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?)
        }
        Command::Man { folder: Some(folder) } => {
            let written = std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder));
            anyhow::Context::with_context(written, || {
                format!("cannot write in {}", folder.display())
            })
        }
        #[cfg(feature = "gui")]
        Command::Gui(options) => window::run(&options, context),
        #[cfg(not(feature = "gui"))]
        Command::Gui(_) => {
            anyhow::bail!("this build has no window: it was made without the gui feature")
        }
        Command::Show(options) => show::run(&options, context),
        Command::Convert(options) => convert::run(&options, context),
        Command::Library(command) => library::run(&command, context),
        Command::Explore(options) => explore::run(&options, context),
        Command::Analyze(options) => search::analyze(&options, context),
        Command::Solve(options) => search::solve(&options, context),
        Command::Review(options) => review::run(&options, context),
        Command::Bots(options) => learning::bots(&options, context),
        Command::Puzzles(options) => learning::puzzles(&options, context),
        Command::Lessons(options) => learning::lessons(&options, context),
        Command::Join(options) => online::join(&options, context),
        Command::Serve(options) => serve::serve(options),
        Command::Admin(command) => serve::administer(command),
        Command::Match(options) => matches::run(Format::Match, &options, config, context),
        Command::Tournament(tournament) => {
            let format = if tournament.gauntlet { Format::Gauntlet } else { Format::RoundRobin };
            matches::run(format, &tournament.options, config, context)
        }
        Command::CheckEngine(options) => check_engine::run(&options),
        Command::Merge(options) => matches::merge(&options, context),
        Command::Bench(options) => bench::run(&options),
    }
}

fn main() -> ExitCode {
    #[cfg(windows)]
    console::attach_to_parent();
    let Err(error) = run(Cli::parse()) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if let Some(misuse) = error.downcast_ref::<clap::Error>() {
        misuse.exit();
    }
    options::complain(format_args!("{error:#}"));
    ExitCode::FAILURE
}
