//! The bot on the built-in levels.

use std::collections::BTreeSet;

use carom_breakout::{Bot, Difficulty, Ghost, Level, LevelSet, Outcome, Start};

use crate::{
    audit::audit,
    rig::{SECOND, level},
};

fn levels() -> &'static [Level] {
    &LevelSet::built_in().levels
}

#[test]
fn the_built_in_levels_are_many_and_mostly_off_the_grid() {
    assert!(levels().len() >= 72);
    assert_eq!(levels().iter().map(Level::title).collect::<BTreeSet<_>>().len(), levels().len());
    assert!(levels().iter().filter(|level| level.pieces().len() >= 10).count() >= 60);
}

#[test]
fn the_bot_clears_every_built_in_level_under_audit() {
    for level in levels() {
        let ghost = Bot::new(0).play(level, Start::ranked(level, Difficulty::Easy), 600 * SECOND);
        assert_eq!(
            (ghost.summary().outcome, audit(&ghost)),
            (Outcome::Cleared, Ok(())),
            "{}",
            level.title()
        );
    }
}

#[test]
fn every_level_has_a_ranked_ghost_that_clears_it_at_every_difficulty() {
    for &difficulty in Difficulty::ALL {
        for level in levels() {
            let ghost = Ghost::by_bot(level, difficulty);
            let facts = (ghost.summary().outcome, ghost.is_ranked());
            assert_eq!(facts, (Outcome::Cleared, true), "{} on {difficulty}", level.title());
        }
    }
}

#[test]
fn each_quarter_of_the_first_36_takes_longer_than_the_last() {
    let ticks = |level: &Level| -> u32 {
        let play = |seed| {
            Bot::casual(seed).play(level, Start::standard(Difficulty::Easy, seed), 600 * SECOND)
        };
        (0..3).map(|seed| play(seed).summary().ticks).sum()
    };
    let quarters: Vec<u32> =
        levels()[..36].chunks(9).map(|part| part.iter().map(ticks).sum()).collect();
    assert!(quarters.is_sorted(), "{quarters:?}");
}

#[test]
fn a_seed_decides_how_the_bot_plays() {
    let level = &levels()[0];
    let play = |seed| {
        Bot::new(seed)
            .play(level, Start::ranked(level, Difficulty::Easy), 10 * SECOND)
            .summary()
            .hash
    };
    assert_eq!(play(1), play(1));
    assert_eq!((0..8).map(play).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn the_bot_aims() {
    // One small brick behind a shield: only a shot off a wall reaches it.
    let level = level("red disc 280,60 radius 5\nsteel line 180,120 to 380,120");
    for seed in 0..8 {
        let ghost =
            Bot::new(seed).play(&level, Start::standard(Difficulty::Easy, seed), 20 * SECOND);
        assert_eq!(ghost.summary().outcome, Outcome::Cleared, "seed {seed}");
    }
}
