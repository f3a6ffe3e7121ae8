//! What holds for every command: errors under `--json`, `-`, and inputs that are never destroyed.

use std::{
    fs::{self, File},
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

const SET: &str = "carom levels 1\n# mine\nlevel One\nrow 1 defghijkdefghi\nend\n";
const SCENE: &str = "format = 1\nball = [{ at = [0, 0], velocity = [1, 0], radius = 1 }]\n";
const BOARD: &str = r#"format = 1 # mine
size = [4, 4]
stock = { mirrors = 1 }
piece = [
  { at = [0, 0], kind = "source", colour = "red", aim = "E" },
  { at = [2, 2], kind = "target", colour = "red" },
]
"#;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in [
            ("set", SET),
            ("scene", SCENE),
            ("board", BOARD),
            ("hopeless", &BOARD.replace("mirrors = 1", "mirrors = 0")),
            ("bad-set", &SET.replace("row 1", "row 99")),
            ("bad-scene", &SCENE.replace("radius", "radios")),
            ("bad-board", &BOARD.replace("[4, 4]", "[4, 400]")),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn command(&self, args: &str) -> Command {
        let mut carom = Command::new(env!("CARGO_BIN_EXE_carom"));
        carom.args(args.split(' ')).current_dir(&self.0).env("CAROM_DATA_DIR", self.0.path());
        carom.stdin(Stdio::null());
        carom
    }

    fn run(&self, args: &str) -> Output {
        self.command(args).output().unwrap()
    }

    fn run_on(&self, input: &str, args: &str) -> Output {
        self.command(args).stdin(File::open(self.0.path().join(input)).unwrap()).output().unwrap()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

fn object(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(bytes)))
}

#[test]
fn every_failure_is_one_object_with_its_file_and_line() {
    let folder = Folder::new();
    for (args, code, place) in [
        ("breakout levels bad-set", 2, json!(["bad-set", 4])),
        ("sim bad-scene --ticks 1", 2, json!(["bad-scene", 2])),
        ("laser trace bad-board", 2, json!(["bad-board", 2])),
        ("open bad-board", 2, json!(["bad-board", 2])),
        ("ghost verify missing", 2, json!(["missing", null])),
        ("saves import set", 2, json!(["set", null])),
        ("serve --data set", 2, json!(["set", null])),
        ("laser solve hopeless", 1, json!(["hopeless", null])),
        ("laser export --out -", 2, json!(["-", null])),
        ("breakout autoplay --level 999", 2, json!([null, null])),
        ("breakout autoplay --level two", 2, json!([null, null])),
        ("race nowhere", 2, json!([null, null])),
        ("laser", 2, json!([null, null])),
        ("dance", 2, json!([null, null])),
    ] {
        let output = folder.run(&format!("{args} --json"));
        let said = object(if args.ends_with(" -") { &output.stderr } else { &output.stdout });
        assert_eq!(output.status.code(), Some(code), "{args}");
        assert_eq!(json!([said["file"], said["line"]]), place, "{args}: {said}");
        assert!(said["error"].as_str().unwrap().len() > 10, "{args}: {said}");
    }
    assert!(folder.run("--json --help").stdout.starts_with(b"Breakout and Lasers"));
}

#[test]
fn a_dash_reads_as_the_file_does() {
    let folder = Folder::new();
    folder.run("breakout autoplay set --level 1 --time-limit 2 --record ghost");
    for (file, command) in [
        ("set", "breakout levels"),
        ("ghost", "ghost verify"),
        ("scene", "sim --ticks 3"),
        ("board", "laser trace"),
        ("board", "laser solve"),
    ] {
        let named = folder.run(&format!("{command} --json {file}"));
        let piped = folder.run_on(file, &format!("{command} --json -"));
        assert!(named.status.success(), "{command}");
        assert_eq!(piped.stdout, named.stdout, "{command}");
    }
}

#[test]
fn a_message_calls_a_dash_standard_output() {
    let folder = Folder::new();
    for command in [
        "breakout daily --date 2027-01-31 --out -",
        "breakout autoplay --level 1 --time-limit 2 --record -",
        "breakout export --out -",
        "laser generate --seed 1 --difficulty easy --out -",
    ] {
        let said = String::from_utf8(folder.run(command).stderr).unwrap();
        assert!(said.contains(" standard output"), "{command}: {said}");
    }
}

#[test]
fn a_file_on_standard_output_has_it_to_itself() {
    let folder = Folder::new();
    let ways = if cfg!(unix) { &["-", "/dev/stdout"][..] } else { &["-"] };
    for command in [
        "breakout autoplay set --level 1 --time-limit 2 --record",
        "breakout export set --out",
        "sim scene --ticks 3 --svg",
        "laser trace board --svg",
        "laser solve board --out",
        "laser generate --seed 1 --difficulty easy --out",
    ] {
        let named = folder.run(&format!("--json {command} file"));
        for way in ways {
            let piped = folder.run(&format!("--json {command} {way}"));
            assert_eq!(piped.stdout, folder.read("file"), "{command} {way}");
            assert_eq!(object(&piped.stderr), object(&named.stdout), "{command} {way}");

            let file = File::create(folder.0.path().join("redirected")).unwrap();
            folder.command(&format!("{command} {way}")).stdout(file).output().unwrap();
            assert_eq!(folder.read("redirected"), folder.read("file"), "{command} {way}");
        }
    }
}

#[test]
fn an_input_that_is_written_over_is_kept_beside_the_output() {
    let folder = Folder::new();
    let output = folder.run("laser solve board --out ./board");
    assert!(String::from_utf8_lossy(&output.stderr).contains("kept as ./board.bak"));
    assert_eq!(object(&folder.run("laser trace board --json").stdout)["solved"], true);
    assert!(folder.run("laser solve board --out board").status.success());
    assert_eq!(folder.read("board.bak"), BOARD.as_bytes());
    assert_eq!(folder.read("board.2.bak"), folder.read("board"));
}

#[test]
fn saves_are_carried_through_a_pipe() {
    let (old, new) = (Folder::new(), Folder::new());
    fs::write(old.0.path().join("settings.json"), r#"{"format": 1}"#).unwrap();
    fs::write(new.0.path().join("carried"), old.run("saves export --out -").stdout).unwrap();
    let tally = object(&new.run_on("carried", "saves import - --json").stdout);
    assert_eq!(tally, json!({ "taken": 1, "kept": 0, "failed": [] }));
    assert_eq!(new.read("settings.json"), old.read("settings.json"));
}

#[cfg(unix)]
#[test]
fn an_input_is_known_through_a_link_and_through_standard_input() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("set", folder.0.path().join("link")).unwrap();
    folder.run("breakout export set --out link");
    assert_eq!(folder.read("link.bak"), SET.as_bytes());
    assert_ne!(folder.read("set"), SET.as_bytes());

    folder.run_on("board", "laser solve - --out board");
    assert_eq!(folder.read("board.bak"), BOARD.as_bytes());
}
