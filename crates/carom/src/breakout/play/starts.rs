//! The ways into a game, and the start of each level and each try.

use carom_breakout::{Difficulty, Ghost, Level, Recorder, Run, Start};

use super::{
    Phase, Play,
    coach::Coach,
    lineup::Lineup,
    rival::{Rival, Who},
    session::{Mode, Session},
};
use crate::{
    breakout::{
        arcade::Arcade,
        daily,
        party::{self, Party},
        progress::Progress,
        runs, saves,
    },
    shell::{Shell, daily::Day},
};

impl Play {
    /// Starts or resumes a run through a set.
    pub fn run(run: Run, shell: &mut Shell) -> Self {
        let saved = Some(runs::name_of(&run));
        Self::new(Mode::Run { run: run.into(), saved }, shell)
    }

    pub fn arcade(arcade: Arcade, shell: &mut Shell) -> Self {
        Self::new(Mode::Arcade(arcade.into()), shell)
    }

    /// Plays a ghost's level against it, from where the player last left that race.
    pub fn against(ghost: Ghost, shell: &mut Shell) -> Self {
        let mut play = Self::single(ghost.level(), ghost.start(), runs::duel_name(&ghost), shell);
        let today = Day::today();
        play.day = (ghost.level().id() == daily::level_of(today).id()).then_some(today);
        let who = play.lineup.admit(ghost.clone());
        if who != Who::Best {
            saves::keep_guest(&mut shell.store, &ghost);
        }
        play.lineup.picks = Some(vec![who]);
        play.lineup.choose(shell.settings.opponent);
        play
    }

    pub fn daily(day: Day, shell: &mut Shell) -> Self {
        let level = daily::level_of(day);
        let start = Start::ranked(&level, shell.settings.difficulty);
        let save = runs::daily_name(day, start.difficulty);
        Self { day: Some(day), ..Self::single(&level, start, save, shell) }
    }

    /// The next turn of a party, against the ghosts of those who have had theirs.
    pub fn turn(party: Party, shell: &mut Shell) -> Option<Self> {
        let rival = |(player, ghost): (usize, &Ghost)| {
            Rival::new(Who::Guest(player as u64), ghost.clone(), party::HUES[player])
        };
        let lineup = Lineup::of(party.turns().map(rival).collect());
        let mode = Mode::Party { recorder: party.recorder()?.into(), party: party.into() };
        Some(Self { lineup, ..Self::new(mode, shell) })
    }

    /// Tries out a level that is still being designed, and so leaves no record.
    pub fn trial(level: &Level, difficulty: Difficulty, shell: &mut Shell) -> Self {
        let recorder = Recorder::new(level, Start::ranked(level, difficulty)).into();
        Self::new(Mode::Single { recorder, save: None }, shell)
    }

    fn single(level: &Level, start: Start, save: String, shell: &mut Shell) -> Self {
        let unfinished = runs::duel(&mut shell.store, &save);
        let recorder = unfinished.unwrap_or_else(|| Recorder::new(level, start)).into();
        Self::new(Mode::Single { recorder, save: Some(save) }, shell)
    }

    fn new(mode: Mode, shell: &mut Shell) -> Self {
        let (lineup, stage, controls, metronome) = Default::default();
        let progress: Progress = shell.store.load();
        let mut play = Self {
            session: Session::new(mode),
            phase: Phase::Ready,
            lineup,
            is_choosing: false,
            day: None,
            began_on: Day::today(),
            coach: Coach::new(progress.taught.clone()),
            progress,
            stage,
            controls,
            metronome,
        };
        play.begin_level(shell);
        play
    }

    pub(super) fn begin_level(&mut self, shell: &mut Shell) {
        if self.session.sets_records() {
            self.lineup = Lineup::open(self.session.game(), self.lineup.picks.take(), shell);
        }
        self.coach = Coach::new(std::mem::take(&mut self.coach.taught));
        self.begin_try(shell);
    }

    pub(super) fn begin_try(&mut self, shell: &mut Shell) {
        let game = self.session.game();
        if self.session.sets_records() {
            self.lineup.begin(game, shell);
        }
        (self.stage, self.began_on) = (Default::default(), Day::today());
        self.controls.start_again();
        self.phase = if game.tick() == 0 { Phase::Ready } else { Phase::Paused };
    }
}
