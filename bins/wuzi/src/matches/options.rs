//! The options that `match` and `tournament` share.

use std::path::PathBuf;

use wuzi_app::Start;
use wuzi_arena::{Sprt, WinningScore};
use wuzi_record::Player;

use super::players::{Setting, program};
use crate::options::GameOptions;

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Options {
    /// level:1 to level:10, bot:NAME, or engine:PATH
    #[arg(value_name = "PLAYER", value_parser = program, required_unless_present = "config")]
    pub players: Vec<Player>,
    /// Players and options from TOML; what the command line says outranks its options
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// How many games each two play; each opening is played twice, with the colours exchanged
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub concurrency: u16,
    /// One opening to a line, as move text or as offsets from the centre [default: balanced ones, made from --seed]
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// An opening rule for the players to follow, such as swap2; or one of the 26 named openings
    #[arg(long, value_name = "NAME", conflicts_with = "openings")]
    pub opening: Option<Start>,
    /// Calls a game drawn once it has this many moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub draw_after: Option<u16>,
    /// Calls a game won once both players have scored it so for MOVES moves each, by default 3
    #[arg(long, value_name = "SCORE[,MOVES]")]
    pub win_score: Option<WinningScore>,
    /// Keeps the games as SGF as they finish; the same command again resumes the run
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Adds every line to and from each engine, and its stderr, to this file
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Plays only the Ith of N shares of the games, for `wuzi merge` to put together
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    pub shard: (usize, usize),
    /// Prints the standings on stderr after every N games; a terminal shows them all the time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub every: Option<u32>,
    #[command(flatten)]
    pub reporting: Reporting,
    #[command(flatten)]
    pub limits: Limits,
    #[command(flatten)]
    pub game: GameOptions,
}

/// Each is a list of the values of a [`Setting`].
#[derive(clap::Args)]
#[command(
    next_help_heading = "Limits, one for all the players or one for each with commas between"
)]
pub struct Limits {
    /// Milliseconds a move; 0 sets no limit [default: 100, for a player with no other limit]
    #[arg(long, value_name = "MS[,MS]")]
    pub time: Option<String>,
    /// A clock for each game: minutes (3), with seconds added after each move (0.5+0.1), or none
    #[arg(long, value_name = "TIME[,TIME]")]
    pub clock: Option<String>,
    /// Nodes a move; 0 sets no limit. Levels below 10 keep their own limits
    #[arg(long, value_name = "N[,N]")]
    pub nodes: Option<String>,
    /// The deepest search; 0 sets no limit
    #[arg(long, value_name = "N[,N]")]
    pub depth: Option<String>,
    /// Search threads [default: 1]
    #[arg(long, value_name = "N[,N]")]
    pub threads: Option<String>,
    /// The memory that an engine is told it may use, in MiB [default: 350]
    #[arg(long, value_name = "MIB[,MIB]")]
    pub memory: Option<String>,
    /// How many milliseconds a move may overstep its time without losing the game [default: 1000]
    #[arg(long, value_name = "MS[,MS]")]
    pub tolerance: Option<String>,
    /// For the Nth player, or for all: name, arg, folder, info.KEY, or one of these limits; may be repeated
    #[arg(long, value_name = "[N:]KEY=VALUE", value_parser = Setting::parse)]
    pub set: Vec<Setting>,
}

#[derive(clap::Args)]
pub struct TournamentOptions {
    /// The first player meets each of the rest, who do not meet each other
    #[arg(long)]
    pub gauntlet: bool,
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Args)]
pub struct MergeOptions {
    /// The --out files of one run's shards
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    /// Adds the games to this file
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub reporting: Reporting,
}

#[derive(clap::Args)]
pub struct Reporting {
    /// Tests whether the first player is HIGH Elo stronger rather than LOW; a run ends once that is decided
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// Prints one JSON object for a match, and one for each player of a tournament
    #[arg(long)]
    pub json: bool,
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(share, shares)| share.parse().ok().zip(shares.parse().ok()));
    let valid = numbers.filter(|&(share, shares): &(usize, usize)| (1..=shares).contains(&share));
    valid.map(|(share, shares)| (share - 1, shares)).ok_or("a shard is from 1/N to N/N")
}
