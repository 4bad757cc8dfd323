//! What the front end can do besides drawing, and what it is asked to do.

use wuzi_library::Mode;

#[derive(Clone, Debug)]
pub struct Platform {
    /// The address of the page, in a browser. A page cannot quit or run other programs.
    pub page: Option<String>,
    /// A terminal has no themes or sound and carries out no [`FrontEndTask`], so none is offered.
    pub is_graphical: bool,
}

impl Default for Platform {
    fn default() -> Self {
        Self { page: None, is_graphical: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    Import,
    SaveAs,
    /// An outside engine for this seat of the mode's set-up.
    Engine(Mode, usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FrontEndTask {
    /// Answered, unless the player cancels, by `FileEvent::Picked`.
    PickFiles(FilePurpose),
    Copy(String),
    /// Answered by `FileEvent::Pasted`.
    Paste,
}
