use rusqlite::params;
use wuzi_record::Record;

use super::{Error, Library};
use crate::text::{from_sgf, to_sgf};
use crate::{Mode, SLOTS, Slot};

impl Library {
    /// Saves into a slot, numbered from 0, of the mode that the record's players make.
    pub fn save_slot(
        &mut self,
        number: usize,
        record: &Record,
        depth: usize,
        now: &str,
    ) -> Result<(), Error> {
        let (mode, sgf) = (Mode::of(&record.header.players).name(), to_sgf(record)?);
        let save = "INSERT OR REPLACE INTO slots VALUES (?, ?, ?, ?, ?, (SELECT coalesce(max(sequence), 0) + 1 FROM slots))";
        self.with(|connection| {
            Ok(connection
                .execute(save, params![mode, number as i64, sgf, depth as i64, now])
                .map(drop)?)
        })
    }

    pub fn slots(&mut self, mode: Mode) -> Result<[Option<Slot>; SLOTS], Error> {
        self.with(|connection| {
            let mut slots: [Option<Slot>; SLOTS] = Default::default();
            let mut statement = connection.prepare_cached(
                "SELECT number, sgf, depth, saved, sequence FROM slots WHERE mode = ?",
            )?;
            let mut rows = statement.query([mode.name()])?;
            while let Some(row) = rows.next()? {
                if let Some(slot) = slots.get_mut(row.get::<_, u32>(0)? as usize) {
                    let (record, depth) = (
                        from_sgf(row.get_ref(1)?.as_bytes().unwrap_or_default())?,
                        row.get::<_, u32>(2)? as usize,
                    );
                    *slot = Some(Slot { record, depth, saved: row.get(3)?, order: row.get(4)? });
                }
            }
            Ok(slots)
        })
    }
}
