//! The loader's values as ours, which can be stored and come in a fixed order.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use std::path::{MAIN_SEPARATOR, Path};

use tiled::{
    Color, FillMode, ObjectAlignment, ObjectData, ObjectShape, Properties, PropertyValue,
    TileRenderSize,
};

use tapiti_core::Sort;

use super::mend::Enums;
use crate::art::{Figure, Image, Object, Property, Stamp, Tile, Tileset, Value, WangSet};

/// The number as the file spelled it, which widening it would not give.
pub(super) fn real(number: f32) -> f64 {
    number.to_string().parse().ok().filter(|it: &f64| it.is_finite()).unwrap_or_default()
}

pub(super) fn color(Color { alpha, red, green, blue }: Color) -> String {
    format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}")
}

fn opaque(Color { red, green, blue, .. }: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn path(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// The file that values come from.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) file: &'a Path,
    /// Our id for each of its objects.
    pub(super) ids: &'a BTreeMap<u32, u32>,
    pub(super) enums: &'a Enums,
}

impl Source<'_> {
    pub(super) fn properties(self, properties: &Properties) -> Vec<Property> {
        let sorted: BTreeMap<_, _> = properties.iter().collect();
        sorted.into_iter().map(|(name, it)| self.property(name, it)).collect()
    }

    fn property(self, name: &str, loaded: &PropertyValue) -> Property {
        let text = match loaded {
            PropertyValue::StringValue(it) => Some(it.clone()),
            PropertyValue::IntValue(it) => Some(it.to_string()),
            _ => None,
        };
        let kind = text.and_then(|text| self.enums.get(&[name.into(), text]));
        let value = kind
            .into_iter()
            .fold(self.value(loaded), |it, kind| Value::Enum(kind.clone(), it.into()));
        Property(String::from(name).into(), value)
    }

    fn value(self, value: &PropertyValue) -> Value {
        match value {
            PropertyValue::BoolValue(it) => Value::Bool(*it),
            PropertyValue::IntValue(it) => Value::Int((*it).into()),
            PropertyValue::FloatValue(it) => Value::Float(real(*it)),
            PropertyValue::StringValue(it) => Value::Text(it.clone()),
            PropertyValue::ColorValue(it) => Value::Color(color(*it)),
            PropertyValue::FileValue(it) if it.is_empty() => Value::File(String::new()),
            PropertyValue::FileValue(it) => {
                Value::File(path(&self.file.with_file_name("").join(it)))
            }
            PropertyValue::ObjectValue(id) => Value::Object(self.ids.get(id).map_or(0, |it| *it)),
            PropertyValue::ListValue(it) => {
                Value::List(it.iter().map(|it| self.value(it)).collect())
            }
            PropertyValue::ClassValue { property_type, properties } => {
                Value::Class(property_type.clone(), self.properties(properties))
            }
        }
    }

    pub(super) fn object(self, object: &ObjectData, id: u32, tile: Option<Stamp>) -> Object {
        let line =
            |points: &[(f32, f32)]| points.iter().map(|&(x, y)| [real(x), real(y)]).collect();
        let (form, size) = match &object.shape {
            ObjectShape::Rect { width, height } => (Figure::Rectangle, [*width, *height]),
            ObjectShape::Ellipse { width, height } => (Figure::Ellipse, [*width, *height]),
            ObjectShape::Capsule { width, height } => (Figure::Capsule, [*width, *height]),
            ObjectShape::Polygon { points } => (Figure::Polygon(line(points)), [0.0; 2]),
            ObjectShape::Polyline { points } => (Figure::Polyline(line(points)), [0.0; 2]),
            ObjectShape::Point(..) => (Figure::Point, [0.0; 2]),
            ObjectShape::Text {
                text,
                font_family,
                pixel_size,
                color: ink,
                wrap,
                width,
                height,
                ..
            } => {
                let (text, font, size) = (text.clone(), font_family.clone(), *pixel_size as u32);
                (
                    Figure::Text { text, font, size, color: color(*ink), wraps: *wrap },
                    [*width, *height],
                )
            }
        };
        Object {
            id,
            name: object.name.clone(),
            class: object.user_type.clone().into(),
            position: [object.x, object.y].map(real),
            size: size.map(real),
            rotation: real(object.rotation),
            visible: object.visible,
            form: tile.map_or(form, Figure::Tile),
            properties: self.properties(&object.properties),
        }
    }

    /// None if there is nothing to say of it.
    fn tile(self, id: u32, tile: &tiled::TileData) -> Option<Tile> {
        let shapes = tile.collision.iter().flat_map(|layer| layer.object_data());
        let part = tile.image_rect.as_ref().map(|it| [it.x, it.y, it.width, it.height]);
        let frames = tile.animation.iter().flatten();
        let tile = Tile {
            id,
            class: tile.user_type.clone(),
            image: tile
                .image
                .as_ref()
                .map(|it| (image(it), part.unwrap_or([0, 0, it.width, it.height]))),
            collision: shapes.zip(1..).map(|(shape, id)| self.object(shape, id, None)).collect(),
            animation: frames.map(|frame| [frame.tile_id, frame.duration]).collect(),
            properties: self.properties(&tile.properties),
        };
        (tile != Tile { id, ..Tile::default() }).then_some(tile)
    }
}

fn image(image: &tiled::Image) -> Image {
    Image {
        path: path(&image.source),
        size: [image.width, image.height].map(i32::unsigned_abs),
        transparent: image.transparent_colour.map(opaque),
    }
}

fn wang_set(set: &tiled::WangSet) -> WangSet {
    let mut tiles: Vec<_> = set.wang_tiles.iter().map(|(&id, tile)| (id, tile.wang_id.0)).collect();
    tiles.sort_unstable();
    WangSet {
        name: set.name.clone(),
        kind: format!("{:?}", set.wang_set_type).to_lowercase(),
        colors: set.wang_colors.iter().map(|it| [it.name.clone(), opaque(it.color)]).collect(),
        tiles,
    }
}

pub(super) fn tileset(tileset: &tiled::Tileset, enums: &Enums) -> Tileset {
    let source = Source { file: &tileset.source, ids: &BTreeMap::new(), enums };
    let mut tiles: Vec<_> = tileset.tiles().filter_map(|(id, it)| source.tile(id, &it)).collect();
    tiles.order_by(|tile| tile.id);
    Tileset {
        name: tileset.name.clone(),
        tile_size: [tileset.tile_width, tileset.tile_height],
        count: tileset.tilecount,
        columns: tileset.columns,
        margin: tileset.margin,
        spacing: tileset.spacing,
        offset: [tileset.offset_x, tileset.offset_y],
        alignment: match tileset.object_alignment {
            ObjectAlignment::Unspecified => String::new(),
            other => format!("{other:?}").to_lowercase(),
        },
        image: tileset.image.as_ref().map(image),
        tiles,
        wang_sets: tileset.wang_sets.iter().map(wang_set).collect(),
        properties: source.properties(&tileset.properties),
        fits_grid: tileset.tile_render_size == TileRenderSize::Grid,
        keeps_aspect: tileset.fill_mode == FillMode::PreserveAspectFit,
    }
}
