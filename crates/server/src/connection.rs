//! One client. It is sent only the latest state, so however slow it is, nothing queues up for it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use tokio::time::{Instant, interval_at, timeout};
use wuzi_online::{ClientMessage, Reason, ServerMessage};

use crate::lobby::{Lobby, Refused, no_such_room};

/// For a request, for the hello, and for a message to be taken; and between pings.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const MOST_BYTES: usize = 4096;
const MESSAGES_PER_SECOND: f64 = 20.0;
const BURST: f64 = 60.0;

pub(crate) async fn upgrade(
    State(lobby): State<Arc<Lobby>>,
    uri: Uri,
    request: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(request) = request else {
        return lobby.config.site.answer(uri.path());
    };
    // The default buffers would take 256 kB for each client.
    let request = request
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_message_size(MOST_BYTES)
        .max_frame_size(MOST_BYTES);
    request.on_upgrade(|socket| async move {
        let mut client = Client { socket, heard: Instant::now(), allowance: BURST };
        if let Err(Some((reason, detail))) = client.serve(&lobby).await {
            let _ = client.send(&ServerMessage::Refused { id: None, reason, detail }).await;
            // Closing with input unread could reset the connection before the refusal is read.
            let _ = timeout(TIMEOUT / 10, async {
                while let Some(Ok(_)) = client.socket.recv().await {}
            })
            .await;
        }
    })
}

/// The connection is over, with a refusal if there is anybody to tell.
type ConnectionResult<T> = Result<T, Option<Refused>>;

struct Client {
    socket: WebSocket,
    heard: Instant,
    /// How many messages it may send at once.
    allowance: f64,
}

impl Client {
    async fn serve(&mut self, lobby: &Arc<Lobby>) -> ConnectionResult<()> {
        let full = |_| {
            (
                Reason::Full,
                format!("the server holds {} connections", lobby.config.most_connections),
            )
        };
        let _place = lobby.connections.try_acquire().map_err(full)?;
        let ClientMessage::Hello(hello) =
            timeout(TIMEOUT, self.receive()).await.map_err(|_| None)??
        else {
            return Err(Some((Reason::BadMessage, "the first message is a hello".to_owned())));
        };
        let mut membership = lobby.enter(&hello)?;
        let mut pings = interval_at(Instant::now() + TIMEOUT, TIMEOUT);
        loop {
            tokio::select! {
                biased;
                _ = membership.changes.changed() => self.send(&ServerMessage::State(Box::new(membership.state().ok_or_else(no_such_room)?))).await?,
                message = self.receive() => {
                    let ClientMessage::Order(order) = message? else { return Err(Some((Reason::BadMessage, "one hello is enough".to_owned()))) };
                    if let Err((reason, detail)) = membership.order(&order) {
                        self.send(&ServerMessage::Refused { id: Some(order.id), reason, detail }).await?;
                    }
                }
                _ = pings.tick() => self.ping().await?,
            }
        }
    }

    async fn ping(&mut self) -> ConnectionResult<()> {
        if self.heard.elapsed() > LONGEST_SILENCE {
            Err(None)
        } else {
            self.send_frame(Message::Ping(Default::default())).await
        }
    }

    async fn send(&mut self, message: &ServerMessage) -> ConnectionResult<()> {
        self.send_frame(Message::text(serde_json::to_string(message).expect("numbers and strings")))
            .await
    }

    async fn send_frame(&mut self, frame: Message) -> ConnectionResult<()> {
        timeout(TIMEOUT, self.socket.send(frame)).await.map_err(|_| None)?.map_err(|_| None)
    }

    async fn receive(&mut self) -> ConnectionResult<ClientMessage> {
        loop {
            // axum hides which error it was. If the client has gone, the refusal goes nowhere.
            let too_large =
                |_| (Reason::TooLarge, format!("a message is text of up to {MOST_BYTES} bytes"));
            let frame = self.socket.recv().await.ok_or(None)?.map_err(too_large)?;
            let since = std::mem::replace(&mut self.heard, Instant::now()).elapsed();
            self.allowance =
                BURST.min(self.allowance + since.as_secs_f64() * MESSAGES_PER_SECOND) - 1.0;
            return match frame {
                _ if self.allowance < 0.0 => Err(Some((
                    Reason::TooFast,
                    format!("the limit is {MESSAGES_PER_SECOND} messages a second"),
                ))),
                Message::Ping(_) | Message::Pong(_) => continue,
                Message::Close(_) => Err(None),
                frame => serde_json::from_slice(&frame.into_data())
                    .map_err(|error| Some((Reason::BadMessage, error.to_string()))),
            };
        }
    }
}
