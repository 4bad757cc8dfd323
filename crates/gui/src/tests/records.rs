use egui::Key::{self, ArrowLeft, ArrowRight, Enter, Escape};

use wuzi_app::{FileEvent, FilePurpose};

use super::*;

impl Player {
    fn stones(&mut self) -> usize {
        self.board().stones.len()
    }

    fn continue_game(&mut self) {
        self.press(&[Enter]);
    }
}

#[test]
fn a_game_is_continued_after_a_restart_with_undo_and_redo_intact() {
    let mut player = Player::new(|_| {});
    assert!(!player.sees("Continue"));
    player.click("Two players");
    player.place("h8 i9 j10");
    player.click("Undo");
    let mut player = player.restart();
    player.continue_game();
    assert_eq!(player.moves(), "h8 i9");
    player.click("Redo");
    assert_eq!(player.moves(), "h8 i9 j10");
}

#[test]
fn quick_saves_fill_the_slots_and_then_ask_to_replace_the_oldest() {
    let mut player = Player::new(|_| {});
    player.click("Two players");
    for point in ["a1", "b3", "c5", "d7", "e9", "f11", "g13"] {
        player.place(point);
        player.press_with(Modifiers::COMMAND, Key::S);
    }
    assert!(player.sees("Replace the game in slot 1?"));
    player.press(&[Enter]);
    player.press_with(Modifiers::COMMAND, Key::S);
    assert!(player.sees("Replace the game in slot 2?"));
    player.press(&[Escape]);
    player.more("Saves");
    assert!(player.sees("7 moves"));
    player.click("Load slot 2");
    player.click("Undo");
    assert_eq!(player.moves(), "a1");
}

#[test]
fn variations_and_comments_made_in_a_replay_are_kept() {
    let mut player = Player::new(|settings| settings.replay_ms = 100);
    player.click("Two players");
    player.place("h8 i9 j10");
    player.click("Resign");
    player.click("Player 2 (White) resigns");
    player.click("Replay");
    player.click("Play automatically");
    player.wait_until(|player| !player.app().replay_place().unwrap().is_auto_playing);
    assert!(player.sees("White resigned"));
    player.click("1. h8");
    player.place("g7");
    player.write("Comment", "更好");
    player.click("Back");
    assert_eq!(player.moves(), "h8 i9 j10");

    let mut player = player.restart();
    player.click("Library");
    player.click("Replay");
    player.press(&[Key::Home, ArrowRight]);
    player.click("B: g7");
    assert!(player.harness.query_all_by_value("更好").next().is_some());
    player.press(&[ArrowLeft, ArrowRight]);
    player.more("Play on: Play the computer");
    assert!(player.moves() == "h8 g7" && player.sees("Your turn"));
}

#[test]
fn files_are_saved_opened_imported_searched_and_deleted() {
    let mut player = Player::new(|_| {});
    let path = |name: &str| player.home.path().join(name).display().to_string();
    let (saved, several) = (path("saved.psq"), path("several.sgf"));
    std::fs::write(&several, "(;PB[Ada];B[hh];W[ig];B[aa])(;B[hh];W[gg])(;B[aa])").unwrap();
    player.paste("h8 oops");
    assert!(player.sees("\"oops\" is not a move"));
    player.click("OK");
    player.paste("1. H8 I9");
    player.harness.event(egui::Event::Copy);
    player.harness.step();
    assert_eq!(
        player.harness.output().platform_output.commands,
        [egui::OutputCommand::CopyText("h8i9".to_owned())]
    );
    player.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    player.write("Type a path", &saved);
    player.click("Save");
    assert!(std::fs::read_to_string(&saved).unwrap().contains("9,7,0"));

    player.press_with(Modifiers::COMMAND, Key::O);
    player.write("Type a path", &several);
    player.press(&[Enter]);
    player.wait_until(|player| player.sees("There are 3 games"));
    player.click("Import");
    player.wait_for("Imported: 3 new");
    player.paste("h8i9");
    player.more("Games with this position");
    assert!(player.sees("2 games") && player.sees("A: a15"));
    player.write("Player", "ada");
    player.click("Delete");
    assert!(player.sees("0 games"));
    player.click("Restore");
    assert!(player.sees("Ada vs White") && player.sees("1 game"));
}

#[test]
fn a_file_is_reopened_in_another_character_set_and_not_saved_over_in_part() {
    let mut player = Player::new(|_| {});
    let path = player.home.path().join("two.sgf");
    let bytes = b"(;CA[gb2312]PB[\xd0\xa1\xc3\xa8];B[hh])(;B[aa])";
    std::fs::write(&path, bytes).unwrap();
    player.send(FileEvent::Picked(FilePurpose::Open, vec![path.clone()]));
    player.wait_for("may be garbled");
    player.click("Cancel");
    player.more("Character set…");
    player.click("Simplified Chinese (GBK)");
    player.wait_for("小猫 vs White");
    assert!(!player.sees("may be garbled"));
    player.click("Cancel");
    player.send(FileEvent::Picked(FilePurpose::SaveAs, vec![path.clone()]));
    assert!(player.sees("choose another name"));
    assert_eq!(std::fs::read(path).unwrap(), bytes);
    player.click("OK");
    player.click("Back");
    assert_eq!(player.app().route(), wuzi_app::Route::Home);
}

#[test]
fn several_pasted_games_can_be_imported() {
    let mut player = Player::new(|_| {});
    player.paste("https://renju-note.com/#g:H8I9\nhttps://www.playok.com/p/?g=gm+h8h9");
    assert!(player.sees("Renju · 15×15"));
    player.click("Import");
    player.wait_for("Imported: 2 new");
}

#[test]
fn a_position_is_set_up_and_played() {
    let mut player = Player::new(|_| {});
    player.click("Library");
    player.click("Set up a position");
    player.place("a1 a2 a3 a4 b1 b1");
    assert_eq!(player.stones(), 4);
    player.click("White to move");
    player.more("Play on: Two players");
    player.place("h8 a5");
    assert!(player.sees("Player 2 wins"));
}

#[test]
fn play_goes_on_when_nothing_can_be_stored() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(Home::at(home.path()).settings(), "language = 'en'").unwrap();
    let obstacle = home.path().join("library.sqlite3");
    std::fs::create_dir(&obstacle).unwrap();
    let mut player = Player::at(home);
    assert!(player.sees("Games cannot be stored"));
    player.click("OK");
    player.click("Two players");
    player.place("h8 h9");
    std::fs::remove_dir(obstacle).unwrap();
    player.place("h10");
    let mut player = player.restart();
    player.continue_game();
    assert_eq!(player.moves(), "h8 h9 h10");
}
