//! Who meets whom. In a pair the first opens the game, and a second of 0 is a bye.

use wuzi_online::PlayerId;

use super::Tournament;

/// Pairings tried before a Swiss lets two players meet again.
const MOST_TRIES: u32 = 20_000;

impl Tournament {
    pub(super) fn next_pairs(&self) -> Vec<[PlayerId; 2]> {
        if self.is_swiss() { self.swiss_pairs() } else { self.round_robin_pairs() }
    }

    /// Berger's tables: one player stays put and the others circle.
    fn round_robin_pairs(&self) -> Vec<[PlayerId; 2]> {
        let mut circle = Vec::from_iter(self.entrants.iter().map(|entrant| entrant.id));
        let fixed = if circle.len() % 2 == 0 { circle.pop().unwrap_or(0) } else { 0 };
        let (round, count) = (self.rounds.len(), circle.len());
        circle.rotate_left(round * count.div_ceil(2) % count);
        let first =
            if round % 2 == 0 || fixed == 0 { [circle[0], fixed] } else { [fixed, circle[0]] };
        let others = (1..=count / 2).map(|place| [circle[place], circle[count - place]]);
        [first].into_iter().chain(others).collect()
    }

    /// From the top, each meets the nearest in points whom they have not met. In the first round
    /// the upper half meets the lower.
    fn swiss_pairs(&self) -> Vec<[PlayerId; 2]> {
        let present = self.entrants.iter().filter(|entrant| !entrant.is_withdrawn);
        let mut ranked = Vec::from_iter(present.map(|entrant| entrant.id));
        ranked.sort_by(|&a, &b| self.points(b).total_cmp(&self.points(a)));
        if ranked.len() % 2 == 1 {
            ranked.push(0);
        }
        if self.rounds.is_empty() {
            let (upper, lower) = ranked.split_at(ranked.len() / 2);
            ranked = upper.iter().zip(lower).flat_map(|(&high, &low)| [high, low]).collect();
        }
        let met = Vec::from_iter(self.rounds.iter().flatten().map(|pairing| pairing.players));
        // If that cannot be done, the oldest meetings are forgiven first.
        let mut pairs = (0..=met.len())
            .step_by(ranked.len().div_ceil(2).max(1))
            .find_map(|forgiven| pair_off(&ranked, &met[forgiven..], &mut { MOST_TRIES }))
            .unwrap_or_else(|| ranked.as_chunks().0.to_vec());
        for (board, pair) in pairs.iter_mut().enumerate().filter(|(_, pair)| pair[1] != 0) {
            let [high, low] = pair.map(|id| self.openings_ahead(id));
            if high > low || (high == low && (board + self.rounds.len()) % 2 == 1) {
                pair.reverse();
            }
        }
        pairs
    }

    /// How many more games a player has opened than not.
    fn openings_ahead(&self, id: PlayerId) -> i32 {
        let played = self.games_of(id).filter(|(pairing, _)| pairing.players[1] != 0);
        played.map(|(_, own)| if own == 0 { 1 } else { -1 }).sum()
    }
}

/// The bye, which is last, is settled first, and goes to the lowest who has not had one.
fn pair_off(
    ranked: &[PlayerId],
    met: &[[PlayerId; 2]],
    tries: &mut u32,
) -> Option<Vec<[PlayerId; 2]>> {
    let (own, candidates) = match ranked {
        [] => return Some(Vec::new()),
        [rest @ .., 0] => (0, Vec::from_iter(rest.iter().rev())),
        [first, rest @ ..] => (*first, Vec::from_iter(rest)),
    };
    for &other in candidates {
        *tries = tries.checked_sub(1)?;
        if met.contains(&[own, other]) || met.contains(&[other, own]) {
            continue;
        }
        let rest = Vec::from_iter(ranked.iter().copied().filter(|&id| id != own && id != other));
        if let Some(mut pairs) = pair_off(&rest, met, tries) {
            if own == 0 {
                pairs.push([other, 0])
            } else {
                pairs.insert(0, [own, other])
            }
            return Some(pairs);
        }
    }
    None
}
