//! The addresses that are this server's own, and which of them a phone can reach.

use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;
use std::sync::{PoisonError, RwLock};

use axum::http::uri::Authority;
use ipnet::Ipv4Net;
use url::Url;

use crate::view::page::Addresses;

const BAD_PUBLIC_URL: &str = "write an address such as https://games.example.org, with nothing after its path";

/// What carriers and mesh networks share among their own users.
const SHARED_RANGE: Ipv4Net = Ipv4Net::new_assert(Ipv4Addr::new(100, 64, 0, 0), 10);

/// Where a proxy shows this server. It ends in a slash, since the page's own addresses are relative.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(&format!("{}/", text.trim().trim_end_matches('/'))).map_err(|_| BAD_PUBLIC_URL)?;
        let is_plain = url.as_str() == url.origin().ascii_serialization() + url.path();
        if is_plain && ["http", "https"].contains(&url.scheme()) { Ok(Self(url)) } else { Err(BAD_PUBLIC_URL) }
    }
}

/// Whether an address is on this computer or a local network. No others are answered, wherever the computer is.
pub(super) fn is_near(address: IpAddr) -> bool {
    let IpAddr::V4(address) = address else { return false };
    address.is_loopback() || address.is_private() || address.is_link_local() || SHARED_RANGE.contains(&address)
}

pub struct Site {
    port: u16,
    public_url: Option<PublicUrl>,
    /// This machine's addresses, likeliest first; none when only loopback is served.
    network: Option<RwLock<Vec<Ipv4Addr>>>,
}

impl Site {
    pub fn new(port: u16, lan: bool, public_url: Option<PublicUrl>) -> Self {
        Self { port, public_url, network: lan.then(|| RwLock::new(network_addresses())) }
    }

    /// A laptop may change networks while it serves.
    pub(super) fn look_again(&self) {
        if let Some(network) = &self.network {
            let addresses = network_addresses();
            *network.write().unwrap_or_else(PoisonError::into_inner) = addresses;
        }
    }

    pub fn local_url(&self) -> String {
        self.url_of(Ipv4Addr::LOCALHOST)
    }

    /// Where other devices may reach the server, likeliest first. An address that one has `reached` is known to work.
    pub fn shared_urls(&self, reached: Option<&str>) -> Vec<String> {
        if let Some(PublicUrl(url)) = &self.public_url {
            return vec![url.to_string()];
        }
        let reached = reached.and_then(host_name);
        let mut addresses = self.addresses();
        addresses.sort_by_key(|address| Some(address.to_string()) != reached);
        addresses.into_iter().map(|address| self.url_of(address)).collect()
    }

    /// The links to a room: those for other devices, or failing that, the one for this computer.
    pub fn links(&self, room: &str, reached: Option<&str>) -> Addresses {
        let shared = self.shared_urls(reached);
        let is_local = shared.is_empty();
        let urls = shared.into_iter().chain(is_local.then(|| self.local_url()));
        Addresses { urls: urls.map(|url| format!("{}/?room={room}", url.trim_end_matches('/'))).collect(), is_local }
    }

    /// Any other name may be a stranger's, pointed here so that their page can read ours.
    pub(super) fn owns_host(&self, host: &str) -> bool {
        let Some(name) = host_name(host) else { return false };
        matches!(name.as_str(), "localhost" | "127.0.0.1" | "[::1]")
            || self.public_url.as_ref().is_some_and(|url| url.0.host_str() == Some(&name))
            || name.parse().is_ok_and(|address| self.addresses().contains(&address))
    }

    /// Whether a page from `origin` is ours, in a request to a `host` that is.
    pub(super) fn owns_origin(&self, origin: &str, host: &str) -> bool {
        let Ok(origin) = Url::parse(origin).map(|url| url.origin()) else { return false };
        match &self.public_url {
            Some(PublicUrl(url)) if url.origin() == origin => true,
            Some(PublicUrl(url)) if url.host_str().is_some_and(|own| own.eq_ignore_ascii_case(host)) => false,
            _ => Url::parse(&format!("http://{host}")).is_ok_and(|direct| direct.origin() == origin),
        }
    }

    fn addresses(&self) -> Vec<Ipv4Addr> {
        let read = |network: &RwLock<Vec<_>>| network.read().unwrap_or_else(PoisonError::into_inner).clone();
        self.network.as_ref().map_or(Vec::new(), read)
    }

    fn url_of(&self, address: Ipv4Addr) -> String {
        format!("http://{address}:{}", self.port)
    }
}

/// A `Host` header without its port.
fn host_name(host: &str) -> Option<String> {
    host.parse::<Authority>().ok().filter(|_| !host.contains('@')).map(|host| host.host().to_ascii_lowercase())
}

fn network_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces
        .iter()
        .filter(|interface| !interface.is_loopback() && !interface.is_link_local() && is_near(interface.ip()));
    let ranked = usable.filter_map(|interface| {
        let IpAddr::V4(address) = interface.ip() else { return None };
        Some((!interface.is_oper_up(), doubt(&interface.name, interface.is_p2p(), address), address))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort();
    ranked.into_iter().map(|(.., address)| address).collect()
}

/// Lowest for the address that is likeliest to be on the same Wi-Fi as a phone.
fn doubt(interface: &str, is_point_to_point: bool, address: Ipv4Addr) -> (bool, u8) {
    const VIRTUAL_PREFIXES: [&str; 17] = [
        "br-", "bridge", "cni", "docker", "flannel", "ipsec", "lxc", "lxd", "podman", "ppp", "tap", "tun", "utun",
        "veth", "virbr", "wg", "zt",
    ];
    const VIRTUAL_WORDS: [&str; 8] = ["tailscale", "vbox", "virtual", "vmnet", "vpn", "wireguard", "wsl", "zerotier"];
    let name = interface.to_lowercase();
    let is_virtual = is_point_to_point
        || VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || VIRTUAL_WORDS.iter().any(|word| name.contains(word));
    let range = match address.octets() {
        // VirtualBox's own network, which Windows calls an Ethernet.
        [192, 168, 56, _] => 3,
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ => 4,
    };
    (is_virtual, range)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_network(addresses: &[[u8; 4]]) -> Site {
        let network = Some(RwLock::new(addresses.iter().map(|&octets| octets.into()).collect()));
        Site { port: 8150, public_url: None, network }
    }

    #[test]
    fn the_home_network_comes_before_tunnels_and_containers() {
        let others = [
            ("docker0", false, [172, 17, 0, 1]),
            ("virbr0", false, [192, 168, 122, 1]),
            ("tailscale0", false, [100, 101, 2, 3]),
            ("office", true, [192, 168, 0, 2]),
            ("vEthernet (WSL)", false, [192, 168, 64, 1]),
            ("Ethernet 2", false, [192, 168, 56, 1]),
        ];
        for (home, address) in [("wlan0", [192, 168, 1, 7]), ("en0", [10, 0, 0, 7]), ("Wi-Fi", [172, 20, 10, 2])] {
            for (other, is_tunnel, its) in others {
                assert!(doubt(home, false, address.into()) < doubt(other, is_tunnel, its.into()), "{home}, {other}");
            }
        }
    }

    #[test]
    fn links_never_hold_localhost_and_prefer_an_address_that_worked() {
        let site = on_network(&[[192, 168, 1, 7], [10, 0, 0, 7]]);
        assert_eq!(site.shared_urls(Some("localhost:8150")), ["http://192.168.1.7:8150", "http://10.0.0.7:8150"]);
        assert_eq!(site.shared_urls(Some("10.0.0.7:8150"))[0], "http://10.0.0.7:8150");
    }

    #[test]
    fn only_private_link_local_and_shared_ranges_are_near() {
        let near = "127.0.0.1 10.0.0.1 172.16.0.1 172.31.255.254 192.168.1.7 169.254.3.4 100.64.0.0 100.127.255.255";
        let far = "172.32.0.1 100.63.255.255 100.128.0.0 192.0.2.1 198.51.100.7 203.0.113.9";
        for (addresses, expected) in [(near, true), (far, false)] {
            addresses
                .split(' ')
                .for_each(|address| assert_eq!(is_near(address.parse().unwrap()), expected, "{address}"));
        }
    }

    #[test]
    fn only_this_machines_names_are_its_own() {
        let site = on_network(&[[192, 168, 1, 7]]);
        for own in ["192.168.1.7:8150", "LOCALHOST:8150", "127.0.0.1"] {
            assert!(site.owns_host(own), "{own}");
        }
        for foreign in ["192.168.1.8:8150", "localhost.example", "127.0.0.1.example", "example@localhost", ""] {
            assert!(!site.owns_host(foreign), "{foreign}");
        }
    }

    #[test]
    fn a_public_url_is_compared_as_a_browser_spells_it() {
        let site = Site::new(8150, false, Some("https://Games.Example:443/pasa/".parse().unwrap()));
        assert_eq!(site.shared_urls(None), ["https://games.example/pasa/"]);
        assert!(site.owns_origin("https://games.example", "games.example"));
        assert!(!site.owns_origin("http://games.example", "games.example"));
        for bad in ["games.example", "ftp://games.example", "https://me@games.example", "https://games.example/?a", ""]
        {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
