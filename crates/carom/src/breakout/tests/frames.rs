//! A benchmark, which needs the private screens and so lives among the tests.
//!
//! `cargo test --release --package carom --lib -- --ignored --nocapture frame_times`

use std::time::{Duration, Instant};

use carom_breakout::Bot;
use eframe::egui::{Context, RawInput, Rect};

use super::*;
use crate::shell::BreakoutRoute;

const FRAMES: usize = 300;
const SLOW: usize = FRAMES * 99 / 100;
const TARGET: Duration = Duration::from_millis(2);

/// The least of three times for each frame of five seconds' play against four ghosts, in order.
fn times_on(index: usize) -> Vec<Duration> {
    let mut run = Run::new(LevelSet::campaign().clone(), index, Difficulty::Easy).unwrap();
    let (level, start) = (run.game().level().clone(), run.game().start());
    let mut bot = Bot::new(1);
    (0..600).for_each(|_| _ = run.step(bot.input(run.game())));
    let mut app = Harness::new(DESKTOP);
    saves::keep_if_best(&mut app.app.shell.store, &Bot::new(2).play(&level, start, 72_000));
    app.app.shell.settings.opponent = crate::shell::Opponent::Own;
    let plays = [(); 3].map(|()| {
        app.app.shell.push(BreakoutRoute::Run(run.clone().into()));
        app.settle();
        app.click("Rivals");
        await_that(&mut app, |app| app.widgets().iter().any(|(name, _)| name == "Gold"));
        ["Bronze", "Silver", "Gold"].into_iter().for_each(|name| app.click(name));
        app.expect("4 of at most 4");
        ["Done", "Resume"].into_iter().for_each(|name| app.click(name));
        let times = time_frames(&mut app);
        app.app.shell.pop();
        times
    });
    let mut least: Vec<_> =
        (0..FRAMES).filter_map(|it| plays.iter().map(|play| play[it]).min()).collect();
    least.sort();
    least
}

/// From input to triangles, at 60 frames a second, without the harness's reading of the screen.
fn time_frames(app: &mut Harness) -> Vec<Duration> {
    let ctx = Context::default();
    crate::ui::install(&ctx);
    let frame = |frame: usize| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, DESKTOP));
        let (time, modifiers) = (Some(frame as f64 / 60.0), Default::default());
        let fire = Event::Key {
            key: Key::Space,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        };
        let events = if frame == 0 { vec![fire] } else { Vec::new() };
        let (input, began) =
            (RawInput { screen_rect, time, events, ..Default::default() }, Instant::now());
        let mut output = ctx.run_ui(input, |ui| app.app.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
        began.elapsed()
    };
    // The countdown passes first.
    (0..100 + FRAMES).map(frame).collect::<Vec<_>>().split_off(100)
}

#[test]
#[ignore = "a benchmark"]
fn frame_times() {
    let levels = LevelSet::campaign().levels.iter().enumerate();
    let mut all: Vec<_> = levels.map(|(index, level)| (times_on(index), level.title())).collect();
    all.sort_by_key(|(times, _)| std::cmp::Reverse(times[SLOW]));
    for (times, title) in &all[..5] {
        let [median, slow] = [times[FRAMES / 2], times[SLOW]];
        println!("{title}: {median:.2?} a frame, and {slow:.2?} at the 99th percentile");
    }
    assert!(all[0].0[SLOW] < TARGET, "{} misses the target", all[0].1);
}
