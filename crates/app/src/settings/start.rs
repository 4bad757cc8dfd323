use std::fmt;
use std::str::FromStr;

use wuzi_engine::Engine;
use wuzi_rules::{Game, Move, NamedOpening, OpeningRule, Rules};

/// How a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Rule(OpeningRule),
    /// From a few random stones that leave the chances even.
    Balanced,
    Named(NamedOpening),
}

impl Default for Start {
    fn default() -> Self {
        Self::Rule(OpeningRule::Free)
    }
}

impl Start {
    pub fn all() -> impl Iterator<Item = Self> {
        OpeningRule::ALL
            .iter()
            .copied()
            .map(Self::Rule)
            .chain([Self::Balanced])
            .chain(NamedOpening::all().map(Self::Named))
    }

    pub fn suits(self, rules: Rules) -> bool {
        match self {
            Self::Rule(rule) => rule.suits(rules),
            _ => OpeningRule::Rif.suits(rules),
        }
    }

    pub fn rule(self) -> OpeningRule {
        if let Self::Rule(rule) = self { rule } else { OpeningRule::Free }
    }

    /// The game with the stones that it starts from; `None` if this start does not suit the rules.
    pub fn game(self, rules: Rules, seed: u64) -> Option<Game> {
        if self != Self::Balanced || !self.suits(rules) {
            return self.fixed_game(rules);
        }
        let mut engine = Engine::new();
        engine.set_hash_bytes(1 << 20);
        engine.balanced_opening(rules, seed)
    }

    /// The same for a start that needs no engine.
    pub(crate) fn fixed_game(self, rules: Rules) -> Option<Game> {
        let mut game = self.suits(rules).then(|| Game::new(rules))?;
        match self {
            Self::Rule(_) => {}
            Self::Balanced => return None,
            Self::Named(opening) => {
                let (stones, center) = (opening.stones(), rules.size().center());
                for stone in stones {
                    let point = rules.size().point(
                        center.column() + stone.column() - stones[0].column(),
                        center.row() + stone.row() - stones[0].row(),
                    );
                    game.play(Move::Place(point?)).ok()?;
                }
            }
        }
        Some(game)
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(rule) => rule.fmt(f),
            Self::Balanced => f.write_str("balanced"),
            Self::Named(opening) => opening.fmt(f),
        }
    }
}

impl FromStr for Start {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_called = |opening: &NamedOpening| {
            [&opening.to_string(), opening.name(), opening.chinese_name()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text))
        };
        let balanced = ["balanced", "random"]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(text))
            .then_some(Self::Balanced);
        (text.parse().ok().map(Self::Rule).or(balanced).or(NamedOpening::all().find(is_called).map(Self::Named))).ok_or(
            "the openings are free, pro, long-pro, swap1, swap, swap2, rif, yamaguchi, soosorv8, taraguchi10, balanced, and the 26 named ones, as D4, kagetsu or 花月",
        )
    }
}
