//! `cargo xtask bevy`: lints and tests `bevy_carom`, with no window.

use anyhow::Result;

use crate::tools;

#[derive(clap::Args)]
pub struct Args {
    /// Build the gizmos and the pinball example too, which takes Bevy's renderer
    #[arg(long)]
    all: bool,
}

pub fn run(args: Args) -> Result<()> {
    let mut test = tools::cargo();
    test.current_dir(tools::root().join("bindings/bevy")).args(["test", "--locked"]);
    test.args(args.all.then_some("--workspace"));
    // Clippy stands in for the compiler, so that Bevy is not gone through a second time.
    test.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "-Dwarnings");
    tools::run(test.env("CARGO_TARGET_DIR", tools::target_folder().join("bevy")))
}
