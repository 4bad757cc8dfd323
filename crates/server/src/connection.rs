//! One client. It is sent only the latest state, so however slow it is, nothing queues up for it.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite;
use wuzi_online::{Cause, ClientMessage, Refusal, ServerMessage};

use crate::hub::Hub;

/// For a request, for the hello, and for a message to be taken; and the silence before a ping.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// Of a client whose last ping said that it is in sight, and whose timers therefore run.
const LONGEST_SILENCE_IN_SIGHT: Duration = Duration::from_secs(9);
const BETWEEN_CHECKS: Duration = Duration::from_secs(3);
const MOST_BYTES: usize = 4096;
const MESSAGES_PER_SECOND: u32 = 20;
const BURST: f64 = 60.0;

pub(crate) fn upgrade(request: WebSocketUpgrade, hub: Arc<Hub>, address: IpAddr) -> Response {
    // The default buffers would take 256 kB for each client.
    let request = request
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_message_size(MOST_BYTES)
        .max_frame_size(MOST_BYTES);
    request.on_upgrade(move |socket| async move {
        let heard = Instant::now();
        let mut client =
            Client { socket, hub, address, heard, is_in_sight: false, allowance: BURST };
        if let Err(Some(refusal)) = client.serve().await {
            let _ = client.send(&ServerMessage::Refused(refusal)).await;
            // Closing with input unread could reset the connection before the refusal is read.
            let _ = timeout(TIMEOUT / 10, async {
                while let Some(Ok(_)) = client.socket.recv().await {}
            })
            .await;
        }
    })
}

/// The connection is over, with a refusal if there is anybody to tell.
type ConnectionResult<T> = Result<T, Option<Refusal>>;

struct Client {
    socket: WebSocket,
    hub: Arc<Hub>,
    address: IpAddr,
    heard: Instant,
    is_in_sight: bool,
    /// How many messages it may send at once.
    allowance: f64,
}

fn refusal_for(error: axum::Error) -> Option<Refusal> {
    match error.source()?.downcast_ref()? {
        tungstenite::Error::Capacity(_) => Some(Cause::LongMessage.with_limit(MOST_BYTES)),
        tungstenite::Error::Utf8(_) => Some(Cause::Malformed.with_detail("a message is UTF-8")),
        _ => None,
    }
}

impl Client {
    async fn serve(&mut self) -> ConnectionResult<()> {
        let (pass, config) = (self.hub.door.enter(self.address), &self.hub.config);
        if pass.total > config.most_connections {
            return Err(Some(Cause::ServerConnections.with_limit(config.most_connections)));
        } else if pass.from_address > config.most_connections_per_address {
            let limit = config.most_connections_per_address;
            return Err(Some(Cause::AddressConnections.with_limit(limit)));
        }
        let first = timeout(TIMEOUT, self.receive()).await.map_err(|_| None)??;
        let (membership, mut answer) = self
            .hub
            .admit(&first, self.address)
            .map(|(membership, notice)| (membership, notice.map(ServerMessage::Refused)))?;
        let mut checks = interval_at(Instant::now() + BETWEEN_CHECKS, BETWEEN_CHECKS);
        loop {
            match answer.take() {
                Some(ServerMessage::Refused(last)) if last.id.is_none() => return Err(Some(last)),
                Some(ServerMessage::Stopping) => return self.send(&ServerMessage::Stopping).await,
                Some(message) => self.send(&message).await?,
                None => {}
            }
            tokio::select! {
                biased;
                () = membership.bell.notified() => answer = Some(membership.snapshot()?),
                message = self.receive() => {
                    answer = membership.hear(message?);
                    // The others who have spoken go first, so that one commit serves them all.
                    tokio::task::yield_now().await;
                }
                _ = checks.tick() => self.check_silence().await?,
            }
        }
    }

    async fn check_silence(&mut self) -> ConnectionResult<()> {
        let longest = if self.is_in_sight { LONGEST_SILENCE_IN_SIGHT } else { LONGEST_SILENCE };
        match self.heard.elapsed() {
            silence if silence > longest => Err(None),
            silence if silence > TIMEOUT - BETWEEN_CHECKS => {
                self.send_frame(Message::Ping(Default::default())).await
            }
            _ => Ok(()),
        }
    }

    async fn send(&mut self, message: &ServerMessage) -> ConnectionResult<()> {
        if let ServerMessage::Refused(refusal) = message {
            self.hub.note_refusal(refusal, self.address);
        }
        self.send_frame(Message::text(serde_json::to_string(message).expect("numbers and strings")))
            .await
    }

    async fn send_frame(&mut self, frame: Message) -> ConnectionResult<()> {
        timeout(TIMEOUT, self.socket.send(frame)).await.map_err(|_| None)?.map_err(|_| None)
    }

    /// The next message of a known type.
    async fn receive(&mut self) -> ConnectionResult<ClientMessage> {
        loop {
            let frame = self.socket.recv().await.ok_or(None)?.map_err(refusal_for)?;
            let since = std::mem::replace(&mut self.heard, Instant::now()).elapsed();
            let earned = since.as_secs_f64() * f64::from(MESSAGES_PER_SECOND);
            self.allowance = BURST.min(self.allowance + earned) - 1.0;
            let message = match frame {
                _ if self.allowance < 0.0 => {
                    return Err(Some(Cause::TooFast.with_limit(MESSAGES_PER_SECOND)));
                }
                Message::Ping(_) | Message::Pong(_) => continue,
                Message::Close(_) => return Err(None),
                frame => serde_json::from_slice(&frame.into_data())
                    .map_err(|error| Cause::Malformed.with_detail(error))?,
            };
            if let ClientMessage::Ping { hidden } = message {
                self.is_in_sight = !hidden;
            }
            if message != ClientMessage::Unknown {
                return Ok(message);
            }
        }
    }
}
