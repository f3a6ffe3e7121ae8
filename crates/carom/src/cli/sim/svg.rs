//! A scene and the paths of its balls, as SVG.

use std::fmt::{self, Display, Formatter};

use carom_physics::{Figure, Look, Role, World};
use carom_scene::Scene;

use super::paths::Paths;
use crate::{
    scene::{Bounds, Form, Point},
    text::printable,
};

/// The longer side of the picture.
const PIXELS: f64 = 1000.0;
const BALL_COLOURS: [&str; 6] = ["#38e0ff", "#ff60c8", "#ffd652", "#4aeb95", "#aa76ff", "#ff943d"];

pub struct Drawing<'a> {
    pub scene: &'a Scene,
    pub start: &'a World,
    pub end: &'a World,
    pub paths: &'a Paths,
}

/// Takes the world to pixels, whose y runs down.
struct Canvas {
    view: Bounds,
    scale: f64,
}

impl Display for Drawing<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let paths = &self.paths.by_slot;
        let view = Bounds::view(&self.scene.show, self.start, paths.values().flatten().copied());
        let canvas = Canvas { view, scale: PIXELS / view.size()[0].max(view.size()[1]) };
        let [width, height] = view.size().map(|size| (size * canvas.scale).ceil());
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(
            f,
            r#"viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        writeln!(f, "<title>{}</title>", escaped(&self.scene.title))?;
        writeln!(f, r##"<rect width="{width}" height="{height}" fill="#0a0d1e"/>"##)?;
        let (solids, marks): (Vec<_>, Vec<_>) = (self.end.debug_draw().into_iter())
            .partition(|figure| matches!(figure.look, Look::Solid { .. }));
        solids.into_iter().try_for_each(|figure| canvas.figure(f, figure))?;
        let colours = || BALL_COLOURS.iter().cycle();
        for (path, colour) in paths.values().zip(colours()) {
            let points = canvas.points(path);
            writeln!(
                f,
                r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-opacity="0.6"/>"#
            )?;
        }
        let radii = |world: &World| world.balls().map(|(_, ball)| ball.radius.to_f64()).collect();
        let radii: [Vec<f64>; 2] = [self.start, self.end].map(radii);
        for ((slot, path), colour) in paths.iter().zip(colours()) {
            // Unrounded points are in neither world.
            let [first, last] = radii.each_ref().map(|all| all.get(*slot).copied().unwrap_or(0.0));
            canvas.disc(f, path[0], first, &format!(r#"fill="none" stroke="{colour}""#))?;
            canvas.disc(f, path[path.len() - 1], last, &format!(r#"fill="{colour}""#))?;
        }
        let mut contacts = marks.into_iter().filter(|figure| figure.look == Look::Contact);
        contacts.try_for_each(|figure| canvas.figure(f, figure))?;
        writeln!(f, "</svg>")
    }
}

impl Canvas {
    fn pixel(&self, [x, y]: Point) -> Point {
        [(x - self.view.min[0]) * self.scale, (self.view.max[1] - y) * self.scale]
    }

    fn points(&self, points: &[Point]) -> String {
        let pixels = points.iter().map(|point| self.pixel(*point));
        pixels.map(|[x, y]| format!("{x:.2},{y:.2}")).collect::<Vec<_>>().join(" ")
    }

    fn disc(&self, f: &mut Formatter, at: Point, radius: f64, style: &str) -> fmt::Result {
        let ([x, y], radius) = (self.pixel(at), (radius * self.scale).max(2.0));
        writeln!(f, r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {style}/>"#)
    }

    fn figure(&self, f: &mut Formatter, Figure { look, outline, .. }: Figure) -> fmt::Result {
        let (fill, dashes) = match look {
            Look::Solid { role: Role::Sensor | Role::Field, .. } => ("none", "6 6"),
            Look::Solid { role: Role::OneWay, .. } => ("#1d2650", "6 6"),
            _ => ("#1d2650", "none"),
        };
        let [red, green, blue] = look.colour();
        let stroke = format!("#{red:02x}{green:02x}{blue:02x}");
        let pen = format!(r#"stroke="{stroke}" stroke-width="2" stroke-dasharray="{dashes}""#);
        let (element, fill, points) = match outline.into() {
            Form::Disc(at, radius) => {
                return self.disc(f, at, radius, &format!(r#"fill="{fill}" {pen}"#));
            }
            Form::Path(points) => ("polyline", "none", points),
            Form::Polygon(points) => ("polygon", fill, points),
        };
        writeln!(f, r#"<{element} points="{}" fill="{fill}" {pen}/>"#, self.points(&points))
    }
}

/// XML bars control characters, and two others too.
fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
