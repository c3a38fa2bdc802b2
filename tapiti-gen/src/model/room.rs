//! A room.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_geom::{IVec2, Polygon, Shape, ShapeClass};
use tapiti_progression::named::Need;

use super::content::{Furniture, Item, Role};
use super::details::{Details, Marker, Pickup, TemplateCopy};
use super::terrain::{Patch, Terrain};

/// A room of a [`Floor`](crate::Floor).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Room {
    #[cfg_attr(feature = "serde", serde(rename = "shape"))]
    pub(crate) class: ShapeClass,
    #[cfg_attr(feature = "serde", serde(rename = "geometry"))]
    pub(crate) shape: Shape,
    pub(crate) outline: Polygon,
    pub(crate) role: Role,
    pub(crate) leaf: bool,
    pub(crate) items: Vec<Item>,
    pub(crate) furniture: Vec<Furniture>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) details: Option<Box<Details>>,
}

impl Room {
    /// An empty room of a shape, whose outline is given because its maker has it at hand.
    pub(crate) fn of_shape(shape: Shape, outline: Polygon) -> Self {
        let (class, items, furniture) = (shape.class(), Vec::new(), Vec::new());
        let (role, leaf, details) = (Role::Empty, false, None);
        Self { class, shape, outline, role, leaf, items, furniture, details }
    }

    /// The class of its [shape](Self::shape).
    pub const fn class(&self) -> ShapeClass {
        self.class
    }

    /// Its dimensions, place and rotation. For a [custom](Self::is_custom) room it is only the
    /// rectangle around the outline.
    pub const fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Whether it was given as an outline or as tiles, and not as a [`Shape`].
    pub fn is_custom(&self) -> bool {
        self.details.as_ref().is_some_and(|it| it.is_custom)
    }

    /// Its walls, without doorways: the one polygon for collision, doors and drawing.
    pub const fn outline(&self) -> &Polygon {
        &self.outline
    }

    /// A point on its floor, which furniture and spawn points keep clear of. The start and the
    /// stairs are at the centres of their rooms.
    pub fn center(&self) -> IVec2 {
        self.details.as_ref().map_or_else(|| self.shape.center(), |it| it.center)
    }

    /// What it is for.
    pub const fn role(&self) -> Role {
        self.role
    }

    /// Whether it is a leaf chamber: a small room with one door, added in a dropped cell.
    pub const fn is_leaf(&self) -> bool {
        self.leaf
    }

    /// What entering it gives. Levers, and what needs something to be taken, are only among its
    /// [`pickups`](Self::pickups). A campaign's own keys are in
    /// [`Campaign::items`](crate::Campaign::items).
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Every copy of an item in it, and every lever.
    pub fn pickups(&self) -> impl Iterator<Item = Pickup> + Clone {
        let plain = if self.details.is_some() { &[][..] } else { &self.items };
        let plain =
            plain.iter().map(|&item| Pickup { item, position: None, requires: Need::default() });
        plain.chain(self.list(|it| &it.pickups).iter().cloned())
    }

    /// Its stones and crystals.
    pub fn furniture(&self) -> &[Furniture] {
        &self.furniture
    }

    /// The name that it was given. [`Floor::place_name`](crate::Floor::place_name) has one for
    /// every room.
    pub fn name(&self) -> Option<&str> {
        self.details.as_ref()?.name.as_deref()
    }

    /// The game's own words for it.
    pub fn tags(&self) -> &[String] {
        self.list(|it| &it.tags)
    }

    /// Its named points.
    pub fn markers(&self) -> &[Marker] {
        self.list(|it| &it.markers)
    }

    /// Its obstacles and other terrain, from the bottom up.
    pub fn patches(&self) -> &[Patch] {
        self.list(|it| &it.patches)
    }

    /// The terrain of one of its pixels; none for plain floor.
    pub fn terrain_at(&self, pixel: IVec2) -> Option<&Terrain> {
        self.patches().iter().rfind(|patch| patch.covers(pixel)).map(Patch::terrain)
    }

    /// The hand-made room that it is a copy of.
    pub fn template(&self) -> Option<&TemplateCopy> {
        self.details.as_ref()?.template.as_ref()
    }

    /// How hard it should be, if its mission or its designer said.
    pub fn difficulty(&self) -> Option<u32> {
        self.details.as_ref()?.difficulty
    }

    /// The names of the items that must be held to get to it, if its mission or its designer said.
    pub fn zone(&self) -> &[String] {
        self.list(|it| &it.zone)
    }

    /// The pattern of a mission that it belongs to.
    pub fn pattern(&self) -> Option<&str> {
        self.details.as_ref()?.pattern.as_deref()
    }

    /// On a floor of screens, the cells of the lattice that it fills, for a minimap.
    pub fn cells(&self) -> &[IVec2] {
        self.list(|it| &it.cells)
    }

    /// Whether a walker can stand on a pixel of it, furniture aside.
    pub(crate) fn has_ground_at(&self, pixel: IVec2) -> bool {
        self.outline.covers_tile(pixel, 1)
            && self.terrain_at(pixel).is_none_or(Terrain::is_walkable)
    }

    fn list<T>(&self, field: impl FnOnce(&Details) -> &Vec<T>) -> &[T] {
        self.details.as_deref().map_or(&[], |details| field(details))
    }
}

/// By hand, so that a room with no details is written as the first release wrote it.
#[cfg(feature = "serde")]
impl serde::Serialize for Room {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let with_details = self.details.is_some() || !serializer.is_human_readable();
        let mut room = serializer.serialize_struct("Room", 7 + usize::from(with_details))?;
        room.serialize_field("shape", &self.class)?;
        room.serialize_field("geometry", &self.shape)?;
        room.serialize_field("outline", &self.outline)?;
        room.serialize_field("role", &self.role)?;
        room.serialize_field("leaf", &self.leaf)?;
        room.serialize_field("items", &self.items)?;
        room.serialize_field("furniture", &self.furniture)?;
        if with_details {
            room.serialize_field("details", &self.details)?;
        }
        room.end()
    }
}
