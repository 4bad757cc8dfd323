//! What a visitor to the page relies on: quick starts, speech, and finding the place again.

use crate::app::tests::world::{SAMPLE, World, record};
use crate::*;

#[test]
fn a_variant_starts_at_once_and_leaves_the_usual_game_as_it_was() {
    let variants = [("Renju", "Renju"), ("Tic-tac-toe", "3×3")];
    for (name, title) in variants {
        let mut world = World::new(|_| {});
        world.choose(name);
        assert!(world.view().title.contains(title), "{}", world.view().title);
        assert_eq!(world.app.settings(), &Settings::default());
    }
}

#[test]
fn a_game_waits_for_its_balanced_opening_without_holding_the_screen() {
    let mut world = World::start(Mode::TwoPlayers, |setup| setup.opening = Start::Balanced);
    world.assert_says("Looking for a balanced opening");
    assert!(world.view().board.is_none());
    world.answer_with_the_real_engine();
    assert!(world.stones() > 0 && !world.app.is_finding_opening());
}

#[test]
fn the_last_move_and_threats_asked_for_are_announced() {
    let mut world = World::start(Mode::TwoPlayers, |_| {});
    let said = |world: &World| world.view().announcement(world.app.texts());
    world.choose("Show threats");
    world.assert_says("Neither side has an open three or a four");
    world.place("h8 a1 i8 a3 j8");
    assert!(said(&world).starts_with("Black j8\n") && !said(&world).contains("Black has"));
    world.choose("Show threats");
    assert!(said(&world).contains("Black has the open three h8–j8"), "{}", said(&world));
}

#[test]
fn bookmarks_lead_back_to_a_variation_of_a_game_that_the_library_lacks() {
    let mut world = World::new(|_| {});
    world.send(FileEvent::View(Box::new(record(SAMPLE)), Tab::Moves));
    world.choose("1. h8 > B: g9 > Settings");
    let bookmarks = world.app.bookmarks();
    world.restart();
    for event in bookmarks.iter().skip(1).flat_map(Bookmark::events) {
        world.send(event);
    }
    assert_eq!(world.app.route(), Route::Settings);
    world.send(Event::Back);
    assert_eq!(world.moves(), "h8 g9");
}
