//! A tournament's life in the club: opened, started, paired round by round, and forgotten.

use std::cmp::Reverse;
use std::net::IpAddr;

use wuzi_online::{Cause, Conditions, DAY_MS, Pairing, Plan, PlayerId, Refusal};

use super::{Entrant, Tournament};
use crate::clients::Place;
use crate::club::Club;
use crate::limits::{PLAYER_TOURNAMENTS, SERVER_TOURNAMENTS};
use crate::rooms::Origin;
use crate::stored::Kind;

const REST_MS: u64 = 20_000;
const MOST_ROUNDS: u32 = 11;
/// Before it starts, and after it ends.
const KEPT_MS: u64 = 30 * DAY_MS;
const MOST_LISTED: usize = 5;

impl Club {
    /// Returns its code.
    pub(crate) fn open_tournament(
        &mut self,
        organiser: PlayerId,
        mut plan: Plan,
        address: IpAddr,
        now: u64,
    ) -> Result<String, Refusal> {
        plan.title = self.accounts.allowed_name(&plan.title)?;
        plan.rounds = plan.rounds.min(MOST_ROUNDS);
        plan.conditions = Conditions { opener: 0, ..plan.conditions };
        plan.conditions.referee().map_err(|why| Cause::Illegal.with_detail(why))?;
        let [first, second] = plan.conditions.clocks.0;
        let own = self.tournaments.values().filter(|it| it.organiser == organiser && !it.is_over);
        if first.is_none() || first != second {
            return Err(Cause::NeedsClock.into());
        } else if plan.rated && !plan.conditions.can_be_rated() {
            return Err(Cause::Unrated.into());
        } else if own.count() >= PLAYER_TOURNAMENTS {
            return Err(Cause::PlayerTournaments.with_limit(PLAYER_TOURNAMENTS));
        }
        self.addresses.open_one(address, self.config.limits, now)?;
        if self.tournaments.len() >= SERVER_TOURNAMENTS {
            let spare =
                self.tournaments.iter().filter(|(_, it)| it.is_over || it.entrants.len() < 2);
            let oldest = spare.min_by_key(|(_, it)| it.dated).map(|(code, _)| code.clone());
            let full = || Cause::ServerTournaments.with_limit(SERVER_TOURNAMENTS);
            self.forget_tournament(&oldest.ok_or_else(full)?);
        }
        let code = self.fresh_code();
        let tournament = Tournament {
            plan,
            organiser,
            entrants: vec![Entrant { id: organiser, is_withdrawn: false }],
            length: 0,
            rounds: Vec::new(),
            rest_began: None,
            dated: now,
            is_over: false,
        };
        self.tournaments.insert(code.clone(), tournament);
        self.store(Kind::Tournament, &code);
        Ok(code)
    }

    pub(crate) fn change_tournament(
        &mut self,
        code: &str,
        change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let tournament = self.tournaments.get_mut(code).ok_or(Cause::NoSuchTournament)?;
        change(tournament)?;
        let is_concerned = |place: &Place, id: Option<PlayerId>| match place {
            Place::Lobby { tournament: Some(visited), .. } if visited == code => true,
            Place::Lobby { .. } => id.is_some_and(|id| tournament.is_entered(id)),
            _ => false,
        };
        let concerned = self.clients.iter().filter(|(_, it)| is_concerned(&it.place, it.identity));
        self.stale.extend(concerned.map(|(id, _)| id));
        self.store(Kind::Tournament, code);
        Ok(())
    }

    /// One that has not started is called off when its organiser, who alone could start it, is
    /// the last to go.
    pub(crate) fn withdraw(&mut self, code: &str, id: PlayerId) -> Result<(), Refusal> {
        self.change_tournament(code, |tournament| {
            tournament.withdraw(id);
            tournament.is_over |= tournament.entrants.is_empty() && tournament.organiser == id;
            Ok(())
        })
    }

    pub(crate) fn start_tournament(
        &mut self,
        code: &str,
        id: PlayerId,
        now: u64,
    ) -> Result<(), Refusal> {
        let mut seeded =
            self.tournaments.get(code).ok_or(Cause::NoSuchTournament)?.entrants.clone();
        seeded.sort_by_key(|entrant| Reverse(self.accounts.profile(entrant.id).rating));
        self.change_tournament(code, |tournament| {
            if tournament.organiser != id {
                return Err(Cause::NotOrganiser.into());
            } else if tournament.has_started() || tournament.is_over {
                return Err(Cause::Started.into());
            } else if seeded.len() < 2 {
                return Err(Cause::TooFewEntrants.into());
            }
            let all_meet = seeded.len().next_multiple_of(2) as u32 - 1;
            tournament.length =
                if tournament.is_swiss() { tournament.plan.rounds.min(all_meet) } else { all_meet };
            tournament.entrants = seeded;
            Ok(())
        })?;
        self.pair_round(code, now);
        Ok(())
    }

    fn pair_round(&mut self, code: &str, now: u64) {
        let tournament = self.tournaments[code].clone();
        let mut round = Vec::new();
        for players in tournament.next_pairs() {
            let are_in = players.map(|id| tournament.is_entered(id));
            let mut pairing = Pairing { players, ..Pairing::default() };
            if are_in == [true; 2] {
                let terms = (tournament.plan.conditions.clone(), tournament.plan.rated);
                pairing.code = self
                    .arrange(players, terms, Origin::Tournament(code.to_owned()), None, now)
                    .expect("a plan's conditions have been checked");
            } else if players[1] == 0 && !tournament.is_swiss() {
                // Everybody sits out once, so it is worth nothing.
                pairing.points = Some([0.0; 2]);
            } else {
                pairing.points = Some(are_in.map(f64::from));
            }
            round.push(pairing);
        }
        let _ = self.change_tournament(code, |tournament| {
            tournament.rounds.push(round);
            tournament.rest_began = None;
            Ok(())
        });
    }

    /// A loser who `has_left` is not paired again until they say that they are back.
    pub(crate) fn take_result(
        &mut self,
        code: &str,
        players: [PlayerId; 2],
        points: [f64; 2],
        has_left: bool,
        link: String,
    ) {
        let _ = self.change_tournament(code, |tournament| {
            let mut round = tournament.rounds.last_mut().into_iter().flatten();
            if let Some(pairing) = round.find(|pairing| pairing.players == players) {
                pairing.points = Some(points);
                pairing.code = link;
            }
            for player in (0..2).filter(|&player| has_left && points[player] == 0.0) {
                tournament.withdraw(players[player]);
            }
            Ok(())
        });
    }

    pub(crate) fn advance_tournaments(&mut self, now: u64) {
        let is_between_rounds = |it: &Tournament| {
            let is_complete = |round: &Vec<Pairing>| round.iter().all(|game| game.points.is_some());
            !it.is_over && it.rounds.last().is_some_and(is_complete)
        };
        let between = self.tournaments.iter().filter(|(_, it)| is_between_rounds(it));
        for (code, rest_began) in
            Vec::from_iter(between.map(|(code, it)| (code.clone(), it.rest_began)))
        {
            match rest_began {
                Some(began) if now < began + REST_MS => {}
                Some(_) => self.pair_round(&code, now),
                None => {
                    let _ = self.change_tournament(&code, |tournament| {
                        tournament.is_over = tournament.rounds.len() as u32 >= tournament.length;
                        tournament.rest_began = Some(now);
                        tournament.dated = now;
                        Ok(())
                    });
                }
            }
        }
    }

    fn forget_tournament(&mut self, code: &str) {
        self.tournaments.remove(code);
        self.store(Kind::Tournament, code);
    }

    pub(crate) fn forget_old_tournaments(&mut self, now: u64) {
        let is_old =
            |it: &Tournament| (it.is_over || !it.has_started()) && now > it.dated + KEPT_MS;
        let old = self.tournaments.iter().filter(|(_, it)| is_old(it));
        for code in Vec::from_iter(old.map(|(code, _)| code.clone())) {
            self.forget_tournament(&code);
        }
    }

    /// Those that a player runs or is in: all that are unfinished, and the latest of the rest.
    pub(crate) fn tournaments_of(&self, id: PlayerId) -> Vec<wuzi_online::Tournament> {
        let is_own = |it: &Tournament| {
            (it.organiser == id && !it.is_over)
                || it.entrants.iter().any(|entrant| entrant.id == id)
        };
        let mut own = Vec::from_iter(self.tournaments.iter().filter(|(_, it)| is_own(it)));
        own.sort_by_key(|(_, it)| (it.is_over, Reverse(it.dated)));
        own.truncate(MOST_LISTED.max(own.partition_point(|(_, it)| !it.is_over)));
        own.into_iter().map(|(code, it)| it.outline(code, id)).collect()
    }

    pub(crate) fn tournament_in_full(
        &self,
        code: &str,
        id: PlayerId,
    ) -> Option<wuzi_online::Tournament> {
        let tournament = self.tournaments.get(code)?;
        Some(wuzi_online::Tournament {
            standings: tournament.standings(&self.accounts),
            pairings: tournament.rounds.clone(),
            ..tournament.outline(code, id)
        })
    }
}

impl Tournament {
    fn outline(&self, code: &str, id: PlayerId) -> wuzi_online::Tournament {
        wuzi_online::Tournament {
            code: code.to_owned(),
            plan: self.plan.clone(),
            organiser: self.organiser,
            round: self.rounds.len() as u32,
            rounds: self.length,
            resting: self.rest_began.is_some() && !self.is_over,
            over: self.is_over,
            entered: self.is_entered(id),
            standings: Vec::new(),
            pairings: Vec::new(),
        }
    }
}
