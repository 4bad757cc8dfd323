//! From bytes to text, whatever a file claims to be.

use std::borrow::Cow;
use std::str::FromStr;

use encoding_rs::{GBK, UTF_16BE, UTF_16LE};

/// A text encoding, by any of its usual names: `big5`, `shift_jis`, `cp1251` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or("not a known encoding; some are big5, shift_jis and cp1251")
    }
}

/// Reads UTF-8, UTF-16 or GBK, and makes every line end in LF.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    decode(bytes, None).0
}

/// The text, and whether any of it is garbled.
pub(crate) fn decode(bytes: &[u8], named: Option<Encoding>) -> (Cow<'_, str>, bool) {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let (mut text, garbled) =
        match marked.or(named.map(|named| named.0)).or_else(|| unmarked_utf16(bytes)) {
            Some(encoding) => encoding.decode_with_bom_removal(bytes),
            None => str::from_utf8(bytes)
                .map_or_else(|_| decode_mixed(bytes), |text| (text.into(), false)),
        };
    // Ctrl+Z marks the end of a DOS file.
    if text.contains(['\r', '\u{1a}']) {
        let plain = text.trim_end_matches('\u{1a}').replace("\r\r\n", "\n").replace("\r\n", "\n");
        text = plain.replace('\r', "\n").into();
    }
    (text, garbled)
}

/// Game records are mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let pairs = bytes[..bytes.len().min(512)].as_chunks::<2>().0;
    let mostly = |ascii: usize| {
        let is_ascii = |pair: &&[u8; 2]| pair[1 - ascii] == 0 && (9..127).contains(&pair[ascii]);
        2 * pairs.iter().filter(is_ascii).count() > pairs.len()
    };
    if mostly(0) { Some(UTF_16LE) } else { mostly(1).then_some(UTF_16BE) }
}

/// Files are pasted together from UTF-8 and GBK, so each line is judged alone.
fn decode_mixed(bytes: &[u8]) -> (Cow<'static, str>, bool) {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let votes = lines()
        .filter(|line| !line.is_ascii())
        .map(|line| if str::from_utf8(line).is_ok() { 1 } else { -1 });
    let mostly_utf8 = votes.sum::<i64>() > 0;
    // A little GBK can pass for two-byte UTF-8, but hardly for the three bytes of a Chinese character.
    let is_credible = |line: &&str| mostly_utf8 || line.chars().all(|c| c.len_utf8() != 2);
    let (mut text, mut garbled) = (String::with_capacity(bytes.len()), false);
    for line in lines() {
        let utf8 = str::from_utf8(line).ok().filter(is_credible).map(Cow::from);
        let clean = utf8.or_else(|| GBK.decode_without_bom_handling_and_without_replacement(line));
        garbled |= clean.is_none();
        text += &clean.unwrap_or_else(|| String::from_utf8_lossy(line));
    }
    (text.into(), garbled)
}
