//! The level of the day.

use std::collections::BTreeSet;

use carom_breakout::{Bot, COLUMNS, Difficulty, Level, Outcome, ROWS, Start};

use crate::{audit::audit, rig::SECOND};

fn year() -> impl Iterator<Item = Level> {
    let months = (1..).zip([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]);
    months.flat_map(|(month, days)| (1..=days).map(move |day| Level::daily(2027, month, day)))
}

#[test]
fn the_bot_clears_every_day_of_a_year_under_audit() {
    for level in year() {
        let ghost = Bot::new(0).play(&level, Start::ranked(&level, Difficulty::Easy), 600 * SECOND);
        let facts = (ghost.summary().outcome, audit(&ghost));
        assert_eq!(facts, (Outcome::Cleared, Ok(())), "{}", level.title());
    }
}

#[test]
fn each_day_is_new_symmetric_and_of_a_fair_size() {
    assert_eq!(year().map(|level| level.id().to_string()).collect::<BTreeSet<_>>().len(), 365);
    for level in year() {
        assert!((40..=125).contains(&level.breakable()), "{} {}", level.title(), level.breakable());
        for (column, row) in (0..COLUMNS * ROWS).map(|cell| (cell % COLUMNS, cell / COLUMNS)) {
            assert_eq!(level.cell(column, row), level.cell(COLUMNS - 1 - column, row));
        }
    }
}

#[test]
fn no_figure_comes_twice_within_a_month() {
    let figures: Vec<_> =
        year().map(|it| it.title().split(',').next().unwrap().to_owned()).collect();
    assert!(figures.windows(31).all(|days| days.iter().collect::<BTreeSet<_>>().len() == 31));
}

#[test]
fn a_date_gives_what_it_always_gave() {
    let seeds = year().fold(0, |sum: u64, level| sum.rotate_left(1) ^ level.id().ranked_seed());
    assert_eq!(seeds, 16_404_281_895_062_120_104);
}
