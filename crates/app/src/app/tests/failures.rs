//! The host fails, and the player is told and loses nothing.

use wuzi_library::Store;

use crate::app::tests::world::World;
use crate::*;

fn crash_the_engine(world: &mut World) {
    let job = std::mem::take(&mut world.asked).into_iter().rev().find_map(|effect| match effect {
        Effect::Think(job) => Some(job),
        _ => None,
    });
    world.send(Event::Engine(job.unwrap().ticket, EngineReply::Failed("oops".to_owned())));
    world.assert_says("(oops)");
    world.send(Event::DismissAlert);
}

#[test]
fn an_engine_that_fails_twice_pauses_the_game_until_the_player_resumes() {
    let mut world = World::start(Mode::Computer, |_| {});
    world.place("h8");
    crash_the_engine(&mut world);
    assert_eq!(world.scoreboard().phase, Phase::Other);
    crash_the_engine(&mut world);
    assert_eq!(world.scoreboard().phase, Phase::Paused);
    world.choose("Resume");
    world.answer();
    assert_eq!((world.stones(), world.scoreboard().phase), (2, Phase::Person));
}

#[test]
fn every_other_job_that_fails_can_be_tried_again() {
    for (way, again) in
        [("Hint", "Hint"), ("Replay > Review", "Review"), ("Replay > Analyse", "Analyse")]
    {
        let mut world = World::start(Mode::TwoPlayers, |_| {});
        world.place("h8");
        world.choose(way);
        crash_the_engine(&mut world);
        world.choose(again);
        crash_the_engine(&mut world);
    }
    for way in ["Daily puzzle", "Course > Start"] {
        let mut world = World::new(|_| {});
        world.choose(way);
        for _ in 0..2 {
            world.place("a1");
            crash_the_engine(&mut world);
        }
    }
}

#[test]
fn what_cannot_be_stored_stays_within_reach_and_is_stored_when_it_can_be() {
    let mut world = World::start(Mode::Computer, |_| {});
    world.memory.contents().is_full = true;
    world.place("h8");
    world.assert_says("cannot be stored");
    world.choose("OK");
    world.answer();
    world.choose("Resign > Resign > Home");
    assert!(world.view().alert.is_none(), "the same failure is told once");
    world.assert_says("Not stored yet");
    world.send(Event::Quit);
    world.assert_says("will be lost");
    world.memory.contents().is_full = false;
    world.answer();
    assert!(world.view().dialog.is_none());
    world.restart();
    assert_eq!(world.library.game(1).unwrap().record.moves().count(), 2);
    assert_eq!(world.library.training().unwrap().rated_games.len(), 1);
}
