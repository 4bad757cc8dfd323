use wuzi_rules::{Color, Outcome};

/// The score of the games between two seats, whose colours may change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Series {
    first_seat_color: Color,
    wins: [u32; 2],
    pub draws: u32,
}

impl Series {
    pub fn new(first_seat_color: Color) -> Self {
        Self { first_seat_color, wins: [0; 2], draws: 0 }
    }

    pub fn seat(self, color: Color) -> usize {
        usize::from(color != self.first_seat_color)
    }

    pub fn wins(self, color: Color) -> u32 {
        self.wins[self.seat(color)]
    }

    pub fn after(mut self, outcome: Option<Outcome>) -> Self {
        match outcome.map(|outcome| outcome.winner) {
            Some(Some(winner)) => self.wins[self.seat(winner)] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self
    }

    pub fn swapped(self) -> Self {
        Self { first_seat_color: !self.first_seat_color, ..self }
    }
}
