//! A headless Chromium with one tab, driven over its DevTools socket.

use std::{
    env, fs,
    net::{Ipv4Addr, TcpStream},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use super::{PATIENCE, wait_for};
use crate::tools::{self, Running};

/// A name for loopback that is not a secure context, just as an address on a LAN is not.
pub const LAN_HOST: &str = "carom.test";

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
pub fn find() -> Result<PathBuf> {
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
    socket: WebSocket<TcpStream>,
    session: Option<Value>,
    sent: u64,
    /// What the browser has reported without being asked.
    pub events: Vec<Value>,
    process: Running,
    _profile: TempDir,
}

impl Chromium {
    /// Starts with an empty profile, and with no way to any host but this one.
    pub fn start(program: &Path, flags: &[&str]) -> Result<Self> {
        let profile = tempfile::tempdir()?;
        let mut command = Command::new(program);
        command
            .args(FLAGS)
            .args(flags)
            .arg(format!("--user-data-dir={}", profile.path().display()));
        command.arg(format!(
            "--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        ));
        // Chromium's sandbox refuses to start as root.
        command.args(is_root().then_some("--no-sandbox")).arg("about:blank");
        let log = profile.path().join("log");
        let mut process =
            Running::start(command.stdout(Stdio::null()).stderr(fs::File::create(&log)?))?;
        let (port, path) = wait_for("Chromium to start", || {
            ensure!(
                process.0.try_wait()?.is_none(),
                "Chromium ended: {}",
                fs::read_to_string(&log)?
            );
            let note =
                fs::read_to_string(profile.path().join("DevToolsActivePort")).unwrap_or_default();
            Ok(note
                .split_once('\n')
                .and_then(|(port, path)| Some((port.parse::<u16>().ok()?, path.to_owned()))))
        })?;
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let (socket, _) = tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream)
            .map_err(|error| anyhow!("cannot reach Chromium: {error}"))?;
        let mut browser =
            Self { socket, session: None, sent: 0, events: Vec::new(), process, _profile: profile };
        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }))?;
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        browser.session = Some(browser.call("Target.attachToTarget", attach)?["sessionId"].take());
        Ok(browser)
    }

    /// Sends a command, and does not wait for it.
    pub fn send(&mut self, method: &str, params: Value) -> Result<()> {
        self.sent += 1;
        let mut command = json!({ "id": self.sent, "method": method, "params": params });
        if let Some(session) = self.session.as_ref().filter(|_| !method.starts_with("Browser.")) {
            command["sessionId"] = session.clone();
        }
        Ok(self.socket.send(Message::text(command.to_string()))?)
    }

    /// Sends a command, and gives its result.
    pub fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.send(method, params)?;
        loop {
            let message = self.socket.read().with_context(|| format!("no answer to {method}"))?;
            let mut message: Value = serde_json::from_slice(&message.into_data())?;
            match (message.get("error"), message["id"].as_u64()) {
                (Some(error), _) => {
                    bail!("Chromium refused {method}, or a command before it: {error}")
                }
                (_, Some(id)) if id == self.sent => return Ok(message["result"].take()),
                (_, Some(_)) => {}
                (_, None) => self.events.push(message),
            }
        }
    }

    /// The parameters of the first event of this name that has not been taken yet.
    pub fn take_event(&mut self, name: &str) -> Result<Value> {
        wait_for(name, || {
            self.call("Browser.getVersion", json!({}))?;
            let index = self.events.iter().position(|event| event["method"] == name);
            Ok(index.map(|index| self.events.remove(index)["params"].take()))
        })
    }
}

/// Closing politely also ends the browser's child processes, before its profile is removed.
impl Drop for Chromium {
    fn drop(&mut self) {
        if self.send("Browser.close", json!({})).is_ok() {
            let _ = wait_for("Chromium to close", || Ok(self.process.0.try_wait()?));
        }
    }
}
