use egui::Key::{ArrowLeft, Enter, Escape};
use wuzi_app::{GameId, NewGame, Route, Tab};
use wuzi_record::{Player as Seat, PlayerKind, ReadOptions};
use wuzi_rules::{ByColor, Rule};

use super::*;

impl Player {
    fn try_move(&mut self, point: &str) {
        self.place(point);
        self.wait_until(|player| !player.sees("Checking"));
    }

    /// Asks for each move of the exercise, and plays it.
    fn follow_answers(&mut self) {
        while !self.sees("Next puzzle") {
            self.click("Answer");
            let answer = self.board().hint.unwrap();
            self.try_move(&answer.to_string());
        }
    }

    /// As Black against level 5, from these moves.
    fn take_over(&mut self, moves: &str) {
        let mut record =
            wuzi_record::read(moves.as_bytes(), &ReadOptions::default()).unwrap().records.remove(0);
        let [black, white] =
            [PlayerKind::Human, PlayerKind::Level(5)].map(|kind| Seat { kind, ..Seat::default() });
        record.header.players = ByColor::new(black, white);
        self.send(NewGame::From(Box::new(record)));
        self.harness.run_steps(3);
    }
}

#[test]
fn a_game_is_reviewed_explained_tried_again_and_turned_into_a_puzzle() {
    let mut player = Player::new(|_| {});
    player.click("Two players");
    player.place("h8 h9 g9 i9 i7 i10 a1 j11 b1 g8 a3 k12");
    player.click("Review");
    player.wait_for("Accuracy");
    assert!(player.sees("Move 9 lost the game for Black"));
    player.press(&[ArrowLeft, ArrowLeft]);
    assert!(player.sees("a1 missed a win by fours in 2"));
    player.click("Show why");
    assert_eq!((player.board().stones.len(), player.board().ghosts.len()), (6, 3));

    player.click("Find a better move");
    player.try_move("o1");
    assert!(player.sees("Missed win"));
    player.press(&[Enter]);
    player.try_move("j6");
    player.click("Back to the review");
    let graph = player.harness.get_by_label("Black's chances").rect();
    player.click_at(graph.left_center() + vec2(2.0, 0.0));
    assert_eq!(player.board().stones.len(), 0);

    let mut player = player.restart();
    player.click("Learn");
    player.click("Puzzles");
    player.click("Try again");
    assert!(player.sees("Black to play and win in 2."));
    player.send(Route::Study(GameId::Stored(1), Tab::Review));
    assert!(player.sees("Accuracy"), "the review is kept with the game");
}

#[test]
fn the_coach_marks_threats_hints_in_steps_and_offers_to_take_a_blunder_back() {
    let mut player = Player::new(|_| {});
    player.take_over("h8 h9 g6 i9 l5 j9");
    player.click("Coach");
    assert_eq!(player.board().rows.len(), 1);
    player.click("Hint");
    player.wait_for("The opponent has an open three.");
    player.click("Hint");
    let ([from, to], unnamed) = (player.board().area.unwrap(), player.board().hint.is_none());
    player.click("Hint");
    let hint = player.board().hint.unwrap();
    assert!(
        unnamed
            && (from.column()..=to.column()).contains(&hint.column())
            && (from.row()..=to.row()).contains(&hint.row())
    );

    for (answer, moves) in [("Take back", 6), ("Keep it", 8)] {
        player.place("a1");
        player.wait_for("leaves the open three h9–j9 unblocked");
        assert_eq!((player.board().ghosts.len(), player.board().stones.len()), (3, 7));
        player.click(answer);
        player.wait_for_computer();
        assert_eq!(player.board().stones.len(), moves);
    }
}

#[test]
fn the_analysis_board_follows_the_moves_names_the_opening_and_finds_a_win() {
    let mut player = Player::new(|settings| settings.setups.computer.rule = Rule::Renju);
    player.click("Learn");
    player.click("Analysis board");
    player.place("h8 g8 g7");
    assert!(player.sees("Kagetsu (D4)"));
    player.wait_until(|player| player.board().candidates.len() == 4);
    player.place("a1 i9");
    player.wait_until(|player| player.board().losing.len() > 200);
    player.place("a3");
    assert!(player.board().losing.is_empty());
    player.click("Find a win");
    player.wait_for("Black wins by fours in 2.");
    assert_eq!(player.board().ghosts.len(), 3);
    player.press(&[ArrowLeft]);
    player.wait_until(|player| !player.board().candidates.is_empty());
}

#[test]
fn puzzles_are_refuted_solved_and_remembered() {
    let mut player = Player::new(|_| {});
    player.click("Daily puzzle");
    player.try_move("a1");
    assert!(player.sees("No: ") && !player.board().ghosts.is_empty());
    player.follow_answers();
    assert!(player.sees("Solved!"));
    player.press(&[Escape]);

    let mut player = player.restart();
    assert!(player.sees("Daily puzzle"));
    player.click("Learn");
    player.click("Puzzles");
    assert!(player.sees("Done · streak 1"));
}

#[test]
fn a_lesson_is_played_on_a_part_of_the_board() {
    let mut player = Player::new(|_| {});
    player.click("Learn");
    player.click("The gap, lesson 3, 0 of 3 stars");
    let part = player.geometry(Size::default()).narrowed(player.board().window);
    player.click_at(part.center("j9".parse().unwrap()));
    player.wait_for("That is not five in a row");
    player.press(&[Enter, Enter]);
    player.wait_for("Retry");
    player.press(&[Enter]);
    player.click_at(part.center("h8".parse().unwrap()));
    player.wait_for("You win!");
}

#[test]
fn only_unaided_games_move_the_rating() {
    let mut player = Player::new(|_| {});
    for aided in [true, false] {
        player.click("Learn");
        player.click("Rating");
        assert!(player.sees("No rated game yet"));
        player.click("Play Chick");
        player.place("h8");
        player.wait_for_computer();
        if aided {
            player.click("Undo");
        }
        player.click("Resign");
        player.press(&[Enter]);
        player.click("Home");
    }
    let mut player = player.restart();
    player.click("Learn");
    player.click("Rating");
    assert!(player.sees("after 1 game"));
    assert!(player.sees("Rating 236,"));
}

#[test]
fn an_outside_engine_is_chosen_in_the_set_up_and_loses_if_it_cannot_start() {
    let mut player = Player::new(|_| {});
    player.click("Set up: Play the computer");
    player.click("Another engine…");
    player.harness.event(egui::Event::Text("pbrain-absent".to_owned()));
    player.harness.run_steps(2);
    player.click("Choose");
    player.click("Start");
    player.place("h8");
    player.wait_for("absent loses: it cannot be started");
    player.click("Undo");
    assert_eq!(player.moves(), "");
}
