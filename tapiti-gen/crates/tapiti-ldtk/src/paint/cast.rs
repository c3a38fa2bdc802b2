//! Finds an entity for each piece, and fills in its fields.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_floor::Data;
use tapiti_floor::geom::IVec2;
use tapiti_floor::geom::glam::BVec2;

use super::pieces::{Fact, Kind, Piece, Value};
use super::{Draft, Ids};
use crate::error::Result;
use crate::level::Entity;
use crate::limits::Budget;
use crate::names::{Taken, same};
use crate::schema::{EntityDef, EnumValue, FieldDef, LayerDef, LayerKind, Uid};

/// The entity that plays a piece.
#[derive(Clone, Copy)]
struct Part {
    /// Its position among the definitions.
    def: usize,
    /// The fact that choosing it says, with no need of a field.
    implies: &'static str,
}

/// The entities of each scene, each with its layer. A tile is `grid` pixels wide.
pub(super) fn entities(
    draft: &mut Draft<'_>,
    scenes: &[Vec<Piece>],
    ids: &[Ids],
    grid: u32,
    budget: &mut Budget,
) -> Result<Vec<Vec<(Uid, Entity)>>> {
    /// Comparing two names is about as much work as so many terms of a pattern.
    const STEPS_FOR_A_NAME: usize = 16;
    let fields = draft.defs.entities.iter().map(|it| it.field_defs.len() + 1);
    let names: usize = fields.chain(draft.defs.enums.iter().map(|it| it.values.len())).sum();
    let facts: usize = scenes.iter().flatten().map(|it| it.facts.len() + 1).sum();
    budget.steps(((names * STEPS_FOR_A_NAME) as u64).saturating_mul(facts as u64))?;

    let mut parts_of =
        |pieces: &Vec<Piece>| Vec::from_iter(pieces.iter().map(|it| draft.part(it, grid)));
    let parts = Vec::from_iter(scenes.iter().map(&mut parts_of));
    let iid = |(scene, piece): (usize, usize)| {
        parts[scene].get(piece)?.map(|_| ids[scene].of_piece(piece))
    };
    let of_scene = |(scene, pieces): (usize, &Vec<Piece>)| {
        let entities = pieces.iter().enumerate().filter_map(|(index, piece)| {
            let part = parts[scene][index]?;
            let entity = draft.entity(piece, part, iid((scene, index))?, &iid, grid);
            Some((draft.layer_for(part.def, grid)?, entity))
        });
        entities.collect()
    };
    Ok(scenes.iter().enumerate().map(of_scene).collect())
}

impl Draft<'_> {
    /// None for a piece that is left out.
    fn part(&mut self, piece: &Piece, grid: u32) -> Option<Part> {
        let (own, names) = (&self.project.defs, &self.project.settings.names);
        let called = |ours| {
            let position = |word| own.entities.iter().position(|it| same(&it.identifier, word));
            names.words(ours).find_map(position)
        };
        if let Some(name) = &piece.name {
            let lists_it = |field: &FieldDef| {
                field.enum_def(own).is_some()
                    && names.means(&field.identifier, "name")
                    && field.fitted(own, names, &name.as_str().into()).is_some()
            };
            let listed = || own.entities.iter().position(|it| it.field_defs.iter().any(lists_it));
            if names.is_left_out(name) {
                return None;
            } else if let Some(def) = called(name).or_else(listed) {
                return Some(Part { def, implies: "name" });
            }
        }
        let Kind { word, wider, .. } = *piece.kind;
        if names.is_left_out(word) {
            return None;
        }
        let says_all = |&def: &usize| {
            let fields = &own.entities[def].field_defs;
            let choices =
                Vec::from_iter(fields.iter().filter_map(|it| self.choice(it, piece, &|_| None)));
            let mut facts = piece.facts.iter().enumerate();
            facts.all(|(nth, fact)| !fact.matters || choices.iter().any(|it| it.0 == nth))
        };
        let stand_in = || wider.iter().filter_map(|it| called(it)).find(says_all);
        let def = called(word).or_else(stand_in).or_else(|| self.added(piece.kind, grid))?;
        Some(Part { def, implies: if word == "secret_door" { "secret" } else { "" } })
    }

    /// The position of our own entity for a kind, which is added the first time.
    fn added(&mut self, kind: &Kind, grid: u32) -> Option<usize> {
        let (identifier, color) = (self.project.style.identifier(kind.word), kind.color?.into());
        let known = self.defs.entities.iter().position(|it| it.identifier == identifier);
        if known.is_none() {
            let field_defs = kind.fields.split_whitespace().map(|name| FieldDef {
                identifier: name.into(),
                uid: self.uid(),
                kind: String::from(match name {
                    "one_way" | "shortcut" | "secret" | "given" | "blocks" => "Bool",
                    "to_x" | "to_y" => "Int",
                    "destination" => "EntityRef",
                    "targets" => "Array<EntityRef>",
                    _ => "String",
                }),
                can_be_null: true,
                ..FieldDef::default()
            });
            let def = EntityDef {
                identifier,
                field_defs: field_defs.collect(),
                uid: self.uid(),
                width: grid as u16,
                height: grid as u16,
                resizable_x: true,
                resizable_y: true,
                color,
                ..EntityDef::default()
            };
            self.defs.entities.push(def);
        }
        Some(known.unwrap_or(self.defs.entities.len() - 1))
    }

    /// The first layer whose tags admit an entity. If there is none, one is added.
    fn layer_for(&mut self, def: usize, grid: u32) -> Option<Uid> {
        let tags = &self.defs.entities[def].tags;
        let has_any = |listed: &[String]| listed.iter().any(|tag| tags.contains(tag));
        let admits = |layer: &&LayerDef| {
            layer.kind == LayerKind::Entities
                && (layer.required_tags.is_empty() || has_any(&layer.required_tags))
                && !has_any(&layer.excluded_tags)
        };
        if let Some(layer) = self.project.defs.layers.iter().chain(self.new_layers()).find(admits) {
            return Some(layer.uid);
        }
        let mut taken = Taken::of(self.defs.layers.iter().map(|it| &it.identifier));
        let layer = LayerDef {
            identifier: taken.take(&self.project.style.identifier("entities")),
            uid: self.uid(),
            kind: LayerKind::Entities,
            grid_size: (grid as u16).try_into().ok()?,
            display_opacity: 1.0,
            px_offset_x: 0,
            px_offset_y: 0,
            required_tags: Vec::new(),
            excluded_tags: Vec::new(),
            int_grid_values: Vec::new(),
            int_grid_values_groups: Vec::new(),
            auto_rule_groups: [].into(),
            auto_source_layer_def_uid: None,
            auto_tiles_killed_by_other_layer_uid: None,
            tileset_def_uid: None,
            tile_pivot_x: 0.0,
            tile_pivot_y: 0.0,
            biome_field_uid: None,
        };
        self.defs.layers.insert(0, layer);
        Some(self.defs.layers[0].uid)
    }

    fn entity(
        &mut self,
        piece: &Piece,
        part: Part,
        iid: String,
        iids: &Iids<'_>,
        grid: u32,
    ) -> Entity {
        let def = &self.defs.entities[part.def];
        let (mut fields, mut said) = (Vec::new(), Vec::new());
        for field in &def.field_defs {
            let choice = self.choice(field, piece, iids).filter(|&(nth, _)| {
                // A marker called `Chest` says nothing of the chest's type.
                piece.facts[nth].name != part.implies
                    || !piece.name.iter().any(|it| same(it, &def.identifier))
            });
            said.extend(choice.as_ref().map(|it| it.0));
            let filled = field.field(choice.map(|it| it.1));
            if let Some(at) = field.local_enum(&self.defs).filter(|_| !filled.is_default) {
                let values = &mut self.defs.enums[at].values;
                for id in filled.values().iter().filter_map(Data::as_text) {
                    let is_new = values.iter().all(|it| it.id != id);
                    values.extend(is_new.then(|| EnumValue { id: id.into(), tile_rect: None }));
                }
            }
            fields.push(filled);
        }
        for (nth, Fact { name, matters, .. }) in piece.facts.iter().enumerate() {
            if *matters && name != part.implies && !said.contains(&nth) {
                self.notes.insert(format!(
                    "the entity {:?} has no field that can hold {name:?}; give it a string so named",
                    def.identifier
                ));
            }
        }

        let mut entity = Entity::new(&self.defs, def, iid, fields);
        let area = piece.size.saturating_mul(IVec2::splat(grid as i32));
        let least = IVec2::select(piece.size.cmpgt(IVec2::ONE), area, IVec2::ZERO);
        let is_resizable = BVec2::new(def.resizable_x, def.resizable_y);
        entity.size = IVec2::select(is_resizable, area, entity.size.max(least));
        entity.position = (piece.corner.saturating_mul(IVec2::splat(grid as i32)))
            .saturating_add((area.as_vec2() * entity.pivot).as_ivec2());
        entity
    }

    /// The fact that a field holds, by its position, and its value there.
    fn choice(&self, field: &FieldDef, piece: &Piece, iids: &Iids<'_>) -> Option<(usize, Data)> {
        let (names, facts) = (&self.project.settings.names, piece.facts.iter().enumerate());
        let exact = facts.clone().filter(|(_, it)| same(&field.identifier, &it.name));
        let others = facts.filter(|(_, it)| names.means(&field.identifier, &it.name));
        exact
            .chain(others)
            .find_map(|(nth, fact)| Some((nth, self.fitted(field, &fact.value, iids)?)))
    }

    fn fitted(&self, field: &FieldDef, value: &Value, iids: &Iids<'_>) -> Option<Data> {
        let (defs, names) = (&self.defs, &self.project.settings.names);
        let entries = match value {
            Value::Plain(value) => return field.fitted(defs, names, value),
            Value::Names(words) => {
                let entry = |word: &String| {
                    let new =
                        || Some(self.project.style.identifier(word)).filter(|it| same(it, word));
                    let known = field.fitted_entry(defs, names, &word.as_str().into());
                    known.or_else(|| field.local_enum(defs).and_then(|_| new()).map(Data::from))
                };
                words.iter().map(entry).collect::<Option<_>>()?
            }
            Value::Links(_) if field.entry() != "EntityRef" => return None,
            Value::Links(links) => {
                Vec::from_iter(links.iter().filter_map(|&it| iids(it).map(Data::from)))
            }
        };
        if entries.is_empty() && !field.is_array() {
            Some(Data::Null)
        } else {
            field.holding(entries)
        }
    }
}

/// Gives the `iid` of a piece, unless that is left out.
type Iids<'a> = dyn Fn((usize, usize)) -> Option<String> + 'a;
