use rusqlite::OptionalExtension;
use wuzi_record::Record;

use super::{Error, Library};
use crate::text::{from_sgf, to_sgf};

impl Library {
    pub fn draft(&mut self, name: &str) -> Result<Option<Record>, Error> {
        self.with(|connection| {
            let query = "SELECT sgf FROM drafts WHERE name = ?";
            let sgf: Option<String> =
                connection.query_row(query, [name], |row| row.get(0)).optional()?;
            sgf.map(|sgf| from_sgf(sgf.as_bytes())).transpose()
        })
    }

    pub fn save_draft(&mut self, name: &str, record: &Record) -> Result<(), Error> {
        let sgf = to_sgf(record)?;
        self.with(|connection| {
            connection.execute("INSERT OR REPLACE INTO drafts VALUES (?, ?)", [name, &sgf])?;
            Ok(())
        })
    }
}
