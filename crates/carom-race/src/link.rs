//! Where servers and rooms are.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use carom_breakout::{Difficulty, LevelId};

use crate::Error;

/// A room's name on its server: 4 to 32 letters or digits, in any letter case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(String);

impl Code {
    /// A code of 60 bits, with no characters that look alike. Random bytes make it unguessable.
    pub fn from_random(bytes: [u8; 12]) -> Self {
        const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
        Self(bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let fits =
            (4..=32).contains(&text.len()) && text.bytes().all(|c| c.is_ascii_alphanumeric());
        fits.then(|| Self(text.to_ascii_uppercase())).ok_or(Error::BadCode)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A server's address, such as `https://example.org/carom`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    secure: bool,
    /// The host, any port and any path, with no slash at the end.
    place: String,
}

impl Site {
    /// The link to one of its rooms.
    pub fn room(&self, code: Code) -> Link {
        Link { site: self.clone(), code }
    }

    /// Its host's name or number, in lower case.
    pub fn host(&self) -> String {
        let place = self.place.split('/').next().unwrap_or_default();
        let host =
            place.strip_prefix('[').map_or(place.split(':').next(), |it| it.split(']').next());
        host.unwrap_or_default().to_ascii_lowercase()
    }

    /// Whether it leads each computer that opens it back to itself.
    pub fn is_local(&self) -> bool {
        let host = self.host();
        host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    /// Where to `POST` a ghost file. Each stored ghost is beneath it, by its id.
    pub fn ghosts_url(&self) -> String {
        format!("{self}/api/ghosts")
    }

    /// Where to `GET` the list that [`Board::parse_list`](crate::Board::parse_list) reads.
    pub fn boards_url(&self) -> String {
        format!("{self}/api/leaderboards")
    }

    /// Where to `GET` the list that [`Entry::parse_list`](crate::Entry::parse_list) reads.
    pub fn board_url(&self, level: LevelId, difficulty: Difficulty) -> String {
        format!("{}/{level}/{difficulty}", self.boards_url())
    }
}

impl From<SocketAddr> for Site {
    fn from(address: SocketAddr) -> Self {
        Self { secure: false, place: address.to_string() }
    }
}

/// Without a scheme, an address with a port is taken as HTTP and any other as HTTPS.
impl FromStr for Site {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = bare(text);
        let (scheme, place) = text.split_once("://").unwrap_or(("", text));
        let host = place.split('/').next().unwrap_or_default();
        let port = host.rsplit_once(':').map(|(_, port)| port).filter(|_| !host.ends_with(']'));
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "https" => true,
            "http" => false,
            "" => port.is_none(),
            _ => return Err(Error::BadSite),
        };
        let allowed = |c: char| c.is_ascii_alphanumeric() || "-._~%:/[]".contains(c);
        let sound = host.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
            && port.is_none_or(|port| port.parse::<u16>().is_ok())
            && place.chars().all(allowed);
        sound.then(|| Self { secure, place: place.to_owned() }).ok_or(Error::BadSite)
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.place)
    }
}

/// A room's address, such as `http://192.168.1.5:7447/r/FRIDAY`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    site: Site,
    code: Code,
}

impl Link {
    /// The room's server.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// The room's code.
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// The WebSocket that a [`Client`](crate::Client) connects to.
    pub fn socket_url(&self) -> String {
        let scheme = if self.site.secure { "wss" } else { "ws" };
        format!("{scheme}://{}/api/rooms/{}", self.site.place, self.code)
    }
}

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = bare(text);
        let at = text.to_ascii_lowercase().rfind("/r/").ok_or(Error::NoRoom)?;
        Ok(Self { site: text[..at].parse()?, code: text[at + 3..].parse()? })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/r/{}", self.site, self.code)
    }
}

/// Drops what browsers and chat programs add to an address, and the punctuation around it.
fn bare(text: &str) -> &str {
    let is_stray = |c: char| c.is_whitespace() || "/.,;!*\"'()<>“”‘’«»…。".contains(c);
    let text = text.split(['?', '#']).next().unwrap_or_default();
    text.trim_end_matches(is_stray).trim_start_matches(|c| is_stray(c) && !"/.".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_read_as_people_paste_them() {
        for (text, link) in [
            (" HTTP://host:80/R/abcd/?from=chat#top\n", "http://host:80/r/ABCD"),
            ("192.168.1.5:7447/r/abcd", "http://192.168.1.5:7447/r/ABCD"),
            ("example.org/games/r/abcd", "https://example.org/games/r/ABCD"),
            ("http://host/r/abcd.", "http://host/r/ABCD"),
            ("(“https://host/r/abcd/”)!", "https://host/r/ABCD"),
            ("http://[::1]/r/abcd", "http://[::1]/r/ABCD"),
        ] {
            assert_eq!(text.parse::<Link>().unwrap().to_string(), link);
        }
    }

    #[test]
    fn only_a_site_on_loopback_is_local() {
        let is_local = |site: &str| site.parse::<Site>().unwrap().is_local();
        for site in ["127.0.0.1:7447", "http://LocalHost", "[::1]:80", "https://127.0.0.2/carom"] {
            assert!(is_local(site), "{site}");
        }
        for site in ["192.0.2.1:7447", "localhost.example", "https://example.org/localhost"] {
            assert!(!is_local(site), "{site}");
        }
    }

    #[test]
    fn a_bad_link_says_which_part_is_wrong() {
        for (text, error) in [
            ("http://host", Error::NoRoom),
            ("http://host/r/abc", Error::BadCode),
            ("http://host/r/ab-cd", Error::BadCode),
            ("ftp://host/r/abcd", Error::BadSite),
            ("http://me@host/r/abcd", Error::BadSite),
            ("http://host:99999/r/abcd", Error::BadSite),
            ("http:///r/abcd", Error::BadSite),
        ] {
            assert_eq!(text.parse::<Link>(), Err(error), "{text}");
        }
    }
}
