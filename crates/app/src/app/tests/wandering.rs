//! Games stay as they are while the player wanders between screens.

use wuzi_library::Store;
use wuzi_online::Command;

use crate::app::tests::world::World;
use crate::*;

fn two_people(moves: &str) -> World {
    let mut world = World::start(Mode::TwoPlayers, |_| {});
    world.place(moves);
    world
}

fn rated_game() -> World {
    let mut world = World::start(Mode::Computer, |_| {});
    world.place("h8");
    world.answer();
    world
}

/// The friend has joined, and it is the player's turn.
fn online_game() -> World {
    let mut world = World::new(|_| {});
    world.choose("Online > Host a game");
    world.friend_does(Command::Chat { text: "hello".to_owned() });
    world
}

#[test]
fn an_undo_and_a_comment_made_after_it_both_stay() {
    let mut world = two_people("h8 i9 j10");
    world.choose("Undo > Replay");
    world.type_in("Comment", "here");
    world.choose("Back to the game");
    assert_eq!(world.moves(), "h8 i9");
    world.restart();
    world.choose("Continue > Replay");
    world.assert_says("here");
    world.send(Event::Back);
    world.choose("Redo");
    assert_eq!(world.moves(), "h8 i9 j10");
}

#[test]
fn moves_tried_at_the_end_of_a_live_game_are_a_variation() {
    for way in ["Replay", "Replay > Analyse"] {
        let mut world = two_people("h8 i9");
        world.choose(way);
        world.place("a1 a2");
        world.assert_says("Variation");
        assert!(world.offered("Make this the main line").unwrap().off.is_some());
        world.send(Event::Back);
        assert!(world.moves() == "h8 i9" && world.offered("Redo").unwrap().off.is_some());
        world.restart();
        world.assert_says("2 moves");
        world.choose("Continue");
        world.place("c3");
        world.choose("Replay > Previous move > B: a1 > Next move");
        assert_eq!(world.moves(), "h8 i9 a1 a2");
    }
}

#[test]
fn a_variation_in_an_online_game_stays() {
    let mut world = online_game();
    world.place("h8");
    world.friend_does(Command::Resign);
    world.choose("Review");
    world.answer();
    world.place("a1");
    world.send(Event::Back);
    world.friend_does(Command::Chat { text: "well played".to_owned() });
    world.choose("Review > A: a1");
    assert_eq!(world.moves(), "h8 a1");
    assert_eq!(world.library.list(&Default::default(), 0..9).unwrap().total, 1);
}

#[test]
fn a_paused_rematch_is_continued_as_it_was_left() {
    for moves in [None, Some("h8")] {
        let mut world =
            World::start(Mode::TwoPlayers, |setup| setup.clocks = "5,3".parse().unwrap());
        world.place("a1 b1 a2 b2 a3 b3 a4 b4 a5");
        world.choose("Swap sides");
        world.millis += 7_000;
        if let Some(moves) = moves {
            world.place(moves);
        }
        world.choose("Pause");
        let left = world.scoreboard().players;
        let [first, second] = &left;
        assert_eq!(
            (first.name.as_str(), first.clock.as_deref(), second.wins),
            ("Player 2", Some("2:53"), 1)
        );
        world.restart();
        world.choose("Continue");
        world.millis += 60_000;
        world.answer();
        assert_eq!((world.scoreboard().players, world.scoreboard().phase), (left, Phase::Paused));
    }
}

#[test]
fn any_unfinished_game_is_continued_from_home_and_from_the_library() {
    let mut world = World::new(|_| {});
    for row in 1..=6 {
        world.millis += 1_000;
        world.choose("Two players");
        world.place(&format!("a{row}"));
        world.choose("Home");
    }
    let continued = |world: &mut World, place: usize| {
        let view = world.view();
        let mut ways = view.all_actions().into_iter().filter(|action| action.label == "Continue");
        world.send(ways.nth(place).unwrap().take().unwrap());
        let moves = world.moves();
        world.choose("Home");
        moves
    };
    assert_eq!(continued(&mut world, 2), "a4");
    world.choose("All 6 unfinished games");
    assert_eq!(continued(&mut world, 5), "a1");
    world.choose("Library");
    assert_eq!(continued(&mut world, 4), "a2");
}

#[test]
fn the_library_lists_a_game_as_it_now_stands() {
    let mut world = two_people("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    world.choose("Undo > Undo");
    world.place("b4");
    world.choose("Library");
    world.assert_says("Unfinished · 8 moves");
}

#[test]
fn resigning_asks_and_the_screen_explains_a_rating_that_an_undo_leaves() {
    let mut world = rated_game();
    world.choose("Resign");
    world.assert_says("It will count as a loss");
    world.choose("Cancel");
    assert_eq!(world.scoreboard().phase, Phase::Person);
    world.choose("Resign > Resign");
    world.assert_says("has counted for your rating");
    world.choose("Undo");
    world.restart();
    world.choose("Continue");
    world.assert_says("counted as a loss for your rating when it first ended");
    world.choose("Resign > Resign");
    let rated = world.library.training().unwrap().rated_games;
    let rating = wuzi_engine::Bot::FIRST.rating();
    assert_eq!(
        rated,
        [wuzi_library::RatedGame {
            opponent: "bot:chick".to_owned(),
            opponent_rating: rating,
            score: 0.0
        }]
    );
}

#[test]
fn help_of_any_kind_unrates_a_game_and_looking_back_does_not() {
    for (way, is_rated) in [
        ("Replay > Previous move", true),
        ("Library > Replay", true),
        ("Hint", false),
        ("Coach > Coach", false),
        ("Replay > Analyse", false),
        ("Library > Replay > Review", false),
        ("Edit this position", false),
        ("Games with this position", false),
    ] {
        let mut world = rated_game();
        world.choose(way);
        world.send(Route::Home);
        world.choose("Continue > Resign > Resign");
        world.assert_says(if is_rated { "has counted" } else { "Not rated" });
        assert_eq!(
            world.library.training().unwrap().rated_games.len(),
            usize::from(is_rated),
            "{way}"
        );
    }
}

#[test]
fn a_rating_is_made_of_the_opponents_ratings_of_the_day() {
    let after_a_win_against = |opponent_rating| {
        let mut world = World::new(|_| {});
        let game =
            wuzi_library::RatedGame { opponent: "level:4".to_owned(), opponent_rating, score: 1.0 };
        world.library.log(&[wuzi_library::TrainingEntry::RatedGame(game)], "").unwrap();
        world.send(Route::Rating);
        world.app.cx.progress.rating().now()
    };
    assert!(after_a_win_against(2_500) > after_a_win_against(1_500) + 200);
}

#[test]
fn either_of_two_people_may_resign() {
    for (who, winner) in
        [("Player 1 (Black)", "Player 2 wins"), ("Player 2 (White)", "Player 1 wins")]
    {
        let mut world = two_people("h8");
        world.choose(&format!("Resign > {who}"));
        world.assert_says(winner);
    }
}

#[test]
fn each_mode_keeps_its_own_set_up() {
    let mut world = World::new(|_| {});
    world.choose("Set up: Two players > Renju > 19×19 > 5 min > Player 2");
    world.type_in("Player 1", "Ada");
    world.restart();
    let mut setups = world.app.settings().setups.clone();
    let changed = std::mem::take(&mut setups.two_players);
    assert_eq!((changed.width, changed.names[0].as_str(), setups), (19, "Ada", Setups::default()));
}

#[test]
fn a_second_click_on_delete_meets_no_other_game_and_the_deleted_one_can_be_restored() {
    let mut world = two_people("h8");
    world.choose("Home > Two players");
    world.place("a1 a2");
    world.choose("Library");
    let buttons = |world: &World| -> Vec<Action> {
        let view = world.view();
        view.leaves()
            .filter(|part| matches!(part, Part::List(..)))
            .flat_map(Part::actions)
            .cloned()
            .collect()
    };
    let place = buttons(&world).iter().position(|action| action.label == "Delete").unwrap();
    world.send(buttons(&world)[place].take().unwrap());
    assert!(buttons(&world)[place].label == "Delete" && buttons(&world)[place].take().is_none());
    world.restart();
    world.choose("Library");
    world.assert_says("1 game");
    world.choose("Deleted > Restore > All");
    world.assert_says("2 games");
}

#[test]
fn the_library_finds_every_name_that_it_shows() {
    for language in Language::ALL {
        let mut world = rated_game();
        world.choose("Home > Two players");
        world.place("a1");
        world.send(SettingsChange::new(move |settings| settings.language = Some(language)));
        world.send(Route::Library(Scope::All));
        let texts = Texts::new(language);
        for name in [texts.get("name-you"), texts.bot_name(1), texts.get("color-white")] {
            world.send(FilterEvent::Player(name.to_uppercase()));
            world.assert_says(&texts.with("game-count", &[("count", &1)]));
            world.assert_says(&name);
        }
    }
}

#[test]
fn the_editors_position_stays() {
    let mut world = World::new(|_| {});
    world.choose("Library > Set up a position");
    world.place("a1 b2");
    world.choose("Back > Set up a position");
    assert_eq!(world.stones(), 2);
    world.restart();
    world.choose("Two players");
    world.place("h8");
    world.choose("Edit this position");
    assert_eq!(world.stones(), 1);
    world.choose("Undo");
    world.restart();
    world.send(Route::Editor);
    assert_eq!(world.stones(), 2);
}

#[test]
fn a_set_up_position_that_is_won_cannot_be_played_on() {
    let mut world = World::new(|_| {});
    world.choose("Library > Set up a position");
    world.send(EditorEvent::Tool(Some(wuzi_rules::Color::Black)));
    world.place("a1 a2 a3 a4 a5");
    world.send(PositionEvent::PlayOn(Mode::TwoPlayers));
    assert_eq!(world.app.route(), Route::Editor);
}

#[test]
fn a_question_closes_when_its_game_ends() {
    for question in ["Resign", "Offer a draw"] {
        let mut world = World::start(Mode::TwoPlayers, |setup| setup.clocks = "1".parse().unwrap());
        world.place("h8");
        world.choose(question);
        let late_answer = world.view().dialog.unwrap().answers[0].take().unwrap();
        world.millis += 61_000;
        world.answer();
        assert!(world.view().dialog.is_none());
        world.send(late_answer);
        world.assert_says("White ran out of time");
    }
    for question in [PlayEvent::Resign.into(), Event::Back, Event::Quit] {
        let mut world = online_game();
        world.send(question);
        assert!(world.view().dialog.is_some());
        world.friend_does(Command::Resign);
        assert!(world.view().dialog.is_none());
    }
}

#[test]
fn a_route_leads_back_to_its_screen_after_a_restart() {
    let mut world = two_people("h8 i9");
    for way in [
        "Saves",
        "Back > Replay > Analyse",
        "Games with this position",
        "Learn > Puzzles > Daily puzzle",
        "Learn > The gap",
        "Library > Deleted",
    ] {
        world.choose(way);
        let route = world.app.route();
        let mut reloaded = World::new(|_| {});
        reloaded.memory.contents().pairs.clone_from(&world.memory.contents().pairs);
        reloaded.send(Event::FollowLink(format!("https://wuzi.test/#{route}")));
        assert_eq!((reloaded.app.route(), reloaded.words()), (route, world.words()));
    }
}

#[test]
fn nothing_helps_during_an_online_game() {
    let mut world = online_game();
    world.place("h8");
    let pasted = FileEvent::Pasted("h8".to_owned());
    for event in [
        PlayEvent::Hint.into(),
        Route::Editor.into(),
        PositionEvent::Study.into(),
        FileEvent::NewBoard.into(),
        pasted.into(),
        NewGame::Rated.into(),
    ] {
        let event: Event = event;
        world.send(event);
        assert_eq!(world.app.route(), Route::Room);
        world.assert_says("not available");
    }
}
