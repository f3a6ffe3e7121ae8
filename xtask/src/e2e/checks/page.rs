//! The page around the games.

use anyhow::Result;
use serde_json::json;

use crate::e2e::{
    Rig,
    tab::{Device, Tab},
};

/// Adds ever smaller items until not one more character fits.
const FILL_STORAGE: &str = "let filler = '';
for (let size = 1 << 23; size >= 1; size >>= 1) {
    try { localStorage.filler = filler + 'x'.repeat(size); filler = localStorage.filler; } catch {}
}";

pub fn says_why_it_cannot_run(rig: &Rig) -> Result<()> {
    let mut tab = Tab::new(rig, Device::Phone, &["--disable-3d-apis"])?;
    let program = json!([{ "urlPattern": "*.wasm*" }]);
    tab.browser.call("Fetch.enable", json!({ "patterns": program }))?;
    tab.load("Page.navigate", json!({ "url": rig.plain }))?;
    let held = tab.browser.take_event("Fetch.requestPaused")?;
    expect_message(&mut tab, "Loading", "loading")?;

    let failure = json!({ "requestId": held["requestId"], "errorReason": "ConnectionReset" });
    tab.browser.call("Fetch.failRequest", failure)?;
    expect_message(&mut tab, "could not load", "unloadable")?;

    tab.browser.call("Fetch.disable", json!({}))?;
    tab.load("Page.reload", json!({}))?;
    expect_message(&mut tab, "needs WebGL", "no-webgl")
}

fn expect_message(tab: &mut Tab, words: &str, shot: &str) -> Result<()> {
    tab.await_true(&format!("document.body.innerText.includes('{words}')"))?;
    tab.shoot(shot)
}

pub fn keeps_a_typed_name_and_reports_a_full_quota(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click("Settings")?;
    tab.type_into("Player", "Zoë")?;
    tab.shoot("settings")?;
    tab.restart()?;

    tab.run(FILL_STORAGE)?;
    tab.click("Settings")?;
    tab.expect("Zoë")?;
    tab.type_into("Player", " the Long")?;
    tab.expect("storage for this site is full")?;
    tab.restart()?;
    tab.click("Settings")?;
    anyhow::ensure!(tab.expect("Zoë")? == "Zoë", "a refused save changed the old one");
    Ok(())
}

pub fn fills_the_screen_at_a_tap(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click("Settings")?;
    tab.click("Full screen")?;
    tab.await_true("document.fullscreenElement != null")?;
    tab.shoot("on")?;
    tab.click("Full screen")?;
    tab.await_true("document.fullscreenElement == null")
}
