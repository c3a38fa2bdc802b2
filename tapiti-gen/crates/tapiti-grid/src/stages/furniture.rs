//! Puts stones and crystals in the rooms.
//!
//! Each piece keeps the clearance from the walls and from every other piece, so a walker that wide
//! can always go round it.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::{Seed, Stream};
use tapiti_floor::{Furniture, FurnitureKind, RoomId};
use tapiti_geom::{Bounds, Gauge, IVec2, Polygon, ShapeClass};

use crate::routing::network::Network;
use crate::settings::Settings;
use crate::site::Site;

/// Each piece is tested against all others in its room, so this bounds the work in a vast one.
const MOST_A_ROOM: u32 = 64;
/// A room in which this many tries a piece have not placed them all is nearly full.
const TRIES_A_PIECE: u32 = 4;
/// Pillars come in fours. A room with twice as many pieces is a hall, and has more and thicker ones.
const PIECES_FOR_PILLARS: u32 = 4;
const PIECES_OF_A_HALL: u32 = 8;
/// Of the rooms with enough pieces for it, how many in a hundred have pillars; not all, so that
/// big rooms differ.
const PILLARED_PERCENT: u32 = 60;
/// How far out from the centre pillars stand, in per cent: the middle stays free, and so does an
/// aisle behind them.
const PILLAR_REACH: [i32; 2] = [55, 66];
/// How often a piece joins the one before, as small groups look less random than an even spread.
const GROUPED_PERCENT: u32 = 60;
/// A little under half. Among pillars all are crystals, so that the pattern of stones stays clear.
const CRYSTAL_PERCENT: u32 = 45;

/// Radii in sixteenths of a corridor's width, so that furniture keeps to the scale of the floor.
const PILLAR_RADIUS: u32 = 6;
const HALL_PILLAR_RADIUS: u32 = 9;
const STONE_RADII: [i32; 2] = [4, 8];
const CRYSTAL_RADII: [i32; 2] = [3, 5];
/// Where along a wall a piece may stand, in sixteenths: clear of the walls at its ends.
const ALONG_A_WALL: [i32; 2] = [2, 14];

const QUARTER_TURNS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// The furniture of each room, and how many pieces were wished for in all.
pub(super) fn furnish(
    sites: &[Site],
    network: &Network,
    settings: &Settings,
    seed: Seed,
) -> (Vec<Vec<Furniture>>, u32) {
    let (content, gauge) = (&settings.params.content, &settings.gauge);
    let (mut furniture, mut asked) = (vec![Vec::new(); sites.len()], 0);
    if !content.furniture {
        return (furniture, asked);
    }
    let pieces_a_pixel = content.furniture_density / f64::from((4 * gauge.width()).pow(2));
    for (room, site) in (0..).map(RoomId).zip(sites) {
        let mut stream = seed.key(room.0.into()).stream();
        // Rounding up by chance keeps the density right in rooms too small for a whole piece.
        let rounding = f64::from(stream.below(1024)) / 1024.0;
        let count = ((site.outline.area() * pieces_a_pixel + rounding) as u32).min(MOST_A_ROOM);
        if count == 0 {
            continue;
        }
        asked += count;
        let doorways = network.doors(room).map(|door| door.flipped().exit_strip(gauge)).collect();
        let pieces = Vec::with_capacity(count as usize);
        let mut interior = Interior { site, gauge, doorways, pieces };
        if count >= PIECES_FOR_PILLARS && stream.percent(PILLARED_PERCENT) {
            interior.raise_pillars(count, &mut stream);
        }
        interior.scatter(count, &mut stream);
        furniture[room.index()] = interior.pieces;
    }
    (furniture, asked)
}

/// One room's furniture so far: clear of its centre, its doorways, its walls and each other.
struct Interior<'a> {
    site: &'a Site,
    gauge: &'a Gauge,
    /// The strip just inside each door.
    doorways: SmallVec<[Polygon; 4]>,
    pieces: Vec<Furniture>,
}

impl Interior<'_> {
    fn try_add(&mut self, piece: Furniture) -> bool {
        let (clearance, center, radius) = (self.gauge.clearance(), piece.center(), piece.radius());
        let middle = Furniture::new(piece.kind(), self.site.center, 0);
        let fits = !piece.is_near(&middle, self.gauge.width())
            && !self.pieces.iter().any(|other| other.is_near(&piece, clearance))
            && !self.doorways.iter().any(|it| it.is_near_point(center, radius + clearance / 2))
            && self.site.outline.contains_disc(center, radius + clearance);
        if fits {
            self.pieces.push(piece);
        }
        fits
    }

    /// Stones in a pattern that follows the room's own symmetry, if it takes at most `count`.
    fn raise_pillars(&mut self, count: u32, stream: &mut Stream) {
        let reach = stream.between(PILLAR_REACH[0], PILLAR_REACH[1]);
        let is_hall = count >= PIECES_OF_A_HALL;
        let targets = pillar_targets(self.site, is_hall);
        if targets.len() > count as usize {
            return;
        }
        let sixteenths = if is_hall { HALL_PILLAR_RADIUS } else { PILLAR_RADIUS };
        let radius = (self.gauge.width() * sixteenths / 16).max(1);
        for target in targets {
            let center = self.site.center + (target - self.site.center) * reach / 100;
            self.try_add(Furniture::new(FurnitureKind::Stone, center, radius));
        }
    }

    /// Small groups near the walls, until there are `count` pieces.
    fn scatter(&mut self, count: u32, stream: &mut Stream) {
        let (width, clearance) = (self.gauge.width() as i32, self.gauge.clearance() as i32);
        let has_pillars = !self.pieces.is_empty();
        let mut last_placed: Option<Furniture> = None;
        for _ in 0..TRIES_A_PIECE * count {
            if self.pieces.len() >= count as usize {
                break;
            }
            let neighbor = match last_placed {
                Some(piece) if stream.percent(GROUPED_PERCENT) => Some(piece),
                _ => None,
            };
            let is_crystal = has_pillars || stream.percent(CRYSTAL_PERCENT);
            let kind = match neighbor {
                Some(neighbor) => neighbor.kind(),
                None if is_crystal => FurnitureKind::Crystal,
                None => FurnitureKind::Stone,
            };
            let [least, most] =
                if kind == FurnitureKind::Stone { STONE_RADII } else { CRYSTAL_RADII };
            let radius = (width * stream.between(least, most) / 16).max(1);
            let center = match neighbor {
                Some(it) => it.center() + beside(it.radius() as i32 + radius + clearance, stream),
                None => near_a_wall(&self.site.outline, radius + clearance, stream),
            };
            let piece = Furniture::new(kind, center, radius as u32);
            last_placed = if self.try_add(piece) { Some(piece) } else { None };
        }
    }
}

/// The points of a room's outline toward which its pillars stand.
fn pillar_targets(site: &Site, is_hall: bool) -> SmallVec<[IVec2; 12]> {
    let (outline, mut targets) = (&site.outline, SmallVec::new());
    match site.shape.class() {
        ShapeClass::L => {}
        // Every third corner is a valley between two points.
        ShapeClass::Star => targets.extend(outline.corners().iter().skip(2).step_by(3).copied()),
        ShapeClass::Rect => {
            targets.extend_from_slice(outline.corners());
            let length = |[a, b]: [IVec2; 2]| (b - a).abs().max_element();
            let longest = outline.edges().map(length).max();
            for [a, b] in outline.edges() {
                if is_hall && Some(length([a, b])) == longest {
                    targets.extend([(a * 2 + b) / 3, (a + b * 2) / 3]);
                }
            }
        }
        _ => {
            // 70/99 is the cosine of 45°.
            let radius = outline.bounds().size().x as i32 / 2;
            let (ahead, slanted) = (IVec2::new(radius, 0), IVec2::splat(radius * 70 / 99));
            // The triangle 5, 12, 13 turns by about 22½°, which puts eight pillars between the doors.
            let turned = |spoke: IVec2| IVec2::new(12, 5).rotate(spoke) / 13;
            let spokes: &[IVec2] =
                if is_hall { &[turned(ahead), turned(slanted)] } else { &[slanted] };
            for quarter in QUARTER_TURNS {
                targets.extend(spokes.iter().map(|&spoke| site.center + quarter.rotate(spoke)));
            }
        }
    }
    targets
}

/// A point that is `margin` or a little more inside some wall.
fn near_a_wall(outline: &Polygon, margin: i32, stream: &mut Stream) -> IVec2 {
    let corners = outline.corners();
    let at = stream.below(corners.len() as u32) as usize;
    let (a, b) = (corners[at], corners[(at + 1) % corners.len()]);
    let length = Bounds::new(a, b).size().max_element() as i32;
    let depth = margin + 1 + stream.between(0, margin / 3);
    let inward = (b - a).perp().as_dvec2() * (f64::from(depth) / f64::from(length));
    a + (b - a) * stream.between(ALONG_A_WALL[0], ALONG_A_WALL[1]) / 16 + inward.as_ivec2()
}

/// An offset of `distance` or a little more.
fn beside(distance: i32, stream: &mut Stream) -> IVec2 {
    let offset = IVec2::new(distance, stream.between(-distance / 2, distance / 2));
    QUARTER_TURNS[stream.below(4) as usize].rotate(offset)
}
