//! Answers requests to the library, for any host.

use wuzi_library::{EDITOR_DRAFT, Error, Store};

use crate::problem::Problem;
use crate::storage::request::{Reply, Request};

pub fn library_problem(library: &impl Store, error: Error) -> Problem {
    let path = library.name();
    match error {
        Error::Newer(_) => Problem::LibraryNewer { path },
        Error::NoSuchGame(id) => Problem::NoSuchGame(id),
        other => Problem::Library { path, cause: other.to_string() },
    }
}

pub fn answer(library: &mut impl Store, request: Request, now: &str) -> Result<Reply, Problem> {
    let reply = match request {
        Request::Store(game) => match library.save(&game) {
            Err(Error::Overtaken) => Ok(Reply::Overtaken),
            saved => saved.map(Reply::Stored),
        },
        Request::Import(records) => library.import(&records).map(Reply::Imported),
        Request::Game(id) => library.game(id).map(Box::new).map(Reply::Game),
        Request::EarlierPart(wanted) => {
            wanted.find(library).map(|found| Reply::EarlierPart(found.map(Box::new)))
        }
        Request::List(filter, page) => {
            library.list(&filter, page).map(Box::new).map(Reply::Listing)
        }
        Request::SetDeleted(id, deleted) => library.set_deleted(id, deleted).map(|()| Reply::Done),
        Request::Slots(mode) => library.slots(mode).map(Box::new).map(Reply::Slots),
        Request::SaveSlot { number, record, depth } => {
            library.save_slot(number, &record, depth, now).map(|()| Reply::SlotSaved(number))
        }
        Request::Training => library.training().map(Reply::Training),
        Request::Fetch(_) => Ok(Reply::Done),
        Request::Log(entry) => library.log(&[entry], now).map(|()| Reply::Done),
        Request::EditorPosition => {
            library.draft(EDITOR_DRAFT).map(|draft| Reply::EditorPosition(draft.map(Box::new)))
        }
        Request::SaveEditorPosition(record) => {
            library.save_draft(EDITOR_DRAFT, &record).map(|()| Reply::Done)
        }
    };
    reply.map_err(|error| library_problem(library, error))
}
