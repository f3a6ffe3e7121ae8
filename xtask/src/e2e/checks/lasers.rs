//! Lasers, on a phone and from plain files.

use anyhow::{Context, Result, ensure};
use carom_laser::{Board, Cell, campaign};

use crate::{
    e2e::{
        Rig,
        browser::{Device, Point},
        tab::{Area, Tab},
    },
    tools,
};

/// The board "Passed on", packed by the first release.
pub const CODE: &str = "crates/carom-text/src/code/samples/board-1.code";

pub fn is_solved_by_touch_and_remembered(rig: &Rig) -> Result<()> {
    let levels = campaign()[0].levels();
    let (board, mut solution) = (levels[0].board(), levels[0].solution().pieces());
    let (cell, _) = solution.find(|&(cell, _)| board.get(cell).is_none()).context("no move")?;

    let mut tab = Tab::open(rig, Device::Phone, &rig.plain)?;
    tab.find("Lasers")?;
    tab.shoot("title")?;
    tab.click("Lasers")?;
    tab.click("Play")?;
    let (mirror, table) = (tab.find("Mirror")?, tab.find("Board")?);
    tab.drag(mirror.centre(), centre_of(cell, board, table))?;
    // The knob rides on the reflected beam, a cell above the mirror.
    let [above, below] = [cell.y - 1, cell.y + 1].map(|y| Cell::new(cell.x, y));
    tab.drag(centre_of(above, board, table), centre_of(below, board, table))?;
    tab.expect("Solved")?;
    tab.find("Next level")?;
    tab.shoot("solved")?;

    tab.visit_afresh(&rig.plain)?;
    tab.click("Lasers")?;
    tab.find("Continue")?;
    tab.expect(levels[1].board().name())?;
    tab.shoot("chapters")?;

    // The generator runs as a job, in slices between frames.
    tab.click("Daily")?;
    tab.click("Easy")?;
    tab.find("Board")?;
    tab.shoot("daily")
}

pub fn is_shared_by_link_and_by_paste(rig: &Rig) -> Result<()> {
    let code = String::from_utf8(tools::read(&tools::root().join(CODE))?)?;
    let mut tab = Tab::open(rig, Device::Desktop, &format!("{}#{}", rig.plain, code.trim()))?;
    tab.expect("Passed on")?;
    tab.click("Edit")?;
    tab.click("Share")?;
    tab.expect("Link copied")?;
    tab.shoot("editor")?;

    tab.run("localStorage.clear()")?;
    tab.visit(&rig.served)?;
    tab.find("Lasers")?;
    tab.browser.paste()?;
    tab.expect("Passed on")?;
    tab.find("Board")?;
    tab.shoot("lasers")?;

    tab.browser.trust_with_clipboard()?;
    tab.visit_afresh(&rig.served)?;
    tab.click("Paste a code")?;
    tab.expect("Passed on").map(drop)
}

pub fn is_offered_by_hand_when_the_clipboard_refuses(rig: &Rig) -> Result<()> {
    let code = String::from_utf8(tools::read(&tools::root().join(CODE))?)?;
    let mut tab = Tab::open(rig, Device::Desktop, &format!("{}#{}", rig.served, code.trim()))?;
    tab.run("navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false; 0")?;
    tab.click_each(&["Edit", "Share"])?;
    tab.expect("Cannot copy")?;
    ensure!(tab.screen()?.text("Link copied").is_none(), "the app says that it copied");
    tab.await_true("offer.open && offered.value.includes('#carom1-')")?;
    tab.shoot("by-hand")
}

/// Where a cell is, on a board that is as large as fits in `table`.
fn centre_of(cell: Cell, board: &Board, table: Area) -> Point {
    let [left, top, right, bottom] = table.0;
    let (columns, rows) = (f64::from(board.columns()), f64::from(board.rows()));
    let side = ((right - left) / columns).min((bottom - top) / rows);
    let [x, y] = table.centre();
    let along = |place: u8, count: f64| (f64::from(place) + 0.5 - count / 2.0) * side;
    [x + along(cell.x, columns), y + along(cell.y, rows)]
}
