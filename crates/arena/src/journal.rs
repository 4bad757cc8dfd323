//! A contest's games, kept as SGF as they finish. The file is all that resuming or merging needs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use wuzi_record::{ReadOptions, Record};

use crate::entrant::name_of;
use crate::stamp::{Identity, Stamp, sides};
use crate::{Contest, Error, Format, Standings};

/// How each of our games begins.
const START: &[u8] = b"(;FF[4]GM[4]";

/// The default takes the games of whichever contest comes first, as a merge does.
#[derive(Default)]
pub struct Journal {
    name: Option<String>,
    /// By place.
    identities: BTreeMap<usize, Identity>,
    /// Whether they are those of a contest that is to go on. A merge's games may be from other machines.
    is_resuming: bool,
    /// The players whose programs were not the same file in all the games.
    pub rebuilt: BTreeSet<String>,
    standings: Standings,
    file: Option<File>,
}

impl Journal {
    /// It takes only this contest's games.
    pub fn of(contest: &Contest) -> Self {
        let names = contest.players().iter().map(name_of).collect();
        Self {
            name: Some(contest.name()),
            identities: contest.entrants.iter().map(Identity::of).enumerate().collect(),
            is_resuming: true,
            standings: Standings::new(names, contest.format != Format::Match),
            ..Self::default()
        }
    }

    /// With the same contest in mind, and none of its games.
    pub fn emptied(self) -> Self {
        Self { standings: Standings::default(), file: None, ..self }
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

    fn recognise(&mut self, place: usize, found: Identity) -> Result<(), Error> {
        let is_like = |known: &Identity| {
            known.kind == found.kind || known.has_same_file(&found) == Some(true)
        };
        let is_another =
            |(&other, known): (&usize, &Identity)| other != place && known.kind == found.kind;
        let has_another_place = self.identities.iter().any(is_another);
        let is_like_some = self.identities.values().any(is_like);
        let known = self.identities.entry(place).or_insert_with(|| found.clone());
        let is_exchanged = has_another_place || (is_like_some && !is_like(known));
        if known.kind != found.kind && (self.is_resuming || is_exchanged) {
            let [expected, found] = [&known.kind, &found.kind].map(ToString::to_string);
            return Err(Error::OtherPlayer { number: place + 1, expected, found });
        } else if known.has_same_file(&found) == Some(false) {
            if self.is_resuming {
                return Err(Error::ChangedPlayer(found.kind.to_string()));
            }
            self.rebuilt.insert(found.kind.to_string());
        }
        Ok(())
    }

    /// A game that is here already is not counted again.
    pub(crate) fn add(&mut self, record: &Record) -> Result<(), Error> {
        let header = &record.header;
        let number =
            header.title.parse().ok().filter(|&number| number > 0 && header.result.is_some());
        let (number, stamp) = number.zip(Stamp::of(record)).ok_or(Error::NotAMatch)?;
        let name = self.name.get_or_insert_with(|| header.event.clone());
        if *name != header.event {
            return Err(Error::OtherMatch { expected: name.clone(), found: header.event.clone() });
        }
        for (player, side) in record.seats().into_iter().zip(sides(number, record.rules())) {
            let found = Identity { kind: player.kind, checksum: stamp.checksums[side].clone() };
            self.recognise(stamp.places[side], found)?;
        }
        if self.standings.games.contains_key(&number) {
            return Ok(());
        }
        if let Some(file) = &mut self.file {
            let written =
                wuzi_record::write(std::slice::from_ref(record), wuzi_record::Format::Sgf);
            file.write_all(&written.map_err(io::Error::other)?.bytes)?;
            file.sync_data()?;
        }
        self.standings.add(number, &stamp, record).ok_or(Error::NotAMatch)
    }
}
