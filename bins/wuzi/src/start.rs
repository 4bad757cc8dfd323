//! Starting the game from the command line, in any front end.

use anyhow::Result;
use wuzi_app::{Event, Session};
use wuzi_host::Launch;
use wuzi_record::{Player, PlayerKind, Record};
use wuzi_rules::ByColor;

use crate::input;
use crate::options::{self, GameOptions};

#[derive(Default, clap::Args)]
pub struct Options {
    /// A position to start from: move text such as h8i9, or - for stdin
    input: Option<String>,
    /// human, human:NAME, or level:1 to level:10 [default: human]
    #[arg(long, value_name = "PLAYER", value_parser = options::player)]
    black: Option<Player>,
    /// As --black
    #[arg(long, value_name = "PLAYER", value_parser = options::player)]
    white: Option<Player>,
    #[command(flatten)]
    game: GameOptions,
}

impl Options {
    pub fn start(&self, launch: Launch) -> Result<Session> {
        let rules = self.game.rules()?;
        let record =
            self.input.as_deref().map(|input| input::read(input, self.game)).transpose()?;
        let mut session = launch.start();
        if record.is_some() || self.black.is_some() || self.white.is_some() {
            let mut record = record.unwrap_or_else(|| Record::new(rules));
            let person = Player { name: String::new(), kind: PlayerKind::Human };
            let [black, white] =
                [&self.black, &self.white].map(|given| given.clone().unwrap_or(person.clone()));
            record.header.players = ByColor::new(black, white);
            session.send(Event::StartFrom(Box::new(record)));
        } else if self.game != GameOptions::default() {
            session.change_settings(|settings| settings.setup.adopt(rules));
        }
        Ok(session)
    }
}
