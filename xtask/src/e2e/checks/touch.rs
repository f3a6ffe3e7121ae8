//! Gestures that only a real browser's events can get wrong.

use anyhow::{Result, ensure};
use carom_breakout::Ghost;

use crate::{
    e2e::{
        Rig,
        browser::{Device, Digit, Gesture},
        tab::Tab,
    },
    tools,
};

/// Part of what the field says until the ball is launched.
pub const SERVING: &str = "to launch";

pub fn a_finger_aims_launches_on_lifting_and_pauses(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click_each(&["Breakout", "Level 1"])?;
    let field = tab.find("Field")?;
    tab.point(Gesture::Press, field.at(0.3, 0.9))?;
    tab.point(Gesture::Slide, field.at(0.6, 0.9))?;
    ensure!(tab.screen()?.text(SERVING).is_some(), "the ball left before the finger did");
    tab.point(Gesture::Lift, field.at(0.6, 0.9))?;
    tab.await_gone(SERVING)?;
    for _ in 0..3 {
        tab.click_at(field.centre())?;
        ensure!(tab.run("document.pointerLockElement == null")? == true, "a finger was captured");
        tab.click("Pause")?;
        tab.expect("Paused")?;
        tab.click("Resume")?;
    }
    Ok(())
}

pub fn a_finger_pauses_a_test_play(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click_each(&["Breakout", "Editor", "New set"])?;
    let field = tab.find("Field")?;
    tab.drag(field.at(0.03, 0.28), field.at(0.97, 0.28))?;
    tab.click("Test play")?;
    tab.expect(SERVING)?;
    tab.click("Field")?;
    tab.await_gone(SERVING)?;
    tab.click("Pause")?;
    tab.expect("Paused").map(drop)
}

pub fn a_swipe_over_a_slider_scrolls(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click("Settings")?;
    let before = tab.find("Volume")?;
    let [x, y] = before.at(0.45, 0.5);
    tab.drag([x, y], [x, y - 120.0])?;
    ensure!(tab.find("Volume")?.centre()[1] < y, "the settings did not scroll");
    tab.expect("70%").map(drop)
}

pub fn a_double_tap_on_a_card_does_not_launch(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click("Breakout")?;
    let card = tab.find("Level 1")?.centre();
    tab.browser.point(Digit::First, &[Gesture::Press, Gesture::Lift].repeat(2), card)?;
    tab.find("Field")?;
    ensure!(tab.screen()?.text(SERVING).is_some(), "the second tap launched the ball");
    Ok(())
}

/// The left button fires and the right is the turbo, so the ghost shows what the game saw.
pub fn two_mouse_buttons_are_each_followed(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Desktop, &rig.plain)?;
    tab.click_each(&["Breakout", "Level 1"])?;
    let at = tab.find("Field")?.centre();
    tab.point(Gesture::Hover, at)?;
    for (digit, gesture) in [
        (Digit::First, Gesture::Press),
        (Digit::Second, Gesture::Press),
        (Digit::First, Gesture::Lift),
        (Digit::First, Gesture::Press),
        (Digit::Second, Gesture::Lift),
        (Digit::First, Gesture::Lift),
    ] {
        tab.point_with(digit, gesture, at)?;
        let clock = tab.expect("0:")?;
        tab.watch("a tick", |_, screen| Ok(screen.text(&clock).is_none().then_some(())))?;
    }
    tab.browser.hold("ArrowUp", true)?;
    tab.browser.hold("ArrowLeft", true)?;
    tab.browser.hold(" ", true)?;
    let ghost = Ghost::from_bytes(&tools::read(&tab.download("Save ghost")?)?)?;
    let mut held: Vec<_> = ghost.inputs().iter().map(|input| [input.fire, input.turbo]).collect();
    held.dedup();
    let wanted =
        [[1, 0], [1, 1], [0, 1], [1, 1], [1, 0], [0, 0]].map(|pair| pair.map(|it| it == 1));
    ensure!(held.starts_with(&wanted), "fire and turbo went {held:?}");
    Ok(())
}
