//! The player's key, and carrying it to another device.

use carom_race::{Key, Site};
use eframe::egui::{Ui, vec2};
use serde::{Deserialize, Serialize};

use super::{net, parts};
use crate::{
    shell::{Saved, Shell},
    ui::{
        self, Button, Cut, Text,
        theme::{self, GAP, ROW},
    },
};

const HINT: &str = "The key from your other device";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Identity {
    key: Option<Key>,
}

impl Saved for Identity {
    const NAME: &str = "player";
    const FORMAT: u32 = 1;
}

/// It is made when it is first needed.
fn own_key(shell: &mut Shell) -> Key {
    let fresh = Key::from_random(net::random());
    let keep = |saved: &mut Identity| _ = saved.key.get_or_insert(fresh.clone());
    let saved = shell.store.load::<Identity>().key;
    saved.or_else(|| shell.store.update(keep).key).unwrap_or(fresh)
}

/// The key by which one server knows the player.
pub fn key_for(site: &Site, shell: &mut Shell) -> Key {
    own_key(shell).for_site(site)
}

#[derive(Clone, Copy)]
enum Choice {
    Copy,
    Enter,
    Close,
}

#[derive(Default)]
pub struct KeyDialog {
    /// Another key, while one is being entered.
    typed: Option<String>,
}

impl KeyDialog {
    /// Says whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        if let Some(typed) = &mut self.typed {
            return show_entry(ui, shell, typed);
        }
        let words = "Leaderboards know you by a secret key, not by your name. \
            Take it to another device to be the same player there, and show it to nobody.";
        let answers = [
            ("Copy my key", Choice::Copy),
            ("Use another key", Choice::Enter),
            ("Close", Choice::Close),
        ];
        match parts::ask(ui, "Your key", words, &answers) {
            Some(Choice::Copy) => {
                let key = own_key(shell).reveal().to_owned();
                shell.copy(
                    ui.ctx(),
                    key,
                    "Key copied. Enter it under Your key on the other device.",
                );
            }
            Some(Choice::Enter) => self.typed = Some(String::new()),
            Some(Choice::Close) => return false,
            None => {}
        }
        true
    }
}

fn show_entry(ui: &mut Ui, shell: &mut Shell, typed: &mut String) -> bool {
    let mut inside = ui::dialog(ui, vec2(420.0, 170.0 + 3.0 * (ROW + GAP)), theme::GOLD);
    Text::new("Use another key", 24.0).bold().centred().draw(ui.painter(), inside.cut_row(34.0));
    let words = "This replaces the key here. Unless you have copied that one, \
        its lines on leaderboards will no longer be yours.";
    Text::new(words, 15.0).muted().centred().wrap().draw(ui.painter(), inside.cut_row(80.0));
    ui::text_field(ui, inside.cut_row(ROW), HINT, typed, 200);
    let replace =
        Button::new("Replace my key").accent(theme::GOLD).enabled(!typed.trim().is_empty());
    if replace.show(ui, inside.cut_row(ROW)) {
        match typed.parse::<Key>() {
            Ok(key) => {
                shell.store.update(|saved: &mut Identity| saved.key = Some(key.clone()));
                if shell.store.load::<Identity>().key == Some(key) {
                    shell.notify("You are now that player here too");
                }
                return false;
            }
            Err(error) => shell.warn(parts::sentence(&error.to_string())),
        }
    }
    ui::focus_first(ui, HINT);
    !(Button::new("Cancel").accent(theme::GOLD).show(ui, inside.cut_row(ROW)) || parts::escaped(ui))
}

#[cfg(test)]
mod tests {
    use eframe::egui::Event;

    use super::*;
    use crate::shell::harness::{Harness, PHONE};

    #[test]
    fn a_key_lasts_and_can_be_carried_to_another_device() {
        let (mut home, mut phone) = (Harness::new(PHONE), Harness::new(PHONE));
        let key = own_key(&mut home.app.shell);
        assert_eq!(own_key(&mut home.restart().app.shell), key);
        assert_ne!(own_key(&mut phone.app.shell), key);

        for name in ["Race friends", "Your key", "Use another key"] {
            phone.click(name);
        }
        let (start, rest) = key.reveal().split_at(9);
        for (text, words) in [(start, "32 to 128 letters"), (rest, "You are now that player")] {
            phone.click(HINT);
            phone.frame(0.02, vec![Event::Text(text.into())]);
            phone.click("Replace my key");
            phone.expect(words);
        }
        assert_eq!(own_key(&mut phone.app.shell), key);
    }

    #[test]
    fn the_first_format_loads() {
        let mut app = Harness::new(PHONE);
        let json = format!("{{\"format\": 1, \"key\": \"{}\"}}", "07".repeat(16));
        app.app.shell.store.write("player.json", json.as_bytes());
        assert_eq!(own_key(&mut app.app.shell), Key::from_random([7; 16]));
    }
}
