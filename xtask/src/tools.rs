//! Finds and runs other programs.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

/// Only a failing check waits this long, even on a slow and busy machine.
pub fn patience() -> Duration {
    let seconds = env::var("CAROM_PATIENCE").ok().and_then(|seconds| seconds.parse().ok());
    Duration::from_secs(seconds.unwrap_or(300))
}

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the checkout")
}

/// Where Cargo builds.
pub fn target_folder() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Cargo, at the top of the checkout.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    // These describe xtask, and some build scripts would run again on seeing them change.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// For a build that is run only briefly: other people's crates then compile much sooner.
pub const UNOPTIMISED: [&str; 2] = ["--config", "profile.dev.package.'*'.opt-level=0"];

/// Builds `carom` for this machine with the `dev` or `release` profile, and says where it is.
pub fn build_carom(profile: &str) -> Result<PathBuf> {
    run(cargo().args(["build", "--package", "carom", "--profile", profile]))?;
    Ok(carom_at(None, profile))
}

/// Where Cargo leaves `carom`, built for this machine or for a foreign target.
pub fn carom_at(foreign: Option<&str>, profile: &str) -> PathBuf {
    let for_windows = foreign.map_or(cfg!(windows), |target| target.contains("windows"));
    let folder = target_folder().join(foreign.unwrap_or_default());
    let folder = folder.join(if profile == "dev" { "debug" } else { profile });
    folder.join(if for_windows { "carom.exe" } else { "carom" })
}

/// Runs a command, which must succeed.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {}", show(command)))?;
    ensure!(status.success(), "{} ended with {status}", show(command));
    Ok(())
}

/// What a command prints. It must succeed.
pub fn output(command: &mut Command) -> Result<String> {
    let ran = command.stderr(Stdio::inherit()).output();
    let ran = ran.with_context(|| format!("cannot run {}", show(command)))?;
    ensure!(ran.status.success(), "{} ended with {}", show(command), ran.status);
    Ok(String::from_utf8(ran.stdout)?)
}

/// A program that runs until this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Result<Self> {
        command.spawn().map(Self).with_context(|| format!("cannot run {}", show(command)))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Where a program is on the `PATH`.
pub fn find(program: &str) -> Option<PathBuf> {
    let name = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(&name))
        .find(|path| path.is_file())
}

/// Where a program is, once the Debian packages that hold it are installed if need be.
pub fn need(program: &str, packages: &[&str]) -> Result<PathBuf> {
    if find(program).is_none() {
        install(packages)?;
    }
    find(program).with_context(|| format!("cannot find {program}"))
}

/// Asks again and again until there is an answer.
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < patience() {
        if let Some(answer) = ask()? {
            return Ok(answer);
        }
        thread::sleep(Duration::from_millis(30));
    }
    bail!("waited in vain for {what}")
}

/// Installs Debian packages, which works only as root. Anybody else is told what to install.
pub fn install(packages: &[&str]) -> Result<()> {
    let apt = |args: &[&str]| {
        let mut apt = Command::new("apt-get");
        run(apt.env("DEBIAN_FRONTEND", "noninteractive").arg("-qq").args(args))
    };
    let install = [&["install", "--yes", "--no-install-recommends"], packages].concat();
    let installed = apt(&["update"]).and_then(|()| apt(&install));
    installed.with_context(|| format!("this needs the Debian packages {}", packages.join(" ")))
}

/// What a folder holds, in order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn show(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    format!("`{}`", words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" "))
}
