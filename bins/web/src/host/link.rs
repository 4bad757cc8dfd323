//! The browser's socket and storage, for a `Connector`.

use wuzi_app::{Connect, Connector, Device, Step};

use crate::{arrivals, platform};

pub struct ThisBrowser;

impl Device for ThisBrowser {
    fn read(&self, name: &str) -> String {
        platform::read_local(name).unwrap_or_default()
    }

    fn write(&self, name: &str, text: &str) {
        platform::write_local(name, Some(text));
    }

    fn secret(&self) -> String {
        platform::secret()
    }

    fn local_date(&self, millis: u64) -> String {
        platform::local_date(Some(millis as f64))
    }
}

/// Ends the connection when it is dropped.
pub struct Link(Connector);

impl Link {
    pub fn open(connect: Connect) -> Self {
        let now = platform::steady_millis() as u64;
        let mut link = Self(Connector::new(connect, Box::new(ThisBrowser), now));
        link.with(|connector, now| {
            connector.wake(platform::is_hidden(), now);
            connector.tick(now);
        });
        link
    }

    /// Tells the connector something, with the time, and does what follows.
    pub fn with(&mut self, tell: impl FnOnce(&mut Connector, u64)) {
        let now = platform::steady_millis() as u64;
        tell(&mut self.0, now);
        while let Some(step) = self.0.take_step() {
            match step {
                Step::Open => {
                    close();
                    platform::connect(&self.0.address);
                }
                Step::Send(text) => platform::send(&text),
                Step::Close => close(),
                Step::Tell(event) => arrivals::post_event(*event),
            }
        }
        platform::set_alarm(self.0.due().map(|due| due.saturating_sub(now) as f64));
    }
}

fn close() {
    platform::disconnect();
    arrivals::forget_connection();
}

impl Drop for Link {
    fn drop(&mut self) {
        close();
        platform::set_alarm(None);
    }
}
