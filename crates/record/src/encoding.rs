//! From bytes to text. The character set is chosen once for a whole file, and never tried again.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, SHIFT_JIS, UTF_8, WINDOWS_1251};

/// The detector is slow, and its mind is made up long before this much text, or this much of it
/// that is not ASCII.
const DETECTED_BYTES: usize = 256 << 10;
const DETECTED_BEYOND_ASCII: usize = 16 << 10;
/// Counts of different bytes beyond ASCII. A name or two is too little to tell GBK from, so short
/// text is detected with the hint that it is from China, which lets GBK win whenever it decodes.
const ENOUGH_EVIDENCE: usize = 14;
const SOME_EVIDENCE: usize = 8;

/// A text encoding, by any of its usual names: `big5`, `shift_jis`, `cp1251` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// For input that is text already, whatever it claims to be.
    pub const UTF_8: Self = Self(UTF_8);
}

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or("not a known encoding; some are big5, shift_jis and cp1251")
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// Decodes text of an unknown character set, and makes every line end in LF.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    decode(bytes, Charset::of_file(bytes)).0
}

/// The text, and whether it may be garbled. A byte-order mark outranks `charset`.
pub(crate) fn decode(bytes: &[u8], charset: Charset) -> (Cow<'_, str>, bool) {
    let (text, _, has_errors) = charset.encoding.0.decode(bytes);
    let is_marked = encoding_rs::Encoding::for_bom(bytes).is_some();
    (with_plain_line_ends(text), has_errors || (charset.is_in_doubt && !is_marked))
}

pub(crate) fn with_plain_line_ends(mut text: Cow<'_, str>) -> Cow<'_, str> {
    // Ctrl+Z marks the end of a DOS file.
    if text.contains('\r') || text.ends_with('\u{1a}') {
        let plain = text.trim_end_matches('\u{1a}').replace("\r\r\n", "\n").replace("\r\n", "\n");
        text = plain.replace('\r', "\n").into();
    }
    text
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Charset {
    pub encoding: Encoding,
    pub is_in_doubt: bool,
}

impl Charset {
    pub fn known(encoding: Encoding) -> Self {
        Self { encoding, is_in_doubt: false }
    }

    pub fn of_file(bytes: &[u8]) -> Self {
        Self::of_texts([bytes].into_iter())
    }

    /// One choice for all of a file's texts.
    pub fn of_texts<'a>(texts: impl Iterator<Item = &'a [u8]> + Clone) -> Self {
        if texts.clone().all(|text| str::from_utf8(text).is_ok()) {
            return Self::known(Encoding::UTF_8);
        }
        let lines = texts.flat_map(|text| text.split(|&byte| byte == b'\n'));
        let telling =
            lines.filter(|line| !line.is_ascii()).flat_map(|line| line.iter().chain(b"\n"));
        let mut sample: Vec<u8> = telling.copied().take(DETECTED_BYTES).collect();
        let mut beyond_ascii = (0..sample.len()).filter(|&index| !sample[index].is_ascii());
        let enough = beyond_ascii.nth(DETECTED_BEYOND_ASCII).unwrap_or(sample.len());
        sample.truncate(enough);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, false);
        let [free, hinted] =
            [None, Some(&b"cn"[..])].map(|tld| detector.guess(tld, Utf8Detection::Allow));
        let evidence = (0x80..=0xff).filter(|byte| sample.contains(byte)).count();
        // GBK passes for EUC-JP at any length.
        if evidence >= ENOUGH_EVIDENCE && free != EUC_JP {
            return Self::known(Encoding(free));
        }
        let is_usual = [BIG5, SHIFT_JIS, EUC_KR, WINDOWS_1251].contains(&free);
        let is_in_doubt = free != hinted && is_usual && evidence >= SOME_EVIDENCE;
        Self { encoding: Encoding(hinted), is_in_doubt }
    }
}
