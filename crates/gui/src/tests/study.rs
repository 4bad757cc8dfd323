use wuzi_app::{FileEvent, Tab};

use super::Player;

#[test]
fn a_book_is_deepened_explored_and_given_an_engines_line() {
    let mut player = Player::new(|settings| settings.analysis.deepen_ms = 100);
    player.paste("(;GN[Mine];B[hh](;W[hg];B[ig];W[gi])(;W[ig]))");
    player.place("h8 h7 g7");
    for label in ["Explore", "Deepen", "Deepen from here"] {
        player.click(label);
    }
    player.wait_for("positions searched");
    player.click("Stop");
    player.click("Explore");
    player.click("Games and books with i9");
    assert!(player.sees("Mine"));

    player.send(FileEvent::View(
        Box::new(wuzi_record::Record::new(Default::default())),
        Tab::Analysis,
    ));
    player.wait_until(|player| !player.board().candidates.is_empty());
    player.click("Add the line of h8 to the tree");
    player.click("Next move");
    assert_eq!(player.moves(), "h8");
}
