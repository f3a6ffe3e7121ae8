//! `carom laser`, run as its users run it.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::{Value, json};
use tempfile::TempDir;

const FIRST_LIGHT: &str = r#"format = 1
name = "<b> & \u001b[2J"
size = [8, 10]
stock = { mirrors = 1, prisms = 0 }
piece = [
  { at = [0, 3], kind = "source", colour = "purple", aim = "E" },
  { at = [3, 3], kind = "prism", aim = ["N", "E"] },
  { at = [3, 0], kind = "target", colour = "red" },
  { at = [6, 8], kind = "target", colour = "blue" },
]
"#;

/// A folder to run in, which holds `board.toml`.
struct Desk(TempDir);

impl Desk {
    fn with(board: impl AsRef<[u8]>) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::write(desk.0.path().join("board.toml"), board).unwrap();
        desk
    }

    fn run(&self, args: &str) -> Output {
        let mut carom = Command::new(env!("CARGO_BIN_EXE_carom"));
        carom.current_dir(&self.0).arg("laser").args(args.split(' ')).output().unwrap()
    }

    fn text(&self, args: &str) -> String {
        let output = self.run(args);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{args} --json"))).unwrap()
    }

    fn failure(&self, args: &str) -> (i32, String) {
        let output = self.run(args);
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }
}

fn light(trace: &Value) -> (Value, Value, Vec<String>) {
    let fields =
        |beam: &Value| ["from", "aim", "to", "colour", "declined"].map(|key| beam[key].to_string());
    let mut beams: Vec<_> =
        trace["beams"].as_array().unwrap().iter().map(|b| fields(b).join(" ")).collect();
    beams.sort();
    (trace["solved"].clone(), trace["dead"].clone(), beams)
}

#[test]
fn trace_gives_the_light_that_each_case_expects() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/laser_cli/boards");
    let cases: Vec<_> = fs::read_dir(cases).unwrap().map(|case| case.unwrap().path()).collect();
    assert_eq!(cases.len(), 10);
    for case in cases {
        let text = fs::read_to_string(&case).unwrap();
        let expected = text.lines().find_map(|line| line.strip_prefix("# expect: ")).unwrap();
        let traced = Desk::with(&text).json("trace board.toml");
        let expected: Value = serde_json::from_str(expected).unwrap();
        assert_eq!(light(&traced), light(&expected), "{case:?}");
        assert_eq!(&traced["thrown"], expected.get("thrown").unwrap_or(&Value::Array(Vec::new())));
    }
}

#[test]
fn trace_draws_for_people_and_keeps_names_as_text() {
    let desk = Desk::with(FIRST_LIGHT);
    let text = desk.text("trace board.toml --svg board.svg");
    assert!(text.contains(" 3  P>E   p-    p-   P:N,E  b-    b-    b-    b-\n"), "{text}");
    assert!(text.ends_with("The target at [6, 8] is dark, and should be blue.\nNot solved.\n"));
    assert!(!text.contains('\u{1b}'));
    assert!(desk.read("board.svg").contains("<title>&lt;b&gt; &amp; \u{fffd}[2J</title>"));
}

#[test]
fn a_board_saved_as_utf_16_reads_alike() {
    let saved = format!("\u{feff}{}", FIRST_LIGHT.replace('\n', "\r\n"));
    let bytes: Vec<_> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let [clean, windows] =
        [FIRST_LIGHT.as_bytes(), &bytes].map(|b| Desk::with(b).json("trace board.toml"));
    assert_eq!(clean, windows);
}

#[test]
fn solve_writes_a_board_that_traces_as_solved() {
    let desk = Desk::with(FIRST_LIGHT);
    let answer = desk.json("solve board.toml --out solved.toml");
    assert_eq!(answer, json!({ "pieces": 1, "minimal": true, "at_least": 1 }));
    assert_eq!(desk.json("trace solved.toml")["solved"], true);
    assert!(
        desk.text("solve solved.toml").ends_with("1 piece, which is proved to be the fewest.\n")
    );
}

#[test]
fn solve_exits_1_when_there_is_no_solution() {
    let desk = Desk::with(FIRST_LIGHT.replace("mirrors = 1", "mirrors = 0"));
    let (code, reason) = desk.failure("solve board.toml --out solved.toml");
    assert!(code == 1 && reason.contains("no solution"), "{reason}");
    assert!(!desk.0.path().join("solved.toml").exists());
}

#[test]
fn solve_exits_3_when_time_runs_out_with_nothing_found() {
    let target =
        |n| format!("{{ at = [{}, {}], kind = 'target', colour = 'red' }},", 3 * n, 7 * n % 60);
    let targets: String = (1..20).map(target).collect();
    let desk = Desk::with(format!(
        "format = 1\nsize = [64, 64]\nstock = {{ mirrors = 20, prisms = 18 }}\n\
        piece = [{targets} {{ at = [0, 63], kind = 'source', colour = 'red', aim = 'E' }}]"
    ));
    assert_eq!(desk.failure("solve board.toml --time-limit 0").0, 3);
}

#[test]
fn bad_input_exits_2_with_the_file_line_and_cause() {
    let desk = Desk::with(FIRST_LIGHT.replace("[3, 0]", "[3, 3]"));
    for command in ["trace board.toml", "solve board.toml"] {
        let reason = "carom: board.toml: line 8: two pieces are in the cell [3, 3]\n";
        assert_eq!(desk.failure(command), (2, reason.into()));
    }
    let bad = [
        "trace missing.toml",
        "solve board.toml --time-limit NaN",
        "generate --seed 1 --difficulty brutal --out new.toml",
        "export --out board.toml",
    ];
    for command in bad {
        assert_eq!(desk.failure(command).0, 2, "{command}");
    }
}

#[test]
fn generate_writes_the_same_unsolved_board_for_a_seed() {
    let desk = Desk::with("");
    for file in ["a.toml", "b.toml"] {
        desk.text(&format!("generate --seed 7 --difficulty medium --out {file}"));
    }
    assert_eq!(desk.read("a.toml"), desk.read("b.toml"));
    assert_eq!(desk.json("trace a.toml")["solved"], false);
    assert_eq!(desk.json("solve a.toml")["pieces"], 5);

    desk.text("generate --seed 7 --generator 1 --out b.toml");
    assert_eq!(desk.read("a.toml"), desk.read("b.toml"));
    desk.text("generate --seed 7 --generator 2 --out b.toml");
    assert_ne!(desk.read("a.toml"), desk.read("b.toml"));
    assert_eq!(desk.json("solve b.toml")["pieces"], 5);
    assert_eq!(desk.failure("generate --seed 7 --generator 3 --out b.toml").0, 2);
}

#[test]
fn export_writes_the_campaign_unsolved_in_order_of_play() {
    let desk = Desk::with("");
    let listed = desk.json("export --out levels/all");
    let files = listed["levels"].as_array().unwrap().iter().map(|level| level["file"].as_str());
    let files: Vec<_> = files.flatten().collect();
    assert!(files.len() >= 100 && files.is_sorted() && files[0] == "001-daybreak.toml");
    for file in files {
        assert!(!desk.read(&format!("levels/all/{file}")).contains("placed"));
    }
}

#[test]
fn a_drawing_does_not_take_the_place_of_its_board() {
    let desk = Desk::with(FIRST_LIGHT);
    let (code, error) = desk.failure("trace board.toml --svg ./board.toml");
    assert_eq!((code, desk.read("board.toml").as_str()), (2, FIRST_LIGHT), "{error}");
}

#[test]
fn solving_a_board_with_no_target_says_so() {
    let (code, error) = Desk::with("format = 1\nsize = [3, 3]").failure("solve board.toml");
    assert!(code == 1 && error.contains("has no target"), "{error}");
}
