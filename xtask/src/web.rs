//! `cargo xtask web`: builds the page into `target/page`, and serves it.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use flate2::{Compression, Crc, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

use crate::{toolchain, tools};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The most that a first visit may download, gzipped.
const BYTE_LIMIT: usize = 3_000_000;

/// Follows the generated bindings. A failure shows a message from `index.html`.
const START: &str = "wasm_bindgen({ module_or_path: 'carom.wasm?v={version}' }).catch(error => \
    { console.error(error); document.body.className = 'unloadable'; });\n";

#[derive(clap::Args)]
pub struct Args {
    /// Build the page and stop
    #[arg(long)]
    build_only: bool,
    /// Serve with this binary, in place of a new release build
    #[arg(long, value_name = "FILE")]
    carom: Option<PathBuf>,
    /// Arguments for `carom serve`, such as --listen 0.0.0.0:8080
    #[arg(allow_hyphen_values = true, conflicts_with = "build_only")]
    serve: Vec<String>,
}

pub fn run(args: Args) -> Result<()> {
    let page = build()?;
    if args.build_only {
        return Ok(());
    }
    let carom = args.carom.map_or_else(|| tools::build_carom("release"), Ok)?;
    tools::run(Command::new(carom).arg("serve").arg("--page").arg(page).args(args.serve))
}

/// Builds the page, each file beside its gzipped twin, and says which folder it is in.
pub fn build() -> Result<PathBuf> {
    let mut cargo = toolchain::cargo_for("rustc", TARGET)?;
    cargo.args(["--package", "carom", "--bin", "carom", "--profile", "web"]);
    // The binding step reads sections that a full strip would remove, and then strips the rest.
    tools::run(cargo.args(["--", "-C", "strip=debuginfo"]))?;
    let files = files(&tools::target_folder().join(TARGET).join("web/carom.wasm"))?;
    let folder = tools::target_folder().join("page");
    let size = save(&files, &folder, BYTE_LIMIT)?;
    eprintln!(
        "The page is in {}: {size} bytes gzipped, of {BYTE_LIMIT} allowed.",
        folder.display()
    );
    Ok(folder)
}

fn files(compiled: &Path) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).no_modules(true)?.remove_name_section(true);
    let mut bound = bindgen.remove_producers_section(true).generate_output()?;
    let wasm = bound.wasm_mut().emit_wasm();
    let script = format!("{}\n{START}", bound.js());
    let source = |name: &str| tools::read(&tools::root().join("crates/carom/page").join(name));
    let (html, svg, png) = (source("index.html")?, source("icon.svg")?, source("icon.png")?);
    // Addresses change with the content, so that no cache pairs an old file with a new one.
    let mut version = Crc::new();
    [&wasm, script.as_bytes(), &svg, &png].iter().for_each(|bytes| version.update(bytes));
    let stamp =
        |text: &str| text.replace("{version}", &format!("{:08x}", version.sum())).into_bytes();
    Ok(vec![
        ("carom.wasm", wasm),
        ("carom.js", stamp(&script)),
        ("icon.svg", svg),
        ("icon.png", png),
        ("index.html", stamp(str::from_utf8(&html)?)),
    ])
}

/// Writes the files unless they come to more than `limit` bytes gzipped, and gives that size.
fn save(files: &[(&str, Vec<u8>)], folder: &Path, limit: usize) -> Result<usize> {
    let twins = files.iter().map(|(_, bytes)| gzip(bytes)).collect::<Result<Vec<_>>>()?;
    let size = twins.iter().map(Vec::len).sum();
    ensure!(size <= limit, "the page is {size} bytes gzipped, and the limit is {limit}");
    for ((name, bytes), twin) in files.iter().zip(twins) {
        tools::write(&folder.join(name), bytes)?;
        tools::write(&folder.join(format!("{name}.gz")), &twin)?;
    }
    Ok(size)
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_one_byte_over_the_limit_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let files = [("a", vec![1; 999]), ("b", vec![2; 999])];
        let size = save(&files, folder.path(), BYTE_LIMIT).unwrap();
        let twins = ["a.gz", "b.gz"].map(|name| tools::read(&folder.path().join(name)).unwrap());
        assert_eq!(size, twins.concat().len());
        assert!(save(&files, folder.path(), size - 1).is_err());
    }
}
