//! Adds small rooms with one door in the dropped cells.

use alloc::vec::Vec;

use tapiti_core::{Odds, Seed};
use tapiti_floor::RoomId;
use tapiti_geom::ShapeClass;

use super::classes::{ClassOdds, class_weights, draw_within, odds_in};
use super::rooms::{Fill, Rooms, fit_room};
use crate::params::CLASSES;
use crate::routing::laying::has_space_for;
use crate::routing::network::Network;
use crate::routing::offers::Offers;
use crate::routing::router::{Effort, Router};
use crate::settings::Settings;
use crate::site::Site;

/// Plainly smaller than the rooms around it.
const CHAMBER: Fill = Fill { least: 46, most: 68 };
/// An L this small is more corridor than room.
const SMALL_L: Odds = Odds::times(0.01);

pub(super) fn add_leaves(
    rooms: &mut Rooms,
    network: &mut Network,
    stairs: RoomId,
    router: &Router,
    settings: &Settings,
    seed: Seed,
) {
    let Rooms { scaffold, sites } = rooms;
    let mut quotas = settings.params.shapes.quotas.by_class();
    for site in &*sites {
        quotas[site.shape.class() as usize] -= 1;
    }
    let weights = leaf_weights(settings);
    let rooms_wanted = sites.len().saturating_add(settings.params.content.leaves as usize);
    let mut cells: Vec<u32> = (0..scaffold.spare.len() as u32).collect();
    seed.key(0).stream().shuffle(&mut cells);

    let mut offers = Offers::default();
    for (round, effort) in [(1, Effort::Quick), (2, Effort::Thorough)] {
        let mut still_empty = Vec::new();
        for cell in cells {
            if sites.len() >= rooms_wanted {
                return;
            }
            let (block, seed) = (&scaffold.spare[cell as usize], seed.key(round).key(cell.into()));
            let (leaf, mut quotas_left) = (RoomId(sites.len() as u32), quotas);
            let odds = odds_in(block, &weights, settings);
            if let Some(class) = draw_within(&mut quotas_left, &odds, seed.key(0))
                && let Some(shape) = fit_room(block, class, CHAMBER, settings, seed.key(1).stream())
            {
                Site::add(sites, shape, *block, settings);
                if !has_space_for(leaf, &sites[leaf.index()], network, router) {
                    sites.pop();
                    still_empty.push(cell);
                    continue;
                }
                offers.clear();
                for host in scaffold.around(block.cells, 1) {
                    let is_beside = block.shares_a_side(&scaffold.blocks[host.index()]);
                    if host != stairs && (is_beside || effort == Effort::Thorough) {
                        offers.add_pair([host, leaf], effort, sites, router);
                    }
                }
                if offers.lay_one(network, None, sites, router, seed.key(2)) {
                    network.add_room(leaf, &sites[leaf.index()]);
                    quotas = quotas_left;
                    continue;
                }
                sites.pop();
            }
            still_empty.push(cell);
        }
        cells = still_empty;
    }
}

fn leaf_weights(settings: &Settings) -> ClassOdds {
    let listed = &settings.params.content.leaf_shapes;
    if !listed.is_empty() {
        let times_listed = |class| listed.iter().filter(|&&it| it == class).count();
        return CLASSES.map(|class| Odds::of_weight(times_listed(class) as f64));
    }
    let mut weights = class_weights(settings);
    if let Some(odds) = &mut weights[ShapeClass::L as usize] {
        *odds += SMALL_L;
    }
    weights
}
