//! The look `cavern`: wears plots into ragged chambers, and corridors into winding tunnels.

use alloc::vec::Vec;

use tapiti_arrange::Cut;
use tapiti_arrange::index::PlaceIndex;
use tapiti_core::{Seed, Stream, share};
use tapiti_geom::{Bounds, IVec2};

use super::brief::Brief;
use super::gaps::ISLAND;
use super::ground::{Ground, Owner, REACH};
use super::hollow::{FINE, Hollow};
use super::mouth::Mouth;
use super::nature;
use super::noise::{Noise, PEAK};
use super::params::Look;
use super::plot::{Limits, Plot, by_rank};
use super::shape::RoomShape;
use super::sheet::{SIDES, Sheet, bounds_of, tiles_in};
use super::site::Site;
use super::style::{Reshaping, Style};
use super::terrain_map::TerrainMap;
use crate::look::params::LookKind;

/// A corridor of more tiles stays as it is: ragged, it could have more corners than a polygon may.
const LARGEST_TUNNEL: usize = 600;

pub(super) const STYLE: Style = Style {
    usual: Look {
        kind: LookKind::Cavern,
        room_size: 5..=19,
        corridor_width: 1,
        roughness: 0.5,
        water: 0.4,
        chasms: 0.25,
        furnishing: 0.4,
    },
    plots,
    has_tunnels: true,
    reshape: erode,
    furnish: weather,
};

fn plots(brief: &Brief<'_>, limits: Limits, stream: &mut Stream) -> [Plot; 2] {
    by_rank(brief, limits, false, stream, |size, _| {
        let is_round = size.y >= limits.door_width + 4 && brief.doors <= 4;
        Plot { shape: if is_round { RoomShape::Boulder } else { RoomShape::Hall }, size }
    })
}

fn weather(map: &mut TerrainMap, site: &Site<'_>, noise: Seed, stream: &mut Stream) -> IVec2 {
    nature::weather(map, site, noise, stream);
    site.bounds.center()
}

/// Reshapes the rooms that are caverns, and the links that end in one.
fn erode(reshaping: &mut Reshaping<'_, '_>) {
    let Reshaping { ground, arrangement, sites, plan, is_gated, .. } = reshaping;
    let seed = reshaping.seed;
    let cavern = |place: PlaceIndex| sites[place].filter(|site| site.is(LookKind::Cavern));
    let mut mouths = sites.filled(Vec::new());
    let mut tunnels = Vec::new();
    for ((index, link), cut) in plan.links.indexed().zip(&arrangement.links) {
        let (Some(cut), ends) = (cut, link.ends.map(cavern)) else { continue };
        let Some(site) = ends[0].or(ends[1]) else { continue };
        let mut stream = seed.pair(0, index.0.into()).stream();
        for (end, site) in ends.into_iter().enumerate() {
            let Some(site) = site else { continue };
            let Some(mut mouth) = Mouth::new(ground, &cut.doors[end], site.owner()) else {
                continue;
            };
            let opens_on_cave = !cut.corridor.is_empty() || ends[1 - end].is_some();
            let is_new = !cut.corridor.is_empty() || end == 0;
            if !is_gated[index] && opens_on_cave && is_new {
                let more = if cut.corridor.is_empty() { stream.between(1, 3) } else { 1 };
                mouth.widen(ground, more);
            }
            mouths[site.place].push(mouth);
        }
        if (1..=LARGEST_TUNNEL).contains(&cut.corridor.len()) {
            let owner = Owner::Corridor(index);
            let has_slack = || {
                !plan.is_strict || plan.longest_corridor.is_none_or(|most| 2 * cut.length() <= most)
            };
            // Closing keeps a way through, but only one tile wide, and up to twice as long.
            let may_close = plan.door_width == 1 && has_slack();
            // A tunnel that swings far in one go keeps its old bed too, beside a sliver of rock.
            let sways: &[i32] = if plan.cells.is_some() { &[30, 65] } else { &[100] };
            for &sway in sways {
                let hollow = tunnel(ground, cut, owner, &site, sway, seed.pair(1, index.0.into()));
                tunnels.push((hollow, owner, may_close));
            }
        }
    }
    let chambers = Vec::from_iter(sites.indices().filter_map(cavern).map(|site| {
        let seed = seed.pair(2, site.place.0.into());
        let center = arrangement.rooms[site.place].center;
        (chamber(ground, &site, center, &mouths[site.place], plan.door_width, seed), site.owner())
    }));

    // Chambers give up their corners first, which leaves tunnels rock to wind through.
    chambers.iter().for_each(|(hollow, owner)| hollow.close(ground, *owner));
    for (hollow, owner, may_close) in &tunnels {
        hollow.open(ground, *owner);
        if *may_close {
            hollow.close(ground, *owner);
        }
    }
    chambers.iter().for_each(|(hollow, owner)| hollow.open(ground, *owner));
}

/// How far noise moves a wall.
fn raggedness(site: &Site<'_>) -> i32 {
    share(site.brief.look.roughness, 3 * FINE as u32) as i32
}

fn chamber(
    ground: &mut Ground,
    site: &Site<'_>,
    center: IVec2,
    mouths: &[Mouth],
    door_width: i32,
    seed: Seed,
) -> Hollow {
    let mut stream = seed.key(0).stream();
    let mut hollow = Hollow::new(site.bounds.grown(REACH));
    let middle = (site.bounds.min() + site.bounds.max()) * FINE / 2;
    let half = (site.bounds.size().as_ivec2() + 1) * FINE / 2;
    let radius = half.min_element();

    // A body along the plot, and lobes round it that reach into the rock beyond.
    for end in [-1, 1] {
        let at = middle
            + (half - radius * 3 / 4) * end * site.heading.abs()
            + stray(radius / 4, &mut stream);
        hollow.dig(at, radius * stream.between(60, 85) / 100);
    }
    for _ in 0..2 + half.element_sum() / (3 * FINE) {
        let lobe = (radius * stream.between(30, 60) / 100).clamp(FINE, 4 * FINE);
        let toward = stray(FINE, &mut stream);
        let at = middle + (half - lobe / 2) * toward / toward.length_squared().isqrt().max(1);
        hollow.dig(at, lobe);
        hollow.dig((at + middle) / 2, lobe);
    }
    for mouth in mouths {
        hollow.dig(mouth.middle() + mouth.inward * 2 * FINE, FINE + mouth.width() * FINE / 2);
    }
    hollow.roughen(raggedness(site), ground.bounds(), seed.key(1));
    if site.brief.has_island {
        hollow.dig(center * FINE, (ISLAND + 2 * door_width) * FINE / 2);
    }
    for _ in 0..half.element_product() / (FINE * FINE * 16) {
        if stream.percent(share(site.brief.look.roughness, 130)) && !site.brief.has_island {
            hollow.fill(
                middle + stray(radius * 2 / 3, &mut stream),
                stream.between(FINE, 7 * FINE / 4),
            );
        }
    }

    // Whatever else happens, a lane as wide as a door leads from each mouth to the centre.
    for mouth in mouths {
        let (from, to) = (mouth.middle() + mouth.inward * FINE, center * FINE);
        let steps = (to - from).abs().max_element() / FINE + 1;
        for step in 0..=steps {
            hollow.dig(from + (to - from) * step / steps, door_width * FINE * 3 / 4 + FINE / 4);
        }
    }
    let core = (site.brief.things.isqrt() + 2) / 2;
    for tile in tiles_in(Bounds::new(center, center).grown(core)) {
        ground.pin(tile);
    }
    hollow
}

pub(super) fn stray(most: i32, stream: &mut Stream) -> IVec2 {
    IVec2::new(stream.between(-most, most), stream.between(-most, most))
}

/// `sway` is the percentage of the most that it may swing to either side.
fn tunnel(
    ground: &Ground,
    cut: &Cut,
    owner: Owner,
    site: &Site<'_>,
    sway: i32,
    seed: Seed,
) -> Hollow {
    let bounds = bounds_of(cut.corridor.iter().copied()).grown(REACH);
    let mut hollow = Hollow::new(bounds);
    let path = way_through(ground, cut, owner, bounds);
    let last = path.len() as i32 - 1;
    let point = |step: i32| path[step.clamp(0, last) as usize] * FINE;
    let width = cut.doors[0].len() as i32;
    let mut stream = seed.key(0).stream();
    // The centre line sways from side to side in arches, about one for each 12 tiles.
    let arches = (last + stream.between(0, 9)) / 12 + 1;
    let first_side = 2 * stream.between(0, 1) - 1;
    let amplitude = (last * FINE / (3 * arches)).min(3 * FINE) * sway / 100 * first_side;
    // Half steps, so that the discs overlap even where the line swings fastest.
    for half_step in 0..=2 * last {
        let step = half_step / 2;
        // A moving average rounds the corners off, except near the doors, which stay where they are.
        let window = step.min(last - step).min(3);
        let near = (-window..=window).map(|it| point(step + it) + point(half_step - step + it));
        let smoothed = near.sum::<IVec2>() / (4 * window + 2);

        // Noise, the phase and the wave are all in parts of `PEAK`.
        let noise = |key| Noise::<10>(seed.key(key)).at(IVec2::new(half_step, 0));
        let varied_amplitude = amplitude * (3 * PEAK + 2 * noise(2)) / (3 * PEAK);
        let phase = half_step * arches * PEAK / (2 * last).max(1);
        let normal = (point(step + 3) - point(step - 3)).perp();
        let normal_length = normal.length_squared().isqrt().max(1);
        let swing = normal * varied_amplitude * wave(phase) / (PEAK * normal_length);

        let (half_width, margin) = (width * FINE / 2, FINE * 5 / 8);
        let radius = half_width + margin + noise(1) * FINE / (2 * PEAK);
        hollow.dig(smoothed + swing, radius);
    }
    hollow.roughen(raggedness(site) / 4, ground.bounds().grown(1), seed.key(3));
    hollow
}

/// Arches of height [`PEAK`], above and below by turns, each as long as that.
fn wave(phase: i32) -> i32 {
    let part = phase % PEAK;
    4 * part * (PEAK - part) / PEAK * if phase / PEAK % 2 == 0 { 1 } else { -1 }
}

/// A shortest way from one door of a corridor to the other, both included.
fn way_through(ground: &Ground, cut: &Cut, owner: Owner, bounds: Bounds) -> Vec<IVec2> {
    let [from, to] = [0, 1].map(|end| cut.doors[end][cut.doors[end].len() / 2]);
    let is_open = |tile: IVec2| tile == from || ground.owner(tile) == owner;
    let mut order = Sheet::new(bounds, usize::MAX);
    for (nth, tile) in Sheet::new(bounds, false).flood(from, is_open).into_iter().enumerate() {
        order.set(tile, nth);
    }
    let back = |&tile: &IVec2| {
        let earliest = SIDES.into_iter().map(|side| tile + side).min_by_key(|&it| order.get(it));
        earliest.filter(|&it| order.get(it) < order.get(tile))
    };
    core::iter::successors(Some(to), back).collect()
}
