//! From names to ids, and back.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::convert::Infallible;

use super::file::{DoorEntry, ItemEntry, LevelFile, Pickup};
use super::gate::Gate;
use super::need::Need;
use crate::sort::sort;
use crate::{Condition, Door, EdgeId, Error, Graph, ItemId, Level, LevelBuilder, VertexId};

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

    fn id(&self, name: &str, user: impl FnOnce() -> String) -> Result<u32, Error> {
        let unknown = || Error::UnknownName { name: name.into(), user: user(), list: self.list };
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
    /// If a name is unknown or listed twice, if there is no goal, and as [`LevelBuilder::build`].
    pub fn to_level(&self) -> Result<Level, Error> {
        let place_names = self.places.iter().chain(&self.junctions);
        let places = Names::new("places", place_names.clone())?;
        Names::new("items", self.items.iter().map(|item| &item.name))?;

        let mut edges = Vec::with_capacity(self.doors.len());
        for door in &self.doors {
            let end = |name| places.id(name, || door.title());
            edges.push((end(&door.from)?, end(&door.to)?, door.length.unwrap_or(1.0)));
        }
        let graph = Graph::new(self.places.len(), self.junctions.len(), edges)?;
        let start = places.id(&self.start, || "start".into())?;
        let mut goals = self.goal.iter().map(|goal| places.id(goal, || "goal".into()));
        let mut level = Level::builder(graph, start, goals.next().ok_or(Error::NoGoal)??);
        for goal in goals {
            level.add_goal(goal?);
        }
        for (place, name) in (0..).map(VertexId).zip(place_names) {
            level.name_place(place, name);
        }
        let ids: Vec<_> = self.items.iter().map(|it| level.add_item(it.kind, &it.name)).collect();
        for (id, item) in ids.into_iter().zip(&self.items) {
            let title = || format!("the item {:?}", item.name);
            if item.given {
                level.give(id);
            }
            for copy in &item.at {
                let requires = level.condition(&copy.requires, &title)?;
                level.put_if(id, places.id(&copy.place, title)?, requires);
            }
        }
        for (edge, door) in (0..).map(EdgeId).zip(&self.doors).filter(|it| !it.1.gate.is_open()) {
            level.put_gate(edge, &door.gate, &|| door.title())?;
        }
        level.require_at_goal(level.condition(&self.goal_requires, &|| "goal_requires".into())?);
        if self.restart {
            level.allow_restart();
        }
        level.try_into()
    }
}

impl LevelBuilder {
    /// The condition that a need stands for, by the names of the items added so far. Of two items
    /// with one name it means the later.
    ///
    /// ```
    /// # use tapiti_progression::{Graph, ItemKind, Level, named::{Gate, Need}};
    /// let mut level = Level::builder(Graph::from_edges([(0, 1), (0, 2)])?, 0, 2);
    /// let bombs = level.add_item(ItemKind::Key, "bombs");
    /// let key = level.add_item(ItemKind::SmallKey, "key");
    /// level.put(bombs, 0).set_gate(1, &Gate::OPEN.spends("key"))?;
    /// level.put_if(key, 1, level.resolve(&Need::has("bombs"))?);
    ///
    /// let error = level.resolve(&Need::has("rope")).unwrap_err();
    /// assert_eq!(error.to_string(), r#"a condition names "rope", which is not among the items"#);
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no item has one of the names.
    pub fn resolve(&self, need: &Need) -> Result<Condition, Error> {
        self.condition(need, &|| "a condition".into())
    }

    /// Gives an edge the rules of a gate, in place of any that it had. Names are
    /// [resolved](Self::resolve) now.
    ///
    /// # Errors
    ///
    /// If no item has one of the names. Nothing changes then.
    pub fn set_gate(&mut self, edge: impl Into<EdgeId>, gate: &Gate) -> Result<&mut Self, Error> {
        let edge = edge.into();
        self.put_gate(edge, gate, &|| format!("the door on edge {edge}"))?;
        Ok(self)
    }

    fn item(&self, name: &str, user: &dyn Fn() -> String) -> Result<ItemId, Error> {
        let unknown = || Error::UnknownName { name: name.into(), user: user(), list: "items" };
        self.item_named(name).ok_or_else(unknown)
    }

    fn condition(&self, need: &Need, user: &dyn Fn() -> String) -> Result<Condition, Error> {
        let terms = need.terms.iter().map(|term| term.translate(|name| self.item(name, user)));
        Ok(Condition { terms: terms.collect::<Result<_, _>>()? })
    }

    fn put_gate(
        &mut self,
        edge: EdgeId,
        gate: &Gate,
        user: &dyn Fn() -> String,
    ) -> Result<(), Error> {
        let mut price = gate.spends.iter().map(|name| self.item(name, user));
        let back_requires = gate.back_requires.as_ref().map(|need| self.condition(need, user));
        self.set_door(Door {
            edge,
            spends: price.next().transpose()?,
            also_spends: price.collect::<Result<_, _>>()?,
            requires: self.condition(&gate.requires, user)?,
            back_requires: back_requires.transpose()?,
            one_way: gate.one_way,
            shortcut: gate.shortcut,
            secret: gate.secret,
        });
        Ok(())
    }
}

impl Level {
    /// The level by names, with its places, items and doors in the order of their ids.
    ///
    /// What has no name gets one such as `room 3`, and a name that is taken gets a number.
    ///
    /// ```
    /// # use tapiti_progression::{Graph, Level};
    /// let mut level = Level::builder(Graph::from_edges([(0, 1), (1, 2)])?, 0, 2);
    /// let file = level.name_place(0, "cave").name_place(1, "cave").build()?.to_file();
    /// assert_eq!(file.places, ["cave", "cave (2)", "room 2"]);
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn to_file(&self) -> LevelFile {
        let mut places = distinct(self.graph().vertices().map(|it| self.place_name(it)).collect());
        let items = distinct(self.items().map(|item| self.item_name(item)).collect());
        let place = |place: VertexId| places[place.index()].clone();
        let need = |condition: &Condition| {
            let name = |item: &ItemId| Ok::<_, Infallible>(items[item.index()].clone());
            Need { terms: condition.terms.iter().flat_map(|term| term.translate(name)).collect() }
        };
        let gate = |door: &Door| Gate {
            requires: need(&door.requires),
            back_requires: door.back_requires.as_ref().map(need),
            spends: door.price().map(|key| items[key.index()].clone()).collect(),
            one_way: door.one_way,
            shortcut: door.shortcut,
            secret: door.secret,
        };
        let doors = (0..).zip(self.graph().edges()).map(|(id, edge)| DoorEntry {
            from: place(edge.from),
            to: place(edge.to),
            gate: self.door(EdgeId(id)).map(gate).unwrap_or_default(),
            length: Some(edge.length).filter(|&length| length != 1.0),
        });
        let entries = self.items().zip(&self.parts.items).map(|(id, item)| {
            let copy = |(at, requires)| Pickup { place: place(at), requires: need(requires) };
            let entry = ItemEntry::new(&items[id.index()], item.kind, self.copies_of(id).map(copy));
            ItemEntry { given: item.given, ..entry }
        });
        LevelFile {
            start: place(self.start()),
            goal: self.goals().iter().map(|&goal| place(goal)).collect(),
            goal_requires: need(self.goal_requires()),
            restart: self.allows_restart(),
            items: entries.collect(),
            doors: doors.collect(),
            junctions: places.split_off(self.graph().room_count()),
            places,
        }
    }
}

/// Numbers each name that stood earlier in the list, avoiding every name in it.
fn distinct(mut names: Vec<String>) -> Vec<String> {
    let mut given = names.clone();
    sort(&mut given);
    given.dedup();
    if given.len() == names.len() {
        return names;
    }
    let mut last_numbers: BTreeMap<String, u64> = BTreeMap::new();
    for name in &mut names {
        let number = last_numbers.entry(name.clone()).or_default();
        *number += 1;
        if *number > 1 {
            while given.binary_search(&format!("{name} ({number})")).is_ok() {
                *number += 1;
            }
            *name = format!("{name} ({number})");
        }
    }
    names
}
