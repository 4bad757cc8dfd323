use std::fmt;
use std::str::FromStr;

use crate::{ParseError, Seat};

const LONGEST_MS: f64 = 24.0 * 3_600_000.0;

/// One player's time, in milliseconds. As text: `5` minutes, `5+3` with seconds added, or `30/move`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum TimeControl {
    /// With no increment it is sudden death.
    Game {
        /// The time at the start.
        base: u32,
        /// Added after each turn.
        increment: u32,
    },
    /// The same for every turn, with nothing carried over.
    PerMove(u32),
}

impl TimeControl {
    /// The time on the clock at the start.
    pub fn initial(self) -> u32 {
        let (Self::Game { base: millis, .. } | Self::PerMove(millis)) = self;
        millis
    }

    pub(crate) fn after_turn(self, left: u32) -> u32 {
        match self {
            Self::Game { increment, .. } => left.saturating_add(increment),
            Self::PerMove(millis) => millis,
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = |millis: u32| f64::from(millis) / 1000.0;
        match *self {
            Self::Game { base, increment } => {
                write!(f, "{}+{}", f64::from(base) / 60_000.0, seconds(increment))
            }
            Self::PerMove(millis) => write!(f, "{}/move", seconds(millis)),
        }
    }
}

impl FromStr for TimeControl {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let millis = |number: &str, unit: f64, least: f64| {
            let millis = (number.trim().parse::<f64>().ok()? * unit).round();
            (least..=LONGEST_MS).contains(&millis).then_some(millis as u32)
        };
        let parse = || match text.trim().strip_suffix("/move") {
            Some(seconds) => {
                millis(seconds.trim_end_matches('s'), 1000.0, 100.0).map(Self::PerMove)
            }
            None => {
                let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
                Some(Self::Game {
                    base: millis(minutes, 60_000.0, 100.0)?,
                    increment: millis(seconds, 1000.0, 0.0)?,
                })
            }
        };
        parse().ok_or_else(|| ParseError::new(text, "a clock of up to a day: minutes (5), minutes+seconds (5+3), or seconds a move (30/move)"))
    }
}

/// Each [`Seat`]'s time, if it is limited. As text: one for both, or `5+3,none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Clocks(pub [Option<TimeControl>; 2]);

impl Clocks {
    /// One seat's.
    pub fn of(self, seat: Seat) -> Option<TimeControl> {
        self.0[seat as usize]
    }

    /// With the seats exchanged, if `exchange`.
    pub fn exchanged(self, exchange: bool) -> Self {
        if exchange { Self([self.0[1], self.0[0]]) } else { self }
    }
}

impl fmt::Display for Clocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] =
            self.0.map(|control| control.map_or("none".to_owned(), |control| control.to_string()));
        if first == second { f.write_str(&first) } else { write!(f, "{first},{second}") }
    }
}

impl FromStr for Clocks {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (first, second) = text.split_once(',').unwrap_or((text, text));
        let control = |text: &str| {
            (!text.trim().eq_ignore_ascii_case("none")).then(|| text.parse()).transpose()
        };
        Ok(Self([control(first)?, control(second)?]))
    }
}
