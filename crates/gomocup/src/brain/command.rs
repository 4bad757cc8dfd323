//! What a manager sends, one line at a time.

use crate::lines::numbers;

/// A point as the protocol gives it: from the left and from the top.
pub(crate) type Coordinates = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocked {
    Points,
    Paths,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Command<'a> {
    Start {
        width: i32,
        height: i32,
    },
    Restart,
    Begin,
    Turn(Coordinates),
    /// Lines of stones follow, up to `DONE`.
    Board {
        then_move: bool,
    },
    /// Lines of stones follow in move order, up to `DONE`.
    Swap2Board,
    TakeBack(Coordinates),
    Play(Coordinates),
    Info {
        key: String,
        value: &'a str,
    },
    About,
    End,
    Stop,
    ShowForbidden,
    BestLines(usize),
    /// Every move, with those that lose marked.
    Defences,
    /// So many moves that leave this score.
    Balance {
        moves: usize,
        score: i32,
    },
    /// By Yixin-Board's numbers for the steps.
    Swap2Step(u8),
    /// Lines of stones follow, except in the first step.
    SoosorvStep {
        step: u8,
        fifth_moves: u8,
    },
    /// Lines of points follow, up to `DONE`.
    Block {
        kind: Blocked,
        is_undone: bool,
    },
    Unblock(Blocked),
    ClearHash,
    ShowInfo,
    /// A line of a block whose command we do not know.
    Stray,
    Unknown,
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

impl<'a> Command<'a> {
    /// The error is for a known command whose arguments are wrong.
    pub fn parse(line: &'a str) -> Result<Self, String> {
        let (word, rest) = first_word(line);
        let word = word.to_ascii_uppercase();
        let arguments = numbers(rest);
        let step = || word.bytes().last().map_or(0, |digit| digit - b'0');
        let blocked = || if word.contains("PATH") { Blocked::Paths } else { Blocked::Points };
        Ok(match (word.as_str(), arguments.as_deref()) {
            ("START", Some(&[side])) => Self::Start { width: side, height: side },
            // Yixin-Board says width and height, and then row before column: to us, the board on its side.
            ("START", Some(&[height, width])) if !rest.contains(',') => {
                Self::Start { width, height }
            }
            ("START" | "RECTSTART", Some(&[width, height])) => Self::Start { width, height },
            ("START" | "RECTSTART", _) => return Err(format!("{word} needs the board's size")),
            ("TURN", Some(&[x, y])) => Self::Turn((x, y)),
            ("TAKEBACK", Some(&[x, y])) => Self::TakeBack((x, y)),
            ("PLAY", Some(&[x, y])) => Self::Play((x, y)),
            ("TURN" | "TAKEBACK" | "PLAY", _) => {
                return Err(format!("{word} needs a point such as 7,7"));
            }
            ("YXNBEST", Some(&[lines @ 1..=i32::MAX])) => Self::BestLines(lines as usize),
            ("YXNBEST", _) => return Err("YXNBEST needs a number of lines".to_owned()),
            ("YXSEARCHDEFEND", _) => Self::Defences,
            ("YXBALANCEONE" | "YXBALANCETWO", Some(score @ ([] | [_]))) => Self::Balance {
                moves: if word == "YXBALANCEONE" { 1 } else { 2 },
                score: score.first().copied().unwrap_or(0),
            },
            ("YXBALANCEONE" | "YXBALANCETWO", _) => return Err(format!("{word} takes one score")),
            ("YXSWAP2STEP1" | "YXSWAP2STEP2" | "YXSWAP2STEP3", _) => Self::Swap2Step(step()),
            ("YXSOOSORVSTEP1" | "YXSOOSORVSTEP2" | "YXSOOSORVSTEP3" | "YXSOOSORVSTEP6", _) => {
                Self::SoosorvStep { step: step(), fifth_moves: 0 }
            }
            ("YXSOOSORVSTEP4" | "YXSOOSORVSTEP5", Some(&[count @ 1..=8])) => {
                Self::SoosorvStep { step: step(), fifth_moves: count as u8 }
            }
            ("YXSOOSORVSTEP4" | "YXSOOSORVSTEP5", _) => {
                return Err(format!("{word} needs the number of fifth moves, from 1 to 8"));
            }
            ("YXBLOCK" | "YXBLOCKUNDO" | "YXBLOCKPATH" | "YXBLOCKPATHUNDO", _) => {
                Self::Block { kind: blocked(), is_undone: word.ends_with("UNDO") }
            }
            ("YXBLOCKRESET" | "YXBLOCKPATHRESET", _) => Self::Unblock(blocked()),
            ("INFO", _) => {
                let (key, value) = first_word(rest);
                Self::Info { key: key.to_ascii_lowercase(), value }
            }
            ("RESTART", _) => Self::Restart,
            ("BEGIN", _) => Self::Begin,
            ("BOARD", _) => Self::Board { then_move: true },
            ("YXBOARD", _) => Self::Board { then_move: false },
            ("SWAP2BOARD", _) => Self::Swap2Board,
            ("ABOUT", _) => Self::About,
            ("END", _) => Self::End,
            ("STOP" | "YXSTOP", _) => Self::Stop,
            ("YXSHOWFORBID", _) => Self::ShowForbidden,
            ("YXHASHCLEAR", _) => Self::ClearHash,
            ("YXSHOWINFO", _) => Self::ShowInfo,
            _ if word == "DONE" || numbers(line).is_some() => Self::Stray,
            _ => Self::Unknown,
        })
    }
}
