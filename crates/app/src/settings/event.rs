use std::fmt;
use std::sync::Arc;

use crate::settings::values::Settings;

/// It touches only its own setting, so a change from a stale view undoes no other.
#[derive(Clone)]
pub struct SettingsChange(pub(crate) Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl SettingsChange {
    pub fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

impl fmt::Debug for SettingsChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SettingsChange")
    }
}
