//! A bare `carom`, and `carom open`.

use super::Failure;

pub fn play(_file: Option<&std::path::Path>, _json: bool) -> Result<(), Failure> {
    Err(Failure::BadInput("this command is not built yet".into()))
}
