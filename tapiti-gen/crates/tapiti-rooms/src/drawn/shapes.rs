//! Which tiles an object lies on.

use alloc::format;
use alloc::vec::Vec;

use tapiti_geom::IVec2;
use tapiti_geom::glam::DVec2;

use super::Fault;
use crate::RoomSet;
use crate::art::{Art, Figure, Layer, Object, Stamp};

/// An object as Tiled shows it, in tiles.
pub(super) struct Shape<'a> {
    object: &'a Object,
    tile_size: f64,
    origin: DVec2,
    /// The corners of its box before it is turned, from the origin.
    corners: [DVec2; 2],
    /// Where its x axis points, to the nearest quarter turn. Other angles would take a sine, which
    /// differs between platforms.
    along: DVec2,
}

impl<'a> Shape<'a> {
    pub(super) fn of(object: &'a Object, layer: &Layer, art: &Art) -> Self {
        let (tile_size, size) = (f64::from(art.tile_size), DVec2::from(object.size));
        let corners = match &object.form {
            Figure::Polygon(points) | Figure::Polyline(points) => {
                let points = points.iter().map(|&it| DVec2::from(it));
                [DVec2::min, DVec2::max].map(|pick| points.clone().reduce(pick).unwrap_or_default())
            }
            Figure::Tile(Stamp(tileset, ..)) => {
                let anchor =
                    anchor(art.tilesets.get(usize::from(*tileset)).map_or("", |it| &it.alignment));
                [-anchor * size, (1.0 - anchor) * size]
            }
            _ => [DVec2::ZERO, size],
        };
        let quarters = (DVec2::splat(object.rotation / 90.0).round().x as i64).rem_euclid(4);
        Self {
            object,
            tile_size,
            origin: (DVec2::from(object.position) + DVec2::from(layer.offset)) / tile_size,
            corners: corners.map(|it| it / tile_size),
            along: [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y][quarters as usize],
        }
    }

    pub(super) fn middle(&self) -> IVec2 {
        self.placed((self.corners[0] + self.corners[1]) / 2.0).floor().as_ivec2()
    }

    fn placed(&self, point: DVec2) -> DVec2 {
        self.origin + self.along.rotate(point)
    }

    /// Those whose middles it holds. What is thinner than a tile has the row that its own middle is in.
    pub(super) fn tiles(&self) -> Result<Vec<IVec2>, Fault> {
        let [a, b] = self.corners.map(|corner| self.placed(corner));
        let (first, last) = ((a.min(b) - 0.5).ceil(), (a.max(b) - 0.5).ceil() - 1.0);
        let class = &self.object.class;
        if self.object.rotation % 90.0 != 0.0 {
            return Err(format!(
                "a shape of class {class:?} is askew; turn it by quarters, or draw a polygon"
            ));
        }
        if (last - first).max_element() >= RoomSet::MAX_SIDE as f64
            || first.abs().max_element() > i16::MAX.into()
        {
            return Err(format!(
                "a shape of class {class:?} is too large, or too far off; mend it"
            ));
        }
        let is_thin = first.cmpgt(last);
        let [first, last] =
            [first, last].map(|it| IVec2::select(is_thin, self.middle(), it.as_ivec2()));
        let tiles =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
        Ok(tiles.filter(|&tile| is_thin.any() || self.holds(tile.as_dvec2() + 0.5)).collect())
    }

    /// Of a point in its box.
    fn holds(&self, point: DVec2) -> bool {
        let point = (self.along * DVec2::new(1.0, -1.0)).rotate(point - self.origin);
        match &self.object.form {
            Figure::Ellipse => (2.0 * point / self.corners[1] - 1.0).length_squared() <= 1.0,
            Figure::Polygon(corners) => {
                let corners = corners.iter().map(|&it| DVec2::from(it) / self.tile_size - point);
                let crosses_ray = |(a, b): &(DVec2, DVec2)| {
                    (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(*b) > 0.0) == (b.y > a.y)
                };
                corners.clone().zip(corners.cycle().skip(1)).filter(crosses_ray).count() % 2 == 1
            }
            _ => true,
        }
    }
}

/// Which point of a tile object its position is, as a share of its width and its height.
fn anchor(alignment: &str) -> DVec2 {
    let share = |low, high| match () {
        () if alignment.contains(low) => 0.0,
        () if alignment.contains(high) => 1.0,
        () => 0.5,
    };
    if alignment.is_empty() {
        DVec2::Y
    } else {
        DVec2::new(share("left", "right"), share("top", "bottom"))
    }
}
