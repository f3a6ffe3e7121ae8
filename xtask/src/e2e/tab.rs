//! A player's browser, and what they see in it.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

use super::{
    Rig,
    browser::{Browser, Device, Point},
};
use crate::tools::{self, wait_for};

/// Lets the app draw, and then reads what `?inspect` has it publish.
const NEXT_SCREEN: &str = "(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return game.dataset.screen ?? '{}';
})()";

/// Left, top, right and bottom, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Area(pub [f64; 4]);

impl Area {
    /// The point at shares of the width and the height.
    pub fn at(self, x: f64, y: f64) -> Point {
        let [left, top, right, bottom] = self.0;
        [left + (right - left) * x, top + (bottom - top) * y]
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Screen {
    texts: Vec<String>,
    widgets: Vec<(String, Area)>,
}

impl Screen {
    /// The first text that contains `part`, in any letter case.
    pub fn text(&self, part: &str) -> Option<&String> {
        self.texts.iter().find(|text| text.to_lowercase().contains(&part.to_lowercase()))
    }

    /// The first widget that has this name, or else whose name starts so.
    pub fn widget(&self, name: &str) -> Option<Area> {
        let exact = self.widgets.iter().find(|(other, _)| other == name);
        exact
            .or_else(|| self.widgets.iter().find(|(other, _)| other.starts_with(name)))
            .map(|found| found.1)
    }
}

pub struct Tab {
    pub browser: Box<dyn Browser>,
    pub downloads: TempDir,
    device: Device,
    evidence: PathBuf,
}

impl Tab {
    /// A new browser, with nothing saved.
    pub fn new(rig: &Rig, device: Device) -> Result<Self> {
        let downloads = tempfile::tempdir()?;
        let browser = rig.make.start(device, downloads.path())?;
        Ok(Self { browser, downloads, device, evidence: rig.evidence.clone() })
    }

    /// A new browser with the app running at `address`.
    pub fn open(rig: &Rig, device: Device, address: &str) -> Result<Self> {
        let mut tab = Self::new(rig, device)?;
        tab.visit(address)?;
        Ok(tab)
    }

    /// Loads a page, and waits until the app runs.
    pub fn visit(&mut self, address: &str) -> Result<()> {
        let (page, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        self.browser.load(Some(&format!("{page}?inspect{fragment}")))?;
        self.await_app()
    }

    /// Leaves the site and comes to it anew, which unlike a reload starts at the title.
    pub fn visit_afresh(&mut self, address: &str) -> Result<()> {
        self.browser.load(Some("about:blank"))?;
        self.visit(address)
    }

    pub fn reload(&mut self) -> Result<()> {
        self.browser.load(None)?;
        self.await_app()
    }

    pub fn await_app(&mut self) -> Result<()> {
        self.await_true("document.body.className != 'loading'")?;
        let state = self.run("document.body.className")?;
        self.refuse_errors()?;
        ensure!(state == "running", "the page is {state}");
        // Otherwise the widgets are not where the app says, and a real finger would miss them.
        self.await_true("game.width == innerWidth * devicePixelRatio")
    }

    pub fn run(&mut self, expression: &str) -> Result<Value> {
        self.browser.run(expression)
    }

    pub fn await_true(&mut self, expression: &str) -> Result<()> {
        wait_for(expression, || Ok((self.run(expression)? == true).then_some(())))
    }

    /// What the app shows, once it has had frames in which to answer all input so far.
    pub fn screen(&mut self) -> Result<Screen> {
        let published = self.run(NEXT_SCREEN)?;
        self.refuse_errors()?;
        Ok(serde_json::from_str(published.as_str().unwrap_or_default())?)
    }

    /// Watches the screen until `look` finds something. A failure says what was there.
    pub fn watch<T>(
        &mut self,
        what: &str,
        mut look: impl FnMut(&mut Self, &Screen) -> Result<Option<T>>,
    ) -> Result<T> {
        let mut screen = Screen::default();
        let found = wait_for(what, || {
            screen = self.screen()?;
            look(self, &screen)
        });
        found.inspect_err(|_| drop(self.shoot("failure"))).with_context(|| format!("on {screen:?}"))
    }

    /// Waits for a text that contains `part`, and gives all of it.
    pub fn expect(&mut self, part: &str) -> Result<String> {
        self.watch(&format!("the text `{part}`"), |_, screen| Ok(screen.text(part).cloned()))
    }

    pub fn await_gone(&mut self, part: &str) -> Result<()> {
        let what = format!("the text `{part}` to go");
        self.watch(&what, |_, screen| Ok(screen.text(part).is_none().then_some(())))
    }

    /// Waits for a widget to appear and to stop sliding.
    pub fn find(&mut self, name: &str) -> Result<Area> {
        let mut before = None;
        self.watch(&format!("the widget `{name}`"), |_, screen| {
            let area = screen.widget(name);
            Ok(area.filter(|_| std::mem::replace(&mut before, area) == area))
        })
    }

    /// Saves a screenshot for a person to look at.
    pub fn shoot(&mut self, name: &str) -> Result<()> {
        let png = STANDARD.decode(self.browser.screenshot()?.as_str().unwrap_or_default())?;
        let name = format!("{:?}-{name}.png", self.device).to_lowercase();
        tools::write(&self.evidence.join(name), &png)
    }

    fn refuse_errors(&self) -> Result<()> {
        self.browser.error().map_or(Ok(()), |error| bail!("the page reported {}", error["params"]))
    }
}
