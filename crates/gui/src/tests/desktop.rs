//! What people expect of any desktop program, and the study layout.

use egui::Key::{ArrowDown, Enter, Escape, F10};
use wuzi_app::{FileEvent, FilePurpose, Route, Tab};

use super::*;

impl Player {
    fn right_click(&mut self, label: &str) {
        let target = self.harness.get_all_by_label_contains(label).next().unwrap().rect();
        self.click_with(PointerButton::Secondary, target.center());
    }
}

#[test]
fn the_menu_works_by_keys_and_escape_closes_only_it() {
    let mut player = Player::new(|_| {});
    player.click("Two players");
    player.place("h8");
    player.press(&[F10]);
    assert!(player.sees("Offer a draw"));
    player.press(&[Escape]);
    assert!(!player.sees("Offer a draw") && player.moves() == "h8");
    player.press(&[F10, ArrowDown, Enter]);
    assert!(player.sees("offers a draw"));
}

#[test]
fn a_right_click_offers_what_can_be_done_with_a_move_or_a_game() {
    let mut player = Player::new(|_| {});
    player.paste("h8 i9 j10 g7");
    player.right_click("3. j10");
    player.click("Delete from this move");
    player.press(&[Enter]);
    assert_eq!(player.app().record().unwrap().moves().count(), 2);

    player.click("Library");
    player.right_click("Black vs White");
    player.click("Analyse");
    assert!(matches!(player.app().route(), Route::Study(_, Tab::Analysis)));
}

#[test]
fn the_zoom_follows_its_keys_and_is_remembered() {
    let mut player = Player::new(|_| {});
    player.press_with(Modifiers::COMMAND, Key::Equals);
    player.press_with(Modifiers::COMMAND, Key::Plus);
    let mut player = player.restart();
    assert_eq!(player.harness.ctx.zoom_factor(), 1.25);
    player.press_with(Modifiers::COMMAND, Key::Num0);
    assert_eq!(player.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_file_that_was_opened_is_offered_again() {
    let mut player = Player::new(|_| {});
    let path = player.home.path().join("club.sgf");
    std::fs::write(&path, "(;PB[Ada];B[hh])").unwrap();
    player.send(FileEvent::Picked(FilePurpose::Open, vec![path]));
    player.wait_for("Ada vs White");
    let mut player = player.restart();
    player.click("Library");
    player.click("Recent files");
    player.click("club.sgf");
    player.wait_for("Ada vs White");
}

#[test]
fn the_explorer_plays_a_stored_move_and_the_tree_goes_back() {
    let mut player = Player::new(|_| {});
    player.click("Two players");
    player.place("h8 i9");
    player.send(FileEvent::NewBoard);
    for moves in ["h8", "h8 i9"] {
        let overview = player.view().overview.as_ref().unwrap();
        let next = &overview.explorer.as_ref().unwrap().moves.as_ref().unwrap()[0];
        let name = next.action.name().to_owned();
        player.click(&name);
        assert_eq!(player.moves().len(), moves.len());
    }
    let tree = player.harness.get_by_label("Tree of variations").rect();
    player.click_at(tree.center());
    assert_eq!(player.moves(), "h8");
}
