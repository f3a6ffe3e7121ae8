//! `carom sim`, run as a program.

mod command;
mod gaps;
mod judge;

use std::{
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::Value;

fn sim(scene: &Path, flags: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
    command.arg("sim").arg(scene).args(flags.split_whitespace()).output().unwrap()
}

fn json_lines(scene: &Path, flags: &str) -> Vec<Value> {
    let output = sim(scene, &format!("{flags} --json"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

fn in_corpus(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../carom-corpus/scenes").join(path)
}

/// Judges every scene in a folder by its `# expect:` line.
fn judge_folder(folder: &str) {
    let files: Vec<_> = in_corpus(folder).read_dir().unwrap().map(|e| e.unwrap().path()).collect();
    let fault = |path: &PathBuf| Some(format!("{}: {}", path.display(), judge::scene(path).err()?));
    let faults: Vec<_> = files.iter().filter_map(fault).collect();
    assert!(!files.is_empty() && faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_classic_faults_of_float_engines_are_absent() {
    judge_folder("cases");
}

#[test]
fn the_hard_scenes_come_out_right() {
    judge_folder("hard");
}

#[test]
fn the_gallery_shows_what_it_says() {
    judge_folder("gallery");
    judge_folder("games");
}

#[test]
fn balls_rest_roll_and_grow_under_rules_2() {
    judge_folder("contact");
}

#[test]
fn curves_and_things_that_turn_come_out_right() {
    judge_folder("tables");
}
