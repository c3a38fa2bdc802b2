//! How far pilots get.

use alloc::vec::Vec;

use super::pilot::Pilot;
use super::skill::{Skill, Tier};
use crate::cave::Cave;
use crate::math::clamp;
use crate::random::Stream;

/// The distances of many runs, to tell whether players would ever see what lies at some depth.
///
/// Collect it from any distances, or [simulate](Self::simulate) them.
///
/// ```
/// use tunl_cave::{Cave, DEEP_START, Edition, Reach, Tier};
///
/// let caves = || (0..20).map(|seed| Cave::from_seed(seed).with_edition(Edition::Two));
/// let beginners = Reach::simulate(Tier::Beginner, caves(), 2);
/// let experts = Reach::simulate(Tier::Expert, caves(), 2);
/// assert_eq!(experts.distances().len(), 40);
/// assert!(experts.share_reaching(DEEP_START) > beginners.share_reaching(DEEP_START));
/// assert!(experts.median() > beginners.median());
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reach {
    distances: Vec<f64>,
}

impl Reach {
    /// The most runs that are simulated on one cave, which settle a share to within about 0.3%.
    pub const MAX_RUNS_PER_CAVE: u32 = 100_000;

    /// Has pilots of `tier` fly each cave so many times. Their seeds come from the cave and the
    /// run's number, so the result does not depend on how the caves are split between calls.
    ///
    /// A number above [`MAX_RUNS_PER_CAVE`](Self::MAX_RUNS_PER_CAVE) counts as that.
    pub fn simulate(tier: Tier, caves: impl IntoIterator<Item = Cave>, runs_per_cave: u32) -> Self {
        Self::flown(|seed| Pilot::new(tier, seed), caves, runs_per_cave)
    }

    /// The same for pilots with handicaps of your choice.
    pub fn simulate_skill(
        skill: Skill,
        caves: impl IntoIterator<Item = Cave>,
        runs_per_cave: u32,
    ) -> Self {
        Self::flown(|seed| Pilot::with_skill(skill, seed), caves, runs_per_cave)
    }

    fn flown(
        pilot: impl Fn(u32) -> Pilot + Copy,
        caves: impl IntoIterator<Item = Cave>,
        runs_per_cave: u32,
    ) -> Self {
        let runs_per_cave = runs_per_cave.min(Self::MAX_RUNS_PER_CAVE);
        let runs = caves.into_iter().flat_map(|cave| {
            let seeds = Stream::new(cave.seed());
            (0..runs_per_cave).map(move |run| pilot(seeds.get(run)).fly(&cave))
        });
        runs.map(|run| run.distance()).collect()
    }

    /// Every run's distance, shortest first.
    pub fn distances(&self) -> &[f64] {
        &self.distances
    }

    /// The share of runs, from 0 to 1, that got to `x` or further. It is 0 without runs.
    pub fn share_reaching(&self, x: f64) -> f64 {
        let short = self.distances.partition_point(|&distance| distance < x);
        (self.distances.len() - short) as f64 / self.distances.len().max(1) as f64
    }

    /// The distance of the run that is nearest to `share` of the way from the shortest to the
    /// longest, or `None` without runs. A share is kept from 0 to 1, and NaN counts as 0.
    pub fn quantile(&self, share: f64) -> Option<f64> {
        let last = self.distances.len().checked_sub(1)?;
        Some(self.distances[(clamp(share, 0.0, 1.0) * last as f64 + 0.5) as usize])
    }

    /// The middle run's distance, or `None` without runs.
    pub fn median(&self) -> Option<f64> {
        self.quantile(0.5)
    }
}

/// A distance outside the world counts as its nearer end, and NaN as 0.
impl FromIterator<f64> for Reach {
    fn from_iter<I: IntoIterator<Item = f64>>(distances: I) -> Self {
        let mut distances: Vec<f64> = distances.into_iter().map(crate::world::confine).collect();
        distances.sort_by(f64::total_cmp);
        Self { distances }
    }
}
