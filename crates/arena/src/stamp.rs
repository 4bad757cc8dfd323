//! What a game's record says of its part in a contest.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use wuzi_record::{NodeId, PlayerKind, Record};
use wuzi_rules::{Color, Rules, Seat};

use crate::Entrant;

const PROPERTY: &str = "XN";
pub const MOST_PLAYERS: usize = 100;

/// The default is that of a match stored before there were stamps.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stamp {
    pub tournament: bool,
    /// The players' places in the contest, from 0 and the lower first, and their programs' checksums.
    pub places: [usize; 2],
    pub checksums: [Option<String>; 2],
}

impl Default for Stamp {
    fn default() -> Self {
        Self { tournament: false, places: [0, 1], checksums: [None, None] }
    }
}

impl Stamp {
    /// `None` if it has one that makes no sense.
    pub fn of(record: &Record) -> Option<Self> {
        let text = record.notes(NodeId::ROOT).property(PROPERTY);
        let stamp: Self = serde_json::from_str(text.as_deref().unwrap_or("{}")).ok()?;
        let [first, second] = stamp.places;
        (first < second && second < if stamp.tournament { MOST_PLAYERS } else { 2 })
            .then_some(stamp)
    }

    pub fn keep_in(&self, record: &mut Record) {
        let text = serde_json::to_string(self).expect("numbers and strings");
        record.notes_mut(NodeId::ROOT).set_property(PROPERTY, Some(&text));
    }
}

/// Games are numbered from 1. In the odd ones the player of the lower place starts out with Black.
/// For each seat, 0 if that player has it and 1 if the other.
pub(crate) fn sides(number: usize, rules: Rules) -> [usize; 2] {
    let is_exchanged = (number % 2 == 1) != (rules.first() == Color::Black);
    Seat::ALL.map(|seat| seat as usize ^ usize::from(is_exchanged))
}

/// Which program has a place. Its name does not say: two builds often share one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Identity {
    pub kind: PlayerKind,
    /// Of an outside engine's file, if that was named by its path.
    pub checksum: Option<String>,
}

impl Identity {
    pub fn of(entrant: &Entrant) -> Self {
        let bytes = entrant.program().and_then(|program| std::fs::read(program.path).ok());
        let digits =
            |bytes| Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        Self { kind: entrant.player.kind.clone(), checksum: bytes.map(digits) }
    }

    /// Where both have a checksum.
    pub fn has_same_file(&self, other: &Self) -> Option<bool> {
        self.checksum.as_ref().zip(other.checksum.as_ref()).map(|(own, other)| own == other)
    }
}
