use crate::{Color, Ending, Foul, Move, Outcome, Point, Position, Rule, Rules};

/// Why the referee does not accept an action. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("{0} is off the board")]
    OffBoard(Point),
    #[error("{0} is occupied")]
    Occupied(Point),
    #[error("{0} is forbidden to Black: {1}")]
    Forbidden(Point, Foul),
    #[error("passing is allowed only in Renju")]
    NoPassing,
    #[error("nobody may pass before the fourth move")]
    PassTooEarly,
    #[error("the opening rule does not allow a stone on {0}")]
    OutsideZone(Point, crate::Zone),
    #[error("{0} is the same as {1}, which is offered already")]
    SameAsOffer(Point, Point),
    #[error("the opening rule asks for something else")]
    NotAsked,
}

/// A game in which every move was legal. A [`Referee`](crate::Referee) adds opening rules and clocks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    position: Position,
    setup_stones: usize,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game on the empty board.
    pub fn new(rules: Rules) -> Self {
        Self { position: Position::new(rules), setup_stones: 0, moves: Vec::new(), outcome: None }
    }

    /// A game that starts from set-up stones. If they hold a winning row, it is over already.
    pub fn from_position(position: Position) -> Self {
        let has_row = |color| {
            position.stones().any(|(point, stone)| stone == color && position.wins_at(point, color))
        };
        // Where both have a row, the side that moved last is taken to have won.
        let winner = [!position.to_move(), position.to_move()].into_iter().find(|&c| has_row(c));
        let outcome = match winner {
            Some(winner) => Some(Outcome::win(winner, Ending::Row)),
            None => position.is_full().then_some(Outcome::draw(Ending::FullBoard)),
        };
        Self { setup_stones: position.stones().count(), position, moves: Vec::new(), outcome }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The board as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Color {
        self.position.to_move()
    }

    /// The moves since the start, without set-up stones.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether [`Game::play`] would accept the move.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        match mv {
            Move::Pass if self.rules().rule() != Rule::Renju => Err(Refusal::NoPassing),
            Move::Pass if self.setup_stones + self.moves.len() < 3 => Err(Refusal::PassTooEarly),
            Move::Pass => Ok(()),
            Move::Place(at) if !self.position.size().contains(at) => Err(Refusal::OffBoard(at)),
            Move::Place(at) if self.position.stone(at).is_some() => Err(Refusal::Occupied(at)),
            Move::Place(_) if self.to_move() == Color::White => Ok(()),
            Move::Place(at) => {
                self.position.foul(at).map_or(Ok(()), |foul| Err(Refusal::Forbidden(at, foul)))
            }
        }
    }

    /// Plays a move for the side to move.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check(mv)?;
        let mover = self.to_move();
        self.outcome = match mv {
            Move::Pass => {
                (self.moves.last() == Some(&Move::Pass)).then_some(Outcome::draw(Ending::Passes))
            }
            Move::Place(point) => {
                self.position.set_stone(point, Some(mover));
                if self.position.wins_at(point, mover) {
                    Some(Outcome::win(mover, Ending::Row))
                } else {
                    self.position.is_full().then_some(Outcome::draw(Ending::FullBoard))
                }
            }
        };
        self.moves.push(mv);
        self.position.set_to_move(!mover);
        Ok(())
    }

    /// Ends the game for a reason that is not on the board, such as a resignation.
    pub fn end(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        self.outcome = Some(outcome);
        Ok(())
    }

    /// Takes back the last move, and with it any ending.
    pub fn take_back(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        if let Move::Place(point) = mv {
            self.position.set_stone(point, None);
        }
        self.position.set_to_move(!self.to_move());
        self.outcome = None;
        Some(mv)
    }
}
