//! Real nginx, with `deploy/nginx.conf` changed only in its ports and its certificate.

use std::{
    fs::File,
    net::TcpStream,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::rig;
use crate::tools::{self, Running};

const DEBIANS: &str = "/usr/sbin/nginx";

pub struct Nginx {
    pub secure_url: String,
    pub plain_url: String,
    pub certificate: PathBuf,
    _process: Running,
}

impl Nginx {
    pub fn start(folder: &Path, upstreams: [u16; 3]) -> Result<Self> {
        if tools::find("nginx").is_none() && !Path::new(DEBIANS).is_file() {
            tools::install(&["nginx-light"])?;
        }
        rig::make_certificate(folder)?;
        let (secure, plain) = (rig::free_port()?, rig::free_port()?);
        let listen = format!("listen 127.0.0.1:{secure} ssl; listen 127.0.0.1:{plain};");
        let mut site = String::from_utf8(tools::read(&tools::root().join("deploy/nginx.conf"))?)?;
        let ports =
            (7451..).zip(upstreams).map(|(old, new)| (format!(":{old} "), format!(":{new} ")));
        let others = [
            ("listen 443 ssl;", listen.as_str()),
            ("/etc/ssl/race.example.org/fullchain.pem", "server.crt"),
            ("/etc/ssl/race.example.org/key.pem", "server.key"),
        ];
        for (old, new) in ports.chain(others.map(|(old, new)| (old.into(), new.into()))) {
            anyhow::ensure!(site.contains(&old), "deploy/nginx.conf no longer has `{old}`");
            site = site.replace(&old, &new);
        }
        let spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let spools = spools.map(|kind| format!("{kind}_temp_path {kind};")).concat();
        let whole = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}} http {{ {spools}\n{site} }}"
        );
        tools::write(&folder.join("nginx.conf"), whole.as_bytes())?;

        let mut nginx = Command::new(tools::find("nginx").unwrap_or(DEBIANS.into()));
        nginx.arg("-p").arg(folder).args(["-c", "nginx.conf", "-e", "stderr"]);
        let mut process = Running::start(nginx.stderr(File::create(folder.join("nginx.log"))?))?;
        rig::wait_for("nginx", || {
            let log = || std::fs::read_to_string(folder.join("nginx.log"));
            anyhow::ensure!(process.0.try_wait()?.is_none(), "nginx ended: {}", log()?);
            Ok(TcpStream::connect(("127.0.0.1", plain)).is_ok())
        })?;
        Ok(Self {
            secure_url: format!("https://127.0.0.1:{secure}"),
            plain_url: format!("http://127.0.0.1:{plain}"),
            certificate: folder.join("server.crt"),
            _process: process,
        })
    }
}
