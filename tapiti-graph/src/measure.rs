//! Measures by name, and the score that holds them against targets.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::main_path::Survey;
use crate::{Error, Graph, Profile, VertexId};

/// A number that describes a level with a start and a goal. See [`Profile::measure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Measure {
    /// [`Graph::cycle_count`].
    Cycles,
    /// [`Graph::girth`], or 0 where there is no cycle.
    Girth,
    /// The edge-disjoint routes from the start to the goal.
    ExitRoutes,
    /// The fewest room hops from the start to the goal.
    Hops,
    /// The least length of a walk from the start to the goal.
    Length,
    /// [`Graph::diameter`].
    Diameter,
    /// The number of [`Graph::bridges`].
    Bridges,
    /// The number of [`Graph::articulations`].
    Articulations,
    /// [`Graph::average_degree`].
    AverageDegree,
    /// [`Graph::max_degree`].
    MaxDegree,
    /// The number of [`Graph::dead_ends`].
    DeadEnds,
    /// The number of branches that are at least [`Profile::min_branch_depth`] deep.
    Branches,
    /// The number of [detours](crate::MainPath::detours).
    Detours,
    /// λ2, weighted by [`Profile::junction_conductance`].
    AlgebraicConnectivity,
    /// [`Graph::room_count`].
    Rooms,
    /// [`Graph::junction_count`].
    Junctions,
    /// The number of [`Graph::edges`].
    Corridors,
    /// The rooms entered on the shortest win, each as often as it is entered.
    ///
    /// This and the next two are the measures of play, [of a win](Self::of_win) that passes each door
    /// by its rules. On a bare graph, that is the path of fewest hops.
    WinHops,
    /// The share of those hops that lead into a room entered before, from 0 to 1.
    Backtracking,
    /// The share of the rooms that the shortest win does not enter, from 0 to 1.
    OptionalRooms,
}

impl Measure {
    /// Every measure. Later releases may add more at the end.
    pub const ALL: &[Self] = &[
        Self::Cycles,
        Self::Girth,
        Self::ExitRoutes,
        Self::Hops,
        Self::Length,
        Self::Diameter,
        Self::Bridges,
        Self::Articulations,
        Self::AverageDegree,
        Self::MaxDegree,
        Self::DeadEnds,
        Self::Branches,
        Self::Detours,
        Self::AlgebraicConnectivity,
        Self::Rooms,
        Self::Junctions,
        Self::Corridors,
        Self::WinHops,
        Self::Backtracking,
        Self::OptionalRooms,
    ];

    /// Its name in files, such as `exit_routes`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cycles => "cycles",
            Self::Girth => "girth",
            Self::ExitRoutes => "exit_routes",
            Self::Hops => "hops",
            Self::Length => "length",
            Self::Diameter => "diameter",
            Self::Bridges => "bridges",
            Self::Articulations => "articulations",
            Self::AverageDegree => "average_degree",
            Self::MaxDegree => "max_degree",
            Self::DeadEnds => "dead_ends",
            Self::Branches => "branches",
            Self::Detours => "detours",
            Self::AlgebraicConnectivity => "algebraic_connectivity",
            Self::Rooms => "rooms",
            Self::Junctions => "junctions",
            Self::Corridors => "corridors",
            Self::WinHops => "win_hops",
            Self::Backtracking => "backtracking",
            Self::OptionalRooms => "optional_rooms",
        }
    }

    /// Whether it is taken of a win, and not of the network alone.
    pub const fn is_of_play(self) -> bool {
        matches!(self, Self::WinHops | Self::Backtracking | Self::OptionalRooms)
    }

    /// A measure of play, given the vertices along a win. Any other measure counts as the hops.
    pub fn of_win(self, graph: &Graph, win: &[VertexId]) -> f64 {
        let mut rooms = Vec::from_iter(win.iter().copied().filter(|&it| graph.is_room(it)));
        let visits = rooms.len();
        rooms.sort_unstable();
        rooms.dedup();
        let entered = rooms.len();
        let (hops, all) = (visits.saturating_sub(1), graph.room_count());
        match self {
            Self::Backtracking => (visits - entered) as f64 / hops.max(1) as f64,
            Self::OptionalRooms => (all - entered) as f64 / all.max(1) as f64,
            _ => hops as f64,
        }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads its [name](Measure::name), in any letter case and with `-` for `_`.
impl FromStr for Measure {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let name = name.to_ascii_lowercase().replace('-', "_");
        Self::ALL.iter().copied().find(|it| it.name() == name).ok_or(Error::UnknownMeasure)
    }
}

/// A value that a measure should be near, and how much that matters.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Target {
    /// What is measured.
    pub measure: Measure,
    /// What it should be, within ±10¹⁵.
    pub value: f64,
    /// From 0 to 10¹⁵. It is 1 where a file gives none.
    #[cfg_attr(feature = "serde", serde(default = "crate::stored::one"))]
    pub weight: f64,
}

impl Target {
    /// A target with its weight.
    pub const fn new(measure: Measure, value: f64, weight: f64) -> Self {
        Self { measure, value, weight }
    }
}

impl Profile {
    /// One measure of a level, as [`Profile::score`] takes it.
    ///
    /// # Errors
    ///
    /// If an id is out of range, the measure needs a path and there is none, or it passes a limit.
    pub fn measure(
        &self,
        measure: Measure,
        graph: &Graph,
        start: impl Into<VertexId>,
        goal: impl Into<VertexId>,
    ) -> Result<f64, Error> {
        let (start, goal) = (graph.vertex(start)?, graph.vertex(goal)?);
        Ok(match measure {
            Measure::Cycles => graph.cycle_count().into(),
            Measure::Girth => graph.girth().unwrap_or(0).into(),
            Measure::ExitRoutes => graph.edge_flow(start, goal, u32::MAX).value.into(),
            Measure::Hops => graph.path_by_hops(start, goal)?.hops().into(),
            Measure::Length => graph.path_by_length(start, goal)?.length(),
            Measure::Diameter => graph.diameter()?.into(),
            Measure::Bridges => graph.bridges().len() as f64,
            Measure::Articulations => graph.articulations().len() as f64,
            Measure::AverageDegree => graph.average_degree(),
            Measure::MaxDegree => graph.max_degree().into(),
            Measure::DeadEnds => graph.dead_ends().len() as f64,
            Measure::Branches => {
                let path = graph.path_by_hops(start, goal)?;
                Survey::new(graph, &path).count_branches(graph, &path, self.min_branch_depth).into()
            }
            Measure::Detours => graph.main_path(start, goal)?.detours().len() as f64,
            Measure::AlgebraicConnectivity => {
                graph.algebraic_connectivity_with_junctions(self.junction_conductance)?
            }
            Measure::Rooms => graph.room_count() as f64,
            Measure::Junctions => graph.junction_count() as f64,
            Measure::Corridors => graph.edges().len() as f64,
            Measure::WinHops | Measure::Backtracking | Measure::OptionalRooms => {
                measure.of_win(graph, graph.path_by_hops(start, goal)?.vertices())
            }
        })
    }

    /// How far a level is from the [`targets`](Profile::targets) (J). Lower is better; 0 is exact.
    ///
    /// It is the sum, in the targets' order, of weight · |measure − value| / max(|value|, 1).
    /// Only measures with a weight above 0 are taken, and each only once.
    ///
    /// ```
    /// # use tapiti_graph::{Graph, Measure, Profile, Target};
    /// let mut profile = Profile::default();
    /// profile.targets = vec![Target::new(Measure::Hops, 4.0, 1.0)];
    /// let graph = Graph::from_edges([(0, 1), (1, 2), (2, 3)])?;
    /// assert_eq!(profile.score(&graph, 0, 3)?, 0.25);
    /// # Ok::<(), tapiti_graph::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Profile::validate`] and [`Profile::measure`].
    pub fn score(
        &self,
        graph: &Graph,
        start: impl Into<VertexId>,
        goal: impl Into<VertexId>,
    ) -> Result<f64, Error> {
        self.validate()?;
        let (start, goal) = (graph.vertex(start)?, graph.vertex(goal)?);
        self.score_by(|measure| self.measure(measure, graph, start, goal))
    }

    /// The [score](Self::score) of a level that `measure` measures, such as one with locks.
    ///
    /// # Errors
    ///
    /// As [`Profile::validate`] and `measure`.
    pub fn score_by(&self, measure: impl Fn(Measure) -> Result<f64, Error>) -> Result<f64, Error> {
        self.validate()?;
        let (mut score, mut known) = (0.0, [None; Measure::ALL.len()]);
        for target in self.targets.iter().filter(|target| target.weight > 0.0) {
            let measured = match &mut known[target.measure as usize] {
                Some(measured) => *measured,
                unknown => *unknown.insert(measure(target.measure)?),
            };
            let miss = (measured - target.value).abs();
            let scale = if target.value.abs() > 1.0 { target.value.abs() } else { 1.0 };
            score += target.weight * miss / scale;
        }
        Ok(score)
    }
}
