//! Plays each kind of input down to one hash.

use std::error::Error;

use carom_breakout::{Bot, Difficulty, Game, Ghost, LevelSet, Run, Start};
use carom_laser::{Beam, Board, Generator};
use carom_physics::World;
use carom_scene::Scene;

use crate::digest::Digest;

pub type Hashed = Result<u64, Box<dyn Error>>;

const WORLD_TICKS: u32 = 400;
const UNROUNDED_TICKS: u32 = 400;
const BOT_TICKS: u32 = 2400;

fn add_light(digest: &mut Digest, board: &Board) {
    let light = board.light();
    for Beam { from, aim, colour, arrives, declined, legs, .. } in light.beams() {
        digest.add(format!("{aim} {colour} {arrives} {declined} {} {}", from.x, from.y));
        for leg in legs {
            digest.add(format!("{} {}", leg.heading, leg.steps));
        }
    }
    digest.add(format!("{} {} {}", light.dead().len(), light.unmet().len(), light.solved()));
}

/// Verifying also compares the hash that the ghost holds for each second.
pub fn ghost(file: &[u8]) -> Hashed {
    Ok(Ghost::from_bytes(file)?.verify()?.hash)
}

pub fn run(file: &[u8]) -> Hashed {
    Ok(Run::from_bytes(file)?.game().hash())
}

/// The bot's game on a set's first level.
pub fn bot(file: &[u8]) -> Hashed {
    let level = &LevelSet::parse(str::from_utf8(file)?)?.levels[0];
    let mut game = Game::new(level, Start::ranked(level, Difficulty::Medium));
    let mut bot = Bot::new(1);
    for _ in 0..BOT_TICKS {
        game.step(bot.input(&game));
    }
    Ok(game.hash())
}

pub fn snapshot(file: &[u8]) -> Hashed {
    world(World::restore(file)?)
}

pub fn scene(file: &[u8]) -> Hashed {
    world(Scene::parse(str::from_utf8(file)?)?.start()?.world().clone())
}

/// The state after every tick, and the bytes of a snapshot that the second half goes on from.
pub fn world(mut world: World) -> Hashed {
    let mut digest = Digest::new();
    for tick in 0..WORLD_TICKS {
        if tick == WORLD_TICKS / 2 {
            let snapshot = world.snapshot();
            digest.add(&snapshot);
            world = World::restore(&snapshot)?;
        }
        world.step();
        digest.add(world.state_hash().to_le_bytes());
    }
    Ok(digest.0)
}

/// Every digit of every position, which soon takes more than any machine's word.
pub fn unrounded(file: &[u8]) -> Hashed {
    let scene = Scene::parse(str::from_utf8(file)?)?;
    let scene = scene.unrounded()?;
    let mut digest = Digest::new();
    for mut point in scene.points.clone() {
        for _ in 0..UNROUNDED_TICKS {
            point.step(&scene.walls)?;
            digest.add(point.at().to_string());
        }
    }
    Ok(digest.0)
}

pub fn board(file: &[u8]) -> Hashed {
    let mut digest = Digest::new();
    add_light(&mut digest, &Board::from_toml(str::from_utf8(file)?)?);
    Ok(digest.0)
}

/// The puzzle with an id such as `hard-1`. Making one runs the solver many times.
pub fn seed(id: &[u8]) -> Hashed {
    let (kind, seed) = str::from_utf8(id)?.split_once('-').ok_or("no seed")?;
    let mut generator = match carom_laser::Difficulty::ALL.iter().find(|d| d.to_string() == kind) {
        Some(&difficulty) => Generator::new(seed.parse()?, difficulty),
        None => Generator::daily(seed.parse()?),
    };
    let level = generator.advance(u64::MAX).ok_or("no puzzle")?;
    let mut digest = Digest::new();
    digest.add(level.solution().to_toml());
    add_light(&mut digest, level.solution());
    Ok(digest.0)
}
