use wuzi_engine::Bot;
use wuzi_library::Mode;
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Action, Decision, Move, Referee, Seat};

#[derive(Clone, Debug)]
pub enum NewGame {
    /// With the mode's set-up.
    Start(Mode),
    /// Against the usual computer, with one thing changed. The set-up stays as it is.
    Variant(Variant),
    /// Against the suggested bot, with nothing that would keep it from counting.
    Rated,
    /// The usual game against the computer, with this as its opponent from now on.
    Against(Bot),
    /// The game that ends the chapter of this number.
    Chapter(usize),
    /// From the end of a record, between its players.
    From(Box<Record>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Renju,
    Timed,
    TicTacToe,
}

/// Online games take these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayEvent {
    /// Where fifth moves are asked for, a point is an offer.
    Move(Move),
    Decide(Decision),
    Undo,
    Redo,
    Hint,
    /// Marks and names the threes and fours on the board.
    Threats,
    /// Lets the move that the coach warns of stand.
    Insist,
    /// Asks first.
    Resign,
    ResignFor(Seat),
    OfferDraw,
    AcceptDraw,
    Rematch {
        swap_sides: bool,
    },
    /// Stops the clocks and the computers, or lets them go on.
    Pause(bool),
    /// Has two computers make one move.
    Step,
    /// Shows an earlier position, or the game again. The game goes on meanwhile.
    LookAt(Option<NodeId>),
}

impl PlayEvent {
    pub(crate) fn action(self, referee: &Referee) -> Option<Action> {
        match self {
            Self::Move(Move::Place(point)) => Some(referee.action_at(point)),
            Self::Move(Move::Pass) => Some(Action::Move(Move::Pass)),
            Self::Decide(decision) => Some(Action::Decide(decision)),
            _ => None,
        }
    }
}

/// Slots are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotEvent {
    /// Saves the game being played; with `None` in the next free slot, or the oldest. Asks first
    /// if the slot is taken.
    Save(Option<usize>),
    Replace(usize),
    Load(Mode, usize),
}
