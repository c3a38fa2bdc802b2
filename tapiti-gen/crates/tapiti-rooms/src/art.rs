//! A room's artwork as plain data, in the terms of the Tiled editor.
//!
//! A member means what it does in [Tiled's map format](https://doc.mapeditor.org/en/stable/reference/tmx-map-format/).

#![expect(missing_docs, reason = "a member without docs is Tiled's of the same name")]

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::Terrain;

/// Gives each item what plain data has.
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(deny_unknown_fields, rename_all = "snake_case"))]
        $item
    )*};
}

/// The tile layers, objects and tilesets of a room that was drawn in Tiled.
///
/// It changes nothing in a floor's layout. A floor stores it with its recipe, and its Tiled export
/// shows it, mirrored and turned with the room. Pictures are not in it, only their paths.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(deny_unknown_fields))]
pub struct Art {
    /// Of the room's map, whose top left is the origin of everything here.
    pub size: [u16; 2],
    /// In the artist's pixels.
    pub tile_size: u16,
    pub tilesets: Vec<Tileset>,
    /// From the bottom up.
    pub layers: Vec<(Layer, Content)>,
    /// Those of the map that say nothing to us.
    #[cfg_attr(feature = "serde", serde(default))]
    pub properties: Vec<Property>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(deny_unknown_fields))]
pub struct Tileset {
    pub name: String,
    pub tile_size: [u32; 2],
    pub count: u32,
    pub columns: u32,
    pub margin: u32,
    pub spacing: u32,
    pub offset: [i32; 2],
    /// Which point of a tile object its position is, such as `bottom`; empty for the bottom left.
    pub alignment: String,
    /// None where each tile has its own.
    pub image: Option<Image>,
    /// Those of which there is something to say, in the order of their ids.
    pub tiles: Vec<Tile>,
    pub wang_sets: Vec<WangSet>,
    pub properties: Vec<Property>,
    /// Whether a tile is drawn at the size of the map's, and not at its own.
    #[cfg_attr(feature = "serde", serde(default))]
    pub fits_grid: bool,
    /// Whether it then keeps its proportions.
    #[cfg_attr(feature = "serde", serde(default))]
    pub keeps_aspect: bool,
}

#[cfg(feature = "serde")]
impl serde::Serialize for Art {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { size, tile_size, tilesets, layers, properties } = self;
        tapiti_core::write_fields!(serializer, "Art": size, tile_size, tilesets, layers; properties)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Tileset {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { name, tile_size, count, columns, margin, spacing, offset, alignment, .. } = self;
        let Self { image, tiles, wang_sets, properties, fits_grid, keeps_aspect, .. } = self;
        tapiti_core::write_fields!(serializer, "Tileset": name, tile_size, count, columns, margin,
            spacing, offset, alignment, image, tiles, wang_sets, properties; fits_grid, keeps_aspect)
    }
}

data! {
    /// How a layer is shown, and what the artist says of it.
    pub struct Layer {
        pub name: String,
        pub class: String,
        pub visible: bool,
        pub opacity: f64,
        pub offset: [f64; 2],
        pub parallax: [f64; 2],
        pub tint: Option<String>,
        pub properties: Vec<Property>,
    }

    pub enum Content {
        Tiles(Vec<([i16; 2], Stamp)>),
        /// All of a room's objects have the ids from 1 up, without gaps.
        Objects(Vec<Object>),
    }

    /// One use of a tile: the position of its tileset, its id there, and its flips.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub struct Stamp(pub u16, pub u32, pub u8);

    pub struct Object {
        pub id: u32,
        pub name: String,
        pub class: Cow<'static, str>,
        pub position: [f64; 2],
        pub size: [f64; 2],
        /// In degrees, clockwise about its position.
        pub rotation: f64,
        pub visible: bool,
        pub form: Figure,
        pub properties: Vec<Property>,
    }

    /// Points are counted from the object's position.
    pub enum Figure {
        Rectangle,
        Ellipse,
        Capsule,
        Point,
        Polygon(Vec<[f64; 2]>),
        Polyline(Vec<[f64; 2]>),
        Tile(Stamp),
        Text { text: String, font: String, size: u32, color: String, wraps: bool },
    }

    pub struct Property(pub Cow<'static, str>, pub Value);

    pub enum Value {
        Bool(bool),
        Int(i64),
        Float(f64),
        Text(String),
        Color(String),
        /// From the working directory.
        File(String),
        /// The id of an object, or 0.
        Object(u32),
        List(Vec<Value>),
        Class(String, Vec<Property>),
        /// The name of its type, and its text or number.
        Enum(String, Box<Value>),
    }

    pub struct Image {
        /// For an artist's, from the working directory.
        pub path: String,
        pub size: [u32; 2],
        pub transparent: Option<String>,
    }

    #[derive(Default)]
    pub struct Tile {
        pub id: u32,
        pub class: String,
        /// With the part of it that is used: left, top, width and height.
        pub image: Option<(Image, [i32; 4])>,
        pub collision: Vec<Object>,
        /// The id and the milliseconds of each frame.
        pub animation: Vec<[u32; 2]>,
        pub properties: Vec<Property>,
    }

    pub struct WangSet {
        pub name: String,
        /// `corner`, `edge` or `mixed`.
        pub kind: String,
        /// The name and the colour of each.
        pub colors: Vec<[String; 2]>,
        /// A tile's id, and its colours clockwise from the top.
        pub tiles: Vec<(u32, [u8; 8])>,
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<u32> for Value {
    fn from(value: u32) -> Self {
        Self::Int(value.into())
    }
}

impl From<String> for Value {
    fn from(value: String) -> Self {
        Self::Text(value)
    }
}

impl Stamp {
    /// A tile is flipped across its diagonal first, then left to right, then upside down.
    pub const FLIPS: [u8; 3] = [1, 4, 2];

    /// What its tileset says of its tile, if anything.
    pub fn tile(self, tilesets: &[Tileset]) -> Option<&Tile> {
        let tiles = &tilesets.get(usize::from(self.0))?.tiles;
        tiles.binary_search_by_key(&self.1, |tile| tile.id).ok().map(|at| &tiles[at])
    }
}

impl Layer {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            class: String::new(),
            visible: true,
            opacity: 1.0,
            offset: [0.0; 2],
            parallax: [1.0; 2],
            tint: None,
            properties: Vec::new(),
        }
    }
}

impl Object {
    pub fn new(class: &'static str, form: Figure, position: [f64; 2]) -> Self {
        Self {
            id: 1,
            name: String::new(),
            class: class.into(),
            position,
            size: [0.0; 2],
            rotation: 0.0,
            visible: true,
            form,
            properties: Vec::new(),
        }
    }

    /// Whether it is a bare shape that stands for a [`Part`], by its class or else by its layer.
    pub fn is_shape_of_part(&self, layer: &Layer) -> bool {
        use Figure::{Capsule, Ellipse, Polygon, Rectangle};
        let part = if self.class.is_empty() { layer.part() } else { Part::of_class(&self.class) };
        part.is_some() && matches!(self.form, Rectangle | Ellipse | Capsule | Polygon(_))
    }
}

/// What a drawn tile or shape means. Of several on one spot, the last of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Floor,
    /// Floor with a marker that no door opens onto.
    Marker,
    /// Floor where the start, the stairs or an item goes.
    Holds,
    Terrain,
    /// Left to chance. It shows only where the draw is not plain floor.
    OneOf,
    Obstacle,
    Wall,
    /// Wall where a door may go. It shows only if one does.
    Door,
}

impl Part {
    /// What a class says, in any letter case and with or without an `s`.
    pub(crate) fn of_class(class: &str) -> Option<Self> {
        let word = class.trim().to_ascii_lowercase();
        let named = |word: &str| match word {
            "floor" => Some(Self::Floor),
            "marker" => Some(Self::Marker),
            "holds" => Some(Self::Holds),
            "one_of" => Some(Self::OneOf),
            "obstacle" => Some(Self::Obstacle),
            "wall" => Some(Self::Wall),
            "door" => Some(Self::Door),
            _ => (word == "terrain" || Terrain::built_in(word).is_some()).then_some(Self::Terrain),
        };
        named(&word).or_else(|| named(word.strip_suffix('s')?))
    }

    /// What a layer's name says. Only the four plainest words count there.
    pub(crate) fn of_name(name: &str) -> Option<Self> {
        Self::of_class(name).filter(|part| !(Self::Marker..=Self::OneOf).contains(part))
    }
}

impl Layer {
    pub(crate) fn part(&self) -> Option<Part> {
        Part::of_class(&self.class).or_else(|| Part::of_name(&self.name))
    }
}

impl Art {
    /// By the tile's class, or else its layer's class or name. None for decoration, as all is in a
    /// hidden layer that says nothing itself.
    pub fn part_of(&self, layer: &Layer, stamp: Stamp) -> Option<Part> {
        let own = self.tile(stamp).and_then(|tile| Part::of_class(&tile.class));
        own.or(layer.part()).filter(|_| layer.visible || layer.part().is_some())
    }

    pub(crate) fn tile(&self, stamp: Stamp) -> Option<&Tile> {
        stamp.tile(&self.tilesets)
    }
}
