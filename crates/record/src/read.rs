//! Finds the format from the content, and gathers what its reader finds.

use std::ops::ControlFlow;

use wuzi_rules::{Color, Rule, Rules, Size};

use crate::encoding::{self, Charset};
use crate::formats::{
    ccgc, classic, move_text, playok, psq, rendb, renlib, rif, sgf, yixin, yixin_db,
};
use crate::{Cause, Encoding, Place, ReadError, Record};

/// The largest input.
pub const MAX_BYTES: usize = 1 << 30;
/// The most nodes in one game or library.
pub const MAX_NODES: usize = 30_000_000;
/// The most nodes in one line of play, and so the deepest nesting.
pub const MAX_LINE_NODES: usize = 5_000;
const MAX_WARNINGS: usize = 100;

/// What the caller knows that a file may not say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// For a file that states none; otherwise 15×15.
    pub size: Option<Size>,
    /// Overrides the file; otherwise freestyle.
    pub rule: Option<Rule>,
    /// Overrides the file; otherwise 5.
    pub connect: Option<i32>,
    /// For a format that has no colours; otherwise Black.
    pub first: Option<Color>,
    /// For text without a byte-order mark; otherwise as the file declares or the bytes suggest.
    pub encoding: Option<Encoding>,
    /// The file's name, which settles the formats that have no signature.
    pub name: String,
    /// Makes a main line that replays an occupied point a warning, not an error.
    pub lenient: bool,
}

/// The games in some input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// At least one.
    pub records: Vec<Record>,
    /// Games and branches that are bad, and other doubts.
    pub warnings: Vec<ReadError>,
}

/// Reads every game. It is an error if not one can be read.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    read_all(options, |sink| dispatch(bytes, sink))
}

/// The same for what is text already. A program that reads only text links no character sets.
pub fn read_str(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = encoding::with_plain_line_ends(text.trim_start_matches('\u{feff}').into());
    read_all(options, |sink| match text.len() {
        ..=MAX_BYTES => dispatch_text(&text, false, sink),
        _ => Err(Cause::TooLarge.at(Place::Whole)),
    })
}

fn read_all(
    options: &ReadOptions,
    dispatch: impl FnOnce(&mut Sink) -> Result<(), ReadError>,
) -> Result<Reading, ReadError> {
    let mut records = Vec::new();
    let take = |record, _| {
        records.push(record);
        ControlFlow::Continue(())
    };
    let warnings = gather(options, take, dispatch)?;
    Ok(Reading { records, warnings })
}

/// Hands over the games one at a time, each with the share of the input read so far, and returns the
/// warnings. After an error, no game has been handed over.
pub fn read_each(
    bytes: &[u8],
    options: &ReadOptions,
    take: impl FnMut(Record, f32) -> ControlFlow<()>,
) -> Result<Vec<ReadError>, ReadError> {
    gather(options, take, |sink| dispatch(bytes, sink))
}

fn gather(
    options: &ReadOptions,
    mut take: impl FnMut(Record, f32) -> ControlFlow<()>,
    dispatch: impl FnOnce(&mut Sink) -> Result<(), ReadError>,
) -> Result<Vec<ReadError>, ReadError> {
    let mut sink = Sink {
        options,
        take: &mut take,
        games: 0,
        skipped: 0,
        stopped: false,
        warnings: Vec::new(),
        unshown: 0,
        failure: None,
    };
    if let Err(error) = dispatch(&mut sink) {
        sink.fail(error, None);
    }
    if sink.games == 0 {
        return Err(sink.failure.unwrap_or(Cause::NoGame.at(Place::Whole)));
    }
    if sink.unshown > 0 {
        sink.warnings.push(Cause::MoreWarnings(sink.unshown).at(Place::Whole));
    }
    Ok(sink.warnings)
}

fn dispatch(bytes: &[u8], sink: &mut Sink) -> Result<(), ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.at(Place::Whole));
    } else if bytes.starts_with(renlib::SIGNATURE) {
        return renlib::read(bytes, sink);
    } else if classic::is_slot_file(bytes) {
        return classic::read_slots(bytes, sink);
    } else if yixin_db::recognises(bytes) {
        return yixin_db::read(bytes, sink);
    }
    let (text, garbled) = encoding::decode(bytes, charset(bytes, sink.options.encoding));
    let (is_binary, extension) = (is_binary(&text), extension(sink.options));
    if yixin::is_pos(bytes)
        && (extension == "pos"
            || (extension.is_empty()
                && (is_binary || yixin::is_no_text(bytes))
                && sgf::find_game(&text, 0).is_none()))
    {
        return yixin::read_pos(bytes, sink);
    } else if bytes.first() == Some(&renlib::CENTER) && (extension == "lib" || is_binary) {
        return renlib::read(bytes, sink);
    }
    dispatch_text(&text, garbled, sink)
}

fn is_binary(text: &str) -> bool {
    text.chars().take(1024).any(|c| c.is_control() && !c.is_whitespace())
}

fn extension(options: &ReadOptions) -> String {
    options.name.rsplit_once('.').map_or("", |(_, after)| after).to_ascii_lowercase()
}

fn dispatch_text(text: &str, garbled: bool, sink: &mut Sink) -> Result<(), ReadError> {
    let (sgf_start, extension) = (sgf::find_game(text, 0), extension(sink.options));
    let read_text = match () {
        () if rif::recognises(text, sgf_start) => rif::read,
        () if sgf_start.is_some() => sgf::read,
        () if is_binary(text) || text.trim_start().starts_with('<') => {
            return Err(Cause::UnknownFormat.at(Place::Whole));
        }
        () if playok::recognises(text) => playok::read,
        () if ccgc::recognises(text) => ccgc::read,
        () if rendb::recognises(text) => rendb::read,
        () if psq::recognises(text) => psq::read,
        () if yixin::is_sav(text) => yixin::read_sav,
        () if psq::is_rec(text) => psq::read_rec,
        () if classic::is_move_log(text) => classic::read_move_log,
        // Empty text is the empty board, but an empty file of another kind has lost its game.
        () if text.trim().is_empty() && !matches!(extension.as_str(), "" | "txt") => return Ok(()),
        () => move_text::read,
    };
    if garbled {
        sink.warn(Cause::Garbled.at(Place::Whole));
    }
    read_text(text, sink)
}

fn charset(bytes: &[u8], named: Option<Encoding>) -> Charset {
    let as_found = || match (sgf::legacy_charset(bytes), Charset::of_file(bytes)) {
        (None, detected) => detected,
        // An editor may have saved it as UTF-8, but a little legacy text can also pass for that.
        (Some(_), Charset { encoding, .. }) if encoding == Encoding::UTF_8 => {
            Charset { encoding, is_in_doubt: true }
        }
        (Some(declared), _) => Charset::known(declared),
    };
    named.map_or_else(as_found, Charset::known)
}

/// Where a reader puts what it finds.
pub(crate) struct Sink<'a> {
    pub options: &'a ReadOptions,
    take: &'a mut dyn FnMut(Record, f32) -> ControlFlow<()>,
    games: usize,
    skipped: usize,
    /// Whether the caller wants no more games.
    pub stopped: bool,
    warnings: Vec<ReadError>,
    unshown: usize,
    failure: Option<ReadError>,
}

impl Sink<'_> {
    pub fn game(&mut self, game: Result<Record, ReadError>, progress: f32) {
        match game {
            Ok(_) if self.stopped => {}
            Ok(record) => {
                self.games += 1;
                self.stopped = (self.take)(record, progress).is_break();
            }
            Err(error) => {
                self.skipped += 1;
                self.fail(error, Some(self.games + self.skipped));
            }
        }
    }

    /// It is the error if no game can be read, and otherwise a warning.
    fn fail(&mut self, error: ReadError, skipped_game: Option<usize>) {
        self.failure.get_or_insert_with(|| error.clone());
        self.warn(ReadError { skipped_game, ..error });
    }

    /// For a format that holds one game.
    pub fn only_game(&mut self, record: Record) -> Result<(), ReadError> {
        self.game(Ok(record), 1.0);
        Ok(())
    }

    pub fn warn(&mut self, warning: ReadError) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning);
        } else {
            self.unshown += 1;
        }
    }

    /// The rules for a file that states at most a size and a rule.
    pub fn rules(&self, size: Option<Size>, rule: Option<Rule>) -> Result<Rules, Cause> {
        let options = self.options;
        let (size, rule) =
            (size.or(options.size).unwrap_or_default(), options.rule.or(rule).unwrap_or_default());
        Ok(Rules::new(
            size,
            options.connect.unwrap_or(5),
            rule,
            options.first.unwrap_or(Color::Black),
        )?)
    }
}
