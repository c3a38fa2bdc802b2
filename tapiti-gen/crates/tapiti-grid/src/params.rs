//! What a designer asks of the grid generator.

pub(crate) mod causes;
pub(crate) mod changes;
mod content;
pub(crate) mod feasible;
pub(crate) mod fields;
mod geometry;
mod intent;
mod mix;
mod presets;
mod ranges;
mod routes;
mod rules;
mod well_formed;

use tapiti_core::Edition;

pub use self::content::ContentParams;
pub use self::geometry::{
    CorridorParams, DoorParams, ScaffoldParams, ShapeParams, ShapeQuotas, ShapeWeights,
};
pub use self::intent::{Pairing, ProgressionParams, StairsParams, TopologyParams};
pub(crate) use self::mix::CLASSES;
pub use self::mix::ShapeMix;
pub use self::presets::{Profile, Size, Style};
pub use self::routes::{RouteParams, RouteWeights};

/// Everything that decides a floor, apart from its seed.
///
/// Start from a preset and change what you like. Lengths are in pixels, and real numbers count to
/// six decimal places. In a file, a missing field takes its value from [`Params::default`], which is
/// the medium plain preset; an unknown field is an error.
///
/// ```
/// use tapiti_gen::{Objective, Params, Profile, Size, Style};
///
/// let mut params = Params::new(Size::Large, Style::Rich).with_profile(Profile::Spine);
/// params.progression.keys = 3;
/// params.progression.objectives = vec![Objective::Boss];
/// assert!(params.check().is_ok());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Params {
    /// The rules to generate by.
    pub edition: Edition,
    /// How many times to try for a valid floor: 1 to 256.
    pub attempts: u32,
    /// The grid that rooms are laid out on.
    pub scaffold: ScaffoldParams,
    /// Which shapes rooms have.
    pub shapes: ShapeParams,
    /// Where doors may stand.
    pub doors: DoorParams,
    /// The dimensions of corridors.
    pub corridors: CorridorParams,
    /// Which routes corridors prefer.
    pub routes: RouteParams,
    /// The shape of the network.
    pub topology: TopologyParams,
    /// Where the stairs may be.
    pub stairs: StairsParams,
    /// Keys, switches and objectives.
    pub progression: ProgressionParams,
    /// Roles, leaf chambers and furniture.
    pub content: ContentParams,
}

impl Default for Params {
    fn default() -> Self {
        Self {
            edition: Edition::One,
            attempts: 16,
            scaffold: ScaffoldParams::default(),
            shapes: ShapeParams::default(),
            doors: DoorParams::default(),
            corridors: CorridorParams::default(),
            routes: RouteParams::default(),
            topology: TopologyParams::default(),
            stairs: StairsParams::default(),
            progression: ProgressionParams::default(),
            content: ContentParams::default(),
        }
    }
}

impl Params {
    /// The requirements on the network, as a profile that can check or score any graph.
    pub fn requirements(&self) -> tapiti_graph::Profile {
        let topology = &self.topology;
        let mut profile = tapiti_graph::Profile::default();
        profile.min_hops = self.stairs.min_hops;
        profile.cycles = topology.cycles;
        profile.min_branches = topology.min_branches;
        profile.min_branch_depth = topology.min_branch_depth;
        profile.min_exit_routes = topology.min_exit_routes;
        profile.routes_from = topology.routes_from;
        profile.min_hub_degree = topology.min_hub_degree;
        profile.min_girth = topology.min_girth;
        profile.min_loop = topology.min_loop;
        profile.bottleneck = topology.bottleneck;
        profile.junction_conductance = self.routes.junction_conductance.unwrap_or(1.0);
        profile
    }

    /// The room hops that must separate start and stairs: each lock takes one, and a boss a room.
    pub(crate) fn hops_needed(&self) -> u32 {
        let ProgressionParams { keys, switches, objectives } = &self.progression;
        self.stairs.min_hops.max(keys + switches).max(1 + u32::from(!objectives.is_empty()))
    }

    /// The most doors that the stairs may have.
    pub(crate) fn stairs_doors(&self) -> u32 {
        self.stairs.max_doors.max(self.topology.min_exit_routes)
    }
}
