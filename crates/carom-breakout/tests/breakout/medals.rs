//! Bronze, silver and gold.

use std::fs;

use carom_breakout::{Difficulty, LevelSet, Medals, Outcome};

use crate::rig::level;

#[test]
fn the_built_in_levels_have_their_pinned_medals() {
    let pinned =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/samples/medals.txt")).unwrap();
    let mut times = String::new();
    for level in &LevelSet::built_in().levels {
        let medals = Medals::of(level, Difficulty::Easy).unwrap();
        let [bronze, silver, gold] = [medals.bronze, medals.silver, medals.gold].map(|ghost| {
            assert_eq!(
                (ghost.verify().unwrap().outcome, ghost.is_ranked()),
                (Outcome::Cleared, true)
            );
            ghost.summary().ticks
        });
        times += &format!("{bronze} {silver} {gold} {}\n", level.title());
        assert!(bronze > silver && silver > gold, "{times}");
    }
    assert_eq!(times, pinned, "\n{times}");
}

#[test]
fn a_level_that_cannot_be_cleared_has_none() {
    let sealed = level("red disc 280,30 radius 5\nsteel line 0,80 to 560,80");
    assert_eq!(Medals::of(&sealed, Difficulty::Hard), None);
}
