//! Questions that a game asks of a floor while it is played.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{Seed, Stage};
use tapiti_geom::glam::Vec2;
use tapiti_geom::{Bounds, IVec2, Polygon, SpatialGrid};

use super::cut::Cut;
use super::error::ViewError;
use super::pieces::pieces;
use super::spawn::SpawnArea;
use crate::floor::Floor;
use crate::model::{Region, Room, RoomId};
use crate::rules::Spacing;

/// Answers questions about a floor, at a cost that does not grow with its size.
///
/// It borrows nothing, so a game can keep it beside the floor.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
/// let lookup = floor.lookup()?;
///
/// let lair = floor.stairs();
/// let monsters = lookup.depth(lair).unwrap_or(0) as usize;
/// for point in lookup.spawn_points(lair, 12, 0).take(monsters) {
///     assert_eq!(lookup.region_at(point.as_vec2()), Some(lair.into()));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lookup {
    seed: u64,
    pieces: Vec<(Region, Polygon)>,
    /// Positions in `pieces`.
    grid: SpatialGrid<usize>,
    depths: Vec<Option<u32>>,
    areas: Vec<SpawnArea>,
}

impl Floor {
    /// Builds a [`Lookup`], for finding regions, depths and spawn points.
    ///
    /// # Errors
    ///
    /// If the floor was loaded, and its geometry is not valid.
    pub fn lookup(&self) -> Result<Lookup, ViewError> {
        let pieces = pieces(self)?;
        let mut grid = SpatialGrid::new(self.bounds(), self.room_pitch());
        grid.reserve(pieces.len());
        pieces.iter().zip(0..).for_each(|((_, piece), at)| grid.insert(piece.bounds(), at));
        let mut depths = self.graph().hops_from(self.start().0).unwrap_or_default();
        depths.truncate(self.rooms.len());
        let mut openings = vec![Vec::new(); self.rooms.len()];
        for corridor in &self.corridors {
            for (end, opening) in corridor.ends().into_iter().zip(self.openings(corridor)) {
                if let Some(room) = end.room() {
                    openings[room.index()].extend(opening);
                }
            }
        }
        let areas = self.rooms.iter().zip(&openings);
        let mut areas =
            Vec::from_iter(areas.map(|(room, it)| SpawnArea::new(room, it, &self.gauge)));
        let is_tiled = matches!(self.rules.spacing, Spacing::Tiles(_));
        if !self.things().is_empty() || is_tiled && self.rooms.iter().any(may_be_split) {
            let Cut { canvas, apart, .. } = Cut::new(self, None)?;
            for tile in apart.into_iter().chain(self.things().iter().flat_map(|it| it.tiles())) {
                if let Some(Region::Room(room)) = self.region_of(canvas.code(tile)) {
                    areas[room.index()].barred.extend(canvas.square_of(tile));
                }
            }
        }
        Ok(Lookup { seed: self.seed, pieces, grid, depths, areas })
    }
}

fn may_be_split(room: &Room) -> bool {
    !room.pockets().is_empty()
        || room.patches().iter().any(|it| it.terrain.crossed_with().is_some())
}

impl Lookup {
    /// The room or corridor that holds `point`, or `None` in rock. A room holds all within its
    /// outline: furniture, obstacles and inner walls too.
    ///
    /// The answer is that for the middle of the pixel that the point is in.
    pub fn region_at(&self, point: impl Into<Vec2>) -> Option<Region> {
        let pixel = pixel(point.into());
        self.grid.find(Bounds::new(pixel, pixel), |&at| {
            let (region, piece) = &self.pieces[at];
            piece.covers_tile(pixel, 1).then_some(*region)
        })
    }

    /// The fewest rooms entered on the way from the start, locks aside: 0 for the start itself.
    ///
    /// It is `None` if there is no such room, or no way to it.
    pub fn depth(&self, room: RoomId) -> Option<u32> {
        *self.depths.get(room.index())?
    }

    /// Seeded places in a room for round things of this `radius`. Take as many as you need.
    ///
    /// Each disc is inside the room's polygon, and keeps off:
    ///
    /// - furniture, things, obstacles, islands, pockets, and the discs before it;
    /// - the ground in front of every doorway, as wide as a corridor and as deep as its
    ///   `exit`;
    /// - a disc as wide as a corridor at the room's [centre](crate::Room::center), which is left for
    ///   the player, the stairs or an item.
    ///
    /// Radius 0 counts as 1. The points end when 1,000 draws in a row find no space, or after 1,024
    /// points. They know nothing of tiles: two may share one, or fall on a wall tile. A tile game
    /// wants [`Tiles::free_tiles`](crate::Tiles::free_tiles).
    ///
    /// They depend on the floor and the arguments alone, and are frozen with the edition. Another
    /// `key` gives other points, which know nothing of these.
    pub fn spawn_points(&self, room: RoomId, radius: u32, key: u64) -> impl Iterator<Item = IVec2> {
        let seed = Seed::new(self.seed, 0).stage(Stage::Spawns).key(room.0.into()).key(key);
        let area = self.areas.get(room.index()).zip(self.pieces.get(room.index()));
        area.into_iter().flat_map(move |(area, (_, outline))| {
            area.points(outline, radius.max(1), seed.stream())
        })
    }
}

/// The grid follows from the pieces.
impl PartialEq for Lookup {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, &self.pieces, &self.depths, &self.areas)
            == (other.seed, &other.pieces, &other.depths, &other.areas)
    }
}

/// The pixel that a point is in; one outside every floor if it is negative or not a number.
#[inline]
pub(super) fn pixel(point: Vec2) -> IVec2 {
    if point.cmpge(Vec2::ZERO).all() { point.as_ivec2() } else { IVec2::NEG_ONE }
}
