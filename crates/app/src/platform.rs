//! What the front end can do besides drawing, and what it is asked to do.

use wuzi_library::Mode;
use wuzi_record::Format;

#[derive(Clone, Debug)]
pub struct Platform {
    /// The address of the page, in a browser. A page cannot quit or run other programs.
    pub page: Option<String>,
    /// A terminal has no themes or sound.
    pub is_graphical: bool,
    /// Whether it carries out a [`FrontEndTask`]. Plain lines in a terminal do not.
    pub has_files: bool,
    /// Keys are not mentioned on a touch screen.
    pub is_touch: bool,
    /// Whether the system has a sheet for passing a link on.
    pub can_share: bool,
    /// Whether the browser would install the page as an app.
    pub can_install: bool,
    /// How many threads the engine can use.
    pub cores: usize,
}

impl Default for Platform {
    fn default() -> Self {
        Self {
            page: None,
            is_graphical: true,
            has_files: true,
            is_touch: false,
            can_share: false,
            can_install: false,
            cores: 1,
        }
    }
}

impl Platform {
    pub(crate) fn is_window(&self) -> bool {
        self.is_graphical && self.page.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    Import,
    SaveAs,
    /// The same, in a format that has been chosen.
    Export(Format),
    BackUp,
    Restore,
    /// An outside engine for this seat of the mode's set-up.
    Engine(Mode, usize),
    AnalysisEngine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FrontEndTask {
    /// Answered, unless the player cancels, by `FileEvent::Picked`.
    PickFiles(FilePurpose),
    /// A page may be refused, and so answers with `FileReply::Copied`.
    Copy(String),
    Share(String),
    /// Answered by `FileEvent::Pasted`.
    Paste,
    Install,
}
