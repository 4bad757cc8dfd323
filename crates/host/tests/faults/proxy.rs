//! A proxy on loopback that delays, drops, stalls and cuts at random.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread::{sleep, spawn};
use std::time::Duration;

use fastrand::Rng;

#[derive(Debug, Default)]
pub struct Faults {
    pub delays: AtomicU32,
    pub drops: AtomicU32,
    pub stalls: AtomicU32,
    pub cuts: AtomicU32,
}

pub fn start(server: SocketAddr, faults: Arc<Faults>) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    spawn(move || {
        let mut rng = Rng::with_seed(1);
        for client in listener.incoming().flatten() {
            let Ok(server) = TcpStream::connect(server) else { continue };
            for (from, to) in [(&client, &server), (&server, &client)] {
                let streams = [from, to].map(|stream| stream.try_clone().unwrap());
                let (rng, faults) = (rng.fork(), faults.clone());
                spawn(move || relay(streams, rng, &faults));
            }
        }
    });
    address
}

fn relay([mut from, mut to]: [TcpStream; 2], mut rng: Rng, faults: &Faults) {
    let _ = to.set_nodelay(true);
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let bytes = &buffer[..length];
        match rng.u32(..1_000) {
            // From here on nothing gets through, not even the closing.
            ..8 => {
                faults.drops.fetch_add(1, Relaxed);
                let _ = std::io::copy(&mut from, &mut std::io::sink());
                return;
            }
            // Perhaps in the middle of a message, or just after it.
            8..30 => {
                faults.cuts.fetch_add(1, Relaxed);
                let _ = to.write_all(&bytes[..length.min(rng.usize(..2 * length))]);
                break;
            }
            // A long one delivers to a connection that has been given up and replaced.
            30..38 => {
                faults.stalls.fetch_add(1, Relaxed);
                sleep(Duration::from_millis(rng.u64(1_000..7_000)));
            }
            38..200 => {
                faults.delays.fetch_add(1, Relaxed);
                sleep(Duration::from_millis(rng.u64(..200)));
            }
            _ => {}
        }
        if to.write_all(bytes).is_err() {
            break;
        }
    }
    let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
}
