//! A finished layout, in the tiles of its map.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::{OrdSet, Sort, Stream};
use tapiti_geom::{Alphabet, Bounds, IVec2, neighbours};
use tapiti_rooms::Pose;
use tapiti_rooms::stencil::Facing;

use super::draft::{Connection, Doorway, Draft, Spot};
use super::plan::Plan;
use super::rect::Rect;
use crate::index::{ByLink, ByPlace, PlaceIndex, StencilIndex};

/// Rooms and links whose open tiles touch only through their doors, even diagonally.
#[derive(Debug)]
pub struct Arrangement {
    /// Of the map, walls included. It is the size to fit in, if one was given.
    pub size: IVec2,
    /// For each place.
    pub rooms: ByPlace<PlacedRoom>,
    /// A portal has none.
    pub links: ByLink<Option<Cut>>,
    /// Whether the search gave up, so that the fallback drew it.
    pub is_fallback: bool,
}

/// A room where it lies.
#[derive(Debug)]
pub struct PlacedRoom {
    /// Which room it is.
    pub stencil: StencilIndex,
    /// Where it lies, and which way round.
    pub pose: Pose,
    /// The tiles that can be walked.
    pub floor: Vec<IVec2>,
    /// Its other open tiles.
    pub obstacles: Vec<IVec2>,
    /// The fixed start tile, or else the floor tile nearest to the middle.
    pub center: IVec2,
    /// On a lattice of screens, those that it fills.
    pub cells: Vec<IVec2>,
}

/// The tiles of a link.
#[derive(Clone, Debug)]
pub struct Cut {
    /// At its first end and its second. They are the same in a shared wall.
    pub doors: [Vec<IVec2>; 2],
    /// What lies between the doors, from the first to the second.
    pub corridor: Vec<IVec2>,
}

impl Arrangement {
    /// `None` unless every room of the draft lies on the board.
    pub(crate) fn of(draft: &Draft<'_>, is_fallback: bool, stream: &mut Stream) -> Option<Self> {
        let (plan, extent) = (draft.plan, draft.extent()?);
        let (size, shift) = match (plan.is_anchored(), plan.fit) {
            (true, fit) => (fit.unwrap_or(extent.max() + 1), IVec2::ZERO),
            (false, fit) => {
                let size = fit.unwrap_or(extent.span());
                (size, (size - extent.span()) / 2 - extent.min())
            }
        };
        let rooms = draft.pieces().spots.indexed().map(|(place, &spot)| {
            let Spot { stencil, facing, origin } = spot?;
            PlacedRoom::at(plan, place, stencil, facing, origin + shift, stream)
        });
        let cut = |way: &Connection| Cut::along(way, plan.door_width, shift);
        let mut links =
            ByLink::from_iter(draft.pieces().ways.iter().map(|it| it.as_ref().map(cut)));
        for (&link, cut) in &plan.pins.links {
            let Cut { doors, corridor } = links[link].insert(cut.clone());
            doors.iter_mut().flatten().chain(corridor).for_each(|tile| *tile += shift);
        }
        Some(Self { size, rooms: rooms.collect::<Option<_>>()?, links, is_fallback })
    }
}

impl PlacedRoom {
    /// `None` if this is the start's place, and the room has no floor on the start tile.
    pub fn at(
        plan: &Plan<'_>,
        place: PlaceIndex,
        index: StencilIndex,
        facing: &Facing,
        origin: IVec2,
        stream: &mut Stream,
    ) -> Option<Self> {
        let (stencil, start) = (plan.stencil(index), plan.start_in(place));
        let poses = facing.poses.iter().map(|&pose| Pose { origin, ..pose });
        let has_start = |&pose: &Pose| {
            start.is_none_or(|start| plan.start_tiles(index, pose).any(|tile| tile == start))
        };
        let pose = match plan.pins.rooms.get(&place) {
            Some(&(_, pose)) => Pose { origin, ..pose },
            None => *stream.pick(&SmallVec::<[_; 8]>::from_iter(poses.filter(has_start)))?,
        };
        let (mut floor, mut obstacles) =
            (Vec::with_capacity(stencil.open_count() as usize), Vec::new());
        if stencil.floor_count() == stencil.open_count() {
            facing.open.tiles_at(origin, &mut floor);
        } else {
            stencil.floor(pose).for_each(|tile| floor.push(tile));
            obstacles.extend(stencil.obstacles(pose));
        }
        let center = start.or_else(|| middle_tile(&floor, stencil.floor(pose).next()?))?;
        Some(Self { stencil: index, pose, floor, obstacles, center, cells: Vec::new() })
    }
}

/// The tile that is nearest to the mean of them all, which is rounded toward the `first`.
pub(crate) fn middle_tile(tiles: &[IVec2], first: IVec2) -> Option<IVec2> {
    // In quarters, from the first tile.
    let mean = tiles.iter().map(|&tile| tile - first).sum::<IVec2>() * 4 / tiles.len() as i32;
    let nearest = first + ((mean + 1) >> 2);
    if tiles.contains(&nearest) {
        return Some(nearest);
    }
    let rank = |&tile: &IVec2| (((tile - first) * 4 - mean).length_squared(), tile.y, tile.x);
    tiles.iter().copied().min_by_key(rank)
}

impl Cut {
    /// How many tiles lie between its doors, on a shortest way.
    pub fn length(&self) -> i32 {
        let mut unreached = OrdSet::from_iter(self.corridor.iter().map(IVec2::to_array));
        let (mut front, mut length) = (self.doors[0].clone(), 0);
        loop {
            let beside = front.iter().flat_map(|&tile| neighbours(tile, Alphabet::Four));
            let mut beside = Vec::from_iter(beside);
            if self.corridor.is_empty() || beside.iter().any(|tile| self.doors[1].contains(tile)) {
                return length;
            }
            beside.retain(|tile| unreached.remove(&tile.to_array()));
            if beside.is_empty() {
                return length;
            }
            (front, length) = (beside, length + 1);
        }
    }

    fn along(way: &Connection, door_width: i32, shift: IVec2) -> Self {
        let area = |piece: &Bounds| piece.span().element_product() as usize;
        let mut corridor = Vec::with_capacity(way.pieces.iter().map(area).sum());
        let mut last = way.doors[0].tile;
        for (index, piece) in way.pieces.iter().enumerate() {
            let is_new =
                |&tile: &IVec2| !way.pieces[..index].iter().any(|earlier| earlier.contains(tile));
            let first = corridor.len();
            piece.tiles().filter(is_new).for_each(|tile| corridor.push(tile));
            corridor[first..].order_by(|&tile| (tile - last).abs().element_sum());
            last = corridor.last().copied().unwrap_or(last);
        }
        corridor.iter_mut().for_each(|tile| *tile += shift);
        let tiles = |Doorway { tile, out }| {
            (0..door_width).map(|nth| tile + shift + out.perp().abs() * nth).collect()
        };
        Self { doors: way.doors.map(tiles), corridor }
    }
}
