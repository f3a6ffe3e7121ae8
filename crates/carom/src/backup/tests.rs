use std::fs;

use carom_breakout::{Bot, Difficulty, LevelSet, Run, Start};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{file::Saves, merge::Tally, *};
use crate::{
    breakout::runs,
    platform::Storage,
    shell::harness::{DESKTOP, Harness, PHONE},
};

const GHOST: &str = "ghosts/one-easy.ghost";

fn saves(all: &[(&str, &[u8])]) -> Saves {
    all.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect()
}

fn store_with(all: &[(&str, &[u8])]) -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    let mut store = Store::new(Storage::at(folder.path().join("data")));
    all.iter().for_each(|(name, bytes)| store.write(name, bytes));
    (store, folder)
}

fn bring(store: &mut Store, all: &[(&str, &[u8])]) -> Tally {
    import(store, &file::pack(&saves(all)).unwrap()).unwrap()
}

fn held(store: &Store) -> Saves {
    file::unpack(&export(store).unwrap().0).unwrap()
}

/// The longer the bot plays, the better its ghost.
fn ghost(seconds: u32) -> Vec<u8> {
    let level = &LevelSet::built_in().levels[0];
    Bot::new(0).play(level, Start::ranked(level, Difficulty::Easy), seconds * 120).to_bytes()
}

#[test]
fn the_first_format_opens() {
    let all = file::unpack(include_bytes!("format-1.saves")).unwrap();
    let wanted: [(_, &[u8]); 2] =
        [("lasers-moves/é.txt", b"\0\xff"), ("settings.json", br#"{"format":1,"name":"Ada"}"#)];
    assert_eq!(all, saves(&wanted));
}

#[test]
fn a_file_holds_the_saves_and_nothing_else() {
    let ours: [(_, &[u8]); 2] = [("breakout.run", b"run"), ("sets/Été-1f.levels", b"set")];
    let (mut store, _folder) = store_with(&ours);
    for other in ["exports/a.ghost", "server/a.json", "lasers.json.set-aside-1", "photo.png"] {
        store.write(other, b"other");
    }
    assert_eq!(held(&store), saves(&ours));
}

#[test]
fn the_better_ghost_stands_on_whichever_side_it_is() {
    let (worse, better) = (ghost(2), ghost(20));
    for (ours, theirs, taken) in [(&worse, &better, 1), (&better, &worse, 0)] {
        let (mut store, _folder) = store_with(&[(GHOST, ours)]);
        assert_eq!(bring(&mut store, &[(GHOST, theirs)]).taken, taken);
        assert_eq!(held(&store)[GHOST], better);
    }
}

#[test]
fn progress_is_joined_record_by_record() {
    let record = |pieces, star| json!({ "pieces": pieces, "star": star });
    let progress = |solved, easy| {
        json!({ "format": 1, "solved": solved, "endless": { "easy": easy } }).to_string()
    };
    let ours = progress(json!({ "a": record(2, false), "b": record(1, true) }), 7);
    let theirs = progress(json!({ "a": record(3, true), "c": record(4, false) }), 5);
    let (mut store, _folder) = store_with(&[("lasers.json", ours.as_bytes())]);
    assert_eq!(bring(&mut store, &[("lasers.json", theirs.as_bytes())]).taken, 1);
    let joined: Value = serde_json::from_slice(&held(&store)["lasers.json"]).unwrap();
    let solved = json!({ "a": record(2, true), "b": record(1, true), "c": record(4, false) });
    assert_eq!((&joined["solved"], &joined["endless"]["easy"]), (&solved, &json!(7)));

    let newer = bring(&mut store, &[("lasers.json", br#"{"format": 99}"#)]);
    assert_eq!(newer.failed, ["lasers.json: format 99 is from a newer Carom"]);
}

#[test]
fn breakouts_progress_is_joined_and_no_better_record_is_replaced() {
    let run = |total| json!({ "name": "Ada", "total": total, "cleared": 1, "ticks": 9, "day": 7 });
    let progress = |total, day, runs: Vec<Value>| json!({ "format": 1, "totals": { "a": total }, "days": { "7": day }, "tables": { "t": runs } });
    let ours =
        progress(900, json!({ "medal": "gold", "late": true }), (1..=10).rev().map(run).collect());
    let theirs = progress(500, json!({ "medal": "bronze", "late": false }), vec![run(20), run(5)]);
    let (mut store, _folder) = store_with(&[("breakout.json", ours.to_string().as_bytes())]);
    let theirs = theirs.to_string();
    let taken = [(); 2].map(|()| bring(&mut store, &[("breakout.json", theirs.as_bytes())]).taken);
    assert_eq!(taken, [1, 0]);
    let joined: Value = serde_json::from_slice(&held(&store)["breakout.json"]).unwrap();
    let runs = [20].into_iter().chain((2..=10).rev()).map(run).collect();
    let wanted = progress(900, json!({ "medal": "gold", "late": false }), runs);
    ["totals", "days", "tables"]
        .into_iter()
        .for_each(|part| assert_eq!(joined[part], wanted[part]));
}

#[test]
fn drafts_and_sets_are_added_once_and_moves_stay() {
    let ours: [(_, &[u8]); 3] =
        [("lasers-moves/a.txt", b"ours"), ("drafts/1.toml", b"ours"), ("sets/a.levels", b"ours")];
    let theirs = ours.map(|(name, _)| (name, &b"theirs"[..]));
    let (mut store, _folder) = store_with(&ours);
    assert_eq!(bring(&mut store, &theirs), Tally { taken: 2, kept: 1, failed: Vec::new() });
    assert_eq!(bring(&mut store, &theirs), Tally { taken: 0, kept: 3, failed: Vec::new() });
    let added: [(_, &[u8]); 2] = [("drafts/2.toml", b"theirs"), ("sets/a-2.levels", b"theirs")];
    assert_eq!(held(&store), saves(&[&ours[..], &added].concat()));
}

#[test]
fn no_name_leads_out_of_the_saves() {
    let (mut store, folder) = store_with(&[]);
    let names =
        ["../a.txt", "/a.txt", "a/../../a.txt", "a\\..\\a.txt", "C:a.txt", "server/a.txt", "a.exe"];
    let tally = bring(&mut store, &names.map(|name| (name, &b""[..])));
    assert_eq!(tally.failed.len(), names.len());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_cut_or_changed_file_is_refused_or_reads_the_same() {
    let all = saves(&[("breakout.run", b"a run of some length")]);
    let whole = file::pack(&all).unwrap();
    for at in 0..whole.len() {
        assert!(file::unpack(&whole[..at]).is_err(), "cut at {at}");
        let mut changed = whole.clone();
        changed[at] ^= 1;
        assert!(file::unpack(&changed).ok().is_none_or(|read| read == all), "changed at {at}");
    }
    assert!(file::unpack(b"carom saves 2\n").unwrap_err().contains("newer Carom"));
}

#[test]
fn a_player_carries_their_saves_from_one_app_to_another() {
    let mut old = Harness::new(PHONE);
    old.app.shell.settings.name = "Ada".into();
    old.app.shell.store.write(GHOST, &ghost(2));
    ["Settings", "Saves", "Export all"].into_iter().for_each(|button| old.click(button));

    let mut new = Harness::new(PHONE);
    new.open("mine", &fs::read(old.folder.path().join("exports/carom.saves")).unwrap());
    new.expect("2 taken in");
    let new = new.restart();
    assert_eq!(new.app.shell.settings.name, "Ada");
    assert_eq!(held(&new.app.shell.store)[GHOST], ghost(2));
}

#[test]
fn a_run_that_is_brought_in_is_kept_beside_the_latest_and_only_once() {
    let [ours, theirs] = [0, 1]
        .map(|level| Run::new(LevelSet::built_in().clone(), level, Difficulty::Easy).unwrap());
    let (mut store, _folder) = store_with(&[("breakout.run", &ours.to_bytes())]);
    for (run, taken) in [(&ours, 0), (&theirs, 1), (&theirs, 0)] {
        assert_eq!(bring(&mut store, &[("breakout.run", &run.to_bytes())]).taken, taken);
    }
    let both =
        [("breakout.run", &ours.to_bytes()[..]), (&runs::name_of(&theirs), &theirs.to_bytes())];
    assert_eq!(held(&store), saves(&both));
}

#[test]
fn an_import_comes_back_to_the_one_screen_of_saves_and_leaves_its_title_clear() {
    let mut app = Harness::new(DESKTOP);
    ["Settings", "Saves", "Import"].into_iter().for_each(|button| app.click(button));
    app.open("mine", include_bytes!("format-1.saves"));
    assert!(app.place_of("saves imported").top() > app.find("Back").bottom());
    app.click("Back");
    app.find("Volume");
}
