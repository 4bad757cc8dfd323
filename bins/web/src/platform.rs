//! The functions of `site/platform.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = storedKeys)]
    pub fn stored_keys() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn stored(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(key: &str, value: Option<&str>) -> Result<(), JsValue>;

    pub fn think(ticket: &str, job: &str);
    #[wasm_bindgen(js_name = stopThinking)]
    pub fn stop_thinking();
    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(ticket: &str, millis: f64);

    pub fn connect(address: &str, hello: &str, delay: f64);
    pub fn send(message: &str);
    pub fn disconnect();
    #[wasm_bindgen(js_name = showFragment)]
    pub fn show_fragment(fragment: &str);

    #[wasm_bindgen(js_name = chooseFiles)]
    pub fn choose_files(for_library: bool);
    pub fn download(name: &str, bytes: &[u8]);
    pub fn copy(text: &str);
    pub fn paste();
    pub fn ask(question: &str) -> Option<String>;
    pub fn play(samples: &[f32], rate: u32, volume: f32);

    #[wasm_bindgen(js_name = localDate)]
    pub fn local_date(millis_since_1970: Option<f64>) -> String;
    #[wasm_bindgen(js_name = steadyMillis)]
    pub fn steady_millis() -> f64;
    pub fn secret() -> String;
    #[wasm_bindgen(js_name = showWidgets)]
    pub fn show_widgets(json: &str);
    pub fn fail(cause: &str);
}
