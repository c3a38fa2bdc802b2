//! A room's artwork as plain data, in the terms of the Tiled editor.

// Without the reader, only a stored floor or set of rooms brings any of it.
#![cfg_attr(not(feature = "tiled-rooms"), allow(dead_code))]

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

/// Gives each item what plain data has.
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(deny_unknown_fields, rename_all = "snake_case"))]
        $item
    )*};
}

data! {
    /// The tile layers, objects and tilesets of a room that was drawn in Tiled.
    ///
    /// It changes nothing in a floor's layout. A floor stores it with its recipe, and its Tiled export
    /// shows it, mirrored and turned with the room. Pictures are not in it, only their paths.
    pub struct Art {
        /// Of the room's map, whose top left is the origin of everything here.
        pub(crate) size: [u16; 2],
        /// In the artist's pixels.
        pub(crate) tile_size: u16,
        pub(crate) tilesets: Vec<Tileset>,
        /// From the bottom up.
        pub(crate) layers: Vec<(Layer, Content)>,
    }

    /// How a layer is shown, and what the artist says of it.
    pub(crate) struct Layer {
        pub(crate) name: String,
        pub(crate) class: String,
        pub(crate) visible: bool,
        pub(crate) opacity: f64,
        pub(crate) offset: [f64; 2],
        pub(crate) parallax: [f64; 2],
        pub(crate) tint: Option<String>,
        pub(crate) properties: Vec<Property>,
    }

    pub(crate) enum Content {
        Tiles(Vec<([i16; 2], Stamp)>),
        /// All of a room's objects have the ids from 1 up, without gaps.
        Objects(Vec<Object>),
    }

    /// One use of a tile: the position of its tileset, its id there, and its flips.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub(crate) struct Stamp(pub(crate) u16, pub(crate) u32, pub(crate) u8);

    pub(crate) struct Object {
        pub(crate) id: u32,
        pub(crate) name: String,
        pub(crate) class: Cow<'static, str>,
        pub(crate) position: [f64; 2],
        pub(crate) size: [f64; 2],
        /// In degrees, clockwise about its position.
        pub(crate) rotation: f64,
        pub(crate) visible: bool,
        pub(crate) form: Form,
        pub(crate) properties: Vec<Property>,
    }

    /// Points are counted from the object's position.
    pub(crate) enum Form {
        Rectangle,
        Ellipse,
        Capsule,
        Point,
        Polygon(Vec<[f64; 2]>),
        Polyline(Vec<[f64; 2]>),
        Tile(Stamp),
        Text { text: String, font: String, size: u32, color: String, wraps: bool },
    }

    pub(crate) struct Property(pub(crate) Cow<'static, str>, pub(crate) Value);

    pub(crate) enum Value {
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
    }

    #[derive(Default)]
    pub(crate) struct Tileset {
        pub(crate) name: String,
        pub(crate) tile_size: [u32; 2],
        pub(crate) count: u32,
        pub(crate) columns: u32,
        pub(crate) margin: u32,
        pub(crate) spacing: u32,
        pub(crate) offset: [i32; 2],
        /// Which point of a tile object its position is, such as `bottom`; empty for the bottom left.
        pub(crate) alignment: String,
        /// None where each tile has its own.
        pub(crate) image: Option<Image>,
        /// Those of which there is something to say, in the order of their ids.
        pub(crate) tiles: Vec<Tile>,
        pub(crate) wang_sets: Vec<WangSet>,
        pub(crate) properties: Vec<Property>,
    }

    pub(crate) struct Image {
        /// For an artist's, from the working directory.
        pub(crate) path: String,
        pub(crate) size: [u32; 2],
        pub(crate) transparent: Option<String>,
    }

    #[derive(Default)]
    pub(crate) struct Tile {
        pub(crate) id: u32,
        pub(crate) class: String,
        /// With the part of it that is used: left, top, width and height.
        pub(crate) image: Option<(Image, [i32; 4])>,
        pub(crate) collision: Vec<Object>,
        /// The id and the milliseconds of each frame.
        pub(crate) animation: Vec<[u32; 2]>,
        pub(crate) properties: Vec<Property>,
    }

    pub(crate) struct WangSet {
        pub(crate) name: String,
        /// `corner`, `edge` or `mixed`.
        pub(crate) kind: String,
        /// The name and the colour of each.
        pub(crate) colors: Vec<[String; 2]>,
        /// A tile's id, and its colours clockwise from the top.
        pub(crate) tiles: Vec<(u32, [u8; 8])>,
    }
}

impl Stamp {
    /// A tile is flipped across its diagonal first, then left to right, then upside down.
    pub(crate) const FLIPS: [u8; 3] = [1, 4, 2];
}

impl Layer {
    pub(crate) fn named(name: &str) -> Self {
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
    pub(crate) fn new(class: &'static str, form: Form, position: [f64; 2]) -> Self {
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
}

/// What a drawn tile means. Of several on one spot, the last of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Floor,
    Obstacle,
    Wall,
    /// Wall where a door may go. It shows only if one does.
    Door,
}

impl Art {
    /// By the tile's class, or else its layer's class or name. None for decoration.
    pub(crate) fn part_of(&self, layer: &Layer, Stamp(tileset, id, _): Stamp) -> Option<Part> {
        const PARTS: [(&str, Part); 4] = [
            ("floor", Part::Floor),
            ("obstacle", Part::Obstacle),
            ("wall", Part::Wall),
            ("door", Part::Door),
        ];
        let tiles = &self.tilesets.get(usize::from(tileset))?.tiles;
        let tile = tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|at| &tiles[at].class);
        tile.into_iter().chain([&layer.class, &layer.name]).find_map(|word| {
            let word = word.trim();
            let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
            PARTS.iter().find(|it| it.0.eq_ignore_ascii_case(singular)).map(|it| it.1)
        })
    }
}
