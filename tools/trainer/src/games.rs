//! Self-play games as text, one to a line: the size, Black's result, then the moves. A searched move
//! is `h8:537`, with the mover's chances in thousandths; a random one is just `h8`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use wuzi_rules::{Move, Size};

pub struct PlayedGame {
    pub size: Size,
    /// 1, 0.5 or 0.
    pub black_result: f32,
    pub moves: Vec<(Move, Option<f32>)>,
}

impl fmt::Display for PlayedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} {}", self.size.width(), self.size.height(), self.black_result)?;
        self.moves.iter().try_for_each(|(mv, chance)| match chance {
            Some(chance) => write!(f, " {mv}:{:.0}", chance * 1000.0),
            None => write!(f, " {mv}"),
        })
    }
}

impl FromStr for PlayedGame {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split_whitespace();
        let size = words.next().context("no size")?.parse()?;
        let black_result = words.next().context("no result")?.parse()?;
        let moves = words.map(|word| match word.split_once(':') {
            Some((mv, chance)) => Ok((mv.parse()?, Some(chance.parse::<f32>()? / 1000.0))),
            None => Ok((word.parse()?, None)),
        });
        Ok(Self { size, black_result, moves: moves.collect::<Result<_>>()? })
    }
}
