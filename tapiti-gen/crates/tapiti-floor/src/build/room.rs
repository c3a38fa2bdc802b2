//! A room in the making.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Role, Sort, Terrain};
use tapiti_geom::{Gauge, IVec2, Shape};
use tapiti_progression::ItemId;
use tapiti_progression::named::Need;

use super::area::{Area, MAX_TILES, pixel, position};
use crate::floor::Floor;
use crate::model::{Furniture, Labels, Marker, Patch, Pickup, Room, TemplateCopy};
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
    leaf: bool,
    center: Center,
    terrain: Vec<(Terrain, Area)>,
    pickups: Vec<(String, Option<IVec2>, Need)>,
    furniture: Vec<Furniture>,
    /// With positions still in the rules' unit.
    markers: Vec<Marker>,
    labels: Option<Box<Labels>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Center {
    #[default]
    OpenMiddle,
    OfShape,
    At(IVec2),
}

impl RoomDraft {
    /// A room that covers this area, obstacles included. What tiles leave out inside it is wall.
    #[inline]
    pub fn new(area: impl Into<Area>) -> Self {
        let (role, leaf, center, terrain, pickups, furniture, markers, labels) = Default::default();
        Self { area: area.into(), role, leaf, center, terrain, pickups, furniture, markers, labels }
    }

    /// A room of this shape. Under [`Rules::routes`] and without terrain, its centre is the shape's own.
    #[inline]
    pub fn shaped(shape: Shape) -> Self {
        Self { center: Center::OfShape, ..Self::new(shape) }
    }

    /// The draft that gives a room of a floor again.
    pub(super) fn of(room: &Room, floor: &Floor) -> Self {
        let position = |pixel| position(pixel, &floor.rules);
        let outline = || Area::finished(core::slice::from_ref(&room.outline));
        let terrain =
            room.patches.iter().map(|it| (it.terrain.clone(), Area::finished(&it.polygons)));
        let pickups = room
            .pickups()
            .map(|it| (floor.item_name(it.item), it.position.map(position), it.requires.clone()));
        let (mut markers, mut labels) = (room.markers.clone(), room.labels.clone());
        markers.iter_mut().for_each(|marker| marker.position = position(marker.position));
        labels.iter_mut().flat_map(|it| &mut it.pockets).for_each(|it| *it = position(*it));
        Self {
            area: room.shape.map_or_else(outline, Area::from),
            role: room.role,
            leaf: room.leaf,
            center: room.center.map_or(Center::OfShape, |it| Center::At(position(it))),
            terrain: terrain.collect(),
            pickups: pickups.collect(),
            furniture: room.furniture.clone(),
            markers,
            labels,
        }
    }

    fn labels(&mut self) -> &mut Labels {
        self.labels.get_or_insert_default()
    }

    /// Names it. No other room may have that name.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.labels().name = Some(name.into());
        self
    }

    /// Says what it is for. One room must be the [start](Role::Start), and one the
    /// [stairs](Role::Stairs).
    #[inline]
    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Says whether it is a [leaf chamber](Room::is_leaf).
    #[inline]
    pub fn leaf(self, leaf: bool) -> Self {
        Self { leaf, ..self }
    }

    /// Adds stones and crystals, under [`Rules::routes`]. On tiles, lay [terrain](Self::terrain).
    #[inline]
    pub fn furniture(mut self, pieces: impl IntoIterator<Item = Furniture>) -> Self {
        self.furniture.extend(pieces);
        self
    }

    /// Adds words of the game's own.
    pub fn tags(mut self, tags: impl IntoIterator<Item: Into<String>>) -> Self {
        self.labels().tags.extend(tags.into_iter().map(Into::into));
        self
    }

    /// Sets its centre, where the start or the stairs are if it has that role. The default is open
    /// floor near its middle.
    pub fn center(self, position: impl Into<IVec2>) -> Self {
        Self { center: Center::At(position.into()), ..self }
    }

    /// Adds a named point on its floor.
    pub fn marker(mut self, name: impl Into<String>, position: impl Into<IVec2>) -> Self {
        self.markers.push(Marker { name: name.into(), position: position.into() });
        self
    }

    /// Lays terrain or an [obstacle](Terrain::OBSTACLE) in it, over what was laid before.
    ///
    /// On tiles, terrain that an item [crosses](Terrain::crossed_by) may part the room. A door or a
    /// pickup that lies across it from the centre must require that item.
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
        self.labels().template = Some(template);
        self
    }

    /// Says how hard it should be.
    pub fn difficulty(mut self, difficulty: u32) -> Self {
        self.labels().difficulty = Some(difficulty);
        self
    }

    /// Adds the names of items that must be held to get to it. This is a label, and is not checked.
    pub fn zone(mut self, items: impl IntoIterator<Item: Into<String>>) -> Self {
        self.labels().zone.extend(items.into_iter().map(Into::into));
        self
    }

    /// Says which pattern of a mission it belongs to.
    pub fn pattern(mut self, pattern: impl Into<String>) -> Self {
        self.labels().pattern = Some(pattern.into());
        self
    }

    /// Adds cells of a minimap that it fills.
    pub fn cells(mut self, cells: impl IntoIterator<Item: Into<IVec2>>) -> Self {
        self.labels().cells.extend(cells.into_iter().map(Into::into));
        self
    }

    /// Says which tiles of its floor nobody can get to. Any others that are cut off are a fault.
    pub fn pockets(mut self, tiles: impl IntoIterator<Item: Into<IVec2>>) -> Self {
        self.labels().pockets.extend(tiles.into_iter().take(MAX_TILES).map(Into::into));
        self
    }

    /// Takes its labels out, which leaves its name at hand for a message.
    pub(super) fn take_labels(&mut self) -> Option<Box<Labels>> {
        Labels::if_any(self.labels.take())
    }

    /// Adds it in pixels, and takes the `labels` if all goes well. `item` gives the item of a name.
    #[inline]
    pub(super) fn add_to(
        self,
        Floor { rooms, rules, gauge, .. }: &mut Floor,
        labels: &mut Option<Box<Labels>>,
        mut item: impl FnMut(String) -> ItemId,
    ) -> Result<(), String> {
        let Self {
            area, role, leaf, center, terrain, pickups: named, furniture, mut markers, ..
        } = self;
        if matches!(rules.spacing, Spacing::Tiles(_)) && !furniture.is_empty() {
            return Err("there is furniture, but on tiles an obstacle is terrain".into());
        }
        let shape = area.shape(rules);
        let (outline, holes) = area.outline(rules)?;
        if shape.is_none() {
            Room::box_around(&outline)?;
        }
        let mut patches = Vec::new();
        if !holes.is_empty() {
            patches.push(Patch { terrain: Terrain::WALL, polygons: holes });
        }
        for (terrain, area) in terrain {
            let polygons =
                area.cover(rules).map_err(|why| format!("of its {:?}, {why}", terrain.name()))?;
            patches.extend((!polygons.is_empty()).then_some(Patch { terrain, polygons }));
        }
        let mut pickups = Vec::with_capacity(named.len());
        for (name, position, requires) in named {
            let position = position.map(|it| pixel(it, rules));
            pickups.push(Pickup { item: item(name), position, requires });
        }
        markers.iter_mut().for_each(|marker| marker.position = pixel(marker.position, rules));

        let mut labels = labels.take();
        labels.iter_mut().flat_map(|it| &mut it.pockets).for_each(|it| *it = pixel(*it, rules));
        rooms.push(Room {
            shape,
            outline,
            center: None,
            role,
            leaf,
            pickups,
            furniture,
            markers,
            patches,
            labels,
        });
        let last = rooms.len() - 1;
        let room = &mut rooms[last];
        room.center = match center {
            Center::At(position) => Some(pixel(position, rules)),
            Center::OfShape if shape.is_some() && room.patches.is_empty() => None,
            _ => Some(open_middle(room, rules, gauge)),
        };
        Ok(())
    }
}

/// The point nearest to the middle that has space around it, or failing that is floor at all.
fn open_middle(room: &Room, rules: &Rules, gauge: &Gauge) -> IVec2 {
    /// Points tried along the longer side of a polygon.
    const SAMPLES: u32 = 32;

    let (bounds, middle) = (room.outline.bounds(), room.center());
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
    points.order_by(|&point| {
        (point - middle).to_array().map(|it| i64::from(it).pow(2)).iter().sum::<i64>()
    });

    let is_taken = |point: IVec2| {
        room.pickups().any(|pickup| pickup.position == Some(point))
            || room.pockets().contains(&point)
    };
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
