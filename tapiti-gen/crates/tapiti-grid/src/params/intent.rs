//! The parameters that say how a floor should play.

use alloc::vec::Vec;

use tapiti_floor::Objective;
use tapiti_graph::Stretch;

/// The shape of the network.
///
/// The `min_` fields, `cycles` and `bottleneck` are requirements: a floor that misses one is not
/// valid. The *main path* is a shortest way from the start to the stairs, counted in rooms entered.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct TopologyParams {
    /// Which pairs of rooms are tried first. Others are tried only where those do not suffice.
    pub proximity: Pairing,
    /// How far apart the centres of a pair may be, for [`Pairing::Delaunay`] and [`Pairing::Near`]:
    /// at most four times the shorter side of a cell.
    pub radius: u32,
    /// The cycles wished for, as a fraction of those that would fit: 0 to 1.
    pub cycle_density: f64,
    /// An exact number of independent cycles, in place of the density.
    pub cycles: Option<u32>,
    /// The fewest branches: parts off the main path that one corridor joins to it.
    pub min_branches: u32,
    /// How many rooms deep a branch must be to count.
    pub min_branch_depth: u32,
    /// The fewest routes to the stairs that share no corridor: 1 to 4.
    pub min_exit_routes: u32,
    /// The fraction of the main path after which those routes are asked for: 0 to 1.
    pub routes_from: f64,
    /// The fewest corridors at the busiest room or junction: at most 12.
    pub min_hub_degree: u32,
    /// The fewest corridors in any cycle.
    pub min_girth: u32,
    /// The fewest corridors in the longest cycle.
    pub min_loop: u32,
    /// A stretch of the main path in which some place lies on every route to the stairs.
    pub bottleneck: Option<Stretch>,
}

impl Default for TopologyParams {
    fn default() -> Self {
        Self {
            proximity: Pairing::Gabriel,
            radius: 600,
            cycle_density: 0.3,
            cycles: None,
            min_branches: 0,
            min_branch_depth: 1,
            min_exit_routes: 1,
            routes_from: 0.0,
            min_hub_degree: 0,
            min_girth: 0,
            min_loop: 0,
            bottleneck: None,
        }
    }
}

/// A rule for which rooms count as neighbours, by their centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Pairing {
    /// No other room is nearer to both. This gives the fewest pairs.
    #[cfg_attr(feature = "serde", serde(rename = "rng"))]
    RelativeNeighborhood,
    /// No other room is in the disc that has the two on its diameter.
    Gabriel,
    /// They are Delaunay neighbours within the radius.
    Delaunay,
    /// They are within the radius. This gives the most pairs, diagonal ones among them.
    Near,
}

/// Where the stairs may be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct StairsParams {
    /// The most doors of the stairs room. It counts as at least
    /// [`min_exit_routes`](TopologyParams::min_exit_routes).
    pub max_doors: u32,
    /// The fewest rooms entered on the way from the start, the stairs included.
    pub min_hops: u32,
}

impl Default for StairsParams {
    fn default() -> Self {
        Self { max_doors: 1, min_hops: 3 }
    }
}

/// What must be found or done before the stairs can be reached.
///
/// Each key and switch opens a lock that no route avoids, and lies before it. Each lock takes a hop
/// of the main path, so the stairs are put at least that far away. As long as that is within
/// [`min_hops`](StairsParams::min_hops), locks move no wall.
///
/// An item lies by preference far down a branch. Where no other room comes between two locks, it
/// lies beside its own lock, or in the start; more `min_hops` makes that rare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct ProgressionParams {
    /// How many keys: at most 8.
    pub keys: u32,
    /// How many switches: at most 8.
    pub switches: u32,
    /// What every corridor to the stairs requires, each at most once. Any needs two hops.
    pub objectives: Vec<Objective>,
}
