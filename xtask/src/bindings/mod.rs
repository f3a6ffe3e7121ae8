//! The engine as others take it: from npm, in Bevy, and as crates.

pub mod bevy;
pub mod crates;
pub mod npm;

use std::path::Path;

use anyhow::{Context, Result};

use crate::tools;

/// The blocks of code in one language on a page of Markdown. There is at least one.
fn examples(page: &Path, language: &str) -> Result<Vec<String>> {
    let text = String::from_utf8(tools::read(page)?)?;
    let code = |block: &str| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned());
    let blocks: Vec<_> = text.split("```").skip(1).step_by(2).filter_map(code).collect();
    blocks.first().with_context(|| format!("{} has no {language} example", page.display()))?;
    Ok(blocks)
}

#[test]
fn the_readme_has_each_first_bounce_in_15_lines() {
    let readme = tools::root().join("README.md");
    let [rust, js] = ["rust", "js"].map(|language| examples(&readme, language).unwrap());
    let lengths: Vec<_> = rust.iter().chain(&js).map(|code| code.lines().count()).collect();
    assert!(lengths.len() == 3 && lengths.iter().all(|lines| *lines <= 15), "{lengths:?}");
    // The other two are run as they stand, but this one needs a window.
    let built = tools::read(&tools::root().join("bindings/bevy/pinball/examples/bounce.rs"));
    assert_eq!(rust[1].as_bytes(), built.unwrap());
}
