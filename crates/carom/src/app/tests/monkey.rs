//! A seeded monkey at two copies of the app. `CAROM_MONKEYS=N` sets more of them to work.
//!
//! It must meet no panic and no screen without a way out, and nothing that is stored may go unasked.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    panic,
    path::Path,
};

use carom_breakout::{Difficulty, Ghost, LevelSet, Run};
use eframe::egui::{Event, Key, Modifiers, Pos2, Vec2, vec2};

use crate::shell::harness::{DESKTOP, Harness, PHONE};

const STEPS: usize = 90;

/// Where each monkey is put down, so that between them they meet every screen.
const STARTS: [&[&str]; 16] = [
    &["Settings"],
    &["Breakout", "Level sets"],
    &["Breakout", "Level 1"],
    &["Breakout", "Level 2", "Rivals"],
    &["Breakout", "Daily"],
    &["Breakout", "Arcade", "Start a run"],
    &["Breakout", "Shuffle"],
    &["Breakout", "Party", "Start"],
    &["Breakout", "Editor", "New set"],
    &["Breakout", "Editor", "Edit a copy"],
    &["Lasers"],
    &["Lasers", "Play"],
    &["Lasers", "Endless", "Easy"],
    &["Lasers", "Editor", "New"],
    &["Physics gallery"],
    &["Race friends", "Host a room", "This computer only"],
];

const KEYS: &str =
    "Space Space Enter Escape Tab Up Down Left Right R Z Y H N M P T X Delete PageDown";
/// The first of these that does anything leads towards the title.
const WAYS_OUT: [&str; 10] = [
    "Keep",
    "Cancel",
    "Done",
    "Close it",
    "Leave",
    "Leave the room",
    "Close",
    "Back",
    "Pause",
    "Menu",
];
/// The folders of what only the player's own word may remove.
const KEPT: [&str; 4] = ["ghosts", "sets", "breakout-drafts", "lasers-boards"];

struct Monkey {
    seed: usize,
    draws: usize,
    size: Vec2,
}

impl Monkey {
    fn below(&mut self, limit: usize) -> usize {
        let mut hasher = DefaultHasher::new();
        self.draws += 1;
        (self.seed, self.draws).hash(&mut hasher);
        hasher.finish() as usize % limit.max(1)
    }

    /// A place on some widget that is in view, or now and then just anywhere.
    fn place(&mut self, app: &Harness) -> Pos2 {
        let share = [(); 2].map(|()| self.below(100) as f32 / 100.0);
        let in_view: Vec<_> =
            app.widgets().iter().filter(|it| it.1.center().y < self.size.y).collect();
        match in_view.get(self.below(in_view.len() + 1)) {
            Some((_, area)) => area.lerp_inside(share),
            None => (self.size * Vec2::from(share)).to_pos2(),
        }
    }

    fn act(&mut self, mut app: Harness) -> Harness {
        let (at, keys) = (self.place(&app), Vec::from_iter(KEYS.split(' ')));
        let key = Key::from_name(keys[self.below(keys.len())]).unwrap();
        // It must not name a server, open a port or wander the disk.
        if is_outward(&app) {
            app.press(Key::Escape);
            return app;
        }
        match self.below(24) {
            0..6 => app.click_at(at),
            6..9 => app.swipe(at, at),
            9..12 => (0..2).for_each(|_| app.swipe(at, at)),
            12 => app.drag(at, self.place(&app)),
            13 => app.swipe(at, self.place(&app)),
            14..18 => app.chord(Modifiers::NONE, key),
            18 => (0..2).for_each(|_| app.chord(Modifiers::NONE, key)),
            19 => app.chord(Modifiers::COMMAND, key),
            20 => app.frame(0.02, vec![Event::Text("é<あ".into())]),
            21 => app.wait(1.5),
            22 if !app.app.bookmark().contains("Room") => return app.reload(),
            _ => open_a_file(&mut app, self.below(8)),
        }
        (0..3).for_each(|_| app.frame(0.2, Vec::new()));
        app
    }
}

fn is_outward(app: &Harness) -> bool {
    let bookmark = app.app.bookmark();
    bookmark.ends_with(r#"{"Race":"Menu"}]"#) || bookmark.ends_with(r#""Files"]"#)
}

fn open_a_file(app: &mut Harness, kind: usize) {
    let levels = &LevelSet::built_in().levels;
    match kind {
        0..3 => app.open("set", LevelSet::new("Few", levels[..=kind].into()).to_text().as_bytes()),
        3 => app.open("ghost", &Ghost::by_bot(&levels[0], Difficulty::Easy).to_bytes()),
        4 => {
            app.open("board", include_bytes!("../../../../carom-text/src/code/samples/board.toml"))
        }
        5 => app.open("scene", include_bytes!("../../../../carom-corpus/scenes/gallery/pi.toml")),
        _ => app.open("junk", b"size = ["),
    }
}

/// What is stored, as far as losing it would matter.
struct Stored {
    files: BTreeMap<String, Vec<u8>>,
    /// The titles of the levels on which a run has been begun and left.
    runs: BTreeSet<String>,
}

impl Stored {
    fn in_folder(data: &Path) -> Self {
        let within = |folder| {
            fs::read_dir(data.join(folder)).into_iter().flatten().map(|it| it.unwrap().path())
        };
        let files = KEPT
            .into_iter()
            .flat_map(within)
            .map(|it| (it.display().to_string(), fs::read(it).unwrap()));
        let runs =
            within("runs").chain([data.join("breakout.run")]).filter_map(|it| fs::read(it).ok());
        let runs =
            runs.map(|bytes| Run::from_bytes(&bytes).unwrap()).filter(|it| it.game().tick() > 0);
        Self {
            files: files.collect(),
            runs: runs.map(|it| it.game().level().title().into()).collect(),
        }
    }

    /// What is gone from `now`, or is worse there.
    fn files_lost<'a>(&'a self, now: &Self) -> Vec<&'a String> {
        let is_kept = |name: &str, old: &[u8], new: &[u8]| match Ghost::from_bytes(old) {
            Ok(old) => !old.beats(&Ghost::from_bytes(new).unwrap()),
            Err(_) => old == new || !Path::new(name).parent().unwrap().ends_with("sets"),
        };
        let is_lost = |name: &String| {
            now.files.get(name).is_none_or(|new| !is_kept(name, &self.files[name], new))
        };
        self.files.keys().filter(|name| is_lost(name)).collect()
    }
}

fn find_the_way_out(app: &mut Harness, seed: usize) {
    for _ in 0..60 {
        if app.sees("Every bounce exact") {
            return;
        }
        let place = |app: &Harness| {
            let names = app.widgets().iter().map(|(name, _)| name.clone());
            (app.app.bookmark(), names.collect::<BTreeSet<_>>())
        };
        let before = place(app);
        if !WAYS_OUT.into_iter().any(|way| app.try_click(way) && place(app) != before) {
            app.press(Key::Escape);
        }
    }
    panic!("monkey {seed} is trapped among {:?}", app.widgets());
}

fn let_loose(seed: usize) {
    let size = [DESKTOP, PHONE, vec2(800.0, 560.0)][(seed + seed / STARTS.len()) % 3];
    let (mut monkey, first) = (Monkey { seed, draws: 0, size }, Harness::new(size));
    let mut copies = vec![first.second_copy(), first];
    for app in &mut copies {
        STARTS[seed % STARTS.len()].iter().take_while(|name| app.try_click(name)).count();
    }
    for step in 0..STEPS {
        let app = copies.swap_remove(usize::from(monkey.below(8) > 0));
        let before = Stored::in_folder(app.folder.path());
        let (was_asked, was_playing) = (app.sees("for good?"), app.sees("Lives"));
        let others: Vec<_> =
            before.runs.iter().filter(|it| !(was_playing && app.sees(it))).collect();
        let app = monkey.act(app);

        let now = Stored::in_folder(app.folder.path());
        let lost = before.files_lost(&now);
        assert!(lost.len() <= usize::from(was_asked), "monkey {seed} lost {lost:?} at step {step}");
        for run in others {
            assert!(now.runs.contains(run), "monkey {seed} lost the run on {run} at step {step}");
        }
        copies.push(app);
    }
    copies.iter_mut().for_each(|app| find_the_way_out(app, seed));
}

#[test]
fn a_monkey_breaks_nothing_loses_nothing_and_finds_its_way_out() {
    let monkeys = env::var("CAROM_MONKEYS").map_or(STARTS.len(), |count| count.parse().unwrap());
    let failed = (0..monkeys).filter(|&seed| panic::catch_unwind(|| let_loose(seed)).is_err());
    assert_eq!(failed.collect::<Vec<_>>(), [0; 0]);
}
