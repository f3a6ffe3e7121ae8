//! Tells players apart without accounts.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Code, Error, Site};

/// A player's secret: 32 to 128 letters and digits. Whoever has it is that player.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(String);

impl Key {
    /// A key of 128 bits. Random bytes make it unguessable.
    pub fn from_random(bytes: [u8; 16]) -> Self {
        Self(hex(&bytes))
    }

    /// The key to give to one server, with which that server cannot pose as the player on another.
    #[must_use]
    pub fn for_site(&self, site: &Site) -> Self {
        Self(hex(&Sha256::digest(format!("{} {}", self.0, site.host()))))
    }

    /// The secret itself.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// The twelve letters and digits that a server shows in its place.
    pub fn tag(&self) -> String {
        let digest = self.digest();
        Code::from_random(std::array::from_fn(|index| digest[index])).to_string()
    }

    pub(crate) fn digest(&self) -> [u8; 32] {
        Sha256::digest(&self.0).into()
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let fits =
            (32..=128).contains(&text.len()) && text.bytes().all(|c| c.is_ascii_alphanumeric());
        fits.then(|| Self(text.to_owned())).ok_or(Error::BadKey)
    }
}

impl TryFrom<String> for Key {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

/// Prints only the tag, so that no log holds the secret.
impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({})", self.tag())
    }
}

/// A tag as somebody typed it.
#[cfg(feature = "server")]
pub(crate) fn read_tag(text: &str) -> Result<String, &'static str> {
    let tag = text.parse().map(|code: Code| code.to_string()).ok().filter(|tag| tag.len() == 12);
    tag.ok_or("a player's tag is 12 letters and digits")
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_host_gets_a_key_of_its_own_that_never_changes() {
        let key = Key::from_random([7; 16]);
        let tag = |site: &str| key.for_site(&site.parse().unwrap()).tag();
        assert_eq!(tag("https://Example.org/carom"), tag("http://example.org:7447"));
        assert_ne!(tag("example.org"), tag("example.com"));
        assert_eq!(tag("example.org"), "LWEHHJ4GUC72");
    }
}
