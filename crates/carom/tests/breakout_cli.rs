//! `carom breakout` and `carom ghost`, run as a user runs them.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

/// The exit code, standard output and standard error of a command run in the folder.
fn carom(folder: &Path, command: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_carom"))
        .current_dir(folder)
        .args(command.split(' '))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn answer(folder: &Path, command: &str) -> Value {
    let (code, out, error) = carom(folder, &format!("{command} --json"));
    assert_eq!(code, 0, "{error}");
    serde_json::from_str(&out).unwrap()
}

fn refusal(folder: &Path, command: &str, code: i32, cause: &str) {
    let (exit, out, error) = carom(folder, command);
    assert!(exit == code && out.is_empty() && error.contains(cause), "{exit}: {error}");
}

/// A folder with a one-brick LBreakout set in Latin-1, whose title would clear a terminal.
fn folder_with_set() -> TempDir {
    let folder = TempDir::new().unwrap();
    let empty = |rows| "..............\r\n".repeat(rows);
    let grids = format!("Bricks:\r\n.....d#E......\r\n{}Bonus:\r\n{}", empty(17), empty(18));
    fs::write(
        folder.path().join("set"),
        [b"Level:\r\nRen\xe9\r\n\x1b[2J\r\n", grids.as_bytes()].concat(),
    )
    .unwrap();
    folder
}

#[test]
fn levels_lists_a_set_and_keeps_its_text_harmless() {
    let folder = folder_with_set();
    let level = &answer(folder.path(), "breakout levels set")["levels"][0];
    assert_eq!(
        json!([level["title"], level["author"], level["breakable"]]),
        json!(["\x1b[2J", "René", 1])
    );
    for command in ["breakout levels set", "breakout autoplay set --level 1"] {
        let (_, out, _) = carom(folder.path(), command);
        assert!(out.contains("[2J") && !out.contains('\x1b'));
    }
    assert!(answer(folder.path(), "breakout levels")["levels"].as_array().unwrap().len() >= 30);
}

#[test]
fn a_recorded_ghost_verifies_without_its_level_file() {
    let folder = folder_with_set();
    let played = answer(folder.path(), "breakout autoplay set --level 1 --seed 7 --record a.ghost");
    assert_eq!((&played["outcome"], &played["score"]), (&json!("cleared"), &json!(80)));
    fs::remove_file(folder.path().join("set")).unwrap();
    assert_eq!(answer(folder.path(), "ghost verify a.ghost"), played);
}

#[test]
fn autoplay_keeps_to_its_seed_and_time_limit() {
    let folder = TempDir::new().unwrap();
    let play = |seed| {
        answer(folder.path(), &format!("breakout autoplay --level 2 --time-limit 3 --seed {seed}"))
    };
    assert_eq!((&play(1)["outcome"], &play(1)["ticks"]), (&json!("timeout"), &json!(360)));
    assert!(play(1) == play(1) && play(1)["hash"] != play(2)["hash"]);
    let brief = answer(folder.path(), "breakout autoplay --level 2 --time-limit 0.5");
    assert_eq!(brief["ticks"], json!(60));
}

#[test]
fn a_damaged_ghost_is_bad_input_and_a_false_one_is_a_no() {
    let folder = TempDir::new().unwrap();
    let (here, file) = (folder.path(), folder.path().join("a.ghost"));
    answer(here, "breakout autoplay --level 1 --time-limit 5 --record a.ghost");
    let mut bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..100]).unwrap();
    refusal(here, "ghost verify a.ghost", 2, "a.ghost: the recording is cut short");

    let end = bytes.len() - 4;
    bytes[end - 1] ^= 1;
    fs::write(&file, &bytes).unwrap();
    refusal(here, "ghost verify a.ghost", 2, "checksum");

    let checksum = crc32(&bytes[..end]);
    bytes[end..].copy_from_slice(&checksum.to_le_bytes());
    fs::write(&file, &bytes).unwrap();
    refusal(here, "ghost verify a.ghost", 1, "in second 5");
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| crc >> 1 ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

#[test]
fn bad_input_names_the_file_and_the_line() {
    let folder = folder_with_set();
    let here = folder.path();
    refusal(here, "breakout autoplay set --level 2", 2, "set: there is no level 2");
    refusal(here, "breakout autoplay --level 0", 2, "there is no level 0");
    refusal(here, "breakout levels missing", 2, "missing: ");
    fs::write(here.join("cut"), &fs::read(here.join("set")).unwrap()[..100]).unwrap();
    refusal(here, "breakout levels cut", 2, "cut: line 9: ");
}

#[test]
fn export_converts_both_ways_or_says_what_does_not_fit() {
    let folder = folder_with_set();
    let here = folder.path();
    answer(here, "breakout export set --out set.levels");
    answer(here, "breakout export set.levels --format lbreakout --out again");
    assert_eq!(answer(here, "breakout levels again"), answer(here, "breakout levels set"));
    refusal(here, "breakout export --format lbreakout --out all", 1, "pieces stand off the grid");
    assert!(!here.join("all").exists());
}

#[test]
fn the_level_of_a_day_has_three_medals_that_verify() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    answer(folder, "breakout daily --date 2027-01-31 --out day");
    let medals = answer(folder, "breakout medals day --level 1 --out new/medals");
    let times = ["gold", "silver", "bronze"].map(|medal| {
        let result = answer(folder, &format!("ghost verify new/medals/{medal}.ghost"));
        assert_eq!((&result["outcome"], &result["ticks"]), (&json!("cleared"), &medals[medal]));
        result["ticks"].as_u64()
    });
    assert!(times.is_sorted(), "{times:?}");
    for date in ["2027-02-29", "2027-1-31", "2027-01-31T10:00:00", "today"] {
        refusal(folder, &format!("breakout daily --date {date} --out day"), 2, "2027-01-31");
    }
}

#[test]
fn a_level_that_no_bot_clears_has_no_medals() {
    let folder = TempDir::new().unwrap();
    let set = "carom levels 1\nlevel Sealed\nrow 1 d.............\nrow 2 EEEEEEEEEEEEEE\nend\n";
    fs::write(folder.path().join("set"), set).unwrap();
    let medals = answer(folder.path(), "breakout medals set --level 1 --out medals");
    assert_eq!(medals, json!({"bronze": null, "silver": null, "gold": null}));
    assert!(!folder.path().join("medals").exists());
}
