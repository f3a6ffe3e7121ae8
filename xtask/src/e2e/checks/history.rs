//! Back and reload.

use anyhow::{Result, ensure};

use super::lasers::CODE;
use crate::{
    e2e::{Rig, browser::Device, tab::Tab},
    tools,
};

pub fn back_goes_one_screen_up_and_a_reload_stays(rig: &Rig) -> Result<()> {
    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.click_each(&["Lasers", "Play"])?;
    tab.find("Board")?;
    tab.reload()?;
    tab.find("Board")?;
    for above in ["Daily", "Breakout"] {
        tab.run("history.back()")?;
        tab.find(above)?;
    }
    // The app's own way back takes the browser along, so that no dead entries pile up.
    tab.click_each(&["Settings", "Back"])?;
    tab.await_true("history.state === 0")?;

    let code = String::from_utf8(tools::read(&tools::root().join(CODE))?)?;
    tab.run(&format!("location.hash = '{}'", code.trim()))?;
    tab.expect("Passed on")?;
    tab.click_each(&["Back", "Settings"])?;
    tab.find("Volume")?;
    tab.reload()?;
    tab.find("Volume")?;
    ensure!(tab.run("location.hash")? == "", "the link is still in the address");
    Ok(())
}
