//! Lays the paths that the topology requirements call for, before anything else can be in the way.
//!
//! They are first sketched on a graph of which rooms are neighbours. Where a corridor of the sketch
//! turns out not to fit, that pair is struck from the graph and the sketch is made again.

mod neighbors;
mod paths;
mod sketch;
mod stops;

use tapiti_core::Seed;

use self::neighbors::Neighbors;
use self::sketch::{Sketch, sketch};
use super::landmarks::Landmarks;
use super::pairs::Pair;
use super::rooms::Rooms;
use crate::routing::network::Network;
use crate::routing::offers::Offers;
use crate::routing::router::{Effort, Router};
use crate::settings::Settings;

/// Sketches are cheap on a small floor; on a vast one they are dear and seldom fail.
const MOST_SKETCHES: usize = 32;
const FEWEST_SKETCHES: usize = 6;
const ROOMS_SKETCHED: usize = 100_000;

/// Whether a tree grown at random is unlikely to meet the requirements.
pub(super) fn needs_skeleton(settings: &Settings) -> bool {
    let topology = &settings.params.topology;
    2 * settings.params.hops_needed() > settings.grid().element_sum() as u32
        || topology.min_branches > 0
        || topology.min_exit_routes > 1
        || topology.min_hub_degree > 2
        || topology.min_loop > 0
        || topology.bottleneck.is_some()
}

/// `None` if no sketch could be built.
pub(super) fn lay_skeleton(
    empty: &Network,
    pairs: &[Pair],
    Rooms { scaffold, sites }: &Rooms,
    router: &Router,
    settings: &Settings,
    seed: Seed,
) -> Option<(Network, Landmarks)> {
    let sketches = (ROOMS_SKETCHED / sites.len()).clamp(FEWEST_SKETCHES, MOST_SKETCHES);
    // Long corridors and those that wrap around a room look forced, so they come last.
    for effort in [Effort::Quick, Effort::Thorough] {
        let mut neighbors = Neighbors::new(sites, pairs, effort, router, settings);
        let (seed, mut failures) = (seed.key(effort as u64), 0);
        for _ in 0..sketches {
            // The same seed again after a pair is struck, so that the sketch changes only there.
            let sketch_seed = seed.key(0).key(failures.into());
            let Some(Sketch { corridors, landmarks }) =
                sketch(&neighbors, scaffold.hub, failures, settings, sketch_seed)
            else {
                failures += 1;
                continue;
            };
            let mut network = empty.copy_for(2 * sites.len());
            for &pair in &corridors {
                let mut lay = |effort| {
                    let offers = Offers::between(&[pair], effort, sites, router);
                    offers.lay_one(&mut network, None, sites, router, seed.key(1))
                };
                if !(lay(Effort::Quick) || effort == Effort::Thorough && lay(effort)) {
                    neighbors.strike(pair);
                }
            }
            if network.passages().len() == corridors.len() {
                network.keep_whole();
                return Some((network, landmarks));
            }
        }
    }
    None
}
