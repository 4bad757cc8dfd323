use std::time::Duration;

use fastrand::Rng;

use crate::{EngineJob, Job, Settings, Sound};

/// Names one request to the host, so that a late answer to an old one can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Ticket(u64);

/// What the application asks of its host.
#[derive(Debug)]
pub enum Effect {
    /// Replaces any job still running. Answered by [`Event::EngineReply`](crate::Event::EngineReply).
    Think(Box<Job>),
    /// The same for an outside engine, which may answer with [`Event::Forfeited`](crate::Event::Forfeited).
    AskEngine(Box<EngineJob>),
    StopThinking,
    /// Ends the outside engines that are running.
    DismissEngines,
    /// Answered by [`Event::Woken`](crate::Event::Woken).
    WakeAfter(Ticket, Duration),
    /// Replaces any connection. Answered by [`OnlineEvent::News`](crate::OnlineEvent::News).
    Connect(Box<crate::Connect>),
    Send(wuzi_online::Order),
    /// Also stops hosting.
    Disconnect,
    /// The volume is from 0 to 1.
    Sound(Sound, f32),
    SaveSettings(Box<Settings>),
    /// Answered, if at all, by [`Event::Storage`](crate::Event::Storage) or a problem.
    Storage(crate::Request),
    /// Likewise.
    File(crate::FileRequest),
}

/// What every screen shares: the settings, chance, and the way out to the host.
pub(crate) struct Shared {
    pub settings: Settings,
    pub texts: crate::Texts,
    pub effects: Vec<Effect>,
    pub note: Option<crate::Note>,
    pub rng: Rng,
    /// Whether the player gave a seed, and so expects the same games again.
    pub repeatable: bool,
    pub tickets: u64,
    /// The local date and time, as the host last gave it.
    pub now: String,
    /// Steady time from any origin, likewise.
    pub millis: u64,
}

impl Shared {
    pub fn ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }

    pub fn wake_after(&mut self, millis: u32) -> Ticket {
        let ticket = self.ticket();
        self.effects.push(Effect::WakeAfter(ticket, Duration::from_millis(millis.into())));
        ticket
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted && self.settings.volume > 0 {
            self.effects.push(Effect::Sound(sound, f32::from(self.settings.volume) / 100.0));
        }
    }

    pub fn tell(&mut self, text: String) {
        self.note = Some(crate::Note { id: self.ticket(), text });
    }
}
