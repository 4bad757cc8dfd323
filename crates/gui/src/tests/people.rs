use wuzi_app::Start;
use wuzi_rules::{Demand, OpeningRule};

use super::*;

impl Player {
    fn type_in(&mut self, label: &str, text: &str) {
        self.write(label, text);
        self.press(&[Key::Enter]);
    }
}

#[test]
fn a_person_goes_through_soosorv_with_the_computer() {
    let mut player = Player::new(|_| {});
    player.click("Set up: Play the computer");
    player.harness.get_all_by_role(egui::accesskit::Role::ComboBox).nth(1).unwrap().click();
    player.harness.run_steps(3);
    player.click("Swap2");
    assert!(player.sees("or adds two"));
    player.harness.state_mut().session().change_settings(|settings| {
        settings.setups.computer.opening = Start::Rule(OpeningRule::Soosorv8)
    });
    player.press(&[Key::Enter]);
    assert_eq!(player.board().barred.len(), 224);
    let texts = wuzi_app::Texts::new(Language::English);
    loop {
        let record = player.app().record().unwrap();
        let referee = record.referee_at(record.end());
        if referee.demand() == Demand::Play {
            break;
        }
        assert!(player.sees(&texts.demand(&referee).unwrap()));
        match referee.decisions().last() {
            Some(&decision) => player.click(&texts.decision(&referee, decision)),
            None => player.place(&referee.allowed_points().last().unwrap().to_string()),
        }
        player.wait_for_computer();
    }
    assert!(player.board().stones.len() >= 5);
}

#[test]
fn a_hosted_game_is_joined_played_and_rejoined() {
    let mut host = Player::new(|settings| {
        settings.listen = "127.0.0.1:0".into();
        settings.setups.online.names[0] = "Ada".into();
    });
    let mut guest = Player::new(|settings| settings.setups.online.names[0] = "Bo".into());
    host.click("Online");
    host.click("Host a game");
    host.wait_for("Waiting for an opponent");
    let [invitation, _] = host.app().room().unwrap().invitations().unwrap();
    guest.click("Online");
    guest.type_in("Invitation", &format!("Come and play: {invitation}"));
    host.wait_for("Your turn");
    host.place("h8");
    guest.wait_for("Your turn");

    let mut host = host.restart();
    guest.wait_for("Ada, the host, has left");
    guest.place("h9");
    host.click("Online");
    host.click("Rejoin the last game");
    guest.wait_for("Ada to move");
    guest.type_in("Say something", "<b>你好</b>");
    host.wait_for("Bo: <b>你好</b>");
    assert!(host.sees("Move 2: h9"));
    host.click("Draw");
    guest.wait_for("Ada offers a draw.");
    guest.click("Accept");
    host.wait_for("By agreement");
    host.click("Review");
    host.wait_for("Accuracy");
    guest.click("Rematch");
    host.wait_for("Bo would like a rematch.");
    guest.click("Leave");
    host.click("Back");
    host.wait_for("By agreement · Bo is away");
}
