use wuzi_record::Record;
use wuzi_rules::Move;

use crate::{Mode, PlayEvent, Settings, Ticket};

/// What the player did, or what the host reports.
#[derive(Debug)]
pub enum Event {
    /// Starts a game with the remembered set-up.
    Start(Mode),
    /// Plays on from the end of a record, between its players.
    StartFrom(Box<Record>),
    OpenSetup(Mode),
    OpenSettings,
    OpenHelp,
    /// Leaves the screen, asking first if that ends a game or the program.
    Back,
    /// Ends the program, asking first during a game.
    Quit,
    /// Answers the open question.
    Answer(bool),
    DismissAlert,
    ChangeSettings(Box<Settings>),
    Play(PlayEvent),

    Thought(Ticket, Move),
    Woken(Ticket),
    Trouble(Problem),
}

impl From<PlayEvent> for Event {
    fn from(event: PlayEvent) -> Self {
        Self::Play(event)
    }
}

/// Something that went wrong in the host. Play goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    SettingsBroken { path: String, cause: String },
    SettingsNotSaved { path: String, cause: String },
}
