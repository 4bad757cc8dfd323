use egui::Key::{self, ArrowDown, ArrowLeft, D, Enter, Escape, Space, W};
use wuzi_app::{Opponent, Route};
use wuzi_rules::{Color, Rule};

use super::*;

#[test]
fn two_people_play_a_series() {
    let mut player = Player::new(|_| {});
    player.click("Set up: Two players");
    player.harness.get_all_by_role(egui::accesskit::Role::TextInput).next().unwrap().focus();
    player.harness.run_steps(2);
    player.harness.event(egui::Event::Ime(egui::ImeEvent::Commit("小明".to_owned())));
    player.harness.run_steps(2);
    player.click("Start");
    player.place("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    assert!(player.sees("小明 wins"));
    player.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(player.scoreboard().players[0].wins, 0);
    player.press_with(Modifiers::COMMAND, Key::Y);
    player.click("Swap sides");
    assert!(player.sees("Player 2 to move"));
    player.click("Resign");
    player.click("Player 2 (Black) resigns");
    assert!(player.sees("Black resigned"));
    player.press(&[Enter]);
    assert_eq!((player.moves(), player.scoreboard().players[1].wins), (String::new(), 2));
}

#[test]
fn a_person_beats_the_computer_by_following_hints() {
    let mut player = Player::new(|_| {});
    player.click("Set up: Play the computer");
    player.click("Start");
    while player.scoreboard().phase != Phase::Over {
        player.click("Hint");
        player.wait_for_computer();
        let hint = player.board().hint.unwrap();
        player.place(&hint.to_string());
        player.wait_for_computer();
    }
    assert!(player.sees("You win!"));
    player.click("Home");
    assert!(player.app().route() == Route::Home);
}

#[test]
fn two_computers_pause_step_and_finish() {
    let mut player = Player::new(|settings| {
        settings.pace_ms = 5_000;
        settings.setups.watch.opponents[1] = Opponent::Level(wuzi_engine::Level::new(2).unwrap());
    });
    player.click("Watch computers");
    player.press(&[Space]);
    player.click("Step");
    player.wait_for_computer();
    assert_eq!(player.moves(), "h8");
    player.harness.state_mut().session().change_settings(|settings| settings.pace_ms = 0);
    player.click("Resume");
    player.wait_until(|player| player.scoreboard().phase == Phase::Over);
    assert!(player.sees("Computer A, level 7 wins"));
}

#[test]
fn the_keyboard_alone_plays_and_leaves() {
    let mut player = Player::new(|_| {});
    player.click("Set up: Two players");
    player.press(&[Space, Enter, Enter, W, D, Enter, ArrowDown, ArrowLeft, ArrowLeft, Enter]);
    assert_eq!(player.moves(), "h8 i9 g8");
    assert_eq!(player.board().stone("h8".parse().unwrap()).unwrap().color, Color::White);
    player.press(&[Key::G]);
    assert!(player.sees("Who resigns?"));
    player.press(&[Escape]);
    assert!(player.view().dialog.is_none() && player.moves().len() == 8);
    player.press(&[Escape, Escape]);
    assert!(player.sees("Quit Wuzi?") && !player.app().has_quit());
    player.press(&[Enter]);
    assert!(player.app().has_quit());
}

#[test]
fn bad_clicks_are_explained_and_cost_no_turn() {
    let mut player = Player::new(|settings| settings.setups.two_players.rule = Rule::Renju);
    player.click("Two players");
    player.place("f8 a1 g8 a3 h9 a5 h10 a7 h10");
    assert!(player.sees("h10 is taken"));
    player.place("h8");
    assert!(player.sees("h8 is forbidden to Black: double three"));
    let corner = player.geometry(Size::default()).rect.left_bottom();
    player.click_at(corner + vec2(4.0, -4.0));
    assert_eq!(player.board().stones.len(), 8);
    player.more("Pass");
    player.more("Pass");
    assert!(player.sees("Both sides passed"));
}

#[test]
fn confirming_takes_two_taps_on_one_point() {
    let mut player = Player::new(|settings| settings.confirm_moves = true);
    player.click("Two players");
    player.place("h8 j9 j9 k9");
    assert_eq!(player.moves(), "j9");
}

#[test]
fn a_senseless_set_up_gives_its_reason() {
    let mut player = Player::new(|settings| settings.setups.two_players.first_color = Color::White);
    player.click("Set up: Two players");
    player.click("Renju");
    player.press(&[Enter]);
    assert!(player.sees("In Renju Black moves first") && player.view().board.is_none());
}
