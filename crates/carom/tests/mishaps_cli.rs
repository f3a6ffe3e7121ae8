//! Endless files, and saves that are cut short. The shell's `ulimit` brings both about.

#![cfg(target_os = "linux")]

use std::{
    fs,
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{Command, Output},
};

/// Writing past the first block of a file kills the process.
const KILLED_MID_SAVE: &str = "ulimit -c 0; ulimit -f 1";
/// The same write fails, as it does on a full disk.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 1";

/// Runs `carom` in a folder, which is also its data folder, after a line of shell.
fn carom(folder: &Path, before: &str, args: &str) -> Output {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{before}; exec \"$0\" {args}"), env!("CARGO_BIN_EXE_carom")]);
    shell.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("CAROM_DATA_DIR", folder);
    shell.current_dir(folder).output().unwrap()
}

#[test]
fn every_command_refuses_an_endless_file_within_two_gib() {
    let folder = tempfile::tempdir().unwrap();
    for (command, limit) in [
        ("open", 16),
        ("breakout levels", 16),
        ("breakout autoplay --level 1", 16),
        ("breakout export --out out", 16),
        ("ghost verify", 2),
        ("sim --ticks 1", 8),
        ("laser trace", 1),
        ("laser solve", 1),
    ] {
        let output = carom(folder.path(), "ulimit -v 2097152", &format!("{command} /dev/zero"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{command}: {said}");
        assert!(said.contains(&format!("limit of {} KiB", limit * 1024)), "{command}: {said}");
    }
}

#[test]
fn a_command_that_is_cut_short_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out");
    fs::write(&out, "old").unwrap();
    let export = |before| carom(folder.path(), before, "breakout export --out out").status;

    assert_eq!(export(FULL_DISK).code(), Some(2));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "the draft is removed");
    assert!(export(KILLED_MID_SAVE).signal().is_some());
    assert_eq!(fs::read_to_string(&out).unwrap(), "old");
    assert!(export("true").success());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "the dead draft is cleared away");
}

#[test]
fn the_app_keeps_a_save_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    // Opening a set saves it, beside any earlier edition.
    let open = |before, levels| {
        let text = "level One\nrow 1 defghijkdefghi\nend\n".repeat(levels);
        fs::write(folder.join("mine"), format!("carom levels 1\nname Mine\n{text}")).unwrap();
        carom(folder, before, "open mine").status
    };
    open("true", 1);
    let saves = || {
        let files = fs::read_dir(folder.join("sets")).unwrap().map(|file| file.unwrap().path());
        let saves = files.filter(|path| path.extension().is_none_or(|ending| ending != "tmp"));
        let mut saves: Vec<_> = saves.map(|path| fs::read_to_string(path).unwrap()).collect();
        saves.sort_by_key(String::len);
        saves.iter().map(|save| save.matches("level One").count()).collect::<Vec<_>>()
    };
    assert_eq!(saves(), [1]);

    open(FULL_DISK, 100);
    assert!(open(KILLED_MID_SAVE, 100).signal().is_some());
    assert_eq!(saves(), [1]);
    open("true", 100);
    assert_eq!(saves(), [1, 100]);
}
