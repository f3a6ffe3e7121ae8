//! A game in motion: smooth between ticks, with trails and sparks.

mod effects;

use std::collections::{BTreeMap, VecDeque};

use carom_breakout::{BALL_RADIUS, Bonus, Brick, Event, Game, World};
use eframe::egui::{Color32, Painter, Pos2, StrokeKind, Vec2, pos2, vec2};

use super::{
    art::{self, FIELD, Field, Figure, Look, Palette, place},
    sounds::Sounds,
};
use crate::{
    shell::Shell,
    ui::{Glow, Icon, light, theme},
};
use effects::Effects;

const TRAIL_TICKS: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    Paddle,
    Ball(u32),
    Brick(u32),
    /// A brick's angle, kept as an x.
    Angle(u32),
    Item(u32),
    Shot(u32),
}

/// Where everything that moves was after one tick.
type Places = BTreeMap<Thing, Pos2>;

/// What the picture of one game needs beyond its state. Make a new one after a jump in time.
#[derive(Default)]
pub struct Stage {
    /// Oldest first.
    history: VecDeque<Places>,
    blend: f32,
    effects: Effects,
    sounds: Sounds,
    /// Where to show the paddle, if the player has moved it since the last tick.
    pub hand: Option<f32>,
}

impl Stage {
    /// Call after every tick.
    pub fn record(&mut self, game: &Game, events: &[Event]) {
        let movers = game.bricks().filter(|brick| !brick.piece.is_fixed());
        let places = (movers.flat_map(|brick| {
            let angle = pos2(brick.angle.to_f32(), 0.0);
            [(Thing::Brick(brick.id), place(brick.offset)), (Thing::Angle(brick.id), angle)]
        }))
        .chain(game.balls().map(|ball| (Thing::Ball(ball.id), place(ball.at))))
        .chain(game.items().map(|item| (Thing::Item(item.id), place(item.at))))
        .chain(game.shots().map(|shot| (Thing::Shot(shot.id), place(shot.at))))
        .chain([(Thing::Paddle, pos2(game.paddle().x.to_f32(), 0.0))]);
        self.history.push_back(places.collect());
        if self.history.len() > TRAIL_TICKS {
            self.history.pop_front();
        }
        for event in events {
            self.effects.react(event, game);
        }
        self.sounds.follow(game, events);
    }

    /// Call once a frame, after its ticks, with [`super::Metronome::blend`].
    pub fn animate(&mut self, game: &Game, blend: f32, shell: &Shell) {
        self.blend = if game.outcome().is_some() { 1.0 } else { blend };
        self.effects.advance(game, shell.dt, shell.settings.reduced_motion);
    }

    /// Whether every spark and flash has died away.
    pub fn is_still(&self) -> bool {
        self.effects.are_still()
    }

    /// Plays what has happened since the last call. A stage that is never asked stays silent.
    pub fn play_sounds(&mut self, shell: &Shell) {
        self.sounds.play(shell);
    }

    /// Draws the field and all that is on it.
    pub fn draw(&self, painter: &Painter, mut field: Field, game: &Game) {
        let world = World::of(game.level());
        field.draw_ground(painter, world, self.effects.seconds, self.effects.alarm);
        painter.rect_filled(
            field.rect,
            0.0,
            theme::VOID.gamma_multiply(0.85 * self.effects.darkness),
        );
        let painter = &painter.with_clip_rect(field.rect);
        field.view.translation += self.effects.shake() * field.view.scaling;
        self.draw_bricks(painter, field, game, Palette::of(world));
        if game.has_floor() {
            field.draw_floor(painter, fading(game, Bonus::Floor));
        }
        self.effects.draw(painter, field);
        for item in game.items() {
            let at = field.view * self.between(Thing::Item(item.id), place(item.at));
            art::draw_bonus(painter, item.bonus, at, (19.0 * field.view.scaling).max(16.0));
        }
        for shot in game.shots() {
            let at = self.between(Thing::Shot(shot.id), place(shot.at));
            let (ends, mut glow) =
                ([at, at + vec2(0.0, 9.0)].map(|at| field.view * at), Glow::default());
            glow.line(ends[0], ends[1], 10.0 * field.view.scaling, light(theme::ORANGE, 0.9));
            glow.draw(painter);
            painter.line_segment(ends, (2.0 * field.view.scaling, theme::INK));
        }
        self.draw_player(painter, field, game);
    }

    /// Draws only the paddle and balls, on someone else's field.
    ///
    /// Each ball is the outline of a ghost, with next to no colour and a dotted trail. So it looks
    /// like no brick, no item and no real ball.
    pub fn draw_as_ghost(&self, painter: &Painter, field: Field, game: &Game, hue: Color32) {
        if game.outcome().is_some() {
            return;
        }
        let (painter, unit) = (painter.with_clip_rect(field.rect), field.view.scaling);
        let body = field.paddle(self.paddle_x(game), game.paddle().width as f32);
        let edge = (1.3 * unit, light(hue, 0.8));
        painter.rect(body, body.height() * 0.4, light(hue, 0.12), edge, StrokeKind::Inside);
        let pale = theme::INK.lerp_to_gamma(hue, 0.3);
        for ball in game.balls() {
            let head = self.between(Thing::Ball(ball.id), place(ball.at));
            for (age, &at) in self.path_of(ball.id, head).iter().enumerate().step_by(5).skip(1) {
                let strength = 0.6 * (1.0 - age as f32 / TRAIL_TICKS as f32);
                painter.circle_filled(
                    field.view * at,
                    1.1 * unit.max(1.0),
                    pale.gamma_multiply(strength),
                );
            }
            let size = (2.4 * BALL_RADIUS as f32 * unit).max(12.0);
            painter.circle_filled(field.view * head, size * 0.42, theme::VOID.gamma_multiply(0.6));
            Icon::GHOST.draw(&painter, field.view * head, size, pale.gamma_multiply(0.8));
        }
    }

    fn draw_bricks(&self, painter: &Painter, field: Field, game: &Game, palette: Palette) {
        let pieces: Vec<_> = (game.bricks().filter(|brick| brick.piece.brick != Brick::Hidden))
            .map(|brick| {
                let offset = self.between(Thing::Brick(brick.id), place(brick.offset));
                let angle = self.between(Thing::Angle(brick.id), pos2(brick.angle.to_f32(), 0.0)).x;
                Figure {
                    offset: offset.to_vec2(),
                    angle,
                    flash: self.effects.flash_of(brick.id),
                    ..brick.into()
                }
            })
            .collect();
        let mut painter = painter.clone();
        painter.multiply_opacity(1.0 - self.effects.darkness);
        let watched = game.balls().next().map(|ball| place(ball.at));
        Look { view: field.view, palette, seconds: self.effects.seconds, watched }
            .draw_all(&painter, &pieces);
    }

    fn draw_player(&self, painter: &Painter, field: Field, game: &Game) {
        let (paddle, ticked) = (game.paddle(), self.paddle_x(game));
        let width = self.effects.paddle_width.unwrap_or(paddle.width as f32);
        let x = self.hand.unwrap_or(ticked).clamp(width / 2.0, FIELD.x - width / 2.0);
        let (body, mut faded) = (field.paddle(x, width), painter.clone());
        faded.multiply_opacity(if paddle.solid { 1.0 } else { 0.12 });
        if game.is_active(Bonus::Gun) {
            field.draw_guns(&faded, body);
        }
        let hue = tint(game, &[(Bonus::Freeze, theme::MUTED), (Bonus::Sticky, theme::GREEN)]);
        field.draw_paddle(&faded, body, hue, self.effects.paddle_flash);

        let hue = tint(
            game,
            &[
                (Bonus::EnergyBall, theme::GOLD),
                (Bonus::ExplosiveBall, theme::ORANGE),
                (Bonus::WeakBall, theme::LINE),
                (Bonus::Chaos, theme::PINK),
            ],
        );
        for ball in game.balls() {
            let hue = if ball.charge > 0 { theme::GOLD } else { hue };
            let mut at = self.between(Thing::Ball(ball.id), place(ball.at));
            if ball.stuck {
                at += Vec2::X * (x - ticked);
                field.draw_aim(painter, at, place(ball.velocity).to_vec2(), hue);
            } else if game.outcome().is_none() {
                self.draw_trail(painter, field, ball.id, at, light(hue, 0.9));
            }
            field.draw_ball(painter, at, hue);
        }
    }

    /// Where a ball has been, from its `head` backwards.
    fn path_of(&self, ball: u32, head: Pos2) -> Vec<Pos2> {
        let past = self.history.iter().rev().skip(1).map_while(|tick| tick.get(&Thing::Ball(ball)));
        let mut path = vec![head];
        for &at in past {
            if path.last().is_some_and(|&last| is_jump(last, at)) {
                break;
            }
            path.push(at);
        }
        path
    }

    fn draw_trail(&self, painter: &Painter, field: Field, ball: u32, head: Pos2, colour: Color32) {
        let path: Vec<Pos2> =
            self.path_of(ball, head).iter().rev().map(|&at| field.view * at).collect();
        let mut glow = Glow::default();
        glow.trail(&path, 2.6 * BALL_RADIUS as f32 * field.view.scaling, colour);
        glow.draw(painter);
    }

    fn paddle_x(&self, game: &Game) -> f32 {
        self.between(Thing::Paddle, pos2(game.paddle().x.to_f32(), 0.0)).x
    }

    /// A thing's place between the last two ticks.
    fn between(&self, thing: Thing, now: Pos2) -> Pos2 {
        let before = self.history.iter().nth_back(1).and_then(|tick| tick.get(&thing));
        before.filter(|&&at| !is_jump(at, now)).map_or(now, |at| at.lerp(now, self.blend))
    }
}

/// Whether a thing was put somewhere else, as a ball that returns to the paddle is.
fn is_jump(from: Pos2, to: Pos2) -> bool {
    from.distance(to) > 24.0
}

/// The colour of the first of these effects that is running.
fn tint(game: &Game, hues: &[(Bonus, Color32)]) -> Color32 {
    hues.iter().find(|&&(bonus, _)| game.is_active(bonus)).map_or(theme::CYAN, |&(_, hue)| hue)
}

/// Falls from 1 as an effect nears its end.
fn fading(game: &Game, bonus: Bonus) -> f32 {
    let left = game.effects().find(|&(running, _)| running == bonus);
    left.map_or(1.0, |(_, ticks)| (0.2 + ticks as f32 / 300.0).min(1.0))
}
