//! What the looks do to a finished layout, stage by stage.

use alloc::vec::Vec;

use tapiti_arrange::index::{ByLink, ByPlace};
use tapiti_arrange::{Arrangement, Plan};
use tapiti_core::{OrdMap, Seed, Stage, Terrain};
use tapiti_geom::IVec2;

use super::ground::{Ground, Owner};
use super::shape::RoomShape;
use super::sheet::SIDES;
use super::site::{Site, Sites};
use super::style::Reshaping;
use super::terrain_map::TerrainMap;
use super::{cells, gaps, nature, waters};
use crate::crossings::{Crossings, Kind};
use crate::look::params::LookKind;

/// What a generated room has besides its tiles.
pub(crate) struct Dressing {
    pub(crate) kind: LookKind,
    pub(crate) is_courtyard: bool,
    pub(crate) terrain: Vec<(Terrain, Vec<IVec2>)>,
    /// For each of its pickups, its tile if it lies on an island.
    pub(crate) spots: Vec<Option<IVec2>>,
    /// Whether it has no space for an island or a crossing as they should be.
    pub(crate) is_cramped: bool,
}

/// Reshapes the generated rooms of an arrangement and their links, and dresses each of those rooms.
///
/// Their `floor` then holds all their open tiles, whatever terrain lies there.
pub(crate) fn finish(
    mut sites: Sites<'_>,
    plan: &Plan<'_>,
    arrangement: &mut Arrangement,
    is_gated: &ByLink<bool>,
    crossings: &Crossings,
    seed: Seed,
) -> ByPlace<Option<Dressing>> {
    if sites.iter().all(Option::is_none) {
        return sites.iter().map(|_| None).collect();
    }
    let mut ground = Ground::new(plan, arrangement);
    protect_hand_made(&mut ground, plan, arrangement);
    gaps::pin_approaches(&mut ground, arrangement, crossings);
    let mut reshaping = Reshaping {
        ground: &mut ground,
        arrangement,
        sites: &mut sites,
        plan,
        is_gated,
        seed: seed.stage(Stage::Look).key(1),
    };
    LookKind::ALL.iter().for_each(|kind| (kind.style().reshape)(&mut reshaping));
    gaps::widen_openings(&mut ground, plan, arrangement, &sites, crossings);
    read_back(&ground, plan, arrangement, &sites);

    let mut maps = terrain_maps(&ground, plan, arrangement, &sites);
    let is_cramped = lay_crossings(&mut maps, plan, arrangement, crossings);
    cells::assign(plan, arrangement, &sites);
    let spots =
        sites.iter().zip(maps.iter_mut()).zip(&crossings.islands).map(|((site, map), kinds)| {
            site.zip(map.as_mut()).map_or(Vec::new(), |(site, map)| lay_islands(map, &site, kinds))
        });
    let spots = Vec::from_iter(spots);
    let is_open = |link| !is_gated[link] && crossings.links[link].is_none();
    let seed_of_waters = seed.stage(Stage::Terrain).key(3);
    let breaches = match plan.cells {
        Some(_) => {
            let crossed = &crossings.terrains;
            waters::carve(&mut ground, &mut maps, (plan, &sites), is_open, crossed, seed_of_waters)
        }
        None => sites.filled(Vec::new()),
    };
    let mut dressings = ByPlace::default();
    for ((site, map), spots) in sites.iter().zip(maps).zip(spots) {
        dressings.push(site.zip(map).map(|(site, mut map)| {
            let islands = &crossings.islands[site.place];
            let lacks_island = spots.iter().flatten().count() < islands.iter().flatten().count();
            arrangement.rooms[site.place].center =
                lay_terrain(&mut map, &site, seed.stage(Stage::Terrain));
            let beyond = &breaches[site.place];
            arrangement.rooms[site.place].floor.extend(beyond.iter().map(|&(tile, _)| tile));
            let (kind, terrain) = (site.brief.look.kind, map.terrain(&crossings.terrains, beyond));
            let is_cramped = is_cramped[site.place] || lacks_island;
            Dressing {
                kind,
                is_courtyard: site.shape == RoomShape::Court,
                terrain,
                spots,
                is_cramped,
            }
        }));
    }
    if plan.fit.is_none() {
        crop(&ground, arrangement, &mut dressings, plan.start.is_some());
    }
    dressings
}

fn protect_hand_made(ground: &mut Ground, plan: &Plan<'_>, arrangement: &Arrangement) {
    for room in arrangement.rooms.iter().filter(|it| !plan.stencils[it.stencil].is_generated) {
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
    ground.for_each_run(|owner, columns, y| {
        let tiles = columns.map(|x| IVec2::new(x, y));
        match owner {
            Owner::Room(place) if sites[place].is_some() => {
                arrangement.rooms[place].floor.extend(tiles);
            }
            Owner::Corridor(link) => {
                let Some(cut) = &mut arrangement.links[link] else { return };
                cut.corridor.extend(tiles);
            }
            Owner::Door(link) => {
                let Some(cut) = &mut arrangement.links[link] else { return };
                for (door, place) in cut.doors.iter_mut().zip(plan.links[link].ends) {
                    let is_own = |tile: IVec2| ground.owner(tile) == Owner::Room(place);
                    door.extend(
                        tiles.clone().filter(|&it| SIDES.iter().any(|&side| is_own(it + side))),
                    );
                }
            }
            _ => {}
        }
    });
}

/// The bare floor of each generated room, with an entrance for each of its links in order.
fn terrain_maps(
    ground: &Ground,
    plan: &Plan<'_>,
    arrangement: &Arrangement,
    sites: &Sites<'_>,
) -> ByPlace<Option<TerrainMap>> {
    let mut entrances = sites.filled(Vec::new());
    for (link, cut) in plan.links.iter().zip(&arrangement.links) {
        for (&place, door) in link.ends.iter().zip(cut.iter().flat_map(|cut| &cut.doors)) {
            let beside = door.iter().flat_map(|&tile| SIDES.map(|side| tile + side));
            entrances[place]
                .push(beside.filter(|&it| ground.owner(it) == Owner::Room(place)).collect());
        }
    }
    let maps = sites.iter().zip(entrances).map(|(site, entrances)| {
        let Site { place, start, brief, .. } = (*site)?;
        let floor = &arrangement.rooms[place].floor;
        Some(TerrainMap::new(floor, entrances, start, brief.things, plan.door_width))
    });
    maps.collect()
}

/// Lets each crossing spill into the rooms at its doorway. Tells which of them are too cramped for
/// a wide opening, or for a straight gap of more than a tile.
fn lay_crossings(
    maps: &mut ByPlace<Option<TerrainMap>>,
    plan: &Plan<'_>,
    arrangement: &Arrangement,
    crossings: &Crossings,
) -> ByPlace<bool> {
    let (mut is_cramped, mut entrances) = (maps.filled(false), maps.filled(0));
    for ((link, cut), crossing) in plan.links.iter().zip(&arrangement.links).zip(&crossings.links) {
        let Some(cut) = cut else { continue };
        if let Some(crossing) = crossing {
            let (door, is_in_wall) = (&cut.doors[crossing.near], cut.corridor.is_empty());
            let ends = [link.ends[crossing.near], link.ends[1 - crossing.near]];
            let ends = &ends[..1 + usize::from(is_in_wall)];
            let mut is_deep = !is_in_wall;
            for &end in ends {
                let Some(map) = &mut maps[end] else { continue };
                let has_island = crossings.islands[end].iter().any(Option::is_some);
                is_deep |= gaps::lay_brink(map, entrances[end], door, crossing.kind, has_island);
            }
            // The wall of a hand-made room stays as it was drawn.
            let is_wide =
                door.len() as i32 >= gaps::OPENING - 1 || ends.iter().any(|&it| maps[it].is_none());
            ends.iter().for_each(|&end| {
                is_cramped[end] |= !(is_deep && is_wide && crossing.is_straight(cut));
            });
        }
        link.ends.into_iter().for_each(|end| entrances[end] += 1);
    }
    is_cramped
}

/// Lays an island for each kind of terrain that a room's pickups lie beyond. Gives their tiles.
fn lay_islands(
    map: &mut TerrainMap,
    site: &Site<'_>,
    kinds: &[Option<Kind>],
) -> Vec<Option<IVec2>> {
    let mut islands = OrdMap::new();
    let spot = |&kind: &Option<Kind>| {
        let (things, kind) = (kinds.iter().filter(|&&it| it == kind).count(), kind?);
        let lay = || gaps::lay_island(map, site, kind, things).unwrap_or_default().into_iter();
        islands.or_insert_with(kind, lay).next()
    };
    kinds.iter().map(spot).collect()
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
    let shift_all = |tiles: &mut [IVec2]| tiles.iter_mut().for_each(|tile| *tile += shift);
    for room in arrangement.rooms.iter_mut() {
        [&mut room.floor, &mut room.obstacles].into_iter().for_each(|tiles| shift_all(tiles));
        (room.center, room.pose.origin) = (room.center + shift, room.pose.origin + shift);
    }
    for cut in arrangement.links.iter_mut().flatten() {
        cut.doors.iter_mut().chain([&mut cut.corridor]).for_each(|tiles| shift_all(tiles));
    }
    for Dressing { terrain, spots, .. } in dressings.iter_mut().flatten() {
        terrain.iter_mut().for_each(|(_, tiles)| shift_all(tiles));
        spots.iter_mut().flatten().for_each(|tile| *tile += shift);
    }
}
