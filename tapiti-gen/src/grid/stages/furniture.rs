//! Puts stones and crystals in the rooms.
//!
//! Each piece keeps the clearance from the walls and from every other piece, so a walker that wide
//! can always go round it.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{Bounds, Door, Gauge, IVec2, Polygon, ShapeClass};

use crate::grid::routing::{Network, Site};
use crate::grid::settings::Settings;
use crate::model::{Furniture, FurnitureKind};
use crate::random::{Seed, Stream};

const MOST_A_ROOM: u32 = 64;
const TRIES_A_PIECE: u32 = 4;
/// Of the rooms with enough pieces for it, how many in a hundred have pillars.
const PILLARED_PERCENT: u32 = 60;

/// The furniture of each room, and how many pieces were wished for in all.
pub(crate) fn furnish(
    sites: &[Site],
    network: &Network,
    settings: &Settings,
    seed: Seed,
) -> (Vec<Vec<Furniture>>, u32) {
    let (content, gauge) = (&settings.params.content, &settings.gauge);
    if !content.furniture {
        return (vec![Vec::new(); sites.len()], 0);
    }
    let pieces_a_pixel = content.furniture_density / f64::from((4 * gauge.width()).pow(2));
    let mut asked = 0;
    let furnish_room = |(room, site): (u32, &Site)| {
        let mut stream = seed.key(room.into()).stream();
        let chance = f64::from(stream.below(1024)) / 1024.0;
        let count = ((site.outline.area() * pieces_a_pixel + chance) as u32).min(MOST_A_ROOM);
        asked += count;
        let doorways = network
            .doors(crate::RoomId(room))
            .filter(|_| count > 0)
            .map(|door| doorway(door, gauge))
            .collect();
        let mut space = Space { site, gauge, doorways, pieces: Vec::with_capacity(count as usize) };
        if count >= 4 && stream.percent(PILLARED_PERCENT) {
            space.raise_pillars(count, &mut stream);
        }
        space.scatter(count, &mut stream);
        space.pieces
    };
    let furniture = (0..).zip(sites).map(furnish_room).collect();
    (furniture, asked)
}

fn doorway(door: Door, gauge: &Gauge) -> Polygon {
    door.flipped().exit_strip(gauge)
}

struct Space<'a> {
    site: &'a Site,
    gauge: &'a Gauge,
    doorways: SmallVec<[Polygon; 4]>,
    pieces: Vec<Furniture>,
}

impl Space<'_> {
    fn try_add(&mut self, piece: Furniture) -> bool {
        let (clearance, Furniture { center, radius, .. }) = (self.gauge.clearance(), piece);
        let middle = Furniture { center: self.site.center, radius: 0, ..piece };
        let fits = !piece.is_near(&middle, self.gauge.width())
            && !self.pieces.iter().any(|other| other.is_near(&piece, clearance))
            && !self
                .doorways
                .iter()
                .any(|doorway| doorway.is_near_point(center, radius + clearance / 2))
            && self.site.outline.contains_disc(center, radius + clearance);
        self.pieces.extend(fits.then_some(piece));
        fits
    }

    /// Stones in a pattern that follows the room's own symmetry.
    fn raise_pillars(&mut self, count: u32, stream: &mut Stream) {
        let (center, corners) = (self.site.center, self.site.outline.corners());
        let reach = stream.between(55, 66);
        let mut anchors = SmallVec::<[IVec2; 12]>::new();
        match self.site.shape.class() {
            ShapeClass::L => return,
            ShapeClass::Star => anchors.extend(corners.iter().skip(2).step_by(3).copied()),
            ShapeClass::Rect => {
                anchors.extend_from_slice(corners);
                let longest =
                    self.site.outline.edges().map(|[a, b]| (b - a).abs().max_element()).max();
                let long = self
                    .site
                    .outline
                    .edges()
                    .filter(|[a, b]| Some((*b - *a).abs().max_element()) == longest);
                anchors.extend(
                    long.filter(|_| count >= 8)
                        .flat_map(|[a, b]| [(a * 2 + b) / 3, (a + b * 2) / 3]),
                );
            }
            _ => {
                let turned = |p: IVec2| IVec2::new(p.x * 12 - p.y * 5, p.x * 5 + p.y * 12) / 13;
                let radius = self.site.outline.bounds().size().x as i32 / 2;
                let spokes = [IVec2::new(radius, 0), IVec2::splat(radius * 70 / 99)];
                let quarters = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
                match count {
                    8.. => anchors.extend(
                        quarters
                            .into_iter()
                            .flat_map(|q| spokes.map(|p| center + q.rotate(turned(p)))),
                    ),
                    _ => anchors.extend(quarters.map(|q| center + q.rotate(spokes[1]))),
                }
            }
        }
        let radius = (self.gauge.width() * if count >= 8 { 9 } else { 6 } / 16).max(1);
        for anchor in anchors.iter().filter(|_| anchors.len() <= count as usize) {
            let center = center + (*anchor - center) * reach / 100;
            self.try_add(Furniture { kind: FurnitureKind::Stone, center, radius });
        }
    }

    /// Small groups near the walls, until there are `count` pieces.
    fn scatter(&mut self, count: u32, stream: &mut Stream) {
        let (width, clearance) = (self.gauge.width() as i32, self.gauge.clearance() as i32);
        let has_pillars = !self.pieces.is_empty();
        let mut group: Option<Furniture> = None;
        for _ in 0..TRIES_A_PIECE * count {
            if self.pieces.len() >= count as usize {
                break;
            }
            let neighbor = group.take().filter(|_| stream.percent(60));
            let fresh = if has_pillars || stream.percent(45) {
                FurnitureKind::Crystal
            } else {
                FurnitureKind::Stone
            };
            let kind = neighbor.map_or(fresh, |it| it.kind);
            let sixteenths = if kind == FurnitureKind::Stone {
                stream.between(4, 8)
            } else {
                stream.between(3, 5)
            };
            let radius = (width * sixteenths / 16).max(1);
            let center = match neighbor {
                Some(it) => it.center + beside(it.radius as i32 + radius + clearance, stream),
                None => self.near_a_wall(radius + clearance, stream),
            };
            let piece = Furniture { kind, center, radius: radius as u32 };
            group = self.try_add(piece).then_some(piece);
        }
    }

    /// A point that is `margin` or a little more inside some wall.
    fn near_a_wall(&self, margin: i32, stream: &mut Stream) -> IVec2 {
        let corners = self.site.outline.corners();
        let at = stream.below(corners.len() as u32) as usize;
        let (a, b) = (corners[at], corners[(at + 1) % corners.len()]);
        let length = Bounds::new(a, b).size().max_element() as i32;
        let inward = (b - a).perp().as_dvec2()
            * (f64::from(margin + 1 + stream.between(0, margin / 3)) / f64::from(length));
        a + (b - a) * stream.between(2, 14) / 16 + inward.as_ivec2()
    }
}

/// An offset of `distance` or a little more.
fn beside(distance: i32, stream: &mut Stream) -> IVec2 {
    let offset = IVec2::new(distance, stream.between(-distance / 2, distance / 2));
    [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y][stream.below(4) as usize].rotate(offset)
}
