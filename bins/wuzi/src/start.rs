//! Starting the game from the command line, in any front end.

use anyhow::Result;
use wuzi_app::{Event, FileEvent, NewGame, Session, Tab, Texts};
use wuzi_host::Launch;
use wuzi_record::{Player, PlayerKind, Record};
use wuzi_rules::ByColor;

use crate::input::InputOptions;
use crate::options::{self, GameOptions, TermsOptions};

#[derive(Default, clap::Args)]
pub struct Options {
    /// A game to replay, or with a player to play on: a file, - for stdin, or move text such as h8i9
    input: Option<String>,
    /// human, human:NAME, level:1 to level:10, bot:NAME, or engine:PATH [default: human]
    #[arg(long, value_name = "PLAYER", value_parser = options::player)]
    black: Option<Player>,
    /// As --black
    #[arg(long, value_name = "PLAYER", value_parser = options::player)]
    white: Option<Player>,
    #[command(flatten)]
    reading: InputOptions,
    #[command(flatten)]
    terms: TermsOptions,
}

fn is_program(name: &str) -> bool {
    let search_path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders = std::env::split_paths(&search_path).chain([".".into()]);
    folders.any(|folder| {
        ["", std::env::consts::EXE_SUFFIX]
            .iter()
            .any(|suffix| folder.join(format!("{name}{suffix}")).is_file())
    })
}

impl Options {
    /// The game that the options name, if they name any.
    pub fn given_rules(&self) -> Option<wuzi_rules::Rules> {
        self.reading.game.rules().ok().filter(|_| self.names_a_game())
    }

    fn names_a_game(&self) -> bool {
        self.reading.game != GameOptions::default() || self.terms != TermsOptions::default()
    }

    /// A file with no other options opens as if it were picked there, with its warnings in sight.
    pub fn start_on_screen(&self, launch: Launch) -> Result<Session> {
        let is_alone = self.black.is_none() && self.white.is_none() && !self.names_a_game();
        let input = self.input.as_deref().filter(|_| is_alone);
        let Some(source) = input.and_then(|input| self.reading.source(input)) else {
            return self.start(launch);
        };
        let events = wuzi_app::opened(source, &|path, options, take| {
            wuzi_host::read_records(path, options, take)
        });
        if let [Event::Problem(problem)] = &events[..] {
            anyhow::bail!(Texts::new(launch.language()).problem(problem));
        }
        let mut session = launch.start();
        events.into_iter().for_each(|event| session.send(event));
        Ok(session)
    }

    pub fn start(&self, launch: Launch) -> Result<Session> {
        let game = self.reading.game;
        let texts = Texts::new(launch.language());
        let rules = || game.rules().map_err(|error| anyhow::anyhow!(texts.rules_error(error)));
        let given =
            self.input.as_ref().map(|input| self.reading.read_first(input, &texts)).transpose()?;
        let (opening, terms) = self.terms.start(
            given.as_ref().map_or_else(rules, |record| Ok(record.rules()))?,
            launch.seed,
            &texts,
        )?;
        let has_stones =
            |record: &&Record| record.game_at(record.end()).position().stones().next().is_some();
        anyhow::ensure!(
            self.terms.opening.is_none() || given.as_ref().filter(has_stones).is_none(),
            texts.get("opening-needs-empty-board")
        );
        let record = given
            .filter(|_| self.terms.opening.is_none())
            .unwrap_or_else(|| Record::from_game(&opening));
        for player in self.black.iter().chain(&self.white) {
            if let PlayerKind::Engine(path) = &player.kind {
                anyhow::ensure!(is_program(path), texts.with("no-such-program", &[("path", path)]));
            }
        }
        let mut session = launch.start();
        if self.black.is_some() || self.white.is_some() {
            let person = Player { name: String::new(), kind: PlayerKind::Human };
            let [black, white] =
                [&self.black, &self.white].map(|given| given.clone().unwrap_or(person.clone()));
            let mut record = record.line_to(record.end());
            record.header.players = ByColor::new(black, white);
            record.header.terms = terms;
            session.send(NewGame::From(Box::new(record)));
        } else if self.input.is_some() {
            session.send(FileEvent::View(Box::new(record), Tab::Moves));
        } else if self.names_a_game() {
            session.change_settings(|settings| {
                // The options name no mode, so they hold for whichever the player picks.
                for setup in settings.setups.all_mut() {
                    setup.adopt(record.rules());
                    setup.opening = self.terms.opening.unwrap_or_default();
                    setup.clocks = terms.clocks;
                }
            });
        }
        Ok(session)
    }
}
