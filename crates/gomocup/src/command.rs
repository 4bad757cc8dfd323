//! What a manager sends, one line at a time.

/// A point as the protocol gives it: from the left and from the top.
pub(crate) type Coordinates = (i32, i32);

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
    ClearHash,
    ShowInfo,
    /// A line of a block whose command we do not know.
    Stray,
    Unknown,
}

/// The numbers in a line, however they are separated.
pub(crate) fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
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
        Ok(match (word.as_str(), arguments.as_deref()) {
            ("START", Some(&[side])) => Self::Start { width: side, height: side },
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
