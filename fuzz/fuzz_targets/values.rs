//! The small parsers: settings, addresses, options, puzzles, opening lists and network files.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use wuzi_app::{Opponent, Route, Settings, Start};
use wuzi_rules::{Action, Clocks, Color, OpeningRule, Rule, Rules, Size};

fn prints_and_parses_back<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse::<T>().ok(), Some(value));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = wuzi_engine::Network::read(bytes);
    let _ = wuzi_arena::parse_openings(bytes, Rules::default());
    let Ok(text) = str::from_utf8(bytes) else { return };
    prints_and_parses_back::<Action>(text);
    prints_and_parses_back::<Clocks>(text);
    prints_and_parses_back::<Color>(text);
    prints_and_parses_back::<OpeningRule>(text);
    prints_and_parses_back::<Opponent>(text);
    prints_and_parses_back::<Route>(text);
    prints_and_parses_back::<Rule>(text);
    prints_and_parses_back::<Size>(text);
    prints_and_parses_back::<Start>(text);
    let _ = text.parse::<wuzi_arena::Sprt>();
    let _ = text.parse::<wuzi_arena::WinningScore>();
    let _ = wuzi_arena::Journal::default().take_in(bytes);
    wuzi_record::iso_date(text);
    if let Some(puzzle) = wuzi_coach::Puzzle::parse(text) {
        puzzle.game();
    }
    if let Ok(settings) = Settings::from_toml(text) {
        assert_eq!(Settings::from_toml(&settings.to_toml()), Ok(settings));
    }
});
