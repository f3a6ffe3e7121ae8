//! Who there is to race on a level, and which of them are being raced.

use carom_breakout::{Game, Ghost, Medals};
use eframe::egui::{Color32, Context};
use web_time::{Duration, Instant};

use super::rival::{Rival, Who};
use crate::{
    breakout::{
        medal::{self, Medal, Times},
        progress::Progress,
        saves,
    },
    platform::Job,
    shell::{Opponent, Shell},
    ui::theme,
};

pub const MOST_RIVALS: usize = 4;
/// How long the scouts may take in a frame, and the ticks between two looks at the clock.
const SCOUTING: Duration = Duration::from_millis(1);
const SCOUT_TICKS: usize = 40;
const GUEST_HUES: [Color32; 4] = [theme::PINK, theme::GREEN, theme::BLUE, theme::RED];

#[derive(Default)]
pub struct Lineup {
    /// The slowest first.
    pub all: Vec<Rival>,
    /// Those whom the player chose. Without a choice, the settings decide.
    pub picks: Option<Vec<Who>>,
    pub racing: Vec<Who>,
    /// The player's best clear, as it was before this game.
    pub best: Option<u32>,
    pub times: Option<Times>,
    making: Option<Job<Option<Medals>>>,
}

impl Lineup {
    /// These rivals, and no others.
    pub fn of(all: Vec<Rival>) -> Self {
        let racing: Vec<_> = all.iter().map(|rival| rival.who).collect();
        let mut lineup = Self { all, picks: Some(racing.clone()), racing, ..Self::default() };
        lineup.sort();
        lineup
    }

    /// Sets about the medals of a level. A choice of rivals stands as far as they are here too.
    pub fn open(game: &Game, mut picks: Option<Vec<Who>>, shell: &mut Shell) -> Self {
        let (level, difficulty) = (game.level(), game.start().difficulty);
        let times = shell.store.load::<Progress>().medal_times(level, difficulty);
        let making = Some(medal::make(level, difficulty));
        picks.take_if(|picks| picks.iter().any(|who| matches!(who, Who::Guest(_))));
        Self { picks, times, making, ..Self::default() }
    }

    /// Reads the player's best for a new try.
    pub fn begin(&mut self, game: &Game, shell: &mut Shell) {
        let best = saves::best(&mut shell.store, game.level(), game.start().difficulty);
        // A game that was lost is nothing to aim at.
        let best = best.filter(|best| saves::clear_time(best).is_some());
        self.best = best.as_ref().and_then(saves::clear_time);
        self.all.retain(|rival| rival.who != Who::Best || Some(&rival.ghost) == best.as_ref());
        if let Some(best) = best.filter(|_| self.find(Who::Best).is_none()) {
            self.all.push(Rival::new(Who::Best, best, theme::VIOLET));
        }
        self.look_for_guests(game, shell);
    }

    pub fn look_for_guests(&mut self, game: &Game, shell: &mut Shell) {
        for ghost in saves::guests(&mut shell.store, game.level(), game.start().difficulty) {
            self.admit(ghost);
        }
        self.choose(shell.settings.opponent);
    }

    /// Adds somebody's ghost unless it is here already, and says who it is.
    pub fn admit(&mut self, ghost: Ghost) -> Who {
        let hash = ghost.summary().hash;
        if let Some(same) = self.all.iter().find(|rival| rival.ghost.summary().hash == hash) {
            return same.who;
        }
        let guests = self.all.iter().filter(|rival| matches!(rival.who, Who::Guest(_))).count();
        self.all.push(Rival::new(Who::Guest(hash), ghost, GUEST_HUES[guests % GUEST_HUES.len()]));
        Who::Guest(hash)
    }

    pub fn remove(&mut self, who: Who) {
        self.all.retain(|rival| rival.who != who);
        self.racing.retain(|&other| other != who);
    }

    /// Works out who is racing.
    pub fn choose(&mut self, opponent: Opponent) {
        self.sort();
        let next = self.next_to_beat(self.best).map(|rival| rival.who);
        // Until the medals are made, it is not known who is next.
        let next = next.or(Some(Who::Best)).filter(|_| !self.is_making());
        let has_gone =
            |picks: &Vec<Who>| !picks.is_empty() && picks.iter().all(|&it| self.find(it).is_none());
        if !self.is_making() && self.picks.as_ref().is_some_and(has_gone) {
            self.picks = None;
        }
        self.racing = self.picks.clone().unwrap_or_else(|| match opponent {
            Opponent::Next => next.into_iter().collect(),
            Opponent::Medals => Medal::ALL.map(Who::Medal).into(),
            Opponent::Own if self.best.is_some() => vec![Who::Best],
            Opponent::Own => next.into_iter().collect(),
            Opponent::Nobody => Vec::new(),
        });
        if !self.is_making() {
            self.racing.retain(|&who| self.all.iter().any(|rival| rival.who == who));
        }
    }

    fn sort(&mut self) {
        self.all.sort_by(|a, b| b.ghost.summary().rank(&a.ghost.summary()));
    }

    pub fn find(&self, who: Who) -> Option<&Rival> {
        self.all.iter().find(|rival| rival.who == who)
    }

    /// The slowest clear that is faster than `best`.
    pub fn next_to_beat(&self, best: Option<u32>) -> Option<&Rival> {
        self.all.iter().find(|rival| is_unbeaten(rival, best))
    }

    /// Those who are racing, the fastest first.
    pub fn rivals(&self) -> impl DoubleEndedIterator<Item = &Rival> {
        self.all.iter().rev().filter(|rival| self.racing.contains(&rival.who))
    }

    /// The one that splits and the graph are taken against: the next to beat, or else the fastest.
    pub fn chief(&self) -> Option<&Rival> {
        let has_records = self.times.is_some();
        let next = self.rivals().rfind(|rival| has_records && is_unbeaten(rival, self.best));
        next.or_else(|| self.rivals().next())
    }

    pub fn rivals_mut(&mut self) -> impl Iterator<Item = &mut Rival> {
        self.all.iter_mut().filter(|rival| self.racing.contains(&rival.who))
    }

    pub fn is_making(&self) -> bool {
        self.making.is_some()
    }

    /// Call on every frame, after the player's ticks. Says whether the medals have just come.
    pub fn advance(&mut self, ctx: &Context, tick: u32, shell: &mut Shell) -> bool {
        let made = self.making.as_mut().and_then(|job| job.poll(ctx));
        let is_news = made.is_some();
        if let Some(medals) = made {
            self.making = None;
            medals.into_iter().for_each(|medals| self.welcome(medals, shell));
            self.choose(shell.settings.opponent);
        }
        let late = self.rivals_mut().map(|rival| rival.follow(tick)).filter(|there| !there).count();
        if self.scout(shell) || late > 0 {
            ctx.request_repaint();
        }
        is_news
    }

    fn welcome(&mut self, medals: Medals, shell: &mut Shell) {
        Progress::change(&mut shell.store, |progress| progress.note_medals(&medals));
        self.times = Some(Times(medals.times()));
        let ghosts = [medals.bronze, medals.silver, medals.gold];
        for (medal, ghost) in Medal::ALL.into_iter().zip(ghosts) {
            // A medal that came as a file is no guest.
            let (guest, who) = (Who::Guest(ghost.summary().hash), Who::Medal(medal));
            if let Some(picks) = self.picks.as_mut().filter(|picks| !picks.contains(&who)) {
                picks.iter_mut().filter(|pick| **pick == guest).for_each(|pick| *pick = who);
            }
            self.remove(guest);
            self.all.push(Rival::new(who, ghost, medal.hue()));
        }
    }

    /// Says whether there was anything to do.
    fn scout(&mut self, shell: &mut Shell) -> bool {
        let (began, mut was_busy) = (Instant::now(), false);
        while !was_busy || began.elapsed() < SCOUTING {
            let unscouted = self.rivals_mut().filter(|rival| !rival.is_scouted());
            let Some(rival) = unscouted.min_by_key(|rival| rival.trace.last().tick) else { break };
            was_busy = true;
            if !rival.scout(SCOUT_TICKS) {
                shell
                    .warn(format!("{}: this ghost does not replay as it was recorded", rival.name));
                let who = rival.who;
                self.remove(who);
                self.choose(shell.settings.opponent);
            }
        }
        was_busy
    }
}

fn is_unbeaten(rival: &Rival, best: Option<u32>) -> bool {
    rival.who != Who::Best && rival.time().is_some_and(|time| best.is_none_or(|best| time < best))
}
