//! The functions of `site/platform.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    #[wasm_bindgen(js_name = localKeys)]
    pub fn local_keys() -> Vec<String>;
    #[wasm_bindgen(js_name = readLocal)]
    pub fn read_local(key: &str) -> Option<String>;
    /// Gives the kind of failure: `full` or `blocked`.
    #[wasm_bindgen(js_name = writeLocal)]
    pub fn write_local(key: &str, text: Option<&str>) -> Option<String>;

    #[wasm_bindgen(js_name = beginTransaction)]
    pub fn begin_transaction();
    #[wasm_bindgen(js_name = pairKeys)]
    pub fn pair_keys() -> Vec<String>;
    #[wasm_bindgen(js_name = readPair)]
    pub fn read_pair(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = writePair)]
    pub fn write_pair(key: &str, text: Option<&str>);
    #[wasm_bindgen(js_name = takeChangedKeys)]
    pub fn take_changed_keys() -> Vec<String>;

    pub fn think(ticket: &str, job: &str);
    #[wasm_bindgen(js_name = stopThinking)]
    pub fn stop_thinking();
    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(ticket: &str, millis: f64);

    pub fn connect(address: &str);
    pub fn send(message: &str);
    pub fn disconnect();
    #[wasm_bindgen(js_name = setAlarm)]
    pub fn set_alarm(millis: Option<f64>);
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;

    #[wasm_bindgen(js_name = showAddress)]
    pub fn show_address(depth: usize, address: &str, is_new: bool);
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(from: usize, to: usize);

    #[wasm_bindgen(js_name = chooseFiles)]
    pub fn choose_files(for_library: bool);
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(catch, js_name = prepareFormats)]
    pub async fn prepare_formats() -> Result<(), JsValue>;
    /// These three are `bins/web-files`', and a file arrives only once that is prepared.
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(
        bytes: &[u8],
        name: &str,
        encoding: Option<String>,
        language: &str,
        words: &str,
    ) -> String;
    #[wasm_bindgen(js_name = textOf)]
    pub fn text_of(bytes: &[u8]) -> String;
    #[wasm_bindgen(catch, js_name = downloadRecord)]
    pub async fn download_record(
        sgf: &str,
        name: &str,
        options: &str,
        language: &str,
        words: &str,
    ) -> Result<JsValue, JsValue>;
    pub fn copy(text: &str);
    pub fn share(link: &str);
    pub fn paste(question: &str);
    pub fn install();
    #[wasm_bindgen(catch, js_name = fetchText)]
    pub async fn fetch_text(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = keepSound)]
    pub fn keep_sound(name: &str, samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(name: &str, volume: f32);

    /// Called while drawing, and takes effect once the document has changed.
    #[wasm_bindgen(js_name = afterDrawing)]
    pub fn after_drawing(
        screen: &str,
        title: &str,
        language: &str,
        theme: &str,
        is_x_and_o: bool,
        is_still: bool,
    );
    #[wasm_bindgen(js_name = focusLater)]
    pub fn focus_later(selector: &str);
    pub fn uncover();
    pub fn fail(cause: &str);

    #[wasm_bindgen(js_name = localDate)]
    pub fn local_date(millis_since_1970: Option<f64>) -> String;
    #[wasm_bindgen(js_name = steadyMillis)]
    pub fn steady_millis() -> f64;
    pub fn secret() -> String;
}
