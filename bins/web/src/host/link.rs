//! The connection to a server, made again whenever it breaks.

use std::cell::RefCell;
use std::time::Duration;

use wuzi_app::{Connect, Connector, Event, Failure, HeldSeats, News, OnlineEvent, Target, Ticket};
use wuzi_online::Invitation;

use crate::{arrivals, platform};

const SEATS_KEY: &str = "seats";

thread_local! {
    static ROOM_CODE: RefCell<Option<String>> = RefCell::default();
}

/// Of the present room, if it is on the server that the page came from.
pub fn room_code() -> Option<String> {
    ROOM_CODE.with_borrow(Clone::clone)
}

fn seats() -> HeldSeats {
    HeldSeats::from_json(platform::read_local(SEATS_KEY).unwrap_or_default().as_bytes())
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
    pub fn open(mut connect: Connect, page: &str) -> Option<Self> {
        let ticket = connect.ticket;
        let own = Invitation::find(page).map(|own| own.address).unwrap_or_default();
        if let Target::Host(_) = connect.target {
            connect.target = Target::Join(Invitation { address: own.clone(), code: None });
        }
        let connector = Connector::new(connect, platform::secret(), &seats());
        let connector =
            connector.map_err(|failure| arrivals::post_event(failed(ticket, failure))).ok()?;
        let link = Self { ticket, is_own: connector.address == own, connector };
        link.note_code();
        link.connect_after(Duration::ZERO);
        Some(link)
    }

    fn note_code(&self) {
        ROOM_CODE.set(self.connector.code().filter(|_| self.is_own).map(str::to_owned));
    }

    fn connect_after(&self, delay: Duration) {
        arrivals::forget_connection();
        platform::connect(
            &self.connector.address,
            &self.connector.hello(),
            delay.as_millis() as f64,
        );
    }

    pub fn hear(&mut self, message: &str) -> Option<Event> {
        let news = match self
            .connector
            .hear(message.as_bytes(), |millis| platform::local_date(Some(millis as f64)))
        {
            Ok(news) => news?,
            Err(failure) => return Some(self.broken(failure)),
        };
        if self.connector.has_new_seat() {
            // Without it the game goes on all the same, and only a reload would lose the seat.
            platform::write_local(SEATS_KEY, Some(&seats().to_json_with(&self.connector)));
        }
        self.note_code();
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
        ROOM_CODE.set(None);
        arrivals::forget_connection();
    }
}
