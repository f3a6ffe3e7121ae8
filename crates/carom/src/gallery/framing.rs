//! A view and a pace for a scene that gives none, so that its balls stay in sight.

use carom_physics::Event;

use super::playback::Playback;
use crate::scene::{Bounds, Point, point};

/// How far to look ahead, in ticks, and in moves and hits of balls.
const LOOK_AHEAD: u32 = 1200;
const BUDGET: usize = 50_000;
/// The least time that a scene takes on show, if it has the ticks for that.
const SECONDS_ON_SHOW: u32 = 4;

/// Widens the view to where the balls go. If they leave for good, the scene starts again.
pub fn frame(playback: &mut Playback) {
    let (stage, show) = (playback.view, playback.scene.show);
    let is_on_stage = |at: &Point| (0..2).all(|k| (stage.min[k]..=stage.max[k]).contains(&at[k]));
    let (mut run, mut work) = (playback.start.clone(), 0);
    let (mut astray, mut last_hit, mut last_seen, mut ticks) = (Vec::new(), 0, 0, 0);
    while show.view.is_none() && ticks < show.ticks.unwrap_or(LOOK_AHEAD) && work < BUDGET {
        ticks += 1;
        work += run.world().balls().count();
        let events = run.step();
        work += events.len();
        if events
            .iter()
            .any(|event| matches!(event, Event::Hit(_) | Event::Touch { .. } | Event::Part { .. }))
        {
            last_hit = ticks;
        }
        let before = astray.len();
        astray.extend(
            run.world()
                .balls()
                .map(|(_, ball)| (ticks, point(ball.at)))
                .filter(|(_, at)| !is_on_stage(at)),
        );
        if astray.len() == before {
            last_seen = ticks;
        }
    }
    if last_seen < ticks && show.ticks.is_none() {
        // The end comes a little after the last thing that there is to see.
        let over = last_hit.max(last_seen);
        ticks = ticks.min(over + over / 4 + 1);
        playback.scene.show.ticks = Some(ticks);
        playback.scene.show.rate = show.rate.min(ticks / SECONDS_ON_SHOW).max(1);
    }
    let shown = astray.into_iter().filter(|&(tick, _)| tick <= ticks);
    playback.view = Bounds::view(&show, playback.start.world(), shown.map(|(_, at)| at));
}
