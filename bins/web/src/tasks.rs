//! What the application asks of its front end.

use wuzi_app::{FileEvent, FilePurpose, FrontEndTask, Texts};
use wuzi_library::Backup;

use crate::state::{Passing, Sheet};
use crate::{arrivals, platform};

pub fn carry_out(task: FrontEndTask, texts: &Texts, passing: &mut Passing) {
    match task {
        FrontEndTask::PickFiles(FilePurpose::Open) => platform::choose_files(false),
        FrontEndTask::PickFiles(FilePurpose::Import | FilePurpose::Restore) => {
            platform::choose_files(true)
        }
        FrontEndTask::PickFiles(FilePurpose::SaveAs) => passing.sheet = Some(Sheet::Formats),
        FrontEndTask::PickFiles(FilePurpose::BackUp) => {
            let name = Backup::file_name(&platform::local_date(None));
            arrivals::post_event(FileEvent::Picked(FilePurpose::BackUp, vec![name.into()]));
        }
        // The page offers no way to seat one.
        FrontEndTask::PickFiles(FilePurpose::Engine(..)) => {}
        FrontEndTask::Copy(text) => platform::copy(&text),
        FrontEndTask::Share(link) => platform::share(&link),
        FrontEndTask::Paste => platform::paste(&texts.get("browser-paste")),
        FrontEndTask::Install => platform::install(),
    }
}
