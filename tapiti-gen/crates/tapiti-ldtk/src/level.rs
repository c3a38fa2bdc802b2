//! A level as a game draws it.

use alloc::string::String;
use alloc::vec::Vec;
use core::slice;

use serde::Serialize;
use tapiti_floor::Data;
use tapiti_floor::geom::IVec2;
use tapiti_floor::geom::glam::{UVec2, Vec2};

use crate::fields;
use crate::schema::{
    Defs, EntityDef, EntityJson, FieldJson, LayerDef, LayerJson, LevelJson, TileRect, Uid,
};

/// A level whose rules have been run. Positions are pixels from its top left, with y down.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// Its identifier.
    pub name: String,
    /// Its width and its height.
    pub size: UVec2,
    /// The colour behind it, as `#rrggbb`.
    pub background: String,
    /// Its fields, such as a biome.
    pub fields: Vec<Field>,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}

/// One layer of a [`Level`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    /// Its identifier.
    pub name: String,
    /// The side of a cell.
    pub grid_size: u32,
    /// What to add to the position of all that is on it.
    pub offset: IVec2,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether it is drawn.
    pub visible: bool,
    /// The picture of its tileset, as a path from the project's folder.
    pub picture: Option<String>,
    /// The side of a tile in that picture.
    pub tile_size: u32,
    /// The value of each cell in reading order, if it is an `IntGrid`. 0 is empty.
    pub values: Vec<u16>,
    /// From the bottom up. A cell may have several.
    pub tiles: Vec<Tile>,
    /// In the order of the scene.
    pub entities: Vec<Entity>,
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    pub(crate) uid: Uid,
    pub(crate) seed: u32,
    pub(crate) tileset: Option<Uid>,
    pub(crate) optional_rules: Vec<Uid>,
    /// The colour of each value that no rule can have art for.
    pub(crate) swatches: Vec<(u16, String)>,
}

/// One tile of a [`Layer`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tile {
    /// Its top left, which a rule may have moved off the grid.
    pub position: IVec2,
    /// Its top left in the layer's picture.
    pub source: IVec2,
    /// Its number in the tileset, in reading order.
    pub id: u32,
    /// Whether left and right change places.
    pub flip_x: bool,
    /// Whether it is upside down.
    pub flip_y: bool,
    /// From 0 to 1.
    pub alpha: f32,
    /// The number of the cell that it was made for, in reading order.
    pub cell: u32,
    /// The `uid` of its rule. None if it was placed by hand.
    pub rule: Option<u32>,
}

/// The start, a gate, an item or the like, as one of the project's entities.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entity {
    /// The identifier of its kind.
    pub name: String,
    /// What a field that refers to it holds.
    pub iid: String,
    /// Where its pivot is.
    pub position: IVec2,
    /// Which point of it that is, from (0, 0) at the top left to (1, 1).
    pub pivot: Vec2,
    /// Its width and its height.
    pub size: IVec2,
    /// All that its kind has.
    pub fields: Vec<Field>,
    pub(crate) uid: Uid,
    pub(crate) color: String,
    pub(crate) tile: Option<TileRect>,
    /// Of that tile. The editor's own icons have none.
    pub(crate) picture: Option<String>,
}

/// A field of a [`Level`] or an [`Entity`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// Its identifier.
    pub name: String,
    /// As a file has it, but that a reference is only the [`iid`](Entity::iid).
    pub value: Data,
    pub(crate) uid: Uid,
    /// Whether nobody chose the value, which then follows the definition in the editor.
    pub(crate) is_default: bool,
}

/// A rectangle to draw: a part of a picture, or else a plain colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sprite<'a> {
    /// A path from the project's folder.
    pub picture: Option<&'a str>,
    /// The left, top, width and height of the part.
    pub source: [i32; 4],
    /// The same for where it goes in the level.
    pub target: [i32; 4],
    /// Whether left and right change places.
    pub flip_x: bool,
    /// Whether it is upside down.
    pub flip_y: bool,
    /// From 0 to 1.
    pub alpha: f32,
    /// As `#rrggbb`, where there is no picture.
    pub color: Option<&'a str>,
}

impl Level {
    /// All that shows over its background, from the bottom up: the tiles and entities of its visible
    /// layers. An entity or a value that has no art is a rectangle of its colour.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite<'_>> {
        self.layers.iter().filter(|layer| layer.visible).flat_map(Layer::sprites)
    }

    /// The layer with this identifier.
    pub fn layer(&self, name: &str) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.name == name)
    }

    /// One of the project's own, without the tiles of its rules.
    pub(crate) fn of_json(defs: &Defs, json: &LevelJson, background: &str) -> Self {
        let layers = defs.layers.iter().rev().filter_map(|def| Some((def, json.layer(def.uid)?)));
        Self {
            name: json.identifier.clone(),
            size: UVec2::new(json.px_wid.get(), json.px_hei.get()),
            background: json.bg_color.as_deref().unwrap_or(background).into(),
            fields: json.field_instances.iter().map(Field::of_json).collect(),
            layers: layers.map(|(def, json)| Layer::of_json(defs, def, json)).collect(),
        }
    }
}

impl Layer {
    /// How many cells it is wide.
    pub const fn columns(&self) -> u32 {
        self.columns
    }

    /// How many cells it is high.
    pub const fn rows(&self) -> u32 {
        self.rows
    }

    /// The value in a column and a row. None beyond its edge, or if it has no values.
    #[inline]
    pub fn value(&self, cell: impl Into<IVec2>) -> Option<u16> {
        let UVec2 { x, y } = cell.into().as_uvec2();
        let is_within = x < self.columns && y < self.rows;
        is_within.then(|| self.values.get((y * self.columns + x) as usize).copied())?
    }

    pub(crate) fn cell_count(&self) -> u64 {
        u64::from(self.columns) * u64::from(self.rows)
    }

    /// One with nothing on it, which has the tileset and the optional rules of a `model`.
    pub(crate) fn new(
        defs: &Defs,
        def: &LayerDef,
        cells: UVec2,
        model: Option<&LayerJson>,
    ) -> Self {
        let tileset = model.and_then(|it| it.override_tileset_uid).or(def.tileset_def_uid);
        let tileset = tileset.and_then(|uid| defs.tileset(uid));
        let reads_it =
            |it: &LayerDef| it.source() == Some(def.uid) && !it.auto_rule_groups.is_empty();
        let bare = if defs.layers.iter().any(reads_it) { &[][..] } else { &def.int_grid_values };
        Self {
            name: def.identifier.clone(),
            grid_size: def.grid(),
            offset: IVec2::new(def.px_offset_x.into(), def.px_offset_y.into()),
            opacity: def.display_opacity.clamp(0.0, 1.0),
            visible: model.is_none_or(|it| it.visible),
            picture: tileset.and_then(|it| it.rel_path.clone()),
            tile_size: tileset.map_or(def.grid_size, |it| it.tile_grid_size).get().into(),
            values: Vec::new(),
            tiles: Vec::new(),
            entities: Vec::new(),
            columns: cells.x,
            rows: cells.y,
            uid: def.uid,
            seed: 0,
            tileset: tileset.map(|it| it.uid),
            optional_rules: model.map(|it| it.optional_rules.clone()).unwrap_or_default(),
            swatches: bare.iter().map(|it| (it.value, it.color.clone())).collect(),
        }
    }

    fn of_json(defs: &Defs, def: &LayerDef, json: &LayerJson) -> Self {
        let empty = Self::new(defs, def, UVec2::new(json.columns, json.rows), Some(json));
        let tiles = json.grid_tiles.iter().map(|it| Tile {
            position: it.px.into(),
            source: it.src.into(),
            id: it.t,
            flip_x: it.f & 1 != 0,
            flip_y: it.f & 2 != 0,
            alpha: it.a.clamp(0.0, 1.0),
            cell: it.d[0],
            rule: None,
        });
        Self {
            offset: empty.offset + IVec2::new(json.px_offset_x.into(), json.px_offset_y.into()),
            values: json.int_grid_csv.clone(),
            tiles: tiles.collect(),
            entities: json
                .entity_instances
                .iter()
                .filter_map(|it| Entity::of_json(defs, it))
                .collect(),
            seed: json.seed as u32,
            ..empty
        }
    }

    fn sprites(&self) -> impl Iterator<Item = Sprite<'_>> {
        let rectangle = |corner: IVec2, size: IVec2| [corner.x, corner.y, size.x, size.y];
        let blank = move |corner: IVec2, size| Sprite {
            picture: None,
            source: [0; 4],
            target: rectangle(corner.saturating_add(self.offset), size),
            flip_x: false,
            flip_y: false,
            alpha: self.opacity,
            color: None,
        };
        let [cell, size] = [self.grid_size, self.tile_size].map(|it| IVec2::splat(it as i32));
        let tiles = self.tiles.iter().filter(|_| self.picture.is_some()).map(move |tile| Sprite {
            picture: self.picture.as_deref(),
            source: rectangle(tile.source, size),
            flip_x: tile.flip_x,
            flip_y: tile.flip_y,
            alpha: tile.alpha * self.opacity,
            ..blank(tile.position, size)
        });
        let swatches = (0..).zip(&self.values).filter_map(move |(at, value): (u32, _)| {
            let (_, color) = self.swatches.iter().find(|it| it.0 == *value)?;
            let at = UVec2::new(at.checked_rem(self.columns)?, at / self.columns).as_ivec2();
            Some(Sprite { color: Some(color), ..blank(at.saturating_mul(cell), cell) })
        });
        let entities = self.entities.iter().map(move |entity| {
            let blank = blank(entity.corner(), entity.size);
            match (entity.picture.as_deref(), entity.tile) {
                (picture @ Some(_), Some(TileRect { x, y, w, h, .. })) => {
                    Sprite { picture, source: [x, y, w, h], ..blank }
                }
                _ => Sprite { color: Some(&entity.color), alpha: 0.7 * self.opacity, ..blank },
            }
        });
        tiles.chain(swatches).chain(entities)
    }
}

impl Entity {
    /// Its top left.
    pub fn corner(&self) -> IVec2 {
        self.position.saturating_sub((self.size.as_vec2() * self.pivot).as_ivec2())
    }

    /// The value of the field with this identifier.
    pub fn field(&self, name: &str) -> Option<&Data> {
        self.fields.iter().find(|field| field.name == name).map(|field| &field.value)
    }

    /// One of the usual size, at the origin.
    pub(crate) fn new(defs: &Defs, def: &EntityDef, iid: String, fields: Vec<Field>) -> Self {
        let shown = def.field_defs.iter().filter(|it| it.editor_display_mode == "EntityTile");
        let mut tiles = shown.filter_map(|field| {
            fields::tile(defs, field, fields.iter().find(|it| it.uid == field.uid)?)
        });
        let tile = tiles.next().or(def.tile_rect);
        Self {
            name: def.identifier.clone(),
            iid,
            position: IVec2::ZERO,
            pivot: Vec2::new(def.pivot_x.clamp(0.0, 1.0), def.pivot_y.clamp(0.0, 1.0)),
            size: IVec2::new(def.width.into(), def.height.into()),
            fields,
            uid: def.uid,
            color: def.color.clone(),
            tile,
            picture: tile.and_then(|it| defs.tileset(it.tileset_uid)?.rel_path.clone()),
        }
    }

    /// None if its kind has been deleted.
    fn of_json(defs: &Defs, json: &EntityJson) -> Option<Self> {
        let fields = json.field_instances.iter().map(Field::of_json).collect();
        Some(Self {
            position: json.px.into(),
            size: IVec2::new(json.width.into(), json.height.into()),
            ..Self::new(defs, defs.entity(json.def_uid)?, json.iid.clone(), fields)
        })
    }
}

impl Field {
    pub(crate) fn of_json(json: &FieldJson) -> Self {
        let plain = |value: &Data| value.get("entityIid").unwrap_or(value).clone();
        let value = match &json.value {
            Data::List(values) => Data::List(values.iter().map(plain).collect()),
            value => plain(value),
        };
        Self { name: json.name.clone(), value, uid: json.def_uid, is_default: true }
    }

    /// The entries of an array, or else its one value.
    pub(crate) fn values(&self) -> &[Data] {
        if let Data::List(values) = &self.value { values } else { slice::from_ref(&self.value) }
    }
}
