//! `join`.

use anyhow::{Context as _, Result, anyhow, ensure};
use wuzi_app::{OnlineEvent, Route};
use wuzi_host::Launch;
use wuzi_online::{Conditions, Invitation};

use crate::options::{Context, GameOptions, TermsOptions};

#[derive(clap::Args)]
pub struct JoinOptions {
    /// An invitation or a club evening's link; or a server's address, to make a room there with the game options
    url: String,
    /// Your name [default: as in the settings]
    #[arg(long)]
    name: Option<String>,
    /// In a room that you make, lets the opponent start
    #[arg(long)]
    second: bool,
    /// Plays in the terminal even where there is a display
    #[arg(long)]
    tui: bool,
    /// Plays in plain lines even in a terminal
    #[arg(long, conflicts_with = "tui")]
    plain: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    terms: TermsOptions,
}

pub fn join(options: &JoinOptions, context: Context) -> Result<()> {
    let texts = context.texts();
    let invitation =
        Invitation::find(&options.url).with_context(|| texts.get("online-bad-invitation"))?;
    let rules = options.game.rules().map_err(|error| anyhow!(texts.rules_error(error)))?;
    let (game, mut terms) = options.terms.start(rules, context.seed, &texts)?;
    terms.clocks = terms.clocks.exchanged(options.second);
    let start = |launch: Launch| {
        let mut session = launch.start();
        let name = options
            .name
            .clone()
            .unwrap_or_else(|| session.app().settings().setups.online.names[0].clone());
        session.send(OnlineEvent::Connect(
            invitation,
            name,
            Box::new(Conditions::new(&game, terms, options.second.into())),
        ));
        session
    };
    let is_plain = options.plain || !crate::terminal::has_person();
    #[cfg(feature = "gui")]
    if !is_plain && !options.tui && crate::window::has_display() {
        return crate::window::open(start(Launch { sound: true, ..context.launch() }));
    }
    let session = start(context.launch());
    let is_in_room = session.app().route() == Route::Room;
    ensure!(is_in_room || !is_plain, texts.get("plain-no-lobby"));
    Ok(if is_plain {
        wuzi_terminal::run_plain(session, None)
    } else {
        wuzi_terminal::run_full_screen(session)
    }?)
}
