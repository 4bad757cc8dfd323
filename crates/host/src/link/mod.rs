//! The connection to a server, made again whenever it breaks, and the server itself when hosting.

mod hosting;
mod seats;

use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use wuzi_app::{Connect, News, OnlineEvent, Target, Ticket};
use wuzi_online::{ClientMessage, Hello, Invitation, Order, Reason, ServerMessage, State, VERSION};

use crate::Home;
use crate::mailbox::Mailbox;
use hosting::Hosting;
use seats::Seat;

const CONNECT_TIME: Duration = Duration::from_secs(10);
/// The server pings every ten seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const FIRST_RETRY: Duration = Duration::from_millis(200);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);
const MOST_BYTES: usize = 1 << 20;

type Failure = (Option<Reason>, String);

fn trouble(error: impl ToString) -> Failure {
    (None, error.to_string())
}

/// Ends the connection, and any hosting, when it is dropped.
pub(crate) struct Link {
    orders: Option<UnboundedSender<Order>>,
    thread: Option<JoinHandle<()>>,
}

impl Link {
    pub fn open(connect: Connect, home: Home, mailbox: Mailbox) -> Self {
        let (orders, queue) = unbounded_channel();
        let thread = std::thread::spawn(move || {
            let ticket = connect.ticket;
            if let Err((reason, detail)) = run(connect, home, mailbox.clone(), queue) {
                mailbox.post(OnlineEvent::News(ticket, News::Failed(reason, detail)).into());
            }
        });
        Self { orders: Some(orders), thread: Some(thread) }
    }

    /// An order that is lost is sent again by the application.
    pub fn send(&self, order: Order) {
        self.orders.iter().for_each(|orders| _ = orders.send(order.clone()));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn run(
    connect: Connect,
    home: Home,
    mailbox: Mailbox,
    orders: UnboundedReceiver<Order>,
) -> Result<(), Failure> {
    let (token, known) = (wuzi_server::secret(), seats::load(&home));
    let (invitation, listen) = match connect.target {
        Target::Join(invitation) => (invitation, None),
        Target::Host(listen) => (Invitation { address: String::new(), code: None }, Some(listen)),
        Target::Last => {
            let last = known.last().ok_or((Some(Reason::NoSuchRoom), String::new()))?;
            (
                Invitation { address: last.address.clone(), code: Some(last.code.clone()) },
                last.listen.clone(),
            )
        }
    };
    let earlier = known
        .iter()
        .rfind(|seat| Some(&seat.code) == invitation.code.as_ref())
        .map(|seat| seat.token.clone());
    let hosting = listen
        .map(|listen| Hosting::start(&listen, &home, &token, mailbox.clone()))
        .transpose()
        .map_err(trouble)?;
    let hello = Hello {
        version: VERSION,
        name: connect.name,
        token,
        earlier,
        code: invitation.code,
        conditions: connect.conditions,
    };
    let mut client = Client {
        ticket: connect.ticket,
        address: invitation.address,
        hosting,
        hello,
        home,
        mailbox,
        orders,
        has_entered: false,
    };
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(trouble)?;
    let ended = runtime.block_on(client.stay_connected());
    // A name that is still being looked up must not hold up leaving.
    runtime.shutdown_background();
    ended
}

struct Client {
    ticket: Ticket,
    address: String,
    hosting: Option<Hosting>,
    hello: Hello,
    home: Home,
    mailbox: Mailbox,
    orders: UnboundedReceiver<Order>,
    has_entered: bool,
}

impl Client {
    fn post(&self, news: News) {
        self.mailbox.post(OnlineEvent::News(self.ticket, news).into());
    }

    /// What `work` gives, unless the player leaves first. Orders meanwhile have nowhere to go.
    async fn unless_left<T>(&mut self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            done = work => Some(done),
            () = async { while self.orders.recv().await.is_some() {} } => None,
        }
    }

    async fn stay_connected(&mut self) -> Result<(), Failure> {
        let mut pause = FIRST_RETRY;
        loop {
            match self.converse(&mut pause).await {
                Err((None | Some(Reason::Full | Reason::TooFast), _)) if self.has_entered => {
                    self.post(News::Dropped)
                }
                ended => return ended,
            }
            if self.unless_left(tokio::time::sleep(pause)).await.is_none() {
                return Ok(());
            }
            pause = SLOWEST_RETRY.min(2 * pause);
        }
    }

    /// One connection. It is `Ok` when the player leaves.
    async fn converse(&mut self, pause: &mut Duration) -> Result<(), Failure> {
        let address = self.hosting.as_ref().map_or(self.address.clone(), Hosting::own_address);
        let config = WebSocketConfig::default().max_message_size(Some(MOST_BYTES));
        let connecting = timeout(
            CONNECT_TIME,
            tokio_tungstenite::connect_async_with_config(address, Some(config), true),
        );
        let Some(connected) = self.unless_left(connecting).await else { return Ok(()) };
        let (mut socket, _) = connected.map_err(trouble)?.map_err(trouble)?;
        let mut outgoing = Some(ClientMessage::Hello(Box::new(self.hello.clone())));
        loop {
            if let Some(message) = outgoing.take() {
                let text = Message::text(serde_json::to_string(&message).map_err(trouble)?);
                timeout(CONNECT_TIME, socket.send(text))
                    .await
                    .map_err(trouble)?
                    .map_err(trouble)?;
            }
            tokio::select! {
                order = self.orders.recv() => match order {
                    Some(order) => outgoing = Some(ClientMessage::Order(order)),
                    None => return Ok(()),
                },
                frame = timeout(LONGEST_SILENCE, socket.next()) => {
                    let frame = frame.map_err(trouble)?.ok_or_else(|| trouble("the connection was closed"))?.map_err(trouble)?;
                    // A later server may say things that this client does not know.
                    match serde_json::from_slice(&frame.into_data()) {
                        Ok(ServerMessage::State(state)) => {
                            *pause = FIRST_RETRY;
                            self.entered(state);
                        }
                        Ok(ServerMessage::Refused { id: Some(_), reason, detail }) => self.post(News::Refused(reason, detail)),
                        Ok(ServerMessage::Refused { id: None, reason, detail }) => return Err((Some(reason), detail)),
                        Err(_) => {}
                    }
                }
            }
        }
    }

    fn entered(&mut self, state: Box<State>) {
        let address = self
            .hosting
            .as_ref()
            .map_or(self.address.clone(), |hosting| hosting.public_address.clone());
        if let Some(you) = state.you.as_ref().filter(|_| !self.has_entered) {
            (self.hello.code, self.hello.earlier) = (Some(you.code.clone()), None);
            let listen = self.hosting.as_ref().map(|hosting| hosting.server.address().to_string());
            // Without it the game goes on all the same, and only a restart would lose the seat.
            let _ = seats::remember(
                &self.home,
                Seat {
                    address: address.clone(),
                    code: you.code.clone(),
                    token: self.hello.token.clone(),
                    listen,
                },
            );
        }
        self.has_entered = true;
        let began = chrono::DateTime::from_timestamp_millis(state.began as i64).unwrap_or_default();
        self.post(News::State {
            state,
            address,
            date: crate::desktop::date_text(began.with_timezone(&chrono::Local)),
        });
    }
}
