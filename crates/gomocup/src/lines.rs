//! What the lines of both ends are made of.

use std::io::{BufRead, Read};

use wuzi_rules::{Point, Rule, Size};

const LONGEST_LINE: u64 = 8 << 10;
/// In place of a point. It is Rapfi's, and not the specification's.
pub(crate) const PASS: (i32, i32) = (-1, -1);

/// The next line, cut at [`LONGEST_LINE`]; `None` at the end. CR ends a line as LF does.
pub(crate) fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        match byte.ok()? {
            b'\r' | b'\n' if line.is_empty() => {}
            b'\r' | b'\n' => break,
            _ if line.len() as u64 == LONGEST_LINE => {}
            byte => line.push(byte),
        }
    }
    (!line.is_empty()).then(|| String::from_utf8_lossy(&line).replace('\u{feff}', ""))
}

/// The numbers in a line, however they are separated.
pub(crate) fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

pub(crate) fn coordinates(size: Size, point: Point) -> String {
    format!("{},{}", point.column(), size.row_from_top(point))
}

/// With spaces between them.
pub(crate) fn all_coordinates(size: Size, points: &[Point]) -> String {
    Vec::from_iter(points.iter().map(|&point| coordinates(size, point))).join(" ")
}

pub(crate) fn rule_number(rule: Rule) -> i64 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::Caro => 8,
        Rule::CaroExact => 9,
    }
}
