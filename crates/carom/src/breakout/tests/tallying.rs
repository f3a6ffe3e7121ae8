//! The streak and the bonuses, on levels where they can be counted by hand.

use carom_breakout::{Difficulty, Ghost, Input, LevelSet, Recorder, Start};

use crate::breakout::{tally::Tally, trace::Trace};

/// Bars from wall to wall, one above another, played at a difficulty that does not scale points.
/// `is_away` says when the paddle runs from the ball.
fn play(bars: i32, extra: &str, is_away: impl Fn(&Recorder) -> bool) -> Ghost {
    let bars: String =
        (0..bars).map(|it| format!("red box 280,{} size 560,4\n", 20 + 8 * it)).collect();
    let text = format!("carom levels 1\nlevel Bars\n{bars}{extra}\nend");
    let level = LevelSet::parse(&text).unwrap().levels.remove(0);
    let mut recorder = Recorder::new(&level, Start::standard(Difficulty::Medium, 1));
    while recorder.game().outcome().is_none() && recorder.game().tick() < 20_000 {
        let x = recorder.game().balls().next().map_or(0, |ball| ball.at.x.round() as i32);
        let is_away = is_away(&recorder) && !recorder.game().is_serving();
        recorder.step(Input::at(if is_away { (x + 280) % 560 } else { x }).firing(true));
    }
    recorder.ghost("")
}

fn tally(ghost: &Ghost) -> Tally {
    let (trace, end) = Trace::of(ghost);
    trace.tally(&end)
}

#[test]
fn the_multiplier_rises_every_eight_bricks_up_to_five() {
    let ghost = play(42, "", |_| false);
    let (score, brick) = (ghost.summary().score, ghost.summary().score / 42);
    let time = u64::from((114 * 120 - ghost.summary().ticks) * 25 / 120);
    let streak = brick * (8 * (1 + 2 + 3) + 10 * 4);
    assert_eq!(tally(&ghost), Tally { score, streak, time, no_miss: score / 2 });
}

#[test]
fn a_lost_life_ends_the_streak_and_the_no_miss_bonus() {
    let ghost = play(20, "", |it| it.game().bricks_left() == 10 && it.game().lives() == 5);
    let Tally { score, streak, no_miss, .. } = tally(&ghost);
    assert_eq!((streak, no_miss), (score / 20 * (2 + 2), 0));
}

#[test]
fn an_empty_shot_costs_a_step_and_no_clear_earns_no_bonus() {
    let ghost = play(17, "red disc 8,8 radius 2\nsteel disc 8,8 radius 8", |_| false);
    let (trace, end) = Trace::of(&ghost);
    let mut multipliers: Vec<_> =
        (0..end.tick()).map(|it| trace.at(it).streak.multiplier()).collect();
    multipliers.dedup();
    assert_eq!(multipliers, [1, 2, 3, 2, 1]);
    assert_eq!((trace.tally(&end).time, trace.tally(&end).no_miss), (0, 0));
}
