use wuzi_club::Removal;

use crate::*;

#[test]
fn ratings_follow_glicko_2_outlast_a_restart_and_keep_no_secret() {
    let mut server = Server::new(LIMITS);
    server.rated_win(["Ada", "Bo"]);
    server.restart();
    let client = server.visit("Cy", None);
    server.wait(1);
    let leaders = server.lobby(client).leaders;
    let leaders = Vec::from_iter(leaders.iter().map(|it| (it.name.as_str(), it.rating, it.games)));
    // Two new players of 1500 ± 350, by Glickman's formulas.
    assert_eq!(leaders, [("Ada", 1662, 1), ("Bo", 1338, 1)]);
    assert_eq!(server.archive.len(), 1);
    assert!(server.rows.values().all(|json| !json.contains("sssss")));
}

#[test]
fn a_game_that_never_began_or_has_an_earlier_client_is_not_rated() {
    let mut server = Server::new(LIMITS);
    for (host, secret) in [("Ada", None), ("Bo", hello("Di", None).secret)] {
        let client = server.enter(Hello { rated: true, ..hello(host, None) }).unwrap();
        let code = server.state(client).you.unwrap().code;
        let is_known = secret.is_some();
        let guest = server.enter(Hello { secret, ..hello("Di", Some(&code)) }).unwrap();
        server.order(guest, Command::Resign).unwrap();
        let state = server.state(client);
        assert_eq!((state.rated, state.gains), (is_known, None));
    }
}

#[test]
fn seeks_are_paired_by_conditions_and_by_rating_until_the_wait_is_long() {
    let mut server = Server::new(LIMITS);
    server.rated_win(["Ada", "Bo"]);
    let other_rule = server.seek("Cy", Conditions { rule: "renju".parse().unwrap(), ..timed() });
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.seek(name, timed()));
    server.wait(3);
    assert_eq!(server.lobby(ada).called, None);
    server.wait(3);
    assert!(
        server.lobby(ada).called.is_some() && server.lobby(ada).called == server.lobby(bo).called
    );
    server.wait(60);
    assert_eq!(server.lobby(other_rule).called, None);
    // Neither has come.
    server.wait(30);
    assert!(server.lobby(ada).games.is_empty() && server.lobby(ada).you.games == 1);
}

#[test]
fn a_challenge_is_listed_while_its_maker_waits_and_its_chat_is_the_players_own() {
    let mut server = Server::new(LIMITS);
    let host = server.enter(Hello { listed: true, ..hello("Ada", None) }).unwrap();
    server.enter(hello("Bo", None)).unwrap();
    let visitor = server.visit("Cy", None);
    server.wait(1);
    let [challenge] = &server.lobby(visitor).challenges[..] else { panic!() };
    server.leave(host);
    server.wait(1);
    assert!(server.lobby(visitor).challenges.is_empty());

    let [host, _] = ["Ada", "Di"].map(|it| server.enter(hello(it, Some(&challenge.code))).unwrap());
    server.order(host, Command::Chat { text: "between us".to_owned() }).unwrap();
    server.wait(1);
    let [game] = &server.lobby(visitor).watch[..] else { panic!() };
    let spectator = server.enter(hello("Cy", Some(&game.code))).unwrap();
    assert_eq!((server.state(spectator).you, server.state(spectator).chat), (None, Vec::new()));
}

#[test]
fn a_blocked_player_is_not_heard_paired_or_seated() {
    let mut server = Server::new(LIMITS);
    let ada = server.enter(hello("Ada", None)).unwrap();
    let bo = server.enter(hello("Bo", Some(&server.state(ada).you.unwrap().code))).unwrap();
    server.order(ada, Command::Block).unwrap();
    server.order(bo, Command::Chat { text: "hey".to_owned() }).unwrap();
    server.order(bo, Command::Abort).unwrap();
    assert!(server.state(ada).chat.is_empty());
    let rematch = Command::Propose { what: Proposal::Rematch };
    assert_eq!(server.order(bo, rematch), Err("blocked".to_owned()));

    server.restart();
    let [seeker, _] = ["Ada", "Bo"].map(|name| server.seek(name, timed()));
    server.wait(20);
    assert_eq!(server.lobby(seeker).called, None);
    let bo = server.enter(Hello { token: "n".repeat(32), ..hello("Bo", None) }).unwrap();
    let code = server.state(bo).you.unwrap().code;
    assert_eq!(server.enter(hello("Ada", Some(&code))), Err("blocked".to_owned()));
}

#[test]
fn another_device_takes_the_seat_and_a_mended_connection_does_not_take_it_back() {
    let mut server = Server::new(LIMITS);
    let phone = server.enter(hello("Ada", None)).unwrap();
    let again = hello("Ada", Some(&server.state(phone).you.unwrap().code));
    let laptop = server.enter(Hello { token: "l".repeat(32), ..again.clone() }).unwrap();
    server.leave(phone);
    let phone = server.enter(Hello { resumes: true, ..again }).unwrap();
    assert_eq!(
        [phone, laptop].map(|it| server.state(it).you.map(|you| you.player)),
        [None, Some(0)]
    );
}

#[test]
fn a_removed_name_goes_from_everywhere_and_a_removed_player_stays_out() {
    let mut server = Server::new(LIMITS);
    server.rated_win(["Rude Name", "Bo"]);
    server.club.remove(&Removal::Name("rudename".to_owned()), server.now);
    server.restart();
    let client = server.visit("Rude Name", None);
    let rename = ClientMessage::Rename { name: " RUDE  name".to_owned() };
    assert_eq!(server.say(client, rename), Err("name-removed".to_owned()));
    server.club.connect_to_archive(99, server.archive[0].clone(), server.address);
    assert_eq!(server.state(99).names, [Some(String::new()), Some("Bo".to_owned())]);
    server.store();
    assert!(server.rows.values().all(|json| !json.contains(":\"Rude")));

    server.club.remove(&Removal::Player(server.lobby(client).you.id), server.now);
    assert!(server.club.snapshot(client, server.now).is_err());
    server.restart();
    assert_eq!(server.enter(hello("Rude Name", None)), Err("removed".to_owned()));
    let client = server.visit("Bo", None);
    server.wait(1);
    assert_eq!(server.lobby(client).leaders.len(), 1);
}
