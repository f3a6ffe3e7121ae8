//! A Firefox with one tab, driven over WebDriver BiDi. It has WebGL only on a display.

use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};

use super::{Browser, Device, Digit, Gesture, LAN_HOST, Point, remote::Remote};
use crate::{
    display::Display,
    tools::{self, Running, wait_for},
};

/// WebDriver's codes for the keys that have no letter.
const KEYS: [(&str, &str); 4] = [
    ("Control", "\u{e009}"),
    ("Escape", "\u{e00c}"),
    ("ArrowLeft", "\u{e012}"),
    ("ArrowUp", "\u{e013}"),
];

/// Notes that the page has asked for a file, in place of a dialog that nothing could answer.
const HOLD_PICKER: &str = "addEventListener('click', click => {
    if (click.target.type == 'file') { window.picking = true; click.preventDefault(); }
}, true);";

pub struct Firefox {
    remote: Remote,
    tab: Value,
    device: Device,
    _display: Display,
    _speaker: Running,
}

impl Firefox {
    /// The browser that `FIREFOX` names, else one on the `PATH`, else Debian's.
    pub fn start(device: Device, downloads: &Path) -> Result<Self> {
        let program = env::var_os("FIREFOX").map(Into::into).or_else(|| tools::find("firefox"));
        let program = program.map_or_else(|| tools::need("firefox-esr", &["firefox-esr"]), Ok)?;
        let (profile, display) = (tempfile::tempdir()?, Display::open([1600, 1600])?);
        fs::write(profile.path().join("user.js"), preferences(device, downloads))?;
        let socket = profile.path().join("speaker");
        let speaker = silent_speaker(profile.path(), &socket)?;
        let mut command = display.command(program);
        command.env("PULSE_SERVER", socket);
        command.args(["--remote-debugging-port=0", "--no-remote", "--profile"]).arg(profile.path());
        command.args(["--width", "1500", "--height", "1100"]).env("HOME", profile.path());
        let mut remote = Remote::start(&mut command, profile, |profile| {
            let note = fs::read(profile.join("WebDriverBiDiServer.json")).ok()?;
            let port = serde_json::from_slice::<Value>(&note).ok()?["ws_port"].as_u64()?;
            Some((port.try_into().ok()?, "/session".into()))
        })?;
        remote.call("session.new", json!({ "capabilities": {} }))?;
        remote.call("session.subscribe", json!({ "events": ["log.entryAdded"] }))?;
        let mut tab = remote.call("browsingContext.create", json!({ "type": "tab" }))?;
        let tab = tab["context"].take();
        let mut browser = Self { remote, tab, device, _display: display, _speaker: speaker };
        let [width, height, density] = device.screen();
        let viewport = json!({ "width": width, "height": height });
        let screen = json!({ "viewport": viewport, "devicePixelRatio": density });
        browser.ask("browsingContext.setViewport", screen)?;
        browser.prepare(HOLD_PICKER).map(|()| browser)
    }

    /// Gives a command to the tab.
    fn ask(&mut self, method: &str, mut params: Value) -> Result<Value> {
        params["context"] = self.tab.clone();
        self.remote.call(method, params)
    }

    fn evaluate(&mut self, expression: &str) -> Result<Value> {
        let target = json!({ "context": self.tab });
        let params = json!({ "expression": expression, "awaitPromise": true, "target": target });
        let mut answer = self.remote.call("script.evaluate", params)?;
        ensure!(answer["type"] == "success", "`{expression}` threw: {answer}");
        Ok(answer["result"].take())
    }

    fn press(&mut self, keys: &[(&str, bool)]) -> Result<()> {
        let action = |&(key, down): &(&str, bool)| {
            let value = KEYS.iter().find(|(name, _)| *name == key).map_or(key, |(_, code)| code);
            json!({ "type": if down { "keyDown" } else { "keyUp" }, "value": value })
        };
        let actions: Vec<_> = keys.iter().map(action).collect();
        self.perform(json!({ "type": "key", "id": "keys", "actions": actions }))
    }

    fn perform(&mut self, source: Value) -> Result<()> {
        self.ask("input.performActions", json!({ "actions": [source] })).map(drop)
    }
}

/// With no sound device, Firefox never starts a page's audio.
fn silent_speaker(home: &Path, socket: &Path) -> Result<Running> {
    let door = format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let mut pulse = Command::new(tools::need("pulseaudio", &["pulseaudio"])?);
    pulse.args([
        "-n",
        "--daemonize=no",
        "--exit-idle-time=-1",
        "-L",
        "module-null-sink",
        "-L",
        &door,
    ]);
    Running::start(pulse.env("HOME", home).env("XDG_RUNTIME_DIR", home).stderr(Stdio::null()))
}

fn preferences(device: Device, downloads: &Path) -> String {
    let all = [
        ("webgl.force-enabled", json!(true)),
        ("dom.w3c_touch_events.enabled", json!(u8::from(device == Device::Phone))),
        ("dom.events.testing.asyncClipboard", json!(true)),
        ("dom.storageManager.prompt.testing", json!(true)),
        ("dom.security.https_first", json!(false)),
        ("full-screen-api.ignore-widgets", json!(true)),
        ("browser.download.folderList", json!(2)),
        ("browser.download.dir", json!(downloads)),
        ("browser.download.alwaysOpenPanel", json!(false)),
        ("network.proxy.type", json!(0)),
        ("network.dns.localDomains", json!(LAN_HOST)),
        // Firefox's own services are not looked up.
        ("network.dns.disabled", json!(true)),
    ];
    all.map(|(name, value)| format!("user_pref(\"{name}\", {value});\n")).concat()
}

impl Browser for Firefox {
    fn load(&mut self, address: Option<&str>) -> Result<()> {
        match address {
            Some(url) => {
                self.ask("browsingContext.navigate", json!({ "url": url, "wait": "complete" }))
            }
            None => self.ask("browsingContext.reload", json!({ "wait": "complete" })),
        }
        .map(drop)
    }

    fn run(&mut self, expression: &str) -> Result<Value> {
        Ok(self.evaluate(expression)?["value"].take())
    }

    fn prepare(&mut self, source: &str) -> Result<()> {
        let script = json!({ "functionDeclaration": format!("() => {{ {source} }}") });
        self.remote.call("script.addPreloadScript", script).map(drop)
    }

    fn point(&mut self, digit: Digit, gestures: &[Gesture], [x, y]: Point) -> Result<()> {
        let (kind, id, button) = match self.device {
            Device::Desktop => ("mouse", 0, 2 * digit as u8),
            Device::Phone => ("touch", digit as u8, 0),
        };
        let go = json!({ "type": "pointerMove", "x": x.round(), "y": y.round() });
        let mut actions = vec![go];
        actions.extend(gestures.iter().filter_map(|gesture| match gesture {
            Gesture::Hover | Gesture::Slide => None,
            Gesture::Press => Some(json!({ "type": "pointerDown", "button": button })),
            Gesture::Lift => Some(json!({ "type": "pointerUp", "button": button })),
        }));
        let (id, parameters) = (format!("{kind} {id}"), json!({ "pointerType": kind }));
        self.perform(
            json!({ "type": "pointer", "id": id, "parameters": parameters, "actions": actions }),
        )
    }

    fn hold(&mut self, key: &str, down: bool) -> Result<()> {
        self.press(&[(key, down)])
    }

    fn write(&mut self, text: &str) -> Result<()> {
        text.split_inclusive(|_| true).try_for_each(|key| self.press(&[(key, true), (key, false)]))
    }

    fn paste(&mut self) -> Result<()> {
        self.press(&[("Control", true), ("v", true), ("v", false), ("Control", false)])
    }

    /// A preference has done this.
    fn trust_with_clipboard(&mut self) -> Result<()> {
        Ok(())
    }

    fn pick_file(&mut self, file: &Path) -> Result<()> {
        wait_for("the file picker", || Ok((self.run("window.picking")? == true).then_some(())))?;
        let picker = json!({ "sharedId": self.evaluate("picking = false, picker")?["sharedId"] });
        self.ask("input.setFiles", json!({ "element": picker, "files": [file] })).map(drop)
    }

    /// WebDriver cannot drag from outside, so this one event is made in the page.
    fn drop_file(&mut self, file: &Path) -> Result<()> {
        let name = json!(file.file_name().unwrap_or_default().to_string_lossy());
        let bytes = STANDARD.encode(tools::read(file)?);
        let script = format!(
            "{{ const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.fromBase64('{bytes}')], {name}));
            game.dispatchEvent(new DragEvent('drop', {{ dataTransfer }})); }}"
        );
        self.run(&script).map(drop)
    }

    fn screenshot(&mut self) -> Result<Value> {
        Ok(self.ask("browsingContext.captureScreenshot", json!({}))?["data"].take())
    }

    fn error(&self) -> Option<&Value> {
        self.remote.events.iter().find(|event| event["params"]["level"] == "error")
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        self.remote.close("browser.close");
    }
}
