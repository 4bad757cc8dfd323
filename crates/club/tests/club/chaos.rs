use fastrand::Rng;
use wuzi_club::Removal;

use crate::*;

fn any_message(state: Option<&State>, rng: &mut Rng) -> ClientMessage {
    let plan = Box::new(Plan {
        rounds: rng.u32(..3),
        conditions: timed(),
        rated: true,
        ..Plan::default()
    });
    let Some(state) = state.filter(|_| rng.u32(..20) > 0) else {
        return ClientMessage::Ask(match rng.u32(..12) {
            0 => Ask::Open { plan },
            1 => Ask::Withdraw,
            2..4 => Ask::Start,
            4..9 => Ask::Enter,
            9 => Ask::Unblock { player: rng.u32(..8) },
            _ => Ask::Seek { conditions: Box::new(timed()), against: rng.u32(..8) },
        });
    };
    let action = format!("h{}", rng.u32(1..16)).parse().unwrap();
    let command = match rng.u32(..30) {
        0 => Command::Abort,
        1 => Command::Claim,
        2 => Command::Block,
        3..6 => Command::Resign,
        6..10 => Command::Propose { what: Proposal::Rematch },
        _ => Command::Act { action, revision: state.revision },
    };
    ClientMessage::Order(Order { id: state.you.as_ref().map_or(1, |you| you.ack + 1), command })
}

#[test]
fn nothing_that_clients_do_breaks_a_club_or_rates_a_game_twice() {
    let mut rated = 0;
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let mut server = Server::new(Limits { rooms: 12, rooms_per_address: 999 });
        let (mut clients, mut rooms, mut evenings) = (Vec::new(), vec![None], vec![None]);
        for _ in 0..3_000 {
            let name = rng.char('a'..'g').to_string();
            let latest = |codes: &[Option<String>], rng: &mut Rng| {
                codes[codes.len().saturating_sub(rng.usize(1..5))].clone()
            };
            match (rng.u32(..1_000), rng.choice(clients.clone())) {
                (0, _) => {
                    server.restart();
                    clients.clear();
                }
                (1, _) if seed % 3 == 0 => {
                    server.club.remove(&Removal::Player(rng.u32(..8)), server.now)
                }
                (2, _) => server.wait(2_000),
                (..80, _) => server.wait(rng.u64(..9)),
                (..160, _) => {
                    let code = latest(&rooms, &mut rng).filter(|_| rng.u32(..5) > 0);
                    let token = format!("{:032}", rng.u32(..));
                    let wishes = Hello {
                        token,
                        code,
                        rated: true,
                        listed: rng.bool(),
                        ..hello(&name, None)
                    };
                    clients.extend(server.enter(wishes));
                }
                (..200, _) => {
                    let visit = Hello { code: latest(&evenings, &mut rng), ..hello(&name, None) };
                    clients.extend(server.connect(ClientMessage::Visit(Box::new(visit))));
                }
                (_, Some(client)) if clients.len() > 10 => {
                    server.leave(client);
                    clients.retain(|&other| other != client);
                }
                (_, Some(client)) => {
                    let mut state = None;
                    match server.club.snapshot(client, server.now) {
                        Ok(ServerMessage::State(room)) => state = Some(*room),
                        Ok(ServerMessage::Lobby(lobby)) => {
                            rooms.extend(lobby.called.map(Some));
                            evenings.extend(lobby.tournament.map(|it| Some(it.code)));
                        }
                        _ => {}
                    }
                    rooms.extend(
                        state.iter().flat_map(|it| &it.you).map(|you| Some(you.code.clone())),
                    );
                    let _ = server.say(client, any_message(state.as_ref(), &mut rng));
                }
                _ => {}
            }
        }
        server.store();
        let links =
            std::collections::BTreeSet::from_iter(server.archive.iter().map(|it| it.link()));
        assert_eq!(links.len(), server.archive.len());
        let rows =
            server.rows.iter().filter(|row| row.0.0 == Kind::Player).map(|row| row.1.clone());
        let games: u32 = wuzi_club::stored_players(rows).iter().map(|player| player.games).sum();
        assert!(games as usize <= 2 * links.len());
        rated += games;
    }
    assert!(rated > 50, "only {rated} rated results");
}
