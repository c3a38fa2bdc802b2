//! A floor's items and gates, and the level that they make.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_graph::{Graph, VertexId};
use tapiti_progression::named::{Gate, Need};
use tapiti_progression::{Error, ItemId, ItemKind, Level, LevelBuilder};

use super::Floor;
use crate::model::{Item, Pickup, Place, Role, RoomId, Way};

impl Floor {
    /// Its items and gates as a level, for walkthroughs and for the player's state in play.
    ///
    /// Items and places have the names that [`item_name`](Self::item_name) and
    /// [`place_name`](Self::place_name) give. [`item_id`](Self::item_id) and [`item`](Self::item)
    /// go to and from an item's id, and a [`CorridorId`](crate::CorridorId) converts to its edge.
    ///
    /// ```
    /// use tapiti_gen::progression::{Budget, State};
    ///
    /// let mut params = tapiti_gen::Params::default();
    /// params.progression.keys = 2;
    /// let level = tapiti_gen::generate(&params, 7)?.level();
    ///
    /// let mut player = State::new(&level);
    /// for step in level.walkthrough(Budget::default())?.unwrap() {
    ///     player.play(&level, step)?;
    /// }
    /// assert!(player.has_finished(&level));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level(&self) -> Level {
        self.level_on(self.graph())
    }

    pub(crate) fn level_on(&self, graph: Graph) -> Level {
        self.try_level(graph).expect("a floor's level is checked when it is made or loaded")
    }

    pub(super) fn try_level(&self, graph: Graph) -> Result<Level, Error> {
        let mut level = Level::builder(graph, self.start(), self.stairs());
        self.add_to(&mut level, VertexId(0), 0, &str::to_string)?;
        for (id, room) in self.numbered_rooms() {
            if let Some(name) = room.name() {
                level.name_place(id, name);
            }
        }
        for &goal in &self.play.more_goals {
            level.add_goal(goal);
        }
        level.require_at_goal(level.resolve(&self.play.goal_requires)?);
        if self.play.restart {
            level.allow_restart();
        }
        level.build()
    }

    /// Adds its items and gates to a level in which its rooms and edges begin at these numbers.
    pub(crate) fn add_to(
        &self,
        level: &mut LevelBuilder,
        first_room: VertexId,
        first_edge: u32,
        rename: &impl Fn(&str) -> String,
    ) -> Result<(), Error> {
        let items = self.distinct_items();
        let mut ids = Vec::with_capacity(items.len());
        for &item in &items {
            ids.push(level.add_item(self.item_kind(item), rename(&self.item_name(item))));
        }
        let id = |item: Item| ids[items.partition_point(|&known| known < item)];
        for (room, place) in self.rooms.iter().zip(first_room.0..) {
            for Pickup { item, requires, .. } in room.pickups() {
                level.put_if(id(item), place, level.resolve(&requires.renamed(rename))?);
            }
        }
        if self.is_from_grid() {
            for (corridor, edge) in self.corridors.iter().zip(first_edge..) {
                corridor.requires.iter().for_each(|&item| _ = level.require(edge, id(item)));
            }
        }
        for (way, edge) in self.play.ways.iter().zip(first_edge..) {
            if !way.gate.is_open() {
                level.set_gate(edge, &way.gate.renamed(rename))?;
            }
        }
        Ok(())
    }

    /// Every way to cross a corridor or a portal, with its gate.
    ///
    /// A position in the list is the number of an edge of the [graph](Self::graph). There is one
    /// for each corridor, then one for each portal, then the further ways of links that have
    /// several. Each call makes the list, so keep it.
    ///
    /// ```
    /// let mut params = tapiti_gen::Params::default();
    /// params.progression.keys = 1;
    /// let ways = tapiti_gen::generate(&params, 7)?.ways();
    /// let locked = ways.iter().find(|way| !way.gate().is_open()).unwrap();
    /// assert_eq!(locked.gate().to_string(), "requires key 0");
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn ways(&self) -> Vec<Way> {
        if !self.is_from_grid() {
            return self.play.ways.clone();
        }
        let ways = self.numbered_corridors().map(|(id, corridor)| Way {
            link: id.into(),
            ends: corridor.ends(),
            gate: Gate::OPEN.requires(Need::all(corridor.requires.iter().map(Item::to_string))),
            tags: Vec::new(),
            pattern: None,
        });
        ways.collect()
    }

    /// The rooms in which the floor can be finished: the stairs, and any others that were named.
    pub fn goals(&self) -> impl Iterator<Item = RoomId> {
        self.rooms_with(Role::Stairs).take(1).chain(self.play.more_goals.iter().copied())
    }

    /// The name of a room, or one such as `room 3` or `junction 12` by its vertex.
    pub fn place_name(&self, place: impl Into<Place>) -> String {
        let place = place.into();
        match place.room().and_then(|room| self.room(room)?.name()) {
            Some(name) => name.into(),
            None if place.room().is_some() => place.to_string(),
            None => format!("junction {}", self.own_vertex(place)),
        }
    }

    /// The room that was given this name.
    pub fn room_named(&self, name: &str) -> Option<RoomId> {
        self.numbered_rooms().find(|(_, room)| room.name() == Some(name)).map(|(id, _)| id)
    }

    /// The name that an item was given, or else how it displays, such as `key 0`.
    pub fn item_name(&self, item: Item) -> String {
        match item {
            Item::Named(number) if usize::from(number) < self.play.items.len() => {
                self.play.items[usize::from(number)].name.clone()
            }
            _ => item.to_string(),
        }
    }

    /// The item of this [name](Self::item_name), if the floor has it.
    pub fn item_named(&self, name: &str) -> Option<Item> {
        if self.is_from_grid() {
            return self.distinct_items().into_iter().find(|item| item.to_string() == name);
        }
        self.play.items.iter().position(|it| it.name == name).map(|at| Item::Named(at as u16))
    }

    /// How an item behaves. One that the floor does not have counts as a key.
    pub fn item_kind(&self, item: Item) -> ItemKind {
        match item {
            Item::Key(_) | Item::Gate => ItemKind::Key,
            Item::Switch(_) => ItemKind::Switch,
            Item::Objective(_) => ItemKind::Objective,
            Item::Named(number) => {
                self.play.items.get(usize::from(number)).map_or(ItemKind::Key, |it| it.kind)
            }
        }
    }

    /// The id of an item in [`level`](Self::level), if the floor has it.
    pub fn item_id(&self, item: Item) -> Option<ItemId> {
        self.distinct_items().binary_search(&item).ok().map(|at| ItemId(at as u32))
    }

    /// The item that an id of [`level`](Self::level) stands for, if there is one.
    pub fn item(&self, id: ItemId) -> Option<Item> {
        self.distinct_items().get(id.index()).copied()
    }

    /// What was declared, lies anywhere or is required anywhere, in order.
    pub(crate) fn distinct_items(&self) -> Vec<Item> {
        if !self.is_from_grid() {
            return (0..self.play.items.len()).map(|at| Item::Named(at as u16)).collect();
        }
        let required = self.corridors.iter().flat_map(|corridor| &corridor.requires).copied();
        let mut items: Vec<_> = self.items().map(|(item, _)| item).chain(required).collect();
        items.sort_unstable();
        items.dedup();
        items
    }

    /// For a floor that was built, what [`Room::items`](crate::Room::items) must list of each room.
    pub(crate) fn plain_items(&self) -> Vec<Vec<Item>> {
        let is_plain =
            |it: &Pickup| it.requires.is_always() && self.item_kind(it.item) != ItemKind::Toggle;
        let rooms = self.rooms.iter();
        rooms.map(|room| room.pickups().filter(is_plain).map(|it| it.item).collect()).collect()
    }

    /// Likewise, what [`Corridor::requires`](crate::Corridor::requires) must list of each corridor.
    pub(crate) fn plain_locks(&self) -> Vec<Vec<Item>> {
        let kept = self.kept_items();
        let mut locks = vec![vec![Item::Gate]; self.corridors.len()];
        for way in &self.play.ways {
            let (Some(corridor), gate) = (way.link.corridor(), &way.gate) else { continue };
            let differs = gate.back_requires.as_ref().is_some_and(|back| *back != gate.requires);
            if differs || gate.one_way || gate.shortcut || !gate.spends.is_empty() {
                continue;
            }
            // Any way admits, so the list of one of them never opens too much.
            let (lock, list) = (&mut locks[corridor.index()], as_list(&gate.requires, &kept));
            if list.is_empty() || *lock == [Item::Gate] {
                *lock = list;
            }
        }
        locks
    }

    /// What finishing it requires, as a list that never opens too much.
    pub(crate) fn plain_goal(&self) -> Vec<Item> {
        as_list(&self.play.goal_requires, &self.kept_items())
    }

    /// The named items that are held for good once gained.
    fn kept_items(&self) -> BTreeMap<&str, Item> {
        let items = self.play.items.iter().zip(0..=u16::MAX);
        let kept =
            items.filter(|(it, _)| !matches!(it.kind, ItemKind::SmallKey | ItemKind::Toggle));
        kept.map(|(it, number)| (it.name.as_str(), Item::Named(number))).collect()
    }
}

fn as_list(need: &Need, kept: &BTreeMap<&str, Item>) -> Vec<Item> {
    let items: Option<Vec<Item>> = need.items().map(|name| kept.get(name).copied()).collect();
    match items {
        Some(items) if *need == Need::all(need.items()) => items,
        _ => vec![Item::Gate],
    }
}
