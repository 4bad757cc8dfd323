//! Starting the page, and what the browser says about the page as a whole.

use dioxus::prelude::VirtualDom;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wuzi_app::{Event, Platform};

use crate::history::History;
use crate::{draw, driver, host, platform};

/// As `site/page.js` describes it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Visit {
    page: String,
    address: String,
    depth: usize,
    bookmarks: Option<String>,
    locales: String,
    is_touch: bool,
    can_share: bool,
}

#[wasm_bindgen]
pub fn start(visit: &str) -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| platform::fail(&panic.to_string())));
    let Visit { page, address, depth, bookmarks, locales, is_touch, can_share } =
        serde_json::from_str(visit)?;
    let history = History::new(page.clone(), depth);
    let steps = history.way_in(bookmarks.as_deref(), &address);
    let platform = Platform { page: Some(page), is_touch, can_share, ..Platform::default() };
    driver::begin(host::start(platform, &locales), history, steps);
    driver::change(|_| {});
    let config = dioxus_web::Config::new().rootname("app");
    dioxus_web::launch::launch_virtual_dom(VirtualDom::new(draw::root), config);
    Ok(())
}

#[wasm_bindgen(js_name = onHistory)]
pub fn on_history(depth: Option<usize>, address: &str) {
    driver::change(|page| match page.history.arrive(page.session.app(), depth, address) {
        Some(Event::Back) if page.passing.sheet.is_some() => page.passing.sheet = None,
        Some(event) => page.send(event),
        None => {}
    });
}

/// Called as the page is hidden. It gives what `start` takes after a reload.
#[wasm_bindgen]
pub fn bookmarks() -> Option<String> {
    driver::change(|page| {
        page.session.send(Event::MayClose);
        History::bookmarks(page.session.app())
    })
}

#[wasm_bindgen(js_name = onSettingsStored)]
pub fn on_settings_stored() {
    driver::change(|_| {});
}

#[wasm_bindgen(js_name = onInstallable)]
pub fn on_installable(can_install: bool) {
    driver::change(|page| page.session.platform_mut().can_install = can_install);
}
