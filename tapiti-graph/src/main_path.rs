//! The main path, and what hangs off it.

use alloc::vec;
use alloc::vec::Vec;

use crate::ids::NONE;
use crate::{EdgeId, Error, Graph, Path, VertexId};

/// A connected piece of what is left when the main path is taken away: a branch or a detour.
#[derive(Clone, Debug, PartialEq)]
pub struct Wing {
    vertices: Vec<VertexId>,
    entrances: Vec<EdgeId>,
    anchor: VertexId,
    depth: u32,
}

impl Wing {
    /// Its rooms and junctions, in ascending order.
    pub fn vertices(&self) -> &[VertexId] {
        &self.vertices
    }

    /// The edges that join it to the main path, in order along the path and then by id.
    pub fn entrances(&self) -> &[EdgeId] {
        &self.entrances
    }

    /// The vertex of the main path at its first entrance.
    pub fn anchor(&self) -> VertexId {
        self.anchor
    }

    /// The most room hops from the main path to one of its vertices.
    pub fn depth(&self) -> u32 {
        self.depth
    }
}

/// The way from start to goal, and the rest of the level as seen from it.
///
/// Branches and detours are ordered by their first entrance. What no path joins to the start is
/// neither.
///
/// ```
/// # use tapiti_graph::{Graph, VertexId};
/// let graph = Graph::from_edges([(0, 1), (1, 2), (1, 3), (3, 4), (0, 5), (5, 1)])?;
/// let main = graph.main_path(0, 2)?;
/// assert_eq!(main.path().hops(), 2);
/// assert_eq!(main.branches()[0].depth(), 2);
/// assert_eq!(main.detours()[0].vertices(), [VertexId(5)]);
/// assert_eq!(main.bottlenecks(), [VertexId(1)]);
/// # Ok::<(), tapiti_graph::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MainPath {
    path: Path,
    branches: Vec<Wing>,
    detours: Vec<Wing>,
    chords: Vec<EdgeId>,
    bottlenecks: Vec<VertexId>,
}

impl MainPath {
    /// The path itself, as [`Graph::path_by_hops`] finds it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The wings with one entrance, which the player must leave the way they came.
    pub fn branches(&self) -> &[Wing] {
        &self.branches
    }

    /// The wings with two entrances or more, be they parallel edges.
    pub fn detours(&self) -> &[Wing] {
        &self.detours
    }

    /// The edges that are not on the path but have both ends on it, in ascending order.
    pub fn chords(&self) -> &[EdgeId] {
        &self.chords
    }

    /// The vertices between start and goal that every route passes, in order along the path.
    pub fn bottlenecks(&self) -> &[VertexId] {
        &self.bottlenecks
    }
}

/// Which wing each vertex is in, and each wing's figures, without a list for each.
pub(crate) struct Survey {
    /// Each vertex's position on the path.
    positions: Vec<u32>,
    wing_of: Vec<u32>,
    /// For each wing, the number of its entrances.
    entrances: Vec<u32>,
    /// The positions on the path that every route passes, its ends left out.
    pub(crate) bottlenecks: Vec<usize>,
}

impl Survey {
    pub(crate) fn new(graph: &Graph, path: &Path) -> Self {
        let mut positions = vec![NONE; graph.vertex_count()];
        for (position, vertex) in (0..).zip(path.vertices()) {
            positions[vertex.index()] = position;
        }
        let mut wing_of = vec![NONE; graph.vertex_count()];
        let (mut entrances, mut bottlenecks, mut stack) = (Vec::new(), Vec::new(), Vec::new());
        // How far along the path one can get from the vertices before this one, without it.
        let mut furthest = 0;
        for (position, vertex) in path.vertices().iter().enumerate() {
            if furthest as usize == position && position > 0 && position < path.edges().len() {
                bottlenecks.push(position);
            }
            for first in graph.links.of(vertex.0) {
                if positions[first.to as usize] != NONE {
                    furthest = furthest.max(positions[first.to as usize]);
                } else if wing_of[first.to as usize] == NONE {
                    let (wing, mut count) = (entrances.len() as u32, 0);
                    wing_of[first.to as usize] = wing;
                    stack.push(first.to);
                    while let Some(inside) = stack.pop() {
                        for link in graph.links.of(inside) {
                            if positions[link.to as usize] != NONE {
                                furthest = furthest.max(positions[link.to as usize]);
                                count += 1;
                            } else if wing_of[link.to as usize] == NONE {
                                wing_of[link.to as usize] = wing;
                                stack.push(link.to);
                            }
                        }
                    }
                    entrances.push(count);
                }
            }
        }
        Self { positions, wing_of, entrances, bottlenecks }
    }

    fn depths(&self, graph: &Graph, path: &Path) -> Vec<u32> {
        let mut depths = vec![0; self.entrances.len()];
        for (&wing, hops) in self.wing_of.iter().zip(graph.raw_hops(path.vertices())) {
            if let Some(depth) = depths.get_mut(wing as usize) {
                *depth = hops.max(*depth);
            }
        }
        depths
    }

    pub(crate) fn count_branches(&self, graph: &Graph, path: &Path, min_depth: u32) -> u32 {
        let wings = self.entrances.iter().zip(self.depths(graph, path));
        wings.filter(|&(&entrances, depth)| entrances == 1 && depth >= min_depth).count() as u32
    }
}

impl Graph {
    /// The path with the fewest room hops, with its branches, detours, chords and bottlenecks.
    ///
    /// # Errors
    ///
    /// If an id is out of range, or no path joins the two.
    pub fn main_path(
        &self,
        start: impl Into<VertexId>,
        goal: impl Into<VertexId>,
    ) -> Result<MainPath, Error> {
        let path = self.path_by_hops(start, goal)?;
        let survey = Survey::new(self, &path);
        let depths = survey.depths(self, &path);
        let (mut wings, mut chords) = (Vec::with_capacity(depths.len()), Vec::new());
        for (position, &anchor) in path.vertices().iter().enumerate() {
            for (edge, other) in self.neighbors(anchor) {
                let wing = survey.wing_of[other.index()] as usize;
                if wing == wings.len() {
                    let (vertices, entrances) = (Vec::new(), Vec::new());
                    wings.push(Wing { vertices, entrances, anchor, depth: depths[wing] });
                }
                if let Some(wing) = wings.get_mut(wing) {
                    wing.entrances.push(edge);
                } else if survey.positions[other.index()] as usize >= position
                    && path.edges().get(position) != Some(&edge)
                {
                    chords.push(edge);
                }
            }
        }
        chords.sort_unstable();
        chords.dedup();
        for (vertex, &wing) in self.vertices().zip(&survey.wing_of) {
            if let Some(wing) = wings.get_mut(wing as usize) {
                wing.vertices.push(vertex);
            }
        }
        let (branches, detours) = wings.into_iter().partition(|wing| wing.entrances.len() == 1);
        let bottlenecks = survey.bottlenecks.iter().map(|&at| path.vertices()[at]).collect();
        Ok(MainPath { path, branches, detours, chords, bottlenecks })
    }
}
