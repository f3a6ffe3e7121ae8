//! `carom sim`.

use super::Failure;

#[derive(clap::Args)]
pub struct SimArgs {}

pub fn sim(_args: SimArgs, _json: bool) -> Result<(), Failure> {
    Err(Failure::BadInput("this command is not built yet".into()))
}
