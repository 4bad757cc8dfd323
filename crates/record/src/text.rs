//! Text as people type it, and as a terminal can safely show it.

/// Turns the full-width forms that a Chinese keyboard types into ASCII.
pub fn narrow(text: &str) -> String {
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '。' => '.',
        '、' => ',',
        '\u{3000}' | '\u{a0}' | '\u{feff}' | '\u{200b}' => ' ',
        other => other,
    };
    text.chars().map(narrow).collect()
}

/// One line with nothing that a terminal would obey or that reverses the writing direction.
pub fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\n' | '\r' | '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        other if other.is_control() => '?',
        other => other,
    };
    text.chars().map(harmless).collect()
}

/// The start of some input, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    printable(&text.trim().chars().take(24).collect::<String>())
}
