//! Smart Game Format. Wuzi's own properties begin with X; `docs/files.md` lists them.

mod game_info;
mod read;
mod syntax;
mod write;

pub(crate) use read::read;
pub(crate) use syntax::find_game;
pub(crate) use write::write;

use wuzi_rules::Color;

/// The game information that is kept as it comes.
const DETAILS: &[&str] = &[
    "AN", "BR", "BT", "CP", "GC", "ON", "OT", "PC", "RO", "SO", "TM", "US", "WR", "WT", "XA", "XL",
    "XP", "XR",
];

fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

fn color_in(text: &str) -> Option<Color> {
    match text.trim_start().chars().next()? {
        'B' | 'b' | '1' | '黑' => Some(Color::Black),
        'W' | 'w' | '2' | '白' => Some(Color::White),
        _ => None,
    }
}
