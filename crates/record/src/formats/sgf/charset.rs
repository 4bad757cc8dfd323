//! The character set that a file declares, which must be known before it can be parsed.

use crate::Encoding;

/// The `CA` of the first game that has more than ASCII, unless that is Unicode.
pub(crate) fn legacy_charset(bytes: &[u8]) -> Option<Encoding> {
    if bytes.is_ascii() {
        return None;
    }
    let ascii = bytes.iter().position(|byte| !byte.is_ascii())?;
    let game = &bytes[last_game_start(&bytes[..ascii])..];
    let is_property = |window: &[u8]| {
        !window[0].is_ascii_alphabetic() && window[1..].eq_ignore_ascii_case(b"CA[")
    };
    let value = &game[game.windows(4).position(is_property)? + 4..];
    let name = str::from_utf8(&value[..value.iter().position(|&byte| byte == b']')?]).ok()?;
    // Windows programs name their code page by its number.
    let name = match name.trim().to_ascii_lowercase().trim_start_matches("cp") {
        "932" => "shift_jis",
        "936" => "gbk",
        "949" => "euc-kr",
        "950" => "big5",
        _ => name,
    };
    let is_legacy = |named: &Encoding| named.0.output_encoding() != encoding_rs::UTF_8;
    name.parse().ok().filter(is_legacy)
}

fn last_game_start(ascii: &[u8]) -> usize {
    let (mut start, mut depth, mut is_in_value) = (0, 0_usize, false);
    let mut bytes = ascii.iter().enumerate();
    while let Some((offset, byte)) = bytes.next() {
        match (byte, is_in_value) {
            (b'\\', true) => _ = bytes.next(),
            (b'[', false) | (b']', true) => is_in_value = !is_in_value,
            (b'(', false) if depth == 0 => (start, depth) = (offset, 1),
            (b'(', false) => depth += 1,
            (b')', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    start
}
