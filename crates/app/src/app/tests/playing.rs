use std::collections::HashSet;

use wuzi_engine::{Engine, Unobserved};

use crate::app::tests::world::{World, record};
use crate::*;

impl World {
    pub fn answer_with_the_real_engine(&mut self) {
        for effect in std::mem::take(&mut self.asked) {
            match effect {
                Effect::Think(job) => job.run(&mut Engine::new(), &mut Unobserved, &mut |reply| {
                    self.send(Event::Engine(job.ticket, reply))
                }),
                Effect::WakeAfter(ticket, _) => self.send(Event::Woken(ticket)),
                _ => {}
            }
        }
    }
}

#[test]
fn undo_while_thinking_stops_the_search_and_drops_its_answer() {
    let mut game = World::start(Mode::Computer, |_| {});
    game.place("h8");
    game.choose("Undo");
    assert!(game.asked.iter().any(|effect| matches!(effect, Effect::StopThinking)));
    game.answer();
    assert_eq!(game.stones(), 0);
    game.choose("Redo");
    game.answer();
    assert_eq!(game.stones(), 2);
}

#[test]
fn undo_and_redo_stop_at_the_persons_turn() {
    use PlayEvent::{Redo, Undo};
    let mut game = World::start(Mode::Computer, |setup| setup.second_seat_starts = true);
    game.answer();
    for point in ["a1", "o15"] {
        game.place(point);
        game.answer();
    }
    let moves = game.moves();
    for (event, stones) in [(Undo, 3), (Undo, 1), (Undo, 1), (Redo, 3), (Redo, 5), (Redo, 5)] {
        game.send(event);
        assert_eq!((game.stones(), game.scoreboard().phase), (stones, Phase::Person));
    }
    assert_eq!(game.moves(), moves);
}

#[test]
fn a_new_move_after_undo_ends_redo_and_the_old_result() {
    let mut game = World::start(Mode::TwoPlayers, |_| {});
    game.place("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    game.choose("Undo");
    game.place("h8");
    assert!(
        game.offered("Redo").unwrap().off.is_some()
            && game.app.record().unwrap().header.result.is_none()
    );
    game.choose("Undo");
    game.place("a5");
    game.assert_says("Player 1 wins\n5 in a row");
}

#[test]
fn a_resignation_is_undone_and_redone_on_its_own_even_after_a_restart() {
    let mut game = World::start(Mode::TwoPlayers, |_| {});
    game.place("h8");
    game.choose("Resign > Player 1 > Undo > Undo");
    game.restart();
    game.choose("Continue > Redo");
    assert_eq!((game.stones(), game.scoreboard().phase), (1, Phase::Person));
    game.choose("Redo");
    game.assert_says("Black resigned");
}

#[test]
fn the_person_resigns_even_on_the_computers_turn_and_can_undo_it() {
    let mut game = World::start(Mode::Computer, |_| {});
    game.place("h8");
    game.choose("Resign > Resign");
    game.answer();
    game.assert_says("Black resigned");
    game.choose("Undo");
    game.answer();
    assert_eq!((game.stones(), game.scoreboard().phase), (2, Phase::Person));
}

#[test]
fn playing_an_undone_move_again_gets_an_answer() {
    let mut game = World::start(Mode::Computer, |_| {});
    for _ in 0..2 {
        game.place("h8");
        game.answer();
        assert_eq!(game.stones(), 2);
        game.choose("Undo");
    }
}

#[test]
fn looking_back_shows_an_earlier_board_on_which_nothing_is_played() {
    let mut game = World::start(Mode::TwoPlayers, |_| {});
    game.place("h8 i9 j10");
    game.choose("1. h8");
    assert_eq!(game.moves(), "h8");
    game.place("a1");
    assert_eq!(game.moves(), "h8 i9 j10");
}

#[test]
fn watched_games_differ_unless_they_have_a_seed() {
    let watch = |entropy, seed: Option<u64>| {
        let mut game = World::new(|_| {});
        game.app = App::new(Settings::default(), Language::English, entropy);
        if let Some(seed) = seed {
            game.app.set_seed(seed);
        }
        game.send(NewGame::Start(Mode::Watch));
        (0..12).for_each(|_| game.answer_with_the_real_engine());
        game.moves()
    };
    let games: HashSet<_> = (0..8).map(|entropy| watch(entropy, None)).collect();
    assert_eq!(games.len(), 8);
    assert_eq!(watch(1, Some(7)), watch(2, Some(7)));
}

#[test]
fn the_computer_accepts_a_draw_only_when_it_stands_worse() {
    for (moves, phase) in [("h8h9a1i9", Phase::Person), ("h8a1i9o1", Phase::Over)] {
        let mut game = World::new(|_| {});
        let mut start = record(moves);
        start.header.players = Setup::default().players(Mode::Computer);
        game.send(NewGame::From(Box::new(start)));
        game.choose("Offer a draw");
        game.answer_with_the_real_engine();
        assert_eq!(game.scoreboard().phase, phase, "{moves}");
    }
}
