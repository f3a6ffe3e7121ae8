//! Commands, answers and events over a WebSocket, which DevTools and WebDriver BiDi frame alike.

use std::{
    fs,
    net::{Ipv4Addr, TcpStream},
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::tools::{Running, patience, wait_for};

pub struct Remote {
    socket: WebSocket<TcpStream>,
    /// The DevTools session of the tab.
    pub session: Option<Value>,
    sent: u64,
    /// What the browser has reported without being asked.
    pub events: Vec<Value>,
    process: Running,
    _profile: TempDir,
}

impl Remote {
    /// Starts a browser. `door` finds in its profile the port and path at which it listens.
    pub fn start(
        command: &mut Command,
        profile: TempDir,
        door: fn(&Path) -> Option<(u16, String)>,
    ) -> Result<Self> {
        let log = profile.path().join("log");
        let mut process =
            Running::start(command.stdout(Stdio::null()).stderr(fs::File::create(&log)?))?;
        let (port, path) = wait_for("the browser to start", || {
            ensure!(process.0.try_wait()?.is_none(), "it ended: {}", fs::read_to_string(&log)?);
            Ok(door(profile.path()))
        })?;
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(patience()))?;
        let (socket, _) = tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream)
            .map_err(|error| anyhow!("cannot reach the browser: {error}"))?;
        Ok(Self { socket, session: None, sent: 0, events: Vec::new(), process, _profile: profile })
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
                (Some(_), _) => bail!("{method}, or a command before it, was refused: {message}"),
                (_, Some(id)) if id == self.sent => return Ok(message["result"].take()),
                (_, Some(_)) => {}
                (_, None) => self.events.push(message),
            }
        }
    }

    /// Closing politely also ends the browser's child processes, before its profile is removed.
    pub fn close(&mut self, method: &str) {
        if self.send(method, json!({})).is_ok() {
            let _ = wait_for("the browser to close", || Ok(self.process.0.try_wait()?));
        }
    }
}
