//! `carom laser`.

use super::Failure;

#[derive(clap::Args)]
pub struct LaserArgs {}

pub fn laser(_args: LaserArgs, _json: bool) -> Result<(), Failure> {
    Err(Failure::BadInput("this command is not built yet".into()))
}
