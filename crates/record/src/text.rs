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
    printable(text.trim_start().chars().take(24).collect::<String>().trim_end())
}

/// A date written year first, such as `2024年4月25日` or `2024.04.25 9:30`, as `2024-04-25 09:30`.
/// A year or a month alone will do. `None` if it is anything else.
pub fn iso_date(text: &str) -> Option<String> {
    const PARTS: [(&str, u32, u32); 6] =
        [("", 1000, 9999), ("-", 1, 12), ("-", 1, 31), (" ", 0, 23), (":", 0, 59), (":", 0, 60)];
    let text = narrow(text);
    let mut parts: Vec<&str> =
        text.split(|c| "-./: T年月日".contains(c)).filter(|p| !p.is_empty()).collect();
    if let [all] = parts[..]
        && all.len() == 8
        && all.is_ascii()
    {
        parts = vec![&all[..4], &all[4..6], &all[6..]];
    }
    let part = |(text, (before, least, most)): (&&str, (&str, u32, u32))| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number))?;
        Some(format!("{before}{number:02}"))
    };
    (1..=PARTS.len()).contains(&parts.len()).then(|| parts.iter().zip(PARTS).map(part).collect())?
}

/// The whole numbers in a line, if it holds nothing else.
pub(crate) fn integers(line: &str) -> Option<Vec<i64>> {
    let words = line.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
    words.filter(|word| !word.is_empty()).map(|word| word.trim_matches('"').parse().ok()).collect()
}

/// Hexadecimal digits, two to a move.
pub(crate) fn hexadecimal_pairs(text: &str) -> Result<Vec<[i64; 2]>, crate::Cause> {
    let digits: Option<Vec<i64>> = text.chars().map(|c| c.to_digit(16).map(i64::from)).collect();
    match digits.as_deref().map(<[i64]>::as_chunks) {
        Some((pairs, [])) => Ok(pairs.to_vec()),
        _ => Err(crate::Cause::expected("two hexadecimal digits for each move", text)),
    }
}

/// The lines that are not blank, trimmed, each with its place.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (crate::Place, &str)> + Clone {
    let numbered =
        text.split('\n').zip(1..).map(|(line, number)| (crate::Place::Line(number), line.trim()));
    numbered.filter(|(_, line)| !line.trim_matches([',', ';']).is_empty())
}

/// Finds the line numbers of offsets that come in rising order, without counting twice.
pub(crate) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn place(&mut self, offset: usize) -> crate::Place {
        let offset = offset.clamp(self.offset, self.text.len());
        self.line += self.text[self.offset..offset].iter().filter(|&&byte| byte == b'\n').count();
        self.offset = offset;
        crate::Place::Line(self.line)
    }
}
