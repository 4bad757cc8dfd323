//! The moves that the library's games and books make in a position.

use wuzi_rules::Point;

use crate::view::action::Action;

pub struct Explorer {
    /// Such as "Kagetsu (D4)".
    pub opening: Option<String>,
    /// Most played first. `None` until the library has answered.
    pub moves: Option<Vec<NextMove>>,
}

pub struct NextMove {
    pub point: Point,
    /// It plays the move, and its full name says all the numbers.
    pub action: Action,
    /// Lists the games and books that have the move.
    pub list: Action,
    pub games: u32,
    /// Black's wins, draws and White's wins. The other games are unfinished.
    pub results: [u32; 3],
    /// The books that have it, in words.
    pub books: String,
}

impl Explorer {
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.moves.iter().flatten().flat_map(|next| [&next.action, &next.list])
    }
}

impl NextMove {
    /// The share of the finished games that each of the `results` has.
    pub fn shares(&self) -> Option<[f32; 3]> {
        let finished: u32 = self.results.iter().sum();
        (finished > 0).then(|| self.results.map(|count| count as f32 / finished as f32))
    }
}
