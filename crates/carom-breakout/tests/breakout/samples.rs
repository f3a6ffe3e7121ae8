//! The committed recordings, which must replay to the same results for ever.
//!
//! To add one, list it in `record_missing_samples` and run that test with `--ignored`.

use std::{collections::HashSet, fs, mem::discriminant, path::PathBuf};

use carom_breakout::{
    Bonus, Brick, Difficulty, Event, Game, Ghost, LevelSet, MAX_TICKS, Replay, Run, Start, Summary,
};

use crate::{
    audit::audit,
    mouse::{jittery, record},
    rig::{SECOND, dodging, greedy},
};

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
    assert_eq!(bricks, Brick::ALL.iter().copied().collect());
    assert_eq!((bonuses, Bonus::ALL.len()), (Bonus::ALL.iter().copied().collect(), 29));
    assert!(kinds.len() >= 13, "only {} kinds of event", kinds.len());
}

#[test]
#[ignore = "writes to the samples folder"]
fn record_missing_samples() {
    let sampler = LevelSet::parse(&fs::read_to_string(path("sampler.levels")).unwrap()).unwrap();
    let (level, built_in) = (&sampler.levels[0], &LevelSet::built_in().levels);
    let easy = |level| Start::ranked(level, Difficulty::Easy);
    let mut ghosts = vec![
        ("movers".to_owned(), Ghost::by_bot(&built_in[14], Difficulty::Medium)),
        ("mouse".to_owned(), record(&built_in[0], easy(&built_in[0]), MAX_TICKS, jittery(2, 120))),
        ("lost".to_owned(), record(level, easy(level), MAX_TICKS, dodging)),
    ];
    for &difficulty in Difficulty::ALL {
        let hurried = |game: &Game| greedy(game).with_turbo(game.tick() % 1000 > 700);
        let ghost = record(level, Start::ranked(level, difficulty), 120 * SECOND, hurried);
        ghosts.push((format!("sampler-{difficulty}"), ghost));
    }
    let mut run =
        Run::new(LevelSet::new("Two", built_in[..2].to_vec()), 0, Difficulty::Easy).unwrap();
    while run.index() == 0 || run.game().tick() < 1000 {
        run.step(greedy(run.game()));
        run.advance();
    }
    let files = ghosts
        .iter()
        .map(|(name, ghost)| (format!("{name}.ghost"), ghost.to_bytes(), ghost.summary()));
    let mut results = fs::read_to_string(path("results.txt")).unwrap_or_default();
    for (name, bytes, summary) in
        files.chain([("saved.run".into(), run.to_bytes(), run.game().summary())])
    {
        if !path(&name).exists() {
            fs::write(path(&name), bytes).unwrap();
            results += &(line(&name, summary) + "\n");
        }
    }
    fs::write(path("results.txt"), results).unwrap();
}
