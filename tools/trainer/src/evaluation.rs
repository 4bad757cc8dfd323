//! What one of the trainer's engines judges positions by.

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result};
use std::fs::File;
use wuzi_engine::training::network::{Contents, for_any_game};
use wuzi_engine::training::{Tuning, engine_with};
use wuzi_engine::{Engine, NetworkError};
use wuzi_rules::Rules;

use crate::tables::weight_files;

#[derive(Clone)]
pub enum Evaluation {
    BuiltIn,
    Tables,
    /// A network file, or a folder of tables.
    At(PathBuf),
}

impl FromStr for Evaluation {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(match text {
            "built-in" => Self::BuiltIn,
            "tables" => Self::Tables,
            path => Self::At(path.into()),
        })
    }
}

fn read_network(path: &Path) -> Result<Contents> {
    let contents = File::open(path).map_err(NetworkError::from).and_then(Contents::read);
    contents.with_context(|| format!("cannot use {}", path.display()))
}

/// With search constants changed as in `futility_margin=80`.
pub fn changed(mut tuning: Tuning, changes: &[String]) -> Result<Tuning> {
    for change in changes {
        let (name, value) =
            change.split_once('=').with_context(|| format!("{change} is not NAME=VALUE"))?;
        let field = tuning.fields().into_iter().find(|field| field.0 == name);
        *field.with_context(|| format!("there is no constant {name}"))?.1 =
            value.parse().with_context(|| format!("{value} is not a whole number"))?;
    }
    Ok(tuning)
}

impl Evaluation {
    /// The network's weights, unless this is tables.
    pub fn network(&self) -> Result<Option<Contents>> {
        match self {
            Self::BuiltIn => Ok(Some(Contents::built_in())),
            Self::At(path) if !path.is_dir() => read_network(path).map(Some),
            Self::Tables | Self::At(_) => Ok(None),
        }
    }

    /// A maker of engines. A network plays even the games that it was not made for, so that it can be
    /// tried on them.
    pub fn engines(
        &self,
        rules: Rules,
        changes: &[String],
        hash_bytes: usize,
    ) -> Result<impl Fn() -> Engine + Sync + use<>> {
        let network = self.network()?.map(for_any_game);
        let folder = match self {
            Self::At(path) if network.is_none() => Some(path.as_path()),
            _ => None,
        };
        let weights = weight_files::read(folder, rules.rule())?;
        let usual = if network.is_some() { Tuning::FOR_NETWORK } else { Tuning::FOR_TABLES };
        let tuning = changed(usual, changes)?;
        Ok(move || {
            let mut engine =
                engine_with(rules.rule(), weights.clone(), network.clone(), tuning.clone());
            engine.set_hash_bytes(hash_bytes);
            engine
        })
    }
}
