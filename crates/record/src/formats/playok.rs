//! PlayOK's records, which look like chess PGN. Their tags name seats, not colours.

use wuzi_rules::{ByColor, Color, Rule};

use super::move_text::game::{self, Stated};
use super::move_text::words::{points, split_result};
use crate::read::Sink;
use crate::text::{lines, narrow};
use crate::{Cause, Place, Player, ReadError, Record, iso_date};

/// Room for a title above the first tag.
const FIRST_LINES: usize = 6;

/// The name and the value of `[Name "value"]`.
fn tag_in(line: &str) -> Option<(&str, &str)> {
    let inside = line.trim_start_matches('\u{feff}').strip_prefix('[')?.strip_suffix("\"]")?;
    let (name, value) = inside.split_once(" \"")?;
    name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some((name, value.trim()))
}

pub(crate) fn recognises(text: &str) -> bool {
    lines(text).take(FIRST_LINES).any(|(_, line)| tag_in(line).is_some())
}

pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let count = text.lines().count();
    for (written, end) in games(text) {
        sink.game(written.record(sink), end as f32 / count as f32);
        if sink.stopped {
            break;
        }
    }
    Ok(())
}

/// The games of the record that a link carries.
pub(super) fn read_linked(text: &str, sink: &Sink) -> Vec<Result<Record, ReadError>> {
    games(text).map(|(written, _)| written.record(sink)).collect()
}

#[derive(Default)]
struct WrittenGame<'a> {
    tags: Vec<(Place, &'a str, &'a str)>,
    moves: Vec<(Place, String)>,
}

/// Each game, with the number of its last line.
fn games(text: &str) -> impl Iterator<Item = (WrittenGame<'_>, usize)> {
    let is_title =
        |(_, line): &(Place, &str)| tag_in(line).is_none() && points(line).nth(1).is_none();
    let mut lines = lines(text).peekable();
    std::iter::from_fn(move || {
        while lines.next_if(is_title).is_some() {}
        let mut written = WrittenGame::default();
        let mut end = lines.peek()?.0;
        // A game without moves ends where one of its tags comes again.
        while let Some((name, value)) = lines.peek().and_then(|(_, line)| tag_in(line))
            && written.tags.iter().take(32).all(|tag| tag.1 != name)
        {
            written.tags.push((lines.next()?.0, name, value));
        }
        while let Some((place, line)) = lines.next_if(|(_, line)| tag_in(line).is_none()) {
            written.moves.push((place, narrow(line)));
            end = place;
            if split_result(line).is_some() {
                break;
            }
        }
        Some((written, if let Place::Line(line) = end { line } else { 0 }))
    })
}

impl WrittenGame<'_> {
    fn tag(&self, name: &str) -> &str {
        let tag = self.tags.iter().find(|tag| tag.1 == name && !matches!(tag.2, "?" | "-"));
        tag.map_or("", |tag| tag.2)
    }

    fn record(&self, sink: &Sink) -> Result<Record, ReadError> {
        let place = self.tags.first().map_or(Place::Whole, |tag| tag.0);
        let size = self.tag("GameType").split(',').nth(1).map(|side| {
            side.parse().map_err(|_| Cause::expected("a size from 3 to 26", side).at(place))
        });
        let stated = Stated {
            size: size.transpose()?,
            rule: Some(Rule::Standard),
            result: split_result(self.tag("Result")).and_then(|(_, result)| result),
            is_refereed: true,
        };
        let lines = self.moves.iter().map(|(place, line)| (*place, line.as_str()));
        let (mut record, has_swapped) = game::read(lines, stated, sink)?;

        let seat = |color| if (color == Color::Black) != has_swapped { "Black" } else { "White" };
        let rating = |color| self.tag(&format!("{}Elo", seat(color)));
        let header = &mut record.header;
        header.players = ByColor::from_fn(|color| Player::named(self.tag(seat(color))));
        header.event = self.tag("Event").to_owned();
        let date = format!("{} {}", self.tag("Date"), self.tag("Time"));
        header.date = iso_date(&date).unwrap_or_else(|| date.trim().to_owned());
        header.add_details([
            ("PC", self.tag("Site")),
            ("RO", self.tag("Round")),
            ("TM", self.tag("TimeControl")),
            ("BR", rating(Color::Black)),
            ("WR", rating(Color::White)),
        ]);
        Ok(record)
    }
}
