//! What a player types during a game.

use wuzi_app::PlayEvent;
use wuzi_library::SLOTS;
use wuzi_record::narrow;
use wuzi_rules::{Color, Move, Point};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command {
    Play(PlayEvent),
    /// For this colour, if one is named.
    Resign(Option<Color>),
    /// A slot from 0, or the next free one.
    Save(Option<usize>),
    Load(usize),
    /// One of the numbered choices, from 1.
    Choice(usize),
    /// To an online opponent's proposal.
    Answer(bool),
    Say(String),
    Name(String),
    Abort,
    Claim,
    Help,
    Menu,
    Quit,
    Nothing,
    /// A point that is on no board at all.
    FarOff,
    BadSlot,
    Nonsense,
}

/// A number of any length.
fn number(text: &str) -> Option<i32> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(i32::MAX))
}

fn color_named(name: &str) -> Option<Color> {
    match name {
        "black" | "x" | "黑" => Some(Color::Black),
        "white" | "o" | "白" => Some(Color::White),
        _ => None,
    }
}

impl Command {
    pub fn parse(line: &str) -> Self {
        let after =
            |words: [&str; 2]| words.iter().find_map(|it| line.trim_start().strip_prefix(it));
        if let Some(text) = after(["say ", "说 "]) {
            return Self::Say(text.to_owned());
        } else if let Some(name) = after(["name ", "名字 "]) {
            return Self::Name(name.to_owned());
        }
        let line = narrow(line).to_lowercase();
        let line = line.trim_matches(|c: char| c.is_whitespace() || "().".contains(c));
        let (word, rest) = line
            .split_at(line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len()));
        if let ("resign" | "认输", Some(color)) = (word, color_named(rest.trim())) {
            return Self::Resign(Some(color));
        }
        let parts =
            rest.split(|c: char| c == ',' || c.is_whitespace()).filter(|part| !part.is_empty());
        let Some(numbers) = parts.map(number).collect::<Option<Vec<i32>>>() else {
            return Self::Nonsense;
        };
        let place = |column: i32, row: i32| {
            let point = Point::new(column.saturating_sub(1), row.saturating_sub(1));
            point.map_or(Self::FarOff, |point| Self::Play(PlayEvent::Move(Move::Place(point))))
        };
        let slot = |number: i32| (1..=SLOTS as i32).contains(&number).then(|| number as usize - 1);
        match (word, &numbers[..]) {
            ("", []) => Self::Nothing,
            ("", [0, 0]) | ("resign" | "认输", []) => Self::Resign(None),
            ("", &[number @ 1..=12]) => Self::Choice(number as usize),
            ("draw" | "求和", []) => Self::Play(PlayEvent::OfferDraw),
            ("pause" | "暂停", []) => Self::Play(PlayEvent::Pause(true)),
            ("rematch" | "再来", []) => Self::Play(PlayEvent::Rematch { swap_sides: true }),
            ("abort" | "取消", []) => Self::Abort,
            ("claim" | "判胜", []) => Self::Claim,
            ("y" | "yes" | "是", []) => Self::Answer(true),
            ("n" | "no" | "否", []) => Self::Answer(false),
            ("", &[column, row]) => place(column, row),
            (_, &[row]) if word.len() == 1 && word != "?" => {
                place(i32::from(word.as_bytes()[0] - b'a') + 1, row)
            }
            ("undo" | "悔棋", []) => Self::Play(PlayEvent::Undo),
            ("redo" | "恢复", []) => Self::Play(PlayEvent::Redo),
            ("hint" | "提示", []) => Self::Play(PlayEvent::Hint),
            ("pass" | "停一手", []) => Self::Play(PlayEvent::Move(Move::Pass)),
            ("save" | "保存", []) => Self::Save(None),
            ("save" | "保存", &[number]) if slot(number).is_some() => Self::Save(slot(number)),
            ("load" | "读取", &[number]) => slot(number).map_or(Self::BadSlot, Self::Load),
            ("save" | "保存" | "load" | "读取", _) => Self::BadSlot,
            ("help" | "?" | "帮助", []) => Self::Help,
            ("menu" | "菜单", []) => Self::Menu,
            ("quit" | "exit" | "q" | "退出", []) => Self::Quit,
            _ => Self::Nonsense,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_understood_however_it_is_typed() {
        let point = Command::Play(PlayEvent::Move("h9".parse().unwrap()));
        for text in ["h9", " H9 ", "h 9", "h,9", "8 9", "8,9", "(8, 9)", "８，９", "８　９", "Ｈ９"]
        {
            assert_eq!(Command::parse(text), point, "{text}");
        }
        for text in ["27 1", "0 5", "-1 -1", "a0", "1 99999999999999999999"] {
            assert_eq!(Command::parse(text), Command::FarOff, "{text}");
        }
        for text in ["88", "1 2 3", "hh8", "五8", "h8h9", "?1"] {
            assert_eq!(Command::parse(text), Command::Nonsense, "{text}");
        }
    }
}
