//! A floor's items and gates, and the level that they make.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_core::{OrdMap, OrdSet, Role};
use tapiti_graph::VertexId;
use tapiti_progression::named::Need;
use tapiti_progression::{Error, ItemId, ItemKind, Level, LevelBuilder};

use super::Floor;
use crate::model::{LinkId, Lock, Pickup, PlaceId, RoomId, Way};

impl Floor {
    /// Its items and gates as a level, for walkthroughs and for the player's state in play.
    ///
    /// Items and places have the names that [`item_name`](Self::item_name) and
    /// [`place_name`](Self::place_name) give. An item has the same id in both, and a
    /// [`CorridorId`](crate::CorridorId) converts to its edge.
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
        let mut level = self.level_builder();
        for (id, room) in self.numbered_rooms() {
            if let Some(name) = room.name() {
                level.name_place(id, name);
            }
        }
        Level::try_from(level).expect("a floor's level is checked when it is made or loaded")
    }

    /// Its [level](Self::level) before that is built or its places are named, to ask what a further
    /// item or lock would do.
    pub fn level_builder(&self) -> LevelBuilder {
        self.draft_level().expect("a floor's level is checked when it is made or loaded")
    }

    pub(super) fn draft_level(&self) -> Result<LevelBuilder, Error> {
        let mut level = Level::builder(self.graph(), self.start(), self.stairs());
        self.add_renamed(&mut level, 0, None, &mut |room, _| room.into())?;
        for item in self.brought_items() {
            level.give(item).put(item, self.start());
        }
        for &goal in &self.play.more_goals {
            level.add_goal(goal);
        }
        level.require_at_goal(level.resolve(&self.play.goal_requires)?);
        if self.play.restart {
            level.allow_restart();
        }
        Ok(level)
    }

    /// Adds its items and gates to a larger level, in which its edges begin at `first_edge` and its
    /// items go by other names. An item whose new name that level has already is shared. `place`
    /// is asked where each pickup lies, in the order of the rooms.
    ///
    /// # Errors
    ///
    /// If a rule names an item that the floor lacks.
    pub fn add_to_level(
        &self,
        level: &mut LevelBuilder,
        first_edge: u32,
        rename: &dyn Fn(&str) -> String,
        place: &mut dyn FnMut(RoomId, &Pickup) -> VertexId,
    ) -> Result<(), Error> {
        self.add_renamed(level, first_edge, Some(rename), place)
    }

    fn add_renamed(
        &self,
        level: &mut LevelBuilder,
        first_edge: u32,
        rename: Option<&dyn Fn(&str) -> String>,
        place: &mut dyn FnMut(RoomId, &Pickup) -> VertexId,
    ) -> Result<(), Error> {
        let ids = Vec::from_iter(self.play.items.iter().map(|item| {
            let name = rename.map_or_else(|| item.name.clone(), |rename| rename(&item.name));
            level.item_named(&name).unwrap_or_else(|| level.add_item(item.kind, name))
        }));
        for (id, room) in self.numbered_rooms() {
            for pickup @ Pickup { item, requires, .. } in room.pickups() {
                let renamed = rename.map(|rename| requires.renamed(rename));
                let requires = level.resolve(renamed.as_ref().unwrap_or(requires))?;
                level.put_if(ids[item.index()], place(id, pickup), requires);
                if self.is_given(*item) {
                    level.give(ids[item.index()]);
                }
            }
        }
        for (way, edge) in self.play.ways.iter().zip(0..).filter(|(way, _)| !way.gate.is_open()) {
            let renamed = rename.map(|rename| way.gate.renamed(rename));
            level
                .set_gate(first_edge.saturating_add(edge), renamed.as_ref().unwrap_or(&way.gate))?;
        }
        Ok(())
    }

    /// Every way to cross a corridor or a portal, with its gate.
    ///
    /// A position in the list is the number of an edge of the [graph](Self::graph). There is one
    /// for each corridor, then one for each portal, then the further ways of links that have
    /// several.
    ///
    /// ```
    /// let mut params = tapiti_gen::Params::default();
    /// params.progression.keys = 1;
    /// let floor = tapiti_gen::generate(&params, 7)?;
    /// let locked = floor.ways().iter().find(|way| !way.gate().is_open()).unwrap();
    /// assert_eq!(locked.gate().to_string(), "requires key 0");
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn ways(&self) -> &[Way] {
        &self.play.ways
    }

    /// The lock of each corridor and each portal that has a rule.
    pub fn locks(&self) -> BTreeMap<LinkId, Lock> {
        let gated = self.play.ways.iter().filter(|way| !way.gate.is_open());
        let mut links = OrdMap::from_iter(gated.map(|way| (way.link, Vec::new())));
        for way in &self.play.ways {
            if way.gate.is_open() {
                // Anyone can take that way, whatever the others ask.
                links.remove(&way.link);
            } else if let Some(ways) = links.get_mut(&way.link) {
                ways.push(way.clone());
            }
        }
        let items = self.items_by_name();
        links.into_iter().map(|(link, ways)| (link, Lock::new(ways, |name| items[name]))).collect()
    }

    /// What must hold at a [goal](Self::goals) for the floor to be finished.
    pub const fn goal_requires(&self) -> &Need {
        &self.play.goal_requires
    }

    /// Whether the player may return to the start at any time, keeping everything.
    pub const fn allows_restart(&self) -> bool {
        self.play.restart
    }

    /// The rooms in which the floor can be finished: the stairs, and any others that were named.
    pub fn goals(&self) -> impl Iterator<Item = RoomId> {
        self.rooms_with(Role::Stairs).take(1).chain(self.play.more_goals.iter().copied())
    }

    /// The name of a room, or one such as `room 3` or `junction 12` by its vertex.
    pub fn place_name(&self, place: impl Into<PlaceId>) -> String {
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

    /// The items that it declares, whether or not a copy lies anywhere.
    pub fn item_ids(&self) -> impl ExactSizeIterator<Item = ItemId> + Clone + use<> {
        (0..self.play.items.len() as u32).map(ItemId)
    }

    /// The name of an item, such as `hookshot` or `key 0`; `item 3` for one that the floor lacks.
    pub fn item_name(&self, item: ItemId) -> String {
        let declared = self.play.items.get(item.index());
        declared.map_or_else(|| format!("item {item}"), |it| it.name.clone())
    }

    /// The item of this [name](Self::item_name), if the floor has it.
    pub fn item_named(&self, name: &str) -> Option<ItemId> {
        self.item_ids().find(|item| self.play.items[item.index()].name == name)
    }

    /// How an item behaves. One that the floor lacks counts as a key.
    pub fn item_kind(&self, item: ItemId) -> ItemKind {
        self.play.items.get(item.index()).map_or(ItemKind::Key, |it| it.kind)
    }

    /// Whether a game must hand an item over as the player enters its room. The floor is proved
    /// safe for a player who leaves any other item lying.
    pub fn is_given(&self, item: ItemId) -> bool {
        self.play.items.get(item.index()).is_some_and(|it| it.given)
    }

    /// The items that the player brings from other floors: those that are [given](Self::is_given),
    /// and lie nowhere. Its own [level](Self::level) hands them over at the start.
    pub fn brought_items(&self) -> impl Iterator<Item = ItemId> {
        let given = self.items().map(|(item, _)| item).filter(|&item| self.is_given(item));
        let lying = OrdSet::from_iter(given);
        self.item_ids().filter(move |item| self.is_given(*item) && !lying.contains(item))
    }

    pub(super) fn items_by_name(&self) -> OrdMap<&str, (ItemId, ItemKind)> {
        let items = self.play.items.iter().zip(self.item_ids());
        OrdMap::from_iter(items.map(|(item, id)| (item.name.as_str(), (id, item.kind))))
    }
}
