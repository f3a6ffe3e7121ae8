//! Tells a test what is on the canvas, when the page's address ends in `?inspect`.

use eframe::egui::{Context, FullOutput, Shape};
use serde_json::json;

use super::dom;

pub fn is_asked_for() -> bool {
    dom::window().location().search().is_ok_and(|query| query == "?inspect")
}

/// Puts the frame's texts and named widgets (in CSS pixels) in the canvas's `data-screen`.
pub fn publish(ctx: &Context, output: &FullOutput) {
    let texts = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(shape) => Some(shape.galley.text()),
        _ => None,
    });
    let zoom = f64::from(ctx.zoom_factor());
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
    let widgets = nodes.filter(|(_, node)| !node.is_disabled()).filter_map(|(_, node)| {
        let at = node.bounds()?;
        Some((node.label()?, [at.x0, at.y0, at.x1, at.y1].map(|edge| edge * zoom)))
    });
    let screen = json!({
        "texts": texts.collect::<Vec<_>>(),
        "widgets": widgets.collect::<Vec<_>>(),
    });
    let _ = dom::canvas().set_attribute("data-screen", &screen.to_string());
}
