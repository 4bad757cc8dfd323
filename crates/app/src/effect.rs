use std::time::Duration;

use crate::job::{EngineJob, Job};
use crate::online::link::connection::Connect;
use crate::platform::FrontEndTask;
use crate::settings::values::Settings;
use crate::sound::Sound;
use crate::storage::request::{FileRequest, Request};
use crate::ticket::Ticket;

/// What the application asks of its host.
#[derive(Debug)]
pub enum Effect {
    /// Replaces any job still running. Answered by `Event::Engine`, even if the engine fails.
    Think(Box<Job>),
    /// The same for an outside engine.
    AskEngine(Box<EngineJob>),
    StopThinking,
    /// Ends the outside engines that are running.
    DismissEngines,
    /// Answered by `Event::Woken`.
    WakeAfter(Ticket, Duration),
    /// Replaces any connection. Answered by `OnlineEvent::News`.
    Connect(Box<Connect>),
    Send(wuzi_online::ClientMessage),
    /// Also stops hosting.
    Disconnect,
    /// The volume is from 0 to 1.
    Sound(Sound, f32),
    SaveSettings(Box<Settings>),
    /// Always answered, by `Event::LibraryReply`, and the next is not asked until then. A host
    /// that answers at once has every move stored before it is drawn.
    Library(Ticket, Request),
    /// Answered by `FileEvent::Reply` or a problem.
    File(FileRequest),
    /// The session keeps it for the front end.
    FrontEnd(FrontEndTask),
}
