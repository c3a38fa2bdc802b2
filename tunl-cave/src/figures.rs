//! All that differs between editions. Every figure here is frozen.

use crate::archetype::Archetype;
use crate::edition::Edition;
use crate::spacing::Spacing;
use crate::world::Ramp;

/// The figures that the one set of rules reads.
pub(crate) struct Figures {
    /// What each character of the morph does to the two amplitudes: even, sweeps, chop, straight.
    pub(crate) characters: [[f64; 2]; 4],
    pub(crate) lane_weaves: bool,
    /// The share of stalactites, mines and cannons that a chamber keeps.
    pub(crate) chamber_share: f64,
    pub(crate) boulders: Boulders,
    pub(crate) stalactites: Stalactites,
    pub(crate) apex_mines: ApexMines,
    pub(crate) coins: Coins,
    /// In the order of [`Archetype`].
    archetypes: [Flavour; 4],
}

pub(crate) struct Boulders {
    /// The share of its slot, about the middle, in which a site may fall.
    pub(crate) play: f64,
    /// How many places a boulder tries, from its site on.
    pub(crate) places: u32,
    /// The least radius that it wishes for, in half-gaps.
    pub(crate) least_size: f64,
    /// How far from the lane it may stand, as a share of the room that it has.
    pub(crate) spread: f64,
    /// No stalactite stands this near its x, so that both passages can be flown.
    pub(crate) stalactite_clearing: f64,
    /// The same for mines.
    pub(crate) mine_clearing: f64,
}

pub(crate) struct Stalactites {
    /// In half-gaps.
    pub(crate) longest: Ramp,
    /// The least half-base for each unit of length, which keeps a long one from being a needle.
    pub(crate) taper: f64,
    /// No half-base is wider.
    pub(crate) widest: f64,
}

/// What a mine does at the apex of a bend, deep in the cave.
#[derive(PartialEq)]
pub(crate) enum ApexMines {
    /// Some move toward the centre line, and then give way to the lane like any other.
    Drawn,
    /// Each takes the centre if the lane leaves it room, and stalactites there are short.
    Posted,
}

pub(crate) struct Coins {
    pub(crate) spacing: Spacing,
    /// So little that coins stay over 96 apart, and the ship within reach of one at a time.
    pub(crate) play: f64,
}

/// What an archetype decides. All but the slack multiply a figure that archetypes share.
#[derive(Clone, Copy)]
pub(crate) struct Flavour {
    pub(crate) stalactite_spacing: f64,
    pub(crate) coin_spacing: f64,
    pub(crate) mine_spacing: f64,
    pub(crate) chicane_odds: f64,
    pub(crate) slow_odds: f64,
    /// How far a ship may stray from the lane, up or down, and touch no hazard.
    pub(crate) slack: Ramp,
}

impl Flavour {
    const fn new(factors: [f64; 5], slack: [f64; 3]) -> Self {
        let [stalactite_spacing, coin_spacing, mine_spacing, chicane_odds, slow_odds] = factors;
        let slack = Ramp(slack);
        Self { stalactite_spacing, coin_spacing, mine_spacing, chicane_odds, slow_odds, slack }
    }
}

static ONE: Figures = Figures {
    characters: [[1.0, 1.0], [1.45, 0.32], [0.32, 1.6], [0.24, 0.34]],
    lane_weaves: false,
    chamber_share: 1.0,
    boulders: Boulders {
        play: 0.7,
        places: 1,
        least_size: 0.18,
        spread: 0.5,
        stalactite_clearing: 110.0,
        mine_clearing: 0.0,
    },
    stalactites: Stalactites { longest: Ramp([0.46, 0.64, 0.76]), taper: 0.0, widest: 14.0 },
    apex_mines: ApexMines::Drawn,
    coins: Coins { spacing: Spacing::new(500.0, Ramp([600.0, 320.0, 230.0])), play: 0.4 },
    archetypes: [
        Flavour::new([1.0, 1.0, 1.0, 1.0, 1.0], [12.0; 3]),
        Flavour::new([0.85, 1.0, 1.25, 1.35, 1.0], [12.0; 3]),
        Flavour::new([1.15, 1.0, 0.85, 0.8, 1.0], [12.0; 3]),
        Flavour::new([0.92, 0.72, 0.9, 1.0, 1.0], [12.0; 3]),
    ],
};

static TWO: Figures = Figures {
    // Sweeps and chop have about 0.92 of the baseline's mean square slope.
    characters: [[1.0, 1.0], [1.38, 0.32], [0.32, 1.22], [0.24, 0.34]],
    lane_weaves: true,
    chamber_share: 0.33,
    boulders: Boulders {
        play: 0.2,
        places: 24,
        least_size: 0.24,
        spread: 0.15,
        stalactite_clearing: 170.0,
        mine_clearing: 170.0,
    },
    // Long enough to cross the centre line where the lane is on the other side.
    stalactites: Stalactites { longest: Ramp([1.05, 1.25, 1.1]), taper: 0.15, widest: 26.0 },
    apex_mines: ApexMines::Posted,
    coins: Coins { spacing: Spacing::new(500.0, Ramp([700.0, 560.0, 510.0])), play: 0.24 },
    // A weave takes more slack to fly than a line. Slack also evens out the archetypes: gold
    // pushes stalactites back, so Coin Rush starts with the least.
    archetypes: [
        Flavour::new([1.0, 1.0, 1.0, 1.0, 1.0], [48.0, 22.0, 12.0]),
        Flavour::new([1.0, 1.0, 1.4, 2.4, 1.0], [57.0, 22.0, 12.0]),
        Flavour::new([1.7, 1.0, 0.6, 0.6, 1.0], [40.0, 28.0, 12.0]),
        Flavour::new([0.85, 0.5, 0.8, 1.0, 0.4], [26.0, 25.0, 12.0]),
    ],
};

impl Figures {
    pub(crate) fn of(edition: Edition) -> &'static Self {
        match edition {
            Edition::One => &ONE,
            Edition::Two => &TWO,
        }
    }

    pub(crate) fn flavour(&self, archetype: Archetype) -> Flavour {
        self.archetypes[archetype as usize]
    }
}
