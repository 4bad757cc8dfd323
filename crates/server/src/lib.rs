//! Serves a club over WebSocket and keeps it across restarts. It knows nothing of the player's
//! library or files, and logs no code, token, secret or chat. Internal: any release may change it.
#![forbid(unsafe_code)]

pub mod admin;
mod connection;
mod door;
mod http;
mod hub;
mod metrics;
mod site;
mod store;

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::oneshot;
pub use wuzi_club::{Limits, Removal};

use hub::Hub;
pub use site::Site;

/// How late a fallen flag may be announced. A move is never accepted after it.
const TICK: Duration = Duration::from_millis(100);
/// For clients to be told that the server is stopping.
const FAREWELL: Duration = Duration::from_secs(2);

pub struct Config {
    pub file: PathBuf,
    pub site: Site,
    pub limits: Limits,
    pub most_connections: usize,
    pub most_connections_per_address: usize,
    /// Those whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// If given, there is no lobby, and only the client with this token may make a room.
    pub owner: Option<String>,
    /// Hears of a failure to read or store.
    pub report: Box<dyn Fn(String) + Send + Sync>,
}

impl Config {
    pub const ROOMS: u32 = 5_000;
    pub const ROOMS_PER_ADDRESS: u32 = 100;
    pub const CONNECTIONS: u32 = 10_000;
    pub const CONNECTIONS_PER_ADDRESS: u32 = 200;

    /// With the usual limits, and no page.
    pub fn new(file: PathBuf) -> Self {
        Self {
            file,
            site: Site::default(),
            limits: Limits {
                rooms: Self::ROOMS as usize,
                rooms_per_address: Self::ROOMS_PER_ADDRESS as usize,
            },
            most_connections: Self::CONNECTIONS as usize,
            most_connections_per_address: Self::CONNECTIONS_PER_ADDRESS as usize,
            trusted_proxies: Vec::new(),
            owner: None,
            report: Box::new(|trouble| tracing::error!("{trouble}")),
        }
    }
}

/// 128 random bits from the system, as text.
pub fn secret() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has randomness");
    format!("{:032x}", u128::from_le_bytes(bytes))
}

/// Runs on a thread of its own until it is dropped, and then tells its clients and stores all.
pub struct Server {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(listener: TcpListener, config: Config) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let hub = Arc::new(Hub::open(config)?);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || runtime.block_on(run(listener, hub, stopped)));
        Ok(Self { address, running: Some((stop, thread)) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn run(listener: tokio::net::TcpListener, hub: Arc<Hub>, stopped: oneshot::Receiver<()>) {
    let ticking = async {
        loop {
            tokio::time::sleep(TICK).await;
            hub.tick();
        }
    };
    tokio::select! {
        _ = stopped => {}
        () = http::accept(listener, hub.clone()) => {}
        () = ticking => {}
    }
    hub.stop();
    let emptied = async {
        while hub.has_clients() {
            tokio::time::sleep(TICK / 20).await;
        }
    };
    let _ = tokio::time::timeout(FAREWELL, emptied).await;
    hub.store();
    tracing::info!("stopped");
}
