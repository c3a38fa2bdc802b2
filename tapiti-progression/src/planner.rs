//! Where to put locks and their items so that every one is needed and none can be missed.

use alloc::vec;
use alloc::vec::Vec;

use crate::{EdgeId, Error, Graph, NONE, VertexId};

/// An edge that a lock must close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crossing {
    /// The edge.
    pub edge: EdgeId,
    /// Its end on the start's side, which is always a room.
    pub near: VertexId,
}

/// A room where a lock's item may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Site {
    /// The room.
    pub room: VertexId,
    /// The room hops to it from the nearest vertex of the main path, [`Graph::path_by_hops`].
    pub hops_off_path: u32,
}

/// One lock of a plan: the edges to close, and the rooms that may hold its item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    radius: u32,
    crossings: Vec<Crossing>,
    sites: Vec<Site>,
}

impl Cut {
    /// The room hops from the start to the near end of each crossing.
    pub fn radius(&self) -> u32 {
        self.radius
    }

    /// The edges that must all be locked, in ascending order. No edge is in two cuts of a plan.
    pub fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }

    /// The rooms between the cut before and this one, in ascending order. There is at least one.
    ///
    /// The start is among those of the first cut.
    pub fn sites(&self) -> &[Site] {
        &self.sites
    }

    /// A good default: the site furthest off the main path, and of those the highest id.
    pub fn deepest_site(&self) -> VertexId {
        self.sites
            .iter()
            .max_by_key(|site| site.hops_off_path)
            .map_or(VertexId(0), |site| site.room)
    }
}

/// Plans `count` locks, spread evenly from start to goal, nearest first.
///
/// Lock all of each cut's crossings with an item of its own, and put that item at any one of its
/// sites. The level can then be finished, every item is needed, and every place that was joined to
/// the start can be reached, however many cycles the graph has. The time is linear in the graph.
///
/// Cut `i`, from 0, has the [radius](nested_cuts_at) ⌊(`i` + 1) · hops / (`count` + 1)⌋.
///
/// ```
/// # use tapiti_progression::{Budget, Graph, ItemKind, Level, nested_cuts};
/// let graph = Graph::from_edges([(0, 1), (0, 2), (1, 3), (2, 3), (3, 4), (3, 5), (4, 6)])?;
/// let cuts = nested_cuts(&graph, 0, 6, 2)?;
/// let mut level = Level::builder(graph, 0, 6);
/// for cut in &cuts {
///     let key = level.add_item(ItemKind::Key, "");
///     level.put(key, cut.deepest_site());
///     for crossing in cut.crossings() {
///         level.require(crossing.edge, key);
///     }
/// }
/// let level = level.build()?;
/// assert!(level.check(Budget::default()).is_safe());
/// assert_eq!(level.optional_items(Budget::default())?, []);
/// # Ok::<(), tapiti_progression::Error>(())
/// ```
///
/// # Errors
///
/// If there are more locks than room hops from start to goal, an id is out of range, the start is
/// a junction, or no path leads to the goal.
pub fn nested_cuts(
    graph: &Graph,
    start: impl Into<VertexId>,
    goal: impl Into<VertexId>,
    count: usize,
) -> Result<Vec<Cut>, Error> {
    plan(graph, start.into(), goal.into(), |hops| {
        if count > hops as usize {
            return Err(Error::TooManyLocks { asked: count, hops });
        }
        let count = count as u64;
        Ok((1..=count).map(|nth| (nth * u64::from(hops) / (count + 1)) as u32).collect())
    })
}

/// As [`nested_cuts`], with the caller's choice of radii, in ascending order.
///
/// Take away every room within a radius of hops from the start. What is then still joined to the
/// goal lies beyond that cut, and all the rest before it.
///
/// # Errors
///
/// If the radii do not rise or are not below the hops to the goal, and as [`nested_cuts`].
pub fn nested_cuts_at(
    graph: &Graph,
    start: impl Into<VertexId>,
    goal: impl Into<VertexId>,
    radii: &[u32],
) -> Result<Vec<Cut>, Error> {
    plan(graph, start.into(), goal.into(), |hops| {
        let mut least = 0;
        for &radius in radii {
            if !(least..hops).contains(&radius) {
                return Err(Error::BadRadius { radius, hops });
            }
            least = radius + 1;
        }
        Ok(radii.to_vec())
    })
}

fn plan(
    graph: &Graph,
    start: VertexId,
    goal: VertexId,
    choose_radii: impl FnOnce(u32) -> Result<Vec<u32>, Error>,
) -> Result<Vec<Cut>, Error> {
    let path = graph.path_by_hops(start, goal)?;
    if !graph.is_room(start) {
        return Err(Error::StartIsJunction { start });
    }
    let cut = |radius| Cut { radius, crossings: Vec::new(), sites: Vec::new() };
    let mut cuts: Vec<_> = choose_radii(path.hops())?.into_iter().map(cut).collect();
    let zones = flood_from_goal(graph, goal, &graph.hops_from(start)?, &mut cuts);
    for (room, off_path) in graph.vertices().zip(graph.hops_from_nearest(path.vertices())?) {
        if let (Some(cut), Some(hops_off_path)) =
            (cuts.get_mut(zones[room.index()] as usize), off_path)
            && graph.is_room(room)
        {
            cut.sites.push(Site { room, hops_off_path });
        }
    }
    Ok(cuts)
}

/// Fills in each cut's crossings, furthest first. Returns how many cuts lie before each vertex.
fn flood_from_goal(
    graph: &Graph,
    goal: VertexId,
    hops: &[Option<u32>],
    cuts: &mut [Cut],
) -> Vec<u32> {
    let mut zones = vec![NONE; graph.vertex_count()];
    let mut stack = vec![goal];
    for zone in (0..=cuts.len()).rev() {
        let radius = zone.checked_sub(1).map(|before| cuts[before].radius);
        let mut crossings = Vec::new();
        while let Some(vertex) = stack.pop() {
            if zones[vertex.index()] != NONE {
                continue;
            }
            zones[vertex.index()] = zone as u32;
            for (edge, next) in graph.neighbors(vertex) {
                if graph.is_room(next) && hops[next.index()] <= radius {
                    crossings.push(Crossing { edge, near: next });
                } else if zones[next.index()] == NONE {
                    stack.push(next);
                }
            }
        }
        if let Some(before) = zone.checked_sub(1) {
            stack.extend(crossings.iter().map(|crossing| crossing.near));
            crossings.sort_by_key(|crossing| crossing.edge);
            cuts[before].crossings = crossings;
        }
    }
    zones
}
