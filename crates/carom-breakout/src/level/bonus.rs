//! The items that bricks drop.

use Nature::{Bad, Good, Neutral};

/// Whether an item is worth catching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Nature {
    /// It helps.
    Good,
    /// It depends.
    Neutral,
    /// It hinders.
    Bad,
}

/// Declares each bonus once. Its description is also its documentation.
macro_rules! bonuses {
    ($($bonus:ident $letter:literal $word:literal $name:literal $nature:ident $seconds:literal $description:literal)*) => {
        /// An item that falls from a broken brick and acts when the paddle catches it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Bonus {
            $(#[doc = $description] $bonus,)*
        }

        impl Bonus {
            /// Every bonus: the good, the neutral, then the bad.
            pub const ALL: &[Self] = &[$(Self::$bonus),*];
        }

        const FACTS: &[Facts] = &[$(Facts {
            letter: $letter,
            word: $word,
            name: $name,
            nature: $nature,
            seconds: $seconds,
            description: $description,
        }),*];
    };
}

struct Facts {
    letter: char,
    word: &'static str,
    name: &'static str,
    nature: Nature,
    seconds: u32,
    description: &'static str,
}

// Ghosts depend on this order: add only at the end.
bonuses! {
    Points200     '0' "200"            "200 points"     Good     0 "Adds 200 points."
    Points500     '1' "500"            "500 points"     Good     0 "Adds 500 points."
    Points1000    '2' "1000"           "1,000 points"   Good     0 "Adds 1,000 points."
    Points2000    '3' "2000"           "2,000 points"   Good     0 "Adds 2,000 points."
    Points5000    '4' "5000"           "5,000 points"   Good     0 "Adds 5,000 points."
    Points10000   '5' "10000"          "10,000 points"  Good     0 "Adds 10,000 points."
    GoldShower    'g' "gold-shower"    "Gold shower"    Good    20 "Bricks with no bonus drop 1,000 points."
    Widen         '+' "widen"          "Widen"          Good     0 "The paddle grows."
    ExtraLife     'l' "extra-life"     "Extra life"     Good     0 "One more life."
    Sticky        's' "sticky"         "Sticky"         Good    20 "Balls stick to the paddle until you fire."
    EnergyBall    'm' "energy-ball"    "Energy ball"    Good     5 "Balls cut through bricks and stone."
    ExtraBall     'b' "extra-ball"     "Extra ball"     Good     0 "Another ball leaves the paddle."
    Floor         'w' "floor"          "Floor"          Good    10 "A floor closes the bottom."
    Gun           'p' "gun"            "Gun"            Good     5 "Hold fire to shoot bricks."
    Slow          '<' "slow"           "Slow"           Good    20 "Balls move at their slowest."
    Joker         'j' "joker"          "Joker"          Good     0 "Collects each falling good item twice, and clears the rest."
    ExplosiveBall '*' "explosive-ball" "Explosive ball" Good    10 "Bricks explode when a ball hits them."
    GoodMagnet    '}' "good-magnet"    "Good magnet"    Good    20 "Good items drift toward the paddle."
    ExtraTime     '&' "extra-time"     "Extra time"     Neutral  0 "Every running effect gains seven seconds."
    Mystery       '?' "mystery"        "Mystery"        Neutral  0 "Acts as another item, at random."
    Cancel        '!' "cancel"         "Cancel"         Neutral  0 "Every running effect ends."
    Narrow        '-' "narrow"         "Narrow"         Bad      0 "The paddle shrinks."
    Freeze        'f' "freeze"         "Freeze"         Bad      1 "The paddle cannot move."
    Fast          '>' "fast"           "Fast"           Bad     20 "Balls move at their fastest."
    Darkness      'd' "darkness"       "Darkness"       Bad     20 "Only the paddle, balls and items show."
    Chaos         'c' "chaos"          "Chaos"          Bad     10 "Balls bounce in random directions."
    Phantom       '~' "phantom"        "Phantom"        Bad     20 "The paddle vanishes while it rests."
    BadMagnet     '{' "bad-magnet"     "Bad magnet"     Bad     20 "Bad items drift toward the paddle."
    WeakBall      'W' "weak-ball"      "Weak ball"      Bad     10 "Four hits in ten do no damage."
}

impl Bonus {
    /// Its name, for players.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// What it does, in a sentence for players.
    pub fn description(self) -> &'static str {
        self.facts().description
    }

    /// Whether it is worth catching.
    pub fn nature(self) -> Nature {
        self.facts().nature
    }

    /// How long its effect lasts, if it is timed. [`Kids`](crate::Difficulty::Kids) get four times this.
    pub fn seconds(self) -> Option<u32> {
        Some(self.facts().seconds).filter(|&seconds| seconds > 0)
    }

    /// What a points item pays, before the difficulty scales it.
    pub fn points(self) -> Option<u32> {
        [200, 500, 1_000, 2_000, 5_000, 10_000].get(self as usize).copied()
    }

    pub(crate) fn letter(self) -> char {
        self.facts().letter
    }

    pub(crate) fn word(self) -> &'static str {
        self.facts().word
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|bonus| bonus.letter() == letter)
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|bonus| bonus.word() == word)
    }

    fn facts(self) -> &'static Facts {
        &FACTS[self as usize]
    }
}
