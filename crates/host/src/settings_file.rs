use std::fs;
use std::io::ErrorKind;

use wuzi_app::{Problem, Settings};

use crate::{Home, write_atomically};

pub(crate) fn load(home: &Home) -> Result<Settings, Problem> {
    let read = match fs::read(home.settings()) {
        Ok(bytes) => Settings::from_toml(&wuzi_record::decode_text(&bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Settings::default())
        }
        Err(error) => Err(error.to_string()),
    };
    read.map_err(|cause| Problem::SettingsBroken {
        path: home.settings().display().to_string(),
        cause,
    })
}

/// A file that cannot be read is left for its owner to mend.
pub(crate) fn save(home: &Home, settings: &Settings) -> Result<(), Problem> {
    load(home)?;
    fs::create_dir_all(home.folder())
        .and_then(|()| write_atomically(&home.settings(), settings.to_toml().as_bytes()))
        .map_err(|error| Problem::SettingsNotSaved {
            path: home.settings().display().to_string(),
            cause: error.kind().to_string(),
        })
}
