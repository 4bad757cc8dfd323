//! The settings as the text of `settings.toml`.

use serde::de::DeserializeOwned;

use crate::settings::analysis::AnalysisSettings;
use crate::settings::released::Released;
use crate::settings::values::Settings;

/// The error is one line that says where and what.
pub fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        format!("line {line}: {}", error.message().replace('\n', ", "))
    })
}

impl Settings {
    pub fn from_toml(text: &str) -> Result<Self, String> {
        let mut settings: Self = parse_toml(text)?;
        parse_toml::<Released>(text)?.apply(&mut settings.setups);
        let mut limited = vec![
            ("volume", settings.volume.into(), 0..=100),
            ("zoom", settings.zoom, Self::ZOOM),
            ("replay_ms", settings.replay_ms, Self::REPLAY_MS),
            ("pace_ms", settings.pace_ms, Self::PACE_MS),
            ("days", settings.online.days.into(), 0..=wuzi_online::MOST_DAYS.into()),
            ("lines", settings.analysis.lines, AnalysisSettings::LINES),
            ("threads", settings.analysis.threads, AnalysisSettings::THREADS),
            ("memory_mb", settings.analysis.memory_mb, AnalysisSettings::MEMORY_MB),
            ("deepen_ms", settings.analysis.deepen_ms, Self::THINK_MS),
        ];
        limited.extend(
            settings.setups.all_mut().map(|one| ("think_ms", one.think_ms, Self::THINK_MS)),
        );
        match limited.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((key, _, range)) => {
                Err(format!("{key} must be from {} to {}", range.start(), range.end()))
            }
            None => Ok(settings),
        }
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("settings hold nothing that TOML cannot")
    }
}
