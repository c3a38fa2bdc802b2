//! A room in the making.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_geom::{Direction, Form, Gauge, IVec2, MAX_LENGTH, Polygon, Shape, UVec2};
use tapiti_progression::named::Need;

use super::area::{Area, pixel};
use crate::model::{Details, Item, Marker, Patch, Pickup, Role, Room, TemplateCopy, Terrain};
use crate::rules::{Rules, Spacing};

/// A room to give to [`FloorBuilder::room`](super::FloorBuilder::room).
///
/// Each call sets what the [`Room`] method of that name returns, or adds to it.
///
/// ```
/// use tapiti_gen::Role;
/// use tapiti_gen::build::{Area, RoomDraft};
/// use tapiti_gen::room::Terrain;
///
/// let lair = RoomDraft::new(Area::rect([1, 1], [9, 7]))
///     .name("lair")
///     .role(Role::Boss)
///     .terrain(Terrain::PILLAR, Area::tiles([[3, 3], [7, 3]]))
///     .marker("dragon", [5, 2])
///     .item("crown");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct RoomDraft {
    area: Area,
    role: Role,
    center: Option<IVec2>,
    terrain: Vec<(Terrain, Area)>,
    pickups: Vec<(String, Option<IVec2>, Need)>,
    /// With positions still in the rules' unit, and no centre, patches or pickups yet.
    details: Details,
}

impl RoomDraft {
    /// A room that covers this area, obstacles included. What tiles leave out inside it is wall.
    pub fn new(area: impl Into<Area>) -> Self {
        let (role, center, terrain, pickups, details) = Default::default();
        Self { area: area.into(), role, center, terrain, pickups, details }
    }

    /// Names it. No other room may have that name.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.details.name = Some(name.into());
        self
    }

    /// Says what it is for. One room must be the [start](Role::Start), and one the
    /// [stairs](Role::Stairs).
    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Adds words of the game's own.
    pub fn tags(mut self, tags: impl IntoIterator<Item: Into<String>>) -> Self {
        self.details.tags.extend(tags.into_iter().map(Into::into));
        self
    }

    /// Sets its centre, where the start or the stairs are if it has that role. The default is open
    /// floor near its middle.
    pub fn center(self, position: impl Into<IVec2>) -> Self {
        Self { center: Some(position.into()), ..self }
    }

    /// Adds a named point on its floor.
    pub fn marker(mut self, name: impl Into<String>, position: impl Into<IVec2>) -> Self {
        self.details.markers.push(Marker { name: name.into(), position: position.into() });
        self
    }

    /// Lays terrain or an [obstacle](Terrain::OBSTACLE) in it, over what was laid before.
    pub fn terrain(mut self, terrain: Terrain, area: impl Into<Area>) -> Self {
        self.terrain.push((terrain, area.into()));
        self
    }

    /// Puts one copy of an item near its centre. For a toggle, that is a lever.
    pub fn item(self, name: impl Into<String>) -> Self {
        self.pickup(name, None, Need::ALWAYS)
    }

    /// Puts one copy of an item at a position, or else near its centre, to be taken only while a
    /// condition holds.
    pub fn pickup(
        mut self,
        name: impl Into<String>,
        position: Option<IVec2>,
        requires: impl Into<Need>,
    ) -> Self {
        self.pickups.push((name.into(), position, requires.into()));
        self
    }

    /// Says which hand-made room it is a copy of.
    pub fn template(mut self, template: TemplateCopy) -> Self {
        self.details.template = Some(template);
        self
    }

    /// Says how hard it should be.
    pub fn difficulty(mut self, difficulty: u32) -> Self {
        self.details.difficulty = Some(difficulty);
        self
    }

    /// Adds the names of items that must be held to get to it. This is a label, and is not checked.
    pub fn zone(mut self, items: impl IntoIterator<Item: Into<String>>) -> Self {
        self.details.zone.extend(items.into_iter().map(Into::into));
        self
    }

    /// Says which pattern of a mission it belongs to.
    pub fn pattern(mut self, pattern: impl Into<String>) -> Self {
        self.details.pattern = Some(pattern.into());
        self
    }

    /// Adds cells of a minimap that it fills.
    pub fn cells(mut self, cells: impl IntoIterator<Item: Into<IVec2>>) -> Self {
        self.details.cells.extend(cells.into_iter().map(Into::into));
        self
    }

    pub(super) fn given_name(&self) -> Option<&str> {
        self.details.name.as_deref()
    }

    /// The room in pixels. `item` gives the item of a name.
    pub(super) fn into_room(
        self,
        rules: &Rules,
        gauge: &Gauge,
        mut item: impl FnMut(String) -> Item,
    ) -> Result<Room, String> {
        let Self { area, role, center, terrain, pickups, mut details } = self;
        let shape = area.shape(rules);
        let mut holes = area.rings(rules)?;
        let outline = holes.remove(0);
        if !holes.is_empty() {
            details.patches.push(Patch { terrain: Terrain::WALL, polygons: holes });
        }
        for (terrain, area) in terrain {
            let polygons =
                area.cover(rules).map_err(|why| format!("of its {:?}, {why}", terrain.name()))?;
            details.patches.extend((!polygons.is_empty()).then_some(Patch { terrain, polygons }));
        }
        for (name, position, requires) in pickups {
            let position = position.map(|it| pixel(it, rules));
            details.pickups.push(Pickup { item: item(name), position, requires });
        }
        details
            .markers
            .iter_mut()
            .for_each(|marker| marker.position = pixel(marker.position, rules));
        details.is_custom = shape.is_none();

        let shape = shape.map_or_else(|| stand_in(&outline), Ok)?;
        let mut room =
            Room { role, details: Some(Box::new(details)), ..Room::of_shape(shape, outline) };
        let center = center.map_or_else(|| open_middle(&room, rules, gauge), |it| pixel(it, rules));
        room.details.iter_mut().for_each(|details| details.center = center);
        Ok(room)
    }
}

/// The rectangle around an outline, as far as a [`Shape`] can be that large.
fn stand_in(outline: &Polygon) -> Result<Shape, String> {
    let size = outline.bounds().size().clamp(UVec2::ONE, UVec2::splat(MAX_LENGTH));
    Shape::new(Form::Rect { size }, outline.bounds().min(), Direction::East)
        .map_err(|error| error.to_string())
}

/// The point nearest to the middle that has space around it, or failing that is floor at all.
fn open_middle(room: &Room, rules: &Rules, gauge: &Gauge) -> IVec2 {
    /// Points tried along the longer side of a polygon.
    const SAMPLES: u32 = 32;

    let (bounds, middle) = (room.outline.bounds(), room.shape.center());
    let mut points = Vec::new();
    let step = match rules.spacing {
        Spacing::Tiles(size) => size,
        Spacing::Routes(_) => {
            points.push(middle);
            bounds.size().max_element().div_ceil(SAMPLES).max(1)
        }
    };
    for (y, columns) in room.outline.tile_runs(step) {
        points.extend(columns.map(|x| IVec2::new(x, y) * step as i32 + step as i32 / 2));
    }
    points.sort_by_key(|&point| {
        (point - middle).to_array().map(|it| i64::from(it).pow(2)).iter().sum::<i64>()
    });

    let is_taken = |point: IVec2| room.pickups().any(|pickup| pickup.position == Some(point));
    let obstacles =
        room.patches().iter().filter(|it| !it.terrain.is_walkable()).flat_map(|it| &it.polygons);
    let has_space = |point: IVec2| {
        room.outline.contains_disc(point, gauge.width())
            && !obstacles.clone().any(|it| it.is_near_point(point, gauge.width()))
    };
    let mut free =
        points.into_iter().filter(|&point| room.has_ground_at(point) && !is_taken(point));
    free.clone().find(|&point| has_space(point)).or_else(|| free.next()).unwrap_or(middle)
}
