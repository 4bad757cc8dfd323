//! What the application asks of its front end.

use wuzi_app::{App, FileEvent, FilePurpose, FrontEndTask};
use wuzi_library::Backup;
use wuzi_record::Format;

use crate::state::{Passing, Sheet};
use crate::{arrivals, platform};

pub fn carry_out(task: FrontEndTask, app: &App, passing: &mut Passing) {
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
        FrontEndTask::PickFiles(FilePurpose::Export(format)) => {
            arrivals::post_event(download(format, app))
        }
        // The page offers no way to choose one.
        FrontEndTask::PickFiles(FilePurpose::Engine(..) | FilePurpose::AnalysisEngine) => {}
        FrontEndTask::Copy(text) => platform::copy(&text),
        FrontEndTask::Share(link) => platform::share(&link),
        FrontEndTask::Paste => platform::paste(&app.texts().get("browser-paste")),
        FrontEndTask::Install => platform::install(),
    }
}

/// A page cannot ask for a name, so the file is named for its record, or else for the moment.
pub fn download(format: Format, app: &App) -> FileEvent {
    let now = || format!("wuzi-{}", platform::local_date(None).replace(' ', "-").replace(':', ""));
    let name = format!("{}.{}", app.file_stem().unwrap_or_else(now), format.extension());
    FileEvent::Picked(FilePurpose::SaveAs, vec![name.into()])
}
