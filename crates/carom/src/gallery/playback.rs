//! A scene on a clock of its own, which can stand anywhere within a tick.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use carom_scene::{Error, Scene};
use web_time::Instant;

use crate::{
    scene::{Bounds, Figure, Figures, Happening, Note, Point, Watch},
    text::printable,
};

/// How long a frame may spend on the engine. A scene that needs more runs slowly.
const FRAME_BUDGET: Duration = Duration::from_millis(10);
/// How long trails and marks last, in seconds at full speed.
const AFTERGLOW: f64 = 0.7;
const MAX_MARKS: usize = 300;
/// How far a search for the next hit goes, in ticks.
const SEARCH: f64 = 1000.0;

/// Where a body was at each turn and tick. It moves in a straight line between them.
#[derive(Default)]
pub struct Track(VecDeque<(f64, Point)>);

pub struct Playback {
    pub scene: Scene,
    pub figures: Vec<Figure>,
    pub radii: Vec<f64>,
    pub view: Bounds,
    /// The moment on show, in ticks. The run is at the end of the tick that holds it.
    pub clock: f64,
    pub run: Watch,
    /// By slot, for each body that can move.
    pub tracks: BTreeMap<usize, Track>,
    /// The notable things that happened lately.
    pub marks: VecDeque<Note>,
    pub hits: u64,
    pub start: Watch,
    /// What the run has met and the clock has not.
    coming: VecDeque<Note>,
    reached_poster: bool,
}

impl Playback {
    pub fn new(mut scene: Scene) -> Result<Self, Error> {
        (scene.title, scene.about) = (printable(&scene.title), printable(&scene.about));
        let start = Watch::new(scene.start()?);
        let figures = Figures::of(&start.run);
        let mut playback = Self {
            radii: figures.discs.iter().map(|(_, radius)| *radius).collect(),
            view: figures.view(&scene.show, std::iter::empty()),
            figures: figures.solids,
            scene,
            clock: 0.0,
            run: start.clone(),
            tracks: BTreeMap::new(),
            marks: VecDeque::new(),
            hits: 0,
            start,
            coming: VecDeque::new(),
            reached_poster: false,
        };
        playback.restart();
        Ok(playback)
    }

    pub fn restart(&mut self) {
        (self.run, self.clock, self.hits) = (self.start.clone(), 0.0, 0);
        self.tracks.clear();
        self.marks.clear();
        self.coming.clear();
        self.record_places();
    }

    /// Plays for some seconds of the scene's own time, and starts again at its end.
    pub fn play(&mut self, seconds: f64) {
        if self.progress() >= Some(1.0) {
            self.restart();
        }
        self.seek(self.clock + seconds * f64::from(self.scene.show.rate));
    }

    /// How much has been played, if the scene has an end.
    pub fn progress(&self) -> Option<f64> {
        self.scene.show.ticks.map(|ticks| self.clock / f64::from(ticks))
    }

    /// Works towards the moment that a card shows, and says whether there was more to do.
    pub fn seek_poster(&mut self) -> bool {
        let (poster, busy) = (f64::from(self.scene.show.still), !self.reached_poster);
        if busy {
            self.seek(poster);
            self.reached_poster = self.clock >= poster;
        }
        busy
    }

    pub fn next_tick(&mut self) {
        self.seek(self.clock.floor() + 1.0);
    }

    /// Goes to the next rebound, or a fair way on if none comes.
    pub fn next_hit(&mut self) {
        let (hits, give_up, began) = (self.hits, self.clock + SEARCH, Instant::now());
        while self.hits == hits && self.clock < give_up && began.elapsed() < 50 * FRAME_BUDGET {
            if self.run.world().tick() as f64 <= self.clock {
                self.step();
            }
            let hit = self.coming.iter().find(|note| is_hit(note));
            self.seek(hit.map_or(self.run.world().tick() as f64, |note| note.time));
        }
    }

    /// How many ticks trails and marks last. A crowd gets short ones.
    pub fn afterglow(&self) -> f64 {
        let crowd = (self.radii.len() as f64 / 16.0).sqrt().max(1.0);
        AFTERGLOW * f64::from(self.scene.show.rate) / crowd
    }

    /// Moves the clock on to `time`, or as far as a frame's budget allows.
    fn seek(&mut self, time: f64) {
        let began = Instant::now();
        while (self.run.world().tick() as f64) < time {
            self.step();
            if began.elapsed() > FRAME_BUDGET {
                break;
            }
        }
        self.clock = time.min(self.run.world().tick() as f64);
        while let Some(note) = self.coming.pop_front_if(|note| note.time <= self.clock) {
            self.hits += u64::from(is_hit(&note));
            // The shiver of a pile is not worth a mark.
            let faint = self.view.size()[0] / 80.0 / self.afterglow();
            if !matches!(note.happening, Happening::Hit { speed, .. } if speed < faint) {
                self.marks.push_back(note);
            }
        }
        let faded = self.clock - self.afterglow();
        let stale = self.marks.partition_point(|note| note.time < faded);
        self.marks.drain(..stale.max(self.marks.len().saturating_sub(MAX_MARKS)));
        self.tracks.values_mut().for_each(|track| track.forget_before(faded));
    }

    fn step(&mut self) {
        self.run.step(|note| {
            for (slot, place) in note.turns.into_iter().flatten() {
                self.tracks.entry(slot).or_default().add(note.time, place);
            }
            if note.happening != Happening::Rest {
                self.coming.push_back(note);
            }
        });
        self.record_places();
    }

    fn record_places(&mut self) {
        for (slot, place) in self.run.places() {
            self.tracks.entry(slot).or_default().add(self.run.world().tick() as f64, place);
        }
    }
}

fn is_hit(note: &Note) -> bool {
    matches!(note.happening, Happening::Hit { .. })
}

impl Track {
    pub fn at(&self, time: f64) -> Point {
        let after = self.0.partition_point(|(then, _)| *then <= time);
        let (start, from) = self.0[after.saturating_sub(1)];
        match self.0.get(after) {
            Some((end, to)) if after > 0 => {
                [0, 1].map(|k| from[k] + (to[k] - from[k]) * (time - start) / (end - start))
            }
            _ => from,
        }
    }

    /// The path between two times, through at most its `most` latest turns.
    pub fn between(&self, start: f64, end: f64, most: usize) -> Vec<Point> {
        let [first, last] = [start, end].map(|time| self.0.partition_point(|(t, _)| *t < time));
        let kept = first.max(last.saturating_sub(most));
        let tail = (kept == first).then(|| self.at(start));
        let turns = self.0.range(kept..last).map(|(_, place)| *place);
        tail.into_iter().chain(turns).chain([self.at(end)]).collect()
    }

    fn add(&mut self, time: f64, place: Point) {
        if self.0.back().is_none_or(|(last, _)| *last < time) {
            self.0.push_back((time, place));
        }
    }

    fn forget_before(&mut self, time: f64) {
        self.0.drain(..self.0.partition_point(|(then, _)| *then < time).saturating_sub(1));
    }
}
