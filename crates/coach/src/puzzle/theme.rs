//! What a puzzle is about, as its solution shows.

use wuzi_rules::{Move, Rule};

use crate::assess::after;
use crate::shapes::{self, Fork, Kind};
use crate::{Goal, Puzzle};

/// A shorter win is named by its fork alone.
const CHAIN_MOVES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Five,
    OpenFour,
    FourThree,
    DoubleFour,
    DoubleThree,
    Vcf,
    Vct,
    QuietMove,
    /// The defender makes a four, which the attack must allow for.
    CounterFour,
    Defence,
    Renju,
    FoulTrap,
}

impl Theme {
    pub const ALL: [Self; 12] = [
        Self::Five,
        Self::OpenFour,
        Self::FourThree,
        Self::DoubleFour,
        Self::DoubleThree,
        Self::Vcf,
        Self::Vct,
        Self::QuietMove,
        Self::CounterFour,
        Self::Defence,
        Self::Renju,
        Self::FoulTrap,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour => "open-four",
            Self::FourThree => "four-three",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
            Self::Vcf => "vcf",
            Self::Vct => "vct",
            Self::QuietMove => "quiet-move",
            Self::CounterFour => "counter-four",
            Self::Defence => "defence",
            Self::Renju => "renju",
            Self::FoulTrap => "foul-trap",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(name))
    }

    pub fn of_fork(fork: Fork) -> Self {
        match fork {
            Fork::OpenFour => Self::OpenFour,
            Fork::DoubleFour => Self::DoubleFour,
            Fork::FourThree => Self::FourThree,
            Fork::DoubleThree => Self::DoubleThree,
        }
    }
}

impl Puzzle {
    /// The solution must be whole.
    pub fn find_themes(&self) -> Vec<Theme> {
        let mut found = match self.goal {
            Goal::Defend => vec![Theme::Defence],
            Goal::Win if self.moves == 1 => vec![Theme::Five],
            Goal::Win => self.themes_of_attack(),
        };
        found.extend((self.position.rules().rule() == Rule::Renju).then_some(Theme::Renju));
        Theme::ALL.into_iter().filter(|theme| found.contains(theme)).collect()
    }

    fn themes_of_attack(&self) -> Vec<Theme> {
        let mut game = self.game();
        let mut found = Vec::new();
        let mut fork = None;
        let mut chain = Theme::Vcf;
        for &point in &self.solution {
            let (position, mover) = (game.position(), game.to_move());
            let Some(next) = after(&game, Move::Place(point)) else {
                found.push(Theme::FoulTrap);
                break;
            };
            let rows = shapes::made_by(position, point, mover);
            let is_four = rows.iter().any(|row| row.kind != Kind::OpenThree);
            let is_forced = position.wins_at(point, !mover) || next.outcome().is_some();
            if mover != self.position.to_move() {
                found.extend(is_four.then_some(Theme::CounterFour));
            } else if next.outcome().is_none() {
                fork = fork.or(shapes::fork(position, point, mover));
                found.extend((rows.is_empty() && !is_forced).then_some(Theme::QuietMove));
                chain = if is_four { chain } else { Theme::Vct };
            }
            game = next;
        }
        found.extend(fork.map(Theme::of_fork));
        found.extend((self.moves >= CHAIN_MOVES).then_some(chain));
        found
    }
}
