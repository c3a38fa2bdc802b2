//! Lays screens out on the cells that a blueprint comes with, which takes no search.

use alloc::vec::Vec;
use core::cmp::Reverse;

use tapiti_arrange::index::{ByPlace, ByStencil, PlaceIndex, StencilIndex};
use tapiti_arrange::{Arrangement, Cut, Link, PlacedRoom, Plan};
use tapiti_core::{OrdSet, Seed, Sort, Stream};
use tapiti_flow::LinkBy;
use tapiti_geom::{Bounds, IVec2};
use tapiti_rooms::Pose;
use tapiti_rooms::stencil::{Facing, Stencil};

use super::brief::{Brief, Rank};
use super::screens::screen_cells;
use super::sheet::{bounds_of, tiles_in};
use super::site::Sites;
use crate::params::LayoutParams;

fn fills_cells(size: IVec2, pitch: IVec2) -> bool {
    (size - 1) % pitch == IVec2::ZERO
}

/// Whether a room is a whole number of screens, in some way that it can face.
pub(super) fn can_fill(stencil: &Stencil, pitch: IVec2) -> bool {
    stencil.facings().iter().any(|facing| fills_cells(facing.size, pitch))
}

/// Whether each place has a cell of its own, beside those that it has doors to.
pub(super) fn suit(plan: &Plan<'_>, cells: &ByPlace<IVec2>) -> bool {
    let mut links = plan.links.iter().filter(|link| link.kind != LinkBy::Portal);
    OrdSet::from_iter(cells.iter().map(IVec2::to_array)).len() == cells.len()
        && links.all(|link| cells[link.ends[0]].manhattan_distance(cells[link.ends[1]]) == 1)
}

/// The arrangement in which each place has its cell, if the plan allows one.
pub(super) fn arrange(
    plan: &Plan<'_>,
    briefs: &ByPlace<Option<Brief<'_>>>,
    cells: &ByPlace<IVec2>,
    screen: IVec2,
    seed: Seed,
) -> Option<Arrangement> {
    let pitch = screen + 1;
    let furthest = LayoutParams::MAX_SIDE / (2 * pitch.max_element() as u32) - 2;
    let is_near = |cell: &IVec2| cell.x.unsigned_abs().max(cell.y.unsigned_abs()) <= furthest;
    let is_sound = cells.iter().all(is_near)
        && suit(plan, cells)
        && briefs.iter().flatten().all(|brief| brief.things as i32 <= screen.element_product())
        && plan.offers.iter().flatten().all(|offer| can_fill(plan.stencil(offer.stencil), pitch))
        && plan.links.iter().all(|link| link.kind != LinkBy::Corridor);
    if !is_sound {
        return None;
    }
    let turned = |way: u8| {
        let pose = Pose { origin: IVec2::ZERO, mirrored: way >= 4, turns: way % 4 };
        ByPlace::from_iter(cells.iter().map(|&cell| pose.apply(IVec2::ONE, cell)))
    };
    let mut ways = [0, 1, 2, 3, 4, 5, 6, 7];
    if plan.entrance.is_some() {
        ways.order_by_cached(|&way| way_in(plan, &turned(way)).len());
    }
    ways.into_iter().map(turned).find_map(|cells| {
        let offset = offset_on_map(plan, &cells, pitch)?;
        let mut taken = OrdSet::from_iter(cells.iter().map(IVec2::to_array));
        let is_clear = way_in(plan, &cells).into_iter().all(|cell| taken.insert(cell.into()));
        is_clear.then(|| Lattice { plan, cells, taken, offset, pitch }.fill(briefs, seed))?
    })
}

/// The cells from the entrance, if there is one, to a step beyond all others.
fn way_in(plan: &Plan<'_>, cells: &ByPlace<IVec2>) -> Vec<IVec2> {
    let Some((place, out)) = plan.entrance else { return Vec::new() };
    let depth = cells.iter().map(|&cell| (cell - cells[place]).dot(out)).fold(0, i32::max);
    (1..=depth + 1).map(|steps| cells[place] + out * steps).collect()
}

/// The tile at the top left of the cell at the origin, such that all keep to the map and the start.
fn offset_on_map(plan: &Plan<'_>, cells: &ByPlace<IVec2>, pitch: IVec2) -> Option<IVec2> {
    let extent = bounds_of(cells.iter().copied());
    let mut least = -extent.min() * pitch;
    let mut most = plan.fit.map_or(IVec2::MAX, |size| size - 1 - (extent.max() + 1) * pitch);
    if let Some((place, tile)) = plan.start {
        let corner = tile - cells[place] * pitch;
        (least, most) = (least.max(corner - pitch + 1), most.min(corner - 1));
    } else if plan.fit.is_none() {
        most = least;
    }
    least.cmple(most).all().then(|| (least + most) / 2)
}

/// The cells of a map, while rooms take them.
struct Lattice<'a> {
    plan: &'a Plan<'a>,
    cells: ByPlace<IVec2>,
    taken: OrdSet<[i32; 2]>,
    offset: IVec2,
    pitch: IVec2,
}

impl Lattice<'_> {
    /// Hand-made rooms choose first, since they cannot shrink, and then the grandest.
    fn fill(mut self, briefs: &ByPlace<Option<Brief<'_>>>, seed: Seed) -> Option<Arrangement> {
        let plan = self.plan;
        let (mut rooms, mut uses) = (ByPlace::default(), plan.stencils.filled(0));
        let mut places = Vec::from_iter(briefs.indices());
        rooms.resize_with(places.len(), || None);
        places.order_by(|&place| briefs[place].is_some());
        for &place in &places {
            rooms[place] = self.hand_made(place, &mut uses, seed.key(u64::MAX).key(place.0.into()));
        }
        places.retain(|&place| rooms[place].is_none());
        places.order_by(|&place| Reverse(briefs[place].map(|brief| brief.rank)));
        let mut stream = seed.stream();
        for place in places {
            rooms[place] = self.generated(place, briefs[place]?.rank, &mut stream);
        }
        let cut = |link: &Link| {
            let door = (link.kind != LinkBy::Portal).then(|| self.door(link))?;
            let door = Vec::from_iter(tiles_in(door));
            Some(Cut { doors: [door.clone(), door], corridor: Vec::new() })
        };
        Some(Arrangement {
            size: plan.fit.unwrap_or_default(),
            rooms: rooms.into_iter().collect::<Option<_>>()?,
            links: plan.links.iter().map(cut).collect(),
            is_fallback: false,
        })
    }

    /// The floor of a block of cells.
    fn tiles(&self, block: Bounds) -> Bounds {
        let [min, max] = [block.min(), block.max() + 1].map(|cell| self.offset + cell * self.pitch);
        Bounds::new(min + 1, max - 1)
    }

    /// The tiles of a link, in the middle of the wall between its cells.
    fn door(&self, link: &Link) -> Bounds {
        let [from, to] = link.ends.map(|end| self.cells[end]);
        let (along, width) = ((to - from).perp().abs(), self.plan.door_width);
        let first =
            self.offset + from.max(to) * self.pitch + along * (1 + (self.pitch - 1 - width) / 2);
        Bounds::new(first, first + along * (width - 1))
    }

    /// Whether a block lies on the map, and holds no cell but a place's own and free ones.
    fn is_free(&self, block: Bounds, place: PlaceIndex) -> bool {
        let (Plan { fit, start, .. }, tiles) = (self.plan, self.tiles(block));
        tiles_in(block).all(|it| it == self.cells[place] || !self.taken.contains(&it.to_array()))
            && (fit.is_none() && start.is_none() || tiles.min().min_element() >= 1)
            && fit.is_none_or(|size| tiles.max().cmple(size - 2).all())
    }

    fn take(&mut self, block: Bounds) {
        self.taken.extend(tiles_in(block).map(|it| it.to_array()));
    }

    /// The first of a place's offers, in an order drawn by their odds, that fits there; unless a
    /// generated room comes before it.
    fn hand_made(
        &mut self,
        place: PlaceIndex,
        uses: &mut ByStencil<u32>,
        seed: Seed,
    ) -> Option<PlacedRoom> {
        let plan = self.plan;
        let mut offers = plan.offers[place].clone();
        offers.order_by(|it| Reverse(it.odds.drawn(seed.key(it.stencil.0.into()))));
        let stencils = offers.iter().map(|offer| offer.stencil);
        let mut stream = seed.key(u64::MAX).stream();
        for stencil in stencils.take_while(|&it| !plan.stencils[it].is_generated) {
            let candidate = plan.stencils[stencil];
            if candidate.most.is_some_and(|most| uses[stencil] >= most) {
                continue;
            }
            let facings =
                candidate.stencil.facings().iter().filter(|it| fills_cells(it.size, self.pitch));
            let spots = facings.flat_map(|facing| {
                let (cell, more) = (self.cells[place], (facing.size - 1) / self.pitch - 1);
                let corners = tiles_in(Bounds::new(cell - more, cell));
                corners.map(move |corner| (facing, Bounds::new(corner, corner + more)))
            });
            let mut spots = Vec::from_iter(spots.filter(|&(facing, block)| {
                self.is_free(block, place) && self.has_doors(place, stencil, facing, block)
            }));
            stream.shuffle(&mut spots);
            for (facing, block) in spots {
                let origin = self.tiles(block).min() - 1;
                if let Some(room) =
                    PlacedRoom::at(plan, place, stencil, facing, origin, &mut stream)
                {
                    self.take(block);
                    uses[stencil] += 1;
                    return Some(room);
                }
            }
        }
        None
    }

    /// Whether a room on a block has a door site for each link of a place.
    fn has_doors(
        &self,
        place: PlaceIndex,
        stencil: StencilIndex,
        facing: &Facing,
        block: Bounds,
    ) -> bool {
        let origin = self.tiles(block).min() - 1;
        let links = self.plan.links.indexed().filter(|(_, link)| link.kind != LinkBy::Portal);
        links.filter(|(_, link)| link.ends.contains(&place)).all(|(index, link)| {
            let class = self.plan.class(place, stencil, index);
            facing
                .runs
                .iter()
                .filter(|run| run.site.class == class)
                .any(|run| run.doors.contains(self.door(link).min() - origin))
        })
    }

    /// A room on its own cell, and on free ones beside that if it should be large.
    fn generated(
        &mut self,
        place: PlaceIndex,
        rank: Rank,
        stream: &mut Stream,
    ) -> Option<PlacedRoom> {
        let (cell, extent) = (self.cells[place], bounds_of(self.cells.iter().copied()));
        let more = screen_cells(rank, stream) - 1;
        let mut corners = [IVec2::ONE, IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1)];
        stream.shuffle(&mut corners);
        let shapes = [more, more * IVec2::X, more * IVec2::Y];
        let mut choices =
            shapes.iter().flat_map(|&more| corners.map(|it| Bounds::new(cell, cell + more * it)));
        let block = choices.find(|&block| {
            let is_within = rank == Rank::Boss || extent.encloses(block);
            block.min() != block.max() && is_within && self.is_free(block, place)
        });
        let block = block.unwrap_or(Bounds::new(cell, cell));
        self.take(block);
        let (tiles, mut offers) = (self.tiles(block), self.plan.offers[place].iter());
        Some(PlacedRoom {
            stencil: offers.find(|it| self.plan.stencils[it.stencil].is_generated)?.stencil,
            pose: Pose { origin: tiles.min() - 1, ..Pose::default() },
            floor: tiles_in(tiles).collect(),
            obstacles: Vec::new(),
            center: tiles.center(),
            cells: Vec::new(),
        })
    }
}

/// On a lattice, tells each room that is a whole number of screens which cells it fills.
pub(super) fn assign(plan: &Plan<'_>, arrangement: &mut Arrangement, sites: &Sites<'_>) {
    if plan.lattice == IVec2::ONE {
        return;
    }
    let floors = Vec::from_iter(arrangement.rooms.iter().zip(sites).map(|(room, site)| {
        let size = plan.stencil(room.stencil).size();
        let walls = bounds_of([IVec2::ZERO, size - 1].map(|corner| room.pose.apply(size, corner)));
        let is_whole = fills_cells(walls.size().as_ivec2() + 1, plan.lattice);
        site.map(|site| site.bounds)
            .or(is_whole.then(|| Bounds::new(walls.min() + 1, walls.max() - 1)))
    }));
    let corner = bounds_of(floors.iter().flatten().map(|floor| floor.min())).min();
    for (room, floor) in arrangement.rooms.iter_mut().zip(floors) {
        let Some(floor) = floor else { continue };
        let [min, max] = [floor.min(), floor.max()].map(|tile| (tile - corner) / plan.lattice);
        room.cells = tiles_in(Bounds::new(min, max)).collect();
    }
}
