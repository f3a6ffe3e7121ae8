//! The committed recordings, which must replay to the same results for ever.
//!
//! To add one, record it in the game or with `carom breakout autoplay`, and run `cargo xtask sample`.

use std::{collections::HashSet, fs, mem::discriminant, path::PathBuf};

use carom_breakout::{Bonus, Brick, Event, Ghost, Replay, Run, Summary};

use crate::audit::audit;

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "samples", name].iter().collect()
}

fn line(name: &str, summary: Summary) -> String {
    format!("{name} {} {} {} {:016x}", summary.outcome, summary.ticks, summary.score, summary.hash)
}

/// Each pinned line, with the name and the ghost of its file.
fn samples() -> Vec<(String, String, Ghost)> {
    let read = |pinned: &str| {
        let name = pinned.split(' ').next().unwrap();
        let bytes = fs::read(path(name)).unwrap();
        let ghost = match Ghost::recognises(&bytes) {
            true => Ghost::from_bytes(&bytes),
            false => Run::from_bytes(&bytes).map(|run| run.ghost("")),
        };
        (pinned.to_owned(), name.to_owned(), ghost.unwrap())
    };
    fs::read_to_string(path("results.txt")).unwrap().lines().map(read).collect()
}

#[test]
fn every_sample_replays_to_its_pinned_result() {
    assert!(samples().len() >= 8);
    for (pinned, name, ghost) in samples() {
        assert_eq!(ghost.verify().map(|summary| line(&name, summary)), Ok(pinned));
        assert_eq!(audit(&ghost), Ok(()));
    }
}

#[test]
fn the_samples_strike_every_brick_and_catch_every_bonus() {
    let (mut bricks, mut bonuses, mut kinds) = (HashSet::new(), HashSet::new(), HashSet::new());
    for (_, _, ghost) in samples() {
        let mut replay = Replay::new(ghost).unwrap();
        let start = replay.game().clone();
        while !replay.is_over() {
            for event in replay.step() {
                kinds.insert(discriminant(event));
                match *event {
                    Event::BrickHit { id, .. } => {
                        bricks.extend(start.brick(id).map(|at_start| at_start.piece.brick))
                    }
                    Event::BrickBroken { brick, .. } => bricks.extend([brick.piece.brick]),
                    Event::Caught { bonus, .. } => bonuses.extend([bonus]),
                    _ => {}
                }
            }
        }
    }
    assert_eq!(bricks, Brick::ALL.iter().copied().filter(|brick| !brick.is_air()).collect());
    assert_eq!((bonuses, Bonus::ALL.len()), (Bonus::ALL.iter().copied().collect(), 29));
    assert!(kinds.len() >= 13, "only {} kinds of event", kinds.len());
}
