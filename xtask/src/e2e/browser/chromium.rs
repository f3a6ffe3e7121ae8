//! A headless Chromium with one tab, driven over its DevTools socket.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{Browser, Device, Digit, Gesture, LAN_HOST, Point, remote::Remote};
use crate::tools::{self, wait_for};

const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];

const FLAGS: [&str; 12] = [
    "--headless",
    "--remote-debugging-port=0",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--mute-audio",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-quic",
    "--disable-sync",
];

/// The browser that `CHROMIUM` names, else one on the `PATH`, else Debian's if root can install it.
fn find() -> Result<PathBuf> {
    let search = || {
        env::var_os("CHROMIUM")
            .map(PathBuf::from)
            .or_else(|| NAMES.into_iter().find_map(tools::find))
    };
    if search().is_none() && is_root() && tools::find("apt-get").is_some() {
        tools::install(&["chromium", "fonts-dejavu-core"])?;
    }
    search().context(
        "cannot find Chromium: install it (on Debian, `sudo apt-get install chromium`), \
         or set CHROMIUM to the path of Chromium or Chrome",
    )
}

fn is_root() -> bool {
    cfg!(unix) && tools::output(Command::new("id").arg("-u")).is_ok_and(|id| id.trim() == "0")
}

pub struct Chromium {
    pub remote: Remote,
    device: Device,
    /// The mouse's buttons that are down, as `MouseEvent.buttons` has them.
    buttons: u8,
    fingers: [Option<Point>; 2],
}

impl Chromium {
    pub fn start(device: Device, downloads: &Path, flags: &[&str]) -> Result<Self> {
        let profile = tempfile::tempdir()?;
        let mut command = Command::new(find()?);
        command.args(FLAGS).args(flags);
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        command.arg(format!(
            "--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        ));
        // Chromium's sandbox refuses to start as root.
        command.args(is_root().then_some("--no-sandbox")).arg("about:blank");
        let remote = Remote::start(&mut command, profile, |profile| {
            let note = fs::read_to_string(profile.join("DevToolsActivePort")).ok()?;
            let (port, path) = note.split_once('\n')?;
            Some((port.parse().ok()?, path.into()))
        })?;
        let mut browser = Self { remote, device, buttons: 0, fingers: [None; 2] };
        browser.open_tab(downloads).map(|()| browser)
    }

    fn open_tab(&mut self, downloads: &Path) -> Result<()> {
        let remote = &mut self.remote;
        let tab = remote.call("Target.createTarget", json!({ "url": "about:blank" }))?;
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        remote.session = Some(remote.call("Target.attachToTarget", attach)?["sessionId"].take());
        let ([width, height, scale], mobile) = (self.device.screen(), self.device == Device::Phone);
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": scale, "mobile": mobile });
        let touch = json!({ "enabled": mobile, "maxTouchPoints": 5 });
        let saving = json!({ "behavior": "allow", "downloadPath": downloads });
        for (method, params) in [
            ("Page.enable", json!({})),
            ("Runtime.enable", json!({})),
            ("Emulation.setDeviceMetricsOverride", metrics),
            ("Emulation.setTouchEmulationEnabled", touch),
            ("Emulation.setFocusEmulationEnabled", json!({ "enabled": true })),
            ("Page.setInterceptFileChooserDialog", json!({ "enabled": true })),
            ("Browser.setDownloadBehavior", saving),
        ] {
            remote.call(method, params)?;
        }
        Ok(())
    }

    /// The parameters of the first event of this name that has not been taken yet.
    pub fn take_event(&mut self, name: &str) -> Result<Value> {
        wait_for(name, || {
            self.remote.call("Browser.getVersion", json!({}))?;
            let index = self.remote.events.iter().position(|event| event["method"] == name);
            Ok(index.map(|index| self.remote.events.remove(index)["params"].take()))
        })
    }

    fn click(&mut self, digit: Digit, gesture: Gesture, [x, y]: Point) -> Result<()> {
        let (button, bit) = if digit == Digit::First { ("left", 1) } else { ("right", 2) };
        let (kind, button, buttons) = match gesture {
            Gesture::Hover => ("mouseMoved", "none", self.buttons),
            Gesture::Press => ("mousePressed", button, self.buttons | bit),
            Gesture::Slide => ("mouseMoved", button, self.buttons),
            Gesture::Lift => ("mouseReleased", button, self.buttons & !bit),
        };
        self.buttons = buttons;
        let event = json!({ "type": kind, "x": x, "y": y, "button": button, "buttons": buttons, "clickCount": 1 });
        self.remote.send("Input.dispatchMouseEvent", event)
    }

    fn touch(&mut self, digit: Digit, gesture: Gesture, at: Point) -> Result<()> {
        let kind = match gesture {
            Gesture::Hover => return Ok(()),
            Gesture::Press => "touchStart",
            Gesture::Slide => "touchMove",
            Gesture::Lift => "touchEnd",
        };
        let point = |id: usize, [x, y]: Point| json!({ "id": id, "x": x, "y": y });
        self.fingers[digit as usize] = (gesture != Gesture::Lift).then_some(at);
        // An end names the finger that lifts, and the others name all that are down.
        let points: Vec<_> = match gesture {
            Gesture::Lift => vec![point(digit as usize, at)],
            _ => (0..).zip(self.fingers).filter_map(|(id, at)| Some(point(id, at?))).collect(),
        };
        self.remote.send("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }))
    }

    fn tell(&mut self, method: &str, params: Value) -> Result<()> {
        self.remote.call(method, params).map(drop)
    }
}

impl Browser for Chromium {
    fn load(&mut self, address: Option<&str>) -> Result<()> {
        self.remote.events.retain(|event| event["method"] != "Page.loadEventFired");
        let loaded = match address {
            Some(address) => self.remote.call("Page.navigate", json!({ "url": address }))?,
            None => self.remote.call("Page.reload", json!({}))?,
        };
        ensure!(loaded["errorText"].is_null(), "cannot load the page: {loaded}");
        self.take_event("Page.loadEventFired").map(drop)
    }

    fn run(&mut self, expression: &str) -> Result<Value> {
        let params =
            json!({ "expression": expression, "awaitPromise": true, "returnByValue": true });
        let mut answer = self.remote.call("Runtime.evaluate", params)?;
        ensure!(answer["exceptionDetails"].is_null(), "`{expression}` threw: {answer}");
        Ok(answer["result"]["value"].take())
    }

    fn prepare(&mut self, source: &str) -> Result<()> {
        self.tell("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }))
    }

    fn point(&mut self, digit: Digit, gestures: &[Gesture], at: Point) -> Result<()> {
        let make = if self.device == Device::Phone { Self::touch } else { Self::click };
        gestures.iter().try_for_each(|&gesture| make(self, digit, gesture, at))
    }

    fn hold(&mut self, key: &str, down: bool) -> Result<()> {
        let kind = if down { "keyDown" } else { "keyUp" };
        self.tell("Input.dispatchKeyEvent", json!({ "type": kind, "key": key }))
    }

    /// As a phone's keyboard does, with no key events.
    fn write(&mut self, text: &str) -> Result<()> {
        self.tell("Input.insertText", json!({ "text": text }))
    }

    fn paste(&mut self) -> Result<()> {
        let event = json!({ "type": "keyDown", "key": "v", "modifiers": 2, "commands": ["paste"] });
        self.tell("Input.dispatchKeyEvent", event)?;
        self.hold("v", false)
    }

    fn trust_with_clipboard(&mut self) -> Result<()> {
        self.tell("Browser.grantPermissions", json!({ "permissions": ["clipboardReadWrite"] }))
    }

    fn pick_file(&mut self, file: &Path) -> Result<()> {
        let picker = self.take_event("Page.fileChooserOpened")?;
        let choice = json!({ "files": [file], "backendNodeId": picker["backendNodeId"] });
        self.tell("DOM.setFileInputFiles", choice)
    }

    fn drop_file(&mut self, file: &Path) -> Result<()> {
        let data = json!({ "items": [], "files": [file], "dragOperationsMask": 1 });
        ["dragEnter", "dragOver", "drop"].into_iter().try_for_each(|stage| {
            let event = json!({ "type": stage, "x": 200, "y": 200, "data": data });
            self.tell("Input.dispatchDragEvent", event)
        })
    }

    fn screenshot(&mut self) -> Result<Value> {
        Ok(self.remote.call("Page.captureScreenshot", json!({}))?["data"].take())
    }

    fn error(&self) -> Option<&Value> {
        self.remote.events.iter().find(|event| {
            event["method"] == "Runtime.exceptionThrown"
                || event["method"] == "Runtime.consoleAPICalled"
                    && event["params"]["type"] == "error"
        })
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        self.remote.close("Browser.close");
    }
}
