use serde::{Deserialize, Serialize};
use wuzi_engine::Level;
use wuzi_library::Mode;
use wuzi_online::as_text;
use wuzi_record::{Player, PlayerKind, Record};
use wuzi_rules::{ByColor, Clocks, Color, Game, Rule, Rules, RulesError, Size, Terms, TimeControl};

use crate::settings::by_number;
use crate::{Start, Texts};

/// A board and row length that can be chosen in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub side: i32,
    pub connect: i32,
}

pub const PRESETS: [Preset; 6] = [
    Preset { side: 15, connect: 5 },
    Preset { side: 19, connect: 5 },
    Preset { side: 20, connect: 5 },
    Preset { side: 3, connect: 3 },
    Preset { side: 9, connect: 4 },
    Preset { side: 19, connect: 6 },
];

/// The clocks that can be chosen in one step.
pub const TIME_CONTROLS: [Option<TimeControl>; 7] = [
    None,
    Some(TimeControl::Game { base: 180_000, increment: 2_000 }),
    Some(TimeControl::Game { base: 300_000, increment: 0 }),
    Some(TimeControl::Game { base: 300_000, increment: 3_000 }),
    Some(TimeControl::Game { base: 600_000, increment: 5_000 }),
    Some(TimeControl::Game { base: 1_800_000, increment: 30_000 }),
    Some(TimeControl::PerMove(30_000)),
];

/// The choices for the next game. They need not make sense together until it starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub width: i32,
    pub height: i32,
    pub connect: i32,
    #[serde(with = "as_text")]
    pub rule: Rule,
    #[serde(with = "as_text")]
    pub first_color: Color,
    /// Whether the second seat starts: the computer, the second person or the second computer.
    pub second_seat_starts: bool,
    #[serde(with = "as_text")]
    pub opening: Start,
    /// In the order of [`Setup::seats`].
    #[serde(with = "as_text")]
    pub clocks: Clocks,
    pub names: [String; 2],
    #[serde(with = "by_number")]
    pub level: Level,
    #[serde(with = "by_number")]
    pub first_watched_level: Level,
    #[serde(with = "by_number")]
    pub second_watched_level: Level,
    /// The path of an outside engine that plays instead of the level.
    pub engine: Option<String>,
    pub first_watched_engine: Option<String>,
    pub second_watched_engine: Option<String>,
}

impl Default for Setup {
    fn default() -> Self {
        let level = |number| Level::new(number).expect("a level from 1 to 10");
        Self {
            width: 15,
            height: 15,
            connect: 5,
            rule: Rule::Freestyle,
            first_color: Color::Black,
            second_seat_starts: false,
            opening: Start::default(),
            clocks: Clocks::default(),
            names: Default::default(),
            level: level(4),
            first_watched_level: level(7),
            second_watched_level: level(7),
            engine: None,
            first_watched_engine: None,
            second_watched_engine: None,
        }
    }
}

impl Setup {
    /// In characters.
    pub const LONGEST_NAME: usize = 40;

    /// The level of each computer that the mode has, and the engine that plays instead.
    pub fn computers_mut(&mut self, mode: Mode) -> Vec<(&mut Level, &mut Option<String>)> {
        match mode {
            Mode::Computer => vec![(&mut self.level, &mut self.engine)],
            Mode::TwoPlayers => Vec::new(),
            Mode::Watch => vec![
                (&mut self.first_watched_level, &mut self.first_watched_engine),
                (&mut self.second_watched_level, &mut self.second_watched_engine),
            ],
        }
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        Rules::new(Size::new(self.width, self.height)?, self.connect, self.rule, self.first_color)
    }

    pub fn adopt(&mut self, rules: Rules) {
        (self.width, self.height) = (rules.size().width(), rules.size().height());
        (self.connect, self.rule, self.first_color) =
            (rules.connect(), rules.rule(), rules.first());
    }

    pub fn preset(&self) -> Option<Preset> {
        let chosen = Preset { side: self.width, connect: self.connect };
        PRESETS.into_iter().find(|&preset| preset == chosen && self.width == self.height)
    }

    pub fn choose(&mut self, preset: Preset) {
        (self.width, self.height, self.connect) = (preset.side, preset.side, preset.connect);
        if preset.connect != 5 {
            self.opening = Start::default();
        }
        if preset.connect != 5 && self.rule == Rule::Renju {
            self.rule = Rule::Freestyle;
        }
    }

    pub fn seats(&self, mode: Mode) -> [Player; 2] {
        let person =
            |seat: usize| Player { kind: PlayerKind::Human, ..Player::named(&self.names[seat]) };
        let computer = |level: Level, engine: &Option<String>| match engine {
            Some(path) => Player::engine(path),
            None => Player { name: String::new(), kind: PlayerKind::Level(level.number()) },
        };
        match mode {
            Mode::Computer => [person(0), computer(self.level, &self.engine)],
            Mode::TwoPlayers => [person(0), person(1)],
            Mode::Watch => [
                computer(self.first_watched_level, &self.first_watched_engine),
                computer(self.second_watched_level, &self.second_watched_engine),
            ],
        }
    }

    pub fn first_seat_color(&self) -> Color {
        if self.second_seat_starts { !self.first_color } else { self.first_color }
    }

    pub fn players(&self, mode: Mode) -> ByColor<Player> {
        let seats = self.seats(mode);
        ByColor::from_fn(|color| seats[usize::from(color != self.first_seat_color())].clone())
    }

    pub fn terms(&self) -> Terms {
        Terms {
            opening: self.opening.rule(),
            clocks: self.clocks.exchanged(self.second_seat_starts),
        }
    }

    /// The rules, or why the choices do not go together.
    pub fn checked_rules(&self, texts: &Texts) -> Result<Rules, String> {
        let rules = self.rules().map_err(|error| texts.rules_error(error))?;
        self.opening.suits(rules).then_some(rules).ok_or_else(|| texts.get("opening-unsuited"))
    }

    /// The game as it starts.
    pub fn game(&self, seed: u64, texts: &Texts) -> Result<Game, String> {
        self.opening
            .game(self.checked_rules(texts)?, seed)
            .ok_or_else(|| texts.get("opening-none-balanced"))
    }

    pub fn record(&self, mode: Mode, seed: u64, texts: &Texts) -> Result<Record, String> {
        let mut record = Record::from_game(&self.game(seed, texts)?);
        (record.header.players, record.header.terms) = (self.players(mode), self.terms());
        Ok(record)
    }
}
