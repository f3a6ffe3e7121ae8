//! Breakout, and its ghosts on their way in and out of the browser.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Result, ensure};
use carom_breakout::{Ghost, LevelSet};

use crate::{
    e2e::{
        Rig,
        browser::{Device, Gesture},
        tab::Tab,
    },
    tools,
};

/// Notes whether a sound that is not silence has reached a running audio context, and of music,
/// which is in stereo, how many lengths have joined the one before to the sample, and when it ends.
const EAVESDROP: &str = "const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
    window.heard ||= this.context.state == 'running' && this.buffer.getChannelData(0).some(Boolean);
    if (this.buffer.numberOfChannels == 2) {
        window.joins = (window.joins ?? 0) + (Math.abs(when - window.end) < 1e-6);
        Object.assign(window, { end: when + this.buffer.duration, audio: this.context });
    }
    start.call(this, when);
};";

/// No browser can emulate a pad, so this stands in for one at the Gamepad API.
const PAD: &str = "window.pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard',
    axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
navigator.getGamepads = () => { window.looks = (window.looks ?? 0) + 1; return [pad]; };";

pub fn is_played_resumed_and_verified_natively(rig: &Rig) -> Result<()> {
    let mut tab = Tab::new(rig, Device::Desktop)?;
    tab.browser.prepare(EAVESDROP)?;
    tab.visit(&rig.served)?;
    tab.find("Breakout")?;
    tab.shoot("title")?;
    tab.click("Breakout")?;
    tab.click("Level 1")?;
    tab.click("Field")?;
    tab.await_true("document.pointerLockElement == game && window.heard && window.joins > 9")?;
    let field = tab.find("Field")?;
    // Firefox measures a driven, locked mouse from the middle of the window, so go well past that.
    for share in [0.45, 0.9, 0.95, 0.9, 0.5] {
        tab.point(Gesture::Hover, field.at(share, 0.5))?;
        tab.screen()?;
    }
    tab.shoot("breakout")?;
    // The browser does this on Escape, which the page never hears.
    tab.run("document.exitPointerLock()")?;
    tab.expect("Paused")?;
    tab.await_true("audio.currentTime > end + 0.5")?;

    tab.visit_afresh(&rig.served)?;
    tab.click("Breakout")?;
    tab.click("Continue")?;
    tab.click("Resume")?;
    tab.browser.hold("ArrowUp", true)?;
    tab.browser.hold("ArrowLeft", true)?;
    tab.point(Gesture::Press, field.centre())?;
    tab.find("Save ghost")?;
    tab.point(Gesture::Lift, field.at(0.0, 0.0))?;
    tab.shoot("results")?;

    let file = tab.download("Save ghost")?;
    let verdict = rig.verify(&file)?;
    ensure!(verdict["score"] != 0, "nothing was hit: {verdict}");
    let places = paddle_places(&file)?;
    ensure!(places.iter().any(|&x| x > 310), "the locked mouse did not steer: {places:?}");

    tab.visit_afresh(&rig.served)?;
    tab.click("Breakout")?;
    tab.find("Level 1")?;
    tab.shoot("levels")?;
    tab.expect("Best score")?;
    tab.click("Level 1")?;
    tab.expect("vs Bronze").map(drop)
}

/// The viewer opens a ghost only once every one of its hashes has been reproduced.
pub fn replays_native_ghosts(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Desktop, &rig.plain)?;
    let levels = &LevelSet::built_in().levels;
    let file = rig.scratch.path().join("native.ghost");
    for level in [1, levels.len() - 1] {
        let record = ["breakout", "autoplay", "--level", &level.to_string(), "--record"];
        tools::output(rig.carom(&record).arg(&file))?;
        if level == 1 {
            tab.choose_file("Open file", &file)?
        } else {
            tab.browser.drop_file(&file)?
        }
        tab.expect(levels[level - 1].title())?;
        let copy = tab.download("Save ghost")?;
        ensure!(tools::read(&copy)? == tools::read(&file)?, "the ghost came back changed");
    }
    tab.shoot("viewer")?;

    let mut bytes = tools::read(&file)?;
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    tools::write(&file, &bytes)?;
    tab.browser.drop_file(&file)?;
    tab.expect("native.ghost: ").map(drop)
}

pub fn is_played_with_a_gamepad(rig: &Rig) -> Result<()> {
    let mut tab = Tab::new(rig, Device::Phone)?;
    tab.browser.prepare(PAD)?;
    tab.visit(&rig.served)?;
    for next in ["Breakout", "Level 1", "Field"] {
        tab.find(next)?;
        move_pad(&mut tab, "pad.buttons[0].pressed = true")?;
        if next != "Field" {
            move_pad(&mut tab, "pad.buttons[0].pressed = false")?;
        }
    }
    move_pad(&mut tab, "pad.axes[0] = 0.8; pad.buttons[5].pressed = true")?;
    let places = paddle_places(&tab.download("Save ghost")?)?;
    ensure!(places.iter().any(|&x| x > 450), "the stick did not steer: {places:?}");
    Ok(())
}

/// Changes the pad, and waits until the app has looked at it.
fn move_pad(tab: &mut Tab, change: &str) -> Result<()> {
    tab.run(&format!("{change}; looks = 0"))?;
    tab.await_true("looks > 0")?;
    tab.screen().map(drop)
}

fn paddle_places(ghost: &Path) -> Result<BTreeSet<u16>> {
    Ok(Ghost::from_bytes(&tools::read(ghost)?)?.inputs().iter().map(|input| input.x).collect())
}
