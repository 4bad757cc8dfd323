//! `serve`, and `admin` for whoever runs it.

use std::io::{self, Write};
use std::net::{IpAddr, TcpListener};
use std::path::PathBuf;
use std::sync::mpsc::channel;

use anyhow::{Context, Result, ensure};
use wuzi_host::Home;
use wuzi_online::PlayerId;
use wuzi_server::{Config, Limits, Removal, Server, admin};

use crate::options::complain;

fn count() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=1_000_000)
}

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on; 0.0.0.0:7555 lets other computers in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7555")]
    listen: String,
    /// The most rooms to hold
    #[arg(long, value_name = "N", default_value_t = Config::ROOMS)]
    max_rooms: u32,
    /// The most clients at once, spectators included
    #[arg(long, value_name = "N", default_value_t = Config::CONNECTIONS, value_parser = count())]
    max_connections: u32,
    /// The most unfinished games made from one address
    #[arg(long, value_name = "N", default_value_t = Config::ROOMS_PER_ADDRESS, value_parser = count())]
    max_rooms_per_address: u32,
    /// The most clients at once from one address
    #[arg(long, value_name = "N", default_value_t = Config::CONNECTIONS_PER_ADDRESS, value_parser = count())]
    max_connections_per_address: u32,
    /// A proxy whose X-Forwarded-For says who its clients are; may be given more than once
    #[arg(long, value_name = "IP")]
    trusted_proxy: Vec<IpAddr>,
}

#[derive(clap::Subcommand)]
pub enum AdminCommand {
    /// Copies the server's database
    Backup { file: PathBuf },
    /// Lists the players: number, rating, rated games and name
    Players {
        /// Only those with this in their name
        name: Option<String>,
    },
    /// Takes a name from every player and tournament, and refuses it from now on
    RemoveName { name: String },
    /// Shuts a player out, by the number that `players` gives
    RemovePlayer { number: PlayerId },
}

pub fn serve(options: Options) -> Result<()> {
    // Each client takes a file descriptor, and the usual soft limit is about a thousand.
    let wanted = u64::from(options.max_connections) + 64;
    if let Some(allowed) =
        rlimit::increase_nofile_limit(2 * wanted).ok().filter(|&allowed| allowed < wanted)
    {
        complain(format_args!("the system allows only about {allowed} connections"));
    }
    let listener = TcpListener::bind(&options.listen)
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let file = Home::locate().served_rooms();
    let site = Home::locate().site().context("cannot read the browser client")?;
    let has_page = site.has_page();
    let config = Config {
        site,
        limits: Limits {
            rooms: options.max_rooms as usize,
            rooms_per_address: options.max_rooms_per_address as usize,
        },
        most_connections: options.max_connections as usize,
        most_connections_per_address: options.max_connections_per_address as usize,
        trusted_proxies: options.trusted_proxy,
        ..Config::new(file.clone())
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

pub fn administer(command: AdminCommand) -> Result<()> {
    let file = Home::locate().served_rooms();
    let cannot = |what: &str| format!("cannot {what} {}", file.display());
    let players = || admin::players(&file).with_context(|| cannot("read"));
    let remove = |removal| admin::remove(&file, &removal).with_context(|| cannot("change"));
    match command {
        AdminCommand::Backup { file: copy } => admin::back_up(&file, &copy)
            .with_context(|| format!("{} to {}", cannot("copy"), copy.display()))?,
        AdminCommand::Players { name } => {
            let wanted = name.unwrap_or_default().to_lowercase();
            for it in players()?.iter().filter(|it| it.name.to_lowercase().contains(&wanted)) {
                writeln!(io::stdout(), "{}\t{}\t{}\t{}", it.id, it.rating, it.games, it.name)?;
            }
        }
        AdminCommand::RemoveName { name } => {
            ensure!(!name.trim().is_empty(), "the name is empty");
            let named = || {
                Ok::<_, anyhow::Error>(players()?.iter().filter(|it| !it.name.is_empty()).count())
            };
            let before = named()?;
            remove(Removal::Name(name))?;
            let bearers = before.saturating_sub(named()?);
            writeln!(
                io::stdout(),
                "The name is refused from now on. Players who had it: {bearers}"
            )?;
        }
        AdminCommand::RemovePlayer { number } => {
            let player = players()?.into_iter().find(|it| it.id == number);
            let player = player.with_context(|| format!("there is no player {number}"))?;
            remove(Removal::Player(number))?;
            writeln!(io::stdout(), "Removed player {number} {}", player.name)?;
        }
    }
    Ok(())
}
