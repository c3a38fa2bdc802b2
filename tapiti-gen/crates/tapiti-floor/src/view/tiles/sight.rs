//! What can be seen from where, by symmetric shadowcasting in whole numbers.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Terrain;
use tapiti_geom::IVec2;

use super::grid::Tiles;
use super::tile::TileKind;

/// So many tiles sideways in so many ahead.
#[derive(Clone, Copy)]
struct Slope {
    rise: i64,
    run: i64,
}

impl Slope {
    /// Through the edge that a tile shares with the one before it in its row.
    const fn before(column: i64, depth: i64) -> Self {
        Self { rise: 2 * column - 1, run: 2 * depth }
    }

    /// The column that it crosses at a depth. Where that is between two, `is_high` picks.
    const fn column(self, depth: i64, is_high: bool) -> i64 {
        (2 * depth * self.rise + self.run - !is_high as i64).div_euclid(2 * self.run)
    }
}

impl Tiles {
    /// Whether one tile sees another. It is exact, and the same both ways.
    ///
    /// They see each other if the straight line of tiles between them is clear. Where the line runs
    /// halfway between two tiles, it may keep to its left or to its right throughout. Walls stop
    /// it, as do terrain that [blocks sight](Terrain::blocks_sight) and each door tile of which
    /// `is_shut` says so. Things and furniture do not.
    ///
    /// ```
    /// let tiles = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?.tiles()?;
    /// let all_shut = |_door| true;
    /// assert!(!tiles.sees(tiles.start(), tiles.stairs(), all_shut));
    ///
    /// let view = tiles.field_of_view(tiles.start(), 8, all_shut);
    /// let mut ground = view.into_iter().filter(|&tile| tiles.get(tile).region().is_some());
    /// assert!(ground.any(|tile| tile != tiles.start() && tiles.sees(tile, tiles.start(), all_shut)));
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn sees(&self, from: IVec2, to: IVec2, is_shut: impl Fn(IVec2) -> bool) -> bool {
        if !self.has(from) || !self.has(to) {
            return false;
        }
        let span = to - from;
        let (ahead, aside) = match span.x.abs() >= span.y.abs() {
            true => (IVec2::X * span.x.signum(), IVec2::Y),
            false => (IVec2::Y * span.y.signum(), IVec2::X),
        };
        let line = Slope { rise: span.dot(aside).into(), run: span.dot(ahead).into() };
        let is_clear = |depth: i64, is_high| {
            let tile = from + ahead * depth as i32 + aside * line.column(depth, is_high) as i32;
            !self.is_opaque(tile, &is_shut)
        };
        [false, true].into_iter().any(|is_high| (1..line.run).all(|it| is_clear(it, is_high)))
    }

    /// The tiles within a radius that one tile [sees](Self::sees), in reading order.
    ///
    /// A tile that stops sight is among them if any part of it shows, so walls have no gaps.
    pub fn field_of_view(
        &self,
        from: IVec2,
        radius: u32,
        is_shut: impl Fn(IVec2) -> bool,
    ) -> Vec<IVec2> {
        if !self.has(from) {
            return Vec::new();
        }
        let (mut seen, radius) = (vec![from], i64::from(radius.min(Self::MAX_TILES)));
        for ahead in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            // Each is a row of tiles at some depth, lit between two slopes.
            let mut rows = vec![(1, Slope { rise: -1, run: 1 }, Slope { rise: 1, run: 1 })];
            while let Some((depth, low, high)) = rows.pop() {
                let mut lit_from = Some(low);
                let first = low.column(depth, true);
                for column in first..=high.column(depth, false) {
                    let tile = from + ahead * depth as i32 + ahead.perp() * column as i32;
                    let is_opaque = self.is_opaque(tile, &is_shut);
                    let middle_is_lit = column * low.run >= depth * low.rise
                        && column * high.run <= depth * high.rise;
                    let is_near = depth * depth + column * column <= radius * (radius + 1);
                    if (is_opaque || middle_is_lit) && is_near && self.has(tile) {
                        seen.push(tile);
                    }
                    let edge = Slope::before(column, depth);
                    if !is_opaque {
                        lit_from.get_or_insert(edge);
                    } else if let Some(start) = lit_from.take() {
                        rows.extend((column > first && depth < radius).then_some((
                            depth + 1,
                            start,
                            edge,
                        )));
                    }
                }
                rows.extend(lit_from.filter(|_| depth < radius).map(|it| (depth + 1, it, high)));
            }
        }
        seen.sort_unstable_by_key(|tile| (tile.y, tile.x));
        seen.dedup();
        seen
    }

    pub(super) fn has(&self, tile: IVec2) -> bool {
        tile.as_uvec2().cmplt(self.canvas.counts).all()
    }

    fn is_opaque(&self, position: IVec2, is_shut: impl Fn(IVec2) -> bool) -> bool {
        let tile = self.get(position);
        let is_door = tile.kind() == TileKind::Door || tile.terrain() == Some(&Terrain::DOOR);
        tile.is_solid()
            || tile.terrain().is_some_and(Terrain::blocks_sight)
            || is_door && is_shut(position)
    }
}
