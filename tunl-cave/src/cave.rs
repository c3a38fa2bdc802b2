//! The cave: a few numbers that answer any question about any x.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use crate::archetype::Archetype;
use crate::corridor::{Bounds, Corridor};
use crate::day::Day;
use crate::deep::pulse;
use crate::edition::Edition;
use crate::figures::Figures;
use crate::needs_edition::{IsNamed, NeedsEdition};
use crate::placement::{Objects, Plan};
use crate::random::{Stream, StreamKind, seed_chain};
use crate::tuning::Game;
use crate::world::{baseline_speed, confine};

/// An endless cave. It stores no level, and its answers never depend on earlier questions.
///
/// Every method takes an x below 0 or NaN as 0, and one past [`WORLD_END`](crate::WORLD_END) as
/// that end. Two caves are equal when they have the same edition and [game](Self::with_game), and
/// are of the same day or were made from the same seed. That is also all that serde stores.
///
/// ```
/// use tunl_cave::{Archetype, Cave, Day, Edition};
///
/// let cave = Cave::daily(Day::from_ymd(2026, 9, 15)?).with_edition(Edition::Two);
/// assert_eq!(cave.archetype(), Archetype::ChicaneDay);
///
/// let walls = cave.bounds(40_000.0);
/// assert!(walls.top < walls.bottom);
/// for object in cave.objects(40_000.0..41_000.0) {
///     println!("a {} at {}", object.kind(), object.position());
/// }
/// # Ok::<(), tunl_cave::DayError>(())
/// ```
#[derive(Clone)]
pub struct Cave {
    edition: Edition,
    origin: Origin,
    /// The default in edition 1.
    game: Game,
    archetype: Archetype,
    plan: Plan,
}

/// What a cave was made from. It prints as `2026-09-15` or `seed 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Day(Day),
    Seed(u32),
}

impl Origin {
    fn seed(self) -> u32 {
        match self {
            Self::Day(day) => day.number(),
            Self::Seed(seed) => seed,
        }
    }
}

impl Cave {
    pub(crate) fn new(edition: Edition, origin: Origin, game: Game) -> Self {
        let seed = game.salt(origin.seed());
        let [waves @ .., archetype] = seed_chain(seed);
        let archetype = Archetype::from_word(archetype);
        let figures = Figures::of(edition);
        let flavour = figures.flavour(archetype);
        let corridor = Corridor::new(seed, waves, figures, flavour.slack, game.gap());
        let plan = Plan::new(corridor, flavour, &game);
        Self { edition, origin, game, archetype, plan }
    }

    /// The cave that everyone flies on `day`, once you add
    /// [`with_edition`](NeedsEdition::with_edition) or [`with_game`](NeedsEdition::with_game).
    pub fn daily<E: IsNamed>(day: Day) -> NeedsEdition<E> {
        NeedsEdition::new(Origin::Day(day))
    }

    /// A cave for practice, or one that the date does not give away, once you add
    /// [`with_edition`](NeedsEdition::with_edition) or [`with_game`](NeedsEdition::with_game).
    ///
    /// The seed 20260915 has the walls and objects of 2026-09-15, but it is not equal to that
    /// day's cave, and a replay of one does not verify on the other.
    ///
    /// A seed is no cryptographic secret. It has 32 bits and the generator hides nothing, so whoever
    /// sees a little of the cave, or its fingerprint, can find the seed by trying them all.
    pub fn from_seed<E: IsNamed>(seed: u32) -> NeedsEdition<E> {
        NeedsEdition::new(Origin::Seed(seed))
    }

    /// The cave of the same day or seed under the rules of `edition`.
    ///
    /// Edition 1 knows no games, so asking for it gives the cave that everyone has.
    #[must_use]
    pub fn with_edition(self, edition: Edition) -> Self {
        let game = if edition == Edition::One { Game::default() } else { self.game };
        Self::new(edition, self.origin, game)
    }

    /// The cave that `game` has for the same day or seed.
    ///
    /// Edition 1 knows no games, so a cave of that edition becomes one of [`Edition::Two`].
    #[must_use]
    pub fn with_game(self, game: &Game) -> Self {
        Self::new(self.edition.max(Edition::Two), self.origin, game.clone())
    }

    /// Its game, unless it is the cave that everyone has.
    pub fn game(&self) -> Option<&Game> {
        Some(&self.game).filter(|&game| *game != Game::default())
    }

    /// The rules that it follows.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Its day, unless it was made [from a seed](Self::from_seed).
    pub fn day(&self) -> Option<Day> {
        match self.origin {
            Origin::Day(day) => Some(day),
            Origin::Seed(_) => None,
        }
    }

    /// Its seed. That of 2026-09-15 is 20260915, in any game.
    pub fn seed(&self) -> u32 {
        self.origin.seed()
    }

    /// Its flavour.
    pub fn archetype(&self) -> Archetype {
        self.archetype
    }

    /// The walls at `x`.
    #[inline]
    pub fn bounds(&self, x: f64) -> Bounds {
        self.corridor().walls(confine(x))
    }

    /// Writes the walls at each of `xs` to `bounds`, until either slice ends.
    ///
    /// The bits are those of [`bounds`](Self::bounds). It is faster where neighbours in `xs` are
    /// close, as the columns of a screen are.
    ///
    /// ```
    /// use tunl_cave::{Bounds, Cave, Edition};
    ///
    /// let cave = Cave::from_seed(7).with_edition(Edition::Two);
    /// let xs: [f64; 240] = std::array::from_fn(|column| 20_000.0 + 4.0 * column as f64);
    /// let mut walls = [Bounds::default(); 240];
    /// cave.fill_bounds(&xs, &mut walls);
    /// assert_eq!(walls[100], cave.bounds(20_400.0));
    /// ```
    pub fn fill_bounds(&self, xs: &[f64], bounds: &mut [Bounds]) {
        self.corridor().fill(xs, bounds);
    }

    /// The walls at `x` of the baseline, the corridor of two waves without the deep features.
    ///
    /// They are the same as [`bounds`](Self::bounds) up to [`DEEP_START`](crate::DEEP_START), and
    /// never further apart. Like the [phases](Self::phases), the jitters and the
    /// [streams](Self::stream), they follow from the seed and the game alone, and are the same in
    /// editions 1 and 2. A later edition need not build on them.
    pub fn baseline_bounds(&self, x: f64) -> Bounds {
        self.corridor().baseline(confine(x))
    }

    /// The y of the free lane at `x`. A ship within 12 of it, up or down, touches no object but
    /// coins. The walls may come nearer than that.
    pub fn lane(&self, x: f64) -> f64 {
        self.corridor().section(confine(x)).lane
    }

    /// How far the ship flies in a second at `x`, when no slow coin is at work.
    pub fn speed(&self, x: f64) -> f64 {
        let x = confine(x);
        baseline_speed(x) * pulse(x)
    }

    /// The objects whose [position](crate::Object::position) has its x in `range`, in order of x,
    /// and of kind where that ties.
    ///
    /// The cost depends on how many there are, not on how deep. To draw a screen, ask for
    /// [`Viewport::object_range`](crate::Viewport::object_range), which adds the objects that
    /// reach into it.
    pub fn objects(&self, range: Range<f64>) -> Objects<'_> {
        Objects::new(&self.plan, range)
    }

    /// The phases of the slow wave and the fast one in the
    /// [baseline](Self::baseline_bounds), in radians.
    pub fn phases(&self) -> [f64; 2] {
        self.corridor().phases
    }

    /// The factor on both waves' amplitudes in the [baseline](Self::baseline_bounds), from
    /// 0.92 to 1.08.
    pub fn amplitude_jitter(&self) -> f64 {
        self.corridor().amplitude_jitter
    }

    /// The factor on both waves' frequencies in the [baseline](Self::baseline_bounds), from
    /// 0.92 to 1.08.
    pub fn frequency_jitter(&self) -> f64 {
        self.corridor().frequency_jitter
    }

    /// A copy of one of the streams that place objects, at its start.
    ///
    /// Like the [baseline](Self::baseline_bounds), it follows from the seed and the game alone.
    pub fn stream(&self, kind: StreamKind) -> Stream {
        Stream::salted(self.corridor().seed, kind)
    }

    #[inline]
    pub(crate) fn corridor(&self) -> &Corridor {
        &self.plan.corridor
    }

    #[cfg(test)]
    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    #[cfg(feature = "svg")]
    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// What the rest follows from.
    fn identity(&self) -> (Edition, Origin, &Game) {
        (self.edition, self.origin, &self.game)
    }
}

impl PartialEq for Cave {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Cave {}

impl Hash for Cave {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => write!(f, "{day}"),
            Self::Seed(seed) => write!(f, "seed {seed}"),
        }
    }
}

/// `2026-09-15` or `seed 7`, then the edition and the game if it is not of the first edition.
impl fmt::Display for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.origin)?;
        if self.edition != Edition::One {
            write!(f, " (edition {}", self.edition.number())?;
            self.game.describe(f)?;
            f.write_str(")")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cave({self})")
    }
}
