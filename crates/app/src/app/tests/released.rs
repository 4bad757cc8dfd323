//! Games in play that the release of schema 2 stored: undone moves were on the main line.

use wuzi_library::{Progress, Store};

use crate::app::tests::world::{World, record};

const UNDONE: &str = "(;GM[4]XC[5]XB[human]XW[human]RE[W+R]XE[resignation]XP[4000];B[hh]XT[1000];W[ig]XT[2000]C[why];B[jh]XT[3000];XT[9])";

fn assert_stands_after_one_move(world: &mut World) {
    assert_eq!(world.moves(), "h8");
    assert_eq!(world.scoreboard().players.map(|player| player.clock.unwrap()), ["4:59", "4:56"]);
    world.choose("Redo > Replay");
    world.assert_says("why");
    world.choose("Back to the game > Redo > Redo");
    assert_eq!(world.moves(), "h8 i9 j8");
    world.assert_says("Black resigned");
}

#[test]
fn a_stored_game_keeps_its_place_its_clocks_and_its_redo() {
    let mut world = World::new(|_| {});
    world.library.store(None, &record(UNDONE), Some(Progress { depth: 1, in_play: true })).unwrap();
    world.restart();
    world.choose("Continue");
    assert_stands_after_one_move(&mut world);
}

#[test]
fn so_does_a_slot() {
    let mut world = World::new(|_| {});
    world.library.save_slot(2, &record(UNDONE), 1, "").unwrap();
    world.choose("Saves > Two players > Load slot 3");
    assert_stands_after_one_move(&mut world);
}
