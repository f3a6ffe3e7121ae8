//! Tests of the crate through its public API.

mod audit;
mod bonuses;
mod bot;
mod bricks;
mod daily;
mod formats;
mod ghosts;
mod medals;
mod mouse;
mod parts;
mod rig;
mod rules;
mod samples;
mod stress;
mod worlds;
