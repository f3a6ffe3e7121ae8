//! A scene and the paths of its balls, as SVG.

use std::fmt::{self, Display, Formatter};

use carom_scene::Scene;

use super::paths::Paths;
use crate::{
    scene::{Bounds, Figure, Figures, Form, Point},
    text::printable,
};

/// The longer side of the picture.
const PIXELS: f64 = 1000.0;
const BALL_COLOURS: [&str; 6] = ["#38e0ff", "#ff60c8", "#ffd652", "#4aeb95", "#aa76ff", "#ff943d"];

pub struct Drawing<'a> {
    pub scene: &'a Scene,
    pub figures: &'a Figures,
    pub paths: &'a Paths,
}

/// Takes the world to pixels, whose y runs down.
struct Canvas {
    view: Bounds,
    scale: f64,
}

impl Display for Drawing<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (discs, paths) = (&self.figures.discs, &self.paths.by_slot);
        let end = |slot| paths.get(&slot).and_then(|path| path.last().copied());
        let travelled = paths.range(..discs.len()).flat_map(|(_, path)| path).copied();
        let view = self.figures.view(&self.scene.show, travelled);
        let canvas = Canvas { view, scale: PIXELS / view.size()[0].max(view.size()[1]) };
        let [width, height] = view.size().map(|size| (size * canvas.scale).ceil());
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(
            f,
            r#"viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        writeln!(f, "<title>{}</title>", escaped(&self.scene.title))?;
        writeln!(f, r##"<rect width="{width}" height="{height}" fill="#0a0d1e"/>"##)?;
        for (slot, figure) in (discs.len()..).zip(&self.figures.solids) {
            canvas.solid(f, figure, end(slot).unwrap_or_default())?;
        }
        let colours = || BALL_COLOURS.iter().cycle();
        for ((_, path), colour) in paths.range(..discs.len()).zip(colours()) {
            let points = canvas.points(path, [0.0; 2]);
            writeln!(
                f,
                r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-opacity="0.6"/>"#
            )?;
        }
        for ((slot, &(start, radius)), colour) in discs.iter().enumerate().zip(colours()) {
            canvas.disc(f, start, radius, &format!(r#"fill="none" stroke="{colour}""#))?;
            canvas.disc(f, end(slot).unwrap_or(start), radius, &format!(r#"fill="{colour}""#))?;
        }
        writeln!(f, "</svg>")
    }
}

impl Canvas {
    fn pixel(&self, [x, y]: Point) -> Point {
        [(x - self.view.min[0]) * self.scale, (self.view.max[1] - y) * self.scale]
    }

    fn points(&self, points: &[Point], offset: Point) -> String {
        let pixels = points.iter().map(|[x, y]| self.pixel([x + offset[0], y + offset[1]]));
        pixels.map(|[x, y]| format!("{x:.2},{y:.2}")).collect::<Vec<_>>().join(" ")
    }

    fn disc(&self, f: &mut Formatter, at: Point, radius: f64, style: &str) -> fmt::Result {
        let ([x, y], radius) = (self.pixel(at), (radius * self.scale).max(2.0));
        writeln!(f, r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {style}/>"#)
    }

    fn solid(&self, f: &mut Formatter, figure: &Figure, offset: Point) -> fmt::Result {
        let fill = if figure.sensor { "none" } else { "#1d2650" };
        let stroke = if figure.moves { "#ff943d" } else { "#8d9ac8" };
        let dashes = if figure.sensor || figure.one_way { "6 6" } else { "none" };
        let style = format!(
            r#"fill="{fill}" stroke="{stroke}" stroke-width="2" stroke-dasharray="{dashes}""#
        );
        let element = match figure.form {
            Form::Disc(at, radius) => return self.disc(f, at, radius, &style),
            Form::Line(..) => "polyline",
            Form::Polygon(_) => "polygon",
        };
        writeln!(
            f,
            r#"<{element} points="{}" {style}/>"#,
            self.points(&figure.form.extremes(), offset)
        )
    }
}

/// XML bars control characters, and two others too.
fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
