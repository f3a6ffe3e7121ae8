//! Records the sample ghost of rules 2, in the corpus too, and pins its result.
//!
//! `cargo run -p carom-breakout --example record`, and then `cargo xtask pin`. Once rules 2 are
//! released, the sample must replay as it is.

use std::{error::Error, fs, path::Path};

use carom_breakout::{Bot, Difficulty, LevelSet, Start, Summary, TICKS_PER_SECOND};

const NAME: &str = "machine.ghost";

fn main() -> Result<(), Box<dyn Error>> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples");
    let level = &LevelSet::parse(&fs::read_to_string(samples.join("machine.levels"))?)?.levels[0];
    let ghost =
        Bot::casual(0).play(level, Start::ranked(level, Difficulty::Easy), 300 * TICKS_PER_SECOND);
    fs::write(samples.join(NAME), ghost.to_bytes())?;
    fs::write(samples.join("../../carom-corpus/samples").join(NAME), ghost.to_bytes())?;

    let Summary { outcome, ticks, score, hash, .. } = ghost.summary();
    let results = fs::read_to_string(samples.join("results.txt"))?;
    let others: String = results.split_inclusive('\n').filter(|it| !it.starts_with(NAME)).collect();
    Ok(fs::write(
        samples.join("results.txt"),
        format!("{others}{NAME} {outcome} {ticks} {score} {hash:016x}\n"),
    )?)
}
