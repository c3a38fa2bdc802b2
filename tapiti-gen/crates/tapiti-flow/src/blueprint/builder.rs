//! Writing a blueprint in Rust. A place is added when it is first named.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_progression::ItemKind;
use tapiti_progression::named::{Gate, ItemEntry, LevelFile, Pickup};

use super::{Blueprint, Door, Place};

impl Blueprint {
    /// Two places, with no door between them yet.
    pub fn new(start: &str, goal: &str) -> Self {
        let mut blueprint = Self::from(LevelFile::new(start, goal));
        blueprint.place(start);
        blueprint.place(goal);
        blueprint
    }

    /// The place of this name, which is added if there is none.
    pub fn place(&mut self, name: &str) -> &mut Place {
        find_or_add(&mut self.places, |place| place.name == name, || Place::new(name))
    }

    /// The door from one place to another, which is added if there is none.
    ///
    /// An open door that was added the other way round is turned, so that a gate set here is the
    /// only way between the two.
    pub fn door(&mut self, from: &str, to: &str) -> &mut Door {
        self.place(from);
        self.place(to);
        let is_it = |door: &Door| {
            (door.from == from && door.to == to)
                || (door.from == to && door.to == from && door.gate.is_open())
        };
        let door = find_or_add(&mut self.doors, is_it, Door::default);
        (door.from, door.to) = (from.into(), to.into());
        door
    }

    /// Joins each of these places to the next. To close a cycle, name the first again at the end.
    pub fn chain(&mut self, places: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        let mut places = places.into_iter();
        if let Some(first) = places.next() {
            self.wing(first.as_ref(), places);
        }
        self
    }

    /// Adds a chain that leads away from a place, and returns the place at its end.
    pub fn wing(&mut self, from: &str, places: impl IntoIterator<Item: AsRef<str>>) -> &mut Place {
        let mut last = String::from(from);
        for place in places {
            self.door(&last, place.as_ref());
            last = place.as_ref().into();
        }
        self.place(&last)
    }

    /// Adds a loop from a place through these and back, whose first and last doors lead one way.
    pub fn one_way_loop(
        &mut self,
        from: &str,
        places: impl IntoIterator<Item: AsRef<str>>,
    ) -> &mut Self {
        let places: Vec<_> = places.into_iter().collect();
        if let (Some(first), Some(last)) = (places.first(), places.last()) {
            self.wing(from, &places);
            self.door(from, first.as_ref()).gate(Gate::OPEN.one_way());
            self.door(last.as_ref(), from).gate(Gate::OPEN.one_way());
        }
        self
    }

    /// Puts one more copy of an item at a place. The item is of the kind last given.
    pub fn item(&mut self, name: &str, kind: ItemKind, at: impl Into<Pickup>) -> &mut Self {
        self.put(name, kind, at.into());
        self
    }

    /// Puts a copy of an item that cannot be missed: the game hands each copy over as the player
    /// enters its place. Any other item may be left lying, and the level must be safe even so.
    pub fn given_item(&mut self, name: &str, kind: ItemKind, at: impl Into<Pickup>) -> &mut Self {
        self.put(name, kind, at.into()).given = true;
        self
    }

    /// Declares an item that the player brings from another floor: one that is `given`, and lies
    /// nowhere. The floor alone is proved for a player who holds it from the start.
    pub fn bring(&mut self, name: &str) -> &mut Self {
        let nowhere = || ItemEntry::new(name, ItemKind::Key, [""; 0]);
        let item = find_or_add(&mut self.items, |item| item.name == name, nowhere);
        (item.given, item.at) = (true, Vec::new());
        self
    }

    /// Says that an item crosses a kind of terrain, of which its locks are then built.
    pub fn crosses(&mut self, item: &str, terrain: &str) -> &mut Self {
        self.crosses.insert(item.into(), terrain.into());
        self
    }

    fn put(&mut self, name: &str, kind: ItemKind, at: Pickup) -> &mut ItemEntry {
        let nowhere = || ItemEntry::new(name, kind, [""; 0]);
        let item = find_or_add(&mut self.items, |item| item.name == name, nowhere);
        item.kind = kind;
        item.at.push(at);
        item
    }
}

fn find_or_add<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: impl Fn() -> T) -> &mut T {
    let position = list.iter().position(is_it).unwrap_or(list.len());
    if position == list.len() {
        list.push(new());
    }
    &mut list[position]
}
