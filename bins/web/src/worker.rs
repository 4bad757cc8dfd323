//! What runs in the engine's worker. It hears nothing while it searches, so the page stops it by
//! replacing it.

use std::cell::RefCell;
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Function;
use wuzi_app::Job;
use wuzi_engine::{Engine, Observer};

use crate::host::to_json;
use crate::platform;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

struct Since(f64);

impl Observer for Since {
    fn elapsed(&self) -> Duration {
        Duration::from_secs_f64((platform::steady_millis() - self.0).max(0.0) / 1000.0)
    }
}

/// Calls `post` with each reply, and whether it is the last.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str, post: &Function) -> Result<(), JsError> {
    let job: Job = serde_json::from_str(job)?;
    let mut clock = Since(platform::steady_millis());
    ENGINE.with_borrow_mut(|engine| {
        job.run(engine, &mut clock, &mut |reply| {
            post.call2(&JsValue::NULL, &to_json(&reply).into(), &reply.is_final().into())
                .unwrap_throw();
        })
    });
    Ok(())
}

/// What `wuzi bench --json` prints.
#[wasm_bindgen]
pub fn bench() -> String {
    let (nodes, time) = wuzi_engine::bench(&Since(platform::steady_millis()));
    let speed = (nodes as f64 / time.as_secs_f64()) as u64;
    to_json(
        &serde_json::json!({ "nodes": nodes, "nodes_per_second": speed, "simd": wuzi_engine::instruction_set() }),
    )
}
