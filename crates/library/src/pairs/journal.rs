//! Games that are still on their way to the store, as one text that can be put down at once.

use serde::{Deserialize, Serialize};
use wuzi_book::Logged;

use crate::text::{from_sgf, to_sgf};
use crate::{Error, Progress, Store, Unsaved, Version};

#[derive(Serialize, Deserialize)]
struct Noted {
    base: Option<Version>,
    sgf: String,
    progress: Option<Progress>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    changes: Option<Vec<Logged>>,
}

pub fn write_journal(games: &[Unsaved]) -> Result<String, Error> {
    let note = |game: &Unsaved| {
        Ok(Noted {
            base: game.base,
            sgf: to_sgf(&game.record)?,
            progress: game.progress,
            changes: game.changes.clone(),
        })
    };
    let noted: Vec<Noted> = games.iter().map(note).collect::<Result<_, Error>>()?;
    Ok(serde_json::to_string(&noted).expect("numbers and strings"))
}

/// Stores what a closed page left. A game that had arrived after all is stored once.
pub fn replay_journal(store: &mut impl Store, journal: &str) -> Result<(), Error> {
    let noted: Vec<Noted> =
        serde_json::from_str(journal).map_err(|error| Error::Damaged(error.to_string()))?;
    for Noted { base, sgf, progress, changes } in noted {
        match store.save(&Unsaved { base, record: from_sgf(sgf.as_bytes())?, progress, changes }) {
            // Changes to a state that is gone have nowhere to go.
            Ok(_) | Err(Error::Overtaken) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
