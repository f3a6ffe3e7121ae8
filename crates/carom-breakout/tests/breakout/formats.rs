//! Reading, writing and editing levels.

use carom_breakout::{
    Bonus, Brick, Cell, Colour, Hits, Level, LevelSet, Motion, Piece, PieceError, Point, Shape,
};

use crate::{mouse::Dice, rig::level};

const OURS: &str = include_str!("../../samples/sampler.levels");
const THEIRS: &str = include_str!("../../samples/lbreakout-set");

fn error(text: &str) -> String {
    LevelSet::parse(text).unwrap_err().to_string()
}

/// The text with one line, counting from 1, replaced by these.
fn with_line(text: &str, number: usize, new: &[&str]) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.splice(number - 1..number, new.iter().copied());
    lines.join("\n")
}

#[test]
fn our_sample_reads_as_it_is_written() {
    let set = LevelSet::parse(OURS).unwrap();
    let level = &set.levels[0];
    assert_eq!(
        (&*set.name, level.title(), level.author()),
        ("Sampler", "Every brick and bonus", "Carom")
    );
    assert_eq!(level.cell(7, 11), Cell::new(Some(Brick::Plain(Colour::Pink)), Some(Bonus::Widen)));
    let mut turned = Piece::new(
        Brick::Steel,
        Shape::Box { centre: Point::new(120, 330), width: 40, height: 10, angle: -10 },
    );
    turned.motion = Some(Motion::Slide { by: Point::new(320, 0), seconds: 10 });
    assert_eq!(level.pieces().last(), Some(&turned));
    assert_eq!(set.to_text(), OURS);
}

#[test]
fn a_level_id_is_pinned_and_follows_the_layout_alone() {
    let mut level = LevelSet::parse(OURS).unwrap().levels.remove(0);
    let id = level.id();
    assert_eq!(id.to_string(), "d93fdb28f0e970adc4a59cf8579f0245");
    assert_eq!(id.to_string().parse(), Ok(id));
    level.set_title("Renamed");
    assert_eq!(level.id(), id);
    level.set_cell(0, 17, Cell::new(None, Some(Bonus::Gun)));
    assert_ne!(level.id(), id);
}

#[test]
fn our_format_forgives_the_way_it_is_typed() {
    let typed = "\u{feff}\r\n# Mine\r\nCAROM Levels 1\rLevel  Test \r\n\tROW 01 dE............\r\n\n\
                 Red  BOX 10, 20 Size 8 6 bonus GUN Angle +5\n  # a note\nEnd";
    let clean = level("row 1 dE............\nred box 10,20 size 8,6 angle 5 bonus gun");
    assert_eq!(LevelSet::parse(typed).unwrap().levels, [clean]);
}

#[test]
fn damage_to_our_format_names_its_line() {
    for (number, line, cause) in [
        (1, "carom levels 3", "format 3"),
        (1, "hello", "not a level set"),
        (6, "row 6 E#@", "not 3"),
        (6, "row 6 E#@Oabcvxyz*!Q", "`Q` is not a brick letter"),
        (6, "row 19 ..............", "no row 19"),
        (7, "row 6 ..............", "already has a row 6"),
        (11, "rde disc 20,20 radius 4", "`rde`"),
        (11, "red disc 20.5,20 radius 4", "expected a whole number but found `20.5`"),
        (11, "red disc 20,20", "expected `radius`"),
        (11, "red disc 20,20 radius 4 angle 3", "unexpected `angle`"),
        (11, "red disc 20,20 radius 4 bonus gun bonus gun", "unexpected `bonus`"),
        (11, "red disc 20,399 radius 4", "above y = 400"),
        (11, "red disc 2147483647,20 radius 4", "in the field"),
        (11, "red line 5,5 to 5,5", "at least 4 pixels"),
        (11, "red disc 20,20 radius 4 slide 500,0 every 1", "200 pixels a second"),
        (20, "level Next", "starts on line 4 has no `end`"),
    ] {
        let error = error(&with_line(OURS, number, &[line]));
        assert!(error.starts_with(&format!("line {number}: ")) && error.contains(cause), "{error}");
    }
    assert_eq!(error("carom levels 1"), "line 1: the set has no levels");
}

#[test]
fn a_cut_file_never_reads_as_a_smaller_level() {
    let whole = LevelSet::parse(THEIRS).unwrap().levels;
    for end in 0..THEIRS.len() - 1 {
        assert!(
            LevelSet::parse(&THEIRS[..end]).ok().is_none_or(|set| set.levels == whole[..1]),
            "{end}"
        );
    }
    assert!((0..OURS.len() - 1).all(|end| LevelSet::parse(&OURS[..end]).is_err()));
}

#[test]
fn an_lbreakout_set_reads_and_writes_back() {
    let set = LevelSet::parse(THEIRS).unwrap();
    let facts: Vec<_> =
        set.levels.iter().map(|level| (level.title(), level.author(), level.breakable())).collect();
    assert_eq!(facts, [("#1 Letters", "Carom", 23), ("", "", 0)]);
    assert_eq!(
        set.levels[0].cell(4, 0),
        Cell::new(Some(Brick::Strong(Hits::Two)), Some(Bonus::Points5000))
    );
    assert_eq!(set.levels[0].cell(0, 2), Cell::new(None, Some(Bonus::WeakBall)));
    assert_eq!(set.to_lbreakout().unwrap(), THEIRS);
    assert_eq!(LevelSet::parse(&set.to_text()).unwrap(), set);
}

#[test]
fn an_lbreakout_set_reads_however_it_was_saved() {
    let clean = LevelSet::parse(THEIRS).unwrap();
    for text in [
        THEIRS.replace('\n', "\r\n"),
        THEIRS.replace('\n', "\r"),
        format!("\u{feff}\n \n{THEIRS}\n\n"),
        THEIRS.replace("Level:", "\nLEVEL: next").replace("Bonus:", "bonus:"),
        THEIRS.replace("Carom", "  Carom "),
        with_line(THEIRS, 1, &[]),
        with_line(THEIRS, 9, &["  OQ..........d"]),
    ] {
        assert_eq!(LevelSet::parse(&text).unwrap(), clean);
    }
}

#[test]
fn damage_to_an_lbreakout_set_names_its_line() {
    assert_eq!(
        error(&with_line(THEIRS, 50, &["....."])),
        "line 50: expected row 4 of 18, with 14 characters, but found `.....` (level 2)"
    );
    assert!(error(&with_line(THEIRS, 10, &[])).starts_with("line 23: expected row 18"));
    assert!(error(&with_line(THEIRS, 3, &[])).starts_with("line 5: expected `Bricks:`"));
    assert!(error(&format!("{THEIRS}\nthe end")).starts_with("line 85: expected `Level:`"));
}

#[test]
fn an_export_says_all_that_does_not_fit() {
    let mut set =
        LevelSet::new("", vec![level(""), level("row 2 ..O...........\nsteel line 0,0 to 9,9")]);
    set.levels[1].set_title(&"é".repeat(512));
    let misfits: Vec<_> = set.to_lbreakout().unwrap_err().iter().map(ToString::to_string).collect();
    let wanted = [
        "level 2: 1 piece stands off the grid",
        "level 2: LBreakout has no bumper brick (row 2, column 3)",
        "level 2: the title is longer than 1022 bytes",
    ];
    assert_eq!(misfits, wanted);
}

#[test]
fn a_title_that_lbreakout_would_cut_is_exported_whole() {
    let mut set = LevelSet::new("", vec![level("")]);
    set.levels[0].set_title(&"é".repeat(511));
    assert_eq!(LevelSet::parse(&set.to_lbreakout().unwrap()).unwrap().levels, set.levels);
}

#[test]
fn an_editor_cannot_build_what_a_file_cannot_hold() {
    let mut level = Level::default();
    level.set_title(" two\nlines\r\nend ");
    let still = Piece::new(Brick::Bumper, Shape::Disc { centre: Point::new(50, 50), radius: 9 });
    let mut moving = still;
    moving.motion = Some(Motion::Slide { by: Point::new(9, 0), seconds: 1 });
    (0..Level::MAX_MOVERS).for_each(|_| level.add_piece(moving).unwrap());
    assert_eq!(level.add_piece(moving), Err(PieceError::TooManyMovers));
    assert_eq!(level.replace_piece(0, moving), Ok(()));
    (Level::MAX_MOVERS..Level::MAX_PIECES).for_each(|_| level.add_piece(still).unwrap());
    assert_eq!(level.add_piece(still), Err(PieceError::TooMany));
    assert_eq!(level.replace_piece(399, moving), Err(PieceError::TooManyMovers));
    assert_eq!((level.remove_piece(0), level.replace_piece(398, moving)), (moving, Ok(())));
    let set = LevelSet::new("Mine", vec![level]);
    assert_eq!(LevelSet::parse(&set.to_text()).unwrap(), set);
}

#[test]
fn scrambled_text_is_refused_or_reads_back_the_same() {
    let mut dice = Dice(3);
    for sample in [OURS, THEIRS].repeat(1000) {
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..dice.roll(1..4) {
            let at = dice.roll(0..text.len() as i32) as usize;
            text[at] = ['\n', ' ', '-', '9', '0', 'é', '#', ',', 'E'][dice.roll(0..9) as usize];
        }
        if let Ok(set) = LevelSet::parse(&String::from_iter(text)) {
            assert_eq!(LevelSet::parse(&set.to_text()).unwrap(), set);
        }
    }
}
