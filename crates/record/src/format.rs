use std::path::Path;

/// A format that records can be written in. More can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Smart Game Format, which holds everything.
    Sgf,
    /// Piskvork and Gomocup.
    Psq,
    /// A RenLib library.
    RenLib,
    /// Such as `h8i9`.
    MoveText,
    /// A diagram with move numbers.
    Png,
    /// The same as a drawing.
    Svg,
    /// The main line, one move to a frame.
    Gif,
    /// A page with the moves, comments, variations and diagrams.
    Html,
}

impl Format {
    /// Every format, SGF first.
    pub const ALL: &[Self] = &[
        Self::Sgf,
        Self::Psq,
        Self::RenLib,
        Self::MoveText,
        Self::Png,
        Self::Svg,
        Self::Gif,
        Self::Html,
    ];

    /// The extensions of files that can be read, though most are known by their content.
    pub const READ_EXTENSIONS: &[&str] =
        &["sgf", "psq", "lib", "rif", "xml", "pos", "sav", "rec", "txt", "pgn", "bdt", "db"];

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::RenLib => "lib",
            Self::MoveText => "txt",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
            Self::Html => "html",
        }
    }

    /// The format that a file's extension names, in either case.
    pub fn of_path(path: &Path) -> Result<Self, crate::WriteError> {
        let extension = path.extension().unwrap_or_default();
        let named =
            Self::ALL.iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
        named.copied().ok_or(crate::WriteError::UnknownExtension)
    }
}
