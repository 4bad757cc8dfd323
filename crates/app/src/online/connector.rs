//! A client's side of a connection, for any host: what to say first, what the answers mean, and
//! when to try again.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_online::{ClientMessage, Hello, Order, Reason, ServerMessage, VERSION};

use crate::online::connection::{Connect, News, Target};

const FIRST_RETRY: Duration = Duration::from_millis(200);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);
const MOST_SEATS: usize = 20;

/// The server's reason if there is one, and the detail.
pub type Failure = (Option<Reason>, String);

#[derive(Serialize, Deserialize)]
struct HeldSeat {
    address: String,
    code: String,
    token: String,
    listen: Option<String>,
}

/// The seats lately held, oldest first, so that a player can come back to one after quitting.
pub struct HeldSeats(Vec<HeldSeat>);

impl HeldSeats {
    pub fn from_json(json: &[u8]) -> Self {
        Self(serde_json::from_slice(json).unwrap_or_default())
    }

    /// The text to store, once the connector [`has_new_seat`](Connector::has_new_seat).
    pub fn to_json_with(mut self, connector: &Connector) -> String {
        self.0.extend(connector.hello.code.clone().map(|code| HeldSeat {
            address: connector.address.clone(),
            code,
            token: connector.hello.token.clone(),
            listen: connector.listen.clone(),
        }));
        to_json(&&self.0[self.0.len().saturating_sub(MOST_SEATS)..])
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings")
}

pub struct Connector {
    /// How others reach the server. When hosting, the host fills it in.
    pub address: String,
    /// Where to serve the room, if it is hosted here.
    pub listen: Option<String>,
    hello: Hello,
    has_entered: bool,
    has_new_seat: bool,
    pause: Duration,
}

impl Connector {
    /// `token` is a fresh secret.
    pub fn new(connect: Connect, token: String, seats: &HeldSeats) -> Result<Self, Failure> {
        let (address, code, listen) = match connect.target {
            Target::Join(invitation) => (invitation.address, invitation.code, None),
            Target::Host(listen) => (String::new(), None, Some(listen)),
            Target::Last => {
                let last = seats.0.last().ok_or((Some(Reason::NoSuchRoom), String::new()))?;
                (last.address.clone(), Some(last.code.clone()), last.listen.clone())
            }
        };
        let earlier = seats
            .0
            .iter()
            .rfind(|seat| Some(&seat.code) == code.as_ref())
            .map(|seat| seat.token.clone());
        let hello = Hello {
            version: VERSION,
            name: connect.name,
            token,
            earlier,
            code,
            conditions: connect.conditions,
        };
        Ok(Self {
            address,
            listen,
            hello,
            has_entered: false,
            has_new_seat: false,
            pause: FIRST_RETRY,
        })
    }

    /// The room's code, once it is known.
    pub fn code(&self) -> Option<&str> {
        self.hello.code.as_deref()
    }

    /// The first message of every connection.
    pub fn hello(&self) -> String {
        to_json(&ClientMessage::Hello(Box::new(self.hello.clone())))
    }

    pub fn order(order: Order) -> String {
        to_json(&ClientMessage::Order(order))
    }

    /// `local_date` words milliseconds since 1970. An error ends the connection.
    pub fn hear(
        &mut self,
        message: &[u8],
        local_date: fn(u64) -> String,
    ) -> Result<Option<News>, Failure> {
        self.has_new_seat = false;
        match serde_json::from_slice(message) {
            Ok(ServerMessage::State(state)) => {
                if let Some(you) = state.you.as_ref().filter(|_| !self.has_entered) {
                    (self.hello.code, self.hello.earlier, self.has_new_seat) =
                        (Some(you.code.clone()), None, true);
                }
                (self.has_entered, self.pause) = (true, FIRST_RETRY);
                Ok(Some(News::State {
                    address: self.address.clone(),
                    date: local_date(state.began),
                    state,
                }))
            }
            Ok(ServerMessage::Refused { id: Some(_), reason, detail }) => {
                Ok(Some(News::Refused(reason, detail)))
            }
            Ok(ServerMessage::Refused { id: None, reason, detail }) => Err((Some(reason), detail)),
            // A later server may say things that this client does not know.
            Err(_) => Ok(None),
        }
    }

    /// Whether the message just heard gave the player a seat.
    pub fn has_new_seat(&self) -> bool {
        self.has_new_seat
    }

    /// How long to wait before connecting again, unless the failure is final.
    pub fn retry(&mut self, failure: Failure) -> Result<Duration, Failure> {
        match failure.0 {
            None | Some(Reason::Full | Reason::TooFast) if self.has_entered => {
                let next = SLOWEST_RETRY.min(2 * self.pause);
                Ok(std::mem::replace(&mut self.pause, next))
            }
            _ => Err(failure),
        }
    }
}
