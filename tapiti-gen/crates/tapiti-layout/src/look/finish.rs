//! What the looks do to a finished layout, stage by stage.

use alloc::vec::Vec;

use tapiti_core::{Seed, Stage, Terrain};
use tapiti_geom::IVec2;

use super::ground::{Ground, Owner};
use super::scheme::Scheme;
use super::sheet::SIDES;
use super::site::{Site, Sites};
use super::style::Reshaping;
use super::terrain_map::TerrainMap;
use super::{cells, nature};
use crate::arrange::{Arrangement, Plan};
use crate::index::{ByLink, ByPlace};
use crate::look::params::LookKind;

/// What a generated room has besides its tiles.
pub(crate) struct Dressing {
    pub(crate) kind: LookKind,
    pub(crate) terrain: Vec<(Terrain, Vec<IVec2>)>,
}

/// Reshapes the generated rooms of an arrangement and their links, and dresses each of those rooms.
///
/// Their `floor` then holds all their open tiles, whatever terrain lies there.
pub(crate) fn finish(
    scheme: &Scheme<'_>,
    plan: &Plan<'_>,
    arrangement: &mut Arrangement,
    is_gated: &ByLink<bool>,
    seed: Seed,
) -> ByPlace<Option<Dressing>> {
    let mut sites = scheme.sites(plan, arrangement);
    if sites.iter().all(Option::is_none) {
        return sites.iter().map(|_| None).collect();
    }
    let mut ground = Ground::new(plan, arrangement);
    protect_hand_made(&mut ground, plan, arrangement, &sites);
    let mut reshaping = Reshaping {
        ground: &mut ground,
        arrangement,
        sites: &mut sites,
        plan,
        is_gated,
        seed: seed.stage(Stage::Look).key(1),
    };
    LookKind::ALL.iter().for_each(|kind| (kind.style().reshape)(&mut reshaping));
    read_back(&ground, plan, arrangement, &sites);

    let mut entrances = sites.filled(Vec::new());
    for (link, cut) in plan.links.iter().zip(&arrangement.links) {
        for (&place, door) in link.ends.iter().zip(cut.iter().flat_map(|cut| &cut.doors)) {
            let beside = door.iter().flat_map(|&tile| SIDES.map(|side| tile + side));
            entrances[place]
                .push(beside.filter(|&it| ground.owner(it) == Owner::Room(place)).collect());
        }
    }
    cells::assign(plan, arrangement, &sites);
    let mut dressings = ByPlace::default();
    for ((site, room), entrances) in sites.iter().zip(arrangement.rooms.iter_mut()).zip(entrances) {
        dressings.push(site.map(|site| {
            let mut map = TerrainMap::new(
                &room.floor,
                entrances,
                site.start,
                site.brief.things,
                plan.door_width,
            );
            room.center = lay_terrain(&mut map, &site, seed.stage(Stage::Terrain));
            Dressing { kind: site.brief.look.kind, terrain: map.terrain() }
        }));
    }
    if plan.fit.is_none() {
        crop(&ground, arrangement, &mut dressings, plan.start.is_some());
    }
    dressings
}

fn protect_hand_made(
    ground: &mut Ground,
    plan: &Plan<'_>,
    arrangement: &Arrangement,
    sites: &Sites<'_>,
) {
    for (room, _) in arrangement.rooms.iter().zip(sites).filter(|(_, site)| site.is_none()) {
        let stencil = plan.stencils[room.stencil].stencil;
        for tile in stencil.facings()[0].footprint.tiles() {
            ground.wall_off(room.pose.apply(stencil.size(), tile));
        }
    }
}

/// Gives the generated rooms and all links the tiles that they have on the ground.
fn read_back(ground: &Ground, plan: &Plan<'_>, arrangement: &mut Arrangement, sites: &Sites<'_>) {
    sites.iter().flatten().for_each(|site| arrangement.rooms[site.place].floor.clear());
    for cut in arrangement.links.iter_mut().flatten() {
        cut.doors.iter_mut().chain([&mut cut.corridor]).for_each(Vec::clear);
    }
    ground.entries().filter(|(_, owner)| !owner.is_solid()).for_each(|(tile, owner)| match owner {
        Owner::Room(place) if sites[place].is_some() => {
            arrangement.rooms[place].floor.push(tile);
        }
        Owner::Corridor(link) => {
            arrangement.links[link].iter_mut().for_each(|cut| cut.corridor.push(tile));
        }
        Owner::Door(link) => {
            let Some(cut) = &mut arrangement.links[link] else { return };
            for (door, place) in cut.doors.iter_mut().zip(plan.links[link].ends) {
                if SIDES.iter().any(|&side| ground.owner(tile + side) == Owner::Room(place)) {
                    door.push(tile);
                }
            }
        }
        _ => {}
    });
}

/// Gives the room's centre.
fn lay_terrain(map: &mut TerrainMap, site: &Site<'_>, seed: Seed) -> IVec2 {
    let mut stream = seed.pair(1, site.place.0.into()).stream();
    let focus = (site.brief.look.kind.style().furnish)(map, site, seed.key(0), &mut stream);
    nature::crumble(map, site, seed.key(0));
    map.center(focus)
}

/// Makes the map just large enough. Where a start tile anchors it, its top left stays.
fn crop(
    ground: &Ground,
    arrangement: &mut Arrangement,
    dressings: &mut [Option<Dressing>],
    is_anchored: bool,
) {
    let extent = ground.extent().grown(1);
    let shift = if is_anchored { IVec2::ZERO } else { -extent.min() };
    arrangement.size = extent.max() + shift + 1;
    let rooms = arrangement.rooms.iter_mut().flat_map(|room| {
        room.floor
            .iter_mut()
            .chain(&mut room.obstacles)
            .chain([&mut room.center, &mut room.pose.origin])
    });
    let cuts = arrangement.links.iter_mut().flatten();
    let links = cuts.flat_map(|cut| cut.doors.iter_mut().flatten().chain(&mut cut.corridor));
    let terrain =
        dressings.iter_mut().flatten().flat_map(|it| &mut it.terrain).flat_map(|it| &mut it.1);
    rooms.chain(links).chain(terrain).for_each(|tile| *tile += shift);
}
