//! How the level looks while it is being made.

use carom_breakout::{COLUMNS, Motion, PIECE_FLOOR, Piece, PieceError, ROWS, Shape};
use eframe::egui::{
    self, Color32, CursorIcon, Painter, Pos2, Rect, Response, StrokeKind, Ui, Vec2,
    emath::TSTransform, pos2, vec2,
};

use super::{
    Canvas, Tool,
    gesture::{Gesture, Kind},
};
use crate::{
    breakout::art::{
        self, FIELD, Field, Figure, Look, Palette,
        outline::{is_thin, outline},
        point,
    },
    ui::{Icon, light, theme},
    workshop::{
        count,
        geometry::{self, CELL, cell_at, mirrored, rotation},
        handles::{self, Handle},
        palette,
    },
};

impl Canvas {
    pub(super) fn draw(&self, ui: &Ui, response: &Response, marks: &[Piece], animated: bool) {
        let (field, area) = (self.field(), response.rect);
        let painter = ui.painter().with_clip_rect(area.expand(3.0));
        field.draw_ground(
            if self.camera.is_zoomed() { &painter } else { ui.painter() },
            self.world,
            0.0,
            0.0,
        );
        painter.rect_filled(field.rect, 0.0, theme::VOID.gamma_multiply(0.4));
        self.draw_guides(&painter, field);
        self.draw_level(&painter, field.view);
        marks.iter().for_each(|it| draw_outline(&painter, field.view, it.shape, (2.5, theme::RED)));
        if animated && !self.is_busy() {
            self.draw_rehearsal(ui, &painter, field.view);
        }
        if self.by_keys || (response.hovered() && !self.is_busy()) {
            self.draw_cursor(ui, &painter, field.view);
        }
        self.draw_selection(&painter.with_clip_rect(area.expand(12.0)), field.view);
        if self.camera.is_zoomed() {
            ui.painter().rect_stroke(
                area.expand(3.0),
                0.0,
                (1.0, theme::LINE),
                StrokeKind::Outside,
            );
        }
    }

    fn look(&self, view: TSTransform) -> Look {
        Look::still(view, Palette::of(self.world))
    }

    fn draw_guides(&self, painter: &Painter, field: Field) {
        let view = field.view;
        for (column, row) in
            (1..COLUMNS).flat_map(|column| (1..=ROWS).map(move |row| (column, row)))
        {
            let corner = (vec2(column as f32, row as f32) * CELL).to_pos2();
            painter.circle_filled(view * corner, 1.1, light(theme::CYAN, 0.3));
        }
        let dashes = |from: Pos2, to: Pos2, hue| {
            painter.extend(egui::Shape::dashed_line(
                &[view * from, view * to],
                (1.0, hue),
                6.0,
                6.0,
            ));
        };
        let floor = PIECE_FLOOR as f32;
        let below_grid =
            view * Rect::from_min_max(pos2(0.0, ROWS as f32 * CELL.y), FIELD.to_pos2());
        painter.rect_filled(below_grid, 0.0, theme::VOID.gamma_multiply(0.5));
        dashes(pos2(0.0, floor), pos2(FIELD.x, floor), theme::LINE);
        if self.sketch.mirror {
            dashes(pos2(FIELD.x / 2.0, 0.0), pos2(FIELD.x / 2.0, floor), theme::VIOLET);
        }
        painter.rect_filled(field.paddle(FIELD.x / 2.0, 72.0), 4.0, theme::LINE);
    }

    fn draw_level(&self, painter: &Painter, view: TSTransform) {
        let level = &self.sketch.level;
        let pieces: Vec<_> = level.bricks().map(Figure::from).collect();
        for (index, &piece) in level.pieces().iter().enumerate() {
            // The dots of the many pieces of a wheel, or of a boss, would run together.
            if !level.pieces()[..index].iter().any(|&earlier| share_a_track(earlier, piece)) {
                draw_track(painter, view, piece);
            }
            if matches!(piece.motion, Some(Motion::Slide { .. })) {
                let far = view * TSTransform::from_translation(geometry::travel(piece, 0.5));
                draw_outline(painter, far, piece.shape, (1.0, light(theme::GOLD, 0.3)));
            }
            if !level.pieces()[..index].iter().any(|earlier| earlier.turn == piece.turn) {
                draw_sweep(painter, view, piece);
            }
        }
        self.look(view).draw_all(painter, &pieces);
        let cells = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)));
        let in_grid = cells.map(|(x, y)| (level.cell(x, y).bonus, Shape::cell(x, y)));
        for (bonus, shape) in in_grid.chain(level.pieces().iter().map(|it| (it.bonus, it.shape))) {
            if let Some(bonus) = bonus {
                art::draw_bonus(painter, bonus, view * point(shape.centre()), 13.0 * view.scaling);
            }
        }
    }

    /// Runs a faint copy of each chosen mover along its track, at its true pace.
    fn draw_rehearsal(&self, ui: &Ui, painter: &Painter, view: TSTransform) {
        for piece in self.sketch.chosen_pieces().filter(|it| !it.is_fixed() && !it.loose) {
            self.look(view).draw(&faint(painter), &geometry::rehearsed(piece, ui.ctx().time()));
            ui.ctx().request_repaint();
        }
    }

    /// Shows what a press would do.
    fn draw_cursor(&self, ui: &Ui, painter: &Painter, view: TSTransform) {
        let takes = self.grip().is_some() || self.is_over_chosen();
        ui.ctx().set_cursor_icon(match self.tool {
            _ if takes => CursorIcon::Grab,
            Tool::Select => CursorIcon::Default,
            _ => CursorIcon::Crosshair,
        });
        let new = self.new_piece(self.cursor, None).filter(|_| !takes && !self.is_busy());
        let twin = new.map(mirrored).filter(|_| self.sketch.mirror);
        new.into_iter()
            .chain(twin)
            .for_each(|it| self.look(view).draw(&faint(painter), &it.into()));
        let cell = cell_at(self.cursor).map(|(column, row)| Shape::cell(column, row));
        let hovered = self.hovered().and_then(|item| self.sketch.piece(item)).map(|it| it.shape);
        let (target, hue) = match self.tool {
            Tool::Brush => (cell, theme::INK),
            Tool::Stamp => (hovered.or(cell), theme::INK),
            Tool::Eraser => (hovered, theme::RED),
            Tool::Select if !takes => (hovered, theme::MUTED),
            _ => (None, theme::INK),
        };
        target.into_iter().for_each(|shape| draw_outline(painter, view, shape, (1.5, hue)));
        if self.by_keys {
            let cross = Icon("line -10 0 -3 0; line 3 0 10 0; line 0 -10 0 -3; line 0 3 0 10");
            cross.draw(painter, view * self.cursor, 20.0, theme::INK);
        }
    }

    fn draw_selection(&self, painter: &Painter, view: TSTransform) {
        for piece in self.sketch.chosen_pieces() {
            draw_outline(painter, view, piece.shape, (1.5, theme::INK));
        }
        if let Some(Gesture { kind: Kind::Frame, start, end, .. }) = self.gesture {
            let (frame, wash) = (view * Rect::from_two_pos(start, end), light(theme::CYAN, 0.08));
            painter.rect(frame, 0.0, wash, (1.0, theme::CYAN), StrokeKind::Middle);
            return;
        }
        let Some(piece) = self.sketch.only() else { return };
        for (handle, at) in handles::of(piece, view.scaling) {
            let (at, radius) = (view * at, if self.grip() == Some(handle) { 1.25 } else { 1.0 });
            let (hue, icon) = match handle {
                Handle::Turn => (theme::CYAN, Some(crate::ui::icons::TURN)),
                Handle::Track => (theme::GOLD, Some(Icon("ring 0 0 4"))),
                Handle::Pivot => (theme::ORANGE, Some(crate::ui::icons::PLUS)),
                Handle::Swing => (theme::ORANGE, Some(crate::ui::icons::TURN)),
                _ => (theme::INK, None),
            };
            painter.circle(at, radius * icon.map_or(6.0, |_| 9.0), hue, (2.0, theme::VOID));
            icon.into_iter().for_each(|icon| icon.draw(painter, at, 11.0, theme::VOID));
        }
    }

    /// What to say beneath the field, and in what colour.
    pub fn status(&self) -> (String, Color32) {
        match (self.refusal, self.sketch.only(), self.sketch.chosen.len()) {
            (Some(PieceError::OutOfField), ..) => {
                ("It must stay in the field, above the dashed line".into(), theme::GOLD)
            }
            (Some(error), ..) => (format!("Not possible: {error}"), theme::GOLD),
            (_, Some(piece), _) => (measures(piece), theme::INK),
            (.., 0) => (self.tool.advice().into(), theme::MUTED),
            (.., several) => (format!("{} selected", count(several, "piece")), theme::INK),
        }
    }
}

fn measures(piece: Piece) -> String {
    let (name, centre) = (palette::brick_name(piece.brick), piece.shape.centre());
    let size = match piece.shape {
        Shape::Box { width, height, angle, .. } => format!("{width} × {height} · {angle}°"),
        Shape::Disc { radius, .. } | Shape::Gear { radius, .. } => format!("radius {radius}"),
        Shape::Arc { radius, from, to, .. } => format!("radius {radius} · {}° long", to - from),
        Shape::Line { from, to } | Shape::Capsule { from, to, .. } => {
            let along = point(to) - point(from);
            format!("{:.0} long · {:.0}°", along.length(), along.angle().to_degrees())
        }
        _ => String::new(),
    };
    format!("{name} at {}, {} · {size}", centre.x, centre.y)
}

fn faint(painter: &Painter) -> Painter {
    let mut painter = painter.clone();
    painter.multiply_opacity(0.4);
    painter
}

fn share_a_track(a: Piece, b: Piece) -> bool {
    let Some(Motion::Orbit { around, .. }) = a.motion else { return a.motion == b.motion };
    let radius = |piece: Piece| point(piece.shape.centre()).distance(point(around));
    a.motion == b.motion && (radius(a) - radius(b)).abs() < 2.0
}

/// Dots the way that a mover goes.
fn draw_track(painter: &Painter, view: TSTransform, piece: Piece) {
    let centre = point(piece.shape.centre());
    let at = |share: f32| view * (centre + geometry::travel(piece, share));
    let (hue, is_slide) = (light(theme::GOLD, 0.55), at(0.25).distance(at(0.75)) < 0.5);
    if piece.motion.is_none() {
        return;
    }
    let steps = if is_slide { 0..=24u8 } else { 0..=48 };
    let path: Vec<_> = steps.map(|step| at(f32::from(step) / 48.0)).collect();
    painter.extend(egui::Shape::dotted_line(&path, hue, 7.0, 1.1));
    draw_arrowhead(painter, at(0.25), at(0.25) - at(0.24), hue);
}

/// Dots the way that a piece's tip turns or swings.
fn draw_sweep(painter: &Painter, view: TSTransform, piece: Piece) {
    let Some(turn) = piece.turn else { return };
    let arm = geometry::arm(piece.shape, turn.about);
    let tip = arm + arm.normalized() * 5.0;
    let at = |step: i32| view * (point(turn.about) + rotation(turn.degrees * step / 36) * tip);
    let (path, hue): (Vec<_>, _) = ((0..=36).map(at).collect(), light(theme::ORANGE, 0.6));
    painter.extend(egui::Shape::dotted_line(&path, hue, 7.0, 1.1));
    draw_arrowhead(painter, at(20), at(20) - at(17), hue);
}

fn draw_arrowhead(painter: &Painter, tip: Pos2, way: Vec2, hue: Color32) {
    let way = way.normalized() * 5.0;
    painter.add(egui::Shape::line(
        vec![tip - way + way.rot90(), tip, tip - way - way.rot90()],
        (1.5, hue),
    ));
}

fn draw_outline(painter: &Painter, view: TSTransform, shape: Shape, stroke: (f32, Color32)) {
    let centre = point(shape.centre());
    let (half, turn) = match shape {
        Shape::Box { width, height, angle, .. } => {
            (vec2(width as f32, height as f32) / 2.0, rotation(angle))
        }
        Shape::Line { from, to } => {
            let along = point(to) - point(from);
            (vec2(along.length() / 2.0 + 4.0, 4.0), egui::emath::Rot2::from_angle(along.angle()))
        }
        Shape::Disc { radius, .. } => {
            painter.circle_stroke(view * centre, (radius + 1) as f32 * view.scaling, stroke);
            return;
        }
        _ => {
            let path = outline(shape).into_iter().map(|at| view * at).collect();
            let draw = if is_thin(shape) { egui::Shape::line } else { egui::Shape::closed_line };
            painter.add(draw(path, stroke));
            return;
        }
    };
    let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
    let corners = corners.map(|corner| view * (centre + turn * (corner * half)));
    painter.add(egui::Shape::closed_line(corners.into(), stroke));
}
