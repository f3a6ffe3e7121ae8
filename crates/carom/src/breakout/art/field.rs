//! The field itself, the paddle and the ball, and small pictures of levels and games.

use carom_breakout::{
    BALL_RADIUS, FIELD_HEIGHT, FIELD_WIDTH, FLOOR_Y, Game, Level, PADDLE_HEIGHT, PADDLE_TOP, World,
};
use eframe::egui::{
    Color32, Painter, Pos2, Rect, Shape, StrokeKind, Vec2, emath::TSTransform, pos2, vec2,
};

use super::{Figure, Look, Palette, backdrop, place};
use crate::ui::{Cut, Glow, light, theme};

/// The size of the field, in field pixels.
pub const FIELD: Vec2 = vec2(FIELD_WIDTH as f32, FIELD_HEIGHT as f32);

/// Where a field lies on the screen.
#[derive(Clone, Copy)]
pub struct Field {
    pub rect: Rect,
    /// From field pixels to the screen.
    pub view: TSTransform,
}

impl Field {
    /// The largest field that fits in `area`.
    pub fn fit(area: Rect) -> Self {
        let rect = area.fit(FIELD);
        Self { rect, view: TSTransform::new(rect.min.to_vec2(), rect.width() / FIELD.x) }
    }

    /// Draws a world as it is after so many seconds, and the three walls, reddened by `alarm`.
    pub fn draw_ground(&self, painter: &Painter, world: World, seconds: f32, alarm: f32) {
        let Self { rect, view } = *self;
        let (walls, hue) =
            (rect.expand(1.5), Palette::of(world).wall.lerp_to_gamma(theme::RED, alarm));
        let mut glow = Glow::default();
        glow.around(walls, 2.0, 26.0 * view.scaling, light(hue, 0.22));
        glow.draw(painter);
        backdrop::draw(&painter.with_clip_rect(rect), view, world, seconds);
        painter.rect_filled(rect, 0.0, light(theme::RED, 0.12 * alarm));
        let path = [walls.left_bottom(), walls.left_top(), walls.right_top(), walls.right_bottom()];
        painter.add(Shape::line(path.into(), (3.0, hue.lerp_to_gamma(theme::INK, 0.15))));
    }

    /// The box of a paddle centred on `x`.
    pub fn paddle(&self, x: f32, width: f32) -> Rect {
        let corner = pos2(x - width / 2.0, PADDLE_TOP as f32);
        self.view * Rect::from_min_size(corner, vec2(width, PADDLE_HEIGHT as f32))
    }

    pub fn draw_paddle(&self, painter: &Painter, body: Rect, hue: Color32, flash: f32) {
        let (unit, round) = (self.view.scaling, body.height() * 0.4);
        let mut glow = Glow::default();
        glow.around(body, round, 20.0 * unit, light(hue, 0.5 + 0.4 * flash));
        glow.draw(painter);
        painter.rect_filled(body, round, hue);
        let core = body.shrink2(vec2(9.0 * unit, 0.0));
        painter.rect_filled(core, 0.0, theme::INK.lerp_to_gamma(hue, 0.15 * (1.0 - flash)));
        let slot = core.centred(vec2(core.width() - 8.0 * unit, 2.5 * unit));
        painter.rect_filled(slot, unit, theme::PANEL.lerp_to_gamma(hue, 0.35 + 0.6 * flash));
    }

    pub fn draw_guns(&self, painter: &Painter, body: Rect) {
        let unit = self.view.scaling;
        let barrel = Rect::from_center_size(body.center_top(), vec2(6.0, 12.0) * unit);
        painter.rect_filled(barrel, 2.0 * unit, theme::ORANGE);
    }

    pub fn draw_ball(&self, painter: &Painter, at: Pos2, hue: Color32) {
        let (at, radius) = (self.view * at, BALL_RADIUS as f32 * self.view.scaling);
        let mut glow = Glow::default();
        glow.dot(at, radius * 6.0, light(hue, 0.95));
        glow.draw(painter);
        painter.circle_filled(at, radius, hue.lerp_to_gamma(Color32::WHITE, 0.55));
        painter.circle_filled(at, radius * 0.75, Color32::WHITE);
    }

    /// Dots the way that a resting ball will leave.
    pub fn draw_aim(&self, painter: &Painter, ball: Pos2, way: Vec2, hue: Color32) {
        for dot in (1..6u8).map(f32::from) {
            let at = self.view * (ball + way.normalized() * (4.0 + 9.0 * dot));
            painter.circle_filled(at, 1.3 * self.view.scaling, light(hue, 1.0 - dot / 6.0));
        }
    }

    /// Draws a line of light across the bottom.
    pub fn draw_floor(&self, painter: &Painter, strength: f32) {
        let ends = [0.0, FIELD.x].map(|x| self.view * pos2(x, FLOOR_Y as f32 + 1.0));
        let mut glow = Glow::default();
        glow.line(ends[0], ends[1], 18.0 * self.view.scaling, light(theme::GREEN, 0.6 * strength));
        glow.draw(painter);
        painter.line_segment(ends, (2.0 * self.view.scaling, light(theme::GREEN, strength)));
    }

    /// Fills an area of any shape with a part of a world's backdrop, from low down.
    pub fn draw_postcard(painter: &Painter, area: Rect, world: World) {
        let scale = (area.size() / FIELD).max_elem();
        let corner = area.min + (area.size() - FIELD * scale) * vec2(0.5, 0.8);
        let view = TSTransform::new(corner.to_vec2(), scale);
        backdrop::draw_still(&painter.with_clip_rect(area), view, world);
    }

    /// Draws a level as a thumbnail.
    pub fn draw_level(&self, painter: &Painter, level: &Level) {
        painter.rect_filled(self.rect.expand(2.0), 6.0, theme::VOID);
        self.draw_small(painter, level, level.bricks().map(Figure::from));
        let body = self.paddle(FIELD.x / 2.0, 72.0);
        painter.rect_filled(body, 2.0, theme::LINE);
    }

    /// Draws a game as a thumbnail, with its paddle and balls in `hue`.
    pub fn draw_game(&self, painter: &Painter, game: &Game, hue: Color32) {
        let edge = (1.0, theme::LINE);
        painter.rect(self.rect.expand(2.0), 6.0, theme::VOID, edge, StrokeKind::Outside);
        let painter = painter.with_clip_rect(self.rect);
        self.draw_small(&painter, game.level(), game.bricks().map(Figure::from));
        let paddle = game.paddle();
        painter.rect_filled(self.paddle(paddle.x.to_f32(), paddle.width as f32), 2.0, hue);
        for ball in game.balls() {
            painter.circle_filled(self.view * place(ball.at), 2.5, theme::INK);
        }
    }

    fn draw_small(&self, painter: &Painter, level: &Level, figures: impl Iterator<Item = Figure>) {
        let (painter, world) = (painter.with_clip_rect(self.rect), World::of(level));
        if painter.clip_rect().is_positive() {
            backdrop::draw_still(&painter, self.view, world);
            painter.rect_filled(self.rect, 0.0, theme::VOID.gamma_multiply(0.25));
            Look::still(self.view, Palette::of(world)).draw_flat(&painter, figures);
        }
    }
}
