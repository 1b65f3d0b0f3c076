//! The addresses that are this server's own, and which of them a phone can reach.

use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;
use std::sync::{PoisonError, RwLock};

use axum::http::Uri;
use axum::http::uri::Authority;

const BAD_PUBLIC_URL: &str = "write an address such as https://games.example.org, with nothing after its path";

/// Where a proxy shows this server.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    host: String,
    /// As a browser sends it: in lower case, and without a usual port.
    origin: String,
    /// Empty, or with a slash only in front.
    path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url: Uri = text.trim().parse().map_err(|_| BAD_PUBLIC_URL)?;
        let (scheme, usual_port) = match url.scheme_str() {
            Some(scheme @ "http") => (scheme, 80),
            Some(scheme @ "https") => (scheme, 443),
            _ => return Err(BAD_PUBLIC_URL),
        };
        let host = url.host().filter(|_| !text.contains(['?', '#', '@'])).ok_or(BAD_PUBLIC_URL)?.to_lowercase();
        let port = url.port_u16().filter(|&port| port != usual_port).map_or(String::new(), |port| format!(":{port}"));
        Ok(Self { origin: format!("{scheme}://{host}{port}"), host, path: url.path().trim_end_matches('/').to_owned() })
    }
}

pub struct Site {
    port: u16,
    public_url: Option<PublicUrl>,
    /// This machine's addresses, likeliest first; none when only loopback is served.
    network: Option<RwLock<Vec<Ipv4Addr>>>,
}

impl Site {
    pub(super) fn new(port: u16, lan: bool, public_url: Option<PublicUrl>) -> Self {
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
        if let Some(PublicUrl { origin, path, .. }) = &self.public_url {
            return vec![format!("{origin}{path}")];
        }
        let reached = reached.and_then(host_name);
        let mut addresses = self.addresses();
        addresses.sort_by_key(|address| Some(address.to_string()) != reached);
        addresses.into_iter().map(|address| self.url_of(address)).collect()
    }

    /// Any other name may be a stranger's, pointed here so that their page can read ours.
    pub(super) fn owns_host(&self, host: &str) -> bool {
        let Some(name) = host_name(host) else { return false };
        matches!(name.as_str(), "localhost" | "127.0.0.1" | "[::1]")
            || self.public_url.as_ref().is_some_and(|url| url.host == name)
            || name.parse().is_ok_and(|address| self.addresses().contains(&address))
    }

    /// Whether a page from `origin` is ours, in a request to a `host` that is.
    pub(super) fn owns_origin(&self, origin: &str, host: &str) -> bool {
        let is_direct = origin.strip_prefix("http://").is_some_and(|origin| origin.eq_ignore_ascii_case(host));
        match &self.public_url {
            Some(url) if origin.eq_ignore_ascii_case(&url.origin) => true,
            Some(url) if host.eq_ignore_ascii_case(&url.host) => false,
            _ => is_direct,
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
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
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
        assert_eq!(site.shared_urls(None), ["https://games.example/pasa"]);
        assert!(site.owns_origin("https://games.example", "games.example"));
        assert!(!site.owns_origin("http://games.example", "games.example"));
        for bad in ["games.example", "ftp://games.example", "https://me@games.example", "https://games.example/?a", ""]
        {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
