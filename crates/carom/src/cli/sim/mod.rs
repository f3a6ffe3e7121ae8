//! `carom sim`.

mod frame;
mod paths;
mod printer;
mod svg;

use std::{
    io::{BufWriter, Write},
    num::NonZeroU64,
    path::PathBuf,
};

use carom_exact::{Flight, Vector};
use carom_physics::{Body, Scalar, Solid, Vec2, World};
use carom_scene::{Run, Scene};

use super::{Failure, console, files};
use crate::scene::{Note, Point, point};
use frame::Frame;
use paths::Paths;
use printer::Printer;

#[derive(clap::Args)]
pub struct SimArgs {
    /// The scene file
    scene: PathBuf,
    /// How many ticks to run
    #[arg(long, value_name = "N")]
    ticks: u64,
    /// Print every K-th tick, in place of the last
    #[arg(long, value_name = "K")]
    every: Option<NonZeroU64>,
    /// Also print each event: hits, holds, sensors, touches and sleep
    #[arg(long, conflicts_with = "unrounded")]
    events: bool,
    /// Draw the paths of the balls in this SVG file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Use exact fractions with no rounding, for balls of radius 0 among walls
    #[arg(long)]
    unrounded: bool,
    /// Stop when an unrounded numerator or denominator passes this many bits
    #[arg(long, value_name = "BITS", requires = "unrounded", default_value_t = Flight::DEFAULT_MAX_BITS)]
    max_bits: u64,
}

pub fn sim(args: SimArgs, json: bool) -> Result<(), Failure> {
    let text = files::read_text(&args.scene, Scene::MAX_BYTES)?;
    let scene = Scene::parse(&text).map_err(|error| args.bad_scene(error))?;
    files::keep_apart(&args.scene, args.svg.as_deref())?;
    let mut printer = Printer { out: BufWriter::new(console::out()), json };
    let mut paths = args.svg.is_some().then(Paths::default);
    let mut run = None;
    let played = match args.unrounded {
        true => args.fly(&scene, &mut printer, &mut paths),
        false => args.run(&scene, run.insert(args.start(&scene)?), &mut printer, &mut paths),
    };
    played.map_err(|failure| match (failure, &args.svg) {
        (Failure::Output(error), Some(out)) => {
            Failure::in_file(out, format!("not drawn, as the run could not be printed: {error}"))
        }
        (failure, _) => failure,
    })?;
    if let Some((out, paths)) = args.svg.as_ref().zip(paths) {
        let start =
            if args.unrounded { walls_of(&scene) } else { args.start(&scene)?.world().clone() };
        let end = run.as_ref().map_or(&start, Run::world);
        let drawing = svg::Drawing { scene: &scene, start: &start, end, paths: &paths };
        files::write(out, drawing.to_string().as_bytes())?;
    }
    Ok(printer.out.flush()?)
}

impl SimArgs {
    fn start(&self, scene: &Scene) -> Result<Run, Failure> {
        scene.start().map_err(|error| self.bad_scene(error))
    }

    fn run(
        &self,
        scene: &Scene,
        run: &mut Run,
        printer: &mut Printer,
        paths: &mut Option<Paths>,
    ) -> Result<(), Failure> {
        let (mut notes, is_watched) = (Vec::new(), self.events || paths.is_some());
        for tick in 0..=self.ticks {
            match tick {
                0 => {}
                _ if is_watched => {
                    run.step_with(|world, event| notes.extend(Note::of(world, event)))
                }
                _ => run.step_with(|_, _| {}),
            }
            if let Some(paths) = paths {
                let turns = notes.iter().flat_map(|note: &Note| note.turns).flatten();
                let turns = turns.filter(|(body, _)| matches!(body, Body::Ball(_)));
                let turns = turns.map(|(ball, place)| (ball.tag() as usize, place.at));
                let ends =
                    run.world().balls().map(|(id, ball)| (id.tag() as usize, point(ball.at)));
                paths.extend(turns.chain(ends)).map_err(|full| self.stop(tick, full))?;
            }
            for note in notes.drain(..).filter(|_| self.events) {
                printer.note(run, &note)?;
            }
            if self.prints(tick) {
                printer.frame(&Frame::of_run(scene, run))?;
            }
        }
        Ok(())
    }

    fn fly(
        &self,
        scene: &Scene,
        printer: &mut Printer,
        paths: &mut Option<Paths>,
    ) -> Result<(), Failure> {
        let exact = scene.unrounded().map_err(|error| self.bad_scene(error))?;
        let capped = |flight: &Flight| flight.clone().max_bits(self.max_bits);
        let mut flights: Vec<Flight> = exact.points.iter().map(capped).collect();
        for tick in 0..=self.ticks {
            for (slot, flight) in flights.iter_mut().enumerate() {
                let bounces = if tick == 0 { Ok(Vec::new()) } else { flight.step(&exact.walls) };
                let bounces = bounces
                    .map_err(|error| self.stop(tick, format!("ball {}: {error}", slot + 1)))?;
                if let Some(paths) = paths {
                    let turns = bounces.iter().chain([flight.at()]).map(|at| (slot, nearest(at)));
                    paths.extend(turns).map_err(|full| self.stop(tick, full))?;
                }
            }
            if self.prints(tick) {
                printer.frame(&Frame::of_flights(tick, &flights))?;
            }
        }
        Ok(())
    }

    fn prints(&self, tick: u64) -> bool {
        match self.every {
            Some(every) => tick > 0 && tick % every == 0,
            None => tick == self.ticks,
        }
    }

    fn bad_scene(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::in_file(&self.scene, cause)
    }

    fn stop(&self, tick: u64, cause: impl std::fmt::Display) -> Failure {
        self.bad_scene(format!("stopped in tick {tick}: {cause}"))
    }
}

/// An unrounded scene's walls, to draw. Its points need not be ones that the engine would take.
fn walls_of(scene: &Scene) -> World {
    let rounded = |exact: &Vector| {
        let [x, y] = nearest(exact).map(|part| Scalar::from_f64(part).unwrap_or_default());
        Vec2::new(x, y)
    };
    let mut world = World::new();
    for wall in scene.unrounded().iter().flat_map(|exact| &exact.walls) {
        // One that rounds to nothing could not be seen.
        let _ = world.add_solid(Solid::wall(rounded(&wall.from), rounded(&wall.to)));
    }
    world
}

fn nearest(exact: &Vector) -> Point {
    [exact.x.approximate(), exact.y.approximate()]
}
