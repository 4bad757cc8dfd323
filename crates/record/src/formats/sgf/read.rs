use wuzi_rules::{Action, Color, Move, Point, Size};

use super::color_in;
use super::game_info::GameInfo;
use super::syntax::{Property, Scanner, Token, find_game};
use crate::builder::{Builder, point_from_top};
use crate::read::Sink;
use crate::text::{LineCounter, excerpt};
use crate::{Cause, MAX_LINE_NODES, Notes, ReadError, Record};

/// Shapes drawn on points, which become labels.
const SHAPES: [(&str, &str); 4] = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];

pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let scanner = Scanner { text, offset: 0, token_start: 0, properties: Vec::new() };
    let mut reader = Reader { scanner, lines: LineCounter::new(text), depth: 0 };
    while let Some(start) = find_game(text, reader.scanner.offset).filter(|_| !sink.stopped) {
        (reader.scanner.offset, reader.depth) = (start, 0);
        let game = reader.game(sink).map_err(|cause| reader.locate(cause));
        if let Err(ReadError { cause: Cause::TooDeep | Cause::TooManyNodes, .. }) = game {
            return game.map(drop);
        }
        reader.skip_to_depth(0);
        sink.game(game, reader.scanner.offset as f32 / text.len() as f32);
    }
    Ok(())
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    lines: LineCounter<'a>,
    /// How many brackets are open.
    depth: usize,
}

impl Reader<'_> {
    fn locate(&mut self, cause: Cause) -> ReadError {
        cause.at(self.lines.place(self.scanner.token_start))
    }

    fn next(&mut self) -> Result<Token, Cause> {
        let before = self.scanner.offset;
        let token = self.scanner.next()?;
        // No root comes after a game's first bracket, so the game before has lost its end.
        let is_root = |property: &Property| matches!(&*property.0, "GM" | "FF");
        if self.depth > 1
            && self.scanner.text[..before].ends_with('(')
            && self.scanner.properties.iter().any(is_root)
        {
            (self.scanner.offset, self.depth) = (before - 1, 0);
            return Err(Cause::expected(")", &self.scanner.text[before - 1..]));
        }
        match token {
            Token::Open if self.depth == MAX_LINE_NODES => return Err(Cause::TooDeep),
            Token::Open => self.depth += 1,
            Token::Close => self.depth -= 1,
            Token::Node => {}
        }
        Ok(token)
    }

    /// Passes over the rest of a bad game or branch, whatever it holds.
    fn skip_to_depth(&mut self, depth: usize) {
        while self.depth > depth && self.scanner.offset < self.scanner.text.len() {
            let before = self.scanner.offset;
            if self.next().is_err() && self.scanner.offset == before {
                self.scanner.offset = self.scanner.text.ceil_char_boundary(before + 1);
            }
        }
    }

    fn game(&mut self, sink: &mut Sink) -> Result<Record, Cause> {
        self.next()?;
        self.next()?;
        let info = GameInfo(&self.scanner.properties);
        let (stated, rule_is_known) = (info.result(), info.rule().or(sink.options.rule).is_some());
        let mut builder = Builder::new(info.rules(sink.options)?);
        builder.record.header = info.header();
        let mut branches = Vec::new();
        let (mut token, mut is_root, mut on_main_line) = (Ok(Token::Node), true, true);
        loop {
            let added = token.and_then(|token| {
                match token {
                    Token::Open => branches.push(builder.at),
                    Token::Close => on_main_line = false,
                    Token::Node => {
                        return add_node(&mut builder, &self.scanner.properties, is_root);
                    }
                }
                Ok(None)
            });
            match added {
                Ok(None) => {}
                Ok(Some(clash)) if on_main_line && !sink.options.lenient => return Err(clash),
                Ok(Some(clash)) => sink.warn(self.locate(clash)),
                Err(cause @ (Cause::OffBoard { .. } | Cause::Expected { .. }))
                    if !on_main_line && self.depth > 1 =>
                {
                    sink.warn(self.locate(cause));
                    self.skip_to_depth(self.depth - 1);
                }
                Err(cause) => return Err(cause),
            }
            if self.depth == 0 {
                break;
            }
            branches.drain(self.depth - 1..).rev().for_each(|mark| builder.rewind(mark));
            (token, is_root) = (self.next(), false);
        }
        if !rule_is_known {
            builder.infer_exact_five();
        }
        Ok(builder.finish(stated))
    }
}

/// Returns the complaint if the move lands on a stone.
fn add_node(
    builder: &mut Builder,
    properties: &[Property],
    is_root: bool,
) -> Result<Option<Cause>, Cause> {
    let size = builder.size();
    let (mut notes, mut turns) = (Notes::NONE, Vec::new());
    for (name, value) in properties {
        let (name, value) = (&**name, &**value);
        match name {
            "B" | "W" => {
                turns.push((color_in(name).unwrap_or(Color::Black), move_in(value, size)?))
            }
            "AB" | "AW" | "AE" => notes
                .setup
                .extend(points_in(value, size)?.into_iter().map(|at| (at, color_in(&name[1..])))),
            "PL" => notes.to_move = color_in(value),
            "C" | "N" if !notes.comment.is_empty() => {
                notes.comment = format!("{}\n{value}", notes.comment)
            }
            "C" | "N" => notes.comment = value.to_owned(),
            "HO" => notes.marked = true,
            "XD" => {
                if let Ok(Action::Decide(decision)) = value.parse() {
                    notes.decision = Some(decision);
                }
            }
            "XT" => notes.millis = value.parse().ok(),
            // A mark that is off the board harms nothing.
            "LB" => notes.labels.extend(
                value
                    .split_once(':')
                    .and_then(|(at, text)| Some((point_in(at, size).ok()?, text.to_owned()))),
            ),
            "5A" | "FA" => notes.offered.extend(point_in(value, size)),
            _ => {
                for (_, shape) in SHAPES.iter().filter(|shape| shape.0 == name) {
                    notes.labels.extend(
                        points_in(value, size)
                            .into_iter()
                            .flatten()
                            .map(|at| (at, shape.to_string())),
                    );
                }
            }
        }
    }
    notes.setup.iter().for_each(|&(point, stone)| builder.occupy(point, stone.is_some()));
    if turns.is_empty() && !is_root {
        builder.add(None)?;
    }
    let mut clash = None;
    for turn in turns {
        clash = clash.or(builder.clash(turn.1));
        builder.add(Some(turn))?;
    }
    if notes != Notes::NONE {
        *builder.notes() = notes;
    }
    Ok(clash)
}

fn point_in(value: &str, size: Size) -> Result<Point, Cause> {
    match value.trim().to_ascii_lowercase().as_bytes() {
        &[x @ b'a'..=b'z', y @ b'a'..=b'z'] => {
            point_from_top(size, (x - b'a').into(), (y - b'a').into(), || {
                format!("[{}]", excerpt(value))
            })
        }
        _ => Err(Cause::expected("a point such as [hh]", value)),
    }
}

/// `tt` is a pass only where it is not a point.
fn move_in(value: &str, size: Size) -> Result<Move, Cause> {
    point_in(value, size).map(Move::Place).or_else(|cause| {
        if matches!(value.trim(), "" | "tt") { Ok(Move::Pass) } else { Err(cause) }
    })
}

/// One point, or the rectangle between two.
fn points_in(value: &str, size: Size) -> Result<Vec<Point>, Cause> {
    let Some((first, second)) = value.split_once(':') else {
        return if value.is_empty() { Ok(Vec::new()) } else { Ok(vec![point_in(value, size)?]) };
    };
    let (first, second) = (point_in(first, size)?, point_in(second, size)?);
    let between = |a: i32, b: i32, c: i32| a.min(b) <= c && c <= a.max(b);
    let inside = |at: &Point| {
        between(first.column(), second.column(), at.column())
            && between(first.row(), second.row(), at.row())
    };
    Ok(size.points().filter(inside).collect())
}
