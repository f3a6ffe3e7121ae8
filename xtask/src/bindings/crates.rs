//! `cargo xtask crates`: from an empty folder, runs the first example in each library's readme,
//! with the libraries from their archives and then from git.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::read::GzDecoder;

use super::examples;
use crate::tools;

/// Names every library by its version, as a user's manifest would.
const MANIFEST: &str = r#"[package]
name = "first"
edition = "2024"

[workspace]

[profile.dev]
debug = false

[dependencies]
"#;
const BEVY: &str =
    "bevy = { version = \"0.19\", default-features = false, features = [\"std\"] }\n";
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub struct Args {
    /// Try `bevy_carom` too
    #[arg(long)]
    bevy: bool,
}

pub fn run(args: Args) -> Result<()> {
    let (root, empty) = (tools::root(), tempfile::tempdir()?);
    let mut folders = tools::list(&root.join("crates"))?;
    folders.retain(|folder| !folder.ends_with("carom"));
    folders.extend(args.bevy.then(|| root.join("bindings/bevy")));
    let project = empty.path().join("first");
    let write_example = |name: &str, folder: &Path| {
        let example = examples(&readme(folder), "rust")?.swap_remove(0);
        tools::write(&project.join(format!("src/bin/{name}.rs")), example.as_bytes())
    };

    let head = if args.bevy { format!("{MANIFEST}{BEVY}") } else { MANIFEST.into() };
    let (mut from_git, mut from_archives) = (head.clone(), head);
    let mut patches = String::from("[patch.crates-io]\n");
    let mut programs = vec!["readme"];
    write_example("readme", root)?;
    for folder in &folders {
        let name = folder.file_name().and_then(|name| name.to_str()).context("a nameless crate")?;
        let name = if name == "bevy" { "bevy_carom" } else { name };
        let unpacked = unpack(name, folder, empty.path())?;
        write_example(name, &unpacked)?;
        programs.push(name);
        from_git += &format!("{name}.git = 'file://{}'\n", root.display());
        from_archives += &format!("{name} = '{VERSION}'\n");
        patches += &format!("{name}.path = '{}'\n", unpacked.display());
    }
    for manifest in [from_archives + &patches, from_git] {
        tools::write(&project.join("Cargo.toml"), manifest.as_bytes())?;
        for program in &programs {
            let mut cargo = tools::cargo();
            cargo.current_dir(&project).env("CARGO_TARGET_DIR", out());
            tools::run(cargo.args(["run", "--quiet", "--bin", program]))?;
        }
    }
    Ok(())
}

/// The engine's readme is its guide.
fn readme(folder: &Path) -> PathBuf {
    Some(folder.join("GUIDE.md")).filter(|guide| guide.exists()).unwrap_or(folder.join("README.md"))
}

fn out() -> PathBuf {
    tools::target_folder().join("crates")
}

/// Packages a crate and opens its archive in a folder. Says where it then is.
fn unpack(name: &str, source: &Path, folder: &Path) -> Result<PathBuf> {
    let mut cargo = tools::cargo();
    cargo.current_dir(source).env("CARGO_TARGET_DIR", out()).args(["package", "--package", name]);
    // A lock file would need its siblings to be in the registry already.
    tools::run(cargo.args(["--quiet", "--allow-dirty", "--no-verify", "--exclude-lockfile"]))?;
    let archive = tools::read(&out().join(format!("package/{name}-{VERSION}.crate")))?;
    tar::Archive::new(GzDecoder::new(&archive[..])).unpack(folder)?;
    Ok(folder.join(format!("{name}-{VERSION}")))
}
