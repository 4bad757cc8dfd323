//! The page's reading and writing of files. Character sets and drawing are large and seldom wanted,
//! so they are a module of their own. Records cross as SGF, and problems in words.
#![cfg(target_arch = "wasm32")]

use std::ops::ControlFlow;
use std::path::Path;

use wasm_bindgen::prelude::*;
use wuzi_app::{Language, Problem, Texts, encode_for, read_bytes};
use wuzi_record::ReadOptions;

/// `words` is the language's Fluent file.
fn texts(language: &str, words: String) -> Texts {
    let language = Language::preferred([language]);
    language.supply(words);
    Texts::new(language)
}

/// Gives JSON: the games, and any problem.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(
    bytes: &[u8],
    name: &str,
    encoding: Option<String>,
    language: &str,
    words: String,
) -> Result<String, JsError> {
    let mut options = ReadOptions::default();
    options.name = name.to_owned();
    options.encoding = encoding.and_then(|name| name.parse().ok());
    let (mut games, mut too_large) = (Vec::new(), None);
    let read = read_bytes(bytes, name.to_owned(), &options, |record, _| {
        match wuzi_book::to_sgf(&record) {
            Ok(sgf) => games.push(sgf),
            Err(error) => too_large = Some(Problem::Unwritable { path: name.to_owned(), error }),
        }
        ControlFlow::Continue(())
    });
    let problem = too_large.or(read.unwrap_or_else(Some));
    Ok(serde_json::to_string(&(
        games,
        problem.map(|problem| texts(language, words).problem(&problem)),
    ))?)
}

#[wasm_bindgen(getter_with_clone)]
pub struct WrittenFile {
    pub bytes: Vec<u8>,
    /// As JSON.
    pub omitted: String,
}

/// In the format that the name's extension gives. `options` are JSON.
#[wasm_bindgen(js_name = writeFile)]
pub fn write_file(
    sgf: &str,
    name: &str,
    options: &str,
    language: &str,
    words: String,
) -> Result<WrittenFile, JsError> {
    let written =
        encode_for(Path::new(name), &[wuzi_book::from_sgf(sgf)?], &serde_json::from_str(options)?);
    let written =
        written.map_err(|problem| JsError::new(&texts(language, words).problem(&problem)))?;
    Ok(WrittenFile { omitted: serde_json::to_string(&written.omitted)?, bytes: written.bytes })
}

#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> String {
    wuzi_record::decode_text(bytes).into_owned()
}
