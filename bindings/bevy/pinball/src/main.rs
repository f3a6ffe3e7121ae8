//! Pinball: `cargo run -p pinball`. The arrow keys flip, and Space launches.

mod table;

use bevy::{camera::ScalingMode, prelude::*};
use bevy_carom::{carom_physics::Outline, prelude::*};

const BALLS: u32 = 3;
/// In degrees a tick.
const FLIP: i32 = 14;
const FALL: i32 = -7;

/// The key that raises it, and whether that is anticlockwise (1) or clockwise (-1).
#[derive(Component)]
struct Flipper(KeyCode, i32);

/// What a hit on it, or a pass through it, scores.
#[derive(Component)]
struct Points(u32);

#[derive(Component)]
struct Drain;

/// The brightness of a part that has just scored, which fades from 1.
#[derive(Component, Default)]
struct Flash(f32);

#[derive(Resource, Default)]
struct Game {
    score: u32,
    balls_used: u32,
}

fn main() {
    let window = Window { title: "Pinball".into(), resolution: (560, 900).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((CaromPlugin::with_gravity(vec2!(0, -0.026)), CaromGizmosPlugin))
        .insert_resource(ClearColor(Color::srgb_u8(10, 13, 30)))
        .init_resource::<Game>()
        .add_systems(Startup, (table::lay_out, set_stage))
        .add_systems(FixedUpdate, (flip, launch).before(CaromSystems::Step))
        .add_systems(FixedUpdate, (score, drain).after(CaromSystems::Step))
        .add_systems(Update, (fill_in, fade, tell))
        .run();
}

fn set_stage(mut commands: Commands) {
    let scaling_mode = ScalingMode::AutoMin { min_width: 46.0, min_height: 80.0 };
    let view = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::from(view), Transform::from_xyz(1.5, 35.0, 0.0)));
}

fn flip(keys: Res<ButtonInput<KeyCode>>, mut flippers: Query<(&Flipper, &mut SolidBody)>) {
    for (&Flipper(key, way), mut solid) in &mut flippers {
        solid.set_turn(way * if keys.pressed(key) { FLIP } else { FALL });
    }
}

fn launch(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    mut game: ResMut<Game>,
    mut balls: Query<&mut BallBody>,
    physics: Res<Physics>,
) {
    let is_pressed = keys.pressed(KeyCode::Space);
    if let Ok(mut ball) = balls.single_mut() {
        if is_pressed && ball.at.distance(table::PLUNGER) < num!(0.5) {
            // No two launches are quite alike.
            ball.velocity = Vector::Y * (num!(2.1) + num!(0.01) * (physics.tick() % 40) as i32);
        }
    } else if game.balls_used < BALLS {
        game.balls_used += 1;
        let ball = Ball::new(table::PLUNGER, 1).bounce(num!(0.6)).friction(num!(0.03));
        commands.spawn(BallBody(ball.inertia(num!(0.4)).speed_limit(4)));
    } else if is_pressed {
        *game = Game::default();
    }
}

fn score(
    mut hits: MessageReader<Hit>,
    mut entries: MessageReader<Entered>,
    mut parts: Query<(&Points, &mut Flash)>,
    mut game: ResMut<Game>,
) {
    let struck = hits.read().filter(|hit| !hit.is_resting()).map(|hit| hit.other);
    for part in struck.chain(entries.read().map(|entry| entry.sensor)) {
        if let Ok((points, mut flash)) = parts.get_mut(part) {
            game.score += points.0;
            flash.0 = 1.0;
        }
    }
}

fn drain(mut commands: Commands, mut entries: MessageReader<Entered>, drains: Query<&Drain>) {
    for entry in entries.read().filter(|entry| drains.contains(entry.sensor)) {
        commands.entity(entry.ball).despawn();
    }
}

type Unfilled = (Without<Flash>, Without<Drain>);

/// The gizmos draw the edges. This gives each filled body a mesh, which its `Transform` then carries.
fn fill_in(
    mut commands: Commands,
    bodies: Query<(Entity, AnyOf<(&BallBody, &SolidBody)>), Unfilled>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (entity, (ball, solid)) in &bodies {
        let mut entity = commands.entity(entity);
        entity.insert(Flash::default());
        let Some(mesh) = solid.map_or(Some(Circle::new(1.0).into()), |it| mesh_of(it)) else {
            continue;
        };
        let colour = if ball.is_some() { Color::srgb(0.9, 0.95, 1.0) } else { part_colour(0.0) };
        entity.insert((Mesh2d(meshes.add(mesh)), MeshMaterial2d(materials.add(colour))));
    }
}

fn mesh_of(solid: &Solid) -> Option<Mesh> {
    let place = solid.place();
    let local = |corner: Vector| Vec2::from((corner - place.at).rotated(-place.angle));
    match solid.outlines().pop()? {
        Outline::Disc { radius, .. } => Some(Circle::new(radius.to_f32()).into()),
        Outline::Polygon(corners) => {
            Some(ConvexPolygon::new_unchecked(corners.into_iter().map(local)).into())
        }
        Outline::Path(_) => None,
    }
}

fn part_colour(flash: f32) -> Color {
    Color::srgb_u8(29, 38, 80).mix(&Color::srgb_u8(255, 214, 82), flash)
}

fn fade(
    time: Res<Time>,
    mut parts: Query<(&mut Flash, &MeshMaterial2d<ColorMaterial>)>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (mut flash, material) in parts.iter_mut().filter(|(flash, _)| flash.0 > 0.0) {
        flash.0 = (flash.0 - 3.0 * time.delta_secs()).max(0.0);
        if let Some(mut material) = materials.get_mut(material) {
            material.color = part_colour(flash.0);
        }
    }
}

fn tell(game: Res<Game>, balls: Query<&BallBody>, mut gizmos: Gizmos) {
    let advice = match balls.single() {
        Ok(ball) if ball.at.distance(table::PLUNGER) < num!(0.5) => {
            ["Space launches", "Arrows flip"]
        }
        Err(_) if game.balls_used == BALLS => ["Game over", "Space plays again"],
        _ => [""; 2],
    };
    let (score, count) = (game.score.to_string(), format!("Ball {} of {BALLS}", game.balls_used));
    for (words, y, size) in
        [(&*score, 36.0, 3.0), (&count, 32.0, 1.2), (advice[0], 28.0, 1.2), (advice[1], 25.5, 1.2)]
    {
        gizmos.text_2d(vec2(0.0, y), words, size, Vec2::ZERO, Color::srgb_u8(255, 214, 82));
    }
}
