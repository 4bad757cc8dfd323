//! The parts of the page that are downloaded when they are first wanted.

use std::cell::Cell;

use wasm_bindgen_futures::spawn_local;
use wuzi_app::{Event, Language, Problem, Texts};
use wuzi_coach::Material;

use crate::{arrivals, platform};

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static IS_FETCHING: Cell<bool> = const { Cell::new(false) };
}

/// `take` says whether the text is what was asked for.
async fn fetch(name: &str, take: impl FnOnce(String) -> bool) {
    let cause = match platform::fetch_text(name).await {
        Ok(text) if take(text.as_string().unwrap_or_default()) => return,
        Ok(_) => text("network-damaged"),
        Err(cause) => cause.as_string().unwrap_or_default(),
    };
    arrivals::post_event(Problem::NotDownloaded { path: name.to_owned(), cause });
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// For the host's own messages, which are rare.
pub fn text(key: &str) -> String {
    Texts::new(language()).get(key)
}

/// Says whether there is nothing more to wait for.
pub fn follow_language(language: Language) -> bool {
    if LANGUAGE.replace(language) != language && !language.is_at_hand() {
        IS_FETCHING.set(true);
        spawn_local(async move {
            fetch(&language.file_name(), |source| language.supply(source)).await;
            IS_FETCHING.set(false);
            arrivals::post_event(Event::TextsLoaded);
        });
    }
    !IS_FETCHING.get()
}

pub async fn material(material: Material) {
    if material.text().is_none() {
        fetch(material.file_name(), |text| material.supply(text)).await;
    }
}
