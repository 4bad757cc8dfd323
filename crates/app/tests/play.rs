mod common;

use common::Driver;
use wuzi_app::PlayEvent::{Redo, Resign, Undo};
use wuzi_app::*;
use wuzi_rules::{Color, Ending, Outcome};

#[test]
fn undo_while_thinking_stops_the_search_and_drops_its_answer() {
    let mut game = Driver::start(Mode::Computer, |_| {});
    game.place("h8");
    game.send(Undo);
    assert!(game.effects.iter().any(|effect| matches!(effect, Effect::StopThinking)));
    game.answer();
    assert_eq!(game.stones(), 0);
    game.send(Redo);
    game.answer();
    assert_eq!(game.stones(), 2);
}

#[test]
fn undo_and_redo_stop_at_the_persons_turn() {
    let mut game = Driver::start(Mode::Computer, |setup| setup.second_seat_starts = true);
    game.answer();
    for point in ["a1", "o15"] {
        game.place(point);
        game.answer();
    }
    let moves = game.play().moves();
    for (event, stones) in [(Undo, 3), (Undo, 1), (Undo, 1), (Redo, 3), (Redo, 5), (Redo, 5)] {
        game.send(event);
        assert!(game.stones() == stones && game.play().is_persons_turn());
    }
    assert_eq!(game.play().moves(), moves);
}

#[test]
fn a_new_move_after_undo_ends_redo_and_the_old_result() {
    let mut game = Driver::start(Mode::TwoPlayers, |_| {});
    game.place("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    game.send(Undo);
    game.place("h8");
    assert!(!game.play().can_redo() && game.play().game().outcome().is_none());
    game.send(Undo);
    game.place("a5");
    assert_eq!(game.play().record().header.result, Some(Outcome::win(Color::Black, Ending::Row)));
}

#[test]
fn the_person_resigns_even_on_the_computers_turn_and_can_undo_it() {
    let mut game = Driver::start(Mode::Computer, |_| {});
    game.place("h8");
    game.send(Resign);
    game.answer();
    assert_eq!(game.play().game().outcome(), Some(Outcome::win(Color::White, Ending::Resignation)));
    game.send(Undo);
    game.answer();
    assert!(game.stones() == 2 && game.play().game().outcome().is_none());
}

#[test]
fn playing_an_undone_move_again_gets_an_answer() {
    let mut game = Driver::start(Mode::Computer, |_| {});
    for _ in 0..2 {
        game.place("h8");
        game.answer();
        assert_eq!(game.stones(), 2);
        game.send(Undo);
    }
}

#[test]
fn watched_games_differ_unless_they_have_a_seed() {
    let watch = |entropy, seed: Option<u64>| {
        let mut game = Driver::with_entropy(entropy, Mode::Watch, |_| {});
        if let Some(seed) = seed {
            game.app.set_seed(seed);
            game.send(Event::Start(Mode::Watch));
        }
        (0..12).for_each(|_| game.answer());
        game.play().moves()
    };
    let games: std::collections::HashSet<_> = (0..8).map(|entropy| watch(entropy, None)).collect();
    assert_eq!(games.len(), 8);
    assert_eq!(watch(1, Some(7)), watch(2, Some(7)));
}
