//! The root node's properties: the rules and the header, both ways.

use std::borrow::Cow;

use wuzi_rules::{ByColor, Color, Ending, Outcome, Rule, Rules, Size, Terms};

use super::syntax::{Property, escape, unescape};
use super::{APPLICATION, DETAILS, color_in, letter};
use crate::{Cause, Header, NodeId, Player, PlayerKind, ReadOptions, Record, iso_date};

const RENJU_WORDS: &[&str] =
    &["renju", "rif", "yamaguchi", "soos", "tara", "sakata", "有禁", "连珠", "連珠"];

/// Those whose meaning can be put in other words than Wuzi's.
const WORDED: &[&str] = &["RE", "RU", "XB", "XC", "XE", "XF", "XO", "XW"];
const PLAIN: &[&str] = &["AP", "DT", "EV", "GN", "PB", "PW", "SZ", "XK"];

fn names() -> impl Iterator<Item = &'static str> {
    [WORDED, PLAIN, DETAILS].into_iter().flatten().copied()
}

/// A file's own words for a property, such as `RE[Void]`. They are written again for as long as the
/// record says what it said when it was read.
#[derive(Clone, Debug)]
pub(crate) struct Wording {
    pub name: &'static str,
    theirs: String,
    ours: String,
}

pub(super) struct GameInfo<'a> {
    values: Vec<(&'static str, Cow<'a, str>)>,
    has_offers: bool,
}

impl<'a> GameInfo<'a> {
    /// Takes the first value of each of its properties out of the root's.
    pub fn take(properties: &mut Vec<Property<'a>>) -> Self {
        let mut values: Vec<(&str, Cow<str>)> = Vec::new();
        properties.retain(|(name, value)| {
            let known = names().find(|known| known == name);
            let first = known.filter(|&known| values.iter().all(|value| value.0 != known));
            values.extend(first.map(|name| (name, unescape(value))));
            first.is_none()
        });
        Self { values, has_offers: properties.iter().any(|property| property.0 == "5A") }
    }

    fn get(&self, name: &str) -> &str {
        self.values.iter().find(|value| value.0 == name).map_or("", |value| value.1.trim())
    }

    pub fn is_by_wuzi(&self) -> bool {
        self.get("AP") == APPLICATION
    }

    pub fn wordings(&self, record: &Record, options: &ReadOptions) -> Vec<Wording> {
        let is_overruled =
            |name| name == "RU" && options.rule.is_some() && options.rule != self.rule();
        let wording = |(name, ours): (&'static str, String)| {
            let theirs = self.get(name);
            (WORDED.contains(&name) && !theirs.is_empty() && theirs != ours && !is_overruled(name))
                .then(|| Wording { name, theirs: theirs.to_owned(), ours })
        };
        properties(record).into_iter().filter_map(wording).collect()
    }

    pub fn rule(&self) -> Option<Rule> {
        let named = self.get("RU").to_lowercase();
        // Renju servers put the opening rule in the game's name.
        let is_renju = |text: &str| {
            let mut words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
            words.any(|word| RENJU_WORDS.iter().any(|&renju| word.starts_with(renju)))
        };
        named.parse().ok().or(match named.as_str() {
            "0" => Some(Rule::Freestyle),
            "1" => Some(Rule::Standard),
            "2" | "4" => Some(Rule::Renju),
            "8" => Some(Rule::Caro),
            "9" => Some(Rule::CaroExact),
            "" => {
                (self.has_offers || is_renju(&self.get("GN").to_lowercase())).then_some(Rule::Renju)
            }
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
        let details = self.values.iter().filter(|(name, _)| DETAILS.contains(name));
        let details = details.map(|(name, value)| (name.to_string(), value.trim().to_owned()));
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

/// The root's properties for a record, escaped.
pub(super) fn as_worded(record: &Record) -> Vec<(&'static str, String)> {
    let worded = |(name, ours): (&'static str, String)| {
        let wording = record.wordings.iter().find(|own| own.name == name && own.ours == ours);
        let value = wording.map_or(&ours, |wording| &wording.theirs);
        (!value.is_empty()).then(|| (name, escape(value)))
    };
    let mut all: Vec<_> = properties(record).into_iter().filter_map(worded).collect();
    // Only a first value counts, so an empty one must keep its place before any others.
    for name in names() {
        let is_repeated = record.notes(NodeId::ROOT).other(name).next().is_some();
        if is_repeated && all.iter().all(|written| written.0 != name) {
            all.push((name, String::new()));
        }
    }
    all
}

/// In Wuzi's own words. Those that are not stated are empty.
fn properties(record: &Record) -> Vec<(&'static str, String)> {
    let (rules, header, size) = (record.rules(), &record.header, record.rules().size());
    let mut all = Vec::with_capacity(20);
    let mut put = |name: &'static str, value: &str| all.push((name, value.to_owned()));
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
    for (color, name, kind) in [(Color::Black, "PB", "XB"), (Color::White, "PW", "XW")] {
        put(name, &header.players[color].name);
        put(kind, &header.players[color].kind.to_string());
    }
    put("RE", &header.result.map(result_in_words).unwrap_or_default());
    put("XE", header.result.map_or("", |result| result.ending.name()));
    put("DT", &header.date);
    put("EV", &header.event);
    put("GN", &header.title);
    for (name, value) in &header.details {
        if let Some(known) = DETAILS.iter().find(|known| *known == name) {
            put(known, value);
        }
    }
    all
}

fn result_in_words(Outcome { winner, ending }: Outcome) -> String {
    let how = match ending {
        Ending::Resignation => "R",
        Ending::Timeout => "T",
        Ending::Foul | Ending::IllegalMove | Ending::Crash | Ending::Abandonment => "F",
        _ => "",
    };
    winner.map_or("0".to_owned(), |winner| format!("{}+{how}", letter(winner)))
}
