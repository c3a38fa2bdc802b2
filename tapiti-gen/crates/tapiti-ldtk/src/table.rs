//! What a project's names do not say by themselves.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;
use tapiti_core::Quoted;
use tapiti_floor::Data;

use crate::error::{LdtkError, Result, ensure};
use crate::json::Json;
use crate::level::Field;
use crate::names::{NONE, Names, is_called, same};
use crate::schema::{Defs, Uid};

/// Maps our words to a project's where they differ, and sets up the new levels.
///
/// ```
/// let mut table = tapiti_gen::ldtk::Table::default();
/// table.names.insert("boss key".into(), "KeyB".into());
/// table.fields.insert("biome".into(), "Castle".into());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table, such as one with `names`")]
#[non_exhaustive]
pub struct Table {
    /// For a word of ours, the project's value, entity, field or value of an enum; or `none`, to
    /// leave it empty or out. A value may be given by number, and after its layer: `Collisions.2`.
    pub names: BTreeMap<String, String>,
    /// Fields of the new levels. The others are those of the project's last level.
    pub fields: BTreeMap<String, Data>,
    /// The optional groups of rules that count, in place of those of the project's last level.
    pub optional_rules: Option<Vec<String>>,
    /// For [rooms](crate::Project::rooms), the values that are terrain of the game's own.
    pub terrain: BTreeMap<String, OwnTerrain>,
}

/// What a value does as terrain, in a [`Table`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct OwnTerrain {
    /// Whether it is floor.
    pub walkable: bool,
    /// Whether it cannot be seen through.
    pub blocks_sight: bool,
    /// The item whose holder may enter it.
    pub crossed_with: Option<String>,
}

/// A table, with its names looked up in a project.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) names: Names,
    pub(crate) fields: Vec<Field>,
    pub(crate) optional_rules: Option<Vec<Uid>>,
    pub(crate) terrain: BTreeMap<String, OwnTerrain>,
}

impl Table {
    pub(crate) fn settings(&self, defs: &Defs) -> Result<Settings> {
        for (ours, theirs) in &self.names {
            ensure!(
                same(theirs, NONE) || has_name(defs, theirs),
                "the table maps {ours:?} to {theirs:?}, but the project has no value, entity, field \
                 or value of an enum so named"
            );
        }
        let names = Names::new(&self.names);
        let fields = self.fields.iter().map(|(name, value)| level_field(defs, &names, name, value));
        let optional_rules = self.optional_rules.as_ref().map(|it| optional_groups(defs, it));
        Ok(Settings {
            fields: fields.collect::<Result<_>>()?,
            optional_rules: optional_rules.transpose()?,
            terrain: self.terrain.clone(),
            names,
        })
    }
}

fn has_name(defs: &Defs, word: &str) -> bool {
    let entities = defs.entities.iter().map(|it| &it.identifier);
    let fields = defs.entities.iter().flat_map(|it| &it.field_defs).map(|it| &it.identifier);
    let values = defs.enums.iter().chain(&defs.external_enums).flat_map(|it| &it.values);
    entities.chain(fields).chain(values.map(|it| &it.id)).any(|name| same(name, word))
        || defs.values().any(|(layer, value)| is_called(layer, value, word))
}

fn level_field(defs: &Defs, names: &Names, name: &str, value: &Data) -> Result<Field> {
    let Some(def) = defs.level_fields.iter().find(|it| same(&it.identifier, name)) else {
        return Err(unknown(
            "field of levels",
            name,
            defs.level_fields.iter().map(|it| &it.identifier),
        ));
    };
    let is_none = value.as_text().is_some_and(|it| same(it, NONE)) && def.can_be_null;
    let fitted = def
        .fitted(defs, names, value)
        .or_else(|| def.holding([Data::Null].into()).filter(|_| is_none));
    fitted.map(|it| def.field(Some(it))).ok_or_else(|| {
        match def.enum_def(defs).zip(value.as_text()) {
            Some((values, text)) => unknown(name, text, values.values.iter().map(|it| &it.id)),
            None => LdtkError::new(format_args!(
                "the table sets {name:?} to {}, but its type is {}",
                Json(value),
                def.kind
            )),
        }
    })
}

fn optional_groups(defs: &Defs, names: &[String]) -> Result<Vec<Uid>> {
    let groups =
        defs.layers.iter().flat_map(|it| &*it.auto_rule_groups).filter(|it| it.is_optional);
    match names.iter().find(|name| !groups.clone().any(|it| same(&it.name, name))) {
        Some(name) => Err(unknown("optional group of rules", name, groups.map(|it| &it.name))),
        None => {
            let chosen = groups.filter(|it| names.iter().any(|name| same(&it.name, name)));
            Ok(chosen.map(|it| it.uid).collect())
        }
    }
}

pub(crate) fn unknown<'a>(
    kind: &str,
    name: &str,
    known: impl Iterator<Item = &'a String>,
) -> LdtkError {
    let known = Vec::from_iter(known.cloned());
    let choice = if known.is_empty() { "it has none" } else { "choose from " };
    LdtkError::new(format_args!(
        "the project has no {kind} called {name:?}; {choice}{}",
        Quoted(&known)
    ))
}
