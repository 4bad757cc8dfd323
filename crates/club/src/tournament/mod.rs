//! Round robins and Swiss tournaments that run themselves.

mod pairing;
mod running;
mod standings;

use serde::{Deserialize, Serialize};
use wuzi_online::{Cause, Pairing, Plan, PlayerId, Refusal};

const MOST_IN_ROUND_ROBIN: usize = 20;
const MOST_IN_SWISS: usize = 64;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Entrant {
    id: PlayerId,
    is_withdrawn: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tournament {
    pub plan: Plan,
    organiser: PlayerId,
    /// In order of rating at the start, and then of coming.
    entrants: Vec<Entrant>,
    /// How many rounds there will be; 0 before the start.
    length: u32,
    rounds: Vec<Vec<Pairing>>,
    /// When the last round was seen to be complete.
    rest_began: Option<u64>,
    /// When it was opened, or when it ended.
    dated: u64,
    is_over: bool,
}

impl Tournament {
    fn is_swiss(&self) -> bool {
        self.plan.rounds > 0
    }

    fn has_started(&self) -> bool {
        self.length > 0
    }

    fn is_entered(&self, id: PlayerId) -> bool {
        self.entrants.iter().any(|entrant| entrant.id == id && !entrant.is_withdrawn)
    }

    /// One who has withdrawn may come back, and a Swiss takes latecomers.
    pub fn enter(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let most = if self.is_swiss() { MOST_IN_SWISS } else { MOST_IN_ROUND_ROBIN };
        if let Some(entrant) = self.entrants.iter_mut().find(|entrant| entrant.id == id) {
            entrant.is_withdrawn = false;
        } else if self.is_over || (self.has_started() && !self.is_swiss()) {
            return Err(Cause::Started.into());
        } else if self.entrants.len() == most {
            return Err(Cause::Entrants.with_limit(most));
        } else {
            self.entrants.push(Entrant { id, is_withdrawn: false });
        }
        Ok(())
    }

    fn withdraw(&mut self, id: PlayerId) {
        if !self.has_started() {
            self.entrants.retain(|entrant| entrant.id != id);
        } else if let Some(entrant) = self.entrants.iter_mut().find(|entrant| entrant.id == id) {
            entrant.is_withdrawn = true;
        }
    }

    /// A player's pairings so far, each with their own number in it.
    fn games_of(&self, id: PlayerId) -> impl Iterator<Item = (&Pairing, usize)> {
        let pairings = self.rounds.iter().flatten();
        pairings.filter_map(move |it| Some((it, it.players.iter().position(|&own| own == id)?)))
    }
}
