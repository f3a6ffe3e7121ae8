//! `carom breakout`.

use super::Failure;

#[derive(clap::Args)]
pub struct BreakoutArgs {}

pub fn breakout(_args: BreakoutArgs, _json: bool) -> Result<(), Failure> {
    Err(Failure::BadInput("this command is not built yet".into()))
}

#[derive(clap::Args)]
pub struct GhostArgs {}

pub fn ghost(_args: GhostArgs, _json: bool) -> Result<(), Failure> {
    Err(Failure::BadInput("this command is not built yet".into()))
}
