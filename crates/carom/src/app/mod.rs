//! The one place that turns routes into screens, and so the only one that knows every feature.

#[cfg(test)]
mod tests;

use crate::{
    backup, breakout, gallery, lasers, menus,
    platform::{Speaker, Storage},
    race,
    shell::{Built, Route, Shell},
    workshop,
};

/// A shell that can show every screen.
pub fn shell(storage: Storage, speaker: Speaker) -> Shell {
    Shell::new(storage, speaker, screen_for)
}

fn screen_for(route: Route, shell: &mut Shell) -> Built {
    match route {
        Route::Title => Ok(Box::new(menus::Title::new())),
        Route::Settings => Ok(Box::<menus::SettingsScreen>::default()),
        Route::Saves(file) => Ok(Box::new(backup::SavesScreen::new(shell, file.as_deref())?)),
        #[cfg(not(target_arch = "wasm32"))]
        Route::Files => Ok(Box::new(menus::Files::new(shell))),
        Route::Breakout(route) => breakout::screen(route, shell),
        Route::Workshop(route) => workshop::screen(route, shell),
        Route::Lasers(route) => lasers::screen(route, shell),
        Route::Race(route) => race::screen(route, shell),
        Route::Gallery(route) => gallery::screen(route),
    }
}

/// Starts the app on the page's canvas.
#[cfg(target_arch = "wasm32")]
pub fn main() -> std::process::ExitCode {
    use crate::{platform, share, shell::App};

    platform::run(|| {
        let mut shell = shell(Storage::open(), Speaker::open());
        let room = platform::page_address().filter(|it| share::above_room(it).is_some());
        match (platform::marked_place(), room) {
            (Some(place), _) => shell.return_to(&place),
            (None, Some(room)) => race::join(&mut shell, &room),
            (None, None) => {}
        }
        App::new(shell)
    });
    std::process::ExitCode::SUCCESS
}
