//! A level as people write it, with everything by name.

mod rule;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;

use crate::stored::Format;
use crate::{EdgeId, Error, Graph, ItemId, ItemKind, Level, VertexId};
use rule::Rule;

/// A hand-written level, read from TOML, JSON or any other self-describing format.
///
/// A serialised [`Level`] is another form, which goes by ids and loads as a `Level`.
///
/// ```
/// # use tapiti_progression::{Budget, LevelFile};
/// let file: LevelFile = toml::from_str(r#"
///     start = "gate"
///     goal = "vault"
///     places = ["gate", "cellar", "vault"]
///     items = [{ name = "brass key", at = "cellar" }]
///     doors = [
///         { from = "gate", to = "cellar" },
///         { from = "gate", to = "vault", requires = "brass key" },
///     ]
/// "#)?;
/// assert!(file.to_level()?.check(Budget::default()).is_safe());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// | Field | Holds |
/// |---|---|
/// | `start`, `goal` | A place each |
/// | `places` | The names of the rooms |
/// | `junctions` | The names of places where corridors meet. Optional |
/// | `items` | Each with `name`, `at` (a place, or one for each copy) and `kind` (`key`, the default, `switch`, `objective`, `small_key` or `toggle`). Optional |
/// | `doors` | Each with `from` and `to`, and optionally `requires`, `spends`, `one_way` and `length` |
/// | `goal_requires` | A condition for finishing. Optional |
/// | `format` | 1, the default |
///
/// A condition is an item's name, a list that must all hold, `{ all = [...] }`, `{ any = [...] }`,
/// `{ count = 2, of = [...] }`, `{ count = 3, of = "star" }` or `{ off = "lever" }`. A count
/// above the length of its list is refused. Ids follow the order of the lists.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelFile {
    #[serde(default, deserialize_with = "rule::format")]
    format: Format,
    start: String,
    goal: String,
    #[serde(default, deserialize_with = "rule::or_null")]
    goal_requires: Rule,
    places: Vec<String>,
    #[serde(default)]
    junctions: Vec<String>,
    #[serde(default)]
    items: Vec<ItemEntry>,
    doors: Vec<DoorEntry>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an item, with `name` and `at`")]
struct ItemEntry {
    name: String,
    #[serde(default)]
    kind: ItemKind,
    #[serde(deserialize_with = "rule::names")]
    at: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a door, with `from` and `to`")]
struct DoorEntry {
    from: String,
    to: String,
    #[serde(default, deserialize_with = "rule::or_null")]
    requires: Rule,
    #[serde(default)]
    spends: Option<String>,
    #[serde(default)]
    one_way: bool,
    #[serde(default)]
    length: Option<f64>,
}

/// One of the file's lists of names.
struct Names<'a> {
    list: &'static str,
    ids: BTreeMap<&'a str, u32>,
}

impl<'a> Names<'a> {
    fn new(list: &'static str, names: impl Iterator<Item = &'a String>) -> Result<Self, Error> {
        let mut ids = BTreeMap::new();
        for (id, name) in (0..).zip(names) {
            if ids.insert(name.as_str(), id).is_some() {
                return Err(Error::RepeatedName { name: name.clone(), list });
            }
        }
        Ok(Self { list, ids })
    }

    fn id(&self, name: &str, user: &str) -> Result<u32, Error> {
        let unknown =
            || Error::UnknownName { name: name.into(), user: user.into(), list: self.list };
        self.ids.get(name).copied().ok_or_else(unknown)
    }
}

impl DoorEntry {
    fn title(&self) -> String {
        format!("the door from {:?} to {:?}", self.from, self.to)
    }
}

impl LevelFile {
    /// The level that the file describes.
    ///
    /// # Errors
    ///
    /// If a name is unknown or listed twice, and as [`LevelBuilder::build`](crate::LevelBuilder::build).
    pub fn to_level(&self) -> Result<Level, Error> {
        let place_names = self.places.iter().chain(&self.junctions);
        let places = Names::new("places", place_names.clone())?;
        let items = Names::new("items", self.items.iter().map(|item| &item.name))?;

        let mut edges = Vec::new();
        for door in &self.doors {
            let (title, length) = (door.title(), door.length.unwrap_or(1.0));
            edges.push((places.id(&door.from, &title)?, places.id(&door.to, &title)?, length));
        }
        let graph = Graph::new(self.places.len(), self.junctions.len(), edges)?;
        let (start, goal) = (places.id(&self.start, "start")?, places.id(&self.goal, "goal")?);
        let mut level = Level::builder(graph, start, goal);
        for (place, name) in (0..).map(VertexId).zip(place_names) {
            level.name_place(place, name);
        }
        for item in &self.items {
            let (id, title) =
                (level.add_item(item.kind, &item.name), format!("the item {:?}", item.name));
            for place in &item.at {
                level.put(id, places.id(place, &title)?);
            }
        }
        for (edge, door) in (0..).map(EdgeId).zip(&self.doors) {
            let title = door.title();
            let item = |name: &str| items.id(name, &title).map(ItemId);
            let spends = door.spends.as_deref().map(item).transpose()?;
            level.set_door(edge, door.requires.resolve(&item)?, spends, door.one_way);
        }
        let item = |name: &str| items.id(name, "goal_requires").map(ItemId);
        level.require_at_goal(self.goal_requires.resolve(&item)?);
        level.build()
    }
}
