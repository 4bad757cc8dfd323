//! The secrets that a device keeps: the seats lately held, and an identity for each server.
//! Every change reads afresh, since another tab or window may have made one.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wuzi_online::Invitation;

const SEATS: &str = "seats";
const IDENTITIES: &str = "identities";
const MOST_SEATS: usize = 20;

/// What a connection needs of its host, besides a socket.
pub trait Device {
    /// Empty if nothing is kept under the name.
    fn read(&self, name: &str) -> String;

    /// If it fails the game goes on all the same, and only a restart would lose the seat.
    fn write(&self, name: &str, text: &str);

    /// 128 random bits, as text.
    fn secret(&self) -> String;

    /// Words milliseconds since 1970.
    fn local_date(&self, millis: u64) -> String;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeldSeat {
    pub address: String,
    pub code: String,
    pub token: String,
    /// Where the room was served, if it was hosted here.
    pub listen: Option<String>,
    #[serde(default)]
    pub is_over: bool,
}

/// Each server is given a secret of its own, so that none can pose as the player on another.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Identity {
    pub origin: String,
    pub secret: String,
    /// As the server last confirmed it.
    pub name: Option<String>,
    pub has_played: bool,
}

/// Oldest first. What cannot be read is set aside, because a secret cannot be made again.
fn read<T: DeserializeOwned>(device: &dyn Device, name: &str) -> Vec<T> {
    let text = device.read(name);
    serde_json::from_str(&text).unwrap_or_else(|_| {
        if !text.trim().is_empty() {
            device.write(&format!("{name}-broken"), &text);
        }
        Vec::new()
    })
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings")
}

pub(crate) fn seats(device: &dyn Device) -> Vec<HeldSeat> {
    read(device, SEATS)
}

pub(crate) fn hold(device: &dyn Device, seat: HeldSeat) {
    let mut seats = seats(device);
    seats.retain(|other| other.code != seat.code);
    seats.push(seat);
    seats.drain(..seats.len().saturating_sub(MOST_SEATS));
    device.write(SEATS, &to_json(&seats));
}

/// The code of the room that was played in last, unless its game is known to be over.
pub fn last_seat(device: &dyn Device) -> Option<String> {
    seats(device).pop().filter(|seat| !seat.is_over).map(|seat| seat.code)
}

/// The last is the one in use.
pub(crate) fn identities(device: &dyn Device, address: &str) -> Vec<Identity> {
    let mut all: Vec<Identity> = read(device, IDENTITIES);
    all.retain(|identity| identity.origin == Invitation::origin(address));
    all
}

/// Makes it the one in use on its server. One that has played there is kept too.
pub(crate) fn keep(device: &dyn Device, identity: Identity) {
    let mut all: Vec<Identity> = read(device, IDENTITIES);
    all.retain(|other| {
        other.origin != identity.origin || (other.has_played && other.secret != identity.secret)
    });
    all.push(identity);
    device.write(IDENTITIES, &to_json(&all));
}
