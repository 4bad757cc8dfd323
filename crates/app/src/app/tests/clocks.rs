use wuzi_rules::{Color, OpeningRule};

use crate::app::tests::world::World;
use crate::*;

fn clocks(game: &World) -> [String; 2] {
    game.scoreboard().players.map(|player| player.clock.unwrap())
}

#[test]
fn a_clock_pauses_is_saved_warns_and_decides() {
    let mut game =
        World::start(Mode::TwoPlayers, |setup| setup.clocks = "1+2,0.5".parse().unwrap());
    game.millis = 10_000;
    game.place("h8");
    game.millis = 15_000;
    game.choose("Pause");
    game.millis = 99_000;
    game.place("h9");
    assert_eq!((clocks(&game), game.stones()), (["0:52", "0:25"].map(String::from), 1));

    game.restart();
    game.choose("Continue > Resume");
    game.millis += 16_000;
    game.answer();
    assert_eq!(clocks(&game)[1], "0:09");
    assert!(game.asked.iter().any(|effect| matches!(effect, Effect::Sound(Sound::LowTime, _))));
    game.millis += 9_000;
    game.send(PlayEvent::Move("h9".parse().unwrap()));
    game.assert_says("White ran out of time");
    assert_eq!((game.stones(), clocks(&game)[1].as_str()), (1, "0:00"));
    game.choose("Undo");
    assert_eq!((clocks(&game)[1].as_str(), game.scoreboard().phase), ("0:30", Phase::Person));
}

#[test]
fn a_clock_stands_still_while_its_game_is_out_of_sight() {
    let mut game = World::start(Mode::TwoPlayers, |setup| setup.clocks = "1".parse().unwrap());
    game.place("h8");
    game.millis += 5_000;
    game.choose("Replay");
    game.millis += 100_000;
    game.send(Event::Back);
    assert_eq!(clocks(&game), ["1:00", "0:55"]);
}

#[test]
fn the_computer_takes_less_time_than_its_clock_allows() {
    let mut game = World::start(Mode::Computer, |setup| {
        setup.clocks = "1/move".parse().unwrap();
        setup.opponents[1] = Opponent::Engine("engine".to_owned());
    });
    game.place("h8");
    let asked = game.asked.iter().find_map(|effect| {
        let Effect::AskEngine(job) = effect else { return None };
        if let EngineTask::Move(time) = job.task { Some(time.as_millis()) } else { None }
    });
    assert!((500..900).contains(&asked.unwrap()));
}

#[test]
fn undo_goes_back_through_a_swap_and_the_score_stays_with_the_player() {
    let mut game = World::start(Mode::TwoPlayers, |setup| {
        setup.opening = Start::Rule(OpeningRule::Swap1);
        setup.names = ["Ada".into(), "Bo".into()];
    });
    let black = |game: &World| game.app.record().unwrap().header.players[Color::Black].name.clone();
    game.place("a1");
    game.choose("Take Black");
    assert_eq!(black(&game), "Bo");
    game.choose("Undo");
    assert_eq!(black(&game), "Ada");
    game.choose("Redo");
    game.place("b1 a2 b2 a3 b3 a4 b4 a5");
    game.choose("Rematch");
    assert_eq!(
        game.scoreboard().players.map(|player| (player.name, player.wins)),
        [("Ada".into(), 0), ("Bo".into(), 1)]
    );
}
