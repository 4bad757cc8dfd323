//! The settings, in local storage, which all tabs share.

use std::cell::RefCell;

use wuzi_app::{Problem, Settings};

use crate::host::fetching::text;
use crate::platform;

const KEY: &str = "settings-3";
/// A tab of an earlier release may still write this, and would drop what it does not know.
const EARLIER_KEY: &str = "settings";
const BROKEN_KEY: &str = "settings-broken";

thread_local! {
    /// The stored text as this tab last read or wrote it.
    static KNOWN: RefCell<Option<String>> = RefCell::default();
}

pub struct StoredSettings;

impl StoredSettings {
    /// `None` on a first visit, and where there is no storage. Nobody can mend settings here by
    /// hand, so broken ones are set aside.
    pub fn load() -> Result<Option<Settings>, Problem> {
        KNOWN.set(platform::read_local(KEY));
        let stored = |key| Some((key, platform::read_local(key)?));
        let Some((key, toml)) = stored(KEY).or_else(|| stored(EARLIER_KEY)) else {
            return Ok(None);
        };
        Settings::from_toml(&toml).map(Some).map_err(|cause| {
            if platform::write_local(BROKEN_KEY, Some(&toml)).is_none() {
                platform::write_local(key, None);
            }
            Problem::SettingsBroken { path: text("browser-storage"), cause }
        })
    }

    /// Asked before every change, so that a tab changes only its own choice in the newest settings.
    pub fn changed_elsewhere() -> Option<Settings> {
        let toml = platform::read_local(KEY)?;
        let is_new = KNOWN.replace(Some(toml.clone())).as_ref() != Some(&toml);
        is_new.then(|| Settings::from_toml(&toml).ok()).flatten()
    }

    pub fn save(settings: &Settings) -> Result<(), Problem> {
        let toml = settings.to_toml();
        match platform::write_local(KEY, Some(&toml)) {
            None => {
                KNOWN.set(Some(toml));
                Ok(())
            }
            Some(failure) => Err(Problem::SettingsNotSaved {
                path: text("browser-storage"),
                cause: text(&format!("browser-storage-{failure}")),
            }),
        }
    }
}
