//! IndexedDB takes its time, and a tab may close meanwhile. So games that it has not confirmed are
//! noted in local storage, which is written at once, and the next page to open stores them.

use wuzi_app::App;
use wuzi_library::{Unsaved, write_journal};

use crate::platform;

const PREFIX: &str = "journal/";

pub struct Journal {
    /// Each tab has its own.
    key: String,
    noted: Vec<Unsaved>,
}

impl Journal {
    pub fn new() -> Self {
        Self { key: format!("{PREFIX}{}", platform::secret()), noted: Vec::new() }
    }

    /// Before anything is drawn. Its failures are not reported, since the library's own are.
    pub fn follow(&mut self, app: &App) {
        let unsaved = app.unsaved_games();
        if unsaved != self.noted {
            let text = write_journal(&unsaved).ok().filter(|_| !unsaved.is_empty());
            platform::write_local(&self.key, text.as_deref());
            self.noted = unsaved;
        }
    }
}

/// The key and the text of each journal.
pub fn left_behind() -> Vec<(String, String)> {
    let keys = platform::local_keys().into_iter().filter(|key| key.starts_with(PREFIX));
    keys.filter_map(|key| platform::read_local(&key).map(|text| (key, text))).collect()
}

/// Unless its tab is still open, and has written more.
pub fn forget(key: &str, text: &str) {
    if platform::read_local(key).as_deref() == Some(text) {
        platform::write_local(key, None);
    }
}
