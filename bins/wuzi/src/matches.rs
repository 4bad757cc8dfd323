//! `match` and `merge`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, ensure};
use serde::Serialize;
use wuzi_app::{Start, Texts};
use wuzi_arena::{Allowance, Entrant, Journal, Match, Openings, Sprt, parse_openings};
use wuzi_record::{Player, PlayerKind, printable};

use crate::options::{self, Context, GameOptions, complain, print_json, progress_bar};

const DEFAULT_MS: u64 = 100;

#[derive(clap::Args)]
pub struct Options {
    /// level:1 to level:10, bot:NAME, or engine:PATH
    #[arg(value_name = "PLAYER", value_parser = program)]
    player: Player,
    /// The opponent
    #[arg(value_name = "PLAYER", value_parser = program)]
    opponent: Player,
    /// How many games to play; each opening is played twice, with the colours exchanged
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Milliseconds a move, for both or for each; 0 sets no limit [default: 100, unless --nodes limits that side]
    #[arg(long, value_name = "MS[,MS]", value_parser = each_side)]
    time: Option<[u64; 2]>,
    /// Nodes a move, for both or for each; 0 sets no limit. Levels below 10 keep their own limits
    #[arg(long, value_name = "N[,N]", value_parser = each_side)]
    nodes: Option<[u64; 2]>,
    /// Search threads, for both or for each
    #[arg(long, value_name = "N[,N]", default_value = "1", value_parser = threads)]
    threads: [u64; 2],
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    concurrency: u16,
    /// One opening to a line, as move text or as offsets from the centre [default: balanced ones, made from --seed]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// An opening rule for the players to follow, such as swap2; or one of the 26 named openings
    #[arg(long, value_name = "NAME", conflicts_with = "openings")]
    opening: Option<Start>,
    /// Keeps the games as SGF as they finish; the same command again resumes the match
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Plays only the Ith of N shares of the games, for `wuzi merge` to put together
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    shard: (usize, usize),
    #[command(flatten)]
    reporting: Reporting,
    #[command(flatten)]
    game: GameOptions,
}

#[derive(clap::Args)]
pub struct MergeOptions {
    /// The --out files of one match's shards
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Adds the games to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    reporting: Reporting,
}

#[derive(clap::Args)]
struct Reporting {
    /// Tests whether the first player is HIGH Elo stronger rather than LOW; a match ends once that is decided
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Prints one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    wins: u32,
    losses: u32,
    draws: u32,
    score: f64,
    score_error: f64,
    elo: Option<f64>,
    elo_error: Option<f64>,
    mean_ms: [f64; 2],
    sprt: Option<&'static str>,
}

fn program(text: &str) -> Result<Player, &'static str> {
    let player = options::player(text)?;
    (player.kind != PlayerKind::Human)
        .then_some(player)
        .ok_or("a match is between programs: level:N, bot:NAME or engine:PATH")
}

fn each_side(text: &str) -> Result<[u64; 2], &'static str> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    let number = |text: &str| {
        text.trim().parse::<u32>().map_err(|_| "give one whole number, or two with a comma between")
    };
    Ok([number(first)?.into(), number(second)?.into()])
}

fn threads(text: &str) -> Result<[u64; 2], &'static str> {
    let counts = each_side(text)?;
    counts
        .iter()
        .all(|count| (1..=256).contains(count))
        .then_some(counts)
        .ok_or("threads are from 1 to 256")
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(share, shares)| share.parse().ok().zip(shares.parse().ok()));
    let valid = numbers.filter(|&(share, shares): &(usize, usize)| (1..=shares).contains(&share));
    valid.map(|(share, shares)| (share - 1, shares)).ok_or("a shard is from 1/N to N/N")
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::File::open(path)
        .and_then(wuzi_host::read_limited)
        .with_context(|| format!("cannot read {}", path.display()))
}

fn journal(name: Option<String>, file: Option<&Path>) -> Result<Journal> {
    let mut journal = Journal::new(name);
    if let Some(path) = file {
        journal
            .keep_in(path)
            .with_context(|| format!("cannot keep the games in {}", path.display()))?;
    }
    Ok(journal)
}

impl Options {
    fn entrant(&self, side: usize) -> Entrant {
        let limit =
            |given: Option<[u64; 2]>| given.map(|each| each[side]).filter(|&limit| limit > 0);
        let nodes = limit(self.nodes);
        let time =
            limit(self.time).or(nodes.is_none().then_some(DEFAULT_MS)).map(Duration::from_millis);
        let allowance =
            Allowance { time, nodes, threads: self.threads[side] as usize, ..Allowance::default() };
        Entrant::new([&self.player, &self.opponent][side].clone(), allowance)
    }

    fn contest(&self, seed: u64, texts: &Texts) -> Result<Match> {
        let rules = self.game.rules().map_err(|error| anyhow!(texts.rules_error(error)))?;
        anyhow::ensure!(
            self.opening.is_none_or(|start| start.suits(rules)),
            texts.get("opening-unsuited")
        );
        let openings = match (&self.openings, self.opening) {
            (None, Some(Start::Rule(rule))) => Openings::Played(rule),
            (None, Some(named @ Start::Named(_))) => {
                Openings::Listed(Vec::from_iter(named.game(rules, seed)))
            }
            (Some(path), _) => parse_openings(&read(path)?, rules)
                .with_context(|| format!("cannot read {}", path.display()))?,
            _ => Openings::Generated,
        };
        Ok(Match {
            rules,
            entrants: [self.entrant(0), self.entrant(1)],
            openings,
            seed,
            games: self.games as usize,
            shard: self.shard,
            concurrency: self.concurrency.into(),
            sprt: self.reporting.sprt,
        })
    }
}

pub fn run(options: &Options, context: Context) -> Result<()> {
    let texts = context.texts();
    let contest = options.contest(context.seed.unwrap_or(0), &texts)?;
    let mut journal = journal(Some(contest.name()), options.out.as_deref())?;
    let stop = Arc::new(AtomicBool::new(false));
    let on_signal = stop.clone();
    ctrlc::set_handler(move || on_signal.store(true, Relaxed))?;

    let bar =
        progress_bar(contest.numbers().count() as u64, "{wide_bar} {pos}/{len}  {msg}  {eta}");
    bar.set_position(journal.standings().numbers.len() as u64);
    contest.run(&mut journal, &stop, |record, journal| {
        if let Some(forfeit) = record.header.details.get("GC") {
            bar.suspend(|| complain(format_args!("game {}: {forfeit}", record.header.title)));
        }
        let tally = journal.standings().tally;
        bar.set_message(format!("+{} -{} ={}", tally.wins, tally.losses, tally.draws));
        bar.inc(1);
    })?;
    drop(bar);
    options.reporting.print(&journal, &texts)?;
    ensure!(!stop.load(Relaxed), texts.get("match-interrupted"));
    Ok(())
}

pub fn merge(options: &MergeOptions, context: Context) -> Result<()> {
    let shards =
        options.files.iter().map(|path| Ok((path, read(path)?))).collect::<Result<Vec<_>>>()?;
    let gather = |mut journal: Journal| -> Result<Journal> {
        for (path, bytes) in &shards {
            journal.take_in(bytes).with_context(|| format!("cannot merge {}", path.display()))?;
        }
        Ok(journal)
    };
    // A dry run first, so that a wrong file leaves the output as it was.
    let name = gather(Journal::new(None))?.name().map(str::to_owned);
    options.reporting.print(&gather(journal(name, options.out.as_deref())?)?, &context.texts())
}

impl Reporting {
    fn print(&self, journal: &Journal, texts: &Texts) -> Result<()> {
        let (tally, mean_ms) = (journal.standings().tally, journal.standings().mean_ms());
        ensure!(tally.games() > 0, texts.get("match-no-games"));
        let sprt = self.sprt.map(|test| test.verdict_name(tally));
        let (wins, losses, draws) = (tally.wins, tally.losses, tally.draws);
        let (score, score_error, elo, elo_error) =
            (tally.score(), tally.score_error(), tally.elo(), tally.elo_error());
        if self.json {
            return print_json(&Report {
                wins,
                losses,
                draws,
                score,
                score_error,
                elo,
                elo_error,
                mean_ms,
                sprt,
            });
        }
        let endless = if wins > losses { f64::INFINITY } else { f64::NEG_INFINITY };
        let score = format!("{:.1}% ± {:.1}", 100.0 * score, 100.0 * score_error);
        let elo =
            format!("{:+.0} ± {:.0}", elo.unwrap_or(endless), elo_error.unwrap_or(f64::INFINITY))
                .replace("inf", "∞");
        let [first, second] = mean_ms.map(|millis| format!("{millis:.1}"));
        let mut lines = vec![
            printable(journal.name().unwrap_or_default()),
            texts.with("library-tally", &[("wins", &wins), ("losses", &losses), ("draws", &draws)]),
            texts.with("match-score", &[("score", &score), ("elo", &elo)]),
            texts.with("match-times", &[("first", &first), ("second", &second)]),
        ];
        if let Some((test, verdict)) = self.sprt.zip(sprt) {
            let ratio = format!("{:.2} / ±{:.2}", test.log_likelihood_ratio(tally), Sprt::bound());
            lines.push(format!("SPRT: {} (LLR {ratio})", texts.get(&format!("match-{verdict}"))));
        }
        Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
    }
}
