//! The renju.net database: XML tables whose rows refer to each other by number.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape::unescape};
use wuzi_rules::{ByColor, Color, Ending, Move, Outcome, Rule, Size};

use super::move_text::game::move_on;
use crate::builder::Builder;
use crate::read::Sink;
use crate::text::{LineCounter, excerpt};
use crate::{Cause, Player, ReadError, Record, iso_date};

/// An element's attributes, and the text of its `move` and `info` children.
#[derive(Default)]
struct Row(HashMap<String, String>);

impl Row {
    fn of(element: &BytesStart) -> Self {
        let attributes = element.attributes().flatten().map(|attribute| {
            let value = attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .unwrap_or(attribute.value.clone());
            (attribute.key.0.to_owned(), value.trim().to_owned())
        });
        Self(attributes.collect())
    }

    fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }
}

/// Rows by their element's name and their id.
#[derive(Default)]
struct Tables(HashMap<(String, String), Row>);

impl Tables {
    fn get(&self, table: &str, id: &str, name: &str) -> &str {
        self.0.get(&(table.to_owned(), id.to_owned())).map_or("", |row| row.get(name))
    }
}

pub(crate) fn recognises(text: &str, sgf_start: Option<usize>) -> bool {
    let start = text.floor_char_boundary(16 << 10).min(sgf_start.unwrap_or(usize::MAX));
    text[..start].contains("<database")
}

/// Visits the rows of the `wanted` kinds, each with its offset, until `visit` says stop.
fn for_each_row(
    text: &str,
    wanted: &[&str],
    mut visit: impl FnMut(&str, Row, usize) -> bool,
) -> Result<(), ReadError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut open: Option<(Row, usize)> = None;
    let mut depth = 0;
    let cause = loop {
        let offset = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(element)) => match (element.name().0, &mut open) {
                (name @ ("move" | "info"), Some((row, _))) => {
                    match reader.read_text(element.name()) {
                        Ok(content) => {
                            let content = content.into_inner();
                            row.0.insert(
                                name.to_owned(),
                                unescape(&content).as_ref().unwrap_or(&content).trim().to_owned(),
                            );
                        }
                        Err(error) => break Cause::Xml(error.to_string()),
                    }
                }
                _ if depth == crate::MAX_LINE_NODES => break Cause::TooDeep,
                (name, _) => {
                    depth += 1;
                    if wanted.contains(&name) {
                        open = Some((Row::of(&element), offset));
                    }
                }
            },
            Ok(Event::End(element)) => {
                depth = depth.saturating_sub(1);
                if let Some((row, offset)) = open.take_if(|_| wanted.contains(&element.name().0))
                    && !visit(element.name().0, row, offset)
                {
                    return Ok(());
                }
            }
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => break Cause::Truncated,
            Ok(_) => {}
            Err(error) => break Cause::Xml(error.to_string()),
        }
    };
    Err(cause.at(LineCounter::new(text).place(reader.buffer_position() as usize)))
}

pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let mut tables = Tables::default();
    // Any error comes up again in the second pass, after the games before it have been read.
    let _ = for_each_row(text, &["player", "tournament", "rule"], |table, row, _| {
        tables.0.insert((table.to_owned(), row.get("id").to_owned()), row);
        true
    });
    let mut lines = LineCounter::new(text);
    for_each_row(text, &["game"], |_, row, offset| {
        let game = game(&row, &tables, sink).map_err(|cause| cause.at(lines.place(offset)));
        sink.game(game, offset as f32 / text.len() as f32);
        !sink.stopped
    })
}

fn game(row: &Row, tables: &Tables, sink: &Sink) -> Result<Record, Cause> {
    let tournament = |name| tables.get("tournament", row.get("tournament"), name);
    let rule_id = if row.get("rule").is_empty() { tournament("rule") } else { row.get("rule") };
    let opening_rule = tables.get("rule", rule_id, "name");
    let rule = if opening_rule.to_ascii_lowercase().contains("gomoku") {
        Rule::Standard
    } else {
        Rule::Renju
    };
    let size = Size::default();
    let mut builder = Builder::new(sink.rules(Some(size), Some(rule))?);
    for (word, number) in row.get("move").split_whitespace().zip(1..) {
        word.parse::<Move>().map_err(|_| Cause::NotAMove(excerpt(word)))?;
        builder.play(move_on(size, word)?)?;
        if number == 5 && !row.get("alt").is_empty() {
            let offers = row.get("alt").split(|c: char| !c.is_ascii_alphanumeric());
            builder.notes().offered =
                offers.filter_map(|word| word.parse().ok()).filter(|&p| size.contains(p)).collect();
        }
    }

    let header = &mut builder.record.header;
    header.players = ByColor::from_fn(|color| {
        let part = |name| tables.get("player", row.get(color.name()), name);
        Player::named(&format!("{} {}", part("name"), part("surname")))
    });
    header.event = tournament("name").to_owned();
    header.date =
        iso_date(tournament("start")).or_else(|| iso_date(tournament("year"))).unwrap_or_default();
    header.add_details([("RO", row.get("round")), ("GC", row.get("info")), ("ON", opening_rule)]);
    Ok(builder.finish(match row.get("bresult") {
        "1" => Some(Outcome::win(Color::Black, Ending::Unstated)),
        "0" => Some(Outcome::win(Color::White, Ending::Unstated)),
        "0.5" | "0,5" => Some(Outcome::draw(Ending::Unstated)),
        _ => None,
    }))
}
