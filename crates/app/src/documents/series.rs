use serde::{Deserialize, Serialize};
use wuzi_rules::{Referee, Seat};

/// The score of the games between two players, numbered as in the set-up, who may change seats.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Series {
    /// Whether player 1 is in the first seat.
    exchanged: bool,
    wins: [u32; 2],
    pub draws: u32,
    /// How many moves each game starts with.
    pub given_moves: usize,
}

impl Series {
    pub fn new(exchanged: bool, given_moves: usize) -> Self {
        Self { exchanged, given_moves, ..Self::default() }
    }

    pub fn has_games(self) -> bool {
        self.wins != [0; 2] || self.draws > 0
    }

    pub fn player(self, seat: Seat) -> usize {
        seat as usize ^ usize::from(self.exchanged)
    }

    pub fn wins(self, seat: Seat) -> u32 {
        self.wins[self.player(seat)]
    }

    /// With this game counted, if it is over.
    pub fn after(mut self, referee: &Referee) -> Self {
        match referee.game().outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => {
                let wins = &mut self.wins[self.player(referee.seat(winner))];
                *wins = wins.saturating_add(1);
            }
            Some(None) => self.draws = self.draws.saturating_add(1),
            None => {}
        }
        self
    }

    pub fn exchanged(self, exchange: bool) -> Self {
        Self { exchanged: self.exchanged != exchange, ..self }
    }
}
