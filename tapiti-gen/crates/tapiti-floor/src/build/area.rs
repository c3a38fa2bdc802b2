//! The ground that a room, a corridor or a patch of terrain covers.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_geom::{Bounds, IVec2, MergeError, Outline, Polygon, Shape, UVec2};

use crate::rules::{Rules, Spacing};

/// As many as a room of 1,024 by 1,024 has, which is far past any real one.
pub(super) const MAX_TILES: usize = 1 << 20;

/// Some ground, in the unit of the [rules](crate::Rules).
///
/// A [`Polygon`] or a [`Shape`] converts to one. On a floor of tiles it covers those whose middles
/// it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area(Extent);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Extent {
    Corners(Vec<IVec2>),
    Shape(Shape),
    Tiles(Vec<IVec2>),
    /// A part of a finished floor: one polygon or more, in pixels.
    Finished(Vec<Polygon>),
}

impl Area {
    /// A rectangle with this top left corner, width and height.
    pub fn rect(corner: impl Into<IVec2>, size: impl Into<UVec2>) -> Self {
        let min = corner.into();
        let max = min.saturating_add_unsigned(size.into());
        Self::polygon([min, IVec2::new(max.x, min.y), max, IVec2::new(min.x, max.y)])
    }

    /// A polygon with these corners, in either direction.
    pub fn polygon(corners: impl IntoIterator<Item: Into<IVec2>>) -> Self {
        // One too many is enough to be refused, and an iterator may be endless.
        Self(Extent::Corners(
            corners.into_iter().take(Polygon::MAX_CORNERS + 1).map(Into::into).collect(),
        ))
    }

    /// These tiles, in any order: at most 1,048,576. Only for a floor of tiles.
    pub fn tiles(tiles: impl IntoIterator<Item: Into<IVec2>>) -> Self {
        Self(Extent::Tiles(tiles.into_iter().take(MAX_TILES + 1).map(Into::into).collect()))
    }

    pub(super) fn finished(polygons: &[Polygon]) -> Self {
        Self(Extent::Finished(polygons.into()))
    }

    /// The shape that it is, in pixels, if it is one.
    pub(super) fn shape(&self, rules: &Rules) -> Option<Shape> {
        match (&self.0, rules.spacing) {
            (Extent::Shape(shape), Spacing::Routes(_)) => Some(*shape),
            _ => None,
        }
    }

    /// Its outline in pixels, and those of its holes.
    #[inline]
    pub(super) fn outline(self, rules: &Rules) -> Result<(Polygon, Vec<Polygon>), String> {
        match (self.0, rules.spacing) {
            (Extent::Finished(mut rings), _) => Ok((rings.remove(0), rings)),
            (extent, Spacing::Tiles(size)) => rings_of(&Self(extent).into_tiles(rules)?, size),
            (extent, Spacing::Routes(_)) => Ok((Self(extent).into_polygon()?, vec![])),
        }
    }

    /// Polygons in pixels that together cover it, in however many pieces it is.
    pub(super) fn cover(self, rules: &Rules) -> Result<Vec<Polygon>, String> {
        if let Extent::Finished(polygons) = self.0 {
            return Ok(polygons);
        }
        let Spacing::Tiles(size) = rules.spacing else { return Ok(vec![self.into_polygon()?]) };
        let tiles = self.into_tiles(rules)?;
        let rows = tiles.chunk_by(|&left, &right| left + IVec2::X == right);
        let mut strips =
            Vec::with_capacity(1 + tiles.windows(2).filter(|it| it[0] + IVec2::X != it[1]).count());
        for row in rows {
            let strip = Bounds::new(row[0] * size as i32, (row[row.len() - 1] + 1) * size as i32);
            strips.push(Polygon::try_from(strip).map_err(|error| error.to_string())?);
        }
        Ok(strips)
    }

    /// Its tiles, all on the map, each once and in reading order.
    pub(super) fn into_tiles(self, rules: &Rules) -> Result<Vec<IVec2>, String> {
        let map = Bounds::new(IVec2::ZERO, rules.size.as_ivec2());
        let off_the_map =
            |at| format!("it reaches {at}, off the map of {}×{} tiles", rules.size.x, rules.size.y);
        let mut tiles = match self.0 {
            Extent::Tiles(tiles) => tiles,
            _ => {
                let polygon = self.into_polygon()?;
                if let Some(&corner) = polygon.corners().iter().find(|&&it| !map.contains(it)) {
                    return Err(off_the_map(corner));
                }
                let runs = polygon.tile_runs(1);
                runs.flat_map(|(y, columns)| columns.map(move |x| IVec2::new(x, y)))
                    .take(MAX_TILES + 1)
                    .collect()
            }
        };
        if tiles.len() > MAX_TILES {
            return Err(format!("it has more than {MAX_TILES} tiles"));
        }
        let mut keys = tiles.iter().map(|tile| (tile.y as u64) << 32 | tile.x as u64);
        let is_in_order = keys.next().is_none_or(|first| {
            keys.try_fold(first, |last, key| (last < key).then_some(key)).is_some()
        });
        // No test leaves this loop early, so the compiler takes several tiles at a step.
        let is_off =
            |tile: &IVec2| (tile.x as u32 >= rules.size.x) | (tile.y as u32 >= rules.size.y);
        if tiles.iter().fold(false, |any, tile| any | is_off(tile)) {
            return Err(off_the_map(*tiles.iter().find(|it| is_off(it)).unwrap_or(&tiles[0])));
        }
        if !is_in_order {
            tiles.sort_unstable_by_key(|tile| (tile.y as u64) << 32 | tile.x as u64);
            tiles.dedup();
        }
        Ok(tiles)
    }

    #[inline]
    fn into_polygon(self) -> Result<Polygon, String> {
        match self.0 {
            Extent::Corners(corners) => Polygon::new(corners).map_err(|error| error.to_string()),
            Extent::Shape(shape) => Ok(shape.outline()),
            _ => Err("it is given as tiles, but the rules are in pixels".into()),
        }
    }
}

/// The outline of some tiles, and those of its holes. They are in reading order, each once.
pub(super) fn rings_of(tiles: &[IVec2], size: u32) -> Result<(Polygon, Vec<Polygon>), String> {
    if let Some(full) = filled_box(tiles) {
        let pixels = Bounds::new(full.min() * size as i32, (full.max() + 1) * size as i32);
        return Ok((Polygon::try_from(pixels).map_err(|error| error.to_string())?, Vec::new()));
    }
    let outline = Outline::of_tiles(tiles.iter().copied(), size).map_err(|error| match error {
        MergeError::Regions { count: 0, .. } => "it has no tiles".into(),
        MergeError::Regions { count, .. } => {
            format!("its tiles are in {count} pieces, but must all join by their sides")
        }
        error => error.to_string(),
    })?;
    let polygon =
        |ring: &[IVec2]| Polygon::new(ring.iter().copied()).map_err(|error| error.to_string());
    Ok((polygon(outline.boundary())?, outline.holes().map(polygon).collect::<Result<_, _>>()?))
}

/// The box that some tiles fill, if they do. They are in reading order, each once.
pub(super) fn filled_box(tiles: &[IVec2]) -> Option<Bounds> {
    let (first, last) = (*tiles.first()?, *tiles.last()?);
    let size = last - first + 1;
    let is_row = |(row, y): (&[IVec2], i32)| {
        [row[0], row[row.len() - 1]] == [first.with_y(y), last.with_y(y)]
    };
    let is_full = i64::from(size.x) * i64::from(size.y) == tiles.len() as i64
        && tiles.chunks(size.x as usize).zip(first.y..).all(is_row);
    is_full.then(|| Bounds::new(first, last))
}

/// The pixel that stands for a position: the middle of a tile, or itself.
pub(super) fn pixel(position: IVec2, rules: &Rules) -> IVec2 {
    let unit = IVec2::splat(rules.unit() as i32);
    position.saturating_mul(unit).saturating_add(unit / 2)
}

/// The position that a pixel stands for.
pub(super) fn position(pixel: IVec2, rules: &Rules) -> IVec2 {
    pixel.div_euclid(IVec2::splat(rules.unit() as i32))
}

impl From<Polygon> for Area {
    fn from(polygon: Polygon) -> Self {
        Self(Extent::Corners(polygon.corners().into()))
    }
}

impl From<Shape> for Area {
    fn from(shape: Shape) -> Self {
        Self(Extent::Shape(shape))
    }
}
