//! Serves rooms over WebSocket and keeps them across restarts. It knows nothing of the player's
//! library or files, and logs no code or token. Internal: any release may change it.
#![forbid(unsafe_code)]

mod connection;
mod lobby;
mod site;
mod store;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::oneshot;

use lobby::Lobby;
pub use site::Site;

/// How late a fallen flag may be announced. A move is never accepted after it.
const TICK: Duration = Duration::from_millis(100);

pub struct Config {
    pub file: PathBuf,
    pub site: Site,
    pub most_rooms: usize,
    pub most_connections: usize,
    /// If given, only the client with this token may make a room.
    pub owner: Option<String>,
    /// Hears of a failure to store.
    pub report: Box<dyn Fn(String) + Send + Sync>,
}

/// 128 random bits from the system, as text.
pub fn secret() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has randomness");
    format!("{:032x}", u128::from_le_bytes(bytes))
}

/// Runs on a thread of its own until it is dropped.
pub struct Server {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(listener: TcpListener, config: Config) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let lobby = Arc::new(Lobby::open(config)?);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        runtime.spawn(accept(listener, lobby.clone()));
        runtime.spawn(async move {
            loop {
                tokio::time::sleep(TICK).await;
                lobby.tick();
            }
        });
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || _ = runtime.block_on(stopped));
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

/// In place of `axum::serve`, which waits for ever for a request that never comes.
async fn accept(listener: tokio::net::TcpListener, lobby: Arc<Lobby>) {
    let router = axum::Router::new().fallback(connection::upgrade).with_state(lobby);
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, most likely, until somebody leaves.
            tokio::time::sleep(TICK).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(connection::TIMEOUT)
            .max_buf_size(16 << 10);
        tokio::spawn(
            http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()))
                .with_upgrades(),
        );
    }
}
