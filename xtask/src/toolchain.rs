//! Gets a standard library for another target, by whichever way this machine allows.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use crate::tools::{self, Running, output};

/// Behind some firewalls a download neither ends nor fails.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(240);
const SOURCES: &str = "lib/rustlib/src";

/// `cargo VERB --target TARGET`, ready to run.
///
/// It uses the installed target, else installs it with `rustup`, else builds the standard library
/// from its sources. Setting `CAROM_BUILD_STD` goes straight to the last.
pub fn cargo_for(verb: &str, target: &str) -> Result<Command> {
    let sysroot = PathBuf::from(rustc(&["--print", "sysroot"])?);
    let own = own_folder()?;
    let installed = sysroot.join("lib/rustlib").join(target).exists();
    let mut cargo = tools::cargo();
    cargo.args([verb, "--target", target]);
    if env::var_os("CAROM_BUILD_STD").is_none()
        && (installed || (!own.exists() && rustup_adds(target)))
    {
        return Ok(cargo);
    }
    cargo.arg("-Zbuild-std=std,panic_abort").env("RUSTC_BOOTSTRAP", "1");
    if !sysroot.join(SOURCES).exists() {
        if !own.exists() {
            assemble(&sysroot, &own).with_context(|| {
                format!("there is no standard library for {target}; run `rustup target add {target}`, or install micromamba")
            })?;
        }
        // The compiler finds its sysroot by its library, so it must not load the original.
        cargo.env("RUSTC", own.join("bin/rustc")).env_remove("LD_LIBRARY_PATH");
    }
    Ok(cargo)
}

/// The target that this machine runs.
pub fn host() -> Result<String> {
    rustc(&["--print", "host-tuple"])
}

fn rustc(args: &[&str]) -> Result<String> {
    Ok(output(Command::new("rustc").current_dir(tools::root()).args(args))?.trim().into())
}

fn version() -> Result<String> {
    Ok(rustc(&["--version"])?.split(' ').nth(1).context("rustc has no version")?.into())
}

/// Where the copy of the toolchain with sources is kept.
fn own_folder() -> Result<PathBuf> {
    Ok(tools::target_folder().join(format!("toolchain-{}", version()?)))
}

fn rustup_adds(target: &str) -> bool {
    let mut rustup = Command::new("rustup");
    rustup.current_dir(tools::root()).args(["target", "add", target]);
    let Ok(mut rustup) = Running::start(&mut rustup) else { return false };
    let start = Instant::now();
    while start.elapsed() < RUSTUP_PATIENCE {
        if let Ok(Some(status)) = rustup.0.try_wait() {
            return status.success();
        }
        thread::sleep(Duration::from_millis(200));
    }
    false
}

/// Copies the toolchain, and adds the standard library's sources from conda-forge.
fn assemble(sysroot: &Path, own: &Path) -> Result<()> {
    fs::create_dir_all(tools::target_folder())?;
    let draft = tempfile::tempdir_in(tools::target_folder())?;
    let (download, copy) = (draft.path().join("download"), draft.path().join("copy"));
    let mut micromamba = Command::new("micromamba");
    micromamba.args(["create", "--quiet", "--yes", "--no-deps", "--channel", "conda-forge"]);
    tools::run(micromamba.arg("--prefix").arg(&download).arg(format!("rust-src={}", version()?)))?;
    ensure!(download.join(SOURCES).exists(), "the rust-src package holds no sources");
    for (from, part) in [(sysroot, "bin"), (sysroot, "lib"), (&download, SOURCES)] {
        mirror(&from.join(part), &copy.join(part))?;
    }
    Ok(fs::rename(copy, own)?)
}

/// Copies a folder, with hard links where the file system allows.
fn mirror(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        fs::create_dir_all(to)?;
        for path in tools::list(from)? {
            mirror(&path, &to.join(path.strip_prefix(from)?))?;
        }
    } else if fs::hard_link(from, to).is_err() {
        fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    }
    Ok(())
}
