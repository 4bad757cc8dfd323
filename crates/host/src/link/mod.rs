//! The socket that a `Connector` talks through, and the server itself when hosting.

mod device;
mod hosting;

use std::pin::Pin;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use wuzi_app::{Connect, Connector, Step, Trouble};
use wuzi_online::ClientMessage;

use crate::Home;
use crate::mailbox::Mailbox;
use hosting::Hosting;

/// Only a connection that has long been dead fills the system's buffer.
const SEND_TIME: Duration = Duration::from_secs(1);
const MOST_BYTES: usize = 1 << 20;

/// Ends the connection, and any hosting, when it is dropped.
pub(crate) struct Link {
    messages: Option<UnboundedSender<ClientMessage>>,
    thread: Option<JoinHandle<()>>,
}

impl Link {
    pub fn open(connect: Connect, home: Home, mailbox: Mailbox) -> Self {
        let (messages, queue) = unbounded_channel();
        let thread = std::thread::spawn(move || run(connect, &home, &mailbox, queue));
        Self { messages: Some(messages), thread: Some(thread) }
    }

    pub fn send(&self, message: ClientMessage) {
        if let Some(messages) = &self.messages {
            let _ = messages.send(message);
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.messages = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn run(connect: Connect, home: &Home, mailbox: &Mailbox, queue: UnboundedReceiver<ClientMessage>) {
    let mut connector = Connector::new(connect, Box::new(home.clone()), 0);
    let mut hosting = None;
    if let Some(listen) = connector.listen.clone() {
        match Hosting::start(&listen, home, connector.token(), mailbox.clone()) {
            Ok(started) => {
                connector.address.clone_from(&started.public_address);
                connector.listen = Some(started.server.address().to_string());
                hosting = Some(started);
            }
            Err(error) => connector.fail(Trouble::CannotHost(error.to_string())),
        }
    }
    let address = hosting.as_ref().map_or(connector.address.clone(), Hosting::own_address);
    match tokio::runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => {
            runtime.block_on(converse(&mut connector, &address, mailbox, queue));
            // A name that is still being looked up must not hold up leaving.
            runtime.shutdown_background();
        }
        Err(error) => {
            connector.fail(Trouble::Unreachable(error.to_string()));
            while let Some(step) = connector.take_step() {
                if let Step::Tell(event) = step {
                    mailbox.post(*event);
                }
            }
        }
    }
}

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

enum Socket {
    Closed,
    Opening(Pin<Box<dyn Future<Output = tungstenite::Result<Stream>>>>),
    Open(Box<Stream>),
}

enum Happening {
    Opened,
    Heard(Message),
    Closed(String),
}

impl Socket {
    fn open(address: String) -> Self {
        let config = WebSocketConfig::default().max_message_size(Some(MOST_BYTES));
        Self::Opening(Box::pin(async move {
            Ok(connect_async_with_config(address, Some(config), true).await?.0)
        }))
    }

    async fn next(&mut self) -> Happening {
        let why = match self {
            Self::Closed => std::future::pending().await,
            Self::Opening(opening) => match opening.await {
                Ok(stream) => {
                    *self = Self::Open(Box::new(stream));
                    return Happening::Opened;
                }
                Err(error) => error.to_string(),
            },
            Self::Open(stream) => match stream.next().await {
                Some(Ok(message)) => return Happening::Heard(message),
                Some(Err(error)) => error.to_string(),
                None => "the connection was closed".to_owned(),
            },
        };
        *self = Self::Closed;
        Happening::Closed(why)
    }
}

/// Until the player leaves or the connector gives up.
async fn converse(
    connector: &mut Connector,
    address: &str,
    mailbox: &Mailbox,
    mut queue: UnboundedReceiver<ClientMessage>,
) {
    let started = Instant::now();
    let now = || started.elapsed().as_millis() as u64;
    let mut socket = Socket::Closed;
    loop {
        while let Some(step) = connector.take_step() {
            match (step, &mut socket) {
                (Step::Open, _) => socket = Socket::open(address.to_owned()),
                (Step::Close, _) => socket = Socket::Closed,
                (Step::Tell(event), _) => mailbox.post(*event),
                // If it is lost, no answer comes, which the connector notices.
                (Step::Send(text), Socket::Open(stream)) => {
                    let _ = timeout(SEND_TIME, stream.send(Message::text(text))).await;
                }
                (Step::Send(_), _) => {}
            }
        }
        let Some(due) = connector.due() else { return };
        tokio::select! {
            biased;
            message = queue.recv() => match message {
                Some(message) => connector.send(message, now()),
                None => return,
            },
            happening = socket.next() => match happening {
                Happening::Opened => connector.opened(now()),
                Happening::Heard(message) => connector.hear(message.to_text().unwrap_or(""), now()),
                Happening::Closed(why) => connector.closed(why, now()),
            },
            () = sleep_until(started + Duration::from_millis(due)) => connector.tick(now()),
        }
    }
}
