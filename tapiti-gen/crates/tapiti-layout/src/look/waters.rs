//! Lakes and chasms that run on through several chambers of a cavern, and the rock between them.

use alloc::vec::Vec;

use tapiti_arrange::Plan;
use tapiti_arrange::index::{ByPlace, LinkIndex, PlaceIndex};
use tapiti_core::{Seed, Stream, Terrain, share};
use tapiti_geom::IVec2;

use super::brief::Rank;
use super::cavern::stray;
use super::ground::{Ground, Owner};
use super::hollow::{FINE, Hollow};
use super::nature;
use super::params::LookKind;
use super::sheet::{SIDES, bounds_of};
use super::site::{Site, Sites};
use super::terrain_map::{Cover, TerrainMap};

/// A floor may have a lake and a chasm for each so many chambers, or part of that.
const CHAMBERS_FOR_A_COURSE: usize = 14;

/// The most rock that a lake or a chasm runs through from one chamber to the next.
const LONGEST_REACH: u32 = 14;

/// How far a shore strays, in tiles, from the chambers' middles.
const WIDEST_SHORE: u32 = 12;

/// For each room, the rock beside it that has become water or chasm. Nobody can walk on that.
pub(super) type Breaches = ByPlace<Vec<(IVec2, Cover)>>;

/// Lays them in the chambers, and breaks through between those that `is_open` links join.
///
/// So a player who swims or flies passes no gate and no boss by them. Terrain that an item of the
/// floor crosses breaks through nowhere, for the proof knows no ways but the links.
pub(super) fn carve(
    ground: &mut Ground,
    maps: &mut ByPlace<Option<TerrainMap>>,
    (plan, sites): (&Plan<'_>, &Sites<'_>),
    is_open: impl Fn(LinkIndex) -> bool,
    crossed: &[Terrain],
    seed: Seed,
) -> Breaches {
    let is_wet = |it: &Site<'_>| it.is(LookKind::Cavern) && it.brief.rank != Rank::Boss;
    let is_wet = sites.iter().map(|site| site.as_ref().is_some_and(is_wet)).collect();
    let open = plan.links.indexed().filter(|&(link, _)| is_open(link)).map(|(_, link)| link.ends);
    let (basins, mut breaches) = (basins(&is_wet, open), sites.filled(Vec::new()));
    let chambers = Vec::from_iter(sites.iter().flatten().filter(|it| it.is(LookKind::Cavern)));
    let mut dry = chambers.clone();
    for nth in 0..2 * chambers.len().div_ceil(CHAMBERS_FOR_A_COURSE) {
        let (seed, is_lake) = (seed.key(nth as u64), nth % 2 == 0);
        let stream = &mut seed.key(0).stream();
        let Some(course) = course(&dry, &basins, plan, is_lake, stream) else { continue };
        let look = course[0].brief.look;
        let amount = share(if is_lake { look.water } else { look.chasms }, 100);
        if !stream.percent(amount * 9 / 4) {
            continue;
        }
        dry.retain(|site| course.iter().all(|it| it.place != site.place));
        let middles = Vec::from_iter(course.iter().map(|site| site.bounds.center()));
        let mut hollow = Hollow::new(bounds_of(middles.iter().copied()).grown(WIDEST_SHORE));
        let (cover, terrain) = if is_lake {
            dig_lake(&mut hollow, &middles, amount as i32, stream);
            (Cover::DeepWater, Terrain::DEEP_WATER)
        } else {
            dig_chasm(&mut hollow, &middles, stream);
            (Cover::Chasm, Terrain::CHASM)
        };
        hollow.roughen(
            if is_lake { 3 * FINE / 2 } else { 3 * FINE / 4 },
            ground.bounds(),
            seed.key(1),
        );
        for site in chambers.iter().filter(|site| site.bounds.touches(hollow.bounds())) {
            let Some(map) = &mut maps[site.place] else { continue };
            nature::take_in(map, &hollow, is_lake);
        }
        if crossed.iter().all(|it| it.name() != terrain.name()) {
            let is_in_basin = |place: PlaceIndex| basins[place] == basins[course[0].place];
            let tiles = break_through(ground, &hollow, is_in_basin);
            tiles.into_iter().for_each(|(place, tile)| breaches[place].push((tile, cover)));
        }
    }
    breaches
}

/// For each place that `is_wet`, the first of those that `open` links join it to through such places.
pub(crate) fn basins(
    is_wet: &ByPlace<bool>,
    open: impl Iterator<Item = [PlaceIndex; 2]>,
) -> ByPlace<Option<PlaceIndex>> {
    let mut basins = ByPlace::from_iter(is_wet.indexed().map(|(it, is_wet)| is_wet.then_some(it)));
    for ends in open {
        if let [Some(one), Some(other)] = ends.map(|end| basins[end]) {
            let merged = basins.iter_mut().filter(|it| **it == Some(one.max(other)));
            merged.for_each(|it| *it = Some(one.min(other)));
        }
    }
    basins
}

/// Two to four chambers of one basin, each near the one before: in a huddle for a lake, and else in a row.
fn course<'s, 'a>(
    dry: &[&'s Site<'a>],
    basins: &ByPlace<Option<PlaceIndex>>,
    plan: &Plan<'_>,
    is_lake: bool,
    stream: &mut Stream,
) -> Option<Vec<&'s Site<'a>>> {
    let most = 3 + usize::from(stream.percent(if is_lake { 30 } else { 60 }));
    let mut firsts = Vec::from_iter(dry.iter().copied().filter(|it| basins[it.place].is_some()));
    stream.shuffle(&mut firsts);
    let from = |first: &'s Site<'a>| {
        let mut course = Vec::from([first]);
        while let Some(&last) = course.last().filter(|_| course.len() < most) {
            let (here, onward) =
                (last.bounds.center(), last.bounds.center() - first.bounds.center());
            let may_follow = |site: &&&Site<'_>| {
                basins[site.place] == basins[first.place]
                    && site.bounds.touches(last.bounds.grown(LONGEST_REACH))
                    && course.iter().all(|it| it.place != site.place)
                    && (is_lake || (site.bounds.center() - here).dot(onward) >= 0)
            };
            let cost = |site: &&&Site<'_>| {
                let ends = [[last.place, site.place], [site.place, last.place]];
                // A tunnel keeps its walls, and so would break a chasm that ran along it.
                let is_linked = !is_lake && plan.links.iter().any(|it| ends.contains(&it.ends));
                let near = if is_lake { here - onward / 2 } else { here };
                site.bounds.center().distance_squared(near) * if is_linked { 4 } else { 1 }
            };
            let Some(&next) = dry.iter().filter(may_follow).min_by_key(cost) else { break };
            course.push(next);
        }
        course
    };
    firsts.into_iter().take(4).map(from).max_by_key(Vec::len).filter(|course| course.len() > 1)
}

/// A body of water amid the chambers, with bays of its own and an arm into each.
fn dig_lake(hollow: &mut Hollow, middles: &[IVec2], amount: i32, stream: &mut Stream) {
    let heart = middles.iter().sum::<IVec2>() * FINE / middles.len() as i32;
    let radius = 2 * FINE + amount * stream.between(3, 7) * FINE / 100;
    for &middle in middles {
        let tip = heart + (middle * FINE - heart) * stream.between(70, 105) / 100;
        sweep(
            hollow,
            [heart, tip],
            [radius, stream.between(2 * FINE, radius.max(3 * FINE))],
            stream,
        );
        let bay = heart + stray(radius * 3 / 2, stream);
        sweep(hollow, [heart, bay], [radius, radius * 2 / 3], stream);
    }
}

/// A crack that zigzags through the chambers, and runs out to a point beyond the first and the last.
fn dig_chasm(hollow: &mut Hollow, middles: &[IVec2], stream: &mut Stream) {
    let beyond = |end: IVec2, next: IVec2| (end * FINE + (end - next) * FINE * 2 / 5, FINE / 4);
    let mut points = Vec::from([beyond(middles[0], middles[1])]);
    for pair in middles.windows(2) {
        let between = (pair[0] + pair[1]) * FINE / 2 + stray(2 * FINE, stream);
        points.push((pair[0] * FINE, stream.between(FINE, 7 * FINE / 4)));
        points.push((between, stream.between(FINE, 11 * FINE / 4)));
    }
    let last = middles.len() - 1;
    points.extend([(middles[last] * FINE, 3 * FINE / 2), beyond(middles[last], middles[last - 1])]);
    for pair in points.windows(2) {
        sweep(hollow, [pair[0].0, pair[1].0], [pair[0].1, pair[1].1], stream);
    }
}

/// Digs discs along an arch from one point to another, with radii from the one to the other.
fn sweep(hollow: &mut Hollow, [from, to]: [IVec2; 2], radii: [i32; 2], stream: &mut Stream) {
    let steps = (to - from).abs().max_element() / FINE + 1;
    let bulge = (to - from).perp() * stream.between(-30, 30) / 100;
    for step in 0..=steps {
        let arch = bulge * (4 * step * (steps - step)) / (steps * steps);
        let radius = radii[0] + (radii[1] - radii[0]) * step / steps;
        hollow.dig(from + (to - from) * step / steps + arch, radius);
    }
}

/// Gives the rock of a hollow to the chambers of a basin, a tile at a time from each of their shores.
fn break_through(
    ground: &mut Ground,
    hollow: &Hollow,
    is_in_basin: impl Fn(PlaceIndex) -> bool,
) -> Vec<(PlaceIndex, IVec2)> {
    let (mut rock, mut taken) = (hollow.rock(ground), Vec::new());
    loop {
        let shores =
            rock.iter().flat_map(|&tile| SIDES.map(|side| (ground.owner(tile + side), tile)));
        let shores = Vec::from_iter(shores.filter_map(|(owner, tile)| match owner {
            Owner::Room(place) if is_in_basin(place) => Some((place, tile)),
            _ => None,
        }));
        let before = taken.len();
        taken
            .extend(shores.into_iter().filter(|&(it, tile)| ground.breach(tile, it, &is_in_basin)));
        if taken.len() == before {
            return taken;
        }
        rock.retain(|&tile| ground.owner(tile) == Owner::Rock);
    }
}
