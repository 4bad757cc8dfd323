//! `--config`. Its options become flags, so that each has one name, one meaning and one check.

use std::path::Path;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use toml::{Table, Value};
use wuzi_arena::{Allowance, Entrant};
use wuzi_record::{Player, decode_text};

use super::players::{Setting, program};

/// The keys whose values are relative to the file.
const PATHS: [&str; 4] = ["openings", "out", "log", "folder"];

#[derive(Default)]
pub struct Config {
    pub flags: Vec<String>,
    pub players: Vec<(Player, Vec<Setting>)>,
}

impl Config {
    pub fn read(path: &Path) -> Result<Self> {
        let text = decode_text(&super::read(path)?).into_owned();
        let folder = path.parent().unwrap_or(Path::new(""));
        Self::parse(&text, folder).with_context(|| format!("cannot read {}", path.display()))
    }

    fn parse(text: &str, folder: &Path) -> Result<Self> {
        let mut table: Table = wuzi_app::parse_toml(text).map_err(|error| anyhow!(error))?;
        let mut config = Self::default();
        let players = match table.remove("player") {
            Some(players) => players
                .try_into()
                .map_err(|_| anyhow!("each player is a table under [[player]]"))?,
            None => Vec::new(),
        };
        for (table, number) in players.into_iter().zip(1..) {
            config.players.push(player(table, folder).with_context(|| format!("player {number}"))?);
        }
        for (key, value) in table {
            let flag = format!("--{}", key.replace('_', "-"));
            match value {
                _ if ["config", "help"].contains(&key.as_str()) => {
                    bail!("{key} is only for the command line")
                }
                _ if key == "players" => bail!("each player is a table under [[player]]"),
                Value::Boolean(is_on) => config.flags.extend(is_on.then_some(flag)),
                Value::Array(all) if key == "set" => {
                    for value in &all {
                        config.flags.push(format!("{flag}={}", text_of(&key, value, folder)?));
                    }
                }
                value => config.flags.push(format!("{flag}={}", text_of(&key, &value, folder)?)),
            }
        }
        Ok(config)
    }
}

/// As it would be typed.
fn text_of(key: &str, value: &Value, folder: &Path) -> Result<String> {
    Ok(match value {
        Value::String(path) if PATHS.contains(&key) => {
            folder.join(path).to_string_lossy().into_owned()
        }
        Value::String(text) => text.clone(),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        Value::Boolean(is_on) => u8::from(*is_on).to_string(),
        Value::Array(all) => {
            all.iter().map(|it| text_of(key, it, folder)).collect::<Result<Vec<_>>>()?.join(",")
        }
        _ => bail!("{key} cannot be a {}", value.type_str()),
    })
}

fn player(mut table: Table, folder: &Path) -> Result<(Player, Vec<Setting>)> {
    let kinds =
        ["engine", "level", "bot"].into_iter().filter_map(|kind| Some((kind, table.remove(kind)?)));
    let [(kind, value)] = &Vec::from_iter(kinds)[..] else {
        bail!("it needs one, and only one, of engine, level and bot")
    };
    let mut which = text_of(kind, value, folder)?;
    // A bare name that is no file there is looked for on the PATH.
    if *kind == "engine"
        && (folder.join(&which).exists() || which.contains(std::path::is_separator))
    {
        which = folder.join(which).to_string_lossy().into_owned();
    }
    let player = program(&format!("{kind}:{which}")).map_err(|error| anyhow!(error))?;
    let mut settings = Vec::new();
    for (key, value) in table {
        match (key.as_str(), value) {
            ("args", Value::Array(all)) => {
                for value in &all {
                    settings.push(Setting::new("arg", text_of("args", value, folder)?));
                }
            }
            ("info", Value::Table(all)) => {
                for (key, value) in &all {
                    settings.push(Setting::new(
                        &format!("info.{key}"),
                        text_of("info", value, folder)?,
                    ));
                }
            }
            (_, value) => {
                ensure!(key != "args", "args is a list, such as [\"--network\", \"new.bin\"]");
                settings.push(Setting::new(&key, text_of(&key, &value, folder)?));
            }
        }
    }
    // Here, a mistake can be said to be the file's.
    let mut trial = Entrant::new(player.clone(), Allowance::default());
    settings.iter().try_for_each(|it| it.apply(&mut trial)).map_err(|error| anyhow!(error))?;
    Ok((player, settings))
}
