//! Furnishing for built rooms. Every piece is symmetric about the room's long axis.

use alloc::vec::Vec;

use tapiti_core::{Role, Seed, Stream, share};
use tapiti_geom::IVec2;

use super::brief::Rank;
use super::plot::weighted;
use super::shape::{RoomShape, apse_width, is_in_circle, off_middle};
use super::site::Site;
use super::terrain_map::{Cover, TerrainMap};

/// A room seen along its long axis, which is x. The far end, at the greatest x, is the place of honour.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    shape: RoomShape,
    pub(super) size: IVec2,
    /// The tile at the frame's origin, and the steps that its x and y take.
    corner: IVec2,
    axes: [IVec2; 2],
    /// Whether no pillar may stand in line with a door.
    has_vistas: bool,
}

/// Something to lay in a room.
#[derive(Clone, Copy)]
pub(super) enum Motif {
    /// A row of pillars on either side of the axis.
    Colonnade,
    /// Pillars round the middle: four, or eight where there is space.
    Ring,
    /// Pillars all round, a tile from the walls.
    Peristyle,
    /// Pillars all over.
    Hypostyle,
    /// Pillars along the arms of a cross, or eight within an octagon.
    Crown,
    /// Blocks along both long walls.
    Tombs,
    /// Blocks on the sides of a diamond, which is open at its corners.
    Diamond,
    /// Raised floor at the far end.
    HighDais,
    /// Raised floor in the middle.
    MiddleDais,
    /// A basin in the middle, with shallows round deep water.
    Pool,
    /// Water within a peristyle.
    Basin,
    /// A strip of water along both long walls.
    Canals,
    /// A band of this round an island.
    Moat(Cover),
    /// A band of this from wall to wall.
    Trench(Cover),
    /// A rectangle of this in each quarter, between two distances from the middle in half tiles.
    Quarters(Cover, [IVec2; 2]),
}

/// Furnishes a room, and gives the tile that it is built round.
pub(super) fn furnish(
    map: &mut TerrainMap,
    site: &Site<'_>,
    _: Seed,
    stream: &mut Stream,
) -> IVec2 {
    let frame = Frame::of(map, site);
    let (look, breadth) = (site.brief.look, frame.size.y);
    let mut focus = frame.size / 2;
    let is_grand = site.brief.rank >= Rank::Great;
    let mut happens = |part: f64, times: u32| stream.percent(share(part, times));
    let [has_dais, has_pillars] =
        [(); 2].map(|()| happens(look.furnishing, if is_grand { 200 } else { 100 }));
    let has_water = happens(look.water, if site.brief.role == Role::Rest { 300 } else { 60 });
    let has_pit = happens(look.chasms, if site.brief.role == Role::Trap { 400 } else { 40 });

    let hazard = if has_pit { Cover::Chasm } else { Cover::DeepWater };
    let is_screens = matches!(frame.shape, RoomShape::Screens(_));
    let has_space = breadth >= 3 && frame.size.x >= 7 && frame.shape != RoomShape::Cross;
    if (has_pit || has_water) && has_space && !matches!(site.brief.role, Role::Start | Role::Stairs)
    {
        // A narrow ring of tiles does not read as round.
        let moat_from = if frame.is_central() { 13 } else { 7 };
        let motifs = [
            (Motif::Trench(hazard), if has_pit { 4 } else { 1 } * u32::from(!frame.is_central())),
            (Motif::Pool, 6 * u32::from(!has_pit && breadth >= 5 && !site.brief.is_shrine)),
            (
                Motif::Moat(hazard),
                2 * u32::from(breadth >= moat_from && frame.shape != RoomShape::Apse),
            ),
            (frame.quarters(hazard, stream), 4 * u32::from(is_screens)),
        ];
        if frame.lay(map, weighted(&motifs, stream)) && (is_screens || !is_grand) {
            return frame.tile(focus);
        }
    }
    if has_dais && (site.brief.is_shrine || frame.shape == RoomShape::Apse) && breadth >= 5 {
        if frame.is_central() || is_screens {
            frame.lay(map, Motif::MiddleDais);
        } else if frame.lay(map, Motif::HighDais) {
            focus.x = frame.size.x - 1 - frame.dais_depth() / 2;
        }
    }
    // Small rooms are mostly left bare, or there would be pillars wherever one looks.
    if has_pillars && breadth >= 5 && (breadth >= 7 || stream.percent(35)) {
        let motifs = match frame.shape {
            RoomShape::Screens(_) if site.brief.is_shrine => {
                [(Motif::Ring, 1), (Motif::Colonnade, 1), (Motif::Tombs, 1)]
            }
            RoomShape::Screens(_) => [
                (frame.quarters(Cover::Obstacle, stream), 7),
                (Motif::Diamond, 1),
                (Motif::Colonnade, 1),
            ],
            _ if frame.is_central() => [(Motif::Ring, 1); 3],
            _ => [
                (Motif::Tombs, 2),
                (
                    Motif::Colonnade,
                    if breadth >= 7 { 12 } else { 2 } * u32::from(frame.size.x >= 7),
                ),
                (
                    Motif::Ring,
                    3 * u32::from(frame.size.x <= breadth + 2 && frame.shape == RoomShape::Hall),
                ),
            ],
        };
        frame.lay(map, weighted(&motifs, stream));
    }
    frame.tile(focus)
}

impl Frame {
    fn of(map: &TerrainMap, site: &Site<'_>) -> Self {
        let (min, max) = (map.bounds().min(), map.bounds().max());
        let size = max - min + 1;
        let axis = if size.x >= size.y { IVec2::X } else { IVec2::Y };
        let toward_doors: i32 = map.kept_clear().map(|it| (2 * it - min - max).dot(axis)).sum();
        let along = match site.shape {
            RoomShape::Apse => site.heading,
            _ if toward_doors > 0 => -axis,
            _ => axis,
        };
        Self::along(map, site.shape, along, false)
    }

    pub(super) fn along(
        map: &TerrainMap,
        shape: RoomShape,
        along: IVec2,
        has_vistas: bool,
    ) -> Self {
        let (min, size) = (map.bounds().min(), map.bounds().size().as_ivec2() + 1);
        let across = along.perp().abs();
        Self {
            shape,
            has_vistas,
            size: IVec2::new(size.dot(along.abs()), size.dot(across)),
            corner: min - (size - 1) * along.min(IVec2::ZERO),
            axes: [along, across],
        }
    }

    pub(super) fn tile(&self, point: IVec2) -> IVec2 {
        self.corner + self.axes[0] * point.x + self.axes[1] * point.y
    }

    fn point(&self, tile: IVec2) -> IVec2 {
        IVec2::new((tile - self.corner).dot(self.axes[0]), (tile - self.corner).dot(self.axes[1]))
    }

    /// Whether it is built round its middle, and not along an axis.
    pub(super) fn is_central(&self) -> bool {
        matches!(self.shape, RoomShape::Rotunda | RoomShape::Cross | RoomShape::Octagon)
    }

    pub(super) fn dais_depth(&self) -> i32 {
        match self.shape {
            RoomShape::Apse => (apse_width(self.size.y) + 1) / 2,
            _ => (self.size.x / 4).max(2),
        }
    }

    fn quarters(&self, cover: Cover, stream: &mut Stream) -> Motif {
        // A tile is left free along the walls.
        let most = self.size - 3;
        let far = most.map(|most| most - 2 * stream.between(0, most / 6));
        // Long one way or the other, but never a slab that fills the quarter.
        let mut reach = far.map(|far| stream.between(0, far / 2));
        reach[stream.below(2) as usize] /= 3;
        let near = far - 2 * reach;
        Motif::Quarters(cover, [near, far])
    }

    /// Whatever would stand in a doorway is left out, and so are its mirror images.
    pub(super) fn lay(&self, map: &mut TerrainMap, motif: Motif) -> bool {
        let doors =
            Vec::from_iter(map.kept_clear().map(|it| off_middle(self.size, self.point(it))));
        map.lay(|map, tile| {
            let point = self.point(tile);
            let is_near_door = |reach: u32| {
                doors
                    .iter()
                    .any(|door| door.manhattan_distance(off_middle(self.size, point)) <= 2 * reach)
            };
            let is_in_vista = || {
                let off = off_middle(self.size, point);
                doors.iter().any(|door| {
                    (0..2).any(|it| door[it] == self.size[it] - 1 && door[1 - it] == off[1 - it])
                })
            };
            match self.cover(motif, point) {
                Cover::Pillar if self.has_vistas && is_in_vista() => Cover::Floor,
                Cover::Pillar if !map.stands_free(tile) || is_near_door(0) => Cover::Floor,
                Cover::Obstacle if is_near_door(1) => Cover::Floor,

                cover => cover,
            }
        })
    }

    #[inline]
    fn cover(&self, motif: Motif, point: IVec2) -> Cover {
        let (size, off) = (self.size, off_middle(self.size, point));
        let inset = (size - 1 - off) / 2;
        // How many tiles lie between it and the walls.
        let depth = || match self.shape {
            RoomShape::Rotunda => (0..size.y / 2)
                .take_while(|it| is_in_circle(size.y - 2 * it - 2, off))
                .count() as i32,
            _ => inset.min_element(),
        };
        let is_on_beat = inset.x % 2 == 1 && off.x != 1;
        let (cover, is_covered) = match motif {
            Motif::Colonnade => (Cover::Pillar, is_on_beat && inset.y == (size.y - 1) / 4),
            Motif::Peristyle | Motif::Hypostyle => {
                let is_on_grid = is_on_beat && inset.y % 2 == 1 && off.y != 1;
                let is_inner = matches!(motif, Motif::Hypostyle) && off.min_element() > 0;
                (Cover::Pillar, is_on_grid && (depth() == 1 || is_inner))
            }
            Motif::Crown if self.shape == RoomShape::Cross => {
                let (along, across, arm) =
                    (inset.min_element(), inset.max_element(), (size.y + 1) / 4);
                (Cover::Pillar, across == arm + 1 && along % 2 == 1 && along <= arm)
            }
            Motif::Crown => {
                (Cover::Pillar, depth() == 2 && off.min_element() / 2 == size.y / 6 + 1)
            }
            Motif::Basin if depth() > 3 => (Cover::DeepWater, true),
            Motif::Basin => (Cover::ShallowWater, depth() == 3),
            Motif::Canals => {
                let is_in_nave = (2..size.x - self.dais_depth() - 1).contains(&point.x);
                (Cover::DeepWater, is_in_nave && inset.y == 1)
            }
            Motif::Tombs => {
                let is_in_nave =
                    self.shape != RoomShape::Apse || point.x < size.x - self.dais_depth();
                (Cover::Obstacle, is_on_beat && is_in_nave && inset.y == 0)
            }
            Motif::Ring if self.shape == RoomShape::Rotunda && size.y >= 11 => {
                let (near, far) = (inset.min_element(), off.min_element() / 2);
                (Cover::Pillar, near == 2 && far == size.y / 6)
            }
            Motif::Ring => {
                let corner = match self.shape {
                    RoomShape::Cross => (size.y + 1) / 4 + 1,
                    RoomShape::Rotunda | RoomShape::Octagon => (size.y + 1) / 4,
                    _ => (size.y - 1) / 4,
                };
                (Cover::Pillar, inset == IVec2::splat(corner) && off.min_element() > 1)
            }
            Motif::Diamond => {
                let is_on_side = (off / 2).element_sum() == size.y / 2 && off.min_element() > 1;
                (Cover::Obstacle, is_on_side && depth() > 0)
            }
            Motif::HighDais => {
                let is_inside = self.shape == RoomShape::Apse || inset.y >= (size.y / 4).max(1);
                (Cover::Dais, is_inside && point.x >= size.x - self.dais_depth())
            }
            Motif::MiddleDais => (Cover::Dais, depth() >= size.y / 3 && off.x < size.y),
            Motif::Pool if depth() > (size.y + 3) / 4 => (Cover::DeepWater, true),
            Motif::Pool => {
                (Cover::ShallowWater, depth() >= (size.y + 3) / 4 - i32::from(size.y < 7))
            }
            Motif::Moat(cover) => {
                (cover, depth() > 0 && (0..=size.y / 13).contains(&(depth() - (size.y - 3) / 4)))
            }
            Motif::Trench(cover) => (cover, off.x <= (size.x / 4).min(4)),
            Motif::Quarters(cover, [near, far]) => {
                (cover, off.cmpge(near).all() && off.cmple(far).all())
            }
        };
        if is_covered { cover } else { Cover::Floor }
    }
}
