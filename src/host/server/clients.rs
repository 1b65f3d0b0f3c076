//! Who is asking, and how much each may have. On a public server a client is an address; at home, all are one.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;
use ipnet::Ipv6Net;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::limits::{Allowance, Quota};

/// What a client can use up, and gets back with time.
#[derive(Clone, Copy)]
pub enum Resource {
    Rooms,
    Bytes,
    /// The seconds that rooms and routes have spent on it.
    Attention,
    /// The seconds of [slow work](super::work).
    Work,
}

/// What a client waits its turn for, so that it cannot fill every core from its several rooms or [lanes](super::work).
#[derive(Clone, Copy)]
pub enum Turn {
    InRoom,
    QuickWork,
    SlowWork,
}

pub struct Client {
    /// By [`Resource`].
    allowances: Mutex<[Allowance; 4]>,
    connections: Arc<Semaphore>,
    calls: Arc<Semaphore>,
    /// By [`Turn`].
    turns: [Arc<Semaphore>; 3],
}

impl Client {
    pub fn new(quota: &Quota) -> Arc<Self> {
        let rates = [quota.new_rooms, quota.bytes, quota.attention, quota.work];
        Arc::new(Self {
            allowances: Mutex::new(rates.map(|rate| Allowance::new(rate, Instant::now()))),
            connections: Semaphore::new(quota.connections).into(),
            calls: Semaphore::new(quota.calls).into(),
            turns: [(); 3].map(|()| Semaphore::new(quota.turns_at_once).into()),
        })
    }

    /// Takes so much, if there is so much.
    pub fn spend(&self, resource: Resource, amount: f64) -> bool {
        self.allowances()[resource as usize].spend(amount, Instant::now())
    }

    /// For what is known only once it has been used. It may leave a debt.
    pub fn charge(&self, resource: Resource, used: Duration) {
        self.allowances()[resource as usize].add(-used.as_secs_f64());
    }

    /// How long it will take to pay off.
    pub fn debt(&self, resource: Resource) -> Duration {
        self.allowances()[resource as usize].debt(Instant::now())
    }

    /// Held for as long as a connection from its own address is open.
    pub fn connect(&self) -> Option<OwnedSemaphorePermit> {
        self.connections.clone().try_acquire_owned().ok()
    }

    /// Held for as long as a request to `/api` lasts, or the socket or stream that it has opened.
    pub fn call(&self) -> Option<OwnedSemaphorePermit> {
        self.calls.clone().try_acquire_owned().ok()
    }

    /// Held for as long as the turn lasts.
    pub async fn wait_for(&self, turn: Turn) -> Option<OwnedSemaphorePermit> {
        self.turns[turn as usize].clone().acquire_owned().await.ok()
    }

    fn allowances(&self) -> MutexGuard<'_, [Allowance; 4]> {
        self.allowances.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub enum Clients {
    Household(Arc<Client>),
    Public {
        /// How many of our own add to `X-Forwarded-For`.
        proxies: u8,
        known: Mutex<HashMap<IpAddr, Arc<Client>>>,
    },
}

impl Clients {
    pub fn new(is_public: bool, proxies: u8) -> Self {
        match is_public {
            true => Self::Public { proxies, known: Mutex::default() },
            false => Self::Household(Client::new(&Quota::HOUSEHOLD)),
        }
    }

    /// Whose connection this is, unless it is a proxy's, and so carries many clients' requests.
    pub fn at(&self, peer: IpAddr) -> Option<Arc<Client>> {
        (!matches!(self, Self::Public { proxies: 1.., .. })).then(|| self.of(peer, &HeaderMap::new()))
    }

    pub fn of(&self, peer: IpAddr, headers: &HeaderMap) -> Arc<Client> {
        match self {
            Self::Household(all) => all.clone(),
            Self::Public { proxies, known } => {
                let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
                let address = network(forwarded(headers, *proxies).unwrap_or(peer));
                known.entry(address).or_insert_with(|| Client::new(&Quota::STRANGER)).clone()
            }
        }
    }

    /// Forgets those who hold nothing and owe nothing, and counts the others.
    pub fn forget_idle(&self, now: Instant) -> usize {
        let Self::Public { known, .. } = self else { return 1 };
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        let is_rested = |client: &Client| client.allowances().iter_mut().all(|allowance| allowance.is_full(now));
        known.retain(|_, client| Arc::strong_count(client) > 1 || !is_rested(client));
        known.len()
    }
}

/// What the first of our `proxies` saw. Each adds one address at the end; whatever stands before those, anyone may have
/// written.
fn forwarded(headers: &HeaderMap, proxies: u8) -> Option<IpAddr> {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let hop = str::from_utf8(hops.nth_back(usize::from(proxies).checked_sub(1)?)?).ok()?.trim();
    // Some proxies add the port.
    hop.parse().or_else(|_| hop.parse().map(|socket: std::net::SocketAddr| socket.ip())).ok()
}

/// One subscriber has a whole /64 of IPv6.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Net::new_assert(address, 64).network().into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(clients: &Clients, forwarded: &[&str]) -> Arc<Client> {
        let headers = forwarded.iter().map(|line| ("x-forwarded-for".parse().unwrap(), line.parse().unwrap()));
        clients.of([127, 0, 0, 1].into(), &headers.collect())
    }

    #[test]
    fn a_client_is_whom_our_own_proxies_saw() {
        for (proxies, one, other, are_one) in [
            (0, &["192.0.2.1"][..], &["192.0.2.2"][..], true),
            (1, &["192.0.2.1"], &["192.0.2.2"], false),
            (1, &["192.0.2.8, 192.0.2.1"], &["192.0.2.9", "192.0.2.1:443"], true),
            (2, &["192.0.2.8, 192.0.2.1"], &["192.0.2.9, 192.0.2.1"], false),
            (1, &["2001:db8:0:1::1"], &["2001:db8:0:1:ffff::2"], true),
            (1, &["2001:db8:0:1::1"], &["2001:db8:0:2::1"], false),
            (1, &["::ffff:192.0.2.1"], &["::ffff:192.0.2.2"], false),
            (1, &["unknown"], &[], true),
        ] {
            let clients = Clients::new(true, proxies);
            assert_eq!(Arc::ptr_eq(&client(&clients, one), &client(&clients, other)), are_one, "{one:?} {other:?}");
        }
    }

    #[test]
    fn a_client_is_remembered_until_it_has_its_whole_allowance_again() {
        let clients = Clients::new(true, 1);
        assert!(client(&clients, &["192.0.2.1"]).spend(Resource::Rooms, 2.0));
        let after = |seconds| clients.forget_idle(Instant::now() + Duration::from_secs(seconds));
        assert_eq!([after(60), after(121)], [1, 0]);
    }
}
