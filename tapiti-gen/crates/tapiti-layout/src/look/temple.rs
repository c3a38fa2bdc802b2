//! The look `temple`: rooms of a few sizes along an axis, in wings that mirror each other.
//!
//! | Stage | Makes |
//! |---|---|
//! | `program` | The route from the start to the sanctuary, and an order of the places |
//! | `diagram`, `draft` | A block of cells for each place, as symmetric as a beam search finds |
//! | `parts` | The size and shape of each room |
//! | `spacing` | The tiles on which rows and columns lie |
//! | `setting_out` | Rooms and links on the map, with the hand-made rooms among them |
//!
//! Where no diagram will do, the layout's search places the plots that are drawn here.

mod board;
mod diagram;
mod draft;
mod furnish;
mod parts;
mod program;
mod setting_out;
mod spacing;

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use tapiti_arrange::index::{ByPlace, PlaceIndex};
use tapiti_arrange::{Arrangement, LinkBy, Offer, Plan};
use tapiti_core::{Seed, Sort, Stream};
use tapiti_geom::{Bounds, IVec2};

use self::diagram::Diagram;
use self::draft::{Rules, Window};
use self::parts::{Canon, Sizing};
use self::program::Program;
use self::setting_out::{Bearing, SettingOut};
use super::brief::{Brief, Rank};
use super::params::{Look, LookKind};
use super::plot::{Limits, Plot, size_at, weighted};
use super::shape::RoomShape;
use super::sheet::SIDES;
use super::site::Sites;
use super::style::Style;
use crate::doors::Routes;

pub(super) const STYLE: Style = Style {
    usual: Look {
        kind: LookKind::Temple,
        room_size: 3..=19,
        corridor_width: 1,
        roughness: 0.0,
        water: 0.3,
        chasms: 0.2,
        furnishing: 0.7,
    },
    plots,
    has_tunnels: false,
    reshape: |_| {},
    furnish: furnish::furnish,
};

/// At each turn the search keeps so many drafts for the square of the places, within this range. That
/// holds its time near a keep's. Each further try keeps twice as many.
const DRAFTS: usize = 18_000;
const BEAM: RangeInclusive<usize> = 16..=60;
const TRIES: u32 = 3;
/// With more places than this, the search seldom finds space for them all.
pub(crate) const MOST_PLACES: usize = 64;
/// The percentages of their sizes to which rooms shrink, to get onto a given map.
const SCALES: [i32; 4] = [100, 80, 60, 45];

fn plots(brief: &Brief<'_>, limits: Limits, stream: &mut Stream) -> [Plot; 2] {
    let (lengths, shape) = match brief.rank {
        Rank::Closet => ([12, 12], RoomShape::Chamber),
        Rank::Plain => (weighted(&[([25, 25], 2), ([50, 25], 1)], stream), RoomShape::Chamber),
        Rank::Great => {
            ([50, 50], if brief.is_shrine { RoomShape::Chamber } else { RoomShape::Court })
        }
        Rank::Boss => {
            ([87, 62], if brief.doors > 2 { RoomShape::Chamber } else { RoomShape::Nave })
        }
    };
    let shape = if brief.doors > 4 { RoomShape::Hall } else { shape };
    let size = size_at(brief, limits, true, lengths.into());
    [shape, RoomShape::Hall].map(|shape| Plot { shape, size })
}

/// The arrangement of a floor that begins as a temple or is a third of one, if one is found that keeps to the plan.
pub(super) fn arrange<'a>(
    plan: &Plan<'_>,
    routes: Routes<'_>,
    briefs: &ByPlace<Option<Brief<'a>>>,
    plots: &ByPlace<Option<Plot>>,
    seed: Seed,
) -> Option<(Arrangement, Sites<'a>)> {
    let temples = briefs.iter().flatten().filter(|it| it.is_temple());
    let look = temples.clone().next()?.look;
    let is_entered = briefs[routes.joins.start].is_some_and(|it| it.is_temple());
    if !is_entered && 3 * temples.count() < briefs.len()
        || briefs.iter().flatten().any(Brief::is_screens)
    {
        return None;
    }
    let program = &Program::new(plan, routes);
    let bearings = bearings(plan, program, &mut seed.key(0).stream());
    let (canon, boxed) = (Canon::draw(seed.key(1)), plan.start.map(|start| start.0));
    let set_out = |diagrams: &[Diagram]| {
        let scales = if plan.fit.is_some() || boxed.is_some() { &SCALES[..] } else { &SCALES[..1] };
        let mut tries = scales.iter().flat_map(|&scale| diagrams.iter().map(move |it| (scale, it)));
        tries.find_map(|(scale, diagram)| {
            bearings.iter().find_map(|&bearing| {
                let limits = Limits { door_width: plan.door_width, scale };
                let sizing = Sizing { program, diagram, briefs, plots, boxed, canon, limits };
                SettingOut { plan, sizing, bearing, seed: seed.key(2) }.finish(briefs)
            })
        })
    };
    let searched = || {
        let is_elastic = briefs.indexed().map(|(place, brief)| {
            let is_drawn = plan.offers[place].iter().any(|it| it.odds >= Offer::FIRST_CHOICE);
            let is_hall = |it: &Brief<'_>| it.is_temple() && it.rank != Rank::Boss;
            brief.as_ref().is_some_and(is_hall)
                && ![Some(program.sanctuary), program.vestry].contains(&Some(place))
                && !is_drawn
        });
        let (is_elastic, turns) = (&is_elastic.collect(), program.turns());
        let window = window(plan, program, look, bearings[0]);
        let slimness = seed.key(3).stream().between(0, 2);
        (0..TRIES).find_map(|nth| {
            let (last_row, seed) = (Rules::last_row_for(briefs.len()), seed.pair(4, nth));
            let rules = Rules { plan, program, is_elastic, window, slimness, last_row, seed };
            let width = (DRAFTS / turns.len().pow(2)).clamp(*BEAM.start(), *BEAM.end()) << nth;
            set_out(&diagram::search(&rules, &turns, width))
        })
    };
    let found = (briefs.len() <= MOST_PLACES).then(searched).flatten();
    found.or_else(|| set_out(&[on_own_cells(plan, routes, program)?]))
}

/// The ways that the temple may face, the best first. It is entered from the south, unless the map is
/// wider than high or has the start elsewhere.
fn bearings(plan: &Plan<'_>, program: &Program, stream: &mut Stream) -> Vec<Bearing> {
    let size = plan.fit.unwrap_or(IVec2::splat(Plan::MAX_SIDE as i32));
    let mut feet = [IVec2::Y, IVec2::NEG_X, IVec2::X, IVec2::NEG_Y];
    feet.order_by(|&foot| match plan.start {
        Some((place, tile)) if place != program.start || program.is_ring => {
            (tile - (size - 1) * foot.max(IVec2::ZERO)).dot(foot)
        }
        Some((_, tile)) => -(tile - (size - 1) * (-foot).max(IVec2::ZERO)).dot(foot),
        None => -size.dot(foot.abs()),
    });
    if let Some((_, out)) = plan.entrance {
        feet.order_by(|&foot| foot != if program.is_ring { -out } else { out });
    }
    let hand = if stream.percent(50) { 1 } else { -1 };
    feet.into_iter()
        .flat_map(|foot| [hand, -hand].map(|it| Bearing([foot.perp() * it, foot])))
        .collect()
}

/// About how many cells the map holds, once rooms have shrunk somewhat.
fn window(plan: &Plan<'_>, program: &Program, look: &Look, bearing: Bearing) -> Window {
    let (least, most) = (*look.room_size.start() as i32, *look.room_size.end() as i32);
    let pitch = (least + (most - least) / 4).max(plan.door_width) + 1;
    let size = plan.fit.unwrap_or(IVec2::splat(Plan::MAX_SIDE as i32));
    let around = plan.start.map(|(place, tile)| {
        let [a, b] = [-tile, size - 1 - tile].map(|it| bearing.off_map(it) / pitch);
        (place, Bounds::new(a, b))
    });
    // The axis keeps two cells from either edge, if it can.
    let start_column = around.filter(|it| it.0 == program.start).map_or(0, |(_, cells)| {
        let (left, right) = (-cells.min().x, cells.max().x);
        (2 - right).clamp(0, left) - (2 - left).clamp(0, right)
    });
    Window { span: bearing.off_map(size).abs() / pitch, around, start_column }
}

/// The cells that the places come with, turned so that the sanctuary is entered along the axis.
fn on_own_cells(plan: &Plan<'_>, routes: Routes<'_>, program: &Program) -> Option<Diagram> {
    let cells = routes.blueprint.places.iter().map(|it| it.cell.map(IVec2::from));
    let mut cells: ByPlace<IVec2> = cells.collect::<Option<_>>()?;
    let is_near = |cell: &IVec2| cell.x.unsigned_abs().max(cell.y.unsigned_abs()) < 256;
    if !cells.iter().all(is_near) || !super::cells::suit(plan, &cells) {
        return None;
    }
    let head = cells[program.sanctuary];
    let foot = cells[*program.route.get(1)?] - head;
    let bearing = Bearing([foot.perp(), SIDES.into_iter().find(|&it| it == foot)?]);
    if let Some(vestry) = program.vestry.filter(|&it| program.doors[it].len() == 1)
        && !cells.contains(&(head - foot))
    {
        cells[vestry] = head - foot;
    }
    let cell = |place: PlaceIndex| bearing.off_map(cells[place] - head);
    let ways = plan.links.iter().map(|it| (it.kind != LinkBy::Portal).then(|| it.ends.map(cell)));
    Some(Diagram {
        blocks: cells.indices().map(|it| Bounds::new(cell(it), cell(it))).collect(),
        ways: ways.collect(),
    })
}

/// Turns the rooms that the layout's search has placed away from the doors by which they are entered.
pub(super) fn face_entries(
    sites: &mut Sites<'_>,
    plan: &Plan<'_>,
    arrangement: &Arrangement,
    routes: Routes<'_>,
) {
    for site in sites.iter_mut().flatten().filter(|site| site.brief.is_temple()) {
        let Some(link) = routes.entries[site.place].link else { continue };
        let Some(cut) = &arrangement.links[link] else { continue };
        let door = cut.doors[usize::from(plan.links[link].ends[1] == site.place)][0];
        site.heading = door.clamp(site.bounds.min(), site.bounds.max()) - door;
    }
}
