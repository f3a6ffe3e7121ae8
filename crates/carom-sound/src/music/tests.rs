use super::{
    score::{BARS, TIERS},
    *,
};

fn listen(player: &mut Player, seconds: f32) -> Vec<f32> {
    (0..(seconds * SAMPLE_RATE) as usize).map(|_| player.frame()[0]).collect()
}

fn playing(piece: usize, heat: f32, seconds: f32) -> Player {
    let mut player = Player::default();
    player.hold(Cue { piece, heat, volume: 1.0 }, seconds);
    player
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).log10()
}

#[test]
fn each_world_has_a_piece() {
    assert_eq!(PIECES.len(), carom_breakout::World::ALL.len());
}

#[test]
fn a_drum_dies_away() {
    let note =
        score::Note { instrument: &instruments::KICK, pitch: 32, step: 0, length: 1, gain: 1.0 };
    let mut kick = voice::Voice::all_for(&note, 0.0, 0.1).next().unwrap();
    let blocks = (0..).take_while(|_| kick.play(1.0, &mut room::Buses::default())).count();
    assert!(blocks as f32 * BLOCK_SECONDS < 0.7, "{blocks}");
}

#[test]
fn every_bar_is_full() {
    for piece in &PIECES {
        for section in &piece.sections {
            assert_eq!(section.chords.split(' ').count(), BARS, "{}", section.chords);
            assert_eq!(section.tune.split('|').count(), BARS, "{}", section.tune);
            for bar in section.tune.split('|') {
                assert_eq!(notation::tune(bar).map(|it| it.1).sum::<usize>(), piece.steps, "{bar}");
            }
        }
        let drums = piece.drums.iter().flat_map(|lanes| lanes.split(' '));
        for bar in piece.parts.iter().flat_map(|part| part.bars).chain(drums).chain([piece.fill]) {
            assert!([0, piece.steps].contains(&bar.len()), "{}: {bar}", piece.name);
        }
    }
}

#[test]
fn every_long_or_stressed_note_of_a_tune_is_in_its_chord() {
    for piece in &PIECES {
        for (section, bar) in piece.sections.iter().flat_map(|it| (0..BARS).map(move |n| (it, n))) {
            let mut step = 0;
            for (pitch, length) in notation::tune(section.bar(bar)) {
                let chord = section.chord(bar, step as f32 / piece.steps as f32);
                let is_passing = length < 4 && step % (piece.steps / 2) != 0;
                assert!(is_passing || pitch.is_none_or(|it| chord.has(it)), "{}", section.bar(bar));
                step += length;
            }
        }
    }
}

#[test]
fn each_tier_adds_notes() {
    for piece in &PIECES {
        let count = |tier| (0..score::FORM.len() * BARS).map(|n| piece.bar(n, tier).len()).sum();
        let counts: Vec<usize> = (0..TIERS).map(count).collect();
        assert!(counts.is_sorted_by(|a, b| a < b), "{}: {counts:?}", piece.name);
    }
}

#[test]
fn the_pieces_are_alike_in_loudness_grow_with_the_heat_and_do_not_clip() {
    for (index, piece) in PIECES.iter().enumerate() {
        let [calm, hot] = [0.0, 1.0].map(|heat| listen(&mut playing(index, heat, 9.0), 6.0));
        let levels = [decibels(&calm), decibels(&hot)];
        assert!(levels.iter().all(|it| (-24.0..-17.0).contains(it)), "{}: {levels:?}", piece.name);
        assert!(levels[1] > levels[0] && peak(&hot) < 1.0, "{}: {levels:?}", piece.name);
    }
}

#[test]
fn music_that_is_no_longer_asked_for_fades_out_and_comes_back_at_its_phrase() {
    let bar = PIECES[0].time_of(PIECES[0].steps);
    let mut player = playing(0, 0.0, 5.5 * bar);
    listen(&mut player, 5.5 * bar);
    let fade = listen(&mut player, FADE_SECONDS + 0.01);
    assert!(player.is_silent() && peak(&fade[..2000]) > 0.05);
    assert!(peak(&fade[fade.len() - 900..]) < 0.002, "it ends in a click");

    player.hold(Cue { piece: 0, heat: 0.0, volume: 1.0 }, 1.0);
    listen(&mut player, 0.1);
    assert_eq!(player.band.as_ref().map(Band::bar), Some(4));
}

#[test]
fn another_piece_takes_over_once_the_first_has_faded() {
    let mut player = playing(0, 0.0, 1.0);
    listen(&mut player, 0.5);
    player.hold(Cue { piece: 3, heat: 0.0, volume: 1.0 }, 1.0);
    for piece in [0, 3] {
        listen(&mut player, 0.6 * FADE_SECONDS);
        assert_eq!(player.band.as_ref().map(|band| band.piece), Some(piece));
    }
}

#[test]
fn at_no_volume_nothing_is_made() {
    let mut player = Player::default();
    player.hold(Cue::default(), 1.0);
    assert!(player.is_silent());
}
