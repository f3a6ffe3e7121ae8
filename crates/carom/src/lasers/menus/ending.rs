//! The occasion of finishing a chapter, or the whole campaign.

use carom_laser::{Colour, campaign};
use eframe::egui::{Rect, Ui, emath::TSTransform, vec2};

use super::Picture;
use crate::{
    lasers::{
        art,
        progress::{self, Progress},
        puzzle::{Place, Puzzle},
    },
    shell::{Screen, Shell, Tone},
    ui::{
        self, Button, Cut, Icon, Page, Particles, Text, icons,
        theme::{self, GAP, ROW},
    },
};

/// Seconds from one board lighting up to the next.
const BEAT: f32 = 0.22;

pub struct Ending {
    headline: String,
    words: String,
    /// The levels that are being honoured, and how many of them have a star.
    levels: usize,
    stars: usize,
    /// The player's own solutions, which light up one by one.
    pictures: Vec<Picture>,
    lit: usize,
    seconds: f32,
    next: Option<Place>,
    sparks: Particles,
}

impl Ending {
    pub fn new(shell: &mut Shell, chapter: usize) -> Self {
        let progress: Progress = shell.store.load();
        let whole = !campaign()[chapter].is_aside() && progress.has_solved(Place::designed());
        let honoured: Vec<_> =
            if whole { Place::designed().collect() } else { Place::in_chapter(chapter).collect() };
        let starred = |place: &&Place| progress.at(**place).is_some_and(|record| record.star);
        let (levels, stars) = (honoured.len(), honoured.iter().filter(starred).count());
        let shown = honoured.iter().filter(|place| !whole || place.ends_chapter());
        let picture = |&place: &Place| {
            let play = progress::resume(&mut shell.store, &Puzzle::at(place));
            // A level may have been reset since it earned its star.
            let was_reset = !play.light().solved() && starred(&&place);
            Picture::new(if was_reset { place.level().solution() } else { play.board() })
        };
        let (headline, words) = if whole {
            (
                "Every light is home".into(),
                "You have finished the campaign, from the first mirror to the last circle.".into(),
            )
        } else {
            (
                format!("{} complete", campaign()[chapter].name()),
                campaign()[chapter].epilogue().into(),
            )
        };
        let later = Place::all().filter(|place| place.chapter > chapter);
        let next = later.chain(Place::all()).find(|&place| progress.at(place).is_none());
        let (pictures, sparks) = (shown.map(picture).collect(), Particles::default());
        Self { headline, words, levels, stars, pictures, lit: 0, seconds: 0.0, next, sparks }
    }

    /// Lights the boards that are due, each with a note, and ends on a chord.
    fn advance(&mut self, ui: &Ui, shell: &Shell, frames: &[Rect]) {
        self.seconds += if shell.settings.reduced_motion { f32::INFINITY } else { shell.dt };
        let due = ((self.seconds / BEAT) as usize).min(frames.len());
        for (index, frame) in frames.iter().enumerate().take(due).skip(self.lit) {
            if !shell.settings.reduced_motion {
                let hue = art::hue(Colour::ALL[index % 6]);
                self.sparks.burst(frame.center(), 70, frame.width() * 0.45, hue);
                self.sparks.ripple(frame.center(), frame.width(), hue);
                shell.play_tones(&[Tone::note((10 * index / frames.len()) as u8, 0.4).gain(0.6)]);
            }
            if index + 1 == frames.len() {
                shell.play_tones(
                    &[5, 7, 8, 10].map(|step| Tone::note(step, 1.6).after(BEAT).gain(0.5)),
                );
            }
        }
        self.lit = due;
        self.sparks.advance(shell.dt);
        if due < frames.len() || !self.sparks.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn draw_words(&self, ui: &Ui, area: &mut Rect) {
        let (painter, size) = (ui.painter(), if ui::is_narrow(*area) { 26.0 } else { 40.0 });
        let headline = Text::new(&self.headline, size).bold().colour(theme::GOLD).centred();
        headline.draw(painter, area.cut_top(size + GAP));
        Text::new(&self.words, 16.0).centred().wrap().draw(painter, area.cut_top(44.0));
        let stars = match self.levels - self.stars {
            0 => format!("All {} stars", self.stars),
            _ => format!("{} of {} stars", self.stars, self.levels),
        };
        let words = Text::new(stars, 17.0).bold().centred().draw(painter, area.cut_row(30.0));
        icons::STAR.draw(painter, words.left_center() - vec2(16.0, 1.0), 17.0, theme::GOLD);
    }
}

/// Squares for so many pictures, as large as fit, with each row in the middle.
fn frames(area: Rect, count: usize) -> Vec<Rect> {
    let side = |columns: usize| {
        (area.size() / vec2(columns as f32, count.div_ceil(columns) as f32)).min_elem()
    };
    let columns = (1..=count).max_by(|&a, &b| side(a).total_cmp(&side(b))).unwrap_or(1);
    let (side, rows) = (side(columns), count.div_ceil(columns) as f32);
    let frame = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let across = (count - row * columns).min(columns) as f32;
        let offset = vec2(column as f32 + 0.5 - across / 2.0, row as f32 + 0.5 - rows / 2.0);
        Rect::from_center_size(area.center() + offset * side, vec2(side, side) * 0.88)
    };
    (0..count).map(frame).collect()
}

impl Screen for Ending {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Page { back, mut body, .. } = Page::show(ui, "", 1100.0, 0.0);
        self.draw_words(ui, &mut body);
        let row = body.cut_bottom(ROW).centred(vec2(340.0, ROW));
        body.cut_bottom(GAP);
        let frames = frames(body, self.pictures.len());
        self.advance(ui, shell, &frames);
        for (picture, &frame) in self.pictures.iter().zip(&frames).take(self.lit) {
            picture.draw(ui, frame);
        }
        self.sparks.draw(ui.painter(), TSTransform::IDENTITY);
        let label = self
            .next
            .map_or("Done".into(), |next| format!("On to {}", campaign()[next.chapter].name()));
        let onward =
            Button::new(&label).icon(Icon::NEXT).primary().accent(theme::GOLD).show(ui, row);
        match self.next {
            Some(next) if onward => shell.replace(next.route()),
            _ if onward || back => shell.pop(),
            _ => {}
        }
    }
}
