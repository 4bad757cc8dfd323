//! What the protocol needs of a search.

use std::io::Write;

use wuzi_rules::{Action, Game, Point, Referee, Rules};

use super::inbox::Interrupt;
use super::info::Info;
use crate::Estimate;
use crate::lines::{all_coordinates, coordinates};

/// One move to find.
pub struct Request<'a> {
    pub game: &'a Game,
    pub info: &'a Info,
    /// How many lines of play to report; `None` for an ordinary move.
    pub lines: Option<usize>,
    /// Lines of play whose last move is not to be played.
    pub barred: &'a [Vec<Point>],
    pub interrupt: &'a Interrupt,
    pub(super) output: &'a mut dyn Write,
    /// Whether somebody watches the search, as in Yixin-Board.
    pub(super) is_watched: bool,
}

/// One line of play, as far as the search has come.
pub struct Progress<'a> {
    pub score: Estimate,
    pub points: &'a [Point],
}

impl Request<'_> {
    /// Shows the lines, best first, to a manager that has asked for them.
    pub fn report(&mut self, depth: u32, lines: &[Progress]) {
        let detail = self.info.detail;
        if !self.is_watched && self.lines.is_none() && detail < 1 {
            return;
        }
        let size = self.game.rules().size();
        let mut text = String::new();
        for (rank, Progress { score, points }) in lines.iter().enumerate() {
            let all = all_coordinates(size, points);
            text += &format!("MESSAGE line {} depth {depth} score {score}: {all}\n", rank + 1);
            if let Some(&first) = points.first().filter(|_| self.is_watched && detail >= 1) {
                let first = coordinates(size, first);
                if rank == 0 {
                    text += &format!("MESSAGE REALTIME BEST {first}\n");
                }
                if matches!(score, Estimate::EndsIn(..0)) {
                    text += &format!("MESSAGE REALTIME LOSE {first}\n");
                }
            }
            if detail >= 2 {
                let (count, chance) = (lines.len(), score.chance());
                text += &format!(
                    "INFO PV {rank}\nINFO NUMPV {count}\nINFO DEPTH {depth}\nINFO EVAL {score}\n"
                );
                text += &format!("INFO WINRATE {chance:.3}\nINFO BESTLINE {all}\nINFO PV DONE\n");
            }
        }
        // If nobody listens any more, writing the move will say so.
        let _ = self.output.write_all(text.as_bytes()).and_then(|()| self.output.flush());
    }
}

/// The search behind the protocol.
pub trait Thinker {
    /// The answer to ABOUT.
    fn about(&self) -> String;

    /// Does any slow setting up, while no clock runs.
    fn prepare(&mut self, rules: Rules, info: &Info);

    /// The move, or `None` if no stone may be placed.
    fn think(&mut self, request: Request) -> Option<Point>;

    /// The next step of the opening rule, in at most `share` of the move's time.
    fn negotiate(&mut self, referee: &Referee, request: Request, share: f64) -> Option<Action>;

    /// So many moves that leave the side now to move with about this score.
    fn balance(&mut self, request: Request, moves: usize, score: Estimate) -> Vec<Point>;

    /// Thinks about the opponent's move until the `interrupt` has news.
    fn ponder(&mut self, game: &Game, interrupt: &Interrupt);

    /// Forgets earlier searches.
    fn clear(&mut self);
}
