//! What went wrong, in words.

use std::path::Path;

use wuzi_record::{Cause, Omission, Place, ReadError, WriteError};

use crate::problem::Problem;
use crate::texts::bundle::Texts;
use crate::texts::language::Language;

impl Texts {
    pub fn problem(&self, problem: &Problem) -> String {
        let (key, path, cause) = match problem {
            Problem::NoSuchGame(id) => return self.with("problem-no-such-game", &[("id", id)]),
            Problem::Worded(words) => return words.clone(),
            Problem::SettingsBroken { path, cause } => {
                ("problem-settings-broken", path, cause.clone())
            }
            Problem::SettingsNotSaved { path, cause } => {
                ("problem-settings-not-saved", path, cause.clone())
            }
            Problem::Library { path, cause } => ("problem-library", path, cause.clone()),
            Problem::LibraryNewer { path } => ("problem-library-newer", path, String::new()),
            Problem::LibraryRecovered { set_aside, games, bare_games } => {
                let key = match bare_games {
                    0 => "problem-library-recovered",
                    _ => "problem-library-recovered-bare",
                };
                return self
                    .with(key, &[("path", set_aside), ("games", games), ("bare", bare_games)]);
            }
            Problem::BackupMisnamed { path } => {
                ("problem-write", path, self.get("cause-backup-name"))
            }
            Problem::BackupNewer { path } => ("problem-backup-newer", path, String::new()),
            Problem::BackupDamaged { path, cause } => {
                ("problem-backup-damaged", path, cause.clone())
            }
            Problem::LeftOutOfBackup(ids) => {
                let ids = Vec::from_iter(ids.iter().map(i64::to_string)).join(", ");
                return self.with("problem-backup-left-out", &[("ids", &ids)]);
            }
            Problem::NotDownloaded { path, cause } => ("problem-download", path, cause.clone()),
            Problem::WouldLose { path } => ("problem-write", path, self.get("cause-would-lose")),
            Problem::CannotOpen { path, cause } => ("problem-read", path, cause.clone()),
            Problem::Unreadable { path, error } => ("problem-read", path, self.read_error(error)),
            Problem::ReadInPart { path, warnings } => {
                let mut shown: Vec<String> =
                    warnings.iter().take(3).map(|warning| self.read_error(warning)).collect();
                shown.extend((warnings.len() > 3).then(|| "…".to_owned()));
                ("problem-read-in-part", path, shown.join("; "))
            }
            Problem::CannotWrite { path, cause } => ("problem-write", path, cause.clone()),
            Problem::Unwritable { path, error } => {
                ("problem-write", path, self.write_error(*error))
            }
        };
        self.with(key, &[("path", path), ("cause", &cause)])
    }

    pub fn read_error(&self, error: &ReadError) -> String {
        let mut cause = self.cause(&error.cause);
        if let Some(number) = error.skipped_game {
            cause = self.with("cause-skips-game", &[("number", &number), ("cause", &cause)]);
        }
        match error.place {
            Place::Whole => cause,
            Place::Line(line) => self.with("place-line", &[("number", &line), ("cause", &cause)]),
            Place::Byte(byte) => self.with("place-byte", &[("number", &byte), ("cause", &cause)]),
        }
    }

    fn cause(&self, cause: &Cause) -> String {
        let with = |key, what: &dyn std::fmt::Display| self.with(key, &[("what", what)]);
        match cause {
            Cause::NotAMove(text) => with("cause-not-a-move", text),
            Cause::OffBoard { point, size } => {
                self.with("cause-off-board", &[("what", point), ("size", size)])
            }
            Cause::Occupied(point) => with("cause-occupied", point),
            Cause::AfterEnd(text) => with("cause-after-end", text),
            // What was expected is worded only in English.
            Cause::Expected { found, .. } if self.language() != Language::English => {
                with("cause-unexpected", found)
            }
            Cause::Truncated => self.get("cause-truncated"),
            Cause::NoGame => self.get("cause-no-game"),
            Cause::UnknownFormat => self.get("cause-unknown-format"),
            Cause::NewerVersion(version) => with("cause-newer", version),
            Cause::TooLarge => with("cause-too-large", &(wuzi_record::MAX_BYTES >> 20)),
            Cause::TooManyNodes => with("cause-too-many-nodes", &wuzi_record::MAX_NODES),
            Cause::TooDeep => with("cause-too-deep", &wuzi_record::MAX_LINE_NODES),
            Cause::Garbled => self.get("cause-garbled"),
            Cause::SkippedTitle => self.get("cause-skipped-title"),
            Cause::Unread(bytes) => with("cause-unread", bytes),
            Cause::OutsideGame => self.get("cause-outside-game"),
            Cause::TooManyStones => self.get("cause-too-many-stones"),
            Cause::TooManyValues(limit) => with("cause-too-many-values", limit),
            Cause::LinkWithoutMoves => self.get("cause-link-without-moves"),
            Cause::BadCompression => self.get("cause-bad-compression"),
            Cause::MoreWarnings(count) => with("cause-more-warnings", count),
            Cause::Rules(error) => self.rules_error(*error),
            other => other.to_string(),
        }
    }

    fn write_error(&self, error: WriteError) -> String {
        match error {
            WriteError::UnknownExtension => self.get("cause-extension"),
            WriteError::RenLibSize => self.get("cause-renlib-size"),
            WriteError::TooLarge => {
                self.with("cause-too-large-to-write", &[("what", &(wuzi_record::MAX_BYTES >> 20))])
            }
            WriteError::TooDeep => self.cause(&Cause::TooDeep),
            WriteError::NoSuchMove(moves) => self.with("cause-no-such-move", &[("what", &moves)]),
            WriteError::TooLongForPage(most) => {
                self.with("cause-too-long-for-page", &[("what", &most)])
            }
            _ => self.get("cause-no-game"),
        }
    }

    pub fn omissions(&self, path: &Path, omitted: &[Omission]) -> String {
        let word = |omission: &Omission| {
            self.get(match omission {
                Omission::OtherGames => "omitted-games",
                Omission::Variations => "omitted-variations",
                Omission::Comments => "omitted-comments",
                Omission::Marks => "omitted-marks",
                Omission::Result => "omitted-result",
                Omission::Rule => "omitted-rule",
                Omission::Size => "omitted-size",
                Omission::Times => "omitted-times",
                Omission::Setup => "omitted-setup",
                Omission::Colors => "omitted-colors",
                Omission::LaterMoves => "omitted-later-moves",
                Omission::Letters => "omitted-letters",
                Omission::Evaluations => "omitted-evaluations",
                _ => "omitted-details",
            })
        };
        let what = Vec::from_iter(omitted.iter().map(word)).join(&self.get("list-separator"));
        self.with("omitted", &[("path", &path.display()), ("what", &what)])
    }
}
