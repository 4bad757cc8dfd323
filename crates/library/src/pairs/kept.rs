//! The JSON under each key.

use serde::{Deserialize, Serialize};

use crate::pairs::summary::KeptSummary;
use crate::text::fingerprint;
use crate::{RatedGame, Training};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct KeptGame {
    pub sgf: String,
    pub depth: Option<usize>,
    pub deleted: bool,
    /// Since format 3.
    pub summary: Option<KeptSummary>,
    /// Since format 4, for a large record. Its SGF then has a key of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub large: Option<KeptLarge>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct KeptLarge {
    pub revision: i64,
    /// What has been done to it since its SGF was written.
    pub changes: Vec<String>,
}

impl KeptGame {
    pub fn revision(&self) -> i64 {
        self.large.as_ref().map_or_else(|| fingerprint(&self.sgf), |large| large.revision)
    }
}

/// A [`KeptGame`] without its record, which a list has no time to read.
#[derive(Deserialize)]
pub(super) struct KeptHead {
    pub deleted: bool,
    pub summary: Option<KeptSummary>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct KeptSlot {
    pub sgf: String,
    pub depth: usize,
    pub saved: String,
    pub order: i64,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct KeptTraining {
    own_puzzles: Vec<String>,
    attempts: Vec<(String, bool)>,
    rated_games: Vec<KeptRatedGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum KeptRatedGame {
    Whole(RatedGame),
    /// Format 1: the level and the score.
    AgainstLevel(u8, f64),
}

impl From<KeptRatedGame> for RatedGame {
    fn from(kept: KeptRatedGame) -> Self {
        /// By level, for as long as format 1 was written.
        const RATINGS: [u32; 11] = [0, 0, 920, 1570, 2190, 2570, 2810, 3040, 3280, 3770, 4210];
        match kept {
            KeptRatedGame::Whole(game) => game,
            KeptRatedGame::AgainstLevel(level, score) => Self {
                opponent: format!("level:{level}"),
                opponent_rating: RATINGS.get(usize::from(level)).copied().unwrap_or(0),
                score,
            },
        }
    }
}

impl From<KeptTraining> for Training {
    fn from(KeptTraining { own_puzzles, attempts, rated_games }: KeptTraining) -> Self {
        let rated_games = rated_games.into_iter().map(RatedGame::from).collect();
        Self { own_puzzles, attempts, rated_games }
    }
}
