//! Adds small rooms with one door in the dropped cells.

use alloc::vec::Vec;

use tapiti_geom::ShapeClass;

use super::classes::{ClassOdds, class_weights, draw_within, odds_in};
use super::rooms::{Fill, fit_room};
use super::scaffold::Scaffold;
use crate::grid::routing::{Choices, Effort, Network, Router, Site};
use crate::grid::settings::Settings;
use crate::model::RoomId;
use crate::odds::Odds;
use crate::random::Seed;
use crate::recipe::grid::CLASSES;

const CHAMBER: Fill = Fill { least: 46, most: 68 };
/// An L this small is more corridor than room.
const SMALL_L: Odds = Odds::times(0.01);

pub(crate) fn add_leaves(
    (mut sites, mut network): (Vec<Site>, Network),
    stairs: RoomId,
    scaffold: &Scaffold,
    router: &Router,
    seed: Seed,
) -> (Vec<Site>, Network) {
    let settings = router.settings;
    let mut quotas = settings.params.shapes.quotas.by_class();
    sites.iter().for_each(|site| quotas[site.shape.class() as usize] -= 1);
    let weights = leaf_weights(settings);
    let rooms_wanted = sites.len().saturating_add(settings.params.content.leaves as usize);
    let mut cells: Vec<u32> = (0..scaffold.spare.len() as u32).collect();
    seed.key(0).stream().shuffle(&mut cells);

    for (round, effort) in [(1, Effort::Quick), (2, Effort::Thorough)] {
        cells.retain(|&cell| {
            if sites.len() >= rooms_wanted {
                return false;
            }
            let (block, seed) = (&scaffold.spare[cell as usize], seed.key(round).key(cell.into()));
            let (leaf, mut quotas_left) = (RoomId(sites.len() as u32), quotas);
            let Some(site) =
                draw_within(&mut quotas_left, &odds_in(block, &weights, settings), seed.key(0))
                    .and_then(|class| {
                        fit_room(block, class, CHAMBER, settings, seed.key(1).stream())
                    })
                    .filter(|site| network.has_space_for(leaf, site, &settings.gauge))
            else {
                return true;
            };
            sites.push(site);
            let is_near = |room: RoomId| {
                effort == Effort::Thorough || block.shares_a_side(&scaffold.blocks[room.index()])
            };
            let hosts = scaffold
                .around(block.cells, 1)
                .into_iter()
                .filter(|&room| room != stairs && is_near(room));
            let pairs: Vec<_> = hosts.map(|host| [host, leaf]).collect();
            let choices = Choices::between(&pairs, effort, &sites, router);
            let is_linked = choices.lay_one(&mut network, None, &sites, router, seed.key(2));
            if is_linked {
                network.add_room(leaf, &sites[leaf.index()]);
                quotas = quotas_left;
            } else {
                sites.pop();
            }
            !is_linked
        });
    }
    (sites, network)
}

fn leaf_weights(settings: &Settings) -> ClassOdds {
    match &settings.params.content.leaf_shapes[..] {
        [] => {
            let mut weights = class_weights(settings);
            weights[ShapeClass::L as usize].iter_mut().for_each(|odds| *odds += SMALL_L);
            weights
        }
        listed => CLASSES
            .map(|class| Odds::of_weight(listed.iter().filter(|&&it| it == class).count() as f64)),
    }
}
