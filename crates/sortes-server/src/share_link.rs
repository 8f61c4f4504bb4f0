//! The links that lead to the server.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

pub(crate) fn link(address: SocketAddr, token: Option<&str>) -> String {
    match token {
        Some(token) => format!("http://{address}/?token={token}"),
        None => format!("http://{address}"),
    }
}

/// Where this computer reaches a server that listens on `address`.
pub(crate) fn own_address(address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, address.port()).into(),
        _ => address,
    }
}

pub(crate) fn for_phones(address: SocketAddr, token: &str) -> String {
    let addresses =
        if address.ip().is_unspecified() { network_addresses(address) } else { vec![address.ip()] };
    let links: Vec<_> =
        addresses.into_iter().map(|ip| link((ip, address.port()).into(), Some(token))).collect();
    let Some((first, others)) = links.split_first() else {
        return format!(
            "This computer is on no network. Here, open {}",
            link(own_address(address), Some(token))
        );
    };
    let others: String = others.iter().map(|other| format!("\nor {other}")).collect();
    format!(
        "{}\nOn a phone on the same network, scan this code or open {first}{others}\n\
         Whoever has the link can read and change your tables and campaigns, until the server stops.",
        qr_code(first)
    )
}

/// This computer's addresses, with those typical of a home network before those of containers and tunnels.
fn network_addresses(listening: SocketAddr) -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let mut addresses: Vec<_> =
        usable.map(|interface| interface.ip()).filter(|ip| ip.is_ipv4() == listening.is_ipv4()).collect();
    addresses.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) => [192, 10].iter().position(|&first| ip.octets()[0] == first).unwrap_or(2),
        IpAddr::V6(_) => 0,
    });
    addresses
}

/// The blocks are the code's light squares, since most terminals write light on dark.
fn qr_code(link: &str) -> String {
    let draw = |code: QrCode| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    QrCode::with_error_correction_level(link, EcLevel::L).map(draw).unwrap_or_default()
}
