use bevy::prelude::*;
use bevy_carom::prelude::*;

fn main() {
    let physics = (CaromPlugin::with_gravity(vec2!(0, -0.25)), CaromGizmosPlugin);
    App::new().add_plugins((DefaultPlugins, physics)).add_systems(Startup, setup).run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn(SolidBody(Solid::wall(vec2!(-300, -200), vec2!(300, -200))));
    commands.spawn(BallBody(Ball::new(vec2!(0, 200), 30).bounce(num!(0.8))));
}
