//! Levels and boards as codes and links that hold all of their text.

pub use carom_text::code::{pack, unpack};

/// Whether a page's address is a race room's, and if so the address of the plain page.
pub fn above_room(address: &str) -> Option<&str> {
    let (folder, room) = address.rsplit_once('/')?;
    let is_code = !room.is_empty() && room.bytes().all(|letter| letter.is_ascii_alphanumeric());
    folder.strip_suffix('r').filter(|page| is_code && page.ends_with('/') && !page.ends_with("//"))
}

/// A link to the page at `address` that opens `code`.
pub fn link(address: &str, code: &str) -> String {
    format!("{}#{code}", above_room(address).unwrap_or(address))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_leads_to_the_page_and_not_into_a_race() {
        for (address, page) in [
            ("http://host/r/AB12", "http://host/"),
            ("https://host/games/r/AB12", "https://host/games/"),
            ("https://host/r/index.html", "https://host/r/index.html"),
            ("https://host/r/", "https://host/r/"),
            ("https://host/her/carom", "https://host/her/carom"),
        ] {
            assert_eq!(link(address, "code"), format!("{page}#code"));
        }
    }
}
