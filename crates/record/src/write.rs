//! Writing, and owning up to what a format cannot hold.

use std::collections::BTreeSet;

use wuzi_rules::{Color, Move, Rule, Size};

use crate::alternating::Alternating;
use crate::formats::{html, move_text, psq, renlib, sgf};
use crate::{
    DrawOptions, Format, Header, MAX_BYTES, MAX_LINE_NODES, NodeId, Notes, Record, diagram,
};

/// Something in a record that the written file lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Omission {
    OtherGames,
    Variations,
    Comments,
    /// Labels, marks, swaps, offered moves and other programs' properties.
    Marks,
    /// Players, date, event and the like.
    Details,
    /// A result that is not on the board.
    Result,
    /// The rule or the length of a row.
    Rule,
    Size,
    Times,
    /// Set-up stones are written as moves.
    Setup,
    /// White moved first, and is written as Black.
    Colors,
    /// The moves from the first that the format cannot express.
    LaterMoves,
    /// Letters of a label that the font of pictures lacks.
    Letters,
    /// What the engine has found of the positions.
    Evaluations,
}

/// A file's content.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// What to store.
    pub bytes: Vec<u8>,
    /// What the format could not hold.
    pub omitted: BTreeSet<Omission>,
}

/// Why nothing can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum WriteError {
    #[error("the file's name must end in .sgf, .psq, .lib, .txt, .png, .svg, .gif or .html")]
    UnknownExtension,
    #[error("a RenLib file holds only a 15×15 board")]
    RenLibSize,
    #[error("there is no game to write")]
    NoGame,
    #[error("it would be larger than the {} MiB that can be read", MAX_BYTES >> 20)]
    TooLarge,
    #[error("a line of play is longer than the {MAX_LINE_NODES} nodes that can be read")]
    TooDeep,
    #[error("the game has only {0} moves")]
    NoSuchMove(usize),
    #[error("a page holds at most {0} moves, variations included")]
    TooLongForPage(usize),
}

/// SGF holds every record; the other formats only the first.
#[inline(always)]
pub fn write(records: &[Record], format: Format) -> Result<Written, WriteError> {
    write_with(records, format, &DrawOptions::default())
}

/// The same, with a say in how pictures and pages are drawn.
// Inlined, so that a program which names its format links no other writer.
#[inline(always)]
pub fn write_with(
    records: &[Record],
    format: Format,
    options: &DrawOptions,
) -> Result<Written, WriteError> {
    let record = records.first().ok_or(WriteError::NoGame)?;
    let mut omitted = omissions(records, format);
    let bytes = match format {
        Format::Sgf => as_sgf(records)?,
        Format::RenLib => as_renlib(record, &mut omitted)?,
        Format::MoveText => as_move_text(record, &mut omitted),
        Format::Psq => as_psq(record, &mut omitted),
        Format::Png => diagram::png(record, options, &mut omitted)?,
        Format::Svg => diagram::svg(record, options)?.into_bytes(),
        Format::Gif => diagram::gif(record, options, &mut omitted)?,
        Format::Html => html::write(record, options)?.into_bytes(),
    };
    if bytes.len() > MAX_BYTES {
        return Err(WriteError::TooLarge);
    }
    Ok(Written { bytes, omitted })
}

fn as_sgf(records: &[Record]) -> Result<Vec<u8>, WriteError> {
    let mut text = String::new();
    records.iter().try_for_each(|record| sgf::write(record, &mut text))?;
    Ok(text.into_bytes())
}

fn as_renlib(record: &Record, omitted: &mut BTreeSet<Omission>) -> Result<Vec<u8>, WriteError> {
    if record.rules().size() != Size::default() {
        return Err(WriteError::RenLibSize);
    }
    Ok(renlib::write(&Alternating::of(record, omitted).record))
}

fn as_move_text(record: &Record, omitted: &mut BTreeSet<Omission>) -> Vec<u8> {
    let mut copy = Alternating::of(record, omitted);
    let line = copy.playable_line(|_, game| game.outcome().is_none());
    move_text::write(&line.into_iter().map(|(mv, _)| mv).collect::<Vec<_>>()).into_bytes()
}

fn as_psq(record: &Record, omitted: &mut BTreeSet<Omission>) -> Vec<u8> {
    let mut copy = Alternating::of(record, omitted);
    let line = copy.playable_line(|mv, _| mv != Move::Pass);
    let timed = |(mv, notes): (Move, &Notes)| Some((mv.point()?, notes.millis.unwrap_or(0)));
    psq::write(record.rules().size(), line.into_iter().filter_map(timed)).into_bytes()
}

fn omissions(records: &[Record], format: Format) -> BTreeSet<Omission> {
    let [record, others @ ..] = records else { return BTreeSet::new() };
    if format == Format::Sgf {
        return BTreeSet::new();
    } else if matches!(format, Format::Gif | Format::Html) {
        // They are for showing a game, and nobody takes them for a copy of it.
        return BTreeSet::from_iter((!others.is_empty()).then_some(Omission::OtherGames));
    }
    let (is_tree, is_diagram) =
        (format == Format::RenLib, matches!(format, Format::Png | Format::Svg));
    let any = |has: fn(&Notes) -> bool| record.nodes().any(|node| has(record.notes(node)));
    let (header, rules) = (&record.header, record.rules());
    let mut game = wuzi_rules::Game::new(rules);
    record.line_from(NodeId::ROOT).for_each(|node| record.apply(node, &mut game));
    [
        (Omission::OtherGames, !others.is_empty()),
        (
            Omission::Variations,
            !is_tree && record.nodes().any(|node| record.next_sibling(node).is_some()),
        ),
        (Omission::Comments, !is_tree && any(|notes| !notes.comment.is_empty())),
        (Omission::Marks, any(|notes| !notes.offered.is_empty() || notes.decision.is_some())),
        (Omission::Marks, !is_tree && any(|notes| notes.marked || !notes.labels.is_empty())),
        (
            Omission::Marks,
            any(|notes| {
                notes
                    .others
                    .iter()
                    .any(|other| !["N", "XQ", "XM", "XN"].contains(&other.0.as_str()))
            }),
        ),
        (
            Omission::Evaluations,
            any(|notes| notes.other("XQ").chain(notes.other("XM")).next().is_some()),
        ),
        (Omission::Comments, !is_tree && any(|notes| notes.other("N").next().is_some())),
        (
            Omission::Result,
            record.wordings.iter().any(|own| own.name == "RE") && game.outcome().is_none(),
        ),
        (Omission::Details, *header != Header { result: header.result, ..Header::default() }),
        (Omission::Result, header.result.is_some() && game.outcome().is_none()),
        (Omission::Rule, rules.rule() != Rule::Freestyle || rules.connect() != 5),
        (Omission::Size, format == Format::MoveText && rules.size() != Size::default()),
        (Omission::Times, format != Format::Psq && any(|notes| notes.millis.is_some())),
        (Omission::Colors, !is_diagram && rules.first() == Color::White),
    ]
    .into_iter()
    .filter_map(|(omission, applies)| applies.then_some(omission))
    .collect()
}
