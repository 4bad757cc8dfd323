//! An online game through a bad network, reloads, slips of the thumb and absent friends.

use wuzi_library::{Filter, Store};
use wuzi_online::{Command, Proposal};

use crate::app::tests::fake_server::{ADDRESS, Network};
use crate::app::tests::world::World;
use crate::*;

impl World {
    /// With a server, and the name Ada.
    pub fn online(prepare: impl FnOnce(&mut Settings)) -> Self {
        Self::new(|settings| {
            settings.online.server = ADDRESS.to_owned();
            settings.setups.online.names[0] = "Ada".to_owned();
            prepare(settings);
        })
    }

    pub fn friend_places(&mut self, point: &str) {
        let revision = self.server.friends_state(self.millis).unwrap().revision;
        self.friend_does(Command::Act { action: point.parse().unwrap(), revision });
    }

    pub fn friend_joins(&mut self) {
        self.server.friends_state(self.millis).unwrap();
        self.listen();
    }

    fn clocks(&self) -> [String; 2] {
        self.scoreboard().players.map(|player| player.clock.unwrap())
    }

    /// Each stored game's moves.
    pub fn stored_lengths(&mut self) -> Vec<usize> {
        let listing = self.library.list(&Filter::default(), 0..99).unwrap();
        listing.entries.iter().map(|entry| entry.moves).collect()
    }
}

fn invited() -> World {
    let mut world = World::online(|settings| settings.setups.online.clocks = "5".parse().unwrap());
    world.choose("Online > New game > Create the game");
    world
}

fn begun() -> World {
    let mut world = invited();
    world.friend_joins();
    world.place("h8");
    world.friend_places("i9");
    world
}

#[test]
fn a_silence_is_shown_within_five_seconds_and_the_move_is_sent_on_waking() {
    for moves_at_once in [true, false] {
        let mut world = begun();
        world.server.network = Network::Silent;
        if moves_at_once {
            world.place("h9");
        }
        for _ in 0..49 {
            world.millis += 100;
            world.listen();
        }
        world.assert_says("Reconnecting");
        if !moves_at_once {
            world.place("h9");
        }
        world.assert_says("is sent when it is back");
        world.wait(12);
        world.server.network = Network::Up;
        world.server.connector.as_mut().unwrap().wake(false, world.millis);
        world.listen();
        world.assert_says("Bo to move");
        assert_eq!(world.server.friends_state(world.millis).unwrap().sheet.log.len(), 3);
    }
}

#[test]
fn a_rejoined_game_is_stored_once_with_what_was_added_to_it() {
    let mut world = begun();
    world.restart();
    world.choose("Library");
    world.send(Route::Study(GameId::Stored(1), Tab::Moves));
    world.place("a1");
    world.restart();
    world.choose("Ada vs Bo");
    world.place("h9");
    world.crash();
    world.send(OnlineEvent::Rejoin);
    world.friend_does(Command::Resign);
    assert_eq!(world.stored_lengths(), [3]);
    let record = world.library.game(1).unwrap().record;
    assert!(record.header.result.is_some());
    assert!(record.nodes().any(|node| record.action(node) == "a1".parse().ok()));
}

#[test]
fn a_reload_without_a_network_comes_back_to_the_game() {
    let mut world = begun();
    let [link, _] = world.app.room().unwrap().invitations().unwrap();
    world.crash();
    world.server.network = Network::Down;
    world.send(Event::FollowLink(link));
    world.wait(60);
    world.assert_says("takes you back to your game");
    world.server.network = Network::Up;
    world.wait(3);
    assert_eq!(world.moves(), "h8 i9");
    world.assert_says("Your turn");
}

#[test]
fn rejoining_is_offered_only_for_an_unfinished_game() {
    let mut world = World::new(|_| {});
    world.choose("Online");
    assert!(world.offered("Rejoin").is_none());
    world.choose("Host a game");
    world.friend_joins();
    world.restart();
    world.send(SettingsChange::new(|settings| settings.online.forget_server()));
    world.choose("Online > Rejoin");
    world.friend_does(Command::Resign);
    world.restart();
    world.choose("Online");
    assert!(world.offered("Rejoin").is_none());
}

#[test]
fn a_name_is_given_in_the_room_changed_and_remembered() {
    let mut world = World::online(|settings| settings.setups.online.names[0].clear());
    world.choose("Online > New game > Create the game");
    world.friend_joins();
    for (way, name) in [("Add your name", "小明"), ("Your name", "Ming")] {
        world.choose(way);
        world.type_in("Your name", name);
        world.choose("Done");
        assert_eq!(
            world.server.friends_state(world.millis).unwrap().names[0].as_deref(),
            Some(name)
        );
    }
    world.restart();
    assert_eq!(world.app.settings().online_name(), "Ming");
}

#[test]
fn a_host_who_opens_their_own_invitation_keeps_their_seat() {
    let mut world = invited();
    let [link, _] = world.app.room().unwrap().invitations().unwrap();
    world.send(Event::FollowLink(link));
    world.assert_says("Waiting for an opponent");
}

#[test]
fn the_clocks_wait_for_a_host_who_is_away_sending_the_link() {
    let mut world = invited();
    world.server.connector.as_mut().unwrap().wake(true, world.millis);
    world.listen();
    world.friend_joins();
    world.wait(400);
    assert_eq!(world.clocks(), ["5:00", "5:00"]);
    world.server.connector.as_mut().unwrap().wake(false, world.millis);
    world.listen();
    world.wait(10);
    assert_eq!(world.clocks(), ["4:50", "5:00"]);
    world.place("h8");
    world.wait(300);
    world.assert_says("nobody has lost");
    assert!(world.stored_lengths().is_empty());
}

#[test]
fn a_proposal_takes_no_answer_in_its_first_moment() {
    let mut world = begun();
    world.friend_does(Command::Propose { what: Proposal::Draw });
    assert!(world.offered("Accept").unwrap().off.is_some());
    world.wait(1);
    world.choose("Decline");
    world.assert_says("You have declined");
}

#[test]
fn both_sides_hear_what_became_of_a_proposal() {
    let mut world = begun();
    world.choose("Draw");
    world.friend_does(Command::Answer { what: Proposal::Draw, accept: false });
    world.assert_says("Bo has declined the draw");
    world.friend_does(Command::Propose { what: Proposal::Takeback });
    world.place("h9");
    world.assert_says("takeback has lapsed");
    world.choose("Draw");
    world.friend_places("a1");
    world.assert_says("draw has lapsed");
    world.choose("Undo");
    world.friend_does(Command::Answer { what: Proposal::Takeback, accept: true });
    world.assert_says("has been taken back");
}

#[test]
fn a_refused_proposal_says_why_and_is_not_called_declined() {
    let mut world = invited();
    world.friend_joins();
    world.choose("Undo");
    world.assert_says("no move to take back");
}

#[test]
fn a_game_is_claimed_from_an_opponent_who_stays_away() {
    let mut world = begun();
    world.server.friend_leaves(world.millis);
    world.listen();
    world.wait(30);
    world.assert_says("Bo is away. You can claim the win in 60 s");
    assert!(world.offered("Claim").is_none());
    world.wait(60);
    world.choose("Claim the win");
    world.assert_says("White left the game");
}

#[test]
fn a_server_that_stays_away_can_be_left_without_a_question() {
    let mut world = begun();
    world.server.network = Network::Down;
    world.server.cut(world.millis);
    world.wait(92);
    world.choose("Leave the game");
    assert_eq!((world.app.route(), world.stored_lengths()), (Route::Lobby, vec![2]));
}

#[test]
fn each_side_reads_a_phrase_in_its_own_language_unless_it_has_muted_the_other() {
    let mut world = begun();
    let chat = |world: &World| {
        world.app.room.as_ref().unwrap().chat(world.app.settings(), world.app.texts())
    };
    world.choose("Chat > Good luck!");
    world.friend_does(Command::Chat { text: "Thank you!".to_owned() });
    world.app.set_language(Language::Chinese);
    assert_eq!(chat(&world), ["Ada：请多指教！", "Bo：谢谢！"]);
    world.app.set_language(Language::English);
    world.choose("Chat > Mute chat");
    world.crash();
    world.send(OnlineEvent::Rejoin);
    assert_eq!(chat(&world), ["Ada: Good luck!"]);
}

#[test]
fn every_cause_of_a_refusal_has_words_of_its_own() {
    for texts in Language::ALL.map(Texts::new) {
        let causes = wuzi_online::Cause::ALL.iter();
        let words = causes.map(|cause| texts.server_refusal(&cause.with_limit(7)));
        assert_eq!(
            std::collections::BTreeSet::from_iter(words).len(),
            wuzi_online::Cause::ALL.len()
        );
    }
}

#[test]
fn the_clocks_stay_as_they_were_when_a_player_resigns() {
    let mut world = begun();
    world.wait(20);
    let before = world.clocks();
    world.friend_does(Command::Resign);
    assert_eq!((world.clocks(), before.contains(&"4:40".to_owned())), (before, true));
}
