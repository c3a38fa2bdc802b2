//! What a value or an entity says in a room.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_rooms::art::{Property, Value};

use crate::level::Entity;
use crate::names::{is_called, same};
use crate::paint::Base;
use crate::project::Project;
use crate::schema::Uid;

/// A class of a room that is drawn in Tiled, with its `kind` and its other properties.
#[derive(Clone)]
pub(super) struct Meaning {
    pub(super) class: &'static str,
    pub(super) kind: String,
    pub(super) properties: Vec<Property>,
}

/// The words that are a class by themselves. Where a table gives one value for two, the first counts.
const CLASSES: &str =
    "wall floor outside door obstacle pillar deep_water chasm shallow_water bridge rubble dais";
/// The classes that need a `kind`.
const FAMILIES: [&str; 4] = ["terrain", "holds", "marker", "one_of"];

fn property(name: &'static str, value: impl Into<Value>) -> Property {
    Property(name.into(), value.into())
}

impl Meaning {
    pub(super) const fn plain(class: &'static str) -> Self {
        Self { class, kind: String::new(), properties: Vec::new() }
    }

    fn of_kind(class: &'static str, kind: &str, properties: Vec<Property>) -> Self {
        Self { class, kind: kind.into(), properties }
    }

    /// What a name says by itself.
    fn of_word(project: &Project, is_called: impl Fn(&str) -> bool) -> Option<Self> {
        let means = |ours: &str| project.settings.names.words(ours).any(&is_called);
        if let Some((name, own)) = project.settings.terrain.iter().find(|it| means(it.0)) {
            let mut properties = vec![
                property("walkable", own.walkable),
                property("blocks_sight", own.blocks_sight),
            ];
            properties.extend(own.crossed_with.clone().map(|it| property("crossed_with", it)));
            return Some(Self::of_kind("terrain", name, properties));
        }
        let holds = || ["start", "stairs"].into_iter().find(|it| means(it));
        let class = CLASSES.split(' ').find(|it| means(it)).map(Self::plain);
        class.or_else(|| Some(Self::of_kind("holds", holds()?, Vec::new())))
    }

    /// None for decoration.
    pub(super) fn of_value(
        project: &Project,
        base: &Base,
        layer: Uid,
        number: u16,
    ) -> Result<Option<Self>, String> {
        let found = project.defs.values().find(|it| (it.0.uid, it.1.value) == (layer, number));
        // The editor too takes a value that has been deleted for empty.
        let Some((layer, value)) = found else { return Ok(None) };
        if base.wall == Some((layer.uid, number)) {
            return Ok(Some(Self::plain("wall")));
        }
        let name =
            value.identifier.as_ref().map_or(number.to_string(), |it| it.to_ascii_lowercase());
        let group = layer.int_grid_values_groups.iter().find(|it| it.uid == value.group_uid);
        let is_in = |word| group.iter().flat_map(|it| &it.identifier).any(|it| same(it, word));
        let named = Self::of_word(project, |word| is_called(layer, value, word));
        let terrain =
            |walkable| Self::of_kind("terrain", &name, vec![property("walkable", walkable)]);
        let meaning = match FAMILIES[1..].iter().find(|it| is_in(it)) {
            Some(class) => Self::of_kind(class, &name.replace("_or_", ","), Vec::new()),
            None if named.is_some() => return Ok(named),
            None if is_in("walls") => Self::plain("wall"),
            None if is_in("doors") => Self::of_kind("door", "", vec![property("kind", name)]),
            None if is_in("floors") => terrain(true),
            None if is_in("obstacles") => terrain(false),
            None if layer.uid != base.layer => return Ok(None),
            None => {
                return Err(format!(
                    "its value {name:?} does not say whether it can be walked; put it in a group \
                     called `floors`, `obstacles` or `walls`, or in the table's `terrain`"
                ));
            }
        };
        Ok(Some(meaning))
    }

    /// None for a marker.
    pub(super) fn of_entity(project: &Project, entity: &Entity) -> Option<Self> {
        let family = || FAMILIES.into_iter().find(|it| same(it, &entity.name)).map(Self::plain);
        let mut meaning =
            Self::of_word(project, |word| same(word, &entity.name)).or_else(family)?;
        if meaning.kind.is_empty() {
            meaning.properties = super::properties(&entity.fields, ["kind"]);
        }
        Some(meaning)
    }

    /// Whether it takes one tile, however large its entity is drawn.
    pub(super) fn is_point(&self) -> bool {
        matches!(self.class, "holds" | "marker")
    }
}
