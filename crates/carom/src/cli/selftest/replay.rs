//! Plays each kind of input down to one hash. `cross` builds this file too.

use std::error::Error;

use carom_breakout::{Bot, Difficulty, Game, Ghost, LevelSet, Run, Start};
use carom_laser::{Beam, Board, Generator};
use carom_physics::World;

use crate::{scene::Scene, text};

pub type Hashed = Result<u64, Box<dyn Error>>;

const WORLD_TICKS: u32 = 400;
const UNROUNDED_TICKS: u32 = 400;
const BOT_TICKS: u32 = 2400;

/// 64-bit FNV-1a.
struct Digest(u64);

impl Digest {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn add(&mut self, bytes: impl AsRef<[u8]>) {
        for &byte in bytes.as_ref() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn add_light(&mut self, board: &Board) {
        let light = board.light();
        for Beam { from, aim, colour, arrives, declined, legs, .. } in light.beams() {
            self.add(format!("{aim} {colour} {arrives} {declined} {} {}", from.x, from.y));
            legs.iter().for_each(|leg| self.add(format!("{} {}", leg.heading, leg.steps)));
        }
        self.add(format!("{} {} {}", light.dead().len(), light.unmet().len(), light.solved()));
    }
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
    let level = &LevelSet::parse(&text::decode(file)?)?.levels[0];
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
    world(read_scene(file)?.start().map_err(|error| error.to_string())?.world().clone())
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
    let scene = read_scene(file)?.unrounded.map_err(|error| error.to_string())?;
    let mut digest = Digest::new();
    for mut point in scene.points {
        for _ in 0..UNROUNDED_TICKS {
            point.step(&scene.walls)?;
            digest.add(point.at().to_string());
        }
    }
    Ok(digest.0)
}

pub fn board(file: &[u8]) -> Hashed {
    let mut digest = Digest::new();
    digest.add_light(&Board::from_toml(&text::decode(file)?)?);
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
    digest.add_light(level.solution());
    Ok(digest.0)
}

fn read_scene(file: &[u8]) -> Result<Scene, String> {
    Scene::parse(&text::decode(file)?).map_err(|error| error.to_string())
}
