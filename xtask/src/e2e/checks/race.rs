//! Live races between the page and the native binary, through the real server.

use std::{io::read_to_string, process::Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{
    e2e::{Rig, browser::Device, tab::Tab},
    tools::{Running, wait_for},
};

pub fn ends_in_the_hashes_of_a_native_client(rig: &Rig) -> Result<()> {
    let link = format!("{}r/FRIDAY", rig.served);
    let mut tab = Tab::new(rig, Device::Phone)?;
    let mut bot = start_bot(rig, &link)?;
    // The first in a room chooses its level and time limit.
    rig.await_log("opened")?;
    tab.visit(&link)?;
    tab.type_into("Your name", "Phone")?;
    tab.expect("Phone (you)")?;
    tab.shoot("lobby")?;
    tab.click("Ready")?;
    let field = tab.find("Field")?;
    let mut sides = [0.35, 0.65].into_iter().cycle();
    tab.shoot("race")?;
    // A finger that has been on the field still reaches the X, and the browser's Back asks too.
    tab.click_at(field.at(0.35, 0.1))?;
    tab.click_each(&["Menu", "Back to the race"])?;
    tab.run("history.back()")?;
    tab.click("Back to the race")?;
    let note = tab.watch("the results", |tab, screen| {
        let note = screen.text("Checked against the server").cloned();
        if note.is_none() {
            // Above the results' buttons, whenever those appear.
            tab.click_at(field.at(sides.next().unwrap_or_default(), 0.1))?;
        }
        Ok(note)
    })?;
    tab.shoot("race-results")?;

    let players = bot.results()?;
    let phone = players.iter().find(|player| player["name"] == "Phone").context("no Phone")?;
    let hash = phone["hash"].as_str().context("no hash")?;
    ensure!(note.ends_with(hash), "the page says `{note}`, and the native client {phone}");
    ensure!(phone["score"] != 0, "the page's player hit nothing: {phone}");
    ensure!(
        players.iter().all(|player| player["stopped"].is_null()),
        "one was dropped: {players:?}"
    );
    Ok(())
}

pub fn is_hosted_from_a_desktop_page(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Desktop, &rig.served)?;
    tab.click("Race friends")?;
    tab.find("Make a room")?;
    tab.shoot("races")?;
    tab.click("Make a room")?;
    tab.find("Ready")?;
    let address = tab.run("location.origin + location.pathname")?;
    let _bot = start_bot(rig, address.as_str().unwrap_or_default())?;
    tab.expect("1 of 2 ready")?;
    tab.reload()?;
    tab.expect("1 of 2 ready")?;
    tab.find("Ready")?;
    tab.shoot("lobby")
}

struct Bot(Running);

fn start_bot(rig: &Rig, link: &str) -> Result<Bot> {
    let mut race = rig.carom(&["race", link, "--bot", "--bot-seed", "7", "--name", "Native"]);
    race.args(["--players", "2", "--level", "1", "--time-limit", "20"]);
    Running::start(race.stdout(Stdio::piped())).map(Bot)
}

impl Bot {
    /// Every player's result as the native client computed it. It fails on a differing hash.
    fn results(&mut self) -> Result<Vec<Value>> {
        let process = &mut self.0.0;
        let status = wait_for("the native client to end", || Ok(process.try_wait()?))?;
        let printed = read_to_string(process.stdout.take().context("no pipe")?)?;
        ensure!(status.success(), "the native client ended with {status}: {printed}");
        Ok(serde_json::from_value(serde_json::from_str::<Value>(&printed)?["players"].take())?)
    }
}
