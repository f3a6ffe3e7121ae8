//! `cargo xtask npm`: builds the JavaScript package into `target/npm/carom-physics.tgz`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use super::examples;
use crate::{dist::notices, toolchain, tools, web};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(clap::Args)]
pub struct Args {
    /// Then lint it, test it, and install it in an empty folder
    #[arg(long)]
    test: bool,
    /// Test it against this binary's `sim`, in place of a new build
    #[arg(long, value_name = "FILE", requires = "test")]
    carom: Option<PathBuf>,
    /// Then time it beside other engines
    #[arg(long)]
    bench: bool,
    /// Then serve its example pages
    #[arg(long)]
    serve: bool,
}

pub fn run(args: Args) -> Result<()> {
    tools::need("node", &["nodejs", "npm"])?;
    let package = build()?;
    if args.test {
        let carom = args.carom.map_or_else(|| tools::build_carom("dev"), Ok)?;
        test(&package, &fs::canonicalize(carom)?)?;
    }
    if args.bench {
        let bench = folder().join("bench");
        install_tools(&bench)?;
        tools::run(npm(&bench).args(["run", "check"]))?;
        tools::run(npm(&bench).arg("start"))?;
    }
    if args.serve {
        eprintln!("The examples are under /examples/ at the address below.");
        tools::run(npm(&folder()).args(["run", "examples"]))?;
    }
    Ok(())
}

fn folder() -> PathBuf {
    tools::root().join("bindings/js")
}

fn npm(folder: &Path) -> Command {
    let mut npm = Command::new(NPM);
    npm.current_dir(folder).args(["--loglevel=error", "--no-audit", "--no-fund"]);
    npm
}

/// Installs what a lock file lists, unless that is done.
fn install_tools(folder: &Path) -> Result<()> {
    let (lock, stamp) = (folder.join("package-lock.json"), folder.join("node_modules/.installed"));
    let lock = tools::read(&lock)?;
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    tools::run(npm(folder).args(["ci", "--ignore-scripts"]))?;
    tools::write(&stamp, &lock)
}

fn cargo_in_wasm(mut cargo: Command) -> Command {
    let target = tools::target_folder().join("npm");
    cargo.current_dir(folder().join("wasm")).env("CARGO_TARGET_DIR", target);
    cargo
}

fn build() -> Result<PathBuf> {
    let (folder, out) = (folder(), tools::target_folder().join("npm"));
    let mut cargo = cargo_in_wasm(toolchain::cargo_for("build", web::TARGET)?);
    // A standard library that is built here can leave out a panic's message, which nothing would show.
    if cargo.get_args().any(|arg| arg.to_string_lossy().starts_with("-Zbuild-std")) {
        cargo.arg("-Zbuild-std-features=optimize_for_size");
        cargo.env("RUSTFLAGS", "-Zunstable-options -Cpanic=immediate-abort");
    }
    tools::run(cargo.args(["--release", "--locked"]))?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(out.join(web::TARGET).join("release/carom_wasm.wasm")).web(true)?;
    bindgen.out_name("carom").typescript(true).omit_default_module_path(true);
    // A profiler needs the names.
    bindgen.remove_name_section(std::env::var_os("CAROM_NAMES").is_none());
    bindgen.remove_producers_section(true).generate(folder.join("generated"))?;

    install_tools(&folder)?;
    tools::run(npm(&folder).args(["run", "build"]))?;
    let notices = notices::of(&folder.join("wasm"), "carom-wasm", &[web::TARGET], "", [])?;
    tools::write(&folder.join("dist/THIRD-PARTY.txt"), notices.as_bytes())?;
    let name = tools::output(npm(&folder).arg("pack").arg("--pack-destination").arg(&out))?;
    let package = out.join("carom-physics.tgz");
    fs::rename(out.join(name.trim()), &package)?;
    let size = tools::read(&package)?.len();
    eprintln!("{} has {size} bytes.", package.display());
    Ok(package)
}

fn test(package: &Path, carom: &Path) -> Result<()> {
    let mut clippy = cargo_in_wasm(tools::cargo());
    tools::run(clippy.args(["clippy", "--locked", "--", "-D", "warnings"]))?;
    tools::run(npm(&folder()).args(["run", "check"]))?;
    tools::run(npm(&folder()).arg("test").env("CAROM", carom))?;

    let empty = tempfile::tempdir()?;
    tools::write(&empty.path().join("package.json"), b"{}")?;
    tools::run(npm(empty.path()).args(["install", "--offline"]).arg(package))?;
    for readme in [&folder(), tools::root()].map(|folder| folder.join("README.md")) {
        tools::write(&empty.path().join("first.mjs"), examples(&readme, "js")?[0].as_bytes())?;
        let said = tools::output(Command::new("node").current_dir(&empty).arg("first.mjs"))?;
        ensure!(said.contains("bounced"), "the example in {} said {said:?}", readme.display());
    }
    Ok(())
}
