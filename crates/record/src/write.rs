//! Writing, and owning up to what a format cannot hold.

use std::collections::BTreeSet;

use wuzi_rules::{Color, Move, Point, Position, Rule, Rules, Size};

use crate::formats::{move_text, psq, renlib, sgf};
use crate::{Format, Header, NodeId, Notes, Record, diagram};

/// Something in a record that the written file lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Omission {
    OtherGames,
    Variations,
    Comments,
    /// Labels, marks, swaps and offered moves.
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
    #[error("the file's name must end in .sgf, .psq, .lib, .txt, .png or .svg")]
    UnknownExtension,
    #[error("a RenLib file holds only a 15×15 board")]
    RenLibSize,
    #[error("there is no game to write")]
    NoGame,
}

/// SGF holds every record; the other formats only the first.
pub fn write(records: &[Record], format: Format) -> Result<Written, WriteError> {
    let record = records.first().ok_or(WriteError::NoGame)?;
    let mut omitted = omissions(records, format);
    let bytes = match format {
        Format::Sgf => {
            let mut text = String::new();
            records.iter().for_each(|record| sgf::write(record, &mut text));
            text.into_bytes()
        }
        Format::RenLib if record.rules().size() != Size::default() => {
            return Err(WriteError::RenLibSize);
        }
        Format::RenLib => renlib::write(&Alternating::of(record, &mut omitted)),
        Format::MoveText => {
            let Alternating(record) = Alternating::of(record, &mut omitted);
            move_text::write(&record.moves().map(|(_, mv)| mv).collect::<Vec<_>>()).into_bytes()
        }
        Format::Psq => {
            let Alternating(record) = Alternating::of(record, &mut omitted);
            omitted.extend(
                record.moves().any(|(_, mv)| mv == Move::Pass).then_some(Omission::LaterMoves),
            );
            let timed = |node| {
                Some((record.turn(node)?.1.point()?, record.notes(node).millis.unwrap_or(0)))
            };
            psq::write(
                record.rules().size(),
                record.line_from(NodeId::ROOT).skip(1).map_while(timed),
            )
            .into_bytes()
        }
        Format::Png => diagram::png(record),
        Format::Svg => diagram::svg(record).into_bytes(),
    };
    Ok(Written { bytes, omitted })
}

fn omissions(records: &[Record], format: Format) -> BTreeSet<Omission> {
    let [record, others @ ..] = records else { return BTreeSet::new() };
    if format == Format::Sgf {
        return BTreeSet::new();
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

/// A record for the formats without colours: each node is a move, and the colours take turns.
pub(crate) struct Alternating(pub Record);

impl Alternating {
    /// Passes fill in where one colour plays twice.
    fn of(source: &Record, omitted: &mut BTreeSet<Omission>) -> Self {
        let mut copy = Self(Record::new(source.rules()));
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((node, mut at)) = waiting.pop() {
            let notes = source.notes(node);
            // A stone taken off the board cannot be told as moves.
            if node != NodeId::ROOT && notes.setup.iter().any(|stone| stone.1.is_none()) {
                omitted.insert(Omission::LaterMoves);
                continue;
            }
            if !notes.setup.is_empty() {
                omitted.insert(Omission::Setup);
                at = copy.place_setup(at, &notes.setup, source.rules());
            }
            if let Some((color, mv)) = source.turn(node) {
                at = copy.push(at, color, mv);
            } else if node != NodeId::ROOT
                && source.next(node).is_none()
                && source.next_sibling(node).is_some()
            {
                // The main line ends here, which only an empty node can say.
                omitted.insert(Omission::Variations);
                copy.keep_notes(at, notes);
                waiting.retain(|&(other, _)| source.parent(other) != source.parent(node));
                continue;
            }
            copy.keep_notes(at, notes);
            if let Some(color) = notes.to_move {
                at = copy.give_turn(at, color);
            }
            let first_child = waiting.len();
            waiting.extend(source.children(node).map(|child| (child, at)));
            waiting[first_child..].reverse();
        }
        copy
    }

    fn to_move(&self, at: NodeId) -> Color {
        self.0.turn(at).map_or(self.0.rules().first(), |(color, _)| !color)
    }

    fn child(&mut self, at: NodeId, color: Color, mv: Move) -> NodeId {
        self.0.child_with(at, color, mv).unwrap_or_else(|| self.0.add(at, Some((color, mv))))
    }

    fn give_turn(&mut self, at: NodeId, color: Color) -> NodeId {
        if self.to_move(at) == color { at } else { self.child(at, !color, Move::Pass) }
    }

    fn push(&mut self, at: NodeId, color: Color, mv: Move) -> NodeId {
        let at = self.give_turn(at, color);
        self.child(at, color, mv)
    }

    fn place_setup(
        &mut self,
        mut at: NodeId,
        setup: &[(Point, Option<Color>)],
        rules: Rules,
    ) -> NodeId {
        let mut position = Position::new(rules);
        setup.iter().for_each(|&(point, stone)| position.set_stone(point, stone));
        let mut stones: Vec<(Point, Color)> = position.stones().collect();
        while !stones.is_empty() {
            let (point, color) = stones
                .remove(stones.iter().position(|stone| stone.1 == self.to_move(at)).unwrap_or(0));
            at = self.push(at, color, Move::Place(point));
        }
        at
    }

    fn keep_notes(&mut self, at: NodeId, notes: &Notes) {
        if *notes != Notes::NONE {
            let kept = self.0.notes_mut(at);
            kept.comment = format!("{}\n{}", kept.comment, notes.comment).trim().to_owned();
            kept.labels.extend_from_slice(&notes.labels);
            (kept.marked, kept.millis) =
                (kept.marked || notes.marked, kept.millis.or(notes.millis));
        }
    }
}
