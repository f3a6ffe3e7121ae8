//! Servers and bots as real processes, on loopback.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, read_to_string},
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::tools::{self, Running};

const PATIENCE: Duration = Duration::from_secs(120);

pub fn wait_for(what: &str, mut has_come: impl FnMut() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    while !has_come()? {
        ensure!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(30));
    }
    Ok(())
}

pub fn free_port() -> Result<u16> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port())
}

/// Makes `server.crt` and `server.key` in a folder, for 127.0.0.1.
pub fn make_certificate(folder: &Path) -> Result<()> {
    let arguments = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=test \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
        -out server.crt -keyout server.key";
    let mut openssl = Command::new("openssl");
    tools::run(openssl.args(arguments.split_whitespace()).current_dir(folder).stderr(Stdio::null()))
}

/// `carom serve`, which is killed when this is dropped.
pub struct Server {
    pub url: String,
    log: PathBuf,
    _process: Running,
}

impl Server {
    pub fn start(serve: &mut Command, log: PathBuf) -> Result<Self> {
        let mut process = Running::start(serve.stdout(Stdio::piped()).stderr(File::create(&log)?))?;
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().context("no pipe")?).read_line(&mut line)?;
        let url = line.trim().strip_prefix("listening on ").map(str::to_owned);
        let url = url.with_context(|| format!("no server: {:?}", fs::read_to_string(&log)))?;
        Ok(Self { url, log, _process: process })
    }

    pub fn log(&self) -> Result<String> {
        Ok(fs::read_to_string(&self.log)?)
    }
}

/// `carom race`.
pub struct Racer(Running);

impl Racer {
    pub fn start(carom: &mut Command, link: &str, flags: &str) -> Result<Self> {
        carom.args(["race", link, "--json"]).args(flags.split_whitespace());
        Running::start(carom.stdout(Stdio::piped()).stderr(Stdio::piped())).map(Self)
    }

    /// The results, in which nobody may have been stopped, and whatever else it said.
    pub fn finish(mut self) -> Result<(Value, String)> {
        let process = &mut self.0.0;
        wait_for("a race to end", || Ok(process.try_wait()?.is_some()))?;
        let printed = read_to_string(process.stdout.take().context("no pipe")?)?;
        let notes = read_to_string(process.stderr.take().context("no pipe")?)?;
        let is_clean = process.wait()?.success() && !printed.contains("stopped");
        ensure!(is_clean, "a race went wrong: {printed} {notes}");
        Ok((serde_json::from_str(&printed)?, notes))
    }
}

fn agent() -> ureq::Agent {
    let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
    config.timeout_global(Some(PATIENCE)).build().into()
}

/// The status and the body.
pub fn get(url: &str) -> Result<(u16, Vec<u8>)> {
    let mut answer = agent().get(url).call()?;
    Ok((answer.status().as_u16(), answer.body_mut().read_to_vec()?))
}

pub fn get_json(url: &str) -> Result<Value> {
    Ok(serde_json::from_slice(&get(url)?.1)?)
}

/// Gives the ghost's id, or else the server's reason.
pub fn upload(site: &str, file: &[u8], key: Option<&str>) -> Result<Result<String, String>> {
    let mut request = agent().post(format!("{site}/api/ghosts"));
    if let Some(key) = key {
        request = request.header("authorization", format!("Bearer {key}"));
    }
    let answer: Value = serde_json::from_slice(&request.send(file)?.body_mut().read_to_vec()?)?;
    Ok(answer["id"].as_str().map(Into::into).ok_or_else(|| answer["error"].to_string()))
}

pub fn expect_ghost(site: &str, id: &str, file: &[u8]) -> Result<()> {
    let (status, body) = get(&format!("{site}/api/ghosts/{id}"))?;
    ensure!(status == 200 && body == file, "ghost {id} is lost: {status}");
    Ok(())
}
