use super::*;

#[test]
fn bricks_and_bonuses_are_painted_erased_and_saved_at_once() {
    for size in [DESKTOP, PHONE] {
        let mut app = new_level(size);
        drag(&mut app, [20, 50], [540, 50]);
        app.click("Strong 3");
        tap(&mut app, [60, 50]);
        click_all(&mut app, &["Bonuses", "Gun"]);
        tap(&mut app, [100, 50]);
        app.click("Eraser (X)");
        drag(&mut app, [500, 50], [540, 50]);
        expect_saved(&app, &["row  3 hchhhhhhhhhh.. ..p..........."]);
    }
}

#[test]
fn a_click_of_the_eraser_takes_only_the_topmost_piece() {
    let mut app = editing(DESKTOP, "row 2 .d............\nbumper disc 60,30 radius 8");
    app.press(Key::X);
    drag(&mut app, [60, 30], [61, 30]);
    expect_saved(&app, &["row  2 .d............"]);
}

#[test]
fn the_selection_follows_its_pieces_through_an_undo() {
    let mut app = editing(DESKTOP, "bumper disc 60,30 radius 8\nbumper disc 200,30 radius 8");
    app.press(Key::V);
    drag(&mut app, [60, 30], [60, 90]);
    app.click("Undo");
    app.press(Key::Delete);
    expect_saved(&app, &["bumper disc 200,30 radius 8"]);

    tap(&mut app, [200, 30]);
    app.click("Undo");
    app.press(Key::Delete);
    expect_saved(&app, &["bumper disc 60,30 radius 8"]);
}

#[test]
fn a_stroke_is_undone_and_redone_whole() {
    let mut app = new_level(DESKTOP);
    drag(&mut app, [20, 10], [140, 10]);
    tap(&mut app, [20, 30]);
    app.click("Undo");
    expect_saved(&app, &["row  1 hhhh.........."]);
    app.chord(Modifiers::COMMAND, Key::Z);
    expect_saved(&app, &[]);
    app.press(Key::Y);
    expect_saved(&app, &["row  1 hhhh.........."]);
}

#[test]
fn walls_bumpers_and_angled_bricks_snap_as_they_are_drawn() {
    for size in [DESKTOP, PHONE] {
        let mut app = new_level(size);
        app.click("Wall (L)");
        drag(&mut app, [2, 121], [78, 42]);
        app.click("Bumper (O)");
        drag(&mut app, [281, 199], [300, 200]);
        app.click("Angled brick (R)");
        drag(&mut app, [400, 100], [443, 141]);
        click_all(&mut app, &["Snap (S)", "Wall (L)"]);
        drag(&mut app, [103, 301], [158, 333]);
        let wanted = [
            "steel line 0,120 to 80,40",
            "bumper disc 280,200 radius 20",
            "cyan box 421,121 size 60,20 angle 45",
            "steel line 103,301 to 158,333",
        ];
        expect_saved(&app, &wanted);
    }
}

#[test]
fn handles_size_and_turn_a_piece_and_its_body_moves_it() {
    let mut app = editing(DESKTOP, "red box 200,200 size 80,40");
    app.click("Select (V)");
    tap(&mut app, [200, 200]);
    drag(&mut app, [240, 200], [281, 204]);
    expect_saved(&app, &["red box 220,200 size 120,40"]);
    drag(&mut app, [220, 172], [280, 141]);
    drag(&mut app, [220, 200], [251, 178]);
    click_all(&mut app, &["Bomb", "Turn left (Q)"]);
    expect_saved(&app, &["bomb box 250,180 size 120,40 angle 30"]);
    app.click("Delete (Del)");
    expect_saved(&app, &[]);
}

#[test]
fn a_piece_stops_at_the_lowest_line_and_says_why() {
    let mut app = editing(DESKTOP, "red disc 200,300 radius 30");
    app.click("Select (V)");
    drag(&mut app, [200, 300], [300, 455]);
    app.expect("above the dashed line");
    expect_saved(&app, &["red disc 300,370 radius 30"]);
}

#[test]
fn a_brick_leaves_the_grid_when_turned_and_returns_when_straight() {
    let mut app = editing(DESKTOP, "row 2 .d............ .+............");
    app.press(Key::V);
    tap(&mut app, [60, 30]);
    app.press(Key::E);
    expect_saved(&app, &["red box 60,30 size 40,20 angle 15 bonus widen"]);
    app.press(Key::Q);
    expect_saved(&app, &["row  2 .d............ .+............"]);
}

#[test]
fn framed_bricks_move_by_cells_and_replace_those_they_land_on() {
    let mut app = editing(DESKTOP, "row 3 .de...........\nrow 6 ...ff.........");
    app.press(Key::V);
    drag(&mut app, [10, 10], [150, 75]);
    app.expect("2 pieces selected");
    drag(&mut app, [60, 50], [105, 113]);
    expect_saved(&app, &["row  6 ..def........."]);
    app.press(Key::D);
    expect_saved(&app, &["row  6 ..def.........", "row  7 ..de.........."]);
}

#[test]
fn a_mover_gets_a_track_and_is_slowed_to_a_legal_pace() {
    let mut app = editing(PHONE, "steel box 100,300 size 60,10");
    app.click("Select (V)");
    tap(&mut app, [100, 300]);
    click_all(&mut app, &["Piece", "Slide"]);
    drag(&mut app, [220, 300], [460, 300]);
    expect_saved(&app, &["steel box 100,300 size 60,10 slide 360,0 every 6"]);
    let lap = app.find("One lap");
    app.drag(lap.center(), lap.lerp_inside([0.37, 0.5]));
    expect_saved(&app, &["steel box 100,300 size 60,10 slide 360,0 every 4"]);
    app.click("Reverse");
    expect_saved(&app, &["steel box 100,300 size 60,10 anticlockwise 140,300 every 4"]);
}

#[test]
fn the_mirror_repeats_painting_drawing_and_later_changes() {
    let mut app = new_level(DESKTOP);
    app.press(Key::M);
    drag(&mut app, [20, 10], [60, 10]);
    app.press(Key::L);
    drag(&mut app, [20, 200], [100, 120]);
    drag(&mut app, [100, 120], [120, 100]);
    let walls = ["steel line 20,200 to 120,100", "steel line 540,200 to 440,100"];
    expect_saved(&app, &["row  1 hh..........hh", walls[0], walls[1]]);
}

#[test]
fn the_keys_alone_paint_draw_move_and_size() {
    let mut app = new_level(DESKTOP);
    let sweep = |app: &mut Harness, keys: &[Key]| {
        app.hold(Key::Space, true);
        keys.iter().for_each(|&key| app.press(key));
        app.hold(Key::Space, false);
    };
    sweep(&mut app, &[Key::ArrowRight, Key::ArrowRight]);
    app.press(Key::O);
    (0..5).for_each(|_| app.press(Key::ArrowDown));
    sweep(&mut app, &[]);
    app.chord(Modifiers::SHIFT, Key::ArrowLeft);
    app.chord(Modifiers::COMMAND, Key::ArrowRight);
    expect_saved(&app, &["row  8 ......hhh.....", "bumper disc 330,200 radius 26"]);
}

#[test]
fn escape_drops_a_drag_and_stays_on_the_screen() {
    let mut app = new_level(DESKTOP);
    tap(&mut app, [20, 10]);
    app.hold(Key::Space, true);
    app.press(Key::ArrowDown);
    app.press(Key::Escape);
    app.hold(Key::Space, false);
    app.find("Field");
    expect_saved(&app, &["row  1 h............."]);
}

#[test]
fn pasted_level_text_is_added_to_the_level() {
    let mut app = editing(DESKTOP, "row 1 d.............");
    let text = "carom levels 1\nlevel\nbumper disc 90,90 radius 9\nend";
    app.frame(0.02, vec![Event::Paste("not a level".into()), Event::Paste(text.into())]);
    expect_saved(&app, &["row  1 d.............", "bumper disc 90,90 radius 9"]);
}

#[test]
fn a_zoomed_field_paints_the_cell_under_the_finger() {
    let mut app = new_level(PHONE);
    tap(&mut app, [1, 1]);
    app.click("Zoom (+ and -)");
    tap(&mut app, [220, 110]);
    expect_saved(&app, &["row  1 h.............", "row  3 ..h..........."]);
}
