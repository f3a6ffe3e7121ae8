//! The checks. Each has a new browser, and waits only for states, never for a time.

mod breakout;
mod history;
mod lasers;
mod page;
mod race;
mod touch;
mod workshop;

use anyhow::Result;

use super::Rig;

type Check = fn(&Rig) -> Result<()>;

/// The checks that hold up a download, which only DevTools is asked to do.
pub const CHROMIUM_ONLY: [&str; 1] = ["messages"];

pub const CHECKS: [(&str, Check); 20] = [
    ("messages", page::says_why_it_cannot_run),
    ("breakout", breakout::is_played_resumed_and_verified_natively),
    ("ghosts", breakout::replays_native_ghosts),
    ("gamepad", breakout::is_played_with_a_gamepad),
    ("finger", touch::a_finger_aims_launches_on_lifting_and_pauses),
    ("trial", touch::a_finger_pauses_a_test_play),
    ("swipe", touch::a_swipe_over_a_slider_scrolls),
    ("double-tap", touch::a_double_tap_on_a_card_does_not_launch),
    ("buttons", touch::two_mouse_buttons_are_each_followed),
    ("history", history::back_goes_one_screen_up_and_a_reload_stays),
    ("lasers", lasers::is_solved_by_touch_and_remembered),
    ("sharing", lasers::is_shared_by_link_and_by_paste),
    ("clipboard", lasers::is_offered_by_hand_when_the_clipboard_refuses),
    ("workshop", workshop::keeps_a_level_that_is_drawn_by_touch),
    ("storage", page::keeps_a_typed_name_and_reports_a_full_quota),
    ("saves", page::carries_saves_to_another_browser),
    ("graphics", page::stands_still_without_its_graphics),
    ("fullscreen", page::fills_the_screen_at_a_tap),
    ("race", race::ends_in_the_hashes_of_a_native_client),
    ("rooms", race::is_hosted_from_a_desktop_page),
];
