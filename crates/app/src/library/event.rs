use std::path::PathBuf;
use std::sync::Arc;

use wuzi_record::Record;

use crate::library::filter_form::FilterForm;
use crate::platform::FilePurpose;
use crate::route::Tab;
use crate::storage::request::{FileReply, Source};

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryEvent {
    /// Takes over the explorer's filters.
    UseFilters(Box<FilterForm>),
    NextPage,
    PreviousPage,
    Delete(i64),
    Restore(i64),
}

#[derive(Clone, Debug)]
pub enum FileEvent {
    /// Has the front end ask for files.
    Pick(FilePurpose),
    Picked(FilePurpose, Vec<PathBuf>),
    /// Has the front end read the clipboard.
    Paste,
    Pasted(String),
    Copy(String),
    /// Passes a link on, by the share sheet or else the clipboard.
    Share(String),
    /// Opens a record to study.
    View(Box<Record>, Tab),
    /// Opens the first, and offers to import them all.
    ViewFirst(Arc<[Record]>),
    ImportRecords(Arc<[Record]>),
    ImportFile(Source),
    /// Opens a file again, in another character set.
    Reopen(Source),
    /// Opens an empty board, to analyse on.
    NewBoard,
    /// Has the browser install the page as an app.
    Install,
    Reply(FileReply),
}
