//! A bare `carom`, and `carom open`.

use std::path::Path;

use super::Failure;
use crate::{
    platform::{self, Speaker, Storage},
    shell::{App, Shell},
};

pub fn play(file: Option<&Path>, _json: bool) -> Result<(), Failure> {
    let speaker = if platform::has_display() { Speaker::open() } else { Speaker::default() };
    let mut shell = Shell::new(Storage::open(), speaker);
    if let Some(path) = file {
        shell.try_open(platform::read_file(path)).map_err(|cause| Failure::in_file(path, cause))?;
    }
    platform::run(App::new(shell))
        .map_err(|cause| Failure::BadInput(format!("cannot open a window: {cause}")))
}
