//! A new level as JSON.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_core::OrdMap;
use tapiti_floor::Data;
use tapiti_floor::geom::IVec2;

use crate::fields;
use crate::json::{Json, listed};
use crate::level::{Entity, Field, Layer, Tile};
use crate::paint::Painting;
use crate::schema::{Defs, FieldDef, LayerKind};

pub(super) struct Writer<'a> {
    painting: &'a Painting<'a>,
    defs: &'a Defs,
    /// Where each level lies in the world. None in a world that lines its levels up by itself.
    origins: Vec<Option<IVec2>>,
    /// The level and the layer of each entity.
    homes: OrdMap<&'a str, (usize, &'a Layer)>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(painting: &'a Painting<'a>) -> Self {
        let world = painting.draft.project.last_world();
        let is_placed = matches!(world.world_layout.as_deref(), Some("Free" | "GridVania"));
        let step = world.world_grid_width.map_or(256, |it| i32::from(it.get()));
        let ends =
            world.levels.iter().map(|it| it.world_x.saturating_add_unsigned(it.px_wid.get()));
        let mut end = ends.max().unwrap_or(0);
        // With a gap between them, no level gains a neighbour.
        let origins = painting.levels.iter().map(|level| {
            let left = end.div_euclid(step).saturating_add(2).saturating_mul(step);
            end = left.saturating_add_unsigned(level.size.x);
            is_placed.then_some(IVec2::new(left, 0))
        });
        let layers = painting.levels.iter().enumerate();
        let layers =
            layers.flat_map(|(index, it)| it.layers.iter().map(move |layer| (index, layer)));
        let homes = layers.flat_map(|home| home.1.entities.iter().map(move |it| (&*it.iid, home)));
        Self {
            painting,
            defs: &painting.draft.defs,
            origins: origins.collect(),
            homes: homes.collect(),
        }
    }

    /// Whole, or without its layers if they are in the file at a `path`.
    pub(super) fn level(&self, index: usize, path: Option<&str>) -> String {
        let (project, level) = (self.painting.draft.project, &self.painting.levels[index]);
        let (ids, origin) =
            (self.painting.ids[index], self.origins[index].unwrap_or(IVec2::NEG_ONE));
        let fields = self.defs.level_fields.iter().zip(&level.fields).map(|(def, field)| {
            let copied = project.places.last_fields.get(&def.uid).filter(|_| field.is_default);
            copied.cloned().unwrap_or_else(|| self.field(def, field))
        });
        let own_color = Some(&level.background).filter(|it| **it != project.background);
        let mut text = format!(
            r#"{{
			"identifier": "{}", "iid": "{}", "uid": {}, "worldX": {}, "worldY": {}, "worldDepth": 0,
			"pxWid": {}, "pxHei": {}, "__bgColor": {color}, "bgColor": {}, "__smartColor": {color},
			"useAutoIdentifier": false, "bgRelPath": null, "bgPos": null, "bgPivotX": 0.5, "bgPivotY": 0.5,
			"__bgPos": null, "externalRelPath": {}, "__neighbours": [],
			"fieldInstances": [{}],
			"layerInstances": "#,
            level.name,
            ids.of_level(),
            ids.uid,
            origin.x,
            origin.y,
            level.size.x,
            level.size.y,
            Json(own_color),
            Json(path),
            listed(fields),
            color = Json(&level.background),
        );
        if path.is_some() {
            return text + "null\n\t\t}";
        }
        for (nth, layer) in level.layers.iter().rev().enumerate() {
            text += if nth == 0 { "[" } else { ", " };
            self.add_layer(&mut text, index, layer);
        }
        text + "]\n\t\t}"
    }

    fn add_layer(&self, text: &mut String, index: usize, layer: &Layer) {
        let (Some(def), ids) = (self.defs.layer(layer.uid), self.painting.ids[index]) else {
            return;
        };
        let Layer { name, columns, rows, grid_size, opacity, offset, uid, visible, seed, .. } =
            layer;
        *text += &format!(
            r#"{{
				"__identifier": {}, "__type": {}, "__cWid": {columns}, "__cHei": {rows}, "__gridSize": {grid_size},
				"__opacity": {opacity}, "__pxTotalOffsetX": {}, "__pxTotalOffsetY": {}, "__tilesetDefUid": {},
				"__tilesetRelPath": {}, "iid": "{}", "levelId": {}, "layerDefUid": {uid},
				"pxOffsetX": 0, "pxOffsetY": 0, "visible": {visible}, "optionalRules": {}, "seed": {seed},
				"overrideTilesetUid": {},
				"entityInstances": [{}],
				"intGridCsv": ["#,
            Json(name),
            Json(def.kind),
            offset.x,
            offset.y,
            Json(layer.tileset),
            Json(&layer.picture),
            ids.of_layer(*uid),
            ids.uid,
            Json(&layer.optional_rules),
            Json(layer.tileset.filter(|_| layer.tileset != def.tileset_def_uid)),
            listed(layer.entities.iter().map(|it| self.entity(index, layer, it))),
        );
        for (at, &value) in (0..).zip(&layer.values) {
            *text += if at == 0 { "" } else { "," };
            *text += if at % columns == 0 { "\n\t\t\t\t\t" } else { "" };
            add_number(text, value.into());
        }
        for (list, is_by_hand) in [("autoLayerTiles", false), ("gridTiles", true)] {
            text.extend(["],\n\t\t\t\t\"", list, "\": ["]);
            if (def.kind == LayerKind::Tiles) == is_by_hand {
                add_tiles(text, &layer.tiles);
            }
        }
        *text += "]\n\t\t\t}";
    }

    fn entity(&self, index: usize, layer: &Layer, entity: &Entity) -> String {
        let Some(def) = self.defs.entity(entity.uid) else { return String::new() };
        let Entity { name, iid, position, pivot, size, uid, color, tile, .. } = entity;
        let world = self.origins[index].map(|it| it.saturating_add(*position));
        let fields = def.field_defs.iter().zip(&entity.fields).map(|(def, it)| self.field(def, it));
        format!(
            r#"{{
					"__identifier": {}, "__grid": {}, "__pivot": {pivot}, "__tags": {}, "__tile": {},
					"__smartColor": {}, "iid": "{iid}", "width": {}, "height": {}, "defUid": {uid}, "px": {position},
					"__worldX": {}, "__worldY": {}, "fieldInstances": [{}]
				}}"#,
            Json(name),
            *position / layer.grid_size as i32,
            Json(&def.tags),
            Json(tile),
            Json(color),
            size.x,
            size.y,
            Json(world.map(|it| it.x)),
            Json(world.map(|it| it.y)),
            listed(fields),
        )
    }

    fn field(&self, def: &FieldDef, field: &Field) -> String {
        // The editor reads these, and loaders read `__value`.
        let for_editor = field.values().iter().filter(|_| !field.is_default).map(|value| {
            let color = value.as_text().and_then(fields::color).filter(|_| def.entry() == "Color");
            let (id, value) = match (def.entry(), color) {
                _ if *value == Data::Null => return "null".into(),
                (_, Some(color)) => ("Int", color.to_string()),
                (id @ ("Int" | "Float" | "Bool"), _) => (id, Json(value).to_string()),
                _ => ("String", Json(value).to_string()),
            };
            format!(r#"{{ "id": "V_{id}", "params": [{value}] }}"#)
        });
        format!(
            r#"
						{{ "__identifier": {}, "__type": {}, "__value": {}, "__tile": {}, "defUid": {}, "realEditorValues": [{}] }}"#,
            Json(&def.identifier),
            Json(&def.kind),
            self.value(def, field),
            Json(fields::tile(self.defs, def, field)),
            def.uid,
            listed(for_editor),
        )
    }

    fn value(&self, def: &FieldDef, field: &Field) -> String {
        let entries = listed(field.values().iter().map(|value| {
            let iid = value.as_text().filter(|_| def.entry() == "EntityRef");
            iid.and_then(|iid| self.reference(iid)).unwrap_or_else(|| Json(value).to_string())
        }));
        if matches!(field.value, Data::List(_)) { format!("[{entries}]") } else { entries }
    }

    fn reference(&self, iid: &str) -> Option<String> {
        let &(index, layer) = self.homes.get(iid)?;
        let (ids, world) = (self.painting.ids[index], self.painting.draft.project.last_world());
        let (layer, level, world) = (ids.of_layer(layer.uid), ids.of_level(), Json(&world.iid));
        Some(format!(
            r#"{{ "entityIid": "{iid}", "layerIid": "{layer}", "levelIid": "{level}", "worldIid": {world} }}"#
        ))
    }

    /// By kind, the reference and the entry of each entity that the table of contents lists.
    pub(super) fn contents(&self) -> OrdMap<&'a str, Vec<(String, String)>> {
        let mut contents = OrdMap::<_, Vec<_>>::new();
        for (level, origin) in self.painting.levels.iter().zip(&self.origins) {
            for entity in level.layers.iter().flat_map(|layer| &layer.entities) {
                let def = self.defs.entity(entity.uid).filter(|it| it.export_to_toc);
                let Some((def, ids)) = def.and_then(|it| Some((it, self.reference(&entity.iid)?)))
                else {
                    continue;
                };
                let fields =
                    def.field_defs.iter().zip(&entity.fields).filter(|it| it.0.export_to_toc);
                let fields =
                    fields.map(|(def, it)| format!("{}: {}", Json(&it.name), self.value(def, it)));
                let IVec2 { x, y } = origin.unwrap_or_default().saturating_add(entity.position);
                let entry = format!(
                    r#"{{ "iids": {ids}, "worldX": {x}, "worldY": {y}, "widPx": {}, "heiPx": {}, "fields": {{{}}} }}"#,
                    entity.size.x,
                    entity.size.y,
                    listed(fields),
                );
                contents.or_default(&*entity.name).push((ids, entry));
            }
        }
        contents
    }
}

/// These are nearly all of a level's text, and `write!` would take several times as long.
fn add_tiles(text: &mut String, tiles: &[Tile]) {
    text.reserve(tiles.len() * 88);
    for (nth, tile) in tiles.iter().enumerate() {
        *text += if nth == 0 { "" } else { "," };
        let mut add = |before: &str, number: i64| {
            *text += before;
            add_number(text, number);
        };
        add("\n\t\t\t\t\t{ \"px\": [", tile.position.x.into());
        add(",", tile.position.y.into());
        add("], \"src\": [", tile.source.x.into());
        add(",", tile.source.y.into());
        add("], \"f\": ", i64::from(tile.flip_x) + 2 * i64::from(tile.flip_y));
        add(", \"t\": ", tile.id.into());
        tile.rule.inspect(|&rule| add(", \"d\": [", rule.into()));
        add(if tile.rule.is_some() { "," } else { ", \"d\": [" }, tile.cell.into());
        match tile.alpha {
            1.0 => *text += "], \"a\": 1 }",
            alpha => *text += &format!("], \"a\": {alpha} }}"),
        }
    }
}

fn add_number(text: &mut String, number: i64) {
    if number < 0 {
        text.push('-');
    }
    if number.abs() >= 10 {
        add_number(text, number.abs() / 10);
    }
    text.push(char::from(b'0' + (number.abs() % 10) as u8));
}
