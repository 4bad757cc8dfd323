//! What several commands share.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use anyhow::Result;
use wuzi_app::{Language, Start, Texts};
use wuzi_engine::Level;
use wuzi_host::{Home, Launch};
use wuzi_record::{Player, PlayerKind, printable};
use wuzi_rules::{Clocks, Color, Game, Rule, Rules, RulesError, Size, Terms};

/// The options that every command takes.
#[derive(Clone, Copy)]
pub struct Context {
    pub language: Option<Language>,
    pub seed: Option<u64>,
}

impl Context {
    pub fn launch(self) -> Launch {
        Launch { language: self.language, seed: self.seed, ..Launch::new(Home::locate()) }
    }

    pub fn texts(self) -> Texts {
        Texts::new(self.launch().language())
    }
}

#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Game options")]
pub struct GameOptions {
    /// The board, from 3 to 26 each way [default: 15]
    #[arg(long, value_name = "N|WxH")]
    pub size: Option<Size>,
    /// The length of a winning row [default: 5]
    #[arg(long, value_name = "K")]
    pub connect: Option<i32>,
    /// freestyle, standard, renju, caro or caro-exact [default: freestyle]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// The colour that moves first [default: black]
    #[arg(long, value_name = "black|white")]
    pub first: Option<Color>,
}

impl GameOptions {
    pub fn rules(self) -> Result<Rules, RulesError> {
        let (size, rule) = (self.size.unwrap_or_default(), self.rule.unwrap_or_default());
        Rules::new(size, self.connect.unwrap_or(5), rule, self.first.unwrap_or(Color::Black))
    }
}

#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Game options")]
pub struct TermsOptions {
    /// pro, long-pro, swap1, swap, swap2, rif, yamaguchi, soosorv8, taraguchi10; balanced; or one of the 26, as D4, kagetsu or 花月
    #[arg(long, value_name = "NAME")]
    pub opening: Option<Start>,
    /// Minutes (5), with seconds added (5+3), or seconds a move (30/move); two with a comma between give each player their own
    #[arg(long, value_name = "TIME[,TIME]")]
    pub clock: Option<Clocks>,
}

impl TermsOptions {
    pub fn start(self, rules: Rules, seed: Option<u64>, texts: &Texts) -> Result<(Game, Terms)> {
        let (opening, seed) = (
            self.opening.unwrap_or_default(),
            seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
        );
        let why_not = || {
            anyhow::anyhow!(texts.get(if opening.suits(rules) {
                "opening-none-balanced"
            } else {
                "opening-unsuited"
            }))
        };
        Ok((
            opening.game(rules, seed).ok_or_else(why_not)?,
            Terms { opening: opening.rule(), clocks: self.clock.unwrap_or_default() },
        ))
    }
}

pub fn language(text: &str) -> Result<Language, String> {
    let all = Language::ALL.map(Language::code).join(", ");
    Language::of_locale(text).ok_or_else(|| format!("the languages are {all}"))
}

pub fn player(text: &str) -> Result<Player, &'static str> {
    match text.split_once(':').unwrap_or((text, "")) {
        ("human", name) => Ok(Player { kind: PlayerKind::Human, ..Player::named(name) }),
        ("level", number) => {
            let level =
                number.parse().ok().and_then(Level::new).ok_or("a level is from 1 to 10")?;
            Ok(Player { name: String::new(), kind: PlayerKind::Level(level.number()) })
        }
        ("bot", _) => match PlayerKind::named(text) {
            PlayerKind::Unknown => Err("there is no such bot; `wuzi bots` lists them"),
            kind => Ok(Player { name: String::new(), kind }),
        },
        ("engine", path) if !path.is_empty() => {
            // A stored game may be continued from another folder. A bare name is looked for on the PATH.
            let file = std::path::absolute(path).ok().filter(|file| file.exists());
            Ok(Player::engine(file.as_ref().and_then(|file| file.to_str()).unwrap_or(path)))
        }
        _ => Err("a player is human, human:NAME, level:1 to level:10, bot:NAME, or engine:PATH"),
    }
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// One line on stderr. If that is closed, there is nobody to tell.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "wuzi: {}", printable(&message.to_string()));
}

/// A bar on stderr, if that is a terminal, which vanishes when it is dropped.
pub fn progress_bar(length: u64, template: &str) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template(template).expect("a valid template");
    indicatif::ProgressBar::new(length)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
