//! A party: two to four take turns on one machine, each against the ghosts of those before.

mod screen;
mod setup;

use std::rc::Rc;

use carom_breakout::{Difficulty, Ghost, Level, LevelSet, Recorder, Start};
use eframe::egui::Color32;
use serde::{Deserialize, Serialize};

pub use screen::PartyScreen;

use crate::{
    shell::{Saved, as_file, by_name},
    text::printable,
    ui::theme,
};

pub const HUES: [Color32; 4] = [theme::PINK, theme::GREEN, theme::ORANGE, theme::VIOLET];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    /// As typed.
    names: Vec<String>,
    #[serde(with = "by_name")]
    difficulty: Difficulty,
    rounds: Vec<Round>,
    /// The round on show, which stays until the next is asked for.
    round: usize,
    /// A turn that was left in the middle.
    begun: Option<Turn>,
    /// What a new party would be drawn from.
    #[serde(skip)]
    set: Rc<LevelSet>,
    /// Whether the turn in play is to count as it stands.
    #[serde(skip)]
    pub gives_up: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Round {
    #[serde(with = "as_file")]
    level: Box<Level>,
    turns: Vec<Turn>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Turn(#[serde(with = "as_file")] Box<Ghost>);

impl Saved for Party {
    const NAME: &str = "party";
    const FORMAT: u32 = 1;
}

impl Party {
    fn new(
        names: Vec<String>,
        levels: Vec<Level>,
        difficulty: Difficulty,
        set: Rc<LevelSet>,
    ) -> Self {
        let rounds = levels.into_iter().map(|it| Round { level: it.into(), turns: Vec::new() });
        Self { names, difficulty, rounds: rounds.collect(), set, ..Self::default() }
    }

    fn players(&self) -> usize {
        self.names.len().clamp(2, HUES.len())
    }

    pub fn name(&self, player: usize) -> String {
        let typed = self.names.get(player).map(|name| printable(name.trim()));
        typed.filter(|name| !name.is_empty()).unwrap_or_else(|| format!("Player {}", player + 1))
    }

    /// Each player who has had their turn in a round, with their ghost. Each round, another starts.
    fn turns_of(&self, round: usize) -> impl Iterator<Item = (usize, &Ghost)> {
        let turns = self.rounds.get(round).into_iter().flat_map(|round| &round.turns);
        let players = (round..).map(|place| place % self.players());
        turns.zip(players).take(self.players()).map(|(turn, player)| (player, &*turn.0))
    }

    pub fn turns(&self) -> impl Iterator<Item = (usize, &Ghost)> {
        self.turns_of(self.round)
    }

    /// Whose turn it is.
    pub fn player(&self) -> usize {
        (self.round + self.turns().count()) % self.players()
    }

    fn level(&self) -> Option<&Level> {
        self.rounds.get(self.round).map(|round| &*round.level)
    }

    fn is_round_over(&self) -> bool {
        self.turns().count() == self.players()
    }

    fn is_over(&self) -> bool {
        self.is_round_over() && self.round + 1 == self.rounds.len()
    }

    /// The game of the turn that is due, from where it was left.
    pub fn recorder(&self) -> Option<Recorder> {
        let level = self.level().filter(|_| !self.is_round_over())?;
        let begun = self.begun.as_ref().and_then(|turn| Recorder::resume(&turn.0).ok());
        begun.or_else(|| Some(Recorder::new(level, Start::ranked(level, self.difficulty))))
    }

    /// The party with the turn that is due played this far.
    pub fn after(&self, recorder: &Recorder) -> Self {
        let (mut party, game) =
            (Self { begun: None, gives_up: false, ..self.clone() }, recorder.game());
        let turn = Turn(recorder.ghost(&self.name(self.player())).into());
        match party.rounds.get_mut(self.round) {
            Some(round) if game.outcome().is_some() || self.gives_up => round.turns.push(turn),
            _ => party.begun = (game.tick() > 0).then_some(turn),
        }
        party
    }

    /// How many others a player has beaten in a round so far.
    fn points_in(&self, round: usize, player: usize) -> usize {
        let own = self.turns_of(round).find(|&(other, _)| other == player);
        own.map_or(0, |(_, own)| self.turns_of(round).filter(|(_, other)| own.beats(other)).count())
    }

    fn points(&self, player: usize) -> usize {
        (0..self.rounds.len()).map(|round| self.points_in(round, player)).sum()
    }

    /// What has just happened, or is about to.
    pub fn news(&self) -> String {
        if !self.is_round_over() {
            return format!("{} to play", self.name(self.player()));
        }
        let (points, what): (Vec<_>, _) = match self.is_over() {
            true => ((0..self.players()).map(|it| self.points(it)).collect(), "party"),
            false => {
                ((0..self.players()).map(|it| self.points_in(self.round, it)).collect(), "round")
            }
        };
        let mut leaders =
            (0..self.players()).filter(|&it| Some(&points[it]) == points.iter().max());
        match (leaders.next(), leaders.next()) {
            (Some(winner), None) => format!("{} wins the {what}", self.name(winner)),
            _ => format!("The {what} is a draw"),
        }
    }
}
