//! The fitted numbers: one flat array for the side to move, and where each table lies in it.

#![allow(missing_docs, reason = "public only to the trainer")]

use wuzi_rules::{ByColor, Rule};

use super::combo::COMBOS;

/// The worth of an empty point, by the mover's combination there.
pub const VALUE_OWN: usize = 0;
/// The same by the opponent's combination.
pub const VALUE_OPPOSING: usize = VALUE_OWN + COMBOS;
/// The worth of the kinds of threat that each side has in hand.
pub const VALUE_SITUATION: usize = VALUE_OPPOSING + COMBOS;
pub const SITUATIONS: usize = 1 << 9;
/// Move order in a quiet position; the same tables follow for defending against a three.
pub const POLICY: usize = VALUE_SITUATION + SITUATIONS;

/// Within a policy: by the mover's combination, and by the opponent's.
pub const POLICY_OWN: usize = 0;
pub const POLICY_OPPOSING: usize = POLICY_OWN + COMBOS;
/// Within a policy: by the offset from the last move, and from the one before.
pub const POLICY_LAST: usize = POLICY_OPPOSING + COMBOS;
pub const POLICY_SECOND_LAST: usize = POLICY_LAST + OFFSETS;
pub const OFFSETS: usize = 64;
pub const POLICY_LEN: usize = POLICY_SECOND_LAST + OFFSETS;
/// A policy score is the logarithm of a move's odds times this.
pub const POLICY_SCALE: i32 = 64;

pub const LEN: usize = POLICY + 2 * POLICY_LEN;

/// The name and version of the layout above. Little-endian 16-bit weights follow it.
const HEADER: &[u8] = b"WUZITAB1";

#[derive(Clone)]
pub struct Weights(pub Box<[i16; LEN]>);

impl Weights {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (pairs, []) = bytes.strip_prefix(HEADER)?.as_chunks() else { return None };
        let values: Vec<i16> = pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        values.try_into().ok().map(Self)
    }

    #[cfg(feature = "training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        HEADER.iter().copied().chain(self.0.iter().flat_map(|value| value.to_le_bytes())).collect()
    }

    /// The weights for each side to move. Caro borrows those of the rule with the same overlines.
    pub fn built_in(rule: Rule) -> ByColor<Self> {
        let files: ByColor<&[u8]> = match rule {
            Rule::Freestyle | Rule::Caro => ByColor::from_fn(|_| FREESTYLE),
            Rule::Standard | Rule::CaroExact => ByColor::from_fn(|_| STANDARD),
            Rule::Renju => ByColor::new(RENJU_BLACK, RENJU_WHITE),
        };
        ByColor::from_fn(|color| {
            Self::from_bytes(files[color]).expect("the built-in files are whole")
        })
    }
}

static FREESTYLE: &[u8] = include_bytes!("../../weights/freestyle.bin");
static STANDARD: &[u8] = include_bytes!("../../weights/standard.bin");
static RENJU_BLACK: &[u8] = include_bytes!("../../weights/renju-black.bin");
static RENJU_WHITE: &[u8] = include_bytes!("../../weights/renju-white.bin");
