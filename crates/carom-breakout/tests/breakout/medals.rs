//! Bronze, silver and gold.

use std::task::Poll;

use carom_breakout::{Difficulty, LevelSet, MedalMaker, Medals, Outcome};

use crate::rig::level;

const ADVICE: &str = "`cargo xtask medals` records them";

#[test]
fn every_built_in_level_has_three_pinned_times_in_order() {
    for level in &LevelSet::built_in().levels {
        for &difficulty in Difficulty::ALL {
            let times = Medals::pinned_times(level.id(), difficulty);
            let is_ladder = times.is_some_and(|it| it.is_sorted_by(|a, b| a > b));
            assert!(is_ladder, "{} on {difficulty} has {times:?}: {ADVICE}", level.title());
        }
    }
}

/// `cargo xtask medals --check` makes them all.
#[test]
fn a_sample_of_the_pins_are_the_times_of_ranked_clears() {
    let levels = LevelSet::built_in().levels.iter().step_by(5);
    for (level, &difficulty) in levels.zip(Difficulty::ALL.iter().cycle()) {
        let medals = Medals::of(level, difficulty).unwrap();
        let pinned = Medals::pinned_times(level.id(), difficulty);
        assert_eq!(Some(medals.times()), pinned, "{} on {difficulty}: {ADVICE}", level.title());
        for ghost in [medals.bronze, medals.silver, medals.gold] {
            let facts = (ghost.verify().unwrap().outcome, ghost.is_ranked());
            assert_eq!(facts, (Outcome::Cleared, true));
        }
    }
}

#[test]
fn slices_make_the_same_medals() {
    let level = &LevelSet::built_in().levels[2];
    let mut maker = MedalMaker::new(level, Difficulty::Easy);
    let answers = std::iter::repeat_with(|| maker.advance(97));
    let (slices, answer) = answers.enumerate().find(|(_, answer)| answer.is_ready()).unwrap();
    assert!(slices > 100);
    assert_eq!(answer, Poll::Ready(Medals::of(level, Difficulty::Easy)));
}

#[test]
fn a_level_that_cannot_be_cleared_has_none() {
    let sealed = level("red disc 280,30 radius 5\nsteel line 0,80 to 560,80");
    assert_eq!(Medals::of(&sealed, Difficulty::Hard), None);
}
