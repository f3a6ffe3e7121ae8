//! A PostgreSQL cluster of this command's own, which takes only TLS connections from loopback.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::rig;
use crate::tools;

/// Where Debian keeps each version's programs.
const VERSIONS: &str = "/usr/lib/postgresql";
const PASSWORD: &str = "only-for-tests";

#[derive(clap::Args)]
pub struct Args {
    /// The command, which finds the cluster's address in CAROM_TEST_DATABASE
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> Result<()> {
    let cluster = Cluster::start()?;
    let is_cargo = args.command[0] == "cargo";
    let mut command = if is_cargo { tools::cargo() } else { Command::new(&args.command[0]) };
    tools::run(command.args(&args.command[1..]).env("CAROM_TEST_DATABASE", cluster.url()))
}

pub struct Cluster {
    programs: PathBuf,
    folder: TempDir,
    port: u16,
    /// PostgreSQL will not run as root.
    is_root: bool,
}

impl Cluster {
    pub fn start() -> Result<Self> {
        let (folder, port) = (tempfile::tempdir()?, rig::free_port()?);
        let is_root = tools::output(Command::new("id").arg("-u"))?.trim() == "0";
        let cluster = Self { programs: find_programs()?, folder, port, is_root };
        let folder = cluster.folder.path();
        rig::make_certificate(folder)?;
        tools::write(&folder.join("password"), PASSWORD.as_bytes())?;
        tools::write(&folder.join("access"), b"hostssl all all 127.0.0.1/32 scram-sha-256\n")?;
        if is_root {
            tools::run(Command::new("chown").args(["-R", "postgres"]).arg(folder))?;
        }
        cluster.call(
            "initdb",
            &["-U", "carom", "--pwfile=password", "-A", "reject", "-E", "UTF8", "-N"],
        )?;
        cluster.resume()?;
        Ok(cluster)
    }

    pub fn url(&self) -> String {
        let root = self.folder.path().join("server.crt");
        let place = format!("postgres://carom:{PASSWORD}@127.0.0.1:{}/postgres", self.port);
        format!("{place}?sslmode=verify-full&sslrootcert={}", root.display())
    }

    /// Ends it with no chance to tidy up.
    pub fn crash(&self) -> Result<()> {
        self.call("pg_ctl", &["stop", "--mode=immediate"])
    }

    pub fn resume(&self) -> Result<()> {
        let options = format!(
            "-h 127.0.0.1 -p {} -k '' -c hba_file=access \
            -c ssl=on -c ssl_cert_file=../server.crt -c ssl_key_file=../server.key",
            self.port
        );
        self.call("pg_ctl", &["start", "--log=log", "--options", &options])
    }

    fn call(&self, program: &str, arguments: &[&str]) -> Result<()> {
        let program = self.programs.join(program);
        let mut command = Command::new(if self.is_root { Path::new("runuser") } else { &program });
        if self.is_root {
            command.args(["-u", "postgres", "--"]).arg(&program);
        }
        command.current_dir(&self.folder).args(["-D", "data"]).args(arguments);
        tools::run(command.stdout(Stdio::null()))
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self.crash();
    }
}

fn find_programs() -> Result<PathBuf> {
    let find = || {
        let debians = tools::list(Path::new(VERSIONS)).unwrap_or_default().into_iter().rev();
        let debians = debians.map(|version| version.join("bin/initdb")).filter(|it| it.is_file());
        Some(debians.chain(tools::find("initdb")).next()?.parent()?.to_owned())
    };
    if find().is_none() || tools::find("openssl").is_none() {
        tools::install(&["postgresql", "openssl"])?;
    }
    find().context("cannot find PostgreSQL's initdb")
}
