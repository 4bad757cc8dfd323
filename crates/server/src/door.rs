//! Who a connection is from, and whether there is room for it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::HeaderMap;

pub(crate) const FORWARDED_FOR: &str = "x-forwarded-for";

pub(crate) fn is_trusted(address: IpAddr, proxies: &[IpAddr]) -> bool {
    proxies.iter().any(|proxy| proxy.to_canonical() == address.to_canonical())
}

/// Each proxy appends its own peer, so only what follows the last untrusted entry can be believed.
pub(crate) fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all(FORWARDED_FOR).into_iter().filter_map(|line| line.to_str().ok());
    let mut claimed = lines.flat_map(|line| line.split(',')).rev();
    let mut address = peer;
    while is_trusted(address, proxies)
        && let Some(Ok(before)) = claimed.next().map(|entry| entry.trim().parse())
    {
        address = before;
    }
    wuzi_club::network(address)
}

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts connections by address.
#[derive(Clone, Default)]
pub(crate) struct Door(Arc<Mutex<Counts>>);

/// Counts until it is dropped.
pub(crate) struct Pass {
    door: Door,
    address: IpAddr,
    /// With this one: in all, and from its address.
    pub total: usize,
    pub from_address: usize,
}

impl Door {
    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn total(&self) -> usize {
        self.counts().total
    }

    pub fn enter(&self, address: IpAddr) -> Pass {
        let Counts { total, by_address } = &mut *self.counts();
        let from_address = by_address.entry(address).or_default();
        *total += 1;
        *from_address += 1;
        Pass { door: self.clone(), address, total: *total, from_address: *from_address }
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let Counts { total, by_address } = &mut *self.door.counts();
        *total -= 1;
        match by_address.get_mut(&self.address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = by_address.remove(&self.address),
        }
    }
}
