//! The floor of one room while terrain is laid on it, which never cuts anything off.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Terrain;
use tapiti_geom::{Bounds, IVec2, groups_around};

use super::sheet::{SIDES, Sheet, USUAL_COUNT, bounds_of, tiles_in};

/// Floor that is cut off gets a bridge if it has this many tiles, and is otherwise covered over.
const WORTH_A_BRIDGE: usize = 6;

/// A longer crossing would cut a lake in two with a straight line.
const LONGEST_BRIDGE: i32 = 5;

/// What lies on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    Rock,
    Floor,
    Pillar,
    Obstacle,
    DeepWater,
    Chasm,
    ShallowWater,
    Bridge,
    Rubble,
    Dais,
    /// A kind of terrain that an item crosses, which no bridge may span.
    Crossing(u16),
    /// Floor beyond that, which does not count as walkable here.
    Island,
}

static TERRAIN: [(Cover, Terrain); 8] = [
    (Cover::Pillar, Terrain::PILLAR),
    (Cover::Obstacle, Terrain::OBSTACLE),
    (Cover::DeepWater, Terrain::DEEP_WATER),
    (Cover::Chasm, Terrain::CHASM),
    (Cover::ShallowWater, Terrain::SHALLOW_WATER),
    (Cover::Bridge, Terrain::BRIDGE),
    (Cover::Rubble, Terrain::RUBBLE),
    (Cover::Dais, Terrain::DAIS),
];

impl Cover {
    pub(super) fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::ShallowWater | Self::Bridge | Self::Rubble | Self::Dais)
    }

    fn can_be_bridged(self) -> bool {
        matches!(self, Self::DeepWater | Self::Chasm)
    }
}

/// What can be walked is one piece. It holds every entrance, and a tile for each thing.
#[derive(Clone)]
pub(super) struct TerrainMap {
    covers: Sheet<Cover>,
    /// For each door, the tiles of floor just inside it.
    entrances: Vec<Vec<IVec2>>,
    /// A tile that must stay walkable.
    start: Option<IVec2>,
    things: usize,
    /// How many tiles must stay walkable: plenty for its things, and nearly half of the room.
    least_floor: usize,
    /// How wide the ways between entrances must stay.
    width: i32,
}

impl TerrainMap {
    pub(super) fn new(
        floor: &[IVec2],
        entrances: Vec<Vec<IVec2>>,
        start: Option<IVec2>,
        things: u32,
        width: i32,
    ) -> Self {
        let mut covers = Sheet::new(bounds_of(floor.iter().copied()), Cover::Rock);
        covers.set_all(floor, Cover::Floor);
        let least_floor = (2 * things as usize + WORTH_A_BRIDGE).max(floor.len() * 4 / 9);
        Self { covers, entrances, start, things: things as usize, least_floor, width }
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.covers.bounds()
    }

    pub(super) fn cover(&self, tile: IVec2) -> Cover {
        self.covers.get(tile)
    }

    fn walkable(&self) -> impl Iterator<Item = (IVec2, Cover)> {
        self.covers.entries().filter(|(_, cover)| cover.is_walkable())
    }

    /// Whether it fills its bounds.
    pub(super) fn is_box(&self) -> bool {
        self.covers.rows().all(|(_, row)| row.iter().all(|it| !matches!(it, Cover::Rock)))
    }

    fn walkable_count(&self) -> usize {
        self.covers.rows().map(|(_, row)| row.iter().filter(|it| it.is_walkable()).count()).sum()
    }

    /// The tiles that nothing may block.
    pub(super) fn kept_clear(&self) -> impl Iterator<Item = IVec2> + Clone {
        self.entrances.iter().flatten().copied().chain(self.start)
    }

    /// The floor just inside a door.
    pub(super) fn entrance(&self, nth: usize) -> &[IVec2] {
        &self.entrances[nth]
    }

    /// Covers some bare floor for good, unless the rest would fall apart or be too little. The shore
    /// around it becomes an entrance, in place of any that it covers, so that later terrain keeps off it.
    pub(super) fn cut_off(&mut self, covers: &[(IVec2, Cover)], entrance: Option<usize>) -> bool {
        let is_clear = |&(tile, _): &(IVec2, Cover)| {
            self.cover(tile) == Cover::Floor
                && self
                    .covers
                    .around(tile)
                    .iter()
                    .all(|it| matches!(it, Cover::Rock | Cover::Floor))
        };
        if !covers.iter().all(is_clear) {
            return false;
        }
        let mut after = self.clone();
        covers.iter().for_each(|&(tile, cover)| after.covers.set(tile, cover));
        let beside = covers.iter().flat_map(|&(tile, _)| SIDES.map(|side| tile + side));
        let shore = Vec::from_iter(beside.filter(|&tile| after.cover(tile).is_walkable()));
        let Some(&first) = shore.first() else { return false };
        match entrance {
            Some(nth) => after.entrances[nth] = shore,
            None => after.entrances.push(shore),
        }
        let reached =
            Sheet::new(self.bounds(), false).flood(first, |it| after.cover(it).is_walkable());
        let is_sound = reached.len() == after.walkable_count()
            && reached.len() > self.things
            && after.kept_clear().all(|tile| after.cover(tile).is_walkable())
            && after.is_wide_enough();
        if is_sound {
            *self = after;
        }
        is_sound
    }

    /// Whether it has water or a chasm, but for what an item crosses.
    pub(super) fn has_water_or_chasm(&self) -> bool {
        self.covers.entries().any(|(_, it)| it.can_be_bridged() || it == Cover::ShallowWater)
    }

    /// Whether one could walk all round a tile.
    pub(super) fn stands_free(&self, tile: IVec2) -> bool {
        self.covers.around(tile).into_iter().all(Cover::is_walkable)
    }

    /// Covers each tile of bare floor as `paint` says, and bridges what that cuts off. If the room
    /// would suffer, nothing changes. Tells whether it went well.
    pub(super) fn lay(&mut self, paint: impl Fn(&Self, IVec2) -> Cover) -> bool {
        let mut painted = Vec::with_capacity(USUAL_COUNT);
        for (first, row) in self.covers.rows() {
            for (&old, x) in row.iter().zip(first.x..) {
                let tile = first.with_x(x);
                if matches!(old, Cover::Floor) {
                    match paint(self, tile) {
                        Cover::Floor => {}
                        cover => painted.push((tile, cover)),
                    }
                }
            }
        }
        let blocker = painted.iter().map(|&(_, cover)| cover).find(|cover| !cover.is_walkable());
        let before = blocker.map(|blocker| (blocker, self.covers.clone()));
        // A tile that can be walked round cuts nothing off, and most are such.
        let mut may_be_cut = false;
        for &(tile, cover) in &painted {
            may_be_cut = may_be_cut
                || !cover.is_walkable()
                    && groups_around(tile, |it| self.cover(it).is_walkable()) > 1;
            self.covers.set(tile, cover);
        }
        if let Some((blocker, before)) = before
            && !(self.kept_clear().all(|tile| self.cover(tile).is_walkable())
                && (!may_be_cut || self.join_up(blocker))
                && self.walkable_count() >= self.least_floor
                && self.is_wide_enough())
        {
            self.covers = before;
            return false;
        }
        true
    }

    /// Makes what can be walked one piece again, if it can. Scraps are covered with `filler`.
    fn join_up(&mut self, filler: Cover) -> bool {
        loop {
            let mut seen = Sheet::new(self.bounds(), false);
            let is_open = |tile: IVec2| self.cover(tile).is_walkable();
            let mut pieces = Vec::new();
            self.walkable().for_each(|(tile, _)| {
                if !seen.get(tile) {
                    pieces.push(seen.flood(tile, is_open));
                }
            });
            let (pieces, scraps): (Vec<_>, Vec<_>) = pieces.into_iter().partition(|piece| {
                piece.len() >= WORTH_A_BRIDGE || self.kept_clear().any(|tile| piece.contains(&tile))
            });
            scraps.iter().flatten().for_each(|&tile| self.covers.set(tile, filler));
            match &pieces[..] {
                [] => return false,
                [_] => return true,
                [piece, ..] if !self.bridge_from(piece) => return false,
                _ => {}
            }
        }
    }

    /// Lays a short, straight and central bridge from one piece to any other, if there is a place.
    /// Beside shallow water it is a ford.
    fn bridge_from(&mut self, piece: &[IVec2]) -> bool {
        let mut is_ours = Sheet::new(self.bounds(), false);
        piece.iter().for_each(|&tile| is_ours.set(tile, true));
        let middle = self.bounds().min() + self.bounds().max();
        let spans = piece.iter().flat_map(|&tile| SIDES.map(|side| (tile, side))).filter_map(
            |(tile, side)| {
                let length =
                    (1..).take_while(|&it| self.cover(tile + side * it).can_be_bridged()).last()?;
                let landing = tile + side * (length + 1);
                let span = Bounds::new(tile + side, tile + side * length);
                let off_axis = (2 * tile - middle).dot(side.perp()).abs();
                let is_new = self.cover(landing).is_walkable() && !is_ours.get(landing);
                (is_new && length <= LONGEST_BRIDGE).then_some((
                    3 * length + off_axis,
                    span,
                    side.perp().abs(),
                ))
            },
        );
        let Some((_, span, across)) = spans.min_by_key(|span| span.0) else { return false };
        let is_ford = tiles_in(span.grown(1)).any(|tile| self.cover(tile) == Cover::ShallowWater);
        let (before, after) = (across * ((self.width - 1) / 2), across * (self.width / 2));
        for tile in tiles_in(Bounds::new(span.min() - before, span.max() + after)) {
            if self.cover(tile).can_be_bridged() {
                self.covers.set(tile, if is_ford { Cover::ShallowWater } else { Cover::Bridge });
            }
        }
        true
    }

    /// Whether a square as wide as the doors can move between them all.
    fn is_wide_enough(&self) -> bool {
        if self.width == 1 {
            return true;
        }
        let fits = |corner: IVec2| {
            tiles_in(Bounds::new(corner, corner + self.width - 1))
                .all(|it| self.cover(it).is_walkable())
        };
        let corners = |entrance: &[IVec2]| {
            let bounds = bounds_of(entrance.iter().copied());
            tiles_in(Bounds::new(bounds.min() - self.width + 1, bounds.max()))
        };
        let mut reached = Sheet::new(self.bounds(), false);
        if let Some(first) = self.entrances.first().and_then(|it| corners(it).find(|&it| fits(it)))
        {
            reached.flood(first, fits);
        }
        self.entrances.iter().all(|entrance| corners(entrance).any(|corner| reached.get(corner)))
    }

    /// The fixed start, or else a tile to stand on near `focus`: in the open and dry, if one is close.
    pub(super) fn center(&self, focus: IVec2) -> IVec2 {
        let cost = |tile: IVec2| {
            let is_dry = matches!(self.cover(tile), Cover::Floor | Cover::Dais);
            let blemish = 16 * i32::from(!is_dry) + 4 * i32::from(!self.stands_free(tile));
            tile.distance_squared(focus) + blemish
        };
        // No tile further away than the focus's own cost can beat it.
        let area = match self.cover(focus).is_walkable() {
            true => Bounds::new(focus, focus).grown(cost(focus).isqrt() as u32),
            false => self.bounds(),
        };
        let mut best = (i32::MAX, focus);
        tiles_in(area).for_each(|tile| {
            if tile.distance_squared(focus) < best.0 && self.cover(tile).is_walkable() {
                let cost = cost(tile);
                best = if cost < best.0 { (cost, tile) } else { best };
            }
        });
        self.start.unwrap_or(best.1)
    }

    /// The tiles of each kind of terrain that it has, with those that lie `beyond` its floor.
    pub(super) fn terrain(
        &self,
        crossed: &[Terrain],
        beyond: &[(IVec2, Cover)],
    ) -> Vec<(Terrain, Vec<IVec2>)> {
        let mut layers = vec![Vec::new(); TERRAIN.len() + crossed.len()];
        let mut add = |tile, cover| {
            if let Cover::Crossing(kind) = cover {
                layers[TERRAIN.len() + usize::from(kind)].push(tile);
            } else if let Some(layer) = TERRAIN.iter().position(|it| it.0 == cover) {
                layers[layer].push(tile);
            }
        };
        for (first, row) in self.covers.rows() {
            let covered =
                row.iter().zip(first.x..).filter(|it| !matches!(it.0, Cover::Rock | Cover::Floor));
            covered.for_each(|(&cover, x)| add(first.with_x(x), cover));
        }
        beyond.iter().for_each(|&(tile, cover)| add(tile, cover));
        let kinds = TERRAIN.iter().map(|(_, terrain)| terrain).chain(crossed);
        let layers = kinds.zip(layers).filter(|(_, tiles)| !tiles.is_empty());
        layers.map(|(terrain, tiles)| (terrain.clone(), tiles)).collect()
    }
}
