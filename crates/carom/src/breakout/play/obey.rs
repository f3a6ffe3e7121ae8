//! Carries out what the player asks for.

use eframe::egui::Context;

use super::{
    COUNTDOWN_SECONDS, Phase, Play, lineup::MOST_RIVALS, menus::Choice, rival::Who, session::Mode,
};
use crate::{
    breakout::{daily, party::PartyScreen, saves, viewer},
    shell::{BreakoutRoute, RaceRoute, Route, Shell},
};

impl Play {
    pub(super) fn obey(&mut self, choice: Choice, ctx: &Context, shell: &mut Shell) {
        let game = self.session.game();
        match choice {
            Choice::Pause => {
                self.phase = Phase::Paused;
                self.session.save(shell);
            }
            Choice::Resume if game.tick() == 0 => self.phase = Phase::Ready,
            Choice::Resume => self.phase = Phase::Countdown { left: COUNTDOWN_SECONDS },
            Choice::Restart => {
                self.record_unfinished(shell);
                self.session.restart();
                self.begin_try(shell);
            }
            Choice::Next => {
                self.record_unfinished(shell);
                self.session.advance();
                self.begin_level(shell);
            }
            Choice::Leave | Choice::EndTurn => self.go_out(choice == Choice::EndTurn, shell),
            Choice::WatchOwn => shell.push(BreakoutRoute::Watch(self.ghost(shell).into())),
            Choice::Export => viewer::export(&self.ghost(shell), shell),
            Choice::Share => {
                let difficulty = game.start().difficulty;
                self.day.into_iter().for_each(|day| daily::share(ctx, day, difficulty, shell));
            }
            Choice::Settings => shell.push(Route::Settings),
            Choice::Legend => shell.push(BreakoutRoute::Legend),
            Choice::Rivals | Choice::Done => self.is_choosing = choice == Choice::Rivals,
            Choice::Toggle(who) => self.toggle(who, shell),
            Choice::Watch(who) => {
                let ghost = self.lineup.find(who).map(|rival| rival.ghost.clone().into());
                ghost.into_iter().for_each(|ghost| shell.push(BreakoutRoute::Watch(ghost)));
            }
            Choice::Forget(who) => {
                if let Some(rival) = self.lineup.find(who) {
                    saves::forget_guest(&mut shell.store, &rival.ghost);
                }
                self.lineup.remove(who);
                self.lineup.choose(shell.settings.opponent);
            }
            Choice::Automatic => {
                self.lineup.picks = None;
                self.lineup.choose(shell.settings.opponent);
            }
            Choice::OpenGhost => shell.pick_file(),
            Choice::Leaderboard => {
                let (level, difficulty) = (game.level().clone().into(), game.start().difficulty);
                shell.push(RaceRoute::UsualBoard { level, difficulty });
            }
        }
    }

    fn toggle(&mut self, who: Who, shell: &mut Shell) {
        let mut picks = self.lineup.racing.clone();
        match picks.iter().position(|&pick| pick == who) {
            Some(index) => _ = picks.remove(index),
            None if picks.len() < MOST_RIVALS => picks.push(who),
            None => return shell.warn(format!("At most {MOST_RIVALS} can race: untick one first")),
        }
        self.lineup.picks = Some(picks);
        self.lineup.choose(shell.settings.opponent);
    }

    /// A party's turn hands its screen back to the standings.
    fn go_out(&mut self, gives_up: bool, shell: &mut Shell) {
        let Mode::Party { recorder, party } = &mut self.session.mode else { return shell.pop() };
        party.gives_up = gives_up;
        shell.swap(PartyScreen::under_way(party.after(recorder)));
    }
}
