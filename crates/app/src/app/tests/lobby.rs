//! Finding a game on a server, and what the server keeps of it.

use wuzi_library::Store;
use wuzi_online::{Ask, Command, Conditions, Invitation, Plan};

use crate::app::tests::fake_server::{ADDRESS, Network};
use crate::app::tests::world::World;
use crate::*;

fn friend_seeks(world: &mut World) {
    let conditions = Box::new(world.app.settings().online.quick.conditions());
    world.server.friend_asks(Ask::Seek { conditions, against: 0 }, None, world.millis);
    world.listen();
}

/// Against the friend, whoever opens.
fn win(world: &mut World) {
    world.friend_joins();
    if world.app.room().unwrap().may_act() {
        world.place("h8");
        world.friend_places("a1");
    } else {
        world.friend_places("a1");
        world.place("h8");
    }
    world.friend_does(Command::Resign);
}

fn win_a_quick_game() -> World {
    let mut world = World::online(|_| {});
    world.choose("Online > Find an opponent");
    friend_seeks(&mut world);
    win(&mut world);
    world
}

fn link(world: &World) -> String {
    let view = world.view();
    view.leaves()
        .find_map(|part| if let Part::Link { url, .. } = part { Some(url.clone()) } else { None })
        .unwrap()
}

fn table(world: &World) -> Vec<String> {
    let view = world.view();
    let rows =
        view.leaves().find_map(|it| if let Part::Scores(rows) = it { Some(rows) } else { None });
    rows.unwrap().iter().map(|row| row.join(": ")).collect()
}

#[test]
fn a_quick_game_is_rated_ranked_and_kept() {
    let mut world = win_a_quick_game();
    world.assert_says("Rating +162");
    let Event::File(FileEvent::Share(link)) = world.offered("Copy this game").unwrap().event else {
        panic!("no link")
    };
    world.choose("Leave > Leaders");
    world.wait(1);
    assert_eq!(
        table(&world),
        ["1. Ada · You: 1662? · 1 rated game", "2. Bo: 1338? · 1 rated game"]
    );
    world.server.friend_leaves(world.millis);
    world.wait(4_000);
    world.send(Event::FollowLink(link));
    world.assert_says("Ada wins");
    assert_eq!(world.stored_lengths(), [2]);
}

#[test]
fn a_lonely_player_is_offered_a_bot_that_says_it_is_one() {
    let mut world = World::online(|_| {});
    world.choose("Online > Find an opponent");
    assert!(world.offered("Play Chick").is_none());
    world.wait(20);
    world.assert_says("The computer, not a person");
    world.choose("Play Chick, a bot");
    assert!(matches!(world.app.route(), Route::Game(_)));
    world.assert_says("no longer looking");
    assert_eq!(world.server.club.census().seeks, 0);
}

#[test]
fn a_seek_outlasts_a_broken_connection() {
    let mut world = World::online(|_| {});
    world.choose("Online > Find an opponent");
    world.server.cut(world.millis);
    world.wait(1);
    friend_seeks(&mut world);
    assert_eq!(world.app.route(), Route::Room);
}

#[test]
fn somebody_who_is_seeking_can_be_picked_until_they_are_blocked() {
    let mut world = World::online(|_| {});
    world.choose("Online");
    friend_seeks(&mut world);
    world.wait(1);
    world.choose("Bo (1500?)");
    win(&mut world);
    world.choose("Chat > Block > Block > Back > Leave");
    friend_seeks(&mut world);
    world.wait(1);
    assert!(world.offered("Bo (1338?)").is_none());
    world.choose("Ada > Unblock > Back");
    assert!(world.offered("Bo (1338?)").is_some());
}

#[test]
fn home_lists_the_correspondence_games_in_which_it_is_your_turn() {
    let mut world = World::online(|settings| settings.online.days = 3);
    assert!(world.server.connector.is_none());
    for is_answered in [true, false, true] {
        world.choose("Online > New game > Create the game");
        world.friend_joins();
        world.place("h8");
        if is_answered {
            world.friend_places("i9");
        }
        world.wait(1);
        world.choose("Play");
    }
    world.millis += 36 * 3_600_000;
    world.restart();
    assert_eq!(world.words().matches("Ada vs Bo: Your turn · 36 h left").count(), 2);
    assert_eq!(world.words().matches("Ada vs Bo").count(), 2);
}

#[test]
fn a_correspondence_game_that_ended_unseen_is_completed_from_its_link() {
    let mut world = World::online(|settings| settings.online.days = 1);
    world.choose("Online > New game > Create the game");
    world.friend_joins();
    world.place("h8");
    world.friend_places("i9");
    world.choose("Learn");
    world.friend_does(Command::Resign);
    world.choose("Online > Ada vs Bo");
    assert_eq!(world.stored_lengths(), [2]);
    let header = world.library.game(1).unwrap().record.header;
    assert!(header.result.is_some());
    assert_eq!(header.players[wuzi_rules::Color::Black].kind, wuzi_record::PlayerKind::Human);
}

#[test]
fn a_code_carries_the_player_to_another_device() {
    let mut first = win_a_quick_game();
    first.choose("Leave > Ada > Show my code");
    let code = link(&first);
    first.restart();
    let mut second = World::new(|_| {});
    second.server = first.server;
    second.server.keys.write("identities", "");
    second.millis = first.millis;
    second.choose("Online");

    second.send(FileEvent::Pasted(format!("{}0", &code[..code.len() - 2]) + "9"));
    second.choose("Use this code");
    second.assert_says("Nobody on this server has that code");
    second.send(FileEvent::Pasted(code));
    second.choose("Use this code");
    second.restart();
    second.choose("Online > Ada");
    assert_eq!(second.view().subtitle, "1662? · 1 rated game");
}

#[test]
fn an_address_that_does_not_answer_leaves_the_server_as_it_was() {
    let mut world = World::online(|_| {});
    world.choose("Online");
    world.server.network = Network::Down;
    world.send(OnlineEvent::Join("nonsense".to_owned()));
    world.assert_says("Cannot connect");
    assert_eq!(world.app.settings().online.server, ADDRESS);
}

#[test]
fn a_club_evening_calls_its_players_and_names_its_winner() {
    let mut world = World::online(|_| {});
    world.choose("Online > Club evening > Open it");
    let Route::Online(OnlinePage::Tournament(code)) = world.app.route() else { panic!() };
    assert_eq!(link(&world), format!("{ADDRESS}#/online/evening/{code}"));
    assert!(world.offered("Start round 1").unwrap().off.is_some());
    world.server.friend_asks(Ask::Enter, Some(code), world.millis);
    world.listen();
    world.choose("Start round 1");
    win(&mut world);
    assert!(world.offered("Rematch").is_none());
    world.choose("Standings");
    world.wait(1);
    world.assert_says("First place: Ada");
    assert_eq!(table(&world), ["1. Ada · You: 1 (0)", "2. Bo: 0 (0)"]);
}

#[test]
fn a_player_who_is_busy_is_told_that_the_evening_waits_and_is_taken_there_afterwards() {
    let mut world = World::online(|_| {});
    world.server.friend_asks(Ask::Open { plan: Box::new(evening()) }, None, world.millis);
    let code = world.server.friends_tournament(world.millis);
    let link = Invitation::find(&format!("{ADDRESS}#/online/evening/{code}")).unwrap();
    world.send(OnlineEvent::Connect(link, "Tina".to_owned(), Box::default()));
    world.choose("Join the evening");
    assert!(table(&world)[1].starts_with("2. Tina · You"));
    world.choose("Back > New game > Create the game");
    world.friend_joins();
    world.place("h8");
    world.friend_places("i9");
    world.server.friend_asks(Ask::Start, Some(code), world.millis);
    world.wait(8);
    assert!(world.scoreboard().detail.contains("Another game of yours is waiting"));
    world.choose("Resign > Resign");
    assert!(world.view().title.starts_with("Club evening"));
}

fn evening() -> Plan {
    let conditions = Conditions { clocks: "5".parse().unwrap(), ..Conditions::default() };
    Plan { conditions, ..Plan::default() }
}

#[test]
fn a_name_that_the_operator_has_removed_is_refused_once() {
    let mut world = World::online(|_| {});
    world.server.club.remove(&wuzi_club::Removal::Name("Ada".to_owned()), 0);
    world.choose("Online");
    world.assert_says("does not allow that name");
    assert!(world.offered("Add your name").is_some());
}
