//! What placement knows of a cave.

use crate::corridor::Corridor;
use crate::figures::{Figures, Flavour};
use crate::object::ObjectKind;
use crate::random::{Stream, StreamKind};
use crate::tuning::Game;

/// All that decides a cave's objects. No number in it is NaN.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) corridor: Corridor,
    pub(super) flavour: Flavour,
    /// For each kind, the archetype's factor on its spacing over the game's density. It is infinite
    /// for a kind that the game turns off, which puts every site past the world's end.
    pub(super) stretches: [f64; ObjectKind::ALL.len()],
    pub(super) streams: Streams,
}

#[derive(Clone)]
pub(super) struct Streams {
    pub(super) stalactite: Stream,
    pub(super) coin: Stream,
    pub(super) mine: Stream,
    pub(super) cannon: Stream,
}

impl Plan {
    pub(crate) fn new(corridor: Corridor, flavour: Flavour, game: &Game) -> Self {
        let stretch = |kind, factor: f64| factor / game.density(kind);
        let stream = |kind| Stream::salted(corridor.seed, kind);
        Self {
            flavour,
            stretches: [
                stretch(ObjectKind::Boulder, 1.0),
                stretch(ObjectKind::Stalactite, flavour.stalactite_spacing),
                stretch(ObjectKind::Mine, flavour.mine_spacing),
                stretch(ObjectKind::Cannon, 1.0),
                stretch(ObjectKind::Coin, flavour.coin_spacing),
            ],
            streams: Streams {
                stalactite: stream(StreamKind::Stalactite),
                coin: stream(StreamKind::Coin),
                mine: stream(StreamKind::Mine),
                cannon: stream(StreamKind::Cannon),
            },
            corridor,
        }
    }

    pub(super) fn figures(&self) -> &'static Figures {
        self.corridor.figures
    }
}

impl core::fmt::Debug for Plan {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Plan").field("seed", &self.corridor.seed).finish_non_exhaustive()
    }
}
