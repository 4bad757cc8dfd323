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
use wuzi_app::{Connect, Connector, Failure, News, OnlineEvent, Ticket};
use wuzi_online::Order;

use crate::Home;
use crate::mailbox::Mailbox;
use hosting::Hosting;

const CONNECT_TIME: Duration = Duration::from_secs(10);
/// The server pings every ten seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);

const MOST_BYTES: usize = 1 << 20;

fn local_date(millis: u64) -> String {
    let time = chrono::DateTime::from_timestamp_millis(millis as i64).unwrap_or_default();
    crate::desktop::date_text(time.with_timezone(&chrono::Local))
}

fn failure(error: impl ToString) -> Failure {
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
        if let Some(orders) = &self.orders {
            let _ = orders.send(order);
        }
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
    let ticket = connect.ticket;
    let token = wuzi_server::secret();
    let mut connector = Connector::new(connect, token.clone(), &seats::load(&home))?;
    let host = |listen| Hosting::start(listen, &home, &token, mailbox.clone());
    let hosting = connector.listen.as_deref().map(host).transpose().map_err(failure)?;
    if let Some(hosting) = &hosting {
        connector.address.clone_from(&hosting.public_address);
        connector.listen = Some(hosting.server.address().to_string());
    }
    let mut client = Client { ticket, connector, hosting, home, mailbox, orders };
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failure)?;
    let ended = runtime.block_on(client.stay_connected());
    // A name that is still being looked up must not hold up leaving.
    runtime.shutdown_background();
    ended
}

struct Client {
    ticket: Ticket,
    connector: Connector,
    hosting: Option<Hosting>,
    home: Home,
    mailbox: Mailbox,
    orders: UnboundedReceiver<Order>,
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
        while let Err(failure) = self.converse().await {
            tracing::info!(?failure, "the connection has ended");
            let pause = self.connector.retry(failure)?;
            self.post(News::Dropped);
            if self.unless_left(tokio::time::sleep(pause)).await.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// One connection. It is `Ok` when the player leaves.
    async fn converse(&mut self) -> Result<(), Failure> {
        let address =
            self.hosting.as_ref().map_or(self.connector.address.clone(), Hosting::own_address);
        let config = WebSocketConfig::default().max_message_size(Some(MOST_BYTES));
        let connecting = timeout(
            CONNECT_TIME,
            tokio_tungstenite::connect_async_with_config(address, Some(config), true),
        );
        let Some(connected) = self.unless_left(connecting).await else { return Ok(()) };
        let (mut socket, _) = connected.map_err(failure)?.map_err(failure)?;
        let mut outgoing = Some(self.connector.hello());
        loop {
            if let Some(message) = outgoing.take() {
                timeout(CONNECT_TIME, socket.send(Message::text(message)))
                    .await
                    .map_err(failure)?
                    .map_err(failure)?;
            }
            tokio::select! {
                order = self.orders.recv() => match order {
                    Some(order) => outgoing = Some(Connector::order(order)),
                    None => return Ok(()),
                },
                frame = timeout(LONGEST_SILENCE, socket.next()) => {
                    let frame = frame.map_err(failure)?.ok_or_else(|| failure("the connection was closed"))?;
                    self.hear(&frame.map_err(failure)?.into_data())?;
                }
            }
        }
    }

    fn hear(&mut self, message: &[u8]) -> Result<(), Failure> {
        let news = self.connector.hear(message, local_date)?;
        if self.connector.has_new_seat() {
            // Without it the game goes on all the same, and only a restart would lose the seat.
            let _ = seats::remember(&self.home, &self.connector);
        }
        if let Some(news) = news {
            self.post(news);
        }
        Ok(())
    }
}
