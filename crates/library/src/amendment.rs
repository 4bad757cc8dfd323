//! Changes to a large record, which are stored beside it until it is next opened.

use wuzi_book::{Change, Logged};
use wuzi_record::Record;

use crate::Error;
use crate::text::fingerprint;

pub(crate) fn to_json(change: &Change) -> String {
    serde_json::to_string(change).expect("numbers and strings")
}

/// Those of the changes made since `base` that a record at `present` still lacks, and its revision
/// with them. A revision follows from the one before, so changes that come twice are made once.
pub(crate) fn outstanding(
    base: i64,
    present: i64,
    changes: &[Logged],
) -> Result<(&[Logged], i64), Error> {
    let mut revisions = vec![base];
    for logged in changes {
        revisions.push(fingerprint(&format!(
            "{}{}",
            revisions[revisions.len() - 1],
            to_json(&logged.change)
        )));
    }
    let made =
        revisions.iter().position(|&revision| revision == present).ok_or(Error::Overtaken)?;
    Ok((&changes[made..], revisions[changes.len()]))
}

/// Says whether all could be made. After one that cannot, the rest would land in wrong places.
pub(crate) fn replay(record: &mut Record, changes: &[String]) -> bool {
    changes.iter().all(|json| {
        serde_json::from_str::<Change>(json).ok().and_then(|change| change.apply(record)).is_some()
    })
}
