//! What one node's properties mean. Those that mean nothing to Wuzi are kept as they are written.

use wuzi_rules::{Action, Color, Point, Size};

use super::points::{move_in, point_in, points_in};
use super::syntax::{Property, unescape};
use super::{ABOUT_THE_FILE, color_in};
use crate::builder::Builder;
use crate::{Cause, Notes};

pub(super) struct Added {
    /// The complaint, if the move lands on a stone.
    pub clash: Option<Cause>,
    pub resigned: Option<Color>,
}

/// `stones_left` is how many more set-up stones the file may have.
pub(super) fn add(
    builder: &mut Builder,
    properties: &[Property],
    is_root: bool,
    stones_left: &mut usize,
) -> Result<Added, Cause> {
    let size = builder.size();
    let mut notes = Notes::NONE;
    let mut added = Added { clash: None, resigned: None };
    let is_move =
        |(name, value): &&Property| matches!(&**name, "B" | "W") && !is_resignation(value);
    for (name, value) in properties.iter().filter(|property| !is_move(property)) {
        match &**name {
            "AB" | "AW" | "AE" if value.is_empty() => {}
            "AB" | "AW" | "AE" => {
                for point in points_in(value, size)? {
                    *stones_left = stones_left.checked_sub(1).ok_or(Cause::TooManyStones)?;
                    notes.setup.push((point, color_in(&name[1..])));
                }
            }
            name if ABOUT_THE_FILE.contains(&name) => {}
            name => {
                if matches!(name, "B" | "W") {
                    added.resigned = color_in(name);
                }
                if understand(name, value, size, &mut notes).is_none() {
                    notes.others.push((name.to_owned(), (*value).to_owned()));
                }
            }
        }
    }
    notes.setup = in_board_order(&notes.setup, size);
    for &(point, stone) in &notes.setup {
        builder.occupy(point, stone.is_some());
    }
    let parent = builder.at.node;
    for (name, value) in properties.iter().filter(is_move) {
        let mv = move_in(value, size)?;
        added.clash = added.clash.or(builder.clash(mv));
        builder.add(Some((color_in(name).unwrap_or(Color::Black), mv)))?;
    }
    if builder.at.node == parent && !is_root {
        builder.add(None)?;
    }
    if notes != Notes::NONE {
        *builder.notes() = notes;
    }
    Ok(added)
}

fn is_resignation(value: &str) -> bool {
    value.trim().eq_ignore_ascii_case("resign")
}

/// `None` if the notes cannot give the property back as it is.
fn understand(name: &str, value: &str, size: Size, notes: &mut Notes) -> Option<()> {
    match name {
        "C" => {
            if !notes.comment.is_empty() {
                notes.comment.push('\n');
            }
            notes.comment += &unescape(value);
        }
        "LB" => {
            let (point, text) = value.split_once(':')?;
            notes.labels.push((point_in(point, size).ok()?, unescape(text).into_owned()));
        }
        "HO" => {
            notes.marked = true;
            return (value == "1").then_some(());
        }
        "PL" => notes.to_move = Some(color_in(value)?),
        "XD" => match value.parse() {
            Ok(Action::Decide(decision)) => notes.decision = Some(decision),
            _ => return None,
        },
        "XT" => notes.millis = Some(value.parse().ok()?),
        "5A" | "FA" => notes.offered.push(point_in(value, size).ok()?),
        _ => return None,
    }
    Some(())
}

/// Each point once, with the last that was said of it.
pub(crate) fn in_board_order(
    setup: &[(Point, Option<Color>)],
    size: Size,
) -> Vec<(Point, Option<Color>)> {
    let mut stones: Vec<_> = setup.iter().rev().copied().collect();
    stones.sort_by_key(|stone| size.index(stone.0));
    stones.dedup_by_key(|stone| stone.0);
    stones.shrink_to_fit();
    stones
}
