//! Mirrors and turns a room's tiles and objects.

use tapiti_floor::TemplateCopy;
use tapiti_geom::IVec2;
use tapiti_geom::glam::DVec2;
use tapiti_rooms::Pose;
use tapiti_rooms::art::{Art, Figure, Object, Stamp};

/// Where one copy of a drawn room lies.
pub(super) struct Turned<'a> {
    art: &'a Art,
    pub(super) pose: Pose,
}

impl<'a> Turned<'a> {
    pub(super) fn new(
        art: &'a Art,
        &TemplateCopy { origin, mirrored, turns, .. }: &TemplateCopy,
    ) -> Self {
        Self { art, pose: Pose { origin, mirrored, turns: turns % 4 } }
    }

    pub(super) fn tile(&self, tile: [i16; 2]) -> IVec2 {
        self.pose.apply(self.art.size.map(i32::from).into(), tile.map(i32::from).into())
    }

    pub(super) fn stamp(&self, Stamp(tileset, id, flips): Stamp) -> Stamp {
        let [mut diagonal, mut across, mut down] = Stamp::FLIPS.map(|flip| flips & flip != 0);
        across ^= self.pose.mirrored;
        for _ in 0..self.pose.turns {
            (diagonal, across, down) = (!diagonal, !down, across);
        }
        let flips = Stamp::FLIPS.into_iter().zip([diagonal, across, down]);
        Stamp(tileset, id, flips.filter(|it| it.1).map(|it| it.0).sum())
    }

    /// What becomes of a step.
    pub(super) fn turned(&self, step: DVec2) -> DVec2 {
        let axis = |tile| (self.tile(tile) - self.tile([0, 0])).as_dvec2();
        axis([1, 0]) * step.x + axis([0, 1]) * step.y
    }

    /// On a map whose tiles are `tile_size` pixels wide.
    pub(super) fn object(&self, object: &Object, tile_size: u32) -> Object {
        let (own, tile_size) = (f64::from(self.art.tile_size.max(1)), f64::from(tile_size));
        let scale = tile_size / own;
        let first_middle = (self.tile([0, 0]).as_dvec2() + 0.5) * tile_size;
        let placed = |point: DVec2| first_middle + self.turned(point - own / 2.0) * scale;
        let (mut position, size) = (DVec2::from(object.position), DVec2::from(object.size));
        let mut object = Object { size: (size * scale).into(), ..object.clone() };

        // Many loaders ignore a rotation, so a shape that had none gets none.
        let is_upright = object.rotation == 0.0;
        match &mut object.form {
            Figure::Rectangle | Figure::Ellipse | Figure::Capsule if is_upright => {
                object.position = placed(position).min(placed(position + size)).into();
                object.size = (self.turned(size).abs() * scale).into();
                return object;
            }
            Figure::Polygon(points) | Figure::Polyline(points) if is_upright => {
                points.iter_mut().for_each(|it| *it = (self.turned((*it).into()) * scale).into());
                object.position = placed(position).into();
                return object;
            }
            Figure::Polygon(points) | Figure::Polyline(points) => {
                let across = if self.pose.mirrored { -scale } else { scale };
                points.iter_mut().for_each(|it| *it = [it[0] * across, it[1] * scale]);
            }
            _ => {}
        }
        if self.pose.mirrored {
            // Its other end becomes the one that its position marks.
            #[expect(clippy::disallowed_methods, reason = "it decides no seeded result")]
            let along = DVec2::from_angle(object.rotation.to_radians());
            position += along * size.x * self.mirrored_anchor(&object.form);
            object.rotation = -object.rotation;
            if let Figure::Tile(stamp) = &mut object.form {
                stamp.2 ^= Stamp::FLIPS[1];
            }
        }
        object.rotation = (object.rotation + 90.0 * f64::from(self.pose.turns)) % 360.0;
        object.position = placed(position).into();
        object
    }

    /// How many of its widths lie between an object's position and the mirror image of that.
    fn mirrored_anchor(&self, form: &Figure) -> f64 {
        let Figure::Tile(Stamp(tileset, ..)) = *form else { return 1.0 };
        match self.art.tilesets.get(usize::from(tileset)).map_or("", |it| &it.alignment) {
            "top" | "center" | "bottom" => 0.0,
            "topright" | "right" | "bottomright" => -1.0,
            _ => 1.0,
        }
    }
}
