//! Ghost files, verifying, seeking and racing.

use carom_breakout::{
    Bot, Difficulty, Game, Ghost, GhostError, Input, LevelSet, MAX_TICKS, Recorder, Replay, Start,
    pack_inputs, unpack_inputs,
};

use crate::{
    mouse::{Dice, jittery, record},
    rig::{KEEPER, SECOND, bar, dodging, greedy, level},
};

/// Where fields lie in a ghost file.
const FORMAT: usize = 8;
const RULES: usize = 14;
const SEED: usize = 18;
const TICKS: usize = 35;
const SCORE: usize = 39;
const NAME: usize = 55;

fn ghost() -> Ghost {
    Ghost::by_bot(&LevelSet::built_in().levels[0], Difficulty::Easy)
}

/// Changes a ghost's bytes as a forger would, with a checksum to match.
fn forged(ghost: &Ghost, change: impl FnOnce(&mut [u8])) -> Result<Ghost, GhostError> {
    let mut bytes = ghost.to_bytes();
    let (body, checksum) = bytes.split_last_chunk_mut::<4>().unwrap();
    change(body);
    *checksum = crc32fast::hash(body).to_le_bytes();
    Ghost::from_bytes(&bytes)
}

#[test]
fn every_cut_and_every_changed_byte_is_refused() {
    let bytes = ghost().to_bytes();
    for at in 0..bytes.len() {
        assert_eq!(Ghost::from_bytes(&bytes[..at]), Err(GhostError::Cut));
        let mut changed = bytes.clone();
        changed[at] ^= 1 << (at % 8);
        let error = Ghost::from_bytes(&changed).unwrap_err();
        assert!(at < RULES || error == GhostError::Changed, "{at}: {error}");
    }
    assert_eq!(Ghost::from_bytes(&[&bytes[..], b"\n"].concat()), Err(GhostError::Changed));
    assert_eq!(Ghost::from_bytes(b"carom levels 1"), Err(GhostError::Unrecognised));
}

#[test]
fn newer_and_oversized_ghosts_are_refused() {
    let ghost = ghost();
    assert_eq!(forged(&ghost, |bytes| bytes[FORMAT] = 2), Err(GhostError::NewerFormat(2)));
    assert_eq!(forged(&ghost, |bytes| bytes[RULES] = 3), Err(GhostError::NewerRules(3)));
    assert!(matches!(forged(&ghost, |bytes| bytes[RULES] = 2), Err(GhostError::Malformed(_))));
    assert_eq!(forged(&ghost, |bytes| bytes[TICKS + 3] = 1), Err(GhostError::TooLong));
    let mut huge = ghost.to_bytes();
    huge.resize(Ghost::MAX_BYTES + 1, 0);
    assert_eq!(Ghost::from_bytes(&huge), Err(GhostError::TooLarge));
}

#[test]
fn a_forgery_with_a_good_checksum_fails_its_replay() {
    let ghost = ghost();
    let verdict = |change: fn(&mut [u8])| forged(&ghost, change).unwrap().verify();
    assert_eq!(verdict(|bytes| bytes[SCORE + 2] += 1), Err(GhostError::FalseResult));
    assert_eq!(verdict(|bytes| bytes[SEED] ^= 1), Err(GhostError::Diverged { second: 1 }));
    let third_last = ghost.summary().ticks / SECOND - 2;
    assert_eq!(
        verdict(|bytes| bytes[bytes.len() - 5] ^= 1),
        Err(GhostError::Diverged { second: third_last })
    );
}

/// The ghost with another level block, and with lengths and a checksum to match.
fn repacked(ghost: &Ghost, change: impl FnOnce(&[u8]) -> Vec<u8>) -> Result<Ghost, GhostError> {
    let (bytes, at) = (ghost.to_bytes(), NAME + 4 + ghost.name().len());
    let end = at + 4 + u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
    let block = change(&bytes[at + 4..end]);
    let length = (block.len() as u32).to_le_bytes();
    let mut bytes = [&bytes[..at], &length, &block, &bytes[end..bytes.len() - 4]].concat();
    let length = bytes.len() as u32 + 4;
    bytes[FORMAT + 2..RULES].copy_from_slice(&length.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ghost::from_bytes(&bytes)
}

#[test]
fn a_level_may_be_packed_in_any_way_but_not_padded() {
    let ghost = ghost();
    let text = LevelSet::new("", vec![ghost.level().clone()]).to_text();
    let stored = |text: String| miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 0);
    assert_eq!(repacked(&ghost, |_| stored(text.clone())).as_ref(), Ok(&ghost));

    let spare = Err(GhostError::Malformed("its level has bytes to spare".into()));
    for zeros in [1, 2, 9, 2_000_000] {
        assert_eq!(repacked(&ghost, |block| [block, &vec![0; zeros]].concat()), spare);
    }
    let empty_blocks = [0, 0, 0, 255, 255].repeat(1000);
    assert_eq!(repacked(&ghost, |block| [&empty_blocks, block].concat()), spare);
    assert_eq!(repacked(&ghost, |_| stored(text + &"# padding\n".repeat(500))), spare);
}

#[test]
fn a_fingerprint_is_of_the_game_alone() {
    let plain = level(KEEPER);
    let mut retitled = plain.clone();
    retitled.set_title("Another");
    let played = |level, name, fires: &[u32]| {
        let mut recorder = Recorder::new(level, Start::standard(Difficulty::Easy, 1));
        (0..SECOND).for_each(|tick| _ = recorder.step(Input::at(9).firing(fires.contains(&tick))));
        recorder.ghost(name).fingerprint()
    };
    assert_eq!(played(&plain, "Ada", &[5]), played(&retitled, "Bo", &[5, 20]));
    assert_ne!(played(&plain, "Ada", &[5]), played(&plain, "Ada", &[6]));
    // Servers store it, so it may never change.
    let sample = Ghost::from_bytes(include_bytes!("../../samples/lost.ghost")).unwrap();
    assert_eq!(
        u128::from_be_bytes(sample.fingerprint()),
        0x3f41_92fe_9134_2137_2041_d0e9_bbfd_3b6b
    );
}

#[test]
fn no_forgery_panics_or_verifies_to_another_result() {
    let level = &LevelSet::built_in().levels[0];
    let ghost = Bot::new(1).play(level, Start::ranked(level, Difficulty::Easy), 3 * SECOND);
    let mut dice = Dice(5);
    for _ in 0..2000 {
        let read = forged(&ghost, |bytes| {
            bytes[dice.roll(0..bytes.len() as i32) as usize] = dice.roll(0..256) as u8
        });
        assert!(
            read.and_then(|read| read.verify())
                .ok()
                .is_none_or(|summary| summary == ghost.summary())
        );
    }
}

#[test]
fn a_minute_takes_at_most_four_kilobytes() {
    // One of the largest levels, made endless so that the whole minute is played.
    let mut level = LevelSet::built_in().levels[30].clone();
    crate::rig::level(KEEPER).pieces().iter().for_each(|&piece| level.add_piece(piece).unwrap());
    let start = Start::standard(Difficulty::VeryEasy, 1);
    let minute = 60 * SECOND;
    let ghosts = [
        Bot::new(1).play(&level, start, minute),
        record(&level, start, minute, jittery(2, 120)),
        record(&level, start, minute, jittery(8, 60)),
    ];
    for ghost in ghosts {
        assert_eq!(ghost.summary().ticks, minute);
        assert!(ghost.to_bytes().len() <= 4000, "{} bytes", ghost.to_bytes().len());
    }
}

#[test]
fn any_inputs_pack_and_unpack() {
    let mut dice = Dice(9);
    for count in (0..200).chain([5000]) {
        let reach = [1, 4, 561, 65_536][count % 4];
        let mut wild = || {
            let mut input =
                Input::default().firing(dice.roll(0..2) == 0).with_turbo(dice.roll(0..9) == 0);
            input.x = dice.roll(0..reach) as u16;
            input
        };
        let inputs: Vec<Input> = (0..count).map(|_| wild()).collect();
        let bytes = pack_inputs(&inputs);
        assert_eq!(unpack_inputs(&bytes, count), Ok(inputs));
        assert!(unpack_inputs(&[&bytes[..], &[0; 9]].concat(), count).is_err());
    }
    assert_eq!(unpack_inputs(&[0], MAX_TICKS as usize + 1), Err(GhostError::TooLong));
}

#[test]
fn short_batches_take_under_two_bytes_an_input() {
    let level = &LevelSet::built_in().levels[30];
    let ghost = record(level, Start::standard(Difficulty::Easy, 1), 10 * SECOND, jittery(8, 120));
    assert!(
        ghost.inputs().chunks(6).map(|batch| pack_inputs(batch).len()).sum::<usize>() < 2 * 1200
    );
}

#[test]
fn seeking_anywhere_gives_the_game_as_it_was() {
    let mut replay = Replay::new(ghost()).unwrap();
    let mut hashes = vec![replay.game().hash()];
    while !replay.is_over() {
        replay.step();
        hashes.push(replay.game().hash());
    }
    let mut dice = Dice(2);
    for tick in (0..40).map(|_| dice.roll(0..hashes.len() as i32) as u32).chain([0, 600, 599]) {
        replay.seek(tick);
        assert_eq!(replay.game().hash(), hashes[tick as usize]);
    }
    replay.seek(u32::MAX);
    assert!(replay.step().is_empty() && replay.game().summary() == replay.ghost().summary());
}

#[test]
fn the_faster_clear_wins_and_else_the_higher_score() {
    let level = level(&[300, 290, 280].map(|y| bar("red", y)).join("\n"));
    let start = Start::ranked(&level, Difficulty::Easy);
    let late = |game: &Game| greedy(game).firing(game.tick() > SECOND);
    let best_first = [
        record(&level, start, MAX_TICKS, greedy),
        record(&level, start, MAX_TICKS, late),
        record(&level, start, 2 * SECOND, greedy),
        record(&level, start, 10, dodging),
    ];
    for (a, first) in best_first.iter().enumerate() {
        for (b, second) in best_first.iter().enumerate() {
            assert_eq!(first.beats(second), a < b, "{a} against {b}");
        }
    }
}

#[test]
fn the_lead_counts_bricks_and_time() {
    let level = level(&[300, 290].map(|y| bar("red", y)).join("\n"));
    let start = Start::ranked(&level, Difficulty::Easy);
    let waiting = |delay| move |game: &Game| Input::default().firing(game.tick() >= delay);
    let replay = Replay::new(record(&level, start, 160, waiting(50))).unwrap();
    let lead = |game: &Game| (replay.lead_of(game).bricks, replay.lead_of(game).ticks);
    let played = |delay, done: fn(&Game) -> bool| {
        let mut game = Game::new(&level, start);
        while !done(&game) {
            game.step(if game.bricks_left() == 2 { waiting(delay)(&game) } else { greedy(&game) });
        }
        game
    };
    let first_break = played(50, |game| game.bricks_left() == 1);
    assert_eq!(lead(&first_break), (0, Some(0)));
    assert_eq!(lead(&played(20, |game| game.bricks_left() == 1)), (1, Some(30)));
    assert_eq!(
        lead(&played(999, |game| game.tick() == 150)),
        (-1, Some(first_break.tick() as i32 - 150))
    );
    assert_eq!(lead(&played(0, |game| game.bricks_left() == 0)), (1, None));
}

#[test]
fn a_name_is_cut_to_fit() {
    let recorder = Recorder::new(&level(KEEPER), Start::standard(Difficulty::Easy, 1));
    let ghost = Ghost::from_bytes(&recorder.ghost(&"名".repeat(99)).to_bytes()).unwrap();
    assert_eq!((ghost.name(), ghost.to_ranked()), (&*"名".repeat(Ghost::MAX_NAME), None));
}
