//! What runs in the page's worker. It is a module of its own, so that the page need not wait for
//! it. It hears nothing while it searches, so the page stops it by replacing it.
#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;
use std::time::Duration;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use wuzi_app::Job;
use wuzi_engine::{Engine, Observer};

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_millis() -> f64;
}

struct Since(f64);

impl Observer for Since {
    fn elapsed(&self) -> Duration {
        Duration::from_secs_f64((steady_millis() - self.0).max(0.0) / 1000.0)
    }
}

/// Calls `post` with each reply, and whether it is the last.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str, post: &Function) -> Result<(), JsError> {
    let job: Job = serde_json::from_str(job)?;
    let mut clock = Since(steady_millis());
    ENGINE.with_borrow_mut(|engine| {
        job.run(engine, &mut clock, &mut |reply| {
            let json = serde_json::to_string(&reply).unwrap_throw();
            post.call2(&JsValue::NULL, &json.into(), &reply.is_final().into()).unwrap_throw();
        })
    });
    Ok(())
}

/// What `wuzi bench --json` prints.
#[wasm_bindgen]
pub fn bench() -> String {
    let (nodes, time) = wuzi_engine::bench(&Since(steady_millis()));
    let speed = (nodes as f64 / time.as_secs_f64()) as u64;
    let simd = wuzi_engine::instruction_set();
    serde_json::json!({ "nodes": nodes, "nodes_per_second": speed, "simd": simd }).to_string()
}
