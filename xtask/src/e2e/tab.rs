//! A player's browser, and what they see in it.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Rig, chromium::Chromium, wait_for};
use crate::tools;

/// Lets the app draw, and then reads what `?inspect` has it publish.
const NEXT_SCREEN: &str = "(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return game.dataset.screen ?? '{}';
})()";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Desktop,
    Phone,
}

pub type Point = [f64; 2];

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
    pub browser: Chromium,
    pub device: Device,
    pub downloads: PathBuf,
    evidence: PathBuf,
}

impl Tab {
    /// A new browser, with nothing saved.
    pub fn new(rig: &Rig, device: Device, flags: &[&str]) -> Result<Self> {
        let mut browser = Chromium::start(&rig.chromium, flags)?;
        let mobile = device == Device::Phone;
        let (width, height, scale) = if mobile { (390, 720, 2) } else { (1280, 800, 1) };
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": scale, "mobile": mobile });
        let downloads = rig.scratch.path().to_owned();
        let saving =
            json!({ "behavior": "allowAndName", "downloadPath": downloads, "eventsEnabled": true });
        for (method, params) in [
            ("Page.enable", json!({})),
            ("Runtime.enable", json!({})),
            ("Emulation.setDeviceMetricsOverride", metrics),
            (
                "Emulation.setTouchEmulationEnabled",
                json!({ "enabled": mobile, "maxTouchPoints": 5 }),
            ),
            ("Emulation.setFocusEmulationEnabled", json!({ "enabled": true })),
            ("Page.setInterceptFileChooserDialog", json!({ "enabled": true })),
            ("Browser.setDownloadBehavior", saving),
        ] {
            browser.call(method, params)?;
        }
        Ok(Self { browser, device, downloads, evidence: rig.evidence.clone() })
    }

    /// A new browser with the app running at `address`.
    pub fn open(rig: &Rig, device: Device, address: &str) -> Result<Self> {
        let mut tab = Self::new(rig, device, &[])?;
        tab.visit(address)?;
        Ok(tab)
    }

    /// Loads a page, and waits until the app runs.
    pub fn visit(&mut self, address: &str) -> Result<()> {
        let (page, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        self.load("Page.navigate", json!({ "url": format!("{page}?inspect{fragment}") }))?;
        self.await_app()
    }

    pub fn reload(&mut self) -> Result<()> {
        self.load("Page.reload", json!({}))?;
        self.await_app()
    }

    /// Reloads as a new visit would, at the title and not where the player was.
    pub fn restart(&mut self) -> Result<()> {
        self.run("history.replaceState(null, '')")?;
        self.reload()
    }

    /// Sends a command that loads a page, and waits for the page but not for the app.
    pub fn load(&mut self, method: &str, params: Value) -> Result<()> {
        self.browser.events.retain(|event| event["method"] != "Page.loadEventFired");
        let loaded = self.browser.call(method, params)?;
        ensure!(loaded["errorText"].is_null(), "cannot load the page: {loaded}");
        self.browser.take_event("Page.loadEventFired").map(drop)
    }

    fn await_app(&mut self) -> Result<()> {
        self.await_true("document.body.className != 'loading'")?;
        let state = self.run("document.body.className")?;
        self.refuse_errors()?;
        ensure!(state == "running", "the page is {state}");
        // Otherwise the widgets are not where the app says, and a real finger would miss them.
        self.await_true("game.width == innerWidth * devicePixelRatio")
    }

    /// The value of a JavaScript expression in the page.
    pub fn run(&mut self, expression: &str) -> Result<Value> {
        let params =
            json!({ "expression": expression, "awaitPromise": true, "returnByValue": true });
        let mut answer = self.browser.call("Runtime.evaluate", params)?;
        ensure!(answer["exceptionDetails"].is_null(), "`{expression}` threw: {answer}");
        Ok(answer["result"]["value"].take())
    }

    /// Runs a script in each page from now on, before the app.
    pub fn prepare(&mut self, source: &str) -> Result<()> {
        self.browser
            .call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }))
            .map(drop)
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
        let shot = self.browser.call("Page.captureScreenshot", json!({}))?;
        let png = STANDARD.decode(shot["data"].as_str().unwrap_or_default())?;
        let name = format!("{:?}-{name}.png", self.device).to_lowercase();
        tools::write(&self.evidence.join(name), &png)
    }

    /// Fails if the page has thrown or logged an error, as it does on a panic.
    fn refuse_errors(&self) -> Result<()> {
        let error = self.browser.events.iter().find(|event| {
            event["method"] == "Runtime.exceptionThrown"
                || event["method"] == "Runtime.consoleAPICalled"
                    && event["params"]["type"] == "error"
        });
        error.map_or(Ok(()), |error| anyhow::bail!("the page reported {}", error["params"]))
    }
}
