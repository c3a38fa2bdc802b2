//! Lays the paths that the topology requirements call for, before anything else can be in the way.
//!
//! They are first sketched on a map of which rooms are neighbours. Where a corridor of the sketch
//! turns out not to fit, that pair is struck from the map and the sketch is made again.

mod map;
mod sketch;

use self::map::Map;
use self::sketch::sketch;
use super::pairs::Pair;
use super::scaffold::Scaffold;
use crate::grid::routing::{Choices, Effort, Network, Plan, Router, Site};
use crate::grid::settings::Settings;
use crate::random::Seed;

/// Sketches are cheap on a small map; on a vast one they are dear and seldom fail.
const MOST_SKETCHES: usize = 32;
const FEWEST_SKETCHES: usize = 6;
const ROOMS_SKETCHED: usize = 100_000;

/// Whether a tree grown at random is unlikely to meet the requirements.
pub(crate) fn needs_skeleton(settings: &Settings) -> bool {
    let topology = &settings.params.topology;
    2 * settings.params.hops_needed() > settings.grid().element_sum() as u32
        || topology.min_branches > 0
        || topology.min_exit_routes > 1
        || topology.min_hub_degree > 2
        || topology.min_loop > 0
        || topology.bottleneck.is_some()
}

pub(crate) fn lay_skeleton(
    empty: &Network,
    pairs: &[Pair],
    scaffold: &Scaffold,
    sites: &[Site],
    router: &Router,
    seed: Seed,
) -> Option<(Network, Plan)> {
    let sketches = (ROOMS_SKETCHED / sites.len()).clamp(FEWEST_SKETCHES, MOST_SKETCHES);
    // Long corridors and those that wrap around a room look forced, so they come last.
    for effort in [Effort::Quick, Effort::Thorough] {
        let (mut map, seed) = (Map::new(sites, pairs, effort, router), seed.key(effort as u64));
        let mut failures = 0;
        for _ in 0..sketches {
            // The same luck again after a pair is struck, so that the sketch changes only there.
            let luck = seed.key(0).key(failures.into());
            let sketched = sketch(&map, scaffold.hub, failures, router.settings, luck);
            failures += u32::from(sketched.is_none());
            let Some((links, plan)) = sketched else { continue };

            let mut network = empty.clone();
            for &pair in &links {
                let mut lay = |effort| {
                    let choices = Choices::between(&[pair], effort, sites, router);
                    choices.lay_one(&mut network, None, sites, router, seed.key(1))
                };
                if !(lay(Effort::Quick) || effort == Effort::Thorough && lay(effort)) {
                    map.strike(pair);
                }
            }
            if network.passages.len() == links.len() {
                network.planned = links.len() as u32;
                return Some((network, plan));
            }
        }
    }
    None
}
