use serde::{Deserialize, Serialize};
use wuzi_engine::{Bot, Level};
use wuzi_library::Mode;
use wuzi_online::as_text;
use wuzi_record::{Player, PlayerKind, Record};
use wuzi_rules::{ByColor, Clocks, Color, Game, Rule, Rules, RulesError, Size, Terms};

use crate::opponent::Opponent;
use crate::settings::presets::{PRESETS, Preset};
use crate::settings::start::Start;
use crate::texts::bundle::Texts;

/// Each mode keeps its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setups {
    pub computer: Setup,
    pub two_players: Setup,
    pub watch: Setup,
    pub online: Setup,
}

impl Default for Setups {
    fn default() -> Self {
        Self {
            computer: Setup { opponents: [Bot::FIRST; 2].map(Opponent::Bot), ..Setup::default() },
            two_players: Setup::default(),
            watch: Setup { opponents: both_at_level(7), ..Setup::default() },
            online: Setup::default(),
        }
    }
}

impl Setups {
    pub fn of(&self, mode: Mode) -> &Setup {
        match mode {
            Mode::Computer => &self.computer,
            Mode::TwoPlayers => &self.two_players,
            Mode::Watch => &self.watch,
        }
    }

    pub fn of_mut(&mut self, mode: Mode) -> &mut Setup {
        match mode {
            Mode::Computer => &mut self.computer,
            Mode::TwoPlayers => &mut self.two_players,
            Mode::Watch => &mut self.watch,
        }
    }

    pub fn all_mut(&mut self) -> [&mut Setup; 4] {
        [&mut self.computer, &mut self.two_players, &mut self.watch, &mut self.online]
    }

    /// For a board that belongs to no mode: those of the game against the computer.
    pub(crate) fn usual_rules(&self) -> Rules {
        self.computer.rules().unwrap_or_default()
    }
}

fn both_at_level(number: u8) -> [Opponent; 2] {
    [number; 2].map(|number| Opponent::Level(Level::new(number).expect("a level from 1 to 10")))
}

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
    /// For each seat, if a person has it.
    pub names: [String; 2],
    /// For each seat, if no person has it.
    pub opponents: [Opponent; 2],
    /// The most that level 10 or an outside engine takes over a move.
    pub think_ms: u32,
}

impl Default for Setup {
    fn default() -> Self {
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
            opponents: both_at_level(4),
            think_ms: 2_000,
        }
    }
}

impl Setup {
    /// In characters.
    pub const LONGEST_NAME: usize = 40;

    pub fn rules(&self) -> Result<Rules, RulesError> {
        Rules::new(Size::new(self.width, self.height)?, self.connect, self.rule, self.first_color)
    }

    pub fn adopt(&mut self, rules: Rules) {
        self.width = rules.size().width();
        self.height = rules.size().height();
        self.connect = rules.connect();
        self.rule = rules.rule();
        self.first_color = rules.first();
    }

    pub fn preset(&self) -> Option<Preset> {
        let chosen = Preset { side: self.width, connect: self.connect };
        PRESETS.into_iter().find(|&preset| preset == chosen && self.width == self.height)
    }

    pub fn choose(&mut self, preset: Preset) {
        self.width = preset.side;
        self.height = preset.side;
        self.connect = preset.connect;
        if preset.connect != 5 {
            self.opening = Start::default();
        }
        if preset.connect != 5 && self.rule == Rule::Renju {
            self.rule = Rule::Freestyle;
        }
    }

    pub fn seats(&self, mode: Mode) -> [Player; 2] {
        [0, 1].map(|seat| match seat < mode.people() {
            true => Player { kind: PlayerKind::Human, ..Player::named(&self.names[seat]) },
            false => self.opponents[seat].player(),
        })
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

    /// Of a game that starts so.
    pub fn record(&self, mode: Mode, game: &Game) -> Record {
        let mut record = Record::from_game(game);
        record.header.players = self.players(mode);
        record.header.terms = self.terms();
        record
    }
}
