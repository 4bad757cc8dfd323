//! One process under examination, spoken to as the Gomocup judge would.

use std::sync::Arc;
use std::time::Duration;

use wuzi_rules::{Game, Move, Point, Rules};

use super::Verdict;
use crate::lines::{coordinates, numbers, rule_number};
use crate::manager::outside::{START_TIME, start_command};
use crate::manager::process::Process;
use crate::manager::replies::{is_complaint, legal_move, read_consent, read_move};
use crate::manager::{Allowance, Failure, Program, Transcript, board_lines};

pub(super) const TURN: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub(super) struct Fault(pub Verdict, pub String);

impl Fault {
    pub fn failed(words: impl Into<String>) -> Self {
        Self(Verdict::Failed, words.into())
    }

    pub fn doubtful(words: impl Into<String>) -> Self {
        Self(Verdict::Doubtful, words.into())
    }

    pub fn absent(words: impl Into<String>) -> Self {
        Self(Verdict::Absent, words.into())
    }
}

pub(super) struct Exam {
    pub process: Process,
    /// As the engine should have it.
    pub game: Game,
    /// How long an answer is waited for.
    pub patience: Duration,
    /// The last ERROR or UNKNOWN.
    pub complaint: Option<String>,
    /// The first line that was neither an answer nor a message.
    pub stray: Option<String>,
}

impl Exam {
    pub fn new(
        program: &Program,
        rules: Rules,
        transcript: Arc<Transcript>,
    ) -> Result<Self, Failure> {
        let process = Process::spawn(program, transcript)?;
        let patience = TURN + Allowance::default().tolerance;
        Ok(Self { process, game: Game::new(rules), patience, complaint: None, stray: None })
    }

    pub fn start(&mut self) -> Result<(), Fault> {
        let usual = std::mem::replace(&mut self.patience, START_TIME);
        let rules = self.game.rules();
        let command = start_command(rules);
        // Here, making room for it is on no move's time.
        self.process.send(&format!("INFO max_memory {}", Allowance::default().memory));
        if !self.accepts(&command)? {
            let said = self.complaint.take().unwrap_or_default();
            return Err(Fault::failed(format!(
                "It refused {command} with {said:?}. Gomocup plays on 15 and 20."
            )));
        }
        self.patience = usual;
        self.process.send(&format!(
            "INFO timeout_turn {}\r\nINFO timeout_match 180000\r\nINFO game_type 1\r\nINFO rule {}\r\nINFO time_left 180000",
            TURN.as_millis(),
            rule_number(rules.rule()),
        ));
        Ok(())
    }

    /// `wanted` says what the answer should have been.
    pub fn ask<T>(
        &mut self,
        question: &str,
        wanted: &str,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<(T, Duration), Fault> {
        let mut unread = None;
        let answer = self.process.ask(question, self.patience, &|| false, |line| {
            let answer = read(line);
            if is_complaint(line) {
                self.complaint = Some(line.chars().take(100).collect());
            } else if answer.is_none()
                && !["MESSAGE", "DEBUG"].iter().any(|it| line.starts_with(it))
            {
                let line = unread.insert(String::from_iter(line.chars().take(100)));
                self.stray.get_or_insert_with(|| line.clone());
            }
            answer
        });
        let command = question.split_whitespace().next().unwrap_or_default();
        let waited = self.patience.as_millis();
        answer.map_err(|failure| {
            Fault::failed(match failure {
                Failure::TimedOut if let Some(line) = unread => {
                    format!("{command} should get {wanted}, on a line of its own, but it printed {line:?}.")
                }
                Failure::TimedOut if command == "START" => format!(
                    "It did not answer START within {waited} ms. Commands end in CR LF, and each answer must be flushed."
                ),
                Failure::TimedOut => format!(
                    "It did not answer {command} with {wanted} within {waited} ms. INFO had allowed it {} milliseconds.",
                    TURN.as_millis()
                ),
                other => format!("{command} should get {wanted}, but {other}."),
            })
        })
    }

    /// Whether it says OK, or else ERROR or UNKNOWN.
    pub fn accepts(&mut self, command: &str) -> Result<bool, Fault> {
        Ok(self.ask(command, "OK", read_consent)?.0)
    }

    /// The engine's move, which is then played, and how long it took.
    pub fn ask_for_move(&mut self, question: &str) -> Result<(Point, Duration), Fault> {
        let (((x, y), is_suggested), took) = self.ask(question, "a move such as 7,7", read_move)?;
        if is_suggested {
            return Err(Fault::failed(
                "It answered with SUGGEST, which the Gomocup judge does not take for a move.",
            ));
        }
        let point = match legal_move(&self.game, (x, y)) {
            Ok(Move::Place(point)) => point,
            Ok(Move::Pass) => {
                return Err(Fault::failed("It answered -1,-1, and the protocol has no pass."));
            }
            Err(Failure::Foul(_)) => {
                return Err(Fault::failed(format!(
                    "It answered {x},{y}, which Renju forbids to Black."
                )));
            }
            Err(_) if self.game.rules().size().point_from_top(x, y).is_some() => {
                return Err(Fault::failed(format!(
                    "It answered {x},{y}, where there is a stone already."
                )));
            }
            Err(_) => {
                return Err(Fault::failed(format!(
                    "It answered {x},{y}, which is off the board. Columns and rows count from 0."
                )));
            }
        };
        self.game.play(Move::Place(point)).expect("it has just been checked");
        // A manager's next command is never at once, and Rapfi would miss one that was.
        std::thread::sleep(Duration::from_millis(20));
        Ok((point, took))
    }

    /// Begins the game afresh with these moves, such as `7,7 8,8`, and returns them as a BOARD.
    pub fn set_up(&mut self, moves: &str) -> String {
        self.game = Game::new(self.game.rules());
        for &[x, y] in numbers(moves).expect("numbers").as_chunks().0 {
            let mv = legal_move(&self.game, (x, y)).expect("a legal position");
            self.game.play(mv).expect("it has just been checked");
        }
        format!("BOARD\r\n{}DONE", board_lines::with_owners(&self.game, false))
    }

    pub fn text_of(&self, point: Point) -> String {
        coordinates(self.game.rules().size(), point)
    }

    /// The move must be one of those `allowed`, such as `6,7 11,7`. `why` is added to a failure.
    pub fn expect_move(&mut self, question: &str, allowed: &str, why: &str) -> Result<(), Fault> {
        let (point, _) = self.ask_for_move(question)?;
        let (x, y) = (point.column(), self.game.rules().size().row_from_top(point));
        let is_allowed = |x: i32, y: i32| allowed.split(' ').any(|it| it == format!("{x},{y}"));
        let why = match () {
            () if is_allowed(x, y) => return Ok(()),
            () if is_allowed(x - 1, y - 1) => "Columns and rows count from 0.",
            () if is_allowed(y, x) => "A point is the column and then the row.",
            () => why,
        };
        Err(Fault::failed(format!(
            "It played {x},{y} and not {}. {why}",
            allowed.replace(' ', " or ")
        )))
    }
}
