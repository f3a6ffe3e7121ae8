//! Teaches in play: a line on the first sight of each brick and item, and one on the turbo.

use std::collections::BTreeSet;

use carom_breakout::{Bonus, Brick, Game, Piece, Shape, TICKS_PER_SECOND};
use eframe::egui::{Painter, Pos2};

use crate::{
    breakout::{
        art::{PARTS, place, point},
        hud::Layout,
    },
    ui::{light, theme},
};

const LESSON_SECONDS: f32 = 4.5;
/// A lesson that has been up this long counts as read, and may give way to a falling item.
const READ_SECONDS: f32 = 2.0;
/// The turbo is brought up this far into each level, until the player has tried it.
const TURBO_TICK: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Item(Bonus),
    /// A brick or a part, by its name and its description.
    Piece(&'static str, &'static str),
    Turbo,
}

impl Subject {
    /// A plain brick says what it is.
    fn of(piece: Piece) -> Option<Self> {
        let part = match (piece.shape, piece.brick) {
            (_, Brick::Stone) if piece.loose => "Boulder",
            _ if piece.loose => "Loose ball",
            _ if piece.is_lane() => "Lane",
            (Shape::Gear { .. }, _) => "Gear",
            (Shape::Arc { .. }, Brick::Steel) if piece.turn.is_some() => "Ring",
            (_, Brick::Steel) if piece.turn.is_some() => "Arm",
            (_, Brick::Plain(_)) => return None,
            (_, brick) => return Some(Self::Piece(brick.name(), brick.description())),
        };
        let part = PARTS.iter().find(|known| known.name == part)?;
        Some(Self::Piece(part.name, part.description))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Item(bonus) => bonus.name(),
            Self::Piece(name, _) => name,
            Self::Turbo => "Turbo",
        }
    }
}

#[derive(Default)]
pub struct Coach {
    pub taught: BTreeSet<String>,
    /// With the seconds that it has been up.
    lesson: Option<(Subject, f32)>,
    has_offered_turbo: bool,
}

impl Coach {
    pub fn new(taught: BTreeSet<String>) -> Self {
        Self { taught, ..Self::default() }
    }

    pub fn is_teaching(&self) -> bool {
        self.lesson.is_some()
    }

    /// Call on each frame in which its line can be seen.
    pub fn advance(&mut self, game: &Game, uses_turbo: bool, seconds: f32) {
        if uses_turbo {
            self.taught.insert(Subject::Turbo.name().into());
        }
        if let Some((subject, age)) = &mut self.lesson {
            *age += seconds;
            if *age > READ_SECONDS && *subject != Subject::Turbo {
                self.taught.insert(subject.name().into());
            }
        }
        self.lesson.take_if(|(_, age)| *age > LESSON_SECONDS);
        let is_new = |subject: &Subject| !self.taught.contains(subject.name());
        // Points say what they are.
        let items = game.items().filter(|item| item.bonus.points().is_none());
        let item = items.map(|item| Subject::Item(item.bonus)).find(is_new);
        let next = match self.lesson {
            Some((Subject::Item(_), age)) if age <= READ_SECONDS => None,
            Some(_) => item,
            None => item.or_else(|| {
                let bricks = game.bricks().filter_map(|brick| Subject::of(brick.piece));
                let is_time = !self.has_offered_turbo && game.tick() > TURBO_TICK;
                bricks.chain(is_time.then_some(Subject::Turbo)).find(is_new)
            }),
        };
        if let Some(subject) = next {
            self.has_offered_turbo |= subject == Subject::Turbo;
            self.lesson = Some((subject, 0.0));
        }
    }

    /// Draws the line, and a ring round what it is about. `turbo` says how to work that.
    pub fn draw(&self, painter: &Painter, layout: &Layout, game: &Game, turbo: &str) {
        let Some((subject, _)) = self.lesson else { return };
        let (words, at): (_, Option<Pos2>) = match subject {
            Subject::Item(bonus) => {
                let item = game.items().find(|item| item.bonus == bonus);
                (bonus.description(), item.map(|item| place(item.at)))
            }
            Subject::Piece(_, description) => {
                let alike = game.bricks().filter(|it| Subject::of(it.piece) == Some(subject));
                let brick = alike.last().filter(|it| it.piece.brick != Brick::Hidden);
                (description, brick.map(|brick| point(brick.centre())))
            }
            Subject::Turbo => (turbo, None),
        };
        layout.draw_hint(painter, &format!("{}: {words}", subject.name()));
        if let Some(at) = at {
            let view = layout.field.view;
            let painter = painter.with_clip_rect(layout.field.rect);
            painter.circle_stroke(view * at, 27.0 * view.scaling, (2.0, light(theme::GOLD, 0.8)));
        }
    }
}

#[cfg(test)]
mod tests {
    use carom_breakout::{Difficulty, LevelSet, Point, Start};
    use eframe::egui::{self, RawInput, Rect};

    use super::*;
    use crate::shell::harness::{Harness, PHONE};

    #[test]
    fn every_lesson_fits_a_phone() {
        let game = Game::new(&LevelSet::campaign().levels[0], Start::standard(Difficulty::Easy, 1));
        let (app, layout) =
            (Harness::new(PHONE), Layout::new(Rect::from_min_size(Pos2::ZERO, PHONE)));
        let bricks = Brick::ALL.iter().map(|it| Subject::Piece(it.name(), it.description()));
        let parts = PARTS.iter().map(|it| Subject::Piece(it.name, it.description));
        for subject in Bonus::ALL.iter().copied().map(Subject::Item).chain(bricks).chain(parts) {
            let coach = Coach { lesson: Some((subject, 0.0)), ..Coach::default() };
            let draw = |ui: &mut egui::Ui| coach.draw(ui.painter(), &layout, &game, "");
            let mut output = app.ctx.run_ui(RawInput::default(), draw);
            output.textures_delta.clear();
            let lines = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
                egui::Shape::Text(line) => Some(line.galley.elided),
                _ => None,
            });
            assert_eq!(lines.collect::<Vec<_>>(), [false], "{}", subject.name());
        }
    }

    #[test]
    fn every_part_but_the_plain_ones_has_its_own_lesson() {
        for part in PARTS.iter().filter(|part| !["Rod", "Curve"].contains(&part.name)) {
            let lesson = Subject::of((part.make)(Point::default(), part.usual.0, part.usual.1));
            assert!(
                matches!(lesson, Some(Subject::Piece(_, it)) if it == part.description),
                "{}",
                part.name
            );
        }
    }
}
