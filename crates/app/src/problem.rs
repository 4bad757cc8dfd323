use wuzi_record::{ReadError, WriteError};

/// Something that went wrong in the host. Play goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    SettingsBroken {
        path: String,
        cause: String,
    },
    SettingsNotSaved {
        path: String,
        cause: String,
    },
    Library {
        path: String,
        cause: String,
    },
    LibraryNewer {
        path: String,
    },
    LibraryRecovered {
        set_aside: String,
        games: usize,
        bare_games: usize,
    },
    NoSuchGame(i64),
    BackupNewer {
        path: String,
    },
    /// Under any other extension it would not be restored.
    BackupMisnamed {
        path: String,
    },
    BackupDamaged {
        path: String,
        cause: String,
    },
    /// Stored games that cannot be read.
    LeftOutOfBackup(Vec<i64>),
    /// A part of the page that is fetched when it is wanted.
    NotDownloaded {
        path: String,
        cause: String,
    },
    CannotOpen {
        path: String,
        cause: String,
    },
    Unreadable {
        path: String,
        error: ReadError,
    },
    ReadInPart {
        path: String,
        warnings: Vec<ReadError>,
    },
    CannotWrite {
        path: String,
        cause: String,
    },
    /// The file was read, and holds more than what would be written over it.
    WouldLose {
        path: String,
    },
    Unwritable {
        path: String,
        error: WriteError,
    },
    /// One with a file, as a page's module for files has put it.
    Worded(String),
}

impl Problem {
    /// Whether it is about records that the player tried to open or save.
    pub(crate) fn is_about_a_file(&self) -> bool {
        matches!(
            self,
            Self::CannotOpen { .. }
                | Self::BackupNewer { .. }
                | Self::BackupMisnamed { .. }
                | Self::BackupDamaged { .. }
                | Self::Unreadable { .. }
                | Self::ReadInPart { .. }
                | Self::CannotWrite { .. }
                | Self::WouldLose { .. }
                | Self::Unwritable { .. }
                | Self::Worded(_)
        )
    }
}
