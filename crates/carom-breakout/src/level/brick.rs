//! The kinds of brick.

/// What a piece is made of, which decides what a hit does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Brick {
    /// Survives everything.
    Steel,
    /// Breaks only under an energy ball.
    Stone,
    /// Like stone, but the ball leaves in a random direction.
    Chaos,
    /// Survives everything, and kicks the ball away faster.
    Bumper,
    /// Breaks at one hit.
    Plain(Colour),
    /// A plain brick that a seed left behind.
    Grown(Colour),
    /// Breaks after this many hits.
    Strong(Hits),
    /// Like a strong brick, but regains a hit every four seconds.
    Healing(Hits),
    /// Unseen until a hit turns it into a strong brick of three hits.
    Hidden,
    /// Takes its neighbours with it.
    Bomb,
    /// Fills the empty cells around it when it breaks.
    Seed,
    /// Survives everything, and fires the ball through the next three needed bricks in its way.
    Kicker,
    /// Takes [`Brick::CORE_HITS`] hits, and drops its item at each. The last core to break takes
    /// every needed brick with it.
    Core,
    /// A disc of thin air, which bends the ball toward its centre.
    Well,
    /// A box of thin air, which bends the ball the way of its angle.
    Wind,
}

/// The colour of a plain brick. It has no effect on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// `d` in a grid.
    Red,
    /// `e` in a grid.
    Orange,
    /// `f` in a grid.
    Yellow,
    /// `g` in a grid.
    Green,
    /// `h` in a grid.
    Cyan,
    /// `i` in a grid.
    Blue,
    /// `j` in a grid.
    Violet,
    /// `k` in a grid.
    Pink,
}

/// How many more hits a brick takes to break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hits {
    /// The next hit breaks it.
    One = 1,
    /// Two hits break it.
    Two,
    /// Three hits break it.
    Three,
}

impl Hits {
    /// The number, from 1 to 3.
    pub fn count(self) -> u32 {
        self as u32
    }
}

/// Each brick with its letter in a grid and its word in a level file.
const SPELLINGS: [(Brick, char, &str); 33] = [
    (Brick::Plain(Colour::Red), 'd', "red"),
    (Brick::Plain(Colour::Orange), 'e', "orange"),
    (Brick::Plain(Colour::Yellow), 'f', "yellow"),
    (Brick::Plain(Colour::Green), 'g', "green"),
    (Brick::Plain(Colour::Cyan), 'h', "cyan"),
    (Brick::Plain(Colour::Blue), 'i', "blue"),
    (Brick::Plain(Colour::Violet), 'j', "violet"),
    (Brick::Plain(Colour::Pink), 'k', "pink"),
    (Brick::Strong(Hits::One), 'a', "strong1"),
    (Brick::Strong(Hits::Two), 'b', "strong2"),
    (Brick::Strong(Hits::Three), 'c', "strong3"),
    (Brick::Healing(Hits::One), 'x', "healing1"),
    (Brick::Healing(Hits::Two), 'y', "healing2"),
    (Brick::Healing(Hits::Three), 'z', "healing3"),
    (Brick::Hidden, 'v', "hidden"),
    (Brick::Bomb, '*', "bomb"),
    (Brick::Seed, '!', "seed"),
    (Brick::Steel, 'E', "steel"),
    (Brick::Stone, '#', "stone"),
    (Brick::Chaos, '@', "chaos"),
    (Brick::Bumper, 'O', "bumper"),
    (Brick::Grown(Colour::Red), 'R', "grown-red"),
    (Brick::Grown(Colour::Orange), 'S', "grown-orange"),
    (Brick::Grown(Colour::Yellow), 'F', "grown-yellow"),
    (Brick::Grown(Colour::Green), 'G', "grown-green"),
    (Brick::Grown(Colour::Cyan), 'H', "grown-cyan"),
    (Brick::Grown(Colour::Blue), 'I', "grown-blue"),
    (Brick::Grown(Colour::Violet), 'J', "grown-violet"),
    (Brick::Grown(Colour::Pink), 'K', "grown-pink"),
    (Brick::Kicker, 'P', "kicker"),
    (Brick::Core, 'C', "core"),
    // These two have no place in a grid, so no file holds their letters.
    (Brick::Well, 'U', "well"),
    (Brick::Wind, 'W', "wind"),
];

impl Brick {
    /// Every brick, in the order of an editor's palette.
    pub const ALL: &[Self] = &{
        let mut all = [Self::Steel; SPELLINGS.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = SPELLINGS[index].0;
            index += 1;
        }
        all
    };

    /// The hits that break a [core](Self::Core).
    pub const CORE_HITS: u8 = 6;

    /// Whether balls pass through it, as they do a well and a wind.
    pub fn is_air(self) -> bool {
        matches!(self, Self::Well | Self::Wind)
    }

    /// Whether it must be broken to clear the level.
    pub fn is_needed(self) -> bool {
        !matches!(self, Self::Steel | Self::Stone | Self::Chaos | Self::Bumper | Self::Kicker)
            && !self.is_air()
    }

    pub(crate) fn needs_rules_2(self) -> bool {
        matches!(self, Self::Kicker | Self::Core) || self.is_air()
    }

    /// Its name, for players.
    pub fn name(self) -> &'static str {
        self.caption().0
    }

    /// What it does, in a sentence for players.
    pub const fn description(self) -> &'static str {
        self.caption().1
    }

    const fn caption(self) -> (&'static str, &'static str) {
        match self {
            Self::Steel => ("Steel", "Nothing breaks it."),
            Self::Stone => ("Stone", "Only an energy ball breaks it."),
            Self::Chaos => ("Chaos stone", "Sends the ball off at random."),
            Self::Bumper => ("Bumper", "Kicks the ball away faster."),
            Self::Plain(_) => ("Plain", "Breaks at one hit."),
            Self::Grown(_) => ("Grown", "Left by a seed. Breaks at one hit."),
            Self::Strong(_) => ("Strong", "Takes up to three hits."),
            Self::Healing(_) => ("Healing", "Regains a hit every four seconds."),
            Self::Hidden => ("Hidden", "Unseen until hit, then takes three more."),
            Self::Bomb => ("Bomb", "Takes its neighbours with it."),
            Self::Seed => ("Seed", "Grows new bricks around it when broken."),
            Self::Kicker => ("Kicker", "Fires the ball through three bricks."),
            Self::Core => ("Core", "Takes six hits, and then the level with it."),
            Self::Well => ("Gravity well", "Bends the ball toward its centre."),
            Self::Wind => ("Wind", "Bends the ball the way it blows."),
        }
    }

    pub(crate) fn letter(self) -> char {
        self.spelling().1
    }

    pub(crate) fn word(self) -> &'static str {
        self.spelling().2
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        SPELLINGS.iter().find(|entry| entry.1 == letter && !entry.0.is_air()).map(|entry| entry.0)
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        SPELLINGS.iter().find(|entry| entry.2 == word).map(|entry| entry.0)
    }

    fn spelling(self) -> &'static (Self, char, &'static str) {
        SPELLINGS.iter().find(|entry| entry.0 == self).expect("every brick is listed")
    }
}
