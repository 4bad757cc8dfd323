use wuzi_app::{Event, Start};
use wuzi_rules::{Demand, OpeningRule};

use super::*;

impl Player {
    fn await_text(&mut self, text: &str) {
        self.wait_until(|player| player.sees(text));
    }

    fn type_in(&mut self, label: &str, text: &str) {
        self.harness.get_by_label(label).focus();
        self.harness.run_steps(2);
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.harness.run_steps(2);
        self.press(&[Key::Enter]);
    }
}

#[test]
fn a_person_goes_through_soosorv_with_the_computer() {
    let mut player = Player::new(|_| {});
    player.click("Set up: Play the computer");
    player.click("Opening");
    player.click("Swap2");
    assert!(player.sees("or adds two"));
    player
        .harness
        .state_mut()
        .session()
        .change_settings(|settings| settings.setup.opening = Start::Rule(OpeningRule::Soosorv8));
    player.press(&[Key::Enter]);
    assert_eq!(player.play().board().barred.len(), 224);
    while player.play().referee().demand() != Demand::Play {
        let (referee, texts) =
            (player.play().referee().clone(), wuzi_app::Texts::new(Language::English));
        assert!(player.sees(&texts.demand(&referee).unwrap()));
        match referee.decisions().last() {
            Some(&decision) => player.click(&texts.decision(&referee, decision)),
            None => player.place(&referee.allowed_points().last().unwrap().to_string()),
        }
        player.wait_for_computer();
    }
    assert!(player.play().moves().len() >= 5);
}

#[test]
fn a_hosted_game_is_joined_played_and_rejoined_without_any_help() {
    let mut host = Player::new(|settings| {
        (settings.listen, settings.setup.names[0]) = ("127.0.0.1:0".into(), "Ada".into())
    });
    let mut guest = Player::new(|settings| settings.setup.names[0] = "Bo".into());
    host.click("Online");
    host.click("Host a game");
    host.await_text("Waiting for an opponent");
    let [invitation, _] = host.app().online().unwrap().invitations().unwrap();
    guest.click("Online");
    guest.type_in(
        "Paste an invitation, or a server's address",
        &format!("Come and play: {invitation}"),
    );
    host.await_text("Your turn");
    host.place("h8");
    guest.await_text("Your turn");
    for event in [
        wuzi_app::PlayEvent::Hint.into(),
        Event::OpenReview,
        Event::OpenAnalysis,
        Event::Paste("h8".into()),
    ] {
        guest.harness.state_mut().session().send(event);
        assert!(
            guest.app().online().is_some()
                && guest.app().note().unwrap().text.contains("not available")
        );
    }

    let mut host = host.restart();
    guest.await_text("Reconnecting");
    guest.place("h9");
    host.click("Online");
    host.click("Rejoin the last game");
    guest.await_text("Ada to move");
    guest.type_in("Say something", "<b>你好</b>");
    host.await_text("Bo: <b>你好</b>");
    assert!(host.sees("Move 2: h9"));
    host.click("Draw");
    guest.await_text("Ada offers a draw.");
    guest.click("Accept");
    host.await_text("By agreement");
    host.click("Review");
    host.await_text("Accuracy");
    guest.click("Rematch");
    host.await_text("Bo would like a rematch.");
    guest.click("Leave");
    host.click("Back");
    host.await_text("By agreement · Bo is away");
}
