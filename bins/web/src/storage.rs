//! The browser's local storage.

use wuzi_app::{Language, Problem, Settings, Texts};
use wuzi_library::Pairs;

use crate::platform;

const SETTINGS_KEY: &str = "settings";

/// It words its failures in this language.
#[derive(Clone, Copy)]
pub struct Local(pub Language);

impl Local {
    fn text(&self, key: &str) -> String {
        Texts::new(self.0).get(key)
    }

    /// `None` on a first visit, and where there is no storage, which the library will report.
    pub fn settings(&self) -> Result<Option<Settings>, Problem> {
        let read = self.get(SETTINGS_KEY).ok().flatten().map(|text| Settings::from_toml(&text));
        read.transpose().map_err(|cause| Problem::SettingsBroken { path: self.name(), cause })
    }

    /// Nobody can mend settings here by hand, so broken ones are set aside.
    pub fn save_settings(&mut self, settings: &Settings) -> Result<(), Problem> {
        let Ok(old) = self.get(SETTINGS_KEY) else { return Ok(()) };
        old.filter(|old| Settings::from_toml(old).is_err())
            .map_or(Ok(()), |broken| self.set("settings-broken", &broken))
            .and_then(|()| self.set(SETTINGS_KEY, &settings.to_toml()))
            .map_err(|cause| Problem::SettingsNotSaved { path: self.name(), cause })
    }
}

impl Pairs for Local {
    fn name(&self) -> String {
        self.text("browser-storage")
    }

    fn keys(&self) -> Result<Vec<String>, String> {
        platform::stored_keys().map_err(|_| self.text("browser-storage-blocked"))
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        platform::stored(key).map_err(|_| self.text("browser-storage-blocked"))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        platform::store(key, Some(value)).map_err(|_| self.text("browser-storage-full"))
    }

    fn remove(&mut self, key: &str) {
        // It fails only where nothing could have been stored.
        let _ = platform::store(key, None);
    }
}
