//! A network as a file. `docs/reference/network.md` has the format.

#![allow(missing_docs, reason = "public only to the trainer")]

use std::io::{self, Read};

use wuzi_rules::Rules;

use super::layout::{LANES, SECTIONS, SIGNAL_REACH, Section};

static BUILT_IN: &[u8] = include_bytes!("../../../weights/network.bin");

/// No more of a file is read, since no network is as long.
const MOST_BYTES: u64 = 2 << 20;
const MAGIC: &[u8] = b"WUZINET";
const VERSION: u8 = 1;
const SHAPE: [u16; 4] =
    [LANES as u16, SIGNAL_REACH as u16, SECTIONS[0].rows as u16, SECTIONS[1].rows as u16];
/// The magic, the version, the shape, the scope and the checksum.
const HEADER_LEN: usize = MAGIC.len() + 1 + 8 + 4 + 4;

/// Why a file is not a network that this engine can use.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not a Wuzi network")]
    NotANetwork,
    #[error("it is a network of format {0}, and this Wuzi reads format {VERSION}")]
    Version(u8),
    #[error("it is a network of another shape than this Wuzi was built for")]
    Shape,
    #[error("it is cut short: it has {found} bytes of {expected}")]
    CutShort { found: usize, expected: usize },
    #[error("it is damaged: it goes on after its {expected} bytes")]
    TooLong { expected: usize },
    #[error("it is damaged: its checksum does not match")]
    Checksum,
    #[error("it has a weight that is out of range")]
    Range,
}

/// The games that a network is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scope {
    /// A bit for each rule, in the order of `Rule::ALL`.
    rules: u16,
    /// The shortest and the longest side.
    sides: [u8; 2],
}

impl Scope {
    #[cfg(any(test, feature = "training"))]
    pub fn new(rules: &[wuzi_rules::Rule], sides: [u8; 2]) -> Self {
        Self { rules: rules.iter().fold(0, |bits, &rule| bits | 1 << rule as u16), sides }
    }

    pub fn contains(self, rules: Rules) -> bool {
        let sides = i32::from(self.sides[0])..=i32::from(self.sides[1]);
        rules.connect() == 5
            && self.rules >> rules.rule() as u16 & 1 == 1
            && sides.contains(&rules.size().width())
            && sides.contains(&rules.size().height())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    pub scope: Scope,
    /// The weights of each of `SECTIONS`, row by row.
    pub sections: [Vec<i16>; SECTIONS.len()],
}

impl Section {
    fn is_narrow(self) -> bool {
        self.limit <= i8::MAX.into()
    }

    fn bytes(self) -> usize {
        self.rows * self.columns * if self.is_narrow() { 1 } else { 2 }
    }
}

impl Contents {
    pub fn built_in() -> Self {
        Self::from_bytes(BUILT_IN).expect("the built-in file is whole")
    }

    pub fn read(file: impl Read) -> Result<Self, NetworkError> {
        let mut bytes = Vec::new();
        file.take(MOST_BYTES).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let expected = HEADER_LEN + SECTIONS.map(Section::bytes).into_iter().sum::<usize>();
        let cut_short = NetworkError::CutShort { found: bytes.len(), expected };
        if !bytes.starts_with(MAGIC) {
            return Err(NetworkError::NotANetwork);
        }
        let Some((header, mut body)) = bytes.split_first_chunk::<HEADER_LEN>() else {
            return Err(cut_short);
        };
        let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        if header[7] != VERSION {
            return Err(NetworkError::Version(header[7]));
        } else if [8, 10, 12, 14].map(word) != SHAPE {
            return Err(NetworkError::Shape);
        } else if bytes.len() < expected {
            return Err(cut_short);
        } else if bytes.len() > expected {
            return Err(NetworkError::TooLong { expected });
        } else if header[20..] != checksum(&header[..20], body) {
            return Err(NetworkError::Checksum);
        }
        let sections = SECTIONS.map(|section| {
            let bytes;
            (bytes, body) = body.split_at(section.bytes());
            if section.is_narrow() {
                bytes.iter().map(|&byte| (byte as i8).into()).collect::<Vec<i16>>()
            } else {
                bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
            }
        });
        for (weights, Section { limit, .. }) in sections.iter().zip(SECTIONS) {
            if weights.iter().map(|weight| weight.unsigned_abs()).max() > Some(limit as u16) {
                return Err(NetworkError::Range);
            }
        }
        Ok(Self { scope: Scope { rules: word(16), sides: [header[18], header[19]] }, sections })
    }

    #[cfg(any(test, feature = "training"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = Vec::new();
        for (weights, section) in self.sections.iter().zip(SECTIONS) {
            let width = if section.is_narrow() { 1 } else { 2 };
            body.extend(weights.iter().flat_map(|w| w.to_le_bytes().into_iter().take(width)));
        }
        let shape = SHAPE.map(u16::to_le_bytes);
        let Scope { rules, sides } = self.scope;
        let head = [MAGIC, &[VERSION], shape.as_flattened(), &rules.to_le_bytes(), &sides].concat();
        [&head, &checksum(&head, &body)[..], &body].concat()
    }
}

fn checksum(head: &[u8], body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(head);
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}
