//! What a level's topology is asked to be.

mod unmet;

use alloc::vec::Vec;
use core::cell::LazyCell;

pub use unmet::Unmet;

use crate::error::in_range;
use crate::main_path::Survey;
use crate::spectrum::MAX_WEIGHT;
use crate::{EdgeId, Error, Graph, LoopSearch, Path, Target, VertexId};

/// A part of the main path, as fractions of its edges.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Stretch {
    /// Where it begins: 0 is the start.
    pub from: f64,
    /// Where it ends: 1 is the goal.
    pub to: f64,
}

/// A design intent: requirements that a level must meet, and targets that rank those that do.
///
/// The default asks only for a path from start to goal. What is not set costs nothing to check.
/// In a file a missing field takes its default, and an unknown one is an error.
///
/// ```
/// # use tapiti_graph::{Graph, Profile};
/// let mut profile = Profile::default();
/// profile.min_exit_routes = 2;
/// // There is a cycle, but it leads nowhere.
/// let graph = Graph::from_edges([(0, 1), (1, 2), (1, 3), (3, 4), (4, 1)])?;
/// let unmet = profile.check(&graph, 0, 2)?;
/// assert_eq!(unmet[0].to_string(), "min_exit_routes asks for 2, but the level has 1");
/// # Ok::<(), tapiti_graph::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Profile {
    /// The fewest room hops from start to goal.
    pub min_hops: u32,
    /// The exact number of independent cycles.
    pub cycles: Option<u32>,
    /// The fewest branches off the main path.
    pub min_branches: u32,
    /// The room hops that a branch must be deep to count. Default 1.
    pub min_branch_depth: u32,
    /// The fewest edge-disjoint routes to the goal. Default 1, which any path meets.
    pub min_exit_routes: u32,
    /// Where those routes begin, as a fraction of the main path's edges: rounded down, and at
    /// least one edge before the goal. Default 0, the start.
    pub routes_from: f64,
    /// Some room or junction has at least this degree.
    pub min_hub_degree: u32,
    /// No cycle has fewer edges than this.
    pub min_girth: u32,
    /// Some simple cycle has at least this many edges.
    pub min_loop: u32,
    /// The steps that [`Graph::find_loop`] may take for `min_loop`. Default 2,000,000.
    pub loop_budget: u32,
    /// Every route passes one vertex in this stretch, rounded inward, besides start and goal.
    pub bottleneck: Option<Stretch>,
    /// What [`Profile::score`] holds a level against.
    pub targets: Vec<Target>,
    /// The weight of a junction's arms in λ2, where other edges weigh 1. Default 1.
    pub junction_conductance: f64,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            min_hops: 0,
            cycles: None,
            min_branches: 0,
            min_branch_depth: 1,
            min_exit_routes: 1,
            routes_from: 0.0,
            min_hub_degree: 0,
            min_girth: 0,
            min_loop: 0,
            loop_budget: 2_000_000,
            bottleneck: None,
            targets: Vec::new(),
            junction_conductance: 1.0,
        }
    }
}

impl Profile {
    /// Checks the profile's own numbers.
    ///
    /// # Errors
    ///
    /// If a fraction, target or weight is outside its range, or a stretch ends before it begins.
    pub fn validate(&self) -> Result<(), Error> {
        in_range("routes_from", self.routes_from, 0.0, 1.0)?;
        in_range("junction_conductance", self.junction_conductance, 0.0, MAX_WEIGHT)?;
        if let Some(Stretch { from, to }) = self.bottleneck {
            in_range("bottleneck.from", from, 0.0, 1.0)?;
            in_range("bottleneck.to", to, from, 1.0)?;
        }
        for target in &self.targets {
            in_range("a target's value", target.value, -MAX_WEIGHT, MAX_WEIGHT)?;
            in_range("a target's weight", target.weight, 0.0, MAX_WEIGHT)?;
        }
        Ok(())
    }

    /// The requirements that a level fails, in the order of the fields. Empty if it meets all.
    ///
    /// The main path is [`Graph::path_by_hops`].
    ///
    /// # Errors
    ///
    /// If the profile is not [valid](Profile::validate), an id is out of range, or no path leads
    /// to the goal.
    pub fn check(
        &self,
        graph: &Graph,
        start: impl Into<VertexId>,
        goal: impl Into<VertexId>,
    ) -> Result<Vec<Unmet>, Error> {
        self.validate()?;
        Ok(self.unmet(graph, &graph.path_by_hops(start, goal)?, 0))
    }

    /// As [`Profile::check`], for a caller that already knows the main path, and perhaps a loop.
    ///
    /// `main_path` is taken to be a shortest one. If `known_loop`, in any order, has the edges
    /// that `min_loop` asks for, no loop is searched for. It may be empty.
    ///
    /// # Errors
    ///
    /// If the profile is not [valid](Profile::validate), or the path or the loop is not one of
    /// this graph.
    pub fn check_along(
        &self,
        graph: &Graph,
        main_path: &Path,
        known_loop: &[EdgeId],
    ) -> Result<Vec<Unmet>, Error> {
        self.validate()?;
        let path = graph.path_along(main_path.start(), main_path.edges())?;
        let mut pairs = path.vertices().iter().zip(main_path.vertices()).skip(1);
        if let Some(step) = pairs.position(|(here, given)| here != given) {
            return Err(Error::ForeignPath { edge: path.edges()[step] });
        }
        if !known_loop.is_empty() {
            graph.loop_along(known_loop)?;
        }
        Ok(self.unmet(graph, &path, known_loop.len() as u32))
    }

    fn unmet(&self, graph: &Graph, path: &Path, known_loop: u32) -> Vec<Unmet> {
        let survey = LazyCell::new(|| Survey::new(graph, path));
        let depth = self.min_branch_depth;
        let results = [
            short_of(self.min_hops, || path.hops())
                .map(|(asked, found)| Unmet::Hops { asked, found }),
            self.cycles.and_then(|asked| {
                let found = graph.cycle_count();
                (found != asked).then_some(Unmet::Cycles { asked, found })
            }),
            short_of(self.min_branches, || survey.count_branches(graph, path, depth))
                .map(|(asked, found)| Unmet::Branches { asked, found, depth }),
            self.unmet_routes(graph, path),
            short_of(self.min_hub_degree, || graph.max_degree())
                .map(|(asked, found)| Unmet::HubDegree { asked, found }),
            graph
                .girth_below(self.min_girth)
                .map(|found| Unmet::Girth { asked: self.min_girth, found }),
            self.unmet_loop(graph, known_loop),
            self.bottleneck.and_then(|asked| unmet_bottleneck(asked, path, &survey.bottlenecks)),
        ];
        results.into_iter().flatten().collect()
    }

    fn unmet_routes(&self, graph: &Graph, path: &Path) -> Option<Unmet> {
        let asked = self.min_exit_routes;
        if asked <= 1 {
            return None;
        }
        let fork = path.position_at(self.routes_from).min(path.edges().len().saturating_sub(1));
        let found = graph.edge_flow(path.vertices()[fork], path.end(), asked).value;
        (found < asked).then_some(Unmet::ExitRoutes { asked, found })
    }

    fn unmet_loop(&self, graph: &Graph, known: u32) -> Option<Unmet> {
        let asked = self.min_loop;
        if known >= asked {
            return None;
        }
        let (seen, proved) = match graph.find_loop(asked, self.loop_budget.into()) {
            LoopSearch::Found(_) => return None,
            LoopSearch::Absent { longest_seen } => (longest_seen, true),
            LoopSearch::Unknown { longest_seen } => (longest_seen, false),
        };
        Some(Unmet::Loop { asked, found: seen.max(known), proved })
    }
}

/// Asked and found, if too few are found. Nothing is counted if none are asked for.
fn short_of(asked: u32, count: impl FnOnce() -> u32) -> Option<(u32, u32)> {
    if asked == 0 {
        return None;
    }
    let found = count();
    (found < asked).then_some((asked, found))
}

fn unmet_bottleneck(asked: Stretch, path: &Path, bottlenecks: &[usize]) -> Option<Unmet> {
    let stretch = path.positions_between(asked.from, asked.to);
    if bottlenecks.iter().any(|position| stretch.contains(position)) {
        return None;
    }
    let middle_twice = stretch.start() + stretch.end();
    let nearest = bottlenecks.iter().min_by_key(|&&position| middle_twice.abs_diff(2 * position));
    let found = nearest.map(|&position| position as f64 / path.edges().len() as f64);
    Some(Unmet::Bottleneck { asked, found })
}
