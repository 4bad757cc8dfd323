//! What a server's operator can do about a name or a player.

use serde::{Deserialize, Serialize};
use wuzi_online::{PlayerId, Profile};
use wuzi_rules::Ending;

use crate::accounts::{Account, folded};
use crate::club::Club;
use crate::stored::Kind;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    /// From every player, game and tournament, now and in future.
    Name(String),
    /// Their secret is refused, their name goes, and they lose the games that they are in.
    Player(PlayerId),
}

/// Those who have not been removed, from the rows of [`Kind::Player`].
pub fn stored_players(rows: impl IntoIterator<Item = String>) -> Vec<Profile> {
    let accounts = rows.into_iter().filter_map(|json| serde_json::from_str::<Account>(&json).ok());
    let mut players = Vec::from_iter(accounts.filter(|it| !it.is_removed).map(|it| it.profile()));
    players.sort_by_key(|player| player.id);
    players
}

impl Club {
    pub fn remove(&mut self, removal: &Removal, now: u64) {
        match removal {
            Removal::Name(name) => self.remove_name(&folded(name), now),
            &Removal::Player(id) => self.remove_player(id, now),
        }
    }

    fn remove_name(&mut self, name: &str, now: u64) {
        self.accounts.removed_names.insert(name.to_owned());
        self.store(Kind::RemovedName, name);
        let bearers = self.accounts.all().filter(|account| folded(&account.name) == name);
        for id in Vec::from_iter(bearers.map(|account| account.id)) {
            self.rename_player(id, "", now);
        }
        for code in Vec::from_iter(self.tables.keys().cloned()) {
            for player in 0..2 {
                if self.tables[&code].room.name(player).is_some_and(|own| folded(own) == name) {
                    self.change_room(&code, now, |room| room.rename(player, ""));
                }
            }
        }
        let titled = self.tournaments.iter().filter(|(_, it)| folded(&it.plan.title) == name);
        for code in Vec::from_iter(titled.map(|(code, _)| code.clone())) {
            let _ = self.change_tournament(&code, |tournament| {
                tournament.plan.title.clear();
                Ok(())
            });
        }
    }

    fn remove_player(&mut self, id: PlayerId, now: u64) {
        self.rename_player(id, "", now);
        self.change_account(id, |account| account.is_removed = true);
        self.notify(id);
        self.seeks.retain(|seek| seek.player != id);
        for (code, player) in self.seats_of(id) {
            if !self.tables[&code].room.is_over() {
                self.change_room(&code, now, |room| room.forfeit(player, Ending::Abandonment));
            }
        }
        for tournament in self.tournaments_of(id) {
            let _ = self.withdraw(&tournament.code, id);
        }
    }
}
