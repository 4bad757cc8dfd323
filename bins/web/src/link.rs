//! The connection to a server, made again whenever it breaks.

use std::time::Duration;

use wuzi_app::{Connect, Connector, Event, Failure, HeldSeats, News, OnlineEvent, Target, Ticket};
use wuzi_library::Pairs;
use wuzi_online::Invitation;

use crate::storage::Local;
use crate::{arrivals, platform};

const SEATS_KEY: &str = "seats";

fn seats(storage: Local) -> HeldSeats {
    HeldSeats::from_json(storage.get(SEATS_KEY).ok().flatten().unwrap_or_default().as_bytes())
}

fn failed(ticket: Ticket, (reason, detail): Failure) -> Event {
    OnlineEvent::News(ticket, News::Failed(reason, detail)).into()
}

/// Ends the connection when it is dropped.
pub struct Link {
    ticket: Ticket,
    connector: Connector,
    /// Whether the server is the one that the page came from.
    is_own: bool,
}

impl Link {
    /// A page cannot host, so it makes its room on its own server.
    pub fn open(mut connect: Connect, page: &str, storage: Local) -> Option<Self> {
        let ticket = connect.ticket;
        let own = Invitation::find(page).map(|own| own.address).unwrap_or_default();
        if let Target::Host(_) = connect.target {
            connect.target = Target::Join(Invitation { address: own.clone(), code: None });
        }
        let connector = Connector::new(connect, platform::secret(), &seats(storage));
        let connector =
            connector.map_err(|failure| arrivals::post_event(failed(ticket, failure))).ok()?;
        let link = Self { ticket, is_own: connector.address == own, connector };
        link.connect_after(Duration::ZERO);
        Some(link)
    }

    fn connect_after(&self, delay: Duration) {
        arrivals::forget_connection();
        platform::connect(
            &self.connector.address,
            &self.connector.hello(),
            delay.as_millis() as f64,
        );
    }

    pub fn hear(&mut self, message: &str, mut storage: Local) -> Option<Event> {
        let news = match self
            .connector
            .hear(message.as_bytes(), |millis| platform::local_date(Some(millis as f64)))
        {
            Ok(news) => news?,
            Err(failure) => return Some(self.broken(failure)),
        };
        if self.connector.has_new_seat() {
            // Without it the game goes on all the same, and only a reload would lose the seat.
            let _ = storage.set(SEATS_KEY, &seats(storage).to_json_with(&self.connector));
        }
        // With the code in the address, a reload comes back to the room.
        if let Some(code) = self.connector.code().filter(|_| self.is_own) {
            platform::show_fragment(code);
        }
        Some(OnlineEvent::News(self.ticket, news).into())
    }

    pub fn broken(&mut self, failure: Failure) -> Event {
        match self.connector.retry(failure) {
            Ok(pause) => {
                self.connect_after(pause);
                OnlineEvent::News(self.ticket, News::Dropped).into()
            }
            Err(failure) => failed(self.ticket, failure),
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        platform::disconnect();
        platform::show_fragment("");
        arrivals::forget_connection();
    }
}
