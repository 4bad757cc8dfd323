//! What the browser reports. It waits here for the session, as another thread's answer would.

use std::cell::RefCell;
use std::collections::VecDeque;

use wasm_bindgen::prelude::*;
use wuzi_app::{EngineReply, Event, FileEvent, FilePurpose, FileReply};

pub enum Arrival {
    Event(Event),
    Alarm,
    Waking,
    Opened,
    Message(String),
    Closed { address: String, is_insecure: bool },
    File { name: String, bytes: Vec<u8> },
}

thread_local! {
    static WAITING: RefCell<VecDeque<Arrival>> = RefCell::default();
    static WAKE: RefCell<Option<Box<dyn Fn()>>> = RefCell::default();
}

pub fn wake() {
    WAKE.with_borrow(|wake| {
        if let Some(wake) = wake {
            wake();
        }
    });
}

fn post(arrival: Arrival) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(arrival));
    wake();
}

pub fn post_event(event: impl Into<Event>) {
    post(Arrival::Event(event.into()));
}

pub fn post_events(events: Vec<Event>) {
    WAITING.with_borrow_mut(|waiting| waiting.extend(events.into_iter().map(Arrival::Event)));
    wake();
}

pub fn take() -> Option<Arrival> {
    WAITING.with_borrow_mut(VecDeque::pop_front)
}

/// So that what an old connection said is not taken for the new one's.
pub fn forget_connection() {
    let is_other = |arrival: &Arrival| {
        !matches!(arrival, Arrival::Opened | Arrival::Message(_) | Arrival::Closed { .. })
    };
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

#[wasm_bindgen(js_name = onAlarm)]
pub fn on_alarm() {
    post(Arrival::Alarm);
}

#[wasm_bindgen(js_name = onWaking)]
pub fn on_waking() {
    post(Arrival::Waking);
}

#[wasm_bindgen(js_name = onOpened)]
pub fn on_opened() {
    post(Arrival::Opened);
}

#[wasm_bindgen(js_name = onMessage)]
pub fn on_message(message: String) {
    post(Arrival::Message(message));
}

#[wasm_bindgen(js_name = onClosed)]
pub fn on_closed(address: String, is_insecure: bool) {
    post(Arrival::Closed { address, is_insecure });
}

#[wasm_bindgen(js_name = onPaste)]
pub fn on_paste(text: String) {
    post_event(FileEvent::Pasted(text));
}

#[wasm_bindgen(js_name = onCopied)]
pub fn on_copied(text: String, is_done: bool) {
    post_event(FileReply::Copied(if is_done { Ok(()) } else { Err(text) }));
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
