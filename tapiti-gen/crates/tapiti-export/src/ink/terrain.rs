//! The shapes of water, chasms, bridges and whatever else lies on a floor.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{Footing, OrdMap, Terrain};
use tapiti_floor::FurnitureKind;
use tapiti_geom::IVec2;
use tapiti_geom::glam::Vec2;

use super::contour::Curves;
use super::pen::{noise, scatter};
use super::subject::Subject;
use super::trace::{self, SIDES, TileSet};
use super::visibility::Visibility;
use crate::meaning::neighborhood;

/// How an area is painted. The later covers the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Surface {
    /// A game's own terrain that can be walked.
    Tint,
    Dais,
    Water,
    DeepWater,
    Chasm,
    /// A game's own terrain that an item crosses.
    Hazard,
    Bridge,
    Block,
    Pillar,
    Crystal,
    Pebble,
    Solid,
}

impl Surface {
    pub(super) fn of(terrain: &Terrain) -> Self {
        match (terrain.name(), terrain.footing()) {
            ("dais", Footing::Walkable) => Self::Dais,
            ("bridge", Footing::Walkable) => Self::Bridge,
            ("shallow_water", Footing::Walkable) => Self::Water,
            ("deep_water", Footing::Blocked) => Self::DeepWater,
            ("chasm", Footing::Blocked) => Self::Chasm,
            ("pillar", Footing::Blocked) => Self::Pillar,
            (_, Footing::Walkable) => Self::Tint,
            (_, Footing::Blocked) if terrain.crossed_with().is_some() => Self::Hazard,
            (_, Footing::Blocked) if !terrain.blocks_sight() => Self::Block,
            _ => Self::Solid,
        }
    }
}

/// All in squares.
#[derive(Default)]
pub(super) struct Ground {
    pub(super) areas: OrdMap<Surface, Vec<Vec<Vec2>>>,
    /// The gaps between the planks of bridges.
    pub(super) planks: Vec<[Vec2; 2]>,
}

impl Ground {
    fn add(&mut self, surface: Surface, ring: Vec<Vec2>) {
        self.areas.or_default(surface).push(ring);
    }

    /// The terrain and the furniture of a floor of polygons.
    pub(super) fn of_polygons(subject: &Subject<'_>, visibility: &Visibility) -> Self {
        let mut ground = Self::default();
        for (_, room) in visibility.rooms_of(subject.floor) {
            for patch in room.patches() {
                for polygon in patch.polygons() {
                    let corners = polygon.corners().iter().map(|&it| subject.in_squares(it));
                    ground.add(Surface::of(patch.terrain()), corners.collect());
                }
            }
            for piece in room.furniture() {
                let center = subject.in_squares(piece.center());
                let radius = piece.radius() as f32 / subject.square();
                if piece.kind() == FurnitureKind::Crystal {
                    ground.add(
                        Surface::Crystal,
                        SIDES.map(|it| center + it.as_vec2() * radius).into(),
                    );
                } else {
                    ground.add(Surface::Pillar, stone(center, radius, 0.0));
                }
            }
        }
        ground
    }

    /// The terrain of the `open` tiles of a floor that is made of tiles.
    pub(super) fn of_tiles(subject: &Subject<'_>, open: &TileSet, natural: &TileSet) -> Self {
        let terrain = |tile: IVec2| subject.tiles.get(tile).terrain();
        let (mut ground, mut sets) = (Self::default(), OrdMap::<Surface, TileSet>::new());
        for tile in open.iter().map(|&tile| IVec2::from(tile)) {
            let (middle, is_natural) = (tile.as_vec2() + 0.5, natural.contains(&tile.to_array()));
            let mut paint = |surface| sets.or_default(surface).insert(tile.into());
            // Openings have no terrain, but one between two lakes should not look like a dam.
            let is_wet = |it| terrain(it).is_some_and(|it| Surface::of(it) == Surface::Water);
            let is_strait = subject.tiles.get(tile).doorway().is_some()
                && SIDES.iter().any(|&side| is_wet(tile + side) && is_wet(tile - side));
            match terrain(tile) {
                None if is_natural && is_strait => _ = paint(Surface::Water),
                None if is_natural && noise(tile, 20) > 0.86 => ground.strew(tile, 1),
                None => {}
                Some(kind) if *kind == Terrain::DOOR => {}
                Some(kind) if *kind == Terrain::RUBBLE => ground.strew(tile, 3),
                Some(kind) if *kind == Terrain::PILLAR => {
                    let (radius, roughness) = if is_natural { (0.4, 0.25) } else { (0.33, 0.0) };
                    ground.add(Surface::Pillar, stone(middle, radius, roughness));
                }
                Some(kind) => {
                    let mut surfaces = vec![Surface::of(kind)];
                    if *kind == Terrain::BRIDGE {
                        surfaces.extend(ground.span(tile, |it| terrain(it).map(Surface::of)));
                    }
                    if surfaces.contains(&Surface::DeepWater) {
                        surfaces.push(Surface::Water);
                    }
                    surfaces.into_iter().for_each(|surface| _ = paint(surface));
                }
            }
        }
        for (surface, mut tiles) in sets {
            let mut curves = Curves::default();
            if surface != Surface::Bridge {
                trace::around(&tiles).iter().for_each(|ring| curves.add(ring));
            }
            if surface < Surface::Bridge {
                dilate_into_rock(&mut tiles, open);
            }
            let is_natural = |tile: IVec2| {
                let mut near = SIDES.iter().map(|&side| tile + side).chain([tile]);
                surface != Surface::Bridge && near.any(|it| natural.contains(&it.to_array()))
            };
            for ring in trace::around(&tiles) {
                let line: Vec<_> = curves.line(&ring, is_natural).iter().map(|it| it.at).collect();
                ground.add(surface, if surface == Surface::Block { inset(&line) } else { line });
            }
        }
        ground
    }

    fn strew(&mut self, tile: IVec2, count: u8) {
        for purpose in (30..).step_by(3).take(count.into()) {
            let center = tile.as_vec2() + 0.5 + scatter(tile, purpose) * 0.36;
            let radius = 0.13 + 0.05 * noise(tile, purpose + 2);
            let corners = stone(center, radius, 0.3).into_iter().step_by(3).take(5);
            self.add(Surface::Pebble, corners.collect());
        }
    }

    /// Lays the planks of one tile of a bridge, and gives what lies under it.
    fn span(
        &mut self,
        tile: IVec2,
        surface_at: impl Fn(IVec2) -> Option<Surface>,
    ) -> Option<Surface> {
        /// No bridge is wider than a corridor.
        const WIDEST: i32 = 4;
        let beside = |side: IVec2| {
            let (distance, surface) = (1..=WIDEST)
                .map(|distance| (distance, surface_at(tile + side * distance)))
                .find(|&(_, surface)| surface != Some(Surface::Bridge))?;
            let surface = surface.filter(|it| (Surface::Water..=Surface::Chasm).contains(it))?;
            Some((surface == Surface::Water, distance, surface, side))
        };
        let under = SIDES.into_iter().filter_map(beside).min_by_key(|it| (it.0, it.1));
        let across = under.map_or(Vec2::X, |it| it.3.as_vec2());
        for offset in [-0.33, 0.0, 0.33] {
            let middle = tile.as_vec2() + 0.5 + across.perp() * offset;
            self.planks.push([middle - across / 2.0, middle + across / 2.0]);
        }
        under.map(|it| it.2)
    }
}

/// Adds the rock that touches only these of the `open` tiles. A wall that is not drawn along the
/// tiles' edges then still meets the water.
fn dilate_into_rock(tiles: &mut TileSet, open: &TileSet) {
    let is_behind = |rock: &[i32; 2]| {
        let mut sides = SIDES.iter().map(|&side| (IVec2::from(*rock) + side).to_array());
        !open.contains(rock) && sides.all(|it| tiles.contains(&it) || !open.contains(&it))
    };
    let near = tiles.iter().flat_map(|&tile| neighborhood(tile.into(), 1));
    let rock: Vec<_> = near.map(Into::into).filter(is_behind).collect();
    tiles.extend(rock);
}

/// A ring that stands a little clear of its tiles' edges.
fn inset(ring: &[Vec2]) -> Vec<Vec2> {
    let at = |index: usize| ring[index % ring.len()];
    let inward = |index| (at(index + 1) - at(index)).normalize_or_zero().perp();
    let point =
        |index| at(index + 1) + (inward(index) + inward(index + 1)).normalize_or_zero() * 0.14;
    (0..ring.len()).map(point).collect()
}

/// A round thing, whose radius varies by the share `roughness`.
fn stone(center: Vec2, radius: f32, roughness: f32) -> Vec<Vec2> {
    /// A sixteenth of a turn.
    const TURN: Vec2 = Vec2::new(0.923_879_5, 0.382_683_4);
    let (seed, mut direction) = ((center * 8.0).as_ivec2(), Vec2::X);
    let corner = |index: u8| {
        direction = TURN.rotate(direction);
        center + direction * radius * (1.0 + roughness * noise(seed, index / 2))
    };
    (0..16).map(corner).collect()
}
