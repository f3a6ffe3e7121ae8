use carom_breakout::World;

use super::*;
use crate::breakout::art::PARTS;

/// Goes to a section that a phone keeps under a tab.
fn open_section(app: &mut Harness, size: Vec2, name: &str) {
    if size == PHONE {
        app.click(name);
    }
}

#[test]
fn every_part_is_put_down_with_one_touch() {
    for size in [DESKTOP, PHONE] {
        let mut app = new_level(size);
        app.click("Parts");
        for (index, part) in (0..).zip(&PARTS) {
            app.click(part.name);
            tap(&mut app, [70 + 140 * (index % 4), 70 + 120 * (index / 4)]);
        }
        let wanted = [
            "red disc 70,70 radius 12 loose",
            "stone disc 210,70 radius 14 loose",
            "kicker disc 350,70 radius 16",
            "steel arc 490,70 radius 40 from -180 to 0",
            "wind box 70,190 size 100,60",
            "steel capsule 184,205 to 236,175 radius 6 turn 360 about 210,190 every 6",
            "steel gear 350,190 radius 32 turn 360 about 350,190 every 6",
            "steel arc 490,190 radius 40 from -225 to 45 width 8 turn 360 about 490,190 every 6",
            "well disc 70,310 radius 60",
            "core disc 210,310 radius 22",
            "cyan capsule 333,320 to 367,300 radius 8",
            "cyan arc 490,310 radius 40 from -120 to -60 width 16",
        ];
        expect_saved(&app, &wanted);
    }
}

#[test]
fn the_mirror_reverses_winds_arcs_and_turns_and_leaves_a_central_gear_alone() {
    let mut app = new_level(DESKTOP);
    click_all(&mut app, &["Mirror (M)", "Parts", "Wind"]);
    drag(&mut app, [100, 300], [160, 300]);
    app.click("Ring");
    drag(&mut app, [100, 100], [150, 100]);
    app.click("Gear");
    tap(&mut app, [280, 100]);
    let wanted = [
        "wind box 100,300 size 120,60",
        "wind box 460,300 size 120,60 angle 180",
        "steel arc 100,100 radius 50 from -135 to 135 width 8 turn 360 about 100,100 every 6",
        "steel arc 460,100 radius 50 from 45 to 315 width 8 turn -360 about 460,100 every 6",
        "steel gear 280,100 radius 32 turn 360 about 280,100 every 6",
    ];
    expect_saved(&app, &wanted);
}

#[test]
fn a_piece_is_set_swinging_and_its_grips_move_the_swing_and_the_pivot() {
    for size in [DESKTOP, PHONE] {
        let mut app = editing(size, "steel capsule 200,200 to 300,200 radius 6");
        app.click("Select (V)");
        tap(&mut app, [250, 200]);
        open_section(&mut app, size, "Piece");
        app.click("Swing");
        expect_saved(
            &app,
            &["steel capsule 200,200 to 300,200 radius 6 turn 60 about 200,200 every 6"],
        );
        drag(&mut app, [253, 291], [200, 305]);
        expect_saved(
            &app,
            &["steel capsule 200,200 to 300,200 radius 6 turn 90 about 200,200 every 6"],
        );
        let aside = (17.6 / Field::fit(app.find("Field")).view.scaling) as i16;
        drag(&mut app, [200, 200 - aside], [220, 200 - aside]);
        app.click("Anti");
        expect_saved(
            &app,
            &["steel capsule 200,200 to 300,200 radius 6 turn -360 about 220,200 every 6"],
        );
    }
}

#[test]
fn an_arc_is_lengthened_and_a_lane_widened_by_its_grips() {
    let mut app = editing(DESKTOP, "steel arc 280,200 radius 100 from 180 to 270");
    app.press(Key::V);
    tap(&mut app, [209, 129]);
    drag(&mut app, [280, 100], [380, 200]);
    let out = (22.0 / Field::fit(app.find("Field")).view.scaling) as i16;
    drag(&mut app, [280, 100 - out], [280, 94 - out]);
    expect_saved(&app, &["steel arc 280,200 radius 100 from 180 to 360 width 12"]);
}

#[test]
fn only_a_disc_can_be_let_loose_and_it_then_stops_sliding() {
    let mut app = editing(
        DESKTOP,
        "red disc 100,100 radius 10 slide 40,0 every 2\nred box 300,100 size 30,30",
    );
    app.press(Key::V);
    for x in [100, 300] {
        tap(&mut app, [x, 100]);
        app.click("Loose");
    }
    expect_saved(&app, &["red box 300,100 size 30,30", "red disc 100,100 radius 10 loose"]);
}

#[test]
fn what_lies_in_a_wind_is_erased_before_it() {
    let mut app = editing(DESKTOP, "red disc 200,200 radius 10\nwind box 280,200 size 400,100");
    app.press(Key::X);
    drag(&mut app, [200, 200], [300, 200]);
    expect_saved(&app, &["wind box 280,200 size 400,100"]);
    tap(&mut app, [300, 200]);
    expect_saved(&app, &[]);
}

#[test]
fn the_world_button_goes_round_all_six_and_back_to_none() {
    let mut app = editing(PHONE, "row 1 d.............");
    app.click("Level");
    for world in World::ALL.iter().copied().map(Some).chain([None]) {
        app.click("World");
        assert_eq!(on_disk(&app, 1).levels[0].world(), world);
    }
    assert!(on_disk(&app, 1).to_text().starts_with("carom levels 1\n"));
}
