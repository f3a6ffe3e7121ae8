use super::*;

const SAMPLE: &str = include_str!("draft-1.levels");

/// The set screen of the first version's draft.
fn sample_set(size: Vec2) -> Harness {
    let mut app = Harness::new(size);
    let folder = app.folder.path().join("breakout-drafts");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("1.levels"), SAMPLE).unwrap();
    click_all(&mut app, &["Breakout", "Editor", "Set 1"]);
    app
}

fn titles(set: &LevelSet) -> Vec<&str> {
    set.levels.iter().map(|level| level.title()).collect()
}

fn type_in(app: &mut Harness, field: &str, text: &str) {
    app.click(field);
    text.chars().for_each(|letter| app.frame(0.02, vec![Event::Text(letter.into())]));
    app.press(Key::Enter);
}

/// Runs frames until the bot, on its own thread, has brought up these words.
fn await_words(app: &mut Harness, words: &str) {
    for _ in 0..3000 {
        if !app.sees(words) {
            std::thread::sleep(std::time::Duration::from_millis(20));
            app.wait(0.1);
        }
    }
    app.expect(words);
}

#[test]
fn levels_are_added_copied_moved_and_deleted() {
    for size in [DESKTOP, PHONE] {
        let mut app = sample_set(size);
        click_all(&mut app, &["Duplicate level", "Move later", "Add a level", "Move earlier"]);
        assert_eq!(titles(&on_disk(&app, 1)), ["Windmill", "Plain", "", "Windmill"]);
        click_all(&mut app, &["Level 2", "Delete level"]);
        assert_eq!(titles(&on_disk(&app, 1)), ["Windmill", "", "Windmill"]);
        (0..5).for_each(|_| app.click("Undo"));
        assert_eq!(on_disk(&app, 1).to_text(), SAMPLE);
    }
}

#[test]
fn names_take_spaces_and_shortcut_letters_and_undo_as_one() {
    let mut app = new_level(DESKTOP);
    type_in(&mut app, "Title", "Zig zag tower");
    app.click("Back");
    type_in(&mut app, "Name of the set", "My best");
    let set = on_disk(&app, 1);
    assert_eq!((set.name.as_str(), titles(&set)), ("My best", vec!["Zig zag tower"]));
    click_all(&mut app, &["Undo", "Save file"]);
    let set = read(&app, "exports/Untitled-set.levels");
    assert_eq!((set.name.as_str(), titles(&set)), ("", vec!["Zig zag tower"]));
}

#[test]
fn keys_that_end_the_typing_do_nothing_else() {
    let mut app = editing(DESKTOP, "row 1 d.............");
    let down = |key| {
        let modifiers = Modifiers::NONE;
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    };
    app.click("Title");
    app.press(Key::Escape);
    app.click("Title");
    app.frame(0.02, vec![down(Key::X), Event::Text("x".into()), down(Key::Enter)]);
    app.hold(Key::Enter, false);
    app.expect("Drag to paint");
    expect_saved(&app, &["row  1 d............."]);
}

#[test]
fn undo_shows_the_level_that_it_changes() {
    let mut app = sample_set(DESKTOP);
    app.click("Edit");
    tap(&mut app, [20, 10]);
    app.click("Next level");
    app.expect("2  Plain");
    app.click("Undo");
    app.expect("1  Windmill");
    assert_eq!(on_disk(&app, 1).to_text(), SAMPLE);
}

#[test]
fn an_export_says_what_does_not_fit_and_offers_the_rest() {
    let mut app = sample_set(PHONE);
    app.click("For LBreakout");
    app.expect("Level 1: 3 pieces stand off the grid");
    assert!(!app.folder.path().join("exports").exists());
    app.click("Save those that fit");
    assert_eq!(read(&app, "exports/First-steps").levels, on_disk(&app, 1).levels[1..]);
}

#[test]
fn an_lbreakout_set_is_edited_as_a_copy_and_exported_again() {
    let mut original = LevelSet::parse(SAMPLE).unwrap();
    original.levels.remove(0);
    let mut app = Harness::new(DESKTOP);
    app.open("Theirs", original.to_lbreakout().unwrap().as_bytes());
    click_all(&mut app, &["Editor", "Edit a copy"]);
    tap(&mut app, [20, 90]);
    click_all(&mut app, &["Back", "For LBreakout"]);
    let exported = fs::read_to_string(app.folder.path().join("exports/Theirs-copy")).unwrap();
    assert_eq!(exported, original.to_lbreakout().unwrap().replace("..dddd", "h.dddd"));
}

#[test]
fn a_draft_that_another_copy_changed_is_not_overwritten() {
    let mut app = sample_set(DESKTOP);
    let theirs = SAMPLE.replace("Windmill", "Theirs");
    fs::write(app.folder.path().join("breakout-drafts/1.levels"), &theirs).unwrap();
    app.click("Move later");
    assert_eq!(on_disk(&app, 1).to_text(), theirs);
    assert_eq!(titles(&on_disk(&app, 2)), ["Plain", "Windmill"]);
}

#[test]
fn a_newer_draft_is_set_aside_and_a_deleted_one_is_asked_about() {
    let mut app = sample_set(DESKTOP);
    let folder = app.folder.path().join("breakout-drafts");
    fs::write(folder.join("2.levels"), SAMPLE.replace("levels 1", "levels 99")).unwrap();
    click_all(&mut app, &["Back", "Delete set 1", "Keep"]);
    assert!(folder.join("1.levels").exists() && folder.join("2.levels.set-aside-1").exists());
    click_all(&mut app, &["Delete set 1", "Delete"]);
    assert!(!folder.join("1.levels").exists());
}

#[test]
fn a_level_is_test_played_once_it_has_a_brick() {
    let mut app = new_level(DESKTOP);
    app.click("Test play");
    app.expect("needs a brick");
    tap(&mut app, [20, 10]);
    app.press(Key::T);
    app.expect("to launch");
}

#[test]
fn the_bot_gives_a_verdict_and_can_be_watched() {
    let mut app = editing(PHONE, "row 9 dddddddddddddd");
    click_all(&mut app, &["Level", "Ask the bot"]);
    await_words(&mut app, "Cleared in");
    app.click("Watch it");
    app.expect("Replay");
    app.click("Close");
    tap(&mut app, [20, 10]);
    assert!(!app.sees("Cleared in"));
}

#[test]
fn the_bot_points_out_a_brick_that_it_cannot_reach() {
    let mut app = editing(DESKTOP, "row 1 dE............\nrow 2 EE......dd....");
    app.click("Ask the bot");
    await_words(&mut app, "with 1 brick left");
}

#[test]
fn a_level_with_nothing_to_break_is_not_shared() {
    let mut app = new_level(DESKTOP);
    app.click("Share");
    assert!(app.sees("needs a brick to break") && !app.sees("copied"));
}

#[test]
fn escape_drops_the_tool_before_it_leaves_the_level() {
    let mut app = new_level(DESKTOP);
    app.press(Key::X);
    app.press(Key::Escape);
    app.expect("Drag to paint");
}

#[test]
fn a_reload_goes_on_with_the_same_draft() {
    let mut app = new_level(DESKTOP);
    tap(&mut app, [20, 10]);
    let mut app = app.reload();
    tap(&mut app, [60, 10]);
    assert_eq!(on_disk(&app, 1).levels[0].breakable(), 2);
}

#[test]
fn back_goes_from_a_level_to_its_set_and_keeps_the_undo() {
    let mut app = new_level(DESKTOP);
    tap(&mut app, [20, 10]);
    app.press(Key::BrowserBack);
    click_all(&mut app, &["Undo", "Edit"]);
    expect_saved(&app, &[]);
}
