//! The root node's properties: the rules and the header, both ways.

use wuzi_rules::{ByColor, Color, Ending, Outcome, Rule, Rules, Size, Terms};

use super::syntax::Property;
use super::{DETAILS, color_in, letter};
use crate::{Cause, Header, Player, PlayerKind, ReadOptions, Record, iso_date};

const RENJU_WORDS: &[&str] =
    &["renju", "rif", "yamaguchi", "soos", "tara", "sakata", "有禁", "连珠", "連珠"];

pub(super) struct GameInfo<'a>(pub &'a [Property<'a>]);

impl GameInfo<'_> {
    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|property| property.0 == name).map_or("", |property| property.1.trim())
    }

    pub fn rule(&self) -> Option<Rule> {
        let named = self.get("RU").to_lowercase();
        // Renju servers put the opening rule in the game's name.
        let is_renju = |text: &str| {
            let mut words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
            words.any(|word| RENJU_WORDS.iter().any(|&renju| word.starts_with(renju)))
        };
        let has_offers = self.0.iter().any(|property| property.0 == "5A");
        named.parse().ok().or(match named.as_str() {
            "0" => Some(Rule::Freestyle),
            "1" => Some(Rule::Standard),
            "2" | "4" => Some(Rule::Renju),
            "8" => Some(Rule::Caro),
            "9" => Some(Rule::CaroExact),
            "" => (has_offers || is_renju(&self.get("GN").to_lowercase())).then_some(Rule::Renju),
            other => is_renju(other).then_some(Rule::Renju),
        })
    }

    pub fn rules(&self, options: &ReadOptions) -> Result<Rules, Cause> {
        let size: Size = match self.get("SZ") {
            "" => options.size.unwrap_or_default(),
            text => text
                .replace(':', "x")
                .parse()
                .map_err(|_| Cause::expected("a size from 3 to 26", text))?,
        };
        let connect = match self.get("XK") {
            "" => 5,
            text => text.parse().map_err(|_| Cause::expected("the length of a row", text))?,
        };
        let rule = options.rule.or(self.rule()).unwrap_or_default();
        Ok(Rules::new(
            size,
            options.connect.unwrap_or(connect),
            rule,
            color_in(self.get("XF")).unwrap_or(Color::Black),
        )?)
    }

    pub fn header(&self) -> Header {
        let player = |color| {
            let kind = PlayerKind::named(self.get(&format!("X{}", letter(color))));
            Player { kind, ..Player::named(self.get(&format!("P{}", letter(color)))) }
        };
        let details = DETAILS.iter().map(|&name| (name.to_owned(), self.get(name).to_owned()));
        Header {
            players: ByColor::from_fn(player),
            terms: Terms {
                opening: self.get("XO").parse().unwrap_or_default(),
                clocks: self.get("XC").parse().unwrap_or_default(),
            },
            result: None,
            date: iso_date(self.get("DT")).unwrap_or_else(|| self.get("DT").to_owned()),
            event: self.get("EV").to_owned(),
            title: self.get("GN").to_owned(),
            details: details.filter(|(_, value)| !value.is_empty()).collect(),
        }
    }

    pub fn result(&self) -> Option<Outcome> {
        let text = self.get("RE").to_lowercase();
        let (winner, how) = match text.split_once('+') {
            _ if ["0", "d", "1/2-1/2"].contains(&text.as_str())
                || text.contains("draw")
                || text.contains('和') =>
            {
                (None, "")
            }
            _ if text == "0-1" => (Some(Color::White), ""),
            Some((winner, how)) => (Some(color_in(winner)?), how),
            None => (Some(color_in(&text)?), ""),
        };
        let said = match how.chars().next() {
            Some('r') => Ending::Resignation,
            Some('t') => Ending::Timeout,
            _ => Ending::Unstated,
        };
        let ending = Ending::ALL.iter().copied().find(|ending| ending.name() == self.get("XE"));
        Some(Outcome { winner, ending: ending.unwrap_or(said) })
    }
}

/// The root's properties for a record; those with no value are to be left out.
pub(super) fn properties(record: &Record) -> Vec<(String, String)> {
    let (rules, header, size) = (record.rules(), &record.header, record.rules().size());
    let mut all: Vec<(String, String)> = Vec::new();
    let mut put = |name: &str, value: &str| all.push((name.to_owned(), value.to_owned()));
    put(
        "SZ",
        &if size.width() == size.height() {
            size.width().to_string()
        } else {
            format!("{}:{}", size.width(), size.height())
        },
    );
    put("RU", rules.rule().name());
    put("XK", &if rules.connect() == 5 { String::new() } else { rules.connect().to_string() });
    put("XF", if rules.first() == Color::Black { "" } else { "W" });
    let Terms { opening, clocks } = header.terms;
    put("XO", if opening == Default::default() { "" } else { opening.name() });
    put("XC", &if clocks == Default::default() { String::new() } else { clocks.to_string() });
    for color in Color::ALL {
        let player = &header.players[color];
        put(&format!("P{}", letter(color)), &player.name);
        put(&format!("X{}", letter(color)), &player.kind.to_string());
    }
    if let Some(Outcome { winner, ending }) = header.result {
        let how = match ending {
            Ending::Resignation => "R",
            Ending::Timeout => "T",
            Ending::Foul | Ending::IllegalMove | Ending::Crash => "F",
            _ => "",
        };
        put("RE", &winner.map_or("0".to_owned(), |winner| format!("{}+{how}", letter(winner))));
        put("XE", ending.name());
    }
    put("DT", &header.date);
    put("EV", &header.event);
    put("GN", &header.title);
    header
        .details
        .iter()
        .filter(|(name, _)| DETAILS.contains(&name.as_str()))
        .for_each(|(name, value)| put(name, value));
    all
}
