//! Smart Game Format. Wuzi's own properties begin with X; `docs/reference/files.md` lists them.

mod charset;
mod game_info;
mod node;
mod points;
mod read;
mod syntax;
mod write;

pub(crate) use charset::legacy_charset;
pub(crate) use game_info::Wording;
pub(crate) use node::in_board_order;
pub(crate) use points::{name_of, points_in};
pub(crate) use read::read;
pub(crate) use syntax::{escape, find_game, unescape};
pub(crate) use write::write;

use wuzi_rules::Color;

const APPLICATION: &str = "Wuzi";
/// These describe a file and its writer, so they are written anew.
const ABOUT_THE_FILE: &[&str] = &["AP", "CA", "FF", "GM"];
/// The game information that is kept as it comes.
const DETAILS: &[&str] = &[
    "AN", "BR", "BT", "CP", "GC", "ON", "OT", "PC", "RO", "SO", "TM", "US", "WR", "WT", "XA", "XG",
    "XI", "XL", "XP", "XR", "XS",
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
