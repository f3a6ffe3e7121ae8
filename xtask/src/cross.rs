//! Runs the corpus of `carom selftest` on other machines, and compares it with the pinned hashes.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::{corpus, toolchain, tools};

const PRINT_REPORT: &str =
    "WebAssembly.instantiate(fs.readFileSync(process.argv[1])).then(wasm => {
    for (let at = 0, byte; byte = wasm.instance.exports.report_byte(at); at++)
        process.stdout.write(Uint8Array.of(byte));
})";

#[derive(clap::Args)]
pub struct Args {
    /// Where to run it; all of them if none is named
    targets: Vec<Target>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    /// This machine, optimised
    Release,
    /// This machine, with nothing optimised
    Debug,
    /// The browser's target, under Node.js
    Wasm32,
    /// 64-bit Arm, under QEMU
    Aarch64,
    /// 32-bit x86, under QEMU
    I686,
    /// Big-endian IBM Z, under QEMU
    S390x,
}

pub fn run(args: Args) -> Result<()> {
    let targets = if args.targets.is_empty() { Target::value_variants() } else { &args.targets };
    let root = tools::root();
    tools::write(&root.join("cross/Cargo.lock"), &tools::read(&root.join("Cargo.lock"))?)?;
    let pins = corpus::pins()?;
    let mut failed = 0;
    for target in targets {
        let name = target.to_possible_value().context("every target has a name")?;
        let differences = differences(&pins, &target.report()?);
        let (name, cases) = (name.get_name(), pins.lines().count());
        match &differences[..] {
            [] => println!("{name}: all {cases} cases give their pinned hashes"),
            lines => println!("{name}: DIFFERS\n{}", lines.join("\n")),
        }
        failed += usize::from(!differences.is_empty());
    }
    ensure!(failed == 0, "{failed} of {} targets differ", targets.len());
    Ok(())
}

/// The lines that one side has and the other lacks.
fn differences(pins: &str, report: &str) -> Vec<String> {
    let only = |side: &str, ours: &str, theirs: &str| -> Vec<_> {
        let lacked = ours.lines().filter(|line| !theirs.lines().any(|other| other == *line));
        lacked.map(|line| format!("  {side} {line}")).collect()
    };
    [only("pinned", pins, report), only("found ", report, pins)].concat()
}

impl Target {
    /// Builds and runs the corpus, and gives what it prints.
    fn report(self) -> Result<String> {
        let mut runner = match self {
            Self::Release | Self::Debug => {
                let mut cargo = tools::cargo();
                in_package(cargo.arg("run")).args((self == Self::Release).then_some("--release"));
                cargo
            }
            Self::Wasm32 => under_node()?,
            Self::Aarch64 => under_qemu("aarch64", "aarch64", "arm64")?,
            Self::I686 => under_qemu("i686", "i386", "i386")?,
            Self::S390x => under_qemu("s390x", "s390x", "s390x")?,
        };
        tools::output(&mut runner)
    }
}

fn build_folder() -> PathBuf {
    tools::target_folder().join("cross")
}

fn in_package(cargo: &mut Command) -> &mut Command {
    cargo
        .args(["--quiet", "--manifest-path", "cross/Cargo.toml", "--target-dir"])
        .arg(build_folder())
}

fn under_node() -> Result<Command> {
    let target = "wasm32-unknown-unknown";
    if tools::find("node").is_none() {
        tools::install(&["nodejs"])?;
    }
    tools::run(
        in_package(&mut toolchain::cargo_for("build", target)?).args(["--release", "--lib"]),
    )?;
    let mut node = Command::new("node");
    node.args(["--eval", PRINT_REPORT]);
    node.arg(build_folder().join(target).join("release/carom_cross.wasm"));
    Ok(node)
}

/// Rust, QEMU and Debian each have their own name for a processor.
fn under_qemu(rust: &str, qemu: &str, debian: &str) -> Result<Command> {
    let (target, gnu) = (format!("{rust}-unknown-linux-gnu"), format!("{rust}-linux-gnu"));
    let (qemu, linker, libc) =
        (format!("qemu-{qemu}"), format!("{gnu}-gcc"), format!("/usr/{gnu}"));
    let has_libc = Path::new(&libc).join("lib/crt1.o").exists();
    if !has_libc || [&qemu, &linker].iter().any(|program| tools::find(program).is_none()) {
        tools::install(&[
            "qemu-user",
            &format!("gcc-{gnu}"),
            &format!("libc6-dev-{debian}-cross"),
        ])?;
    }
    let mut cargo = toolchain::cargo_for("build", &target)?;
    cargo.arg("--config").arg(format!("target.{target}.linker='{linker}'"));
    tools::run(in_package(&mut cargo).arg("--release"))?;
    let mut qemu = Command::new(qemu);
    // Without the path, a 32-bit program may be given this machine's own libraries.
    qemu.args(["-L", &libc, "-E", &format!("LD_LIBRARY_PATH={libc}/lib")]);
    qemu.arg(build_folder().join(target).join("release/carom-cross"));
    Ok(qemu)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_missing_or_extra_case_is_a_difference() {
        assert!(differences("a 10\r\nb 20\r\n", "a 10\nb 20\n").is_empty());
        assert_eq!(differences("a 10\nb 20", "a 10\nb 21"), ["  pinned b 20", "  found  b 21"]);
        assert_eq!(differences("a 10", ""), ["  pinned a 10"]);
        assert_eq!(differences("", "a 10"), ["  found  a 10"]);
    }
}
