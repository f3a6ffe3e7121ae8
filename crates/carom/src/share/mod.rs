//! Levels and boards as codes and links that hold all of their text.

mod code;

use eframe::egui::{Context, Event};

pub use code::{pack, unpack};

use crate::{
    platform::{self, File},
    shell::Shell,
};

/// Puts the file's text on the clipboard, as a link in a browser and as a code on a desktop.
pub fn copy(ctx: &Context, shell: &mut Shell, text: &str) {
    match (pack(text), platform::page_address()) {
        (Ok(code), Some(address)) => {
            ctx.copy_text(link(&address, &code));
            shell.notify("Link copied. It holds the whole level.");
        }
        (Ok(code), None) => {
            ctx.copy_text(code);
            shell.notify("Code copied. Paste it into Carom to play.");
        }
        (Err(cause), _) => shell.warn(format!("Cannot share this: {cause}")),
    }
}

/// The level that a code in `message` holds, if there is a code.
pub fn file_in(message: &str) -> Option<File> {
    Some(File { name: "Shared level".into(), bytes: unpack(message)?.map(String::into_bytes) })
}

/// The level pasted in this frame, unless the player is typing.
pub fn pasted(ctx: &Context) -> Option<File> {
    let level = |event: &Event| match event {
        Event::Paste(message) => file_in(message),
        _ => None,
    };
    (!ctx.text_edit_focused()).then(|| ctx.input(|input| input.events.iter().find_map(level)))?
}

/// Whether a page's address is a race room's, and if so the address of the plain page.
pub fn above_room(address: &str) -> Option<&str> {
    let (folder, room) = address.rsplit_once('/')?;
    let is_code = !room.is_empty() && room.bytes().all(|letter| letter.is_ascii_alphanumeric());
    folder.strip_suffix('r').filter(|page| is_code && page.ends_with('/') && !page.ends_with("//"))
}

fn link(address: &str, code: &str) -> String {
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
