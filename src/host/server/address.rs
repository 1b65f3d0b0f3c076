//! The addresses that are this server's own, and which of them a phone can reach.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::sync::{PoisonError, RwLock};

use axum::http::uri::Authority;
use ipnet::Ipv4Net;
use qrcode::{Color, EcLevel, QrCode};
use url::Url;

use crate::view::page::{Addresses, Link};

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

/// Whether an address is on this computer or a local network. `--lan` answers no others, wherever it is.
fn is_near(address: IpAddr) -> bool {
    let IpAddr::V4(address) = address else { return false };
    address.is_loopback() || address.is_private() || address.is_link_local() || SHARED_RANGE.contains(&address)
}

/// Who can reach the server, and how.
#[derive(Clone, Default)]
pub struct Exposure {
    pub port: u16,
    pub lan: bool,
    pub bind: Option<IpAddr>,
    pub public_url: Option<PublicUrl>,
    /// How many of the owner's add to `X-Forwarded-For`.
    pub proxies: u8,
}

impl Exposure {
    /// Whether anyone at all may come.
    pub fn is_public(&self) -> bool {
        self.proxies > 0 || self.is_bound_outside()
    }

    pub fn listens_at(&self) -> SocketAddr {
        (self.bind.unwrap_or(if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into()), self.port)
            .into()
    }

    /// Where this computer itself finds it.
    pub fn local_address(&self) -> SocketAddr {
        match self.listens_at().ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, self.port).into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, self.port).into(),
            _ => self.listens_at(),
        }
    }

    fn is_bound_outside(&self) -> bool {
        self.bind.is_some_and(|address| !address.is_loopback())
    }
}

pub struct Site {
    pub exposure: Exposure,
    /// This machine's addresses, likeliest first; none when only loopback is served.
    network: Option<RwLock<Vec<Ipv4Addr>>>,
}

impl Site {
    pub fn new(exposure: Exposure) -> Self {
        Self { network: exposure.lan.then(|| RwLock::new(network_addresses())), exposure }
    }

    pub(super) fn answers(&self, peer: IpAddr) -> bool {
        !self.exposure.lan || is_near(peer)
    }

    /// Whether whoever comes is of the household, and may be shown the owner's boards.
    pub(super) fn shows_folder(&self) -> bool {
        !self.exposure.is_public() && (self.exposure.lan || self.exposure.public_url.is_none())
    }

    pub(super) fn public_url(&self) -> Option<&Url> {
        self.exposure.public_url.as_ref().map(|url| &url.0)
    }

    /// A laptop may change networks while it serves.
    pub(super) fn look_again(&self) {
        if let Some(network) = &self.network {
            let addresses = network_addresses();
            *network.write().unwrap_or_else(PoisonError::into_inner) = addresses;
        }
    }

    pub fn local_url(&self) -> String {
        format!("http://{}", self.exposure.local_address())
    }

    /// Where other devices may reach the server, likeliest first. An address that one has `reached` is known to work.
    pub fn shared_urls(&self, reached: Option<&str>) -> Vec<String> {
        if let Some(url) = self.public_url() {
            return vec![url.to_string()];
        }
        if let Some(host) = reached.filter(|host| self.exposure.is_bound_outside() && !is_own_name(host)) {
            return vec![format!("http://{host}")];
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
        let urls = urls.map(|url| format!("{}/?room={room}", url.trim_end_matches('/'))).collect();
        Addresses { urls, is_local, link: Some(with_qr_code) }
    }

    /// Any other name may be a stranger's, pointed here so that their page can read ours.
    pub(super) fn owns_host(&self, host: &str) -> bool {
        let Some(name) = host_name(host) else { return false };
        is_own_name(host)
            || self.public_url().is_some_and(|url| url.host_str() == Some(&name))
            // An address in figures is no one's to point.
            || (self.exposure.bind.is_some() && name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok())
            || name.parse().is_ok_and(|address| self.addresses().contains(&address))
    }

    /// Whether a page from `origin` is ours, in a request to a `host` that is.
    pub(super) fn owns_origin(&self, origin: &str, host: &str) -> bool {
        let Ok(origin) = Url::parse(origin).map(|url| url.origin()) else { return false };
        match self.public_url() {
            Some(url) if url.origin() == origin => true,
            Some(url) if url.host_str().is_some_and(|own| own.eq_ignore_ascii_case(host)) => false,
            _ => Url::parse(&format!("http://{host}")).is_ok_and(|direct| direct.origin() == origin),
        }
    }

    fn addresses(&self) -> Vec<Ipv4Addr> {
        let read = |network: &RwLock<Vec<_>>| network.read().unwrap_or_else(PoisonError::into_inner).clone();
        self.network.as_ref().map_or(Vec::new(), read)
    }

    fn url_of(&self, address: Ipv4Addr) -> String {
        format!("http://{address}:{}", self.exposure.port)
    }
}

fn with_qr_code(url: String) -> Link {
    let digits = |row: &[Color]| row.iter().map(|colour| colour.select('1', '0')).collect();
    let code = QrCode::with_error_correction_level(&url, EcLevel::L).ok();
    Link { code: code.map(|code| code.to_colors().chunks(code.width()).map(digits).collect()), url }
}

/// Whether a `Host` is what every computer calls itself.
fn is_own_name(host: &str) -> bool {
    matches!(host_name(host).as_deref(), Some("localhost" | "127.0.0.1" | "[::1]"))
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
        Site { exposure: Exposure { port: 8150, ..Exposure::default() }, network }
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
    fn bound_outside_it_goes_by_any_address_but_by_no_strange_name() {
        let site = Site::new(Exposure { port: 8150, bind: "0.0.0.0".parse().ok(), ..Exposure::default() });
        assert!(site.exposure.is_public() && site.answers([203, 0, 113, 9].into()));
        assert_eq!(
            ["203.0.113.9:80", "[2001:db8::1]", "games.example"].map(|host| site.owns_host(host)),
            [true, true, false]
        );
        assert_eq!(site.shared_urls(Some("203.0.113.9:80")), ["http://203.0.113.9:80"]);
        assert_eq!(site.local_url(), "http://127.0.0.1:8150");
    }

    #[test]
    fn a_public_url_is_compared_as_a_browser_spells_it() {
        let public_url = "https://Games.Example:443/pasa/".parse().ok();
        let site = Site::new(Exposure { public_url, ..Exposure::default() });
        assert_eq!(site.shared_urls(None), ["https://games.example/pasa/"]);
        assert!(site.owns_origin("https://games.example", "games.example"));
        assert!(!site.owns_origin("http://games.example", "games.example"));
        for bad in ["games.example", "ftp://games.example", "https://me@games.example", "https://games.example/?a", ""]
        {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
