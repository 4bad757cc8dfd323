//! What the browser reports. It waits here for the next frame, as another thread's answer would.

use std::cell::RefCell;
use std::collections::VecDeque;

use wasm_bindgen::prelude::*;
use wuzi_app::{EngineReply, Event, FileEvent, FilePurpose};

pub enum Arrival {
    Event(Event),
    Message(String),
    Closed { address: String, is_insecure: bool },
    File { name: String, bytes: Vec<u8> },
    PasteRefused,
}

thread_local! {
    static WAITING: RefCell<VecDeque<Arrival>> = RefCell::default();
    static WAKE: RefCell<Option<Box<dyn Fn()>>> = RefCell::default();
}

pub fn post(arrival: Arrival) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(arrival));
    WAKE.with_borrow(|wake| {
        if let Some(wake) = wake {
            wake();
        }
    });
}

pub fn post_event(event: impl Into<Event>) {
    post(Arrival::Event(event.into()));
}

pub fn take() -> Option<Arrival> {
    WAITING.with_borrow_mut(VecDeque::pop_front)
}

/// So that what an old connection said is not taken for the new one's.
pub fn forget_connection() {
    let is_other =
        |arrival: &Arrival| !matches!(arrival, Arrival::Message(_) | Arrival::Closed { .. });
    WAITING.with_borrow_mut(|waiting| waiting.retain(is_other));
}

pub fn set_waker(wake: Box<dyn Fn()>) {
    WAKE.set(Some(wake));
}

#[wasm_bindgen(js_name = onEngineReply)]
pub fn on_engine_reply(ticket: &str, reply: &str) -> Result<(), JsError> {
    post_event(Event::Engine(serde_json::from_str(ticket)?, serde_json::from_str(reply)?));
    Ok(())
}

#[wasm_bindgen(js_name = onEngineFailed)]
pub fn on_engine_failed(ticket: &str, cause: String) -> Result<(), JsError> {
    post_event(Event::Engine(serde_json::from_str(ticket)?, EngineReply::Failed(cause)));
    Ok(())
}

#[wasm_bindgen(js_name = onWoken)]
pub fn on_woken(ticket: &str) -> Result<(), JsError> {
    post_event(Event::Woken(serde_json::from_str(ticket)?));
    Ok(())
}

#[wasm_bindgen(js_name = onMessage)]
pub fn on_message(message: String) {
    post(Arrival::Message(message));
}

#[wasm_bindgen(js_name = onClosed)]
pub fn on_closed(address: String, is_insecure: bool) {
    post(Arrival::Closed { address, is_insecure });
}

/// `None` if the browser would not give the clipboard.
#[wasm_bindgen(js_name = onPaste)]
pub fn on_paste(text: Option<String>) {
    post(text.map_or(Arrival::PasteRefused, |text| Arrival::Event(FileEvent::Pasted(text).into())));
}

#[wasm_bindgen(js_name = onLink)]
pub fn on_link(link: String) {
    post_event(Event::FollowLink(link));
}

/// How much of a file to read: enough to tell that it is over the limit.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    wuzi_record::MAX_BYTES + 1
}

#[wasm_bindgen(js_name = onFile)]
pub fn on_file(name: String, bytes: Vec<u8>) {
    post(Arrival::File { name, bytes });
}

#[wasm_bindgen(js_name = onUnreadableFile)]
pub fn on_unreadable_file(path: String, cause: String) {
    post_event(wuzi_app::Problem::CannotOpen { path, cause });
}

/// Follows [`on_file`] for each of these names.
#[wasm_bindgen(js_name = onChosen)]
pub fn on_chosen(names: Vec<String>, for_library: bool) {
    let purpose =
        if names.len() == 1 && !for_library { FilePurpose::Open } else { FilePurpose::Import };
    post_event(FileEvent::Picked(purpose, names.into_iter().map(Into::into).collect()));
}
