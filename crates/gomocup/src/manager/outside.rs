//! The conversation with one engine.

use std::sync::Arc;
use std::time::{Duration, Instant};

use wuzi_rules::{Action, Game, Move, Position, Referee, Rules};

use super::allowance::Allowance;
use super::board_lines;
use super::failure::Failure;
use super::process::{Process, Program};
use super::replies::{is_complaint, is_ok, legal_move, read_consent, read_move, refusal};
use super::report::Report;
use super::thought::Thought;
use super::transcript::Transcript;
use crate::lines::coordinates;
use crate::swap2;

pub(super) const START_TIME: Duration = Duration::from_secs(10);
/// An engine that does not know RESTART may not say so either.
const RESTART_TIME: Duration = Duration::from_secs(1);
/// Rapfi prints its move before it listens again, and drops what comes between.
const RAPFIS_DEAFNESS: Duration = Duration::from_millis(50);
const BETWEEN_KNOCKS: Duration = Duration::from_millis(2);

pub struct Answer<T> {
    pub value: T,
    pub took: Duration,
    pub thought: Thought,
}

/// What the engine has on its board.
enum Board {
    Empty,
    /// With the opponent to move.
    Known(Box<Position>),
    Unknown,
}

/// A running engine. After a failure it is of no more use, and dropping it ends the process.
pub struct Outside {
    program: Program,
    rules: Rules,
    allowance: Allowance,
    transcript: Arc<Transcript>,
    process: Process,
    board: Board,
    is_rapfi: bool,
    /// When it last gave a move.
    moved: Option<Instant>,
    knows_restart: bool,
    /// Whether it wants BOARD's third field on SWAP2BOARD's lines.
    wants_swap2_owners: bool,
    /// Whether it has Yixin-Board's commands, once that has been asked.
    has_extensions: Option<bool>,
}

pub(super) fn start_command(rules: Rules) -> String {
    let (width, height) = (rules.size().width(), rules.size().height());
    if width == height { format!("START {width}") } else { format!("RECTSTART {width},{height}") }
}

impl Outside {
    pub fn start(
        program: &Program,
        rules: Rules,
        allowance: Allowance,
        transcript: Arc<Transcript>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, Failure> {
        if rules.connect() != 5 {
            return Err(Failure::NotStarted("the protocol knows only five in a row".to_owned()));
        }
        let mut engine = Self {
            program: program.clone(),
            rules,
            allowance,
            process: Process::spawn(program, transcript.clone())?,
            transcript,
            board: Board::Empty,
            is_rapfi: false,
            moved: None,
            knows_restart: true,
            wants_swap2_owners: false,
            has_extensions: None,
        };
        engine.greet(cancelled)?;
        engine.wants_swap2_owners = engine.is_rapfi;
        Ok(engine)
    }

    fn greet(&mut self, cancelled: &dyn Fn() -> bool) -> Result<(), Failure> {
        let own = self.allowance.info(self.rules.rule()).into_iter();
        let own = own.map(|(key, value)| format!("INFO {key} {value}"));
        let chosen = self.program.info.iter().map(|(key, value)| format!("INFO {key} {value}"));
        let settings = Vec::from_iter(own.chain(chosen)).join("\r\n");
        // The settings come before START, so that setting up is not timed, and after it, where engines
        // expect them. ABOUT is not waited for, since not all answer it.
        let greeting = format!("ABOUT\r\n{settings}\r\n{}", start_command(self.rules));
        let mut is_wuzi = false;
        self.process.ask(&greeting, START_TIME, cancelled, |line| {
            self.is_rapfi |= line.contains("name=\"Rapfi");
            is_wuzi |= line.contains("name=\"Wuzi");
            is_ok(line).then_some(())
        })?;
        if is_wuzi {
            // Unasked, it keeps its depth and score to itself.
            self.process.send("INFO show_detail 1");
        }
        self.process.send(&settings);
        (self.board, self.moved) = (Board::Empty, None);
        Ok(())
    }

    fn relaunch(&mut self, cancelled: &dyn Fn() -> bool) -> Result<(), Failure> {
        self.process = Process::spawn(&self.program, self.transcript.clone())?;
        self.greet(cancelled)
    }

    /// Asks Rapfi its name until it hears, which costs less than any pause that would be safe.
    fn wait_until_listening(&mut self, cancelled: &dyn Fn() -> bool) {
        let Some(moved) = self.moved.take().filter(|_| self.is_rapfi) else { return };
        let is_name = |line: &str| line.contains("name=").then_some(());
        while moved.elapsed() < RAPFIS_DEAFNESS
            && self.process.ask("ABOUT", BETWEEN_KNOCKS, cancelled, is_name)
                == Err(Failure::TimedOut)
        {}
    }

    /// Some engines add BOARD's stones to those that they have.
    fn clear_board(&mut self, cancelled: &dyn Fn() -> bool) -> Result<(), Failure> {
        if matches!(std::mem::replace(&mut self.board, Board::Empty), Board::Empty) {
            return Ok(());
        }
        self.knows_restart = self.knows_restart
            && matches!(
                self.process.ask("RESTART", RESTART_TIME, cancelled, read_consent),
                Ok((true, _))
            );
        if self.knows_restart { Ok(()) } else { self.relaunch(cancelled) }
    }

    /// Changes the time for each move.
    pub fn set_time(&mut self, time: Duration, cancelled: &dyn Fn() -> bool) {
        if self.allowance.time.replace(time) != Some(time) {
            self.wait_until_listening(cancelled);
            self.process.send(&format!("INFO timeout_turn {}", time.as_millis()));
        }
    }

    /// A legal move in a game under the rules that the engine was started with. `left` is the
    /// milliseconds on its clock.
    pub fn choose(
        &mut self,
        game: &Game,
        left: Option<i64>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Answer<Move>, Failure> {
        self.wait_until_listening(cancelled);
        let mut before = game.clone();
        let question = match (before.take_back(), &self.board) {
            (Some(Move::Place(last)), Board::Known(known)) if **known == *before.position() => {
                format!("TURN {}", coordinates(game.rules().size(), last))
            }
            _ => {
                self.clear_board(cancelled)?;
                self.whole_board(game)
            }
        };
        self.ask_for_move(game, &question, left, &mut Report::default(), cancelled)
    }

    fn whole_board(&self, game: &Game) -> String {
        format!("BOARD\r\n{}DONE", board_lines::with_owners(game, self.is_rapfi))
    }

    /// Searches for the time of a move. Only an engine with Yixin-Board's commands gives several lines.
    pub fn analyze(
        &mut self,
        game: &Game,
        lines: usize,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Report, Failure> {
        self.wait_until_listening(cancelled);
        self.clear_board(cancelled)?;
        if self.has_extensions.is_none() {
            // Every engine answers START, which ends the wait for an answer that may not come.
            let question = format!("YXSHOWINFO\r\n{}", start_command(self.rules));
            let has_extensions = self.has_extensions.insert(false);
            self.process.ask(&question, START_TIME, cancelled, |line| {
                *has_extensions |= line.starts_with("MESSAGE INFO MAX_");
                is_ok(line).then_some(())
            })?;
        }
        let mut question = self.whole_board(game);
        if self.has_extensions == Some(true) {
            question = format!("INFO show_detail 2\r\nYX{question}\r\nYXNBEST {lines}");
        }
        let mut report = Report::default();
        match self.ask_for_move(game, &question, None, &mut report, cancelled)?.value {
            Move::Place(best) => report.conclude(best),
            Move::Pass => report.lines.clear(),
        }
        report.lines.truncate(lines);
        self.board = Board::Unknown;
        Ok(report)
    }

    /// A question on the clock.
    fn ask<T>(
        &mut self,
        question: &str,
        left: Option<i64>,
        cancelled: &dyn Fn() -> bool,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<Answer<T>, Failure> {
        let question = format!("INFO time_left {}\r\n{question}", left.unwrap_or(i32::MAX.into()));
        let mut thought = Thought::default();
        self.board = Board::Unknown;
        let (value, took) =
            self.process.ask(&question, self.allowance.patience(left), cancelled, |line| {
                thought.hear(line);
                read(line)
            })?;
        self.moved = Some(Instant::now());
        Ok(Answer { value, took, thought })
    }

    fn ask_for_move(
        &mut self,
        game: &Game,
        question: &str,
        left: Option<i64>,
        report: &mut Report,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Answer<Move>, Failure> {
        let Answer { value: (at, is_suggested), took, thought } =
            self.ask(question, left, cancelled, |line| {
                report.hear(line, game.rules().size());
                read_move(line)
            })?;
        let mv = legal_move(game, at)?;
        let mut after = game.clone();
        // An engine that only suggested has not moved, so it is given the whole board next time.
        if !is_suggested && mv != Move::Pass && after.play(mv).is_ok() {
            self.board = Board::Known(Box::new(after.position().clone()));
        }
        Ok(Answer { value: mv, took, thought })
    }

    /// The engine's next turn of Swap2: all its actions until the other player is asked.
    pub fn swap2(
        &mut self,
        referee: &Referee,
        left: Option<i64>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Answer<Vec<Action>>, Failure> {
        self.wait_until_listening(cancelled);
        self.clear_board(cancelled)?;
        // One that complains of the stones may want the other form. If it complains of both, it is heard out.
        for _ in 0..if referee.game().moves().is_empty() { 0 } else { 2 } {
            match self.ask_for_swap2(referee, left, true, cancelled) {
                Err(Failure::Refused(_)) => self.wants_swap2_owners ^= true,
                answer => return answer,
            }
            self.relaunch(cancelled)?;
        }
        self.ask_for_swap2(referee, left, false, cancelled)
    }

    fn ask_for_swap2(
        &mut self,
        referee: &Referee,
        left: Option<i64>,
        stops_at_complaint: bool,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Answer<Vec<Action>>, Failure> {
        let stones = match self.wants_swap2_owners {
            true => board_lines::with_owners(referee.game(), false),
            false => board_lines::without_owners(referee.game()),
        };
        let read = |line: &str| match stops_at_complaint && is_complaint(line) {
            true => Some(Err(refusal(line))),
            false => swap2::read_answer(line).map(Ok),
        };
        let Answer { value, took, thought } =
            self.ask(&format!("SWAP2BOARD\r\n{stones}DONE"), left, cancelled, read)?;
        let numbers = value?;
        let unfit = || Failure::Illegal(format!("{numbers:?} is no answer to SWAP2BOARD"));
        Ok(Answer { value: swap2::actions(referee, &numbers).ok_or_else(unfit)?, took, thought })
    }
}
