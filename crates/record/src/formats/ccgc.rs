//! The records of China's university contest in computer games:
//! `{[C5][black][white][result][date place][event];B(H,8);W(I,9)}`.

use wuzi_rules::{ByColor, Color, Ending, Outcome, Size};

use super::move_text::game::move_on;
use crate::builder::Builder;
use crate::read::Sink;
use crate::text::{LineCounter, excerpt, narrow};
use crate::{Cause, Player, ReadError, Record, iso_date};

const FIVE_IN_A_ROW: &str = "C5";

/// The offset of the next `{[`.
fn find_game(text: &str, from: usize) -> Option<usize> {
    let mut opens = text[from..].match_indices('{').map(|(offset, _)| from + offset);
    opens.find(|&open| text[open + 1..].trim_start().starts_with('['))
}

pub(crate) fn recognises(text: &str) -> bool {
    find_game(&text[..text.floor_char_boundary(1024)], 0).is_some()
}

pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let mut lines = LineCounter::new(text);
    let mut next = find_game(text, 0);
    while let Some(start) = next.filter(|_| !sink.stopped) {
        next = find_game(text, start + 1);
        let end = next.unwrap_or(text.len());
        let game = game(&text[start + 1..end], sink).map_err(|cause| cause.at(lines.place(start)));
        sink.game(game, end as f32 / text.len() as f32);
    }
    Ok(())
}

fn game(text: &str, sink: &Sink) -> Result<Record, Cause> {
    let (mut rest, _) = text.rsplit_once('}').ok_or(Cause::Truncated)?;
    let mut fields = Vec::new();
    while let Some((field, after)) =
        rest.trim_start().strip_prefix('[').and_then(|r| r.split_once(']'))
    {
        fields.push(field.trim());
        rest = after;
    }
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    if !field(0).eq_ignore_ascii_case(FIVE_IN_A_ROW) {
        return Err(Cause::expected("C5, which is five in a row", field(0)));
    }
    let mut builder = Builder::new(sink.rules(Some(Size::default()), None)?);
    let moves: String = narrow(rest).to_ascii_uppercase().split_whitespace().collect();
    for written in moves.split(';').filter(|written| !written.is_empty()) {
        add_move(&mut builder, written)?;
    }
    if sink.options.rule.is_none() {
        builder.infer_exact_five();
    }

    let header = &mut builder.record.header;
    header.players = ByColor::new(Player::named(field(1)), Player::named(field(2)));
    header.event = field(5).to_owned();
    let when = field(4);
    let ends = when.match_indices(' ').map(|(offset, _)| offset).take(2).chain([when.len()]);
    let (date, end) =
        ends.filter_map(|end| iso_date(&when[..end]).zip(Some(end))).last().unwrap_or_default();
    header.date = date;
    header.add_details([("PC", when[end..].trim())]);
    Ok(builder.finish(match field(3) {
        "先手胜" => Some(Outcome::win(Color::Black, Ending::Unstated)),
        "后手胜" => Some(Outcome::win(Color::White, Ending::Unstated)),
        "平局" | "和棋" => Some(Outcome::draw(Ending::Unstated)),
        _ => None,
    }))
}

/// Such as `B(H,8)MARK[1]`. The grade becomes SGF's good or bad move.
fn add_move(builder: &mut Builder, written: &str) -> Result<(), Cause> {
    let parts = || {
        let (color, rest) = written.split_once('(')?;
        let (point, mark) = rest.split_once(')')?;
        let color =
            [("B", Color::Black), ("W", Color::White)].into_iter().find(|c| c.0 == color)?.1;
        let grade: i32 = match mark {
            "" => 0,
            _ => mark.strip_prefix("MARK[")?.strip_suffix(']')?.parse().ok()?,
        };
        Some((color, point.replace(',', ""), grade))
    };
    let (color, point, grade) = parts().ok_or_else(|| Cause::NotAMove(excerpt(written)))?;
    builder.play_as(color, move_on(builder.size(), &point)?)?;
    if grade != 0 {
        let name = if grade > 0 { "TE" } else { "BM" };
        builder.notes().others.push((name.to_owned(), grade.unsigned_abs().min(2).to_string()));
    }
    Ok(())
}
