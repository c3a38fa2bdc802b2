//! What we read of a project's JSON. A member means what it does at <https://ldtk.io/json>.
//!
//! Numbers have narrow types, so that the parser refuses a wild one and says where it is.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::num::{NonZeroU16, NonZeroU32};

use serde::{Deserialize, Deserializer, Serialize};
use tapiti_floor::Data;

use crate::rules::Rule;

pub(crate) type Uid = u32;

/// Reads each type from members in camel case.
macro_rules! read {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, Deserialize)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

read! {
    #[serde(expecting = "an LDtk project")]
    pub(crate) struct Root {
        pub(crate) next_uid: Uid,
        pub(crate) identifier_style: Style,
        pub(crate) default_level_bg_color: String,
        pub(crate) external_levels: bool,
        pub(crate) dummy_world_iid: String,
        pub(crate) world_layout: Option<String>,
        pub(crate) world_grid_width: Option<NonZeroU16>,
        pub(crate) world_grid_height: Option<NonZeroU16>,
        pub(crate) defs: Defs,
        pub(crate) levels: Vec<LevelJson>,
        pub(crate) worlds: Vec<World>,
    }

    pub(crate) struct World {
        pub(crate) iid: String,
        pub(crate) world_layout: Option<String>,
        pub(crate) world_grid_width: Option<NonZeroU16>,
        pub(crate) world_grid_height: Option<NonZeroU16>,
        pub(crate) levels: Vec<LevelJson>,
    }

    pub(crate) struct Defs {
        /// From the top down.
        pub(crate) layers: Vec<LayerDef>,
        pub(crate) entities: Vec<EntityDef>,
        pub(crate) enums: Vec<EnumDef>,
        pub(crate) external_enums: Vec<EnumDef>,
        #[serde(deserialize_with = "shared")]
        pub(crate) tilesets: Arc<[Tileset]>,
        pub(crate) level_fields: Vec<FieldDef>,
    }

    pub(crate) struct LayerDef {
        pub(crate) identifier: String,
        pub(crate) uid: Uid,
        #[serde(rename = "type")]
        pub(crate) kind: LayerKind,
        pub(crate) grid_size: NonZeroU16,
        pub(crate) display_opacity: f32,
        pub(crate) px_offset_x: i16,
        pub(crate) px_offset_y: i16,
        pub(crate) required_tags: Vec<String>,
        pub(crate) excluded_tags: Vec<String>,
        pub(crate) int_grid_values: Vec<ValueDef>,
        pub(crate) int_grid_values_groups: Vec<ValueGroup>,
        #[serde(deserialize_with = "shared")]
        pub(crate) auto_rule_groups: Arc<[RuleGroup]>,
        pub(crate) auto_source_layer_def_uid: Option<Uid>,
        pub(crate) auto_tiles_killed_by_other_layer_uid: Option<Uid>,
        pub(crate) tileset_def_uid: Option<Uid>,
        pub(crate) tile_pivot_x: f32,
        pub(crate) tile_pivot_y: f32,
        pub(crate) biome_field_uid: Option<Uid>,
    }

    pub(crate) struct ValueDef {
        pub(crate) value: u16,
        pub(crate) identifier: Option<String>,
        pub(crate) color: String,
        pub(crate) group_uid: Uid,
    }

    pub(crate) struct ValueGroup {
        pub(crate) uid: Uid,
        pub(crate) identifier: Option<String>,
    }

    pub(crate) struct RuleGroup {
        pub(crate) uid: Uid,
        pub(crate) name: String,
        pub(crate) active: bool,
        pub(crate) is_optional: bool,
        pub(crate) required_biome_values: Vec<String>,
        /// 0 for one of them, and 1 for all.
        pub(crate) biome_requirement_mode: u8,
        pub(crate) rules: Vec<Rule>,
    }

    pub(crate) struct RuleDef {
        pub(crate) uid: Uid,
        pub(crate) active: bool,
        pub(crate) size: u8,
        pub(crate) pattern: Vec<i32>,
        pub(crate) out_of_bounds_value: Option<u16>,
        pub(crate) tile_rects_ids: Vec<Vec<u32>>,
        pub(crate) tile_mode: TileMode,
        pub(crate) pivot_x: f32,
        pub(crate) pivot_y: f32,
        pub(crate) alpha: f32,
        pub(crate) chance: f64,
        pub(crate) break_on_match: bool,
        pub(crate) flip_x: bool,
        pub(crate) flip_y: bool,
        pub(crate) checker: Checker,
        pub(crate) x_modulo: NonZeroU16,
        pub(crate) y_modulo: NonZeroU16,
        pub(crate) x_offset: i16,
        pub(crate) y_offset: i16,
        pub(crate) tile_x_offset: i16,
        pub(crate) tile_y_offset: i16,
        pub(crate) tile_random_x_min: i16,
        pub(crate) tile_random_x_max: i16,
        pub(crate) tile_random_y_min: i16,
        pub(crate) tile_random_y_max: i16,
        pub(crate) perlin_active: bool,
        pub(crate) perlin_seed: f64,
        pub(crate) perlin_scale: f64,
        pub(crate) perlin_octaves: f64,
    }

    pub(crate) struct Tileset {
        pub(crate) uid: Uid,
        pub(crate) rel_path: Option<String>,
        #[serde(rename = "__cWid")]
        pub(crate) columns: u16,
        pub(crate) tile_grid_size: NonZeroU16,
        pub(crate) spacing: u16,
        pub(crate) padding: u16,
        pub(crate) cached_pixel_data: Option<PixelData>,
    }

    pub(crate) struct PixelData {
        pub(crate) opaque_tiles: Option<String>,
    }

    #[derive(Default)]
    pub(crate) struct EntityDef {
        pub(crate) identifier: String,
        pub(crate) uid: Uid,
        pub(crate) tags: Vec<String>,
        pub(crate) width: u16,
        pub(crate) height: u16,
        pub(crate) resizable_x: bool,
        pub(crate) resizable_y: bool,
        pub(crate) pivot_x: f32,
        pub(crate) pivot_y: f32,
        pub(crate) color: String,
        pub(crate) tile_rect: Option<TileRect>,
        pub(crate) export_to_toc: bool,
        /// 0 is no limit.
        #[serde(default)]
        pub(crate) max_count: u32,
        pub(crate) limit_scope: Option<String>,
        pub(crate) field_defs: Vec<FieldDef>,
    }

    #[derive(Default)]
    pub(crate) struct FieldDef {
        pub(crate) identifier: String,
        pub(crate) uid: Uid,
        /// Such as `Int` or `Array<LocalEnum.Item>`.
        #[serde(rename = "__type")]
        pub(crate) kind: String,
        pub(crate) can_be_null: bool,
        pub(crate) default_override: Option<EditorValue>,
        pub(crate) editor_display_mode: String,
        pub(crate) export_to_toc: bool,
    }

    pub(crate) struct EditorValue {
        pub(crate) params: [Data; 1],
    }

    pub(crate) struct EnumDef {
        pub(crate) identifier: String,
        pub(crate) values: Vec<EnumValue>,
    }

    pub(crate) struct EnumValue {
        pub(crate) id: String,
        pub(crate) tile_rect: Option<TileRect>,
    }

    #[derive(Copy, PartialEq, Serialize)]
    pub(crate) struct TileRect {
        pub(crate) tileset_uid: Uid,
        pub(crate) x: i32,
        pub(crate) y: i32,
        pub(crate) w: i32,
        pub(crate) h: i32,
    }

    #[serde(expecting = "a level")]
    pub(crate) struct LevelJson {
        pub(crate) identifier: String,
        pub(crate) uid: Uid,
        pub(crate) world_x: i32,
        pub(crate) px_wid: NonZeroU32,
        pub(crate) px_hei: NonZeroU32,
        pub(crate) bg_color: Option<String>,
        pub(crate) external_rel_path: Option<String>,
        pub(crate) field_instances: Vec<FieldJson>,
        pub(crate) layer_instances: Option<Vec<LayerJson>>,
    }

    pub(crate) struct LayerJson {
        pub(crate) layer_def_uid: Uid,
        #[serde(rename = "__cWid")]
        pub(crate) columns: u32,
        #[serde(rename = "__cHei")]
        pub(crate) rows: u32,
        pub(crate) px_offset_x: i16,
        pub(crate) px_offset_y: i16,
        pub(crate) visible: bool,
        pub(crate) seed: i64,
        pub(crate) optional_rules: Vec<Uid>,
        pub(crate) override_tileset_uid: Option<Uid>,
        pub(crate) int_grid_csv: Vec<u16>,
        pub(crate) grid_tiles: Vec<TileJson>,
        pub(crate) entity_instances: Vec<EntityJson>,
    }

    pub(crate) struct TileJson {
        pub(crate) px: [i32; 2],
        pub(crate) src: [i32; 2],
        pub(crate) f: u8,
        pub(crate) t: u32,
        pub(crate) d: [u32; 1],
        pub(crate) a: f32,
    }

    pub(crate) struct EntityJson {
        pub(crate) iid: String,
        pub(crate) def_uid: Uid,
        pub(crate) px: [i32; 2],
        pub(crate) width: u16,
        pub(crate) height: u16,
        pub(crate) field_instances: Vec<FieldJson>,
    }

    pub(crate) struct FieldJson {
        #[serde(rename = "__identifier")]
        pub(crate) name: String,
        #[serde(rename = "__value")]
        pub(crate) value: Data,
        pub(crate) def_uid: Uid,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum Style {
    Capitalize,
    Uppercase,
    Lowercase,
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum LayerKind {
    IntGrid,
    Entities,
    Tiles,
    AutoLayer,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum TileMode {
    Single,
    Stamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum Checker {
    None,
    Horizontal,
    Vertical,
}

/// A list that a painting's copy of the definitions never adds to.
fn shared<'de, D: Deserializer<'de>, T: Deserialize<'de>>(list: D) -> Result<Arc<[T]>, D::Error> {
    Vec::deserialize(list).map(Arc::from)
}

impl Defs {
    pub(crate) fn layer(&self, uid: Uid) -> Option<&LayerDef> {
        self.layers.iter().find(|it| it.uid == uid)
    }

    pub(crate) fn entity(&self, uid: Uid) -> Option<&EntityDef> {
        self.entities.iter().find(|it| it.uid == uid)
    }

    pub(crate) fn tileset(&self, uid: Uid) -> Option<&Tileset> {
        self.tilesets.iter().find(|it| it.uid == uid)
    }

    /// Each value of each layer of values, from the top down.
    pub(crate) fn values(&self) -> impl Iterator<Item = (&LayerDef, &ValueDef)> + Clone {
        let layers = self.layers.iter().filter(|it| it.kind == LayerKind::IntGrid);
        layers.flat_map(|layer| layer.int_grid_values.iter().map(move |value| (layer, value)))
    }
}

impl LayerDef {
    pub(crate) fn grid(&self) -> u32 {
        self.grid_size.get().into()
    }

    /// The layer whose values its rules read.
    pub(crate) fn source(&self) -> Option<Uid> {
        match self.kind {
            LayerKind::IntGrid => Some(self.uid),
            LayerKind::AutoLayer => self.auto_source_layer_def_uid,
            LayerKind::Entities | LayerKind::Tiles => None,
        }
    }
}

impl LevelJson {
    pub(crate) fn layer(&self, uid: Uid) -> Option<&LayerJson> {
        self.layer_instances.iter().flatten().find(|it| it.layer_def_uid == uid)
    }
}
