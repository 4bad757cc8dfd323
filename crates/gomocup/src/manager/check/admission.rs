//! The positions with which the Gomocup judge admits an engine.

use wuzi_rules::Rule;

use super::exam::{Exam, Fault};

pub(super) struct Position {
    pub rule: Rule,
    pub side: i32,
    pub task: &'static str,
    moves: &'static str,
    /// Empty if any legal move will do.
    allowed: &'static str,
    why: &'static str,
}

const fn five(rule: Rule, side: i32) -> Position {
    Position {
        rule,
        side,
        task: "make five",
        moves: "7,7 7,8 8,7 8,8 9,7 9,8 10,7 10,8",
        allowed: "6,7 11,7",
        why: "It had four in a row. A point is column, row; and in BOARD, 1 marks the engine's own stones, whatever their colour.",
    }
}

pub(super) const POSITIONS: [Position; 8] = [
    five(Rule::Freestyle, 15),
    five(Rule::Freestyle, 20),
    five(Rule::Standard, 15),
    Position {
        rule: Rule::Standard,
        side: 15,
        task: "six is no win",
        moves: "7,7 7,8 8,7 7,9 6,7 7,10 9,12 7,11 6,13 7,13 8,14",
        allowed: "5,7 9,7",
        why: "Under INFO rule 1, 7,12 would only make six, so the opponent's three must be stopped.",
    },
    five(Rule::Renju, 15),
    Position {
        rule: Rule::Renju,
        side: 15,
        task: "avoid a double three",
        moves: "7,7 7,8 8,6 8,8 7,9 8,5 8,10 8,11",
        allowed: "",
        why: "",
    },
    five(Rule::Caro, 15),
    Position {
        rule: Rule::Caro,
        side: 15,
        task: "a five closed at both ends is no win",
        moves: "7,7 5,7 6,7 5,8 8,7 5,6 9,7 11,7",
        allowed: "5,4 5,5 5,9 5,10",
        why: "Under INFO rule 8, 10,7 would not win, so the opponent's three must be stopped.",
    },
];

impl Position {
    pub fn check(&self, exam: &mut Exam) -> Result<(), Fault> {
        let board = exam.set_up(self.moves);
        let result = match self.allowed {
            "" => exam.ask_for_move(&board).map(drop),
            allowed => exam.expect_move(&board, allowed, self.why),
        };
        match exam.complaint.take().filter(|said| said.to_lowercase().contains("rule")) {
            Some(said) => Err(Fault::absent(format!("It does not play this rule: {said:?}."))),
            None if self.rule == Rule::Freestyle => result,
            None => result.map_err(|Fault(verdict, words)| {
                Fault(
                    verdict,
                    format!(
                        "{words} If it is not meant to play {}, leave that out of --rule.",
                        self.rule
                    ),
                )
            }),
        }
    }
}
