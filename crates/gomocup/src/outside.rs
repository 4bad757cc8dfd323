//! The manager's end of the protocol: another program as a player.

use std::fmt;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use wuzi_rules::{Action, Color, Ending, Game, Move, Point, Position, Referee, Refusal, Rules};

use crate::command::numbers;
use crate::info::rule_number;
use crate::process::Process;
use crate::report::Report;
use crate::stones::coordinates;
use crate::swap2;

const START_TIME: Duration = Duration::from_secs(10);
/// As the Gomocup judge allows.
const TOLERANCE: Duration = Duration::from_secs(1);
/// The time for a move that only nodes limit.
const UNTIMED: Duration = Duration::from_secs(600);
/// The most that an engine may print before an answer.
const MOST_BYTES: u64 = 4 << 20;
const CANCEL_CHECK: Duration = Duration::from_millis(20);

/// What a player may use for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub threads: usize,
    pub memory: u64,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { time: None, nodes: None, threads: 1, memory: 350 << 20 }
    }
}

/// Why an engine gave no move. All but the last lose the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    NotStarted(String),
    Refused(String),
    Exited,
    TimedOut,
    Flooded,
    Illegal(String),
    Foul(String),
    Cancelled,
}

impl Failure {
    pub fn ending(&self) -> Ending {
        match self {
            Self::TimedOut => Ending::Timeout,
            Self::Illegal(_) => Ending::IllegalMove,
            Self::Foul(_) => Ending::Foul,
            _ => Ending::Crash,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(cause) => write!(f, "it cannot be started: {cause}"),
            Self::Refused(said) => write!(f, "it said {said:?}"),
            Self::Exited => f.write_str("it exited without an answer"),
            Self::TimedOut => f.write_str("it did not answer in time"),
            Self::Flooded => {
                write!(f, "it printed more than {} MiB without an answer", MOST_BYTES >> 20)
            }
            Self::Illegal(why) | Self::Foul(why) => write!(f, "its move is not allowed: {why}"),
            Self::Cancelled => f.write_str("it was stopped"),
        }
    }
}

/// Engines replay a board's stones, and tell the turn from the last. So set-up stones alternate
/// as far as they can, and the last is the opponent's.
fn in_order_of_play(game: &Game) -> Vec<Point> {
    let position = game.position();
    let played = Vec::from_iter(game.moves().iter().filter_map(|mv| mv.point()));
    let set_up = |color| {
        position
            .stones()
            .filter(|stone| stone.1 == color && !played.contains(&stone.0))
            .map(|stone| stone.0)
            .enumerate()
            .collect()
    };
    let mut ranked: Vec<(usize, Point)> = Color::ALL.map::<_, Vec<_>>(set_up).concat();
    ranked.sort_by_key(|stone| stone.0);
    let mut stones = Vec::from_iter(ranked.into_iter().map(|stone| stone.1));
    let theirs = stones.iter().rposition(|&point| position.stone(point) != Some(game.to_move()));
    if let Some(last) = theirs.filter(|_| played.is_empty()) {
        stones[last..].rotate_left(1);
    }
    [stones, played].concat()
}

fn start_command(rules: Rules) -> String {
    let (width, height) = (rules.size().width(), rules.size().height());
    if width == height { format!("START {width}") } else { format!("RECTSTART {width},{height}") }
}

/// A running engine. After a failure it is of no more use, and dropping it ends the process.
pub struct Outside {
    process: Process,
    allowance: Allowance,
    /// The board as the engine left it, with the opponent to move.
    known: Option<Position>,
    /// Whether it has Yixin-Board's commands, once that has been asked.
    has_extensions: Option<bool>,
}

impl Outside {
    pub fn start(
        program: &Path,
        rules: Rules,
        allowance: Allowance,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, Failure> {
        if rules.connect() != 5 {
            return Err(Failure::NotStarted("the protocol knows only five in a row".to_owned()));
        }
        let process =
            Process::spawn(program).map_err(|error| Failure::NotStarted(error.to_string()))?;
        let settings = [
            ("timeout_turn", Some(allowance.time.unwrap_or(UNTIMED).as_millis() as u64)),
            ("timeout_match", Some(0)),
            ("max_memory", Some(allowance.memory)),
            ("max_node", allowance.nodes),
            ("thread_num", Some(allowance.threads as u64)),
            ("rule", Some(rule_number(rules.rule()) as u64)),
        ];
        // Before START, so that setting up is not timed, and after it, where engines expect it.
        let settings: Vec<_> = settings
            .into_iter()
            .filter_map(|(key, value)| Some(format!("INFO {key} {}", value?)))
            .collect();
        process.send(&settings.join("\r\n"));
        process.send(&start_command(rules));
        let engine = Self { process, allowance, known: None, has_extensions: None };
        engine
            .answer(START_TIME, cancelled, |line| line.eq_ignore_ascii_case("ok").then_some(()))?;
        engine.process.send(&settings.join("\r\n"));
        Ok(engine)
    }

    /// Changes the time for each move.
    pub fn set_time(&mut self, time: Duration) {
        if self.allowance.time.replace(time) != Some(time) {
            self.process.send(&format!("INFO timeout_turn {}", time.as_millis()));
        }
    }

    /// A legal move in a game under the rules that the engine was started with.
    pub fn choose(&mut self, game: &Game, cancelled: &dyn Fn() -> bool) -> Result<Move, Failure> {
        self.ask(game, &self.question(game), &mut Report::default(), cancelled)
    }

    /// Searches for the time of a move. Only an engine with Yixin-Board's commands gives several lines.
    pub fn analyze(
        &mut self,
        game: &Game,
        lines: usize,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Report, Failure> {
        // Starting afresh is the one way to another position that every engine has.
        let asks = self.has_extensions.is_none();
        self.process.send(&format!(
            "{}{}",
            if asks { "YXSHOWINFO\r\n" } else { "" },
            start_command(game.rules())
        ));
        let mut has_extensions = self.has_extensions.unwrap_or(false);
        self.answer(START_TIME, cancelled, |line| {
            has_extensions |= line.starts_with("MESSAGE INFO MAX_");
            line.eq_ignore_ascii_case("ok").then_some(())
        })?;
        (self.known, self.has_extensions) = (None, Some(has_extensions));
        let question = match has_extensions {
            true => format!("INFO show_detail 2\r\nYX{}\r\nYXNBEST {lines}", self.question(game)),
            false => self.question(game),
        };
        let mut report = Report::default();
        match self.ask(game, &question, &mut report, cancelled)? {
            Move::Place(best) => report.conclude(best),
            Move::Pass => report.lines.clear(),
        }
        report.lines.truncate(lines);
        self.known = None;
        Ok(report)
    }

    fn ask(
        &mut self,
        game: &Game,
        question: &str,
        report: &mut Report,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Move, Failure> {
        self.process.send(&format!("INFO time_left {}\r\n{question}", i32::MAX));
        let (x, y, suggested) =
            self.answer(self.allowance.time.unwrap_or(UNTIMED) + TOLERANCE, cancelled, |line| {
                report.hear(line, game.rules().size());
                let suggestion = line.strip_prefix("SUGGEST");
                let &[x, y] = &numbers(suggestion.unwrap_or(line))?[..] else { return None };
                Some((x, y, suggestion.is_some()))
            })?;
        let point = game.rules().size().point_from_top(x, y);
        let mv = point.map(Move::Place).or(((x, y) == (-1, -1)).then_some(Move::Pass));
        let mv = mv.ok_or_else(|| Failure::Illegal(format!("{x},{y} is off the board")))?;
        let mut after = game.clone();
        after.play(mv).map_err(|refusal| match refusal {
            Refusal::Forbidden(..) => Failure::Foul(refusal.to_string()),
            _ => Failure::Illegal(refusal.to_string()),
        })?;
        // An engine that only suggested has not moved, so it is given the whole board next time.
        self.known = (!suggested && mv != Move::Pass).then(|| after.position().clone());
        Ok(mv)
    }

    /// The engine's next turn of Swap2: all its actions until the other player is asked.
    pub fn swap2(
        &mut self,
        referee: &Referee,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<Action>, Failure> {
        let size = referee.game().rules().size();
        let stones = referee
            .game()
            .moves()
            .iter()
            .filter_map(|mv| mv.point())
            .map(|point| coordinates(size, point) + "\r\n");
        self.process.send(&format!("SWAP2BOARD\r\n{}DONE", stones.collect::<String>()));
        let numbers = self.answer(
            self.allowance.time.unwrap_or(UNTIMED) + TOLERANCE,
            cancelled,
            swap2::read_answer,
        )?;
        let actions = swap2::actions(referee, &numbers);
        actions.ok_or_else(|| Failure::Illegal(format!("{numbers:?} is no answer to SWAP2BOARD")))
    }

    /// TURN if the engine lacks only the last move, and otherwise the whole board in move order.
    fn question(&self, game: &Game) -> String {
        let position = game.position();
        let size = game.rules().size();
        let mut before = game.clone();
        if let Some(Move::Place(last)) = before.take_back()
            && self.known.as_ref() == Some(before.position())
        {
            return format!("TURN {}", coordinates(size, last));
        }
        let line = |point| {
            format!(
                "{},{}\r\n",
                coordinates(size, point),
                if position.stone(point) == Some(game.to_move()) { 1 } else { 2 }
            )
        };
        format!("BOARD\r\n{}DONE", in_order_of_play(game).into_iter().map(line).collect::<String>())
    }

    /// The first line that `read` understands. Others are passed over, as the Gomocup judge does, but
    /// an engine that has complained and then says no more is known by its complaint.
    fn answer<T>(
        &self,
        time: Duration,
        cancelled: &dyn Fn() -> bool,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        let asked = Instant::now();
        let printed = self.process.printed.load(Relaxed);
        let mut complaint = None;
        let failure = loop {
            match self.process.lines.recv_timeout(CANCEL_CHECK) {
                Ok(line) => match read(line.trim()) {
                    Some(answer) => return Ok(answer),
                    None if line.starts_with("ERROR") || line.starts_with("UNKNOWN") => {
                        complaint = Some(line)
                    }
                    None => {}
                },
                Err(RecvTimeoutError::Disconnected) => break Failure::Exited,
                Err(RecvTimeoutError::Timeout) => {}
            }
            if cancelled() {
                return Err(Failure::Cancelled);
            } else if self.process.printed.load(Relaxed) - printed > MOST_BYTES {
                return Err(Failure::Flooded);
            } else if asked.elapsed() > time {
                break Failure::TimedOut;
            }
        };
        Err(complaint.map_or(failure, |line| Failure::Refused(line.chars().take(100).collect())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_up_stones_are_sent_as_if_they_had_been_played() {
        for (stones, to_move, order) in [
            ("a1 b2 a3", Color::White, "a1 b2 a3"),
            ("a1 b2 a3 b4", Color::Black, "a1 b2 a3 b4"),
            ("a1 b2 a3 b4", Color::White, "a1 b2 b4 a3"),
        ] {
            let mut position = Position::new(Rules::default());
            for (name, color) in stones.split(' ').zip(Color::ALL.into_iter().cycle()) {
                position.set_stone(name.parse().unwrap(), Some(color));
            }
            position.set_to_move(to_move);
            let sent = in_order_of_play(&Game::from_position(position));
            assert_eq!(Vec::from_iter(sent.iter().map(Point::to_string)).join(" "), order);
        }
    }
}
