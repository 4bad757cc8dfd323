//! Wuzi's engine on the Gomocup protocol.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use wuzi_engine::{Analysis, Engine, Limits, Network, NetworkError, Observer, Score};
use wuzi_gomocup::Estimate;
use wuzi_gomocup::brain::{Info, Interrupt, Progress, Request, Thinker, serve};
use wuzi_rules::{Action, Game, Point, Referee, Rules};

/// Comparing many first moves has no answer until it ends, so it must end however much time there is.
const MOST_NODES_TO_COMPARE: u64 = 3_000_000;

struct Wuzi(Engine);

fn limits_for_comparing(info: &Info, share: f64) -> Limits {
    let mut limits = Limits::default();
    limits.time = info.time().map(|time| time.mul_f64(share));
    let nodes = info.nodes().into_iter().chain(limits.time.map(Limits::nodes_within));
    limits.nodes = nodes.min().map(|nodes| nodes.min(MOST_NODES_TO_COMPARE));
    limits
}

impl Thinker for Wuzi {
    fn about(&self) -> String {
        format!(
            r#"name="Wuzi", version="{}", author="The Wuzi authors""#,
            env!("CARGO_PKG_VERSION")
        )
    }

    fn prepare(&mut self, rules: Rules, info: &Info) {
        self.0.set_hash_bytes(info.hash_bytes());
        self.0.set_threads(info.threads());
        self.0.prepare(rules);
    }

    fn think(&mut self, request: Request) -> Option<Point> {
        let Request { game, info, lines, barred, .. } = request;
        self.prepare(game.rules(), info);
        let mut limits = Limits::default();
        limits.time = info.time();
        limits.uses_all_time = info.has_no_use_for_spare_time();
        limits.nodes = info.nodes();
        limits.shares_nodes = true;
        limits.depth = info.depth();
        limits.lines = lines.unwrap_or(1);
        let manager = &mut Manager(request);
        let analysis = match lines {
            _ if !barred.is_empty() => self.0.analyze_without(game, barred, limits, manager),
            Some(_) => self.0.analyze(game, limits, manager),
            None => self.0.think(game, limits, manager),
        };
        analysis.best_move().point()
    }

    fn negotiate(&mut self, referee: &Referee, request: Request, share: f64) -> Option<Action> {
        let limits = limits_for_comparing(request.info, share);
        self.0.negotiate(referee, limits, RandomState::new().hash_one(0), &mut Manager(request))
    }

    fn balance(&mut self, request: Request, moves: usize, score: Estimate) -> Vec<Point> {
        let limits = limits_for_comparing(request.info, 1.0);
        self.0.balance(request.game, moves, score.chance(), limits, &mut Manager(request))
    }

    fn ponder(&mut self, game: &Game, interrupt: &Interrupt) {
        self.0.ponder(game, &mut UntilNews(interrupt));
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

struct UntilNews<'a>(&'a Interrupt);

impl Observer for UntilNews<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.0.has_news()
    }
}

struct Manager<'a>(Request<'a>);

impl Observer for Manager<'_> {
    fn elapsed(&self) -> Duration {
        self.0.interrupt.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.0.interrupt.is_raised()
    }

    fn progress(&mut self, analysis: &Analysis) {
        let lines = analysis.lines.iter().map(|line| {
            let score = match line.score {
                Score::WinIn(plies) => Estimate::EndsIn(plies as i32),
                Score::LossIn(plies) => Estimate::EndsIn(-(plies as i32)),
                other => Estimate::of_chance(other.win_chance()),
            };
            Progress { score, points: &line.points }
        });
        self.0.report(analysis.depth, &Vec::from_iter(lines));
    }
}

/// The network after `--network`, or the built-in one. Other arguments are the manager's own affair.
fn network() -> Result<Network, String> {
    let mut arguments = std::env::args_os();
    let path = loop {
        let Some(argument) = arguments.next() else { return Ok(Network::built_in()) };
        if argument == "--network" {
            break PathBuf::from(arguments.next().ok_or("--network needs a file")?);
        } else if let Some(path) = argument.to_str().and_then(|a| a.strip_prefix("--network=")) {
            break PathBuf::from(path);
        }
    };
    let network = File::open(&path).map_err(NetworkError::from).and_then(Network::read);
    network.map_err(|error| format!("cannot use {} as the network: {error}", path.display()))
}

fn main() -> ExitCode {
    let engine = match network() {
        Ok(network) => Engine::with_network(Some(network)),
        Err(complaint) => {
            // A manager shows its user this, and not stderr.
            println!("ERROR {}", complaint.replace(char::is_control, " "));
            return ExitCode::FAILURE;
        }
    };
    // The only error is that the manager has gone, and then there is nobody to tell.
    let _ = serve(io::stdin(), io::stdout(), Wuzi(engine));
    ExitCode::SUCCESS
}
