//! The Breakout editor, on a phone and from plain files.

use anyhow::{Result, ensure};
use carom_breakout::LevelSet;

use crate::{
    e2e::{Rig, browser::Device, tab::Tab},
    tools,
};

pub fn keeps_a_level_that_is_drawn_by_touch(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click_each(&["Breakout", "Editor", "New set"])?;
    let field = tab.find("Field")?;
    tab.drag(field.at(0.03, 0.28), field.at(0.97, 0.28))?;
    tab.shoot("workshop")?;
    tab.click("Level")?;
    tab.click("Ask the bot")?;
    tab.expect("Cleared in")?;
    tab.click("Share")?;
    tab.expect("Link copied")?;
    tab.shoot("verdict")?;

    tab.visit_afresh(&rig.plain)?;
    tab.click_each(&["Breakout", "Editor", "Set 1", "Back"])?;
    for button in ["Save file", "For LBreakout"] {
        let text = String::from_utf8(tools::read(&tab.download(button)?)?)?;
        let bricks = LevelSet::parse(&text)?.levels[0].breakable();
        ensure!(bricks == 14, "{button} gave {bricks} bricks, and not the row that was painted");
    }
    tab.shoot("set")
}
