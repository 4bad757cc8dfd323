//! `serve` and `join`.

use std::io::{self, Write};
use std::net::TcpListener;
use std::sync::mpsc::channel;

use anyhow::{Context as _, Result, anyhow};
use wuzi_app::OnlineEvent;
use wuzi_host::{Home, Launch};
use wuzi_online::{Conditions, Invitation};
use wuzi_server::{Config, Server};

use crate::options::{Context, GameOptions, TermsOptions, complain};

#[derive(clap::Args)]
pub struct ServeOptions {
    /// The address to listen on; 0.0.0.0:7555 lets other computers in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7555")]
    listen: String,
    /// The most rooms to hold
    #[arg(long, value_name = "N", default_value_t = 5_000)]
    max_rooms: u32,
    /// The most clients at once, spectators included
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_connections: u32,
}

#[derive(clap::Args)]
pub struct JoinOptions {
    /// An invitation; or a server's address, to make a room there with the game options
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

pub fn serve(options: &ServeOptions) -> Result<()> {
    // Each client takes a file descriptor, and the usual soft limit is about a thousand.
    let wanted = u64::from(options.max_connections) + 64;
    if let Some(allowed) =
        rlimit::increase_nofile_limit(wanted).ok().filter(|&allowed| allowed < wanted)
    {
        complain(format_args!("the system allows only about {allowed} connections"));
    }
    let listener = TcpListener::bind(&options.listen)
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let (file, most_rooms, most_connections) = (
        Home::locate().served_rooms(),
        options.max_rooms as usize,
        options.max_connections as usize,
    );
    let site = Home::locate().site().context("cannot read the browser client")?;
    let has_page = site.has_page();
    let config = Config {
        file: file.clone(),
        site,
        most_rooms,
        most_connections,
        owner: None,
        report: Box::new(complain),
    };
    let server = Server::start(listener, config)
        .with_context(|| format!("cannot keep rooms in {}", file.display()))?;
    let (stop, stopped) = channel();
    ctrlc::set_handler(move || _ = stop.send(()))?;
    writeln!(io::stdout(), "Serving at ws://{}/", server.address())?;
    if has_page {
        writeln!(io::stdout(), "Browsers can play at http://{}/", server.address())?;
    } else {
        let folder = Home::locate().folder().display().to_string();
        writeln!(
            io::stdout(),
            "To serve browsers too, copy the folder `web` from a release archive, or from `cargo xtask web`, into {folder}"
        )?;
    }
    Ok(stopped.recv()?)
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
    Ok(if is_plain {
        wuzi_terminal::run_plain(session, None)
    } else {
        wuzi_terminal::run_full_screen(session)
    }?)
}
