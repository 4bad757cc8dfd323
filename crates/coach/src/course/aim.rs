//! What an exercise asks for. A move is judged by this, and never against a stored answer.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Direction, Game, Move, NamedOpening, Point};

use crate::assess::after;
use crate::shapes::{self, Fork, Kind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    Five,
    StopFour,
    MakeFour,
    MakeThree,
    StopThree,
    MakeTwo,
    MakeTwoTwos,
    /// These are played out to the five. All but the first ask for a kind of move as well.
    Win,
    OpenFour,
    FourThree,
    DoubleFour,
    DoubleThree,
    Fork,
    FourFirst,
    Fours,
    ThreeFirst,
    QuietFirst,
    Trap,
    /// Leave the opponent no win by threats.
    Hold,
    HoldAndThreaten,
    /// A move that spends no four, and is about as good as the best.
    Build,
    /// Every forbidden point is to be chosen.
    Fouls,
    /// By its code, such as `D4`.
    Opening(String),
    EvenOpening,
    /// The colour that wins the named opening with free play.
    WinningColor,
    /// The colour that stands better.
    BetterColor,
    /// Swap2's two more stones, leaving the chances even.
    AddTwo,
    /// The fifth move on offer that is worst for Black.
    WeakestOffer,
    /// Whatever the opening rule asks, until this seat's turn is over.
    FinishTurn,
    /// The same until ordinary play begins.
    FinishOpening,
}

/// Under Renju with no swap; `None` where no win is known. From the 587 Renju site's trees.
pub(super) fn free_play_winner(opening: NamedOpening) -> Option<Color> {
    match opening.to_string().as_str() {
        "D3" | "I1" | "I5" => None,
        "D13" | "I13" => Some(Color::White),
        _ => Some(Color::Black),
    }
}

/// The lines through the last stone, at `point`, where one more would make an open three.
fn open_twos(next: &Game, point: Point) -> usize {
    let (position, color) = (next.position(), !next.to_move());
    let grows = |line: &Direction| {
        let near = (-3..=3).filter_map(|steps| position.size().step(point, *line, steps));
        let has_friend =
            near.clone().any(|other| other != point && position.stone(other) == Some(color));
        has_friend
            && near.filter(|&other| position.stone(other).is_none()).any(|other| {
                let rows = shapes::made_by(position, other, color);
                rows.iter().any(|row| row.kind == Kind::OpenThree && row.stones.contains(&point))
            })
    };
    Direction::ALL.into_iter().filter(grows).count()
}

impl Aim {
    /// Whether one move makes or stops a row, and that is all.
    pub(super) fn is_shape(&self) -> bool {
        use Aim::*;
        matches!(self, Five | StopFour | StopThree | MakeFour | MakeThree | MakeTwo | MakeTwoTwos)
    }

    pub fn is_win(&self) -> bool {
        use Aim::*;
        matches!(self, Win | OpenFour | FourThree | DoubleFour | DoubleThree | Fork)
            || matches!(self, FourFirst | Fours | ThreeFirst | QuietFirst | Trap)
    }

    /// What is still asked after a right move.
    pub fn onward(&self) -> Self {
        match self {
            Self::Fours | Self::Trap => self.clone(),
            aim if aim.is_win() => Self::Win,
            aim => aim.clone(),
        }
    }

    /// Whether a legal move is of the kind that is asked for, as far as the rules alone can say.
    pub fn is_met_by(&self, game: &Game, point: Point) -> bool {
        let (position, mover) = (game.position(), game.to_move());
        let Some(next) = after(game, Move::Place(point)) else { return false };
        if next.outcome().is_some() {
            return position.wins_at(point, mover);
        }
        let made = || shapes::made_by(position, point, mover);
        let is_four = || !shapes::fives(next.position(), mover).is_empty();
        let fork = || shapes::fork(position, point, mover);
        let opening = NamedOpening::of(&next);
        match self {
            Self::Five => false,
            Self::StopFour => shapes::fives(next.position(), !mover).is_empty(),
            Self::StopThree => shapes::rows(next.position(), !mover).is_empty(),
            Self::MakeFour | Self::FourFirst | Self::Fours | Self::Trap => is_four(),
            Self::MakeThree | Self::ThreeFirst => !is_four() && !made().is_empty(),
            Self::MakeTwo => open_twos(&next, point) >= 1,
            Self::MakeTwoTwos => open_twos(&next, point) >= 2,
            Self::OpenFour => fork() == Some(Fork::OpenFour),
            Self::FourThree => fork() == Some(Fork::FourThree),
            Self::DoubleFour => fork() == Some(Fork::DoubleFour),
            Self::DoubleThree => fork() == Some(Fork::DoubleThree),
            Self::Fork => fork().is_some(),
            Self::QuietFirst => made().is_empty(),
            Self::HoldAndThreaten => !made().is_empty(),
            Self::Build => !is_four(),
            Self::Opening(code) => opening.is_some_and(|opening| opening.to_string() == *code),
            Self::EvenOpening => opening.is_some_and(|named| free_play_winner(named).is_none()),
            _ => true,
        }
    }
}
