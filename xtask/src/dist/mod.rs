//! `cargo xtask dist`: one archive that holds all that a player needs.

mod archive;
pub mod notices;

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};

use crate::{toolchain, tools, web};
use archive::Entry;

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "carom.bash"),
    ("zsh", "_carom"),
    ("fish", "carom.fish"),
    ("powershell", "_carom.ps1"),
];

/// Files from the checkout, and their names in the archive.
const COPIED: [(&str, &str); 5] = [
    ("README.md", "README.md"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("LICENSE-MIT", "LICENSE-MIT"),
    ("crates/carom/page/icon.png", "carom.png"),
    ("crates/carom/page/icon.svg", "carom.svg"),
];

const LAUNCHER: &str = "[Desktop Entry]
Type=Application
Name=Carom
Comment=Breakout and Lasers, on exact physics
Exec=carom
Icon=carom
Categories=Game;ArcadeGame;LogicGame;
";

#[derive(clap::Args)]
pub struct Args {
    /// Build for another system, such as x86_64-pc-windows-gnu
    #[arg(long)]
    target: Option<String>,
    /// Features of `carom` to turn on, such as gamepad
    #[arg(long, default_value = "")]
    features: String,
    /// The Cargo profile
    #[arg(long, default_value = "release")]
    profile: String,
}

pub fn run(args: Args) -> Result<()> {
    let host = toolchain::host()?;
    let target = args.target.as_ref().unwrap_or(&host);
    let foreign = (*target != host).then_some(target.as_str());
    let binary = build(foreign, &args)?;
    let runnable = if foreign.is_some() { tools::build_carom("release")? } else { binary.clone() };

    let name = if target.contains("windows") { "carom.exe" } else { "carom" };
    let mut entries = vec![Entry::new(name, tools::read(&binary)?).executable()];
    entries.extend(documents()?);
    entries.extend(completions(&runnable)?);
    entries.push(Entry::new(
        "THIRD-PARTY.txt",
        notices::gather(&[target, web::TARGET], &args.features)?,
    ));
    entries.extend(target.contains("linux").then(|| Entry::new("carom.desktop", LAUNCHER)));

    let folder = format!("carom-{}-{target}", env!("CARGO_PKG_VERSION"));
    let (extension, bytes) = if target.contains("windows") {
        ("zip", archive::zip(&folder, &entries)?)
    } else {
        ("tar.gz", archive::tar_gz(&folder, &entries)?)
    };
    let path = tools::root().join(format!("dist/{folder}.{extension}"));
    tools::write(&path, &bytes)?;
    eprintln!("The archive is {}: {} bytes.", path.display(), bytes.len());
    Ok(())
}

/// Builds `carom` with the page inside it, for this machine or a foreign target.
fn build(foreign: Option<&str>, args: &Args) -> Result<PathBuf> {
    ensure!(
        foreign != Some("x86_64-pc-windows-gnu") || tools::find("x86_64-w64-mingw32-gcc").is_some(),
        "building for Windows needs MinGW-w64; on Debian, `apt-get install gcc-mingw-w64-x86-64-win32`"
    );
    let page = web::build()?;
    let mut cargo = tools::cargo();
    cargo.arg("build");
    if let Some(target) = foreign {
        cargo = toolchain::cargo_for("build", target)?;
    }
    cargo.args([
        "--locked",
        "--package",
        "carom",
        "--profile",
        &args.profile,
        "--features",
        &args.features,
    ]);
    tools::run(cargo.env("CAROM_PAGE", page))?;
    Ok(tools::carom_at(foreign, &args.profile))
}

fn documents() -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (source, name) in COPIED {
        entries.push(Entry::new(name, tools::read(&tools::root().join(source))?));
    }
    add_folder("docs", &mut entries)?;
    Ok(entries)
}

fn add_folder(folder: &str, entries: &mut Vec<Entry>) -> Result<()> {
    for path in tools::list(&tools::root().join(folder))? {
        let name = format!("{folder}/{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            add_folder(&name, entries)?;
        } else {
            entries.push(Entry::new(&name, tools::read(&path)?));
        }
    }
    Ok(())
}

fn completions(carom: &Path) -> Result<Vec<Entry>> {
    let entry = |(shell, name)| {
        let script = tools::output(Command::new(carom).args(["completions", shell]))?;
        Ok(Entry::new(&format!("completions/{name}"), script))
    };
    COMPLETIONS.into_iter().map(entry).collect()
}
