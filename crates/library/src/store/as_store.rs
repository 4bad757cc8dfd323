use std::ops::Range;

use wuzi_book::Logged;
use wuzi_record::Record;

use crate::*;

impl Store for Library {
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn store(
        &mut self,
        base: Option<Version>,
        record: &Record,
        progress: Option<Progress>,
    ) -> Result<Version, Error> {
        self.store(base, record, progress)
    }

    fn amend(
        &mut self,
        base: Version,
        outline: &Record,
        changes: &[Logged],
    ) -> Result<Version, Error> {
        self.amend(base, outline, changes)
    }

    fn import(&mut self, records: &[Record]) -> Result<Imported, Error> {
        self.import(records)
    }

    fn game(&mut self, id: i64) -> Result<StoredGame, Error> {
        self.game(id)
    }

    fn list(&mut self, filter: &Filter, page: Range<usize>) -> Result<Listing, Error> {
        self.list(filter, page)
    }

    fn set_deleted(&mut self, id: i64, deleted: bool) -> Result<(), Error> {
        if deleted { self.delete(&[id]) } else { self.restore(&[id]) }
    }

    fn slots(&mut self, mode: Mode) -> Result<[Option<Slot>; SLOTS], Error> {
        self.slots(mode)
    }

    fn save_slot(
        &mut self,
        number: usize,
        record: &Record,
        depth: usize,
        now: &str,
    ) -> Result<(), Error> {
        self.save_slot(number, record, depth, now)
    }

    fn draft(&mut self, name: &str) -> Result<Option<Record>, Error> {
        self.draft(name)
    }

    fn save_draft(&mut self, name: &str, record: &Record) -> Result<(), Error> {
        self.save_draft(name, record)
    }

    fn training(&mut self) -> Result<Training, Error> {
        self.training()
    }

    fn log(&mut self, entries: &[TrainingEntry], now: &str) -> Result<(), Error> {
        self.log(entries, now)
    }
}
