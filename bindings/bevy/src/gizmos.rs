//! Debug drawing.

use bevy_app::{App, Plugin, PostUpdate};
use bevy_color::Color;
use bevy_gizmos::gizmos::Gizmos;
use bevy_math::{Isometry2d, Rot2, Vec2};
use carom_physics::{Body, Outline, Scalar};

use crate::transforms::Moment;

/// Draws every body and contact with Bevy's gizmos, where its `Transform` is.
#[derive(Clone, Copy, Debug, Default)]
pub struct CaromGizmosPlugin;

impl Plugin for CaromGizmosPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, draw);
    }
}

fn draw(moment: Moment, mut gizmos: Gizmos) {
    for figure in moment.physics.debug_draw() {
        let (back, [red, green, blue]) = (way_back(&moment, figure.body), figure.look.colour());
        let colour = Color::srgb_u8(red, green, blue);
        let shown = |point: carom_physics::Vec2| back.unwrap_or_default() * Vec2::from(point);
        match figure.outline {
            Outline::Path(points) => gizmos.linestrip_2d(points.into_iter().map(shown), colour),
            Outline::Polygon(corners) => gizmos.lineloop_2d(corners.into_iter().map(shown), colour),
            Outline::Disc { at, radius } => {
                _ = gizmos.circle_2d(shown(at), radius.to_f32(), colour)
            }
        }
    }
}

/// From where a body is at the end of the tick to where this frame shows it.
fn way_back(moment: &Moment, body: Body) -> Option<Isometry2d> {
    let at = |share| {
        let place = moment.place(body, share)?;
        Some(Isometry2d::new(place.at.into(), Rot2::radians(place.angle.to_f32())))
    };
    Some(at(moment.share())? * at(Scalar::ONE)?.inverse())
}
