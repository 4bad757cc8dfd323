//! The options that choose among the library's games.

use wuzi_app::Texts;
use wuzi_library::{Filter, GameResult, Mode};
use wuzi_record::iso_date;
use wuzi_rules::Color;

#[derive(clap::Args)]
pub struct Filters {
    /// Part of either player's name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The colour that this player had
    #[arg(long, requires = "player", value_parser = Color::ALL.map(Color::name))]
    color: Option<String>,
    /// Part of the title or of the tags
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_parser = Mode::ALL.map(Mode::name))]
    mode: Option<String>,
    #[arg(long, value_parser = GameResult::ALL.map(GameResult::name))]
    result: Option<String>,
    /// The first year, month or day
    #[arg(long, value_name = "DATE", value_parser = date)]
    from: Option<String>,
    /// The last year, month or day
    #[arg(long, value_name = "DATE", value_parser = date)]
    to: Option<String>,
}

fn date(text: &str) -> Result<String, &'static str> {
    iso_date(text).ok_or("a date is written 2026, 2026-12 or 2026-12-25")
}

impl Filters {
    pub fn filter(&self, texts: &Texts) -> Filter {
        Filter {
            player: texts.name_search(self.player.as_deref().unwrap_or_default()),
            color: Color::ALL.into_iter().find(|color| Some(color.name()) == self.color.as_deref()),
            words: self.title.clone().unwrap_or_default(),
            mode: Mode::ALL.into_iter().find(|mode| Some(mode.name()) == self.mode.as_deref()),
            result: GameResult::ALL
                .into_iter()
                .find(|result| Some(result.name()) == self.result.as_deref()),
            from: self.from.clone().unwrap_or_default(),
            to: self.to.clone().unwrap_or_default(),
            ..Filter::default()
        }
    }
}
