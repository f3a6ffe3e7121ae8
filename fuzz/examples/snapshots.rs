//! Writes a snapshot of each named scene, a second into its run, as seeds for the `snapshot` target.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let seeds = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/snapshot");
    fs::create_dir_all(&seeds)?;
    for (number, file) in env::args_os().skip(1).enumerate() {
        let mut run = carom_scene::Scene::parse(&fs::read_to_string(file)?)?.start()?;
        (0..60).for_each(|_| _ = run.step());
        fs::write(seeds.join(format!("scene-{number}")), run.world().snapshot())?;
    }
    Ok(())
}
