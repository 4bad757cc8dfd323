//! The games of a file and their branches. A bad one is passed over, with a warning.

use wuzi_rules::{Ending, Outcome};

use super::game_info::GameInfo;
use super::node;
use super::syntax::{Property, Scanner, Token, find_game};
use crate::builder::Builder;
use crate::read::Sink;
use crate::text::LineCounter;
use crate::{Cause, MAX_LINE_NODES, ReadError, Record};

/// A rectangle sets up hundreds of stones in seven bytes. A file may have this many, and one more
/// for each of its bytes.
const FREE_STONES: usize = 100_000;

pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let mut reader = Reader {
        scanner: Scanner { text, offset: 0, token_start: 0, properties: Vec::new() },
        lines: LineCounter::new(text),
        depth: 0,
        stones_left: FREE_STONES + text.len(),
    };
    while !sink.stopped {
        let end = reader.scanner.offset;
        let start = find_game(text, end);
        // Words between games mean nothing, but moves there have lost a bracket.
        let between = &text[end..start.unwrap_or(text.len())];
        if let Some(offset) = between.find(";B[").or_else(|| between.find(";W[")) {
            sink.warn(Cause::OutsideGame.at(reader.lines.place(end + offset)));
        }
        let Some(start) = start else { break };
        (reader.scanner.offset, reader.depth) = (start, 0);
        let game = reader.game(sink).map_err(|cause| reader.locate(cause));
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
    stones_left: usize,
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
            Token::Open => self.depth += 1,
            Token::Close => self.depth -= 1,
            Token::Node => {}
        }
        Ok(token)
    }

    /// Passes over the rest of a bad game or branch, whatever it holds.
    fn skip_to_depth(&mut self, depth: usize) {
        while self.depth > depth && self.scanner.offset < self.scanner.text.len() {
            if self.next().is_err() && self.scanner.offset == self.scanner.token_start {
                self.scanner.skip_one();
            }
        }
    }

    fn game(&mut self, sink: &mut Sink) -> Result<Record, Cause> {
        self.next()?;
        self.next()?;
        let info = GameInfo::take(&mut self.scanner.properties);
        let mut stated = info.result();
        // Whatever Wuzi has written, it reads.
        let is_lenient = sink.options.lenient || info.is_by_wuzi();
        let mut builder = Builder::new(info.rules(sink.options)?);
        builder.record.header = info.header();
        let mut branches = Vec::new();
        let (mut token, mut is_root, mut on_main_line) = (Ok(Token::Node), true, true);
        let mut resigned = None;
        loop {
            let added = token.and_then(|token| {
                match token {
                    Token::Open if branches.len() == MAX_LINE_NODES => return Err(Cause::TooDeep),
                    Token::Open => branches.push(builder.at),
                    Token::Close => on_main_line = false,
                    Token::Node => {
                        let properties = &self.scanner.properties;
                        let added =
                            node::add(&mut builder, properties, is_root, &mut self.stones_left)?;
                        if on_main_line {
                            resigned = added.resigned;
                        }
                        return Ok(added.clash);
                    }
                }
                Ok(None)
            });
            match added {
                Ok(None) => {}
                Ok(Some(clash)) if on_main_line && !is_lenient => return Err(clash),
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
            // A bad branch that the file ends in leaves more brackets open than were entered.
            let open = branches.len().min(self.depth - 1);
            branches.drain(open..).rev().for_each(|mark| builder.rewind(mark));
            (token, is_root) = (self.next(), false);
        }
        if let Some(color) = resigned {
            stated = Some(Outcome::win(!color, Ending::Resignation));
        }
        if info.rule().or(sink.options.rule).is_none() {
            builder.infer_exact_five();
        }
        let mut record = builder.finish(stated);
        record.wordings = info.wordings(&record, sink.options);
        Ok(record)
    }
}
