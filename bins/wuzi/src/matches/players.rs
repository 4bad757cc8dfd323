//! The players, each with its own settings, from wherever those were given.

use std::path::Path;
use std::time::Duration;

use wuzi_arena::{Allowance, Entrant, MatchClock};
use wuzi_record::{Player, PlayerKind, narrow};
use wuzi_rules::{Clocks, TimeControl};

use super::options::Limits;
use crate::options;

const DEFAULT_TIME: Duration = Duration::from_millis(100);

pub fn program(text: &str) -> Result<Player, &'static str> {
    if !text.contains(':') && text != "human" {
        return Err("a player is level:N, bot:NAME or engine:PATH");
    }
    let player = options::player(text)?;
    (player.kind != PlayerKind::Human)
        .then_some(player)
        .ok_or("a match is between programs: level:N, bot:NAME or engine:PATH")
}

#[derive(Clone)]
pub struct Setting {
    /// From 1. Without it, it is for all.
    player: Option<usize>,
    key: String,
    value: String,
}

impl Setting {
    pub fn new(key: &str, value: String) -> Self {
        Self { player: None, key: key.to_owned(), value }
    }

    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let (key, value) =
            text.split_once('=').ok_or("give KEY=VALUE, or 2:KEY=VALUE for the second player")?;
        let Some((number, key)) = key.split_once(':') else {
            return Ok(Self::new(key, value.to_owned()));
        };
        let number = number
            .parse()
            .ok()
            .filter(|&number| number > 0)
            .ok_or("players are numbered from 1")?;
        Ok(Self { player: Some(number), ..Self::new(key, value.to_owned()) })
    }

    fn is_for_outside_engines(&self) -> bool {
        self.key == "arg" || self.key == "folder" || self.key.starts_with("info.")
    }

    fn number(&self, least: u32, most: u32) -> Result<u32, String> {
        let number =
            narrow(&self.value).trim().parse().ok().filter(|it| (least..=most).contains(it));
        number.ok_or(format!(
            "{} takes a whole number from {least} to {most}, and not {:?}",
            self.key, self.value
        ))
    }

    pub fn apply(&self, entrant: &mut Entrant) -> Result<(), String> {
        let Self { key, value, .. } = self;
        let limit = || self.number(0, u32::MAX).map(|limit| Some(limit).filter(|&limit| limit > 0));
        let millis = |millis: u32| Duration::from_millis(millis.into());
        let allowance = &mut entrant.allowance;
        match key.as_str() {
            "time" => allowance.time = limit()?.map(millis),
            "nodes" => allowance.nodes = limit()?.map(u64::from),
            "depth" => allowance.depth = limit()?,
            "threads" => allowance.threads = self.number(1, 256)? as usize,
            "memory" => allowance.memory = u64::from(self.number(1, 1 << 20)?) << 20,
            "tolerance" => allowance.tolerance = millis(self.number(0, u32::MAX)?),
            "clock" => match value.parse::<Clocks>().map_err(|error| error.to_string())?.0 {
                [one, other] if one != other => return Err("a player has one clock".to_owned()),
                [Some(TimeControl::Game { base, increment }), _] => {
                    allowance.clock = Some(MatchClock { base, increment })
                }
                [Some(TimeControl::PerMove(time)), _] => allowance.time = Some(millis(time)),
                [None, _] => allowance.clock = None,
            },
            "name" if value.trim().is_empty() => return Err("a name cannot be empty".to_owned()),
            "name" => entrant.player.name = wuzi_record::printable(value.trim()),
            _ if self.is_for_outside_engines()
                && !matches!(entrant.player.kind, PlayerKind::Engine(_)) =>
            {
                return Err(format!(
                    "{key} is for an outside engine, and {} is none",
                    entrant.player.kind
                ));
            }
            "arg" => entrant.arguments.push(value.clone()),
            "folder" if !Path::new(value).is_dir() => {
                return Err(format!("there is no folder {value}"));
            }
            "folder" => entrant.folder = Path::new(value).canonicalize().ok(),
            _ if let Some(key) = key.strip_prefix("info.") => {
                if key.is_empty()
                    || key.contains(char::is_whitespace)
                    || value.contains(char::is_control)
                {
                    return Err(format!(
                        "INFO {key:?} needs a key of one word, and a value of one line"
                    ));
                }
                entrant.info.retain(|(other, _)| other != key);
                entrant.info.push((key.to_owned(), value.clone()));
            }
            _ => {
                return Err(format!(
                    "a player has no {key}, but name, arg, folder, info.KEY, time, clock, nodes, depth, threads, memory and tolerance"
                ));
            }
        }
        Ok(())
    }
}

/// The general limits give way to a player's own settings, and those to `--set`.
pub fn entrants(
    players: Vec<(Player, Vec<Setting>)>,
    limits: &Limits,
) -> Result<Vec<Entrant>, String> {
    let count = players.len();
    if let Some(number) = limits.set.iter().filter_map(|it| it.player).find(|&it| it > count) {
        return Err(format!("--set names player {number}, and there are {count}"));
    }
    let Limits { time, clock, nodes, depth, threads, memory, tolerance, set } = limits;
    let lists = [
        ("time", time),
        ("clock", clock),
        ("nodes", nodes),
        ("depth", depth),
        ("threads", threads),
        ("memory", memory),
        ("tolerance", tolerance),
    ];
    let entrant = |(place, (player, own)): (usize, (Player, Vec<Setting>))| {
        let is_outside = matches!(player.kind, PlayerKind::Engine(_));
        let mut entrant = Entrant::new(player, Allowance::default());
        for (key, list) in lists.iter().filter_map(|(key, list)| Some((key, list.as_ref()?))) {
            let value = match Vec::from_iter(list.split(','))[..] {
                [value] => value,
                ref values if values.len() == count => values[place],
                _ => {
                    return Err(format!("--{key} takes one value, or {count} with commas between"));
                }
            };
            Setting::new(key, value.to_owned()).apply(&mut entrant)?;
        }
        let is_meant = |it: &&Setting| {
            it.player.map_or(is_outside || !it.is_for_outside_engines(), |it| it == place + 1)
        };
        own.iter().chain(set.iter().filter(is_meant)).try_for_each(|it| it.apply(&mut entrant))?;
        let Allowance { time, clock, nodes, depth, .. } = &mut entrant.allowance;
        if clock.is_none() && nodes.is_none() && depth.is_none() {
            time.get_or_insert(DEFAULT_TIME);
        }
        Ok(entrant)
    };
    players.into_iter().enumerate().map(entrant).collect()
}
