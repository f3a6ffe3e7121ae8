//! What the checks share: the real server, a plain file server, and the native binary.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use anyhow::{Context, Result};
use serde_json::Value;
use tempfile::TempDir;

use super::browser::{LAN_HOST, Make};
use crate::tools::{self, Running};

/// The file server's page is in a sub-folder, to show that it needs no particular address.
const FOLDER: &str = "/games/carom/";

pub struct Rig {
    pub make: Make,
    /// The page at `carom serve`.
    pub served: String,
    /// The page as plain files, on plain HTTP.
    pub plain: String,
    /// Where screenshots and logs go.
    pub evidence: PathBuf,
    carom: PathBuf,
    _server: Running,
    pub scratch: TempDir,
}

impl Rig {
    pub fn start(make: Make, carom: PathBuf, page: PathBuf) -> Result<Self> {
        let evidence = tools::target_folder().join(format!("e2e/{make:?}").to_lowercase());
        let scratch = tempfile::tempdir()?;
        fs::create_dir_all(&evidence)?;
        let mut serve = Command::new(&carom);
        serve
            .args(["serve", "--listen", "127.0.0.1:0", "--data"])
            .arg(scratch.path().join("server"));
        serve.arg("--page").arg(&page).stderr(fs::File::create(evidence.join("server.log"))?);
        let mut server = Running::start(serve.stdout(Stdio::piped()))?;
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().context("no pipe")?).read_line(&mut line)?;
        let served = line.trim().strip_prefix("listening on ").map(|site| format!("{site}/"));
        let served = served
            .with_context(|| format!("the server did not start; see {}", evidence.display()))?;
        let plain = format!("http://{LAN_HOST}:{}{FOLDER}", serve_files(page)?);
        Ok(Self { make, served, plain, evidence, carom, _server: server, scratch })
    }

    /// The native binary, with `--json` and these arguments.
    pub fn carom(&self, args: &[&str]) -> Command {
        let mut carom = Command::new(&self.carom);
        carom.arg("--json").args(args);
        carom
    }

    /// Waits until the server has logged these words.
    pub fn await_log(&self, words: &str) -> Result<()> {
        let log = self.evidence.join("server.log");
        tools::wait_for(words, || Ok(fs::read_to_string(&log)?.contains(words).then_some(())))
    }

    /// What the native binary says of a ghost, which must verify.
    pub fn verify(&self, ghost: &Path) -> Result<Value> {
        Ok(serde_json::from_str(&tools::output(self.carom(&["ghost", "verify"]).arg(ghost))?)?)
    }
}

/// Serves a folder as the simplest of hosts would, and gives the port.
fn serve_files(folder: PathBuf) -> Result<u16> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let port = listener.local_addr()?.port();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let folder = folder.clone();
            thread::spawn(move || answer(&stream, &folder));
        }
    });
    Ok(port)
}

fn answer(mut stream: &TcpStream, folder: &Path) -> Option<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let name = request.first()?.split([' ', '?']).nth(1)?.strip_prefix(FOLDER)?;
    let name = if name.is_empty() { "index.html" } else { name };
    let body = fs::read(folder.join(Path::new(name).file_name()?)).ok()?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html",
        "js" => "text/javascript",
        _ => "application/octet-stream",
    };
    let head = format!("HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\n\r\n");
    stream.write_all(&[head.as_bytes(), &body].concat()).ok()
}
