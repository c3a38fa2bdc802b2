//! The cave: a few numbers that answer any question about any x.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use crate::corridor::Corridor;
use crate::deep::{Reshaping, pulse};
use crate::random::seed_chain;
use crate::world::{baseline_speed, confine};
use crate::{Archetype, Bounds, Day, Edition, Objects, Stream, StreamKind};

/// An endless cave. It stores no level, and its answers never depend on earlier questions.
///
/// Every method takes an x below 0 or NaN as 0, and one past [`WORLD_END`](crate::WORLD_END) as
/// that end. Two caves are equal when they have the same edition and the same day, or the same
/// edition and were made from the same seed. That is also all that serde stores.
///
/// ```
/// use tunl_cave::{Archetype, Cave, Day};
///
/// let cave = Cave::daily(Day::from_ymd(2026, 9, 15)?);
/// assert_eq!(cave.archetype(), Archetype::ChicaneDay);
///
/// let walls = cave.bounds(40_000.0);
/// assert!(walls.top < walls.bottom);
/// for object in cave.objects(40_000.0..41_000.0) {
///     println!("a {} at {}", object.kind(), object.position());
/// }
/// # Ok::<(), tunl_cave::DayError>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Cave {
    edition: Edition,
    day: Option<Day>,
    seed: u32,
    archetype: Archetype,
    pub(crate) corridor: Corridor,
    pub(crate) streams: Streams,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Streams {
    pub(crate) stalactite: Stream,
    pub(crate) coin: Stream,
    pub(crate) mine: Stream,
    pub(crate) cannon: Stream,
}

// No number in a cave is NaN.
impl Eq for Cave {}

impl Hash for Cave {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.edition, self.day, self.seed).hash(state);
    }
}

impl Cave {
    /// The cave that everyone flies on `day`, in [`Edition::One`].
    pub fn daily(day: Day) -> Self {
        Self { day: Some(day), ..Self::from_seed(day.number()) }
    }

    /// A cave for practice, or one that the date does not give away, in [`Edition::One`].
    ///
    /// The seed 20260915 has the walls and objects of 2026-09-15, but it is not equal to that
    /// day's cave, and a replay of one does not verify on the other.
    ///
    /// A seed is no cryptographic secret. It has 32 bits and the generator hides nothing, so whoever
    /// sees a little of the cave, or its fingerprint, can find the seed by trying them all.
    pub fn from_seed(seed: u32) -> Self {
        let [waves @ .., archetype] = seed_chain(seed);
        let stream = |kind| Stream::salted(seed, kind);
        Self {
            edition: Edition::One,
            day: None,
            seed,
            archetype: Archetype::from_word(archetype),
            corridor: Corridor::new(seed, waves),
            streams: Streams {
                stalactite: stream(StreamKind::Stalactite),
                coin: stream(StreamKind::Coin),
                mine: stream(StreamKind::Mine),
                cannon: stream(StreamKind::Cannon),
            },
        }
    }

    /// The cave of the same day or seed under the rules of `edition`.
    #[must_use]
    pub fn with_edition(self, edition: Edition) -> Self {
        Self { edition, ..self }
    }

    /// The rules that it follows.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Its day, unless it was made [from a seed](Self::from_seed).
    pub fn day(&self) -> Option<Day> {
        self.day
    }

    /// Its seed. That of 2026-09-15 is 20260915.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Its flavour.
    pub fn archetype(&self) -> Archetype {
        self.archetype
    }

    /// The walls at `x`.
    #[inline]
    pub fn bounds(&self, x: f64) -> Bounds {
        self.corridor.walls(confine(x))
    }

    /// Writes the walls at each of `xs` to `bounds`, until either slice ends.
    ///
    /// The bits are those of [`bounds`](Self::bounds). It is faster where neighbours in `xs` are
    /// close, as the columns of a screen are.
    ///
    /// ```
    /// use tunl_cave::{Bounds, Cave};
    ///
    /// let cave = Cave::from_seed(7);
    /// let xs: [f64; 240] = std::array::from_fn(|column| 20_000.0 + 4.0 * column as f64);
    /// let mut walls = [Bounds::default(); 240];
    /// cave.fill_bounds(&xs, &mut walls);
    /// assert_eq!(walls[100], cave.bounds(20_400.0));
    /// ```
    pub fn fill_bounds(&self, xs: &[f64], bounds: &mut [Bounds]) {
        self.corridor.fill(xs, bounds);
    }

    /// The walls at `x` of edition 1's baseline, the corridor of two waves without the deep
    /// features.
    ///
    /// In that edition they are the same as [`bounds`](Self::bounds) up to
    /// [`DEEP_START`](crate::DEEP_START), and never further apart. Like the [phases](Self::phases),
    /// the jitters and the [streams](Self::stream), they follow from the seed alone, and a later
    /// edition need not build on them.
    pub fn baseline_bounds(&self, x: f64) -> Bounds {
        self.corridor.reshaped(confine(x), Reshaping::NONE).walls
    }

    /// The y of the free lane at `x`. A ship within 12 of it, up or down, touches no object but
    /// coins. The walls may come nearer than that.
    pub fn lane(&self, x: f64) -> f64 {
        self.corridor.section(confine(x)).lane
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
        Objects::new(self, range)
    }

    /// A digest of the walls, speeds and objects in `range`, to pin a cave in a test.
    ///
    /// It is the same on every target, with any features, in every release.
    ///
    /// ```
    /// let cave = tunl_cave::Cave::daily("2026-09-15".parse()?);
    /// assert_eq!(cave.fingerprint(0.0..100_000.0), 0xf79311bb209964b4);
    /// # Ok::<(), tunl_cave::DayError>(())
    /// ```
    pub fn fingerprint(&self, range: Range<f64>) -> u64 {
        crate::fingerprint::fingerprint(self, range)
    }

    /// The phases of the slow wave and the fast one in edition 1's
    /// [baseline](Self::baseline_bounds), in radians.
    pub fn phases(&self) -> [f64; 2] {
        self.corridor.phases
    }

    /// The factor on both waves' amplitudes in edition 1's [baseline](Self::baseline_bounds), from
    /// 0.92 to 1.08.
    pub fn amplitude_jitter(&self) -> f64 {
        self.corridor.amplitude_jitter
    }

    /// The factor on both waves' frequencies in edition 1's [baseline](Self::baseline_bounds), from
    /// 0.92 to 1.08.
    pub fn frequency_jitter(&self) -> f64 {
        self.corridor.frequency_jitter
    }

    /// A copy of one of the streams that place objects in edition 1, at its start.
    ///
    /// Like the [baseline](Self::baseline_bounds), it follows from the seed alone.
    pub fn stream(&self, kind: StreamKind) -> Stream {
        Stream::salted(self.seed, kind)
    }
}

/// `2026-09-15` or `seed 7`, with the edition if it is not the first.
impl fmt::Display for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.day {
            Some(day) => write!(f, "{day}")?,
            None => write!(f, "seed {}", self.seed)?,
        }
        if self.edition != Edition::One {
            write!(f, " (edition {})", self.edition.number())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cave({self})")
    }
}
