//! The page around the games.

use anyhow::{Result, ensure};
use serde_json::json;

use super::touch::SERVING;
use crate::{
    e2e::{
        Rig,
        browser::{Browser, Chromium, Device},
        tab::Tab,
    },
    tools::wait_for,
};

/// Adds ever smaller items until not one more character fits.
const FILL_STORAGE: &str = "let filler = '';
for (let size = 1 << 23; size >= 1; size >>= 1) {
    try { localStorage.filler = filler + 'x'.repeat(size); filler = localStorage.filler; } catch {}
}";

pub fn says_why_it_cannot_run(rig: &Rig) -> Result<()> {
    let mut browser = Chromium::start(Device::Phone, rig.scratch.path(), &["--disable-3d-apis"])?;
    let program = json!([{ "urlPattern": "*.wasm*" }]);
    browser.remote.call("Fetch.enable", json!({ "patterns": program }))?;
    browser.load(Some(&rig.plain))?;
    let held = browser.take_event("Fetch.requestPaused")?;
    expect_message(&mut browser, "Loading")?;

    let failure = json!({ "requestId": held["requestId"], "errorReason": "ConnectionReset" });
    browser.remote.call("Fetch.failRequest", failure)?;
    expect_message(&mut browser, "could not load")?;

    browser.remote.call("Fetch.disable", json!({}))?;
    browser.load(None)?;
    expect_message(&mut browser, "needs WebGL")
}

fn expect_message(browser: &mut dyn Browser, words: &str) -> Result<()> {
    let is_shown = format!("document.body.innerText.includes('{words}')");
    wait_for(words, || Ok((browser.run(&is_shown)? == true).then_some(())))
}

pub fn keeps_a_typed_name_and_reports_a_full_quota(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click("Settings")?;
    tab.type_into("Player", "Zoë")?;
    tab.shoot("settings")?;
    tab.reload()?;

    tab.run(FILL_STORAGE)?;
    tab.expect("Zoë")?;
    tab.type_into("Player", " the Long")?;
    tab.expect("storage for this site is full")?;
    tab.reload()?;
    ensure!(tab.expect("Zoë")? == "Zoë", "a refused save changed the old one");
    tab.click("Saves")?;
    tab.expect("nearly full").map(drop)
}

pub fn carries_saves_to_another_browser(rig: &Rig) -> Result<()> {
    let mut old = Tab::open(rig, Device::Phone, &rig.plain)?;
    old.click("Settings")?;
    old.type_into("Player", "Ada")?;
    old.click("Saves")?;
    old.expect("may erase your saves")?;
    let file = old.download("Export all")?;
    old.shoot("saves")?;

    let mut new = Tab::open(rig, Device::Desktop, &rig.served)?;
    new.click_each(&["Settings", "Saves"])?;
    new.choose_file("Import", &file)?;
    new.expect("1 taken in")?;
    new.shoot("saves")?;
    new.visit_afresh(&rig.served)?;
    new.click("Settings")?;
    new.expect("Ada").map(drop)
}

pub fn stands_still_without_its_graphics(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click_each(&["Breakout", "Level 1", "Field"])?;
    tab.await_gone(SERVING)?;
    tab.run("window.gpu = game.getContext('webgl2').getExtension('WEBGL_lose_context'); gpu.loseContext()")?;
    tab.await_true("document.body.innerText.includes('has stopped')")?;
    ensure!(tab.screen()?.widget("Field").is_none(), "the game goes on unseen");
    tab.run("setTimeout(() => gpu.restoreContext())")?;
    // A question may be cut short by the reload.
    wait_for("a reload", || {
        Ok(tab
            .run("!window.gpu && document.readyState == 'complete'")
            .is_ok_and(|it| it == true)
            .then_some(()))
    })?;
    tab.await_app()?;
    tab.expect("Paused").map(drop)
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
