//! A match's games, kept as SGF as they finish. The file is all that resuming or merging needs.

use std::collections::BTreeSet;
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use wuzi_record::{Format, NodeId, ReadOptions, Record};
use wuzi_rules::Referee;

use crate::runner::first_entrants_seat;
use crate::{Error, Tally};

/// How each of our games begins.
const START: &[u8] = b"(;FF[4]GM[4]";

#[derive(Clone, Debug, Default)]
pub struct Standings {
    pub tally: Tally,
    pub numbers: BTreeSet<usize>,
    /// Each entrant's milliseconds and moves.
    times: [(u64, u64); 2],
}

impl Standings {
    /// Each entrant's mean time a move.
    pub fn mean_ms(&self) -> [f64; 2] {
        self.times.map(|(millis, moves)| millis as f64 / moves.max(1) as f64)
    }
}

pub struct Journal {
    /// Known from the first game, if not before.
    name: Option<String>,
    standings: Standings,
    file: Option<File>,
}

impl Journal {
    /// Counts the games of the match with this name, or with `None` of whichever comes first.
    pub fn new(name: Option<String>) -> Self {
        Self { name, standings: Standings::default(), file: None }
    }

    /// Takes in what the file holds, and adds later games to it. A game that a kill cut short is dropped.
    pub fn keep_in(&mut self, path: &Path) -> Result<(), Error> {
        let mut file =
            OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
        file.try_lock().map_err(|_| io::Error::other("another match is writing it"))?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let whole = self.take_in(&bytes)? as u64;
        file.set_len(whole)?;
        io::Seek::seek(&mut file, io::SeekFrom::Start(whole))?;
        self.file = Some(file);
        Ok(())
    }

    /// Adds the games in another journal's file, and returns the length of those that are whole.
    pub fn take_in(&mut self, bytes: &[u8]) -> Result<usize, Error> {
        let whole = bytes.windows(2).rposition(|pair| pair == b")\n").map_or(0, |end| end + 2);
        let rest = &bytes[whole..];
        if !START.starts_with(rest)
            && (!rest.starts_with(START) || rest.trim_ascii_end().ends_with(b")"))
        {
            return Err(Error::NotAMatch);
        } else if whole > 0 {
            let reading = wuzi_record::read(&bytes[..whole], &ReadOptions::default())
                .ok()
                .filter(|r| r.warnings.is_empty());
            reading
                .ok_or(Error::NotAMatch)?
                .records
                .iter()
                .try_for_each(|record| self.add(record))?;
        }
        Ok(whole)
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// A game that is here already is not counted again.
    pub(crate) fn add(&mut self, record: &Record) -> Result<(), Error> {
        let header = &record.header;
        let (number, result) =
            header.title.parse().ok().zip(header.result).ok_or(Error::NotAMatch)?;
        let name = self.name.get_or_insert_with(|| header.event.clone());
        if *name != header.event {
            return Err(Error::OtherMatch { expected: name.clone(), found: header.event.clone() });
        } else if !self.standings.numbers.insert(number) {
            return Ok(());
        }
        if let Some(file) = &mut self.file {
            file.write_all(
                &wuzi_record::write(std::slice::from_ref(record), Format::Sgf)
                    .map_err(io::Error::other)?
                    .bytes,
            )?;
            file.sync_data()?;
        }
        let first = first_entrants_seat(number, record.rules());
        let Standings { tally, times, .. } = &mut self.standings;
        let mut referee = Referee::new(record.game_at(NodeId::ROOT), header.terms);
        for (node, action) in
            record.line_from(NodeId::ROOT).filter_map(|node| Some((node, record.action(node)?)))
        {
            if let Some(millis) = record.notes(node).millis {
                let (total, moves) = &mut times[usize::from(referee.to_act() != first)];
                *total += u64::from(millis);
                *moves += 1;
            }
            referee.act(action, 0).map_err(|_| Error::NotAMatch)?;
        }
        *match result.winner {
            Some(winner) if referee.seat(winner) == first => &mut tally.wins,
            Some(_) => &mut tally.losses,
            None => &mut tally.draws,
        } += 1;
        Ok(())
    }
}
