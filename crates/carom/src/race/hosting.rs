//! Hosting from the menu.

use std::{
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    rc::Rc,
};

use carom_race::server::Server;

use super::Reach;
use crate::{
    server::{PORT, config, data_folder},
    shell::{Shell, Venue},
};

/// Starts the app's own server. On a network it prefers the usual port, which a firewall may know.
pub(super) fn host(reach: Reach, shell: &mut Shell) -> Result<Venue, String> {
    let (listen, public) = match reach {
        Reach::ThisComputer => ((Ipv4Addr::LOCALHOST, 0), Ipv4Addr::LOCALHOST),
        Reach::Network => ((Ipv4Addr::UNSPECIFIED, PORT), network_address()?),
    };
    let mut config = config(listen.into(), &data_folder(shell.store.storage().folder()), None)?;
    if config.page.is_empty() && matches!(reach, Reach::Network) {
        shell.notify("This build has no web page, so your friends need the desktop app");
    }
    let server = Server::start(config.clone()).or_else(|error| {
        config.listen.set_port(0);
        if error.kind() == ErrorKind::AddrInUse { Server::start(config) } else { Err(error) }
    });
    let server = server.map_err(|error| error.to_string())?;
    let [site, public] = [Ipv4Addr::LOCALHOST, public]
        .map(|ip| SocketAddr::from((ip, server.address().port())).into());
    Ok(Venue { site, public, server: Some(Rc::new(server)) })
}

fn network_address() -> Result<Ipv4Addr, String> {
    let interfaces = if_addrs::get_if_addrs().map_err(|error| error.to_string())?;
    let addresses =
        interfaces.iter().filter(|interface| interface.is_oper_up()).map(if_addrs::Interface::ip);
    likeliest(addresses).ok_or_else(|| "this computer is not on a network".into())
}

/// Home networks are 192.168 or 10. The other private range is mostly containers'.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let usable = addresses.filter_map(|address| match address {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    usable.min_by_key(|ip| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if !ip.is_private() => 2,
        _ => 3,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_names_the_home_network_before_a_container_bridge() {
        let pick = |all: &[&str]| {
            likeliest(all.iter().map(|ip| ip.parse().unwrap())).map(|ip| ip.to_string())
        };
        assert_eq!(
            pick(&["127.0.0.1", "172.17.0.1", "::1", "192.168.1.5"]).unwrap(),
            "192.168.1.5"
        );
        assert_eq!(pick(&["127.0.0.1", "::1"]), None);
    }
}
