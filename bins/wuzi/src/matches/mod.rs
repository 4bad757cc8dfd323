//! `match`, `tournament` and `merge`.

mod config;
mod json;
mod options;
mod players;
mod report;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context as _, Result, anyhow, ensure};
use wuzi_app::{Start, Texts};
pub use wuzi_arena::Format;
use wuzi_arena::{
    Adjudication, Contest, Forfeit, Journal, Log, MOST_PLAYERS, Openings, parse_openings,
};

pub use self::config::Config;
pub use self::options::{MergeOptions, Options, TournamentOptions};
use crate::options::{Context, complain, progress_bar};

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::File::open(path)
        .and_then(wuzi_host::read_limited)
        .with_context(|| format!("cannot read {}", path.display()))
}

fn keep(mut journal: Journal, file: Option<&Path>) -> Result<Journal> {
    if let Some(path) = file {
        journal
            .keep_in(path)
            .with_context(|| format!("cannot keep the games in {}", path.display()))?;
    }
    Ok(journal)
}

fn misuse(why: impl std::fmt::Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, format!("{why}\n")).into()
}

fn contest(
    format: Format,
    options: &Options,
    config: Config,
    seed: u64,
    texts: &Texts,
) -> Result<Contest> {
    let mut players = config.players;
    players.extend(options.players.iter().map(|player| (player.clone(), Vec::new())));
    match (format, players.len()) {
        (Format::Match, 2) | (Format::RoundRobin | Format::Gauntlet, 2..=MOST_PLAYERS) => {}
        (Format::Match, _) => {
            return Err(misuse("a match takes two players; `wuzi tournament` takes more"));
        }
        _ => {
            return Err(misuse(format_args!(
                "a tournament takes from 2 to {MOST_PLAYERS} players"
            )));
        }
    }
    let entrants = players::entrants(players, &options.limits).map_err(misuse)?;
    let rules = options.game.rules().map_err(|error| anyhow!(texts.rules_error(error)))?;
    ensure!(options.opening.is_none_or(|start| start.suits(rules)), texts.get("opening-unsuited"));
    let openings = match (&options.openings, options.opening) {
        (None, Some(Start::Rule(rule))) => Openings::Played(rule),
        (None, Some(named @ Start::Named(_))) => {
            Openings::Listed(Vec::from_iter(named.game(rules, seed)))
        }
        (Some(path), _) => parse_openings(&read(path)?, rules)
            .with_context(|| format!("cannot read {}", path.display()))?,
        _ => Openings::Generated,
    };
    Ok(Contest {
        openings,
        seed,
        adjudication: Adjudication {
            draw_after: options.draw_after.map(usize::from),
            win: options.win_score,
        },
        shard: options.shard,
        concurrency: options.concurrency.into(),
        sprt: options.reporting.sprt,
        ..Contest::new(format, rules, entrants, options.games as usize)
    })
}

fn open_log(path: &Path, options: &Options) -> Result<Log> {
    let mut others = [&options.out, &options.openings, &options.config].into_iter().flatten();
    let own = path.canonicalize().ok();
    ensure!(
        own.is_none() || !others.any(|other| other.canonicalize().ok() == own),
        "the log needs a file of its own"
    );
    Log::open(path).with_context(|| format!("cannot write {}", path.display()))
}

pub fn run(format: Format, options: &Options, config: Config, context: Context) -> Result<()> {
    let texts = context.texts();
    let mut contest = contest(format, options, config, context.seed.unwrap_or(0), &texts)?;
    let mut journal = keep(Journal::of(&contest), options.out.as_deref())?;
    contest.log =
        options.log.as_ref().map(|path| open_log(path, options).map(Arc::new)).transpose()?;
    let stop = Arc::new(AtomicBool::new(false));
    let on_signal = stop.clone();
    ctrlc::set_handler(move || on_signal.store(true, Relaxed))?;

    let bar =
        progress_bar(contest.numbers().count() as u64, "{msg}\n{wide_bar} {pos}/{len}  {eta}");
    bar.set_position(
        contest.numbers().filter(|it| journal.standings().games.contains_key(it)).count() as u64,
    );
    contest.run(&mut journal, &stop, |record, journal| {
        if let Some(Forfeit { reason, last_lines }) = Forfeit::of(record) {
            bar.suspend(|| {
                complain(format_args!("game {}: {reason}", record.header.title));
                last_lines.lines().for_each(|line| complain(format_args!("    {line}")));
            });
        }
        let standings = || options.reporting.summary(journal.standings(), &texts).join("\n");
        if options
            .every
            .is_some_and(|every| journal.standings().games.len().is_multiple_of(every as usize))
        {
            // If stderr is closed, there is nobody to tell.
            let _ = bar.suspend(|| writeln!(io::stderr(), "{}\n", standings()));
        }
        if !bar.is_hidden() {
            bar.set_message(standings());
        }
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
    let journal = gather(keep(gather(Journal::default())?.emptied(), options.out.as_deref())?)?;
    for player in &journal.rebuilt {
        complain(format_args!("{player} was not the same file in all of these games"));
    }
    if let missing @ 1.. = journal.standings().missing_pairs() {
        complain(format_args!(
            "a shard is missing or unfinished; pairs of games left out: {missing}"
        ));
    }
    options.reporting.print(&journal, &context.texts())
}
