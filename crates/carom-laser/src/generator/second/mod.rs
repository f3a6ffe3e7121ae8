//! Generator 2, which builds around an idea.
//!
//! It plants a small network that shows the idea, and extends it a piece or two at a time. At each
//! size it walls off every solution that is shorter, does without the idea, or falls into separate
//! networks. If that fails, it tries another extension of the last board that held.

mod draft;
mod garden;
mod growth;
mod locks;
mod plant;

use draft::{Draft, RIGHT_OF_WAY, Verdict};

use super::Difficulty;
use crate::{Board, random::Random};

/// How many extensions of a board may fail before it is given up.
const MOST_FAILURES: u32 = 40;
/// After this much work a seed gives up its idea for the first, which is the quickest to build.
const MOST_WORK: u64 = 20_000_000;
/// The work that planting counts as.
const PLANTING_WORK: u64 = 4_000;

/// The ideas that seeds are built around, each with the hint that gives it away.
const THEMES: [(&str, &str); 5] = [
    ("shared-mirror", "One mirror has to turn two beams."),
    (RIGHT_OF_WAY, "One beam is already where it belongs, and the short way would block it."),
    ("dead", "A prism has to be fed all three primaries, so that it goes dead."),
    ("declined", "Light has to come round to a prism that it left, and be turned away there."),
    ("door", "Spend a beam on the switch: another has to go through its door."),
];

/// What a puzzle must be.
pub struct Brief {
    /// The names of the ideas that every solution must show.
    needs: String,
    /// Those of them that are there from the start.
    planted: String,
    /// The hint that gives them away.
    idea: &'static str,
    /// For a seed's puzzle, which must be made in time whatever its idea.
    seeded: Option<Difficulty>,
    size: (u8, u8),
    pieces: u8,
    /// Whether other solutions are walled off even if they show the ideas.
    sole: bool,
    /// The most work for one draft.
    patience: u64,
}

impl Brief {
    pub fn seeded(theme: u64, difficulty: Difficulty) -> Self {
        let (needs, idea) = THEMES[(theme % THEMES.len() as u64) as usize];
        let (size, pieces, patience) = match difficulty {
            Difficulty::Easy => ((6, 6), 3, 200_000),
            Difficulty::Medium => ((7, 7), 5, 400_000),
            Difficulty::Hard => ((7, 7), 7, 4_000_000),
        };
        Self {
            idea,
            seeded: Some(difficulty),
            sole: false,
            patience,
            ..Self::designed(needs, pieces, size)
        }
    }

    pub fn designed(needs: &str, pieces: u8, size: (u8, u8)) -> Self {
        let planted = needs.replace(RIGHT_OF_WAY, "");
        Self {
            needs: needs.into(),
            planted,
            idea: "",
            seeded: None,
            size,
            pieces,
            sole: true,
            patience: 3_000_000,
        }
    }
}

pub struct Second {
    brief: Brief,
    /// The last draft that held, and how many extensions of it have been tried.
    stem: Option<(Draft, u32)>,
    draft: Option<Draft>,
    spent: u64,
}

impl Second {
    pub fn new(brief: Brief) -> Self {
        Self { brief, stem: None, draft: None, spent: 0 }
    }

    pub fn idea(&self) -> &'static str {
        self.brief.idea
    }

    /// Does about so much work, and gives the solved board once there is one.
    pub fn advance(&mut self, random: &Random, work: u64) -> Option<Board> {
        let until = self.spent.saturating_add(work);
        while self.spent < until {
            let Some(draft) = &mut self.draft else {
                self.draft = self.sprout(random);
                self.spent += PLANTING_WORK;
                continue;
            };
            let (verdict, cost) = draft.step(&self.brief, random);
            self.spent += cost;
            match verdict {
                Verdict::Working => {}
                Verdict::Kept if draft.is_last(&self.brief) => return Some(draft.solution.clone()),
                Verdict::Kept => self.stem = self.draft.take().map(|draft| (draft, 0)),
                Verdict::Dropped => self.draft = None,
            }
        }
        None
    }

    fn sprout(&mut self, random: &Random) -> Option<Draft> {
        if let Some(difficulty) = self.brief.seeded.take_if(|_| self.spent > MOST_WORK) {
            self.brief = Brief { seeded: None, ..Brief::seeded(0, difficulty) };
            self.stem = None;
        }
        let brief = &self.brief;
        self.stem.take_if(|(_, tries)| *tries >= MOST_FAILURES);
        let Some((stem, tries)) = &mut self.stem else {
            return plant::plant(brief, random).map(|board| Draft::new(board, None));
        };
        *tries += 1;
        stem.extended(plant::extend(&stem.solution, brief, random)?)
    }
}
