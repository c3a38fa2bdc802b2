//! Every shape of one floor's drawing.

use alloc::vec::Vec;

use tapiti_core::{OrdMap, Role};
use tapiti_floor::Region;
use tapiti_geom::glam::Vec2;
use tapiti_geom::{IVec2, Polygon};

use super::contour::{Curves, Vertex};
use super::doors::{self, DoorKind, DoorSign};
use super::hatch;
use super::signs::{self, Sign};
use super::subject::Subject;
use super::terrain::Ground;
use super::trace::{self, TileSet};
use super::visibility::{Audience, Visibility};
use super::way_in::WayIn;

/// All in squares, from the floor's own top left. It holds nothing that its audience may not see.
pub(super) struct Plan {
    pub(super) visibility: Visibility,
    /// The top left of the picture, which is a corner of the grid.
    pub(super) origin: Vec2,
    /// Whole squares.
    pub(super) size: Vec2,
    /// Rings with the floor on their right.
    pub(super) walls: Vec<Vec<Vec2>>,
    /// The stretches of those that are built.
    pub(super) masonry: Vec<Vec<Vec2>>,
    pub(super) hatched: Vec<Vec<Vec2>>,
    pub(super) ground: Ground,
    pub(super) doors: Vec<DoorSign>,
    pub(super) signs: Vec<(Vec2, Sign)>,
    pub(super) way_in: Option<WayIn>,
    pub(super) number_scale: f32,
}

impl Plan {
    pub(super) fn new(subject: &Subject<'_>, audience: Audience) -> Self {
        /// Room for the hatching.
        const MARGIN: f32 = 2.2;
        let visibility = Visibility::new(subject.floor, audience);
        let doors = doors::doors(subject, &visibility);
        let mut way_in = None;
        let (lines, ground) = match &subject.pieces {
            Some(pieces) => (
                merged_walls(subject, &visibility, pieces),
                Ground::of_polygons(subject, &visibility),
            ),
            None => {
                let (mut open, mut natural) = open_tiles(subject, &visibility, &doors);
                let ground = Ground::of_tiles(subject, &open, &natural);
                way_in = WayIn::dig(subject, &mut open, &mut natural);
                (traced_walls(subject, &visibility, &open, &natural), ground)
            }
        };
        let walls: Vec<Vec<_>> =
            lines.iter().map(|it| it.iter().map(|it| it.at).collect()).collect();
        let hatched = hatch::band(&walls, |point| {
            subject
                .tiles
                .at(point * subject.square())
                .owner()
                .is_some_and(|it| visibility.shows(it))
        });
        let points = walls.iter().flatten().copied();
        let origin = (points.clone().reduce(Vec2::min).unwrap_or_default() - MARGIN).floor();
        let size = (points.reduce(Vec2::max).unwrap_or_default() + MARGIN).ceil() - origin;
        let masonry = lines.iter().flat_map(|line| built_stretches(line)).collect();
        let signs = signs::signs(subject, &visibility);
        let number_scale = subject.number_scale();
        Self {
            number_scale,
            visibility,
            origin,
            size,
            walls,
            masonry,
            hatched,
            ground,
            doors,
            signs,
            way_in,
        }
    }

    /// Keeps only what play cannot change. A gate becomes an arch.
    pub(super) fn into_backdrop(mut self) -> Self {
        self.doors.retain(|door| door.kind != DoorKind::Crossing);
        for door in
            self.doors.iter_mut().filter(|it| it.kind != DoorKind::Plain || it.arrow.is_some())
        {
            (door.kind, door.arrow) = (DoorKind::Arch, None);
        }
        self.signs.retain(|(_, sign)| {
            matches!(sign, Sign::Role(Role::Start | Role::Stairs) | Sign::Portal(_) | Sign::Lift(_))
        });
        self
    }
}

fn merged_walls(
    subject: &Subject<'_>,
    visibility: &Visibility,
    pieces: &[(Region, Polygon)],
) -> Vec<Vec<Vertex>> {
    // A concealed corridor stops a little short of its rooms, which leaves a wall there.
    let mut set_back = OrdMap::new();
    for (_, doorway) in visibility.concealed_doorways(subject.floor) {
        let length = subject.floor.corridors()[doorway.corridor().index()].length() as f32;
        let depth = doorway.normal().step() * (length.min(subject.square()) / 4.0) as i32;
        let corridor = Region::from(doorway.corridor());
        set_back.extend(doorway.segment().map(|post| ((corridor, post.to_array()), post + depth)));
    }
    let moved = |region, corner: IVec2| *set_back.get(&(region, corner.into())).unwrap_or(&corner);
    let shown = pieces.iter().filter(|(region, _)| visibility.shows(*region));
    let rings = trace::rings(shown.flat_map(|&(region, ref piece)| {
        piece.edges().map(move |edge| edge.map(|corner| moved(region, corner)))
    }));
    let line = |ring: &Vec<IVec2>| {
        let at = |index: usize| ring[index % ring.len()];
        let step = |index| (at(index + 1) - at(index)).as_dvec2();
        // The posts of a hidden door would give it away to whoever reads the file.
        let corners = (0..ring.len()).filter(|&it| step(it).perp_dot(step(it + 1)) != 0.0);
        corners.map(|it| Vertex { at: subject.in_squares(at(it + 1)), is_rough: false }).collect()
    };
    rings.iter().map(line).collect()
}

fn tiles_in(subject: &Subject<'_>, polygon: &Polygon) -> impl Iterator<Item = [i32; 2]> {
    let runs = polygon.tile_runs(subject.tiles.tile_size());
    runs.flat_map(|(y, columns)| columns.map(move |x| [x, y]))
}

/// The tiles that are shown and are not solid, and those of them that are natural.
fn open_tiles(
    subject: &Subject<'_>,
    visibility: &Visibility,
    doors: &[DoorSign],
) -> (TileSet, TileSet) {
    let floor = subject.floor;
    let rooms = floor.numbered_rooms().map(|(id, it)| (id.into(), it.outline(), [id.into(); 2]));
    let corridors = floor.numbered_corridors().map(|(id, it)| (id.into(), it.outline(), it.ends()));
    let (mut open, mut natural) = (TileSet::new(), TileSet::new());
    for (region, outline, ends) in rooms.chain(corridors).filter(|it| visibility.shows(it.0)) {
        let is_natural = ends.iter().any(|&end| subject.is_natural(end));
        for position in tiles_in(subject, outline) {
            let tile = subject.tiles.get(position);
            if !tile.is_solid() && tile.region().is_none_or(|it| it == region) {
                open.insert(position);
                natural.extend(is_natural.then_some(position));
            }
        }
    }
    for tile in
        visibility.concealed_doorways(floor).flat_map(|(id, _)| subject.tiles.door_tiles(id))
    {
        open.remove(&tile.to_array());
    }
    // A door needs straight walls to hang between.
    let hung = doors.iter().filter(|it| it.kind != DoorKind::Crossing).filter_map(|it| it.doorway);
    for tile in hung.flat_map(|doorway| subject.tiles.door_tiles(doorway)) {
        natural.remove(&tile.to_array());
    }
    (open, natural)
}

fn traced_walls(
    subject: &Subject<'_>,
    visibility: &Visibility,
    open: &TileSet,
    natural: &TileSet,
) -> Vec<Vec<Vertex>> {
    let mut curves = Curves::default();
    for (_, room) in
        visibility.rooms_of(subject.floor).filter(|it| !subject.is_natural(it.0.into()))
    {
        let tiles = tiles_in(subject, room.outline()).collect();
        trace::around(&tiles).iter().for_each(|ring| curves.add(ring));
    }
    let line = |ring: &Vec<_>| curves.line(ring, |tile| natural.contains(&tile.to_array()));
    trace::around(open).iter().map(line).collect()
}

fn built_stretches(ring: &[Vertex]) -> Vec<Vec<Vec2>> {
    // Starting at a rough point keeps each stretch whole. Without one it goes round, and a little on.
    let rough = ring.iter().position(|point| point.is_rough);
    let count = ring.len() + if rough.is_some() { 0 } else { 2 };
    let points: Vec<_> = ring.iter().cycle().skip(rough.unwrap_or(0)).take(count).collect();
    let stretches = points.split(|point| point.is_rough).filter(|stretch| stretch.len() > 1);
    stretches.map(|stretch| stretch.iter().map(|point| point.at).collect()).collect()
}
