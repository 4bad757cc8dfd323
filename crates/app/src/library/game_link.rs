//! Links that carry a game: `#game=` and then move text or SGF, which no server gets to see.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const MARK: &str = "#game=";

pub(crate) fn make(page: &str, game: &str) -> String {
    format!("{page}#{}", fragment(game))
}

/// What follows the `#`.
pub(crate) fn fragment(game: &str) -> String {
    format!("{}{}", &MARK[1..], utf8_percent_encode(game, NON_ALPHANUMERIC))
}

/// The game in a link, which may have words around it.
pub(crate) fn find(text: &str) -> Option<String> {
    let encoded =
        text.split_once(MARK)?.1.split(|c: char| !c.is_ascii_graphic() || c == '>').next()?;
    Some(
        percent_decode_str(encoded.trim_end_matches(['.', ',', '!']))
            .decode_utf8_lossy()
            .into_owned(),
    )
}
