//! A floor cut into polygons that do not overlap. Where it has routes, they meet along whole edges.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{Direction, Door, IVec2, Polygon};

use super::error::ViewError;
use crate::floor::Floor;
use crate::model::{Corridor, PlaceId, Region};
use crate::rules::Spacing;

/// The ends of the corridors at each room and then at each junction, facing along the corridors.
fn mouths(floor: &Floor) -> Vec<SmallVec<[Door; 4]>> {
    let mut mouths = vec![SmallVec::new(); floor.rooms.len() + floor.junctions.len()];
    for corridor in &floor.corridors {
        for (place, mouth) in ends(corridor) {
            mouths[floor.own_vertex(place).index()].push(mouth);
        }
    }
    mouths
}

fn ends(corridor: &Corridor) -> impl Iterator<Item = (PlaceId, Door)> {
    corridor.ends().into_iter().zip(corridor.route().into_iter().flat_map(|route| route.ends()))
}

impl Floor {
    /// Its rooms and then its corridors, as polygons that do not overlap. Under
    /// [routes](Spacing::Routes) they meet along whole edges.
    ///
    /// # Errors
    ///
    /// If its geometry is not valid, or is too fine.
    pub fn pieces(&self) -> Result<Vec<(Region, Polygon)>, ViewError> {
        pieces(self)
    }
}

/// Whoever has them may trust the geometry.
pub(super) fn pieces(floor: &Floor) -> Result<Vec<(Region, Polygon)>, ViewError> {
    floor.check_geometry()?;
    if let Spacing::Tiles(_) = floor.rules.spacing {
        let rooms = floor.numbered_rooms().map(|(id, room)| (id.into(), room.outline.clone()));
        let corridors = floor.numbered_corridors().map(|(id, it)| (id.into(), it.outline.clone()));
        return Ok(rooms.chain(corridors).collect());
    }
    let mouths = mouths(floor);
    let rooms = floor.numbered_rooms().map(|(id, room)| {
        let posts = mouths[id.index()].iter().flat_map(|door| door.posts(&floor.gauge));
        Some((id.into(), room.outline.with_corners(posts).ok()?))
    });
    let corridors = floor
        .numbered_corridors()
        .map(|(id, corridor)| Some((id.into(), with_points(floor, corridor, &mouths)?)));
    rooms.chain(corridors).collect::<Option<_>>().ok_or(ViewError::TooFine)
}

/// A corridor's outline, cut at each junction from the inner corners to the middle.
fn with_points(
    floor: &Floor,
    corridor: &Corridor,
    mouths: &[SmallVec<[Door; 4]>],
) -> Option<Polygon> {
    // The outline runs out along one wall and back along the other.
    let walls = corridor.outline.corners().chunks(corridor.path.len());
    let mut corners = SmallVec::<[IVec2; 24]>::new();
    for ((place, mouth), wall) in ends(corridor).zip(walls) {
        let arms = &mouths[floor.own_vertex(place).index()];
        let [mut left, mut right] = mouth.posts(&floor.gauge);
        if place.room().is_some() {
            corners.extend([right, left]);
        } else {
            let heading = mouth.direction();
            let back = |side: Direction| {
                let has_arm = arms.iter().any(|arm| arm.direction() == side);
                heading.step() * if has_arm { floor.gauge.half_width(heading) as i32 } else { 0 }
            };
            left += back(heading.turned(-2));
            right += back(heading.turned(2));
            corners.extend([right, mouth.position(), left]);
        }
        corners.extend_from_slice(&wall[1..wall.len() - 1]);
    }
    // A short arm may be cut back all the way to its bend.
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    Polygon::new(corners).ok()
}
