//! Quick pairing: the same conditions, and the nearest rating that the wait allows.

use wuzi_online::{Cause, Conditions, PlayerId, Refusal};

use crate::clients::ClientId;
use crate::club::Club;
use crate::rooms::Origin;

const FIRST_GAP: u64 = 150;
const GAP_PER_SECOND: u64 = 40;
/// After this long, anybody is better than nobody.
const CHOOSY_SECONDS: u64 = 15;

pub(crate) struct Seek {
    pub client: ClientId,
    pub player: PlayerId,
    pub conditions: Conditions,
    against: PlayerId,
    since: u64,
}

impl Seek {
    /// The widest difference in rating that it takes by now.
    fn gap(&self, now: u64) -> u64 {
        match now.saturating_sub(self.since) / 1_000 {
            seconds @ ..CHOOSY_SECONDS => FIRST_GAP + GAP_PER_SECOND * seconds,
            _ => u64::MAX,
        }
    }
}

impl Club {
    pub(crate) fn seek(
        &mut self,
        client: ClientId,
        player: PlayerId,
        conditions: Conditions,
        against: PlayerId,
        now: u64,
    ) -> Result<(), Refusal> {
        self.seeks.retain(|seek| seek.player != player);
        let conditions = Conditions { opener: 0, ..conditions };
        conditions.referee().map_err(|why| Cause::Illegal.with_detail(why))?;
        if !conditions.can_be_rated() {
            return Err(Cause::Unrated.into());
        }
        self.allow_room(Some(player), self.clients[&client].address, now)?;
        self.seeks.push(Seek { client, player, conditions, against, since: now });
        self.pair_seeks(now);
        Ok(())
    }

    /// The place of the best opponent for a seek, among those that came after it.
    fn opponent_for(&self, place: usize, now: u64) -> Option<usize> {
        let own = &self.seeks[place];
        let rating = |seek: &Seek| self.accounts.get(seek.player).map_or(0, |it| it.rating.value());
        let gap = |other: &Seek| match other.against == own.player {
            true => 0,
            false => u64::from(rating(own).abs_diff(rating(other))),
        };
        let suits = |other: &Seek| {
            other.conditions == own.conditions
                && gap(other) <= own.gap(now)
                && !self.accounts.are_apart(own.player, other.player)
        };
        let later = self.seeks.iter().enumerate().skip(place + 1);
        later.filter(|(_, other)| suits(other)).min_by_key(|(_, other)| gap(other)).map(|it| it.0)
    }

    pub(crate) fn pair_seeks(&mut self, now: u64) {
        let mut place = 0;
        while place < self.seeks.len() && self.tables.len() < self.config.limits.rooms {
            let Some(other) = self.opponent_for(place, now) else {
                place += 1;
                continue;
            };
            let second = self.seeks.remove(other);
            let first = self.seeks.remove(place);
            let opener = usize::from(self.fresh_code().bytes().last().unwrap_or(0) % 2);
            let terms = (Conditions { opener, ..first.conditions }, true);
            let address = Some(self.clients[&first.client].address);
            self.arrange([first.player, second.player], terms, Origin::Pairing, address, now)
                .expect("a seek's conditions have been checked");
        }
    }
}
