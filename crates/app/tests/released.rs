//! The released `settings.toml` and `seats.json` open whole.

use wuzi_app::*;
use wuzi_rules::{OpeningRule, Rule};

#[test]
fn the_shared_set_up_becomes_that_of_every_mode() {
    let mut settings = Settings::from_toml(include_str!("data/settings-released.toml")).unwrap();
    assert_eq!(Settings::from_toml(&settings.to_toml()).as_ref(), Ok(&settings));
    assert_eq!(
        (settings.language, settings.theme, settings.volume),
        (Some(Language::Chinese), Theme::Wood, 35)
    );
    assert_eq!(settings.setups.computer.opponents[1].to_string(), "level:6");
    assert_eq!(
        settings.setups.watch.opponents.clone().map(String::from),
        ["level:9", "engine:engines/pbrain-other"]
    );
    for setup in settings.setups.all_mut() {
        let expected = Setup {
            rule: Rule::Renju,
            opening: Start::Rule(OpeningRule::Swap2),
            clocks: "5+3".parse().unwrap(),
            names: ["小明".to_owned(), "Bo".to_owned()],
            think_ms: 700,
            opponents: setup.opponents.clone(),
            ..Setup::default()
        };
        assert_eq!(*setup, expected);
    }
}

struct Released;

impl Device for Released {
    fn read(&self, name: &str) -> String {
        if name == "seats" { include_str!("data/seats-1.json") } else { "" }.to_owned()
    }

    fn write(&self, name: &str, _: &str) {
        panic!("{name} has been written before any server has answered");
    }

    fn secret(&self) -> String {
        "new".to_owned()
    }

    fn local_date(&self, _: u64) -> String {
        String::new()
    }
}

#[test]
fn a_held_seat_is_asked_for_again() {
    let mut app = App::new(Settings::default(), Language::English, 0);
    let connect =
        app.handle(OnlineEvent::Rejoin.into()).into_iter().find_map(|effect| match effect {
            Effect::Connect(connect) => Some(*connect),
            _ => None,
        });
    let mut connector = Connector::new(connect.unwrap(), Box::new(Released), 0);
    assert_eq!(
        (connector.address.as_str(), connector.listen.as_deref()),
        ("ws://192.168.1.5:7555/", Some("0.0.0.0:7555"))
    );
    assert_eq!(last_seat(&Released).as_deref(), Some("0123456789abcdef0123456789abcdef"));
    connector.opened(0);
    let Some(Step::Send(hello)) = connector.take_step() else { panic!("no hello") };
    assert!(hello.contains(r#""code":"0123456789abcdef0123456789abcdef""#));
    assert!(hello.contains(r#""earlier":"fedcba9876543210fedcba9876543210""#));
}
