//! The parts of a map as the elements of Tiled's formats. They are named as in TMX.

use alloc::string::String;
use alloc::vec::Vec;

use serde_json::{Value as Json, json};
use tapiti_rooms::art::{Figure, Image, Layer, Object, Property, Tile, Tileset, Value, WangSet};

use super::map::{Body, Map, number};

pub(super) struct Element {
    pub(super) tag: &'static str,
    pub(super) attributes: Vec<(&'static str, Json)>,
    pub(super) children: Vec<Element>,
}

impl Element {
    const fn new(tag: &'static str) -> Self {
        Self { tag, attributes: Vec::new(), children: Vec::new() }
    }

    fn set(mut self, name: &'static str, value: impl Into<Json>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    fn pair<T: Into<Json>>(self, [x, y]: [&'static str; 2], [first, second]: [T; 2]) -> Self {
        self.set(x, first).set(y, second)
    }

    fn unless_empty(self, name: &'static str, text: &str) -> Self {
        if text.is_empty() { self } else { self.set(name, text) }
    }

    fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// None if it holds nothing.
    fn if_filled(self) -> Option<Self> {
        (!self.children.is_empty()).then_some(self)
    }
}

/// A whole number has no decimals, for readers that expect an integer.
fn real(number: f64) -> Json {
    let whole = number as i64;
    if whole as f64 == number || !number.is_finite() { whole.into() } else { number.into() }
}

/// Makes the elements of one map.
pub(super) struct Elements<'a> {
    map: &'a Map,
    firsts: Vec<u32>,
}

impl<'a> Elements<'a> {
    pub(super) fn of(map: &'a Map) -> Self {
        Self { map, firsts: map.first_numbers() }
    }

    /// All but its layers.
    pub(super) fn map(&self) -> Element {
        let map = self.map;
        let tilesets = map.tilesets.iter().zip(&self.firsts);
        Element::new("map")
            .set("version", "1.8")
            .set("orientation", "orthogonal")
            .set("renderorder", "right-down")
            .set("infinite", false)
            .pair(["width", "height"], map.size.to_array())
            .pair(["tilewidth", "tileheight"], [map.tile_size; 2])
            .set("nextlayerid", map.layers.len() + 1)
            .set("nextobjectid", u64::from(map.object_count) + 1)
            .holding(self.properties(&map.properties))
            .holding(tilesets.map(|(tileset, &first)| self.tileset(tileset, first)))
    }

    /// All but its tiles or objects.
    pub(super) fn layer(&self, id: usize, layer: &Layer, body: &Body) -> Element {
        let mut element = match body {
            Body::Objects(_) => Element::new("objectgroup").set("draworder", "index"),
            _ => Element::new("layer").pair(["width", "height"], self.map.size.to_array()),
        };
        if layer.offset != [0.0; 2] {
            element = element.pair(["offsetx", "offsety"], layer.offset.map(real));
        }
        if layer.parallax != [1.0; 2] {
            element = element.pair(["parallaxx", "parallaxy"], layer.parallax.map(real));
        }
        element
            .set("id", id)
            .set("name", &*layer.name)
            .unless_empty("class", &layer.class)
            .pair(["x", "y"], [0; 2])
            .set("opacity", real(layer.opacity))
            .set("visible", layer.visible)
            .unless_empty("tintcolor", layer.tint.as_deref().unwrap_or_default())
            .holding(self.properties(&layer.properties))
    }

    pub(super) fn object(&self, object: &Object) -> Element {
        let element = Element::new("object")
            .set("id", object.id)
            .set("name", &*object.name)
            .set("type", &*object.class)
            .pair(["x", "y"], object.position.map(real))
            .pair(["width", "height"], object.size.map(real))
            .set("rotation", real(object.rotation))
            .set("visible", object.visible)
            .holding(self.properties(&object.properties));
        let line = |tag, points: &[[f64; 2]]| {
            let points = points.iter().map(|&[x, y]| json!({ "x": real(x), "y": real(y) }));
            Element::new(tag).set("points", points.collect::<Json>())
        };
        let form = match &object.form {
            Figure::Rectangle => return element,
            Figure::Tile(stamp) => return element.set("gid", number(&self.firsts, *stamp)),
            Figure::Ellipse => Element::new("ellipse"),
            Figure::Capsule => Element::new("capsule"),
            Figure::Point => Element::new("point"),
            Figure::Polygon(points) => line("polygon", points),
            Figure::Polyline(points) => line("polyline", points),
            Figure::Text { text, font, size, color, wraps } => Element::new("text")
                .set("fontfamily", &**font)
                .set("pixelsize", *size)
                .set("color", &**color)
                .set("wrap", *wraps)
                .set("text", &**text),
        };
        element.holding([form])
    }

    fn path(&self, path: &String) -> String {
        self.map.paths.get(path).unwrap_or(path).clone()
    }

    fn properties(&self, properties: &[Property]) -> Option<Element> {
        let property = |Property(name, value): &Property| {
            self.valued(Element::new("property").set("name", &**name), value)
        };
        Element::new("properties").holding(properties.iter().map(property)).if_filled()
    }

    fn valued(&self, element: Element, value: &Value) -> Element {
        let (kind, value) = match value {
            Value::Bool(it) => ("bool", Json::from(*it)),
            Value::Int(it) => ("int", (*it).into()),
            Value::Float(it) => ("float", real(*it)),
            Value::Text(it) => ("string", it.as_str().into()),
            Value::Color(it) => ("color", it.as_str().into()),
            Value::File(it) => ("file", self.path(it).into()),
            Value::Object(it) => ("object", (*it).into()),
            Value::List(items) => {
                let items = items.iter().map(|it| self.valued(Element::new("item"), it));
                return element.set("type", "list").holding(items);
            }
            Value::Enum(kind, value) => {
                return self.valued(element.set("propertytype", &**kind), value);
            }
            Value::Class(class, members) => {
                let element = element.set("type", "class").set("propertytype", &**class);
                return element.holding(self.properties(members));
            }
        };
        element.set("type", kind).set("value", value)
    }

    fn image(&self, image: &Image) -> Element {
        Element::new("image")
            .set("source", self.path(&image.path))
            .pair(["width", "height"], image.size)
            .unless_empty("trans", image.transparent.as_deref().unwrap_or_default())
    }

    fn tileset(&self, tileset: &Tileset, first: u32) -> Element {
        let offset = Element::new("tileoffset").pair(["x", "y"], tileset.offset);
        let wang_sets = Element::new("wangsets").holding(tileset.wang_sets.iter().map(wang_set));
        Element::new("tileset")
            .set("firstgid", first)
            .set("name", &*tileset.name)
            .pair(["tilewidth", "tileheight"], tileset.tile_size)
            .pair(["margin", "spacing"], [tileset.margin, tileset.spacing])
            .pair(["tilecount", "columns"], [tileset.count, tileset.columns])
            .unless_empty("objectalignment", &tileset.alignment)
            .unless_empty("tilerendersize", if tileset.fits_grid { "grid" } else { "" })
            .unless_empty("fillmode", if tileset.keeps_aspect { "preserve-aspect-fit" } else { "" })
            .holding((tileset.offset != [0; 2]).then_some(offset))
            .holding(self.properties(&tileset.properties))
            .holding(tileset.image.iter().map(|image| self.image(image)))
            .holding(tileset.tiles.iter().map(|tile| self.tile(tile)))
            .holding(wang_sets.if_filled())
    }

    fn tile(&self, tile: &Tile) -> Element {
        let mut element = Element::new("tile").set("id", tile.id).unless_empty("type", &tile.class);
        if let Some((image, [x, y, width, height])) = &tile.image {
            element =
                element.pair(["x", "y"], [*x, *y]).pair(["width", "height"], [*width, *height]);
            element.children.push(self.image(image));
        }
        let collision = Element::new("objectgroup")
            .set("draworder", "index")
            .set("name", "")
            .pair(["x", "y"], [0; 2])
            .set("opacity", 1)
            .set("visible", true)
            .holding(tile.collision.iter().map(|shape| self.object(shape)));
        let frames =
            tile.animation.iter().map(|&it| Element::new("frame").pair(["tileid", "duration"], it));
        element
            .holding(self.properties(&tile.properties))
            .holding(collision.if_filled())
            .holding(Element::new("animation").holding(frames).if_filled())
    }
}

fn wang_set(set: &WangSet) -> Element {
    let color = |it: &[String; 2]| {
        let element = Element::new("wangcolor").pair(["name", "color"], it.clone());
        element.set("tile", -1).set("probability", 1)
    };
    let tile = |(id, colors): &(u32, [u8; 8])| {
        Element::new("wangtile").set("tileid", *id).set("wangid", colors.as_slice())
    };
    Element::new("wangset")
        .set("name", &*set.name)
        .set("type", &*set.kind)
        .set("tile", -1)
        .holding(set.colors.iter().map(color))
        .holding(set.tiles.iter().map(tile))
}
