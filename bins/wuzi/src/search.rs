//! `analyze` and `solve`: the engine's word on one position.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use serde::Serialize;
use wuzi_app::{Assessment, Resources, ScoredLine, Texts};
use wuzi_engine::{Engine, Finding, Limits, Means, Network, NetworkError, Score, Stopwatch};
use wuzi_rules::{Game, Point, Rules};

use crate::input::InputOptions;
use crate::options::{Context, print_json};

const ANALYSIS_MS: u64 = 1_000;

#[derive(clap::Args)]
struct Problem {
    /// A file, - for stdin, or move text such as h8i9j8; the end of its main line is searched
    input: String,
    /// The most milliseconds to take [default: 1000 for analyze, 10000 for solve]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=86_400_000))]
    time: Option<u64>,
    /// The most nodes to search, on one thread: the same answer on every machine
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

impl Problem {
    fn game(&self, reading: &InputOptions, texts: &Texts) -> Result<Game> {
        let mut record = reading.read_first(&self.input, texts)?;
        // A resignation ends the game but leaves a position to study.
        record.header.result = None;
        let game = record.game_at(record.end());
        ensure!(
            game.outcome().is_none(),
            "{}: {}",
            texts.get("refusal-game-over"),
            texts.standing(&game)
        );
        Ok(game)
    }

    fn limits(&self, default_ms: u64) -> Limits {
        let mut limits = Limits::default();
        limits.time =
            self.time.or(self.nodes.is_none().then_some(default_ms)).map(Duration::from_millis);
        limits.nodes = self.nodes;
        limits
    }
}

#[derive(clap::Args)]
pub struct AnalyzeOptions {
    #[command(flatten)]
    problem: Problem,
    /// How many of the best moves to score
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// The threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// A network from the trainer to use instead of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// A Gomocup engine to ask instead of ours
    #[arg(long, value_name = "PATH", conflicts_with_all = ["network", "nodes"])]
    engine: Option<PathBuf>,
    #[command(flatten)]
    reading: InputOptions,
}

#[derive(clap::Args)]
pub struct SolveOptions {
    #[command(flatten)]
    problem: Problem,
    /// Attacks with fours alone (VCF), and not with threes and quiet threats too (VCT)
    #[arg(long)]
    fours_only: bool,
    #[command(flatten)]
    reading: InputOptions,
}

#[derive(Serialize)]
struct LineReport {
    r#move: String,
    line: Vec<String>,
    /// Only an outside engine may give none.
    win_chance: Option<f64>,
    win_in: Option<u32>,
    loss_in: Option<u32>,
    depth: u32,
    nodes: u64,
}

#[derive(Serialize)]
struct SolutionReport {
    result: &'static str,
    line: Vec<String>,
    nodes: u64,
}

fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}

fn network(path: &Path, rules: Rules, texts: &Texts) -> Result<Network> {
    let name = path.display();
    let network = File::open(path).map_err(NetworkError::from).and_then(Network::read);
    let network = network.map_err(|error| {
        let cause = match error {
            NetworkError::Io(error) => error.to_string(),
            NetworkError::NotANetwork => texts.get("network-foreign"),
            NetworkError::Version(_) | NetworkError::Shape => texts.get("network-other-kind"),
            NetworkError::CutShort { .. } => texts.get("network-cut-short"),
            _ => texts.get("network-damaged"),
        };
        anyhow!(texts.with("network-unusable", &[("path", &name), ("cause", &cause)]))
    })?;
    ensure!(network.serves(rules), texts.with("network-unsuited", &[("path", &name)]));
    Ok(network)
}

fn by_own_engine(
    options: &AnalyzeOptions,
    game: &Game,
    threads: usize,
    texts: &Texts,
) -> Result<Assessment> {
    let mut engine = match &options.network {
        Some(path) => Engine::with_network(Some(network(path, game.rules(), texts)?)),
        None => Engine::new(),
    };
    let mut limits = options.problem.limits(ANALYSIS_MS);
    limits.lines = options.lines.into();
    engine.set_threads(threads);
    Ok((&engine.analyze(game, limits, &mut Stopwatch::start())).into())
}

fn by_outside_engine(
    program: &Path,
    options: &AnalyzeOptions,
    game: &Game,
    threads: usize,
    texts: &Texts,
) -> Result<Assessment> {
    let resources = Resources { lines: options.lines.into(), threads, bytes: 0 };
    let time = Duration::from_millis(options.problem.time.unwrap_or(ANALYSIS_MS));
    let mut found = Assessment::default();
    match wuzi_host::analyze_outside(program, game, resources, &[time], &|| false, |latest| {
        found = latest
    }) {
        Err(Some(failure)) => {
            bail!(texts.analysis_failure(&program.display().to_string(), &failure))
        }
        _ => Ok(found),
    }
}

pub fn analyze(options: &AnalyzeOptions, context: Context) -> Result<()> {
    let (problem, texts) = (&options.problem, context.texts());
    let game = problem.game(&options.reading, &texts)?;
    let threads = options.threads.map_or_else(wuzi_host::cores, usize::from);
    let Assessment { lines, depth, nodes } = match &options.engine {
        Some(program) => by_outside_engine(program, options, &game, threads, &texts)?,
        None => by_own_engine(options, &game, threads, &texts)?,
    };
    ensure!(!lines.is_empty(), texts.get("search-only-pass"));
    let mut out = io::stdout();
    if !problem.json {
        let effort = match &options.engine {
            Some(program) => program.display().to_string(),
            None => texts.with("search-effort", &[("depth", &depth), ("nodes", &nodes)]),
        };
        writeln!(out, "{} · {effort}", texts.standing(&game))?;
    }
    for ScoredLine { points, score } in lines {
        let line = names(&points);
        if problem.json {
            print_json(&LineReport {
                r#move: line[0].clone(),
                line,
                win_chance: score.map(Score::win_chance),
                win_in: if let Some(Score::WinIn(plies)) = score { Some(plies) } else { None },
                loss_in: if let Some(Score::LossIn(plies)) = score { Some(plies) } else { None },
                depth,
                nodes,
            })?;
        } else {
            let score = score.map(|score| texts.score(score)).unwrap_or_default();
            writeln!(out, "{:<4}{score:>4}  {}", line[0], line.join(" "))?;
        }
    }
    Ok(())
}

pub fn solve(options: &SolveOptions, context: Context) -> Result<()> {
    let (problem, texts) = (&options.problem, context.texts());
    let game = problem.game(&options.reading, &texts)?;
    ensure!(game.rules().connect() == 5, texts.get("solve-needs-five"));
    let means = if options.fours_only { Means::Fours } else { Means::Threats };
    let (limits, mut stopwatch) = (problem.limits(10_000), Stopwatch::start());
    let solution = match means {
        Means::Fours => Engine::new().solve(&game, means, limits, &mut stopwatch),
        Means::Threats => Engine::new().solve_by_any_means(&game, limits, &mut stopwatch),
    };
    let (result, line) = match &solution.finding {
        Finding::Win(proof) => ("win", names(&proof.line)),
        Finding::NoThreatWin => ("no_threat_win", Vec::new()),
        Finding::Unknown => ("unknown", Vec::new()),
    };
    if problem.json {
        return print_json(&SolutionReport { result, line, nodes: solution.nodes });
    }
    let finding = texts.finding(&solution.finding, game.to_move(), means);
    Ok(writeln!(io::stdout(), "{}", format!("{finding}\n{}", line.join(" ")).trim_end())?)
}
