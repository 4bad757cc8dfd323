//! A check for each command and limit.

use std::time::Duration;

use wuzi_rules::{Action, Game, Move, OpeningRule, Referee, Rules, Size, Terms};

use super::exam::{Exam, Fault, TURN};
use crate::lines::numbers;
use crate::manager::replies::{is_complaint, is_ok};
use crate::manager::{Allowance, Failure, board_lines};
use crate::swap2;

type Check = fn(&mut Exam) -> Result<(), Fault>;

pub(super) const CHECKS: &[(&str, Check)] = &[
    ("ABOUT", about),
    ("BEGIN", |exam| exam.ask_for_move("BEGIN").map(drop)),
    ("TURN", |exam| {
        turns(exam, "It must keep the stones of every TURN, and columns and rows count from 0.")
    }),
    ("BOARD", board),
    ("BOARD, as White", as_white),
    ("BOARD, at the edge", edges),
    ("BOARD, twice", second_board),
    ("BOARD without stones", |exam| exam.ask_for_move("BOARD\r\nDONE").map(drop)),
    ("A game", game),
    ("INFO", unknown_info),
    ("INFO timeout_turn", |exam| keeps_time(exam, "INFO timeout_turn")),
    ("INFO time_left", |exam| keeps_time(exam, "INFO timeout_turn 30000\r\nINFO time_left")),
    ("An unknown command", unknown_command),
    ("RESTART", restart),
    ("TAKEBACK", take_back),
    ("RECTSTART", rectangle),
    ("SWAP2BOARD", swap2_board),
    ("END", end),
];

/// The opponent, who is Black, makes five unless the engine plays 7,3.
const FOUR: &str = "3,3 2,3 4,3 9,9 5,3 9,11 6,3";
/// Nothing is forced here, so an engine would think for as long as it may.
const QUIET: &str = "7,7 8,6 8,8 6,6 10,5";

fn block_a_four(exam: &mut Exam, why: &str) -> Result<(), Fault> {
    let board = exam.set_up(FOUR);
    exam.expect_move(&board, "7,3", why)
}

fn board(exam: &mut Exam) -> Result<(), Fault> {
    block_a_four(
        exam,
        "The opponent had four in a row. A point is column, row; and in BOARD, 2 marks the opponent's stones.",
    )
}

fn as_white(exam: &mut Exam) -> Result<(), Fault> {
    let board = exam.set_up("3,3 2,3 4,3 3,9 5,3 4,9 2,9 5,9 12,12 6,9 6,3");
    exam.expect_move(
        &board,
        "7,9",
        "It could make five. In BOARD, 1 marks the engine's own stones, whatever their colour.",
    )
}

/// Each side has four in a row, which only the board's edge stops.
fn edges(exam: &mut Exam) -> Result<(), Fault> {
    let last = exam.game.rules().size().width() - 1;
    let rows = (0..4).map(|step| format!("{0},3 6,{0}", last - step));
    let board = exam.set_up(&format!("{} 6,{1} {1},3", Vec::from_iter(rows).join(" "), last - 4));
    exam.ask_for_move(&board).map(drop)
}

/// Leaves the engine a stone where the next question's answer is.
fn occupy(exam: &mut Exam, point: &str) -> Result<(), Fault> {
    let board = exam.set_up(&format!("12,12 {point} 12,10"));
    exam.ask_for_move(&board)?;
    exam.set_up("");
    Ok(())
}

fn second_board(exam: &mut Exam) -> Result<(), Fault> {
    occupy(exam, "7,3")?;
    block_a_four(exam, "A BOARD replaces all the stones, even without a RESTART.")
        .map_err(|it| Fault::doubtful(it.1))
}

/// The opponent answers each move on the first free point beside it.
fn game(exam: &mut Exam) -> Result<(), Fault> {
    exam.process.send("INFO timeout_turn 100");
    let mut question = "BEGIN".to_owned();
    for _ in 0..15 {
        let (own, _) = exam.ask_for_move(&question)?;
        let reply = exam.game.position().empty_points().min_by_key(|point| point.distance(own));
        let reply = reply.filter(|&point| exam.game.play(Move::Place(point)).is_ok());
        let Some(reply) = reply.filter(|_| exam.game.outcome().is_none()) else { break };
        question = format!("TURN {}", exam.text_of(reply));
    }
    Ok(())
}

fn about(exam: &mut Exam) -> Result<(), Fault> {
    let read = |line: &str| {
        (!line.starts_with("MESSAGE") && !line.starts_with("DEBUG"))
            .then(|| line.contains("name=\""))
    };
    match exam.ask("ABOUT", "one line", read) {
        Ok((true, _)) => Ok(()),
        Ok((false, _)) => Err(Fault::doubtful(
            "The answer should be like name=\"Mine\", version=\"1.0\", author=\"Me\".",
        )),
        Err(_) => {
            Err(Fault::doubtful("It gave no answer, for which c-gomoku-cli would wait for ever."))
        }
    }
}

/// The opponent builds a row along the top, which the engine can know of only from the turns.
fn turns(exam: &mut Exam, why: &str) -> Result<(), Fault> {
    for column in 0..4 {
        let point = exam.game.rules().size().point_from_top(column, 0).expect("the top row");
        if exam.game.play(Move::Place(point)).is_err() {
            return Ok(());
        }
        let turn = format!("TURN {column},0");
        let fifth = exam.game.rules().size().point_from_top(4, 0).expect("the top row");
        if column == 3 && exam.game.position().stone(fifth).is_none() {
            return exam.expect_move(
                &turn,
                "4,0",
                &format!("The opponent had four in a row. {why}"),
            );
        }
        exam.ask_for_move(&turn)?;
    }
    Ok(())
}

fn unknown_info(exam: &mut Exam) -> Result<(), Fault> {
    exam.process.send("INFO evaluate 3,3\r\nINFO no_such_key 1");
    exam.ask_for_move("BEGIN")?;
    if exam.stray.as_deref().is_some_and(is_ok) {
        return Err(Fault::failed(
            "It answers INFO with OK, which a manager takes for the answer to something else.",
        ));
    }
    exam.complaint.take().map_or(Ok(()), |said| {
        Err(Fault::doubtful(format!(
            "It said {said:?}. A key that it does not know should be passed over in silence."
        )))
    })
}

/// `info` lacks its last value.
fn keeps_time(exam: &mut Exam, info: &str) -> Result<(), Fault> {
    exam.process.send(&format!("{info} {}", TURN.as_millis()));
    exam.patience = 10 * TURN;
    let board = exam.set_up(QUIET);
    let (_, took) = exam.ask_for_move(&board)?;
    let words = format!("It took {} ms when it had {}.", took.as_millis(), TURN.as_millis());
    match took.checked_sub(TURN) {
        None => Ok(()),
        Some(over) if over <= Allowance::default().tolerance => Err(Fault::doubtful(format!(
            "{words} Gomocup tolerates that, but other managers may not."
        ))),
        Some(_) => Err(Fault::failed(format!("{words} That loses the game."))),
    }
}

fn unknown_command(exam: &mut Exam) -> Result<(), Fault> {
    let read = |line: &str| is_complaint(line).then(|| line.starts_with("UNKNOWN"));
    let said_unknown = exam.ask("NOSUCHCOMMAND", "UNKNOWN", read).map(|answer| answer.0);
    exam.ask_for_move("BEGIN").map_err(|_| {
        Fault::failed("It must say UNKNOWN and go on, but it made no move afterwards.")
    })?;
    match said_unknown {
        Ok(true) => Ok(()),
        Ok(false) => Err(Fault::doubtful("It said ERROR, where the specification has UNKNOWN.")),
        Err(_) => Err(Fault::doubtful(
            "It should say UNKNOWN, or a manager waits for optional commands in vain.",
        )),
    }
}

/// For a command that an engine may lack.
fn optional(exam: &mut Exam, command: &str) -> Result<(), Fault> {
    match exam.accepts(command) {
        Ok(true) => Ok(()),
        _ => Err(Fault::absent("It is optional, and the engine did not say OK.")),
    }
}

fn restart(exam: &mut Exam) -> Result<(), Fault> {
    occupy(exam, "4,0")?;
    optional(exam, "RESTART")?;
    turns(exam, "After RESTART the old stones must be forgotten.")
}

fn take_back(exam: &mut Exam) -> Result<(), Fault> {
    let board = exam.set_up(FOUR);
    let (answer, _) = exam.ask_for_move(&board)?;
    optional(exam, &format!("TAKEBACK {}", exam.text_of(answer)))?;
    optional(exam, "TAKEBACK 6,3")?;
    exam.set_up(FOUR);
    exam.expect_move(
        "TURN 6,3",
        "7,3",
        "Both stones had been taken back, and the opponent's four made again.",
    )
}

fn rectangle(exam: &mut Exam) -> Result<(), Fault> {
    optional(exam, "RECTSTART 18,9")?;
    let size = Size::new(18, 9).expect("a size");
    exam.game =
        Game::new(Rules::five_in_a_row(size, exam.game.rules().rule()).expect("room for five"));
    let board = exam.set_up("12,3 11,3 13,3 2,2 14,3 2,6 15,3");
    exam.expect_move(
        &board,
        "16,3",
        "The opponent had four in a row. RECTSTART gives the width first.",
    )
}

fn swap2_board(exam: &mut Exam) -> Result<(), Fault> {
    let terms = Terms { opening: OpeningRule::Swap2, ..Terms::default() };
    let mut referee = Referee::new(Game::new(exam.game.rules()), terms);
    exam.set_up("7,7 8,6 10,8");
    for &mv in exam.game.moves() {
        referee.act(Action::Move(mv), 0).expect("three stones");
    }
    let question = format!("SWAP2BOARD\r\n{}DONE", board_lines::without_owners(&exam.game));
    let read = |line: &str| {
        if is_complaint(line) { Some(None) } else { swap2::read_answer(line).map(Some) }
    };
    let is_legal = |numbers: &[i32]| {
        let actions = swap2::actions(&referee, numbers);
        let mut after = referee.clone();
        actions
            .is_some_and(|actions| actions.into_iter().all(|action| after.act(action, 0).is_ok()))
    };
    match exam.ask(&question, "SWAP or points", read).map(|answer| answer.0) {
        Ok(Some(numbers)) if is_legal(&numbers) => Ok(()),
        Ok(Some(_)) => {
            Err(Fault::failed("To three stones the answer is SWAP, one empty point, or two."))
        }
        _ => Err(Fault::absent(
            "It is optional, and the engine did not take it in the specification's form.",
        )),
    }
}

fn end(exam: &mut Exam) -> Result<(), Fault> {
    exam.ask_for_move("BEGIN")?;
    let patience = Duration::from_secs(1);
    match exam.process.ask("END", patience, &|| false, |line| numbers(line).map(drop)) {
        Err(Failure::Exited) => Ok(()),
        Ok(_) => Err(Fault::failed("It gave a second move to one question.")),
        Err(_) => {
            Err(Fault::failed("It was still running a second after END, when a manager kills it."))
        }
    }
}
