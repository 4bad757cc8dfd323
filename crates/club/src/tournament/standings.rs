//! Points, and how ties are broken.

use wuzi_online::{Pairing, PlayerId, Standing};

use super::{Entrant, Tournament};
use crate::accounts::Accounts;

fn total(points: impl Iterator<Item = f64>) -> f64 {
    // An empty sum of floats is -0, which would be printed so.
    points.fold(0.0, |total, points| total + points)
}

impl Tournament {
    pub(super) fn points(&self, id: PlayerId) -> f64 {
        total(self.games_of(id).filter_map(|(pairing, own)| Some(pairing.points?[own])))
    }

    /// In a Swiss, Buchholz: the opponents' points. In a round robin, where all have the same
    /// opponents, Sonneborn–Berger: each opponent's points times the score against them.
    fn tiebreak(&self, id: PlayerId) -> f64 {
        let worth = |(pairing, own): (&Pairing, usize)| {
            let score = pairing.points?[own];
            let opponent = Some(pairing.players[1 - own]).filter(|&opponent| opponent != 0)?;
            Some(self.points(opponent) * if self.is_swiss() { 1.0 } else { score })
        };
        total(self.games_of(id).filter_map(worth))
    }

    pub(super) fn standings(&self, accounts: &Accounts) -> Vec<Standing> {
        let standing = |entrant: &Entrant| Standing {
            player: accounts.profile(entrant.id),
            points: self.points(entrant.id),
            tiebreak: self.tiebreak(entrant.id),
            withdrawn: entrant.is_withdrawn,
        };
        let mut standings = Vec::from_iter(self.entrants.iter().map(standing));
        standings
            .sort_by(|a, b| b.points.total_cmp(&a.points).then(b.tiebreak.total_cmp(&a.tiebreak)));
        standings
    }
}
