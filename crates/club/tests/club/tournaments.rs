use std::collections::BTreeSet;

use crate::*;

struct Evening {
    server: Server,
    code: String,
}

impl Evening {
    /// The players are named by their numbers, from 1.
    fn start(players: u32, rounds: u32) -> Self {
        let mut server = Server::new(Limits { rooms: 999, rooms_per_address: 999 });
        let organiser = server.visit("1", None);
        let plan = Box::new(Plan { rounds, conditions: timed(), ..Plan::default() });
        server.ask(organiser, Ask::Open { plan }).unwrap();
        let code = server.lobby(organiser).tournament.unwrap().code;
        server.leave(organiser);
        let mut evening = Self { server, code };
        assert_eq!(evening.ask(1, Ask::Start), Err("too-few-entrants".to_owned()));
        (2..=players).for_each(|id| evening.ask(id, Ask::Enter).unwrap());
        assert_eq!(evening.ask(2, Ask::Start), Err("not-organiser".to_owned()));
        evening.ask(1, Ask::Start).unwrap();
        evening
    }

    fn ask(&mut self, id: PlayerId, ask: Ask) -> Result<(), String> {
        let client = self.server.visit(&id.to_string(), Some(&self.code));
        let answer = self.server.ask(client, ask);
        self.server.leave(client);
        answer
    }

    fn lobby(&mut self, id: PlayerId) -> Lobby {
        let client = self.server.visit(&id.to_string(), Some(&self.code));
        let lobby = self.server.lobby(client);
        self.server.leave(client);
        lobby
    }

    fn tournament(&mut self) -> Tournament {
        self.lobby(1).tournament.unwrap()
    }

    /// `is_upset` says whether the higher number wins.
    fn play_out(&mut self, mut is_upset: impl FnMut() -> bool) -> Tournament {
        while !self.tournament().over {
            for pairing in self.tournament().pairings.pop().unwrap() {
                let mut players = pairing.players;
                players.sort();
                if pairing.points.is_none() {
                    players.rotate_left(is_upset().into());
                    let code = self.lobby(players[0]).called.unwrap();
                    self.server
                        .play(players.map(|id| id.to_string()).each_ref().map(|it| &**it), &code);
                }
            }
            self.server.restart();
            self.server.wait(22);
        }
        self.tournament()
    }
}

/// No two meet twice, everybody is in every round, and the first moves are shared out.
fn assert_fair(tournament: &Tournament, players: u32, most_imbalance: usize) {
    let all = Vec::from_iter(tournament.pairings.iter().flatten().map(|pairing| pairing.players));
    let distinct = BTreeSet::from_iter(all.iter().map(|&pair| BTreeSet::from(pair)));
    assert_eq!(distinct.len(), all.len(), "{all:?}");
    for id in 1..=players {
        assert_eq!(all.iter().filter(|pair| pair.contains(&id)).count() as u32, tournament.rounds);
        let [opened, answered] =
            [0, 1].map(|side| all.iter().filter(|pair| pair[side] == id && pair[1] != 0).count());
        assert!(opened.abs_diff(answered) <= most_imbalance, "{id} in {all:?}");
    }
}

#[test]
fn in_a_round_robin_all_meet_once() {
    for players in [2, 3, 4, 5, 8, 11] {
        let tournament = Evening::start(players, 0).play_out(|| false);
        assert_fair(&tournament, players, 1);
        let points =
            Vec::from_iter(tournament.standings.iter().map(|it| (it.player.id, it.points)));
        assert_eq!(points, Vec::from_iter((1..=players).map(|id| (id, f64::from(players - id)))));
        let beaten = f64::from(players - 1);
        assert_eq!(tournament.standings[0].tiebreak, beaten * (beaten - 1.0) / 2.0);
    }
}

#[test]
fn a_swiss_repeats_no_game_and_no_bye() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (players, rounds) in [(4, 3), (5, 3), (7, 4), (12, 5), (21, 7), (64, 6)] {
        assert_fair(&Evening::start(players, rounds).play_out(|| rng.u32(..3) == 0), players, 3);
    }
}

#[test]
fn in_a_swiss_the_leaders_meet() {
    let tournament = Evening::start(8, 3).play_out(|| false);
    let points = Vec::from_iter(tournament.standings.iter().map(|it| it.points));
    assert_eq!(points, [3.0, 2.0, 2.0, 2.0, 1.0, 1.0, 1.0, 0.0]);
    assert_eq!(BTreeSet::from(tournament.pairings[0][0].players), [1, 5].into());
}

#[test]
fn whoever_does_not_come_loses_and_is_not_waited_for_again() {
    let mut evening = Evening::start(4, 0);
    assert_eq!(evening.ask(5, Ask::Enter), Err("started".to_owned()));
    let code = evening.lobby(1).called.unwrap();
    let client = evening.server.enter(hello("1", Some(&code))).unwrap();
    assert_eq!(evening.server.order(client, Command::Abort), Err("in-tournament".to_owned()));
    evening.server.wait(91);
    evening.ask(2, Ask::Enter).unwrap();
    let standings = evening.play_out(|| false).standings;
    let results =
        Vec::from_iter(standings.iter().map(|it| (it.player.id, it.points, it.withdrawn)));
    assert_eq!(results, [(1, 3.0, false), (2, 1.0, false), (3, 0.0, true), (4, 0.0, true)]);
}

#[test]
fn a_swiss_that_everybody_has_left_comes_to_an_end() {
    let mut evening = Evening::start(6, 5);
    evening.server.wait(300);
    assert!(evening.tournament().over);
}
