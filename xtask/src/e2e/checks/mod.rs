//! The checks. Each has a new browser, and waits only for states, never for a time.

mod breakout;
mod lasers;
mod page;
mod race;
mod workshop;

use anyhow::Result;

use super::Rig;

type Check = fn(&Rig) -> Result<()>;

pub const CHECKS: [(&str, Check); 11] = [
    ("messages", page::says_why_it_cannot_run),
    ("breakout", breakout::is_played_resumed_and_verified_natively),
    ("ghosts", breakout::replays_native_ghosts),
    ("gamepad", breakout::is_played_with_a_gamepad),
    ("lasers", lasers::is_solved_by_touch_and_remembered),
    ("sharing", lasers::is_shared_by_link_and_by_paste),
    ("workshop", workshop::keeps_a_level_that_is_drawn_by_touch),
    ("storage", page::keeps_a_typed_name_and_reports_a_full_quota),
    ("fullscreen", page::fills_the_screen_at_a_tap),
    ("race", race::ends_in_the_hashes_of_a_native_client),
    ("rooms", race::is_hosted_from_a_desktop_page),
];
