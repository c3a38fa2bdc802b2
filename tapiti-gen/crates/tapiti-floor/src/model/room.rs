//! A room.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_core::{Role, Terrain};
use tapiti_geom::{Direction, Form, IVec2, MAX_LENGTH, Polygon, Shape, ShapeClass, UVec2};
use tapiti_progression::ItemId;

use super::content::Furniture;
use super::details::{Marker, Pickup, TemplateCopy};
use super::patch::Patch;

/// A room of a [`Floor`](crate::Floor).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(crate) shape: Option<Shape>,
    pub(crate) outline: Polygon,
    /// Where its maker chose one.
    pub(crate) center: Option<IVec2>,
    pub(crate) role: Role,
    pub(crate) leaf: bool,
    pub(crate) pickups: Vec<Pickup>,
    pub(crate) furniture: Vec<Furniture>,
    pub(crate) markers: Vec<Marker>,
    pub(crate) patches: Vec<Patch>,
    /// Boxed, so that the many rooms without any stay small.
    pub(crate) labels: Option<Box<Labels>>,
}

/// What a room tells a game of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Labels {
    pub(crate) name: Option<String>,
    pub(crate) tags: Vec<String>,
    pub(crate) template: Option<TemplateCopy>,
    pub(crate) difficulty: Option<u32>,
    pub(crate) zone: Vec<String>,
    pub(crate) pattern: Option<String>,
    pub(crate) cells: Vec<IVec2>,
    pub(crate) pockets: Vec<IVec2>,
}

impl Labels {
    /// None for no labels, so that equal rooms compare equal.
    pub(crate) fn if_any(labels: Option<Box<Self>>) -> Option<Box<Self>> {
        labels.filter(|labels| **labels != Self::default())
    }
}

impl Room {
    /// The class of its [shape](Self::shape), if it has one.
    pub fn class(&self) -> Option<ShapeClass> {
        self.shape.as_ref().map(Shape::class)
    }

    /// Its dimensions, place and rotation; none if it was given as an outline or as tiles.
    pub const fn shape(&self) -> Option<&Shape> {
        self.shape.as_ref()
    }

    /// Its walls, without doorways: the one polygon for collision, doors and drawing.
    pub const fn outline(&self) -> &Polygon {
        &self.outline
    }

    /// A point on its floor, which furniture and spawn points keep clear of. The start and the
    /// stairs are at the centres of their rooms.
    pub fn center(&self) -> IVec2 {
        self.center.unwrap_or_else(|| self.shape_or_box().center())
    }

    /// What it is for.
    pub const fn role(&self) -> Role {
        self.role
    }

    /// Whether it is a leaf chamber: a small room with one door, added in a dropped cell.
    pub const fn is_leaf(&self) -> bool {
        self.leaf
    }

    /// The item of each of its [pickups](Self::pickups).
    pub fn items(&self) -> impl ExactSizeIterator<Item = ItemId> + Clone {
        self.pickups.iter().map(Pickup::item)
    }

    /// Every copy of an item in it, and every lever.
    pub fn pickups(&self) -> impl ExactSizeIterator<Item = &Pickup> + Clone {
        self.pickups.iter()
    }

    /// Its stones and crystals.
    pub fn furniture(&self) -> &[Furniture] {
        &self.furniture
    }

    /// The name that it was given. [`Floor::place_name`](crate::Floor::place_name) has one for
    /// every room.
    pub fn name(&self) -> Option<&str> {
        self.labels.as_ref()?.name.as_deref()
    }

    /// The game's own words for it.
    pub fn tags(&self) -> &[String] {
        self.list(|it| &it.tags)
    }

    /// Its named points.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// Its obstacles and other terrain, from the bottom up.
    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    /// The terrain of one of its pixels; none for plain floor.
    pub fn terrain_at(&self, pixel: IVec2) -> Option<&Terrain> {
        self.patches().iter().rfind(|patch| patch.covers(pixel)).map(Patch::terrain)
    }

    /// The hand-made room that it is a copy of.
    pub fn template(&self) -> Option<&TemplateCopy> {
        self.labels.as_ref()?.template.as_ref()
    }

    /// How hard it should be, if its mission or its designer said.
    pub fn difficulty(&self) -> Option<u32> {
        self.labels.as_ref()?.difficulty
    }

    /// The names of the items that must be held to get to it, if its mission or its designer said.
    pub fn zone(&self) -> &[String] {
        self.list(|it| &it.zone)
    }

    /// The pattern of a mission that it belongs to.
    pub fn pattern(&self) -> Option<&str> {
        self.labels.as_ref()?.pattern.as_deref()
    }

    /// On a floor of screens, the cells of the lattice that it fills, for a minimap.
    pub fn cells(&self) -> &[IVec2] {
        self.list(|it| &it.cells)
    }

    /// The middle of each tile of its floor that nobody can get to, whatever they hold.
    pub fn pockets(&self) -> &[IVec2] {
        self.list(|it| &it.pockets)
    }

    /// Whether a walker can stand on a pixel of it, furniture aside.
    pub(crate) fn has_ground_at(&self, pixel: IVec2) -> bool {
        self.outline.covers_tile(pixel, 1)
            && self.terrain_at(pixel).is_none_or(Terrain::is_walkable)
    }

    /// Its shape, or else the rectangle around its outline, as far as a shape can be that large.
    pub(crate) fn shape_or_box(&self) -> Shape {
        let around = || Self::box_around(&self.outline).expect("checked when made or loaded");
        self.shape.unwrap_or_else(around)
    }

    pub(crate) fn box_around(outline: &Polygon) -> Result<Shape, String> {
        let size = outline.bounds().size().clamp(UVec2::ONE, UVec2::splat(MAX_LENGTH));
        Shape::new(Form::Rect { size }, outline.bounds().min(), Direction::East)
            .map_err(|error| error.to_string())
    }

    fn list<T>(&self, field: impl FnOnce(&Labels) -> &Vec<T>) -> &[T] {
        self.labels.as_deref().map_or(&[], |labels| field(labels))
    }
}
