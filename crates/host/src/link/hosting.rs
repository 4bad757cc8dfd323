use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use wuzi_app::Problem;
use wuzi_server::{Config, Limits, Server};

use crate::Home;
use crate::mailbox::Mailbox;

/// Earlier rooms count too, until they expire.
const MOST_ROOMS: usize = 1_000;
const MOST_CONNECTIONS: usize = 64;

/// A server for the player's own room.
pub(super) struct Hosting {
    pub server: Server,
    /// How other computers reach it.
    pub public_address: String,
}

impl Hosting {
    pub fn start(listen: &str, home: &Home, owner: &str, mailbox: Mailbox) -> io::Result<Self> {
        let named = |error: io::Error| io::Error::other(format!("{listen}: {error}"));
        let listener =
            TcpListener::bind(listen).or_else(|error| match listen.parse::<SocketAddr>() {
                Ok(taken) if error.kind() == ErrorKind::AddrInUse => {
                    TcpListener::bind((taken.ip(), 0))
                }
                _ => Err(error),
            });
        let (file, path) = (home.hosted_rooms(), home.hosted_rooms().display().to_string());
        let report = Box::new(move |cause| {
            mailbox.post(Problem::CannotWrite { path: path.clone(), cause }.into())
        });
        let config = Config {
            site: home.site()?,
            limits: Limits { rooms: MOST_ROOMS, rooms_per_address: MOST_ROOMS },
            most_connections: MOST_CONNECTIONS,
            owner: Some(owner.to_owned()),
            report,
            ..Config::new(file)
        };
        let server = Server::start(listener.map_err(named)?, config).map_err(|error| {
            io::Error::other(format!("{}: {error}", home.hosted_rooms().display()))
        })?;
        Ok(Self { public_address: address_at(server.address(), local_network_address), server })
    }

    pub fn own_address(&self) -> String {
        address_at(self.server.address(), || None)
    }
}

/// A server that listens everywhere is named by `preferred`, or failing that by loopback.
fn address_at(mut address: SocketAddr, preferred: fn() -> Option<IpAddr>) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(preferred().unwrap_or(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            std::net::Ipv6Addr::LOCALHOST.into()
        }));
    }
    format!("ws://{address}/")
}

/// Home networks are mostly 192.168, and 172.16 is mostly a container's or a virtual machine's.
fn local_network_address() -> Option<IpAddr> {
    let usable = |interface: if_addrs::Interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    };
    let rank = |ip: &Ipv4Addr| {
        [192, 10].iter().position(|&first| ip.is_private() && ip.octets()[0] == first).unwrap_or(2)
    };
    if_addrs::get_if_addrs().ok()?.into_iter().filter_map(usable).min_by_key(rank).map(IpAddr::V4)
}
