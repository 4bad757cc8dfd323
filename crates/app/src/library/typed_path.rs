//! Asking for a file by its path, where no dialog of the system's does it.

use std::path::PathBuf;

use crate::platform::FilePurpose;
use crate::texts::bundle::Texts;

pub struct TypedPath {
    pub purpose: FilePurpose,
    pub text: String,
}

impl TypedPath {
    pub fn new(purpose: FilePurpose) -> Self {
        Self { purpose, text: String::new() }
    }

    /// The usual one, if the file is to be written.
    fn written_extension(&self) -> Option<&'static str> {
        match self.purpose {
            FilePurpose::SaveAs => Some("sgf"),
            FilePurpose::Export(format) => Some(format.extension()),
            FilePurpose::BackUp => Some("json"),
            _ => None,
        }
    }

    /// `None` until what is typed can be used.
    pub fn path(&self) -> Option<PathBuf> {
        self.typed().filter(|_| !self.is_missing())
    }

    /// An engine may be named without its folder.
    fn is_missing(&self) -> bool {
        matches!(self.purpose, FilePurpose::Open | FilePurpose::Import | FilePurpose::Restore)
            && self.typed().is_some_and(|path| !path.exists())
    }

    fn typed(&self) -> Option<PathBuf> {
        // File managers copy a path with quotes around it.
        let typed = self.text.trim().trim_matches(['"', '\'']);
        let in_home =
            typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let mut path = in_home.unwrap_or_else(|| typed.into());
        if let Some(extension) = self.written_extension().filter(|_| path.extension().is_none()) {
            path.set_extension(extension);
        }
        (!typed.is_empty()).then(|| std::path::absolute(&path).unwrap_or(path))
    }

    pub fn replaces_a_file(&self) -> bool {
        self.written_extension().is_some() && self.path().is_some_and(|path| path.exists())
    }

    fn keys(&self) -> [&'static str; 2] {
        match self.purpose {
            FilePurpose::Open => ["action-open", "action-open-now"],
            FilePurpose::Engine(..) | FilePurpose::AnalysisEngine => {
                ["setup-engine-file", "action-choose"]
            }
            FilePurpose::Import => ["action-import", "action-import-all"],
            FilePurpose::SaveAs | FilePurpose::Export(_) => ["action-save-as", "action-save"],
            FilePurpose::BackUp => ["action-back-up", "action-save"],
            FilePurpose::Restore => ["action-restore-backup", "action-restore"],
        }
    }

    pub fn title(&self, texts: &Texts) -> String {
        texts.get(self.keys()[0]).trim_end_matches('…').to_owned()
    }

    /// What the button that ends the typing says.
    pub fn verb(&self, texts: &Texts) -> String {
        texts.get(if self.replaces_a_file() { "action-replace" } else { self.keys()[1] })
    }

    pub fn remark(&self, texts: &Texts) -> Option<String> {
        match self.purpose {
            _ if self.replaces_a_file() => Some(texts.get("file-exists")),
            _ if self.is_missing() => Some(texts.get("file-missing")),
            FilePurpose::SaveAs => Some(texts.get("file-formats")),
            _ => None,
        }
    }
}
