//! `carom race`.

use super::Failure;

#[derive(clap::Args)]
pub struct ServeArgs {}

pub fn serve(_args: ServeArgs) -> Result<(), Failure> {
    Err(Failure::BadInput("this command is not built yet".into()))
}

#[derive(clap::Args)]
pub struct RaceArgs {}

pub fn race(_args: RaceArgs, _json: bool) -> Result<(), Failure> {
    Err(Failure::BadInput("this command is not built yet".into()))
}
