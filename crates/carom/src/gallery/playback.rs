//! A scene on a clock of its own, which can stand anywhere within a tick.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use carom_physics::{Body, SolidId, World};
use carom_scene::{Error, Run, Scene};
use web_time::Instant;

use super::track::Track;
use crate::{
    scene::{Bounds, Figure, Happening, Note, Place},
    text::printable,
};

/// How long a frame may spend on the engine. A scene that needs more runs slowly.
const FRAME_BUDGET: Duration = Duration::from_millis(10);
/// How long trails and marks last, in seconds at full speed.
const AFTERGLOW: f64 = 0.7;
const MAX_MARKS: usize = 300;
/// How far a search for the next hit goes, in ticks.
const SEARCH: f64 = 1000.0;

/// Whatever may change the world before each tick. It is told what happened in the last.
pub type Director<'a> = &'a mut dyn FnMut(&mut World, &[Note]);

pub struct Playback {
    pub scene: Scene,
    pub figures: Vec<(SolidId, Figure)>,
    pub view: Bounds,
    /// The moment on show, in ticks. The run is at the end of the tick that holds it.
    pub clock: f64,
    pub run: Run,
    /// For each body that can move.
    pub tracks: BTreeMap<Body, Track>,
    /// The notable things that happened lately.
    pub marks: VecDeque<Note>,
    pub hits: u64,
    pub start: Run,
    /// All that happened in the run's last tick.
    notes: Vec<Note>,
    /// What the run has met and the clock has not.
    coming: VecDeque<Note>,
    reached_poster: bool,
}

impl Playback {
    pub fn new(mut scene: Scene) -> Result<Self, Error> {
        (scene.title, scene.about) = (printable(&scene.title), printable(&scene.about));
        let start = scene.start()?;
        let mut playback = Self {
            figures: start.world().solids().map(|(id, solid)| (id, Figure::of(&solid))).collect(),
            view: Bounds::view(&scene.show, start.world(), std::iter::empty()),
            scene,
            clock: 0.0,
            run: start.clone(),
            tracks: BTreeMap::new(),
            marks: VecDeque::new(),
            hits: 0,
            start,
            notes: Vec::new(),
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
        self.notes.clear();
        self.coming.clear();
        self.record_places();
    }

    /// Plays for some seconds of the scene's own time, and starts again at its end.
    pub fn play(&mut self, seconds: f64) {
        if self.progress() >= Some(1.0) {
            self.restart();
        }
        self.direct(seconds, &mut |_, _| {});
    }

    /// Plays for some seconds, with no end.
    pub fn direct(&mut self, seconds: f64, director: Director) {
        self.seek_with(self.clock + seconds * f64::from(self.scene.show.rate), director);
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
            if self.tick() <= self.clock {
                self.step();
            }
            let hit = self.coming.iter().find(|note| is_hit(note));
            self.seek(hit.map_or(self.tick(), |note| note.time));
        }
    }

    /// How many ticks trails and marks last. A crowd gets short ones.
    pub fn afterglow(&self) -> f64 {
        let crowd = (self.tracks.len() as f64 / 16.0).sqrt().max(1.0);
        AFTERGLOW * f64::from(self.scene.show.rate) / crowd
    }

    /// Where a body that can move is on show.
    pub fn place(&self, body: impl Into<Body>) -> Option<Place> {
        Some(self.tracks.get::<Body>(&body.into())?.at(self.clock))
    }

    fn tick(&self) -> f64 {
        self.run.world().tick() as f64
    }

    fn seek(&mut self, time: f64) {
        self.seek_with(time, &mut |_, _| {});
    }

    /// Moves the clock on to `time`, or as far as a frame's budget allows.
    fn seek_with(&mut self, time: f64, director: Director) {
        let began = Instant::now();
        while self.tick() < time {
            director(self.run.world_mut(), &self.notes);
            self.step();
            // Tests have a clock of their own, which a busy machine must not slow.
            if began.elapsed() > FRAME_BUDGET && !cfg!(test) {
                break;
            }
        }
        self.clock = time.min(self.tick());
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
        self.tracks.retain(|_, track| track.keep_from(faded));
    }

    fn step(&mut self) {
        self.notes.clear();
        self.run.step_with(|world, event| self.notes.extend(Note::of(world, event)));
        for note in &self.notes {
            for (body, place) in note.turns.into_iter().flatten() {
                self.tracks.entry(body).or_default().add(note.time, place);
            }
        }
        let is_notable = |note: &&Note| {
            let happening = note.happening;
            is_hit(note)
                || matches!(happening, Happening::Enter | Happening::Leave | Happening::Held)
        };
        self.coming.extend(self.notes.iter().filter(is_notable));
        self.record_places();
    }

    fn record_places(&mut self) {
        let (world, now) = (self.run.world(), self.tick());
        let movers = self.figures.iter().filter(|(_, figure)| figure.moves);
        let balls = world.balls().map(|(id, _)| Body::Ball(id));
        for body in balls.chain(movers.map(|(id, _)| Body::Solid(*id))) {
            if let Some(place) = Place::of(world, body) {
                self.tracks.entry(body).or_default().add(now, place);
            }
        }
    }
}

fn is_hit(note: &Note) -> bool {
    matches!(note.happening, Happening::Hit { .. })
}
