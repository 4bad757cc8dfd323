//! How much a server, an address and a player may have.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use wuzi_online::{Cause, Refusal};

pub(crate) const PLAYER_CONNECTIONS: usize = 10;
pub(crate) const PLAYER_ROOMS: usize = 30;
pub(crate) const PLAYER_TOURNAMENTS: usize = 3;
pub(crate) const PLAYER_BLOCKS: usize = 100;
pub(crate) const SERVER_TOURNAMENTS: usize = 1_000;
/// An address may open this many times its rooms at once, and as many again each hour.
const OPENINGS_PER_ROOM: u64 = 5;
const HOUR_MS: u64 = 3_600_000;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// Unfinished ones. A whole school may share an address.
    pub rooms_per_address: usize,
}

/// What counts as one address. A household has a whole /64 of IPv6.
pub fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Paces the making of identities, rooms and tournaments.
#[derive(Default)]
pub(crate) struct Addresses {
    /// When each will have its whole allowance again.
    rested: HashMap<IpAddr, u64>,
}

impl Addresses {
    pub fn open_one(&mut self, address: IpAddr, limits: Limits, now: u64) -> Result<(), Refusal> {
        let each = HOUR_MS / (OPENINGS_PER_ROOM * limits.rooms_per_address as u64).max(1);
        let rested = self.rested.get(&address).map_or(now, |&rested| rested.max(now)) + each;
        if rested > now + HOUR_MS {
            return Err(Cause::AddressBusy.into());
        }
        self.rested.insert(address, rested);
        Ok(())
    }

    pub fn forget_idle(&mut self, now: u64) {
        self.rested.retain(|_, rested| *rested > now);
    }
}
