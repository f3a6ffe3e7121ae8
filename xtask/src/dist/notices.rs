//! The licences of everything of others' that is inside the binary.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::tools;

/// Licences sit at a package's top, or beside the fonts or C code that it bundles.
const DEPTH: u32 = 3;

const PREFACE: &str = "Carom contains the following work of others. Their notices follow the list.
Where a package comes with no text of its own, the standard text of its licence applies.\n\n";

/// One page of notices for the packages that are built into `carom` for any of `targets`.
pub fn gather(targets: &[&str], features: &str) -> Result<String> {
    let typeface = read_text(&tools::root().join("crates/carom/assets/Oxanium-OFL.txt"))?;
    of(tools::root(), "carom", targets, features, [("The Oxanium typeface", typeface)])
}

/// The same for a package of any workspace, with the names and licences of what else it holds.
pub fn of<const N: usize>(
    workspace: &Path,
    package: &str,
    targets: &[&str],
    features: &str,
    others: [(&str, String); N],
) -> Result<String> {
    let used = used_packages(workspace, package, targets, features)?;
    let mut metadata = tools::cargo();
    metadata.current_dir(workspace).args(["metadata", "--format-version", "1", "--all-features"]);
    let metadata = tools::output(&mut metadata)?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut page = String::from(PREFACE);
    let mut holders = BTreeMap::<String, BTreeSet<String>>::new();
    for package in metadata["packages"].as_array().context("Cargo lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if used.contains(&name) && !package["source"].is_null() {
            page += &format!("{name} ({}) {}\n", field("license"), field("repository"));
            for path in licence_files(&Path::new(field("manifest_path")).with_file_name(""), DEPTH)?
            {
                holders.entry(read_text(&path)?).or_default().insert(name.clone());
            }
        }
    }
    for (name, text) in others {
        holders.entry(text).or_default().insert(name.into());
    }
    for (text, names) in holders {
        let (rule, names) = ("=".repeat(80), Vec::from_iter(names).join("\n"));
        page += &format!("\n{rule}\n{names}\n{rule}\n\n{text}\n");
    }
    Ok(page)
}

/// Each as `name vVERSION`.
fn used_packages(
    workspace: &Path,
    package: &str,
    targets: &[&str],
    features: &str,
) -> Result<BTreeSet<String>> {
    let mut tree = tools::cargo();
    tree.current_dir(workspace).args(["tree", "--package", package]);
    tree.args(["--edges", "normal,no-proc-macro", "--prefix", "none"]);
    tree.args(["--features", features])
        .args(targets.iter().flat_map(|target| ["--target", target]));
    let name = |line: &str| line.split(' ').take(2).collect::<Vec<_>>().join(" ");
    Ok(tools::output(&mut tree)?.lines().map(name).collect())
}

fn licence_files(folder: &Path, depth: u32) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in tools::list(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let named = ["licen", "unlicen", "copying", "copyright", "notice"]
            .iter()
            .any(|start| name.starts_with(start));
        let of_a_font = folder.ends_with("fonts") && name.ends_with(".txt");
        if path.is_dir() && depth > 0 {
            files.extend(licence_files(&path, depth - 1)?);
        } else if path.is_file() && (named || of_a_font) && !name.ends_with(".rs") {
            files.push(path);
        }
    }
    Ok(files)
}

fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&tools::read(path)?).replace('\r', "").trim().into())
}
