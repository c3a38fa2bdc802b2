//! Rooms, junctions and corridors.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{IVec2, Polygon, Route, Shape, ShapeClass, UVec2};

use crate::model::{Furniture, Item, Place, Role};

/// A room of a [`Floor`](crate::Floor).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
}

impl Room {
    /// Its class of shape.
    pub const fn class(&self) -> ShapeClass {
        self.class
    }

    /// Its dimensions, place and rotation.
    pub const fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Its walls, without doorways: the one polygon for collision, doors and drawing.
    pub const fn outline(&self) -> &Polygon {
        &self.outline
    }

    /// A point well inside it, which furniture and spawn points keep clear of.
    pub fn center(&self) -> IVec2 {
        self.shape.center()
    }

    /// What it is for.
    pub const fn role(&self) -> Role {
        self.role
    }

    /// Whether it is a leaf chamber: a small room with one door, added in a dropped cell.
    pub const fn is_leaf(&self) -> bool {
        self.leaf
    }

    /// What entering it gives. A campaign's own keys are in [`Campaign::items`](crate::Campaign::items).
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Its stones and crystals.
    pub fn furniture(&self) -> &[Furniture] {
        &self.furniture
    }
}

/// A point where three or four corridors meet at right angles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Junction {
    pub(crate) position: IVec2,
}

impl Junction {
    /// Where the centre lines meet.
    pub const fn position(&self) -> IVec2 {
        self.position
    }
}

/// A corridor of a [`Floor`](crate::Floor). It can be walked both ways.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Corridor {
    pub(crate) from: Place,
    pub(crate) to: Place,
    pub(crate) path: SmallVec<[IVec2; 4]>,
    pub(crate) outline: Polygon,
    pub(crate) requires: Vec<Item>,
}

impl Corridor {
    /// The places at the first and at the last point of its [path](Self::path).
    pub const fn ends(&self) -> [Place; 2] {
        [self.from, self.to]
    }

    /// Its centre line, from the middle of a door or a junction to another: two points or more.
    pub fn path(&self) -> &[IVec2] {
        &self.path
    }

    /// Its centre line with its directions, length and doors; `None` only in an invalid floor.
    pub fn route(&self) -> Option<Route> {
        Route::new(&self.path).ok()
    }

    /// The length of its centre line in pixels.
    pub fn length(&self) -> f64 {
        let (mut straight, mut diagonal) = (0.0, 0.0);
        for pair in self.path.windows(2) {
            let span = UVec2::new(pair[0].x.abs_diff(pair[1].x), pair[0].y.abs_diff(pair[1].y));
            straight += f64::from(span.max_element() - span.min_element());
            diagonal += f64::from(span.min_element());
        }
        straight + diagonal * core::f64::consts::SQRT_2
    }

    /// The region that it covers, flat at both ends. Arms overlap at a junction.
    pub const fn outline(&self) -> &Polygon {
        &self.outline
    }

    /// The items that are all needed to pass. The lock stands in its door nearest the start.
    pub fn requires(&self) -> &[Item] {
        &self.requires
    }
}
