#[allow(dead_code, reason = "each test uses its own part")]
mod common;

use common::Driver;
use wuzi_app::*;
use wuzi_rules::{Color, Decision, Ending, OpeningRule, Outcome};

impl Driver {
    fn at(&mut self, millis: u64, event: impl Into<Event>) {
        self.app.set_now(String::new(), millis);
        self.send(event);
    }

    fn clocks(&self) -> [String; 2] {
        self.play().bout(self.app.texts()).seats.map(|seat| seat.clock.unwrap_or_default())
    }

    fn stored(&self) -> wuzi_record::Record {
        let stored = |effect: &Effect| {
            if let Effect::Storage(Request::Store { record, .. }) = effect {
                Some(*record.clone())
            } else {
                None
            }
        };
        self.effects.iter().rev().find_map(stored).unwrap()
    }
}

fn place(point: &str) -> PlayEvent {
    PlayEvent::Move(point.parse().unwrap())
}

#[test]
fn a_clock_pauses_is_saved_warns_and_decides() {
    let mut game =
        Driver::start(Mode::TwoPlayers, |setup| setup.clocks = "1+2,0.5".parse().unwrap());
    game.at(10_000, place("h8"));
    game.at(15_000, PlayEvent::Pause(true));
    game.at(99_000, place("h9"));
    assert_eq!((game.clocks(), game.stones()), (["0:52", "0:25"].map(String::from), 1));

    game.at(100_000, Event::StartFrom(Box::new(game.stored())));
    game.app.set_now(String::new(), 116_000);
    game.answer();
    assert_eq!(game.clocks()[1], "0:09");
    assert!(game.effects.iter().any(|effect| matches!(effect, Effect::Sound(Sound::LowTime, _))));
    game.at(125_000, place("h9"));
    assert_eq!(
        (game.stones(), game.stored().header.result),
        (1, Some(Outcome::win(Color::Black, Ending::Timeout)))
    );
    assert_eq!(game.clocks()[1], "0:00");
    game.send(PlayEvent::Undo);
    assert_eq!((game.clocks()[1].as_str(), game.play().game().outcome()), ("0:30", None));
}

#[test]
fn the_computer_takes_less_time_than_its_clock_allows() {
    let mut game = Driver::start(Mode::Computer, |setup| {
        (setup.clocks, setup.engine) = ("1/move".parse().unwrap(), Some("engine".to_owned()))
    });
    game.place("h8");
    let asked = game.effects.iter().find_map(|effect| {
        if let Effect::AskEngine(job) = effect { Some(job.time.as_millis()) } else { None }
    });
    assert!((500..900).contains(&asked.unwrap()));
}

#[test]
fn undo_goes_back_through_a_swap_and_the_score_stays_with_the_player() {
    let mut game = Driver::start(Mode::TwoPlayers, |setup| {
        (setup.opening, setup.names) =
            (Start::Rule(OpeningRule::Swap1), ["Ada".into(), "Bo".into()])
    });
    let black =
        |game: &Driver| game.app.record().unwrap().header.players[Color::Black].name.clone();
    game.place("a1");
    game.send(PlayEvent::Decide(Decision::Swap));
    assert_eq!(black(&game), "Bo");
    game.send(PlayEvent::Undo);
    assert_eq!(black(&game), "Ada");
    game.send(PlayEvent::Redo);
    game.place("b1 a2 b2 a3 b3 a4 b4 a5");
    game.send(PlayEvent::Rematch { swap_sides: false });
    let seats = game.play().bout(game.app.texts()).seats.map(|seat| (seat.name, seat.wins));
    assert_eq!(seats, [("Ada".into(), 0), ("Bo".into(), 1)]);
}

#[test]
fn the_computer_accepts_a_draw_only_when_it_stands_worse() {
    for (moves, is_drawn) in [("h8h9a1i9", false), ("h8a1i9o1", true)] {
        let mut game = Driver::start(Mode::Computer, |_| {});
        let mut record =
            wuzi_record::read(moves.as_bytes(), &Default::default()).unwrap().records.remove(0);
        record.header.players = game.app.settings().setup.players(Mode::Computer);
        game.send(Event::StartFrom(Box::new(record)));
        game.send(PlayEvent::OfferDraw);
        game.answer();
        assert_eq!(game.play().game().outcome().is_some(), is_drawn, "{moves}");
    }
}
