//! Counts what each address holds, and how fast it asks.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use super::{config::Limits, lock::lock};

/// Whom a limit applies to. One IPv6 customer has a whole /64, so that counts as one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Address(pub IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip @ IpAddr::V4(_) => ip,
        })
    }
}

/// Who sent a request. A WebSocket keeps it, and with it their place among the connections.
#[derive(Clone)]
pub(super) struct Caller {
    pub address: Address,
    /// Whether the connection itself comes from this machine.
    pub is_loopback: bool,
    pub tickets: Vec<Arc<Ticket>>,
}

/// The limits that every request passes.
pub(super) struct Gate {
    pub connections: Quota,
    /// Behind a proxy a connection has no one address, so requests and sockets are counted instead.
    pub forwarded: Quota,
    pub requests: Rates,
}

impl Gate {
    pub fn new(limits: &Limits) -> Self {
        let interval = Duration::from_secs(1) / limits.requests_per_second.max(1);
        Self {
            connections: Quota::new(limits.connections, limits.connections_per_address),
            forwarded: Quota::new(u32::MAX, limits.connections_per_address),
            requests: Rates::new(Rate { interval, burst: Duration::from_secs(8) }),
        }
    }
}

/// Which limit of a [`Quota`] was reached, and what it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Full {
    Server(u32),
    Address(u32),
}

impl Full {
    pub fn reason(self, things: &str) -> String {
        match self {
            Self::Server(limit) => format!("the server is at its limit of {limit} {things}"),
            Self::Address(limit) => format!("your address is at its limit of {limit} {things}"),
        }
    }
}

/// A limit on things held at once, in all and by one address.
pub(super) struct Quota {
    total: u32,
    each: u32,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    total: u32,
    by: HashMap<Address, u32>,
}

/// One thing held, until it is dropped.
pub(super) struct Ticket {
    address: Option<Address>,
    held: Arc<Mutex<Held>>,
}

impl Quota {
    pub fn new(total: u32, each: u32) -> Self {
        Self { total, each, held: Arc::default() }
    }

    pub fn take(&self, address: Option<Address>) -> Result<Ticket, Full> {
        let mut held = lock(&self.held);
        if held.total >= self.total {
            return Err(Full::Server(self.total));
        }
        if let Some(address) = address {
            if held.by.get(&address).copied().unwrap_or(0) >= self.each {
                return Err(Full::Address(self.each));
            }
            *held.by.entry(address).or_default() += 1;
        }
        held.total += 1;
        Ok(Ticket { address, held: self.held.clone() })
    }

    pub fn held(&self) -> u32 {
        lock(&self.held).total
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut held = lock(&self.held);
        held.total -= 1;
        let Some(address) = self.address else { return };
        if let Some(count @ 2..) = held.by.remove(&address) {
            held.by.insert(address, count - 1);
        }
    }
}

/// One thing each `interval`, and `burst`'s worth at once.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub interval: Duration,
    pub burst: Duration,
}

impl Rate {
    /// `paid_at` is when all that the client has had so far will have been earned.
    pub fn allows(self, cost: u32, paid_at: &mut Instant, now: Instant) -> bool {
        let then = now.max(*paid_at) + self.interval * cost;
        let allowed = then <= now + self.burst;
        if allowed {
            *paid_at = then;
        }
        allowed
    }
}

/// A [`Rate`] for each address.
pub(super) struct Rates {
    rate: Rate,
    paid_at: Mutex<HashMap<Address, Instant>>,
}

impl Rates {
    pub fn new(rate: Rate) -> Self {
        Self { rate, paid_at: Mutex::default() }
    }

    pub fn allow(&self, address: Address) -> bool {
        let (mut paid_at, now) = (lock(&self.paid_at), Instant::now());
        if paid_at.len() == paid_at.capacity() {
            // Sweeping only when the map would grow, and leaving room, keeps the cost constant.
            paid_at.retain(|_, at| *at > now);
            let room = paid_at.len();
            paid_at.reserve(room);
        }
        self.rate.allows(1, paid_at.entry(address).or_insert(now), now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn one_network_is_one_address() {
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
    }

    #[test]
    fn a_dropped_ticket_frees_its_place() {
        let (quota, from) = (Quota::new(3, 2), Some(address("192.0.2.1")));
        let (first, _second) = (quota.take(from), quota.take(from));
        assert_eq!(quota.take(from).err(), Some(Full::Address(2)));
        drop(first);
        let (_third, _fourth) = (quota.take(from).unwrap(), quota.take(None).unwrap());
        assert_eq!(quota.take(None).err(), Some(Full::Server(3)));
    }

    #[test]
    fn a_rate_allows_a_burst_and_then_its_pace() {
        let rate = Rate { interval: Duration::from_secs(1), burst: Duration::from_secs(3) };
        let (now, mut paid_at) = (Instant::now(), Instant::now() - Duration::from_secs(1));
        assert_eq!((0..9).filter(|_| rate.allows(1, &mut paid_at, now)).count(), 3);
        assert_eq!((0..9).filter(|_| rate.allows(1, &mut paid_at, now + rate.interval)).count(), 1);
    }
}
