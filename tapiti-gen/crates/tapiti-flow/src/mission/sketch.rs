//! A mission while it grows, and the few moves that every rewrite is made of.

use alloc::vec::Vec;
use core::{iter, mem};

use smallvec::SmallVec;
use tapiti_core::{IndexVec, Position, Stream, positions};
use tapiti_geom::IVec2;

use super::lattice::Lattice;
use super::purpose::Purpose;
use crate::mission::Pattern;

positions! {
    /// Rooms are numbered as they are added, so each comes after the one that it was dug from.
    pub(super) RoomId,
    pub(super) DoorId,
    pub(super) KeyId,
}

pub(super) type ByRoom<T> = IndexVec<RoomId, T>;
pub(super) type ByKey<T> = IndexVec<KeyId, T>;

pub(super) const START: RoomId = RoomId(0);

/// Rooms on a lattice, with doors and keys. Three rules keep it safe:
///
/// 1. The ways in form a tree from the start. Any other door leads back to an earlier room, or
///    spans a stretch that is never locked. So no lock can be walked round.
/// 2. A key's way branches off before its lock, and a small key's way is never locked. So keys
///    wait for each other in no circle, and no order of spending them leaves the player short.
/// 3. The way from a drop to where it came from is never locked.
#[derive(Clone)]
pub(super) struct Sketch {
    lattice: Lattice,
    pub(super) rooms: ByRoom<Room>,
    pub(super) doors: IndexVec<DoorId, Door>,
    pub(super) keys: ByKey<Key>,
    /// The door to the last stretch: to the rest before the boss, or else to the goal.
    pub(super) last_door: DoorId,
    /// The pattern being drawn, which all that is added or changed belongs to.
    pub(super) pattern: Option<Pattern>,
}

#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) cell: IVec2,
    /// The door by which it is first reached. The start has none.
    pub(super) way_in: Option<DoorId>,
    pub(super) doors: u32,
    pub(super) purpose: Purpose,
    pub(super) pattern: Option<Pattern>,
    /// It takes no more doors, for they would spoil its purpose.
    pub(super) is_closed: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Door {
    pub(super) from: RoomId,
    pub(super) to: RoomId,
    pub(super) rule: Rule,
    pub(super) pattern: Option<Pattern>,
    /// The player must pass it to finish, and a lock on it would break no rule of the sketch.
    pub(super) is_cut: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Open,
    Secret,
    Drop,
    Shortcut,
    /// It needs every copy of the key, or the lever on.
    Lock(KeyId),
    /// It needs the lever off.
    ShutBy(KeyId),
}

#[derive(Clone)]
pub(super) struct Key {
    pub(super) kind: KeyKind,
    /// Where its copies lie.
    pub(super) rooms: SmallVec<[RoomId; 8]>,
    /// Its position among the mission's carried items, if it is one.
    pub(super) carried: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum KeyKind {
    Small,
    Kept,
    /// It opens the last door.
    Last,
    Switch,
    Lever,
    /// It belongs to the whole game, and lies on another floor or opens nothing on the way.
    Carried,
}

impl Sketch {
    /// The start alone.
    pub(super) fn new(lattice: Lattice) -> Self {
        let start = Room::new(IVec2::ZERO, None, None);
        Self {
            lattice,
            rooms: IndexVec::from_iter([Room { purpose: Purpose::Start, ..start }]),
            doors: IndexVec::default(),
            keys: IndexVec::default(),
            last_door: DoorId(0),
            pattern: None,
        }
    }

    pub(super) fn size(&self) -> u32 {
        self.rooms.len() as u32
    }

    pub(super) fn parent(&self, room: RoomId) -> Option<RoomId> {
        self.rooms[room].way_in.map(|door| self.doors[door].from)
    }

    pub(super) fn rule_into(&self, room: RoomId) -> Option<Rule> {
        self.rooms[room].way_in.map(|door| self.doors[door].rule)
    }

    /// The room, and then each that is passed on the way back to the start.
    pub(super) fn lineage(&self, room: RoomId) -> impl Iterator<Item = RoomId> {
        iter::successors(Some(room), |&room| self.parent(room))
    }

    /// The fewest doors that could ever lie between two rooms.
    pub(super) fn distance(&self, a: RoomId, b: RoomId) -> u32 {
        self.rooms[a].cell.manhattan_distance(self.rooms[b].cell)
    }

    /// For each room, the fewest doors between it and one room, whatever their rules.
    pub(super) fn hops_from(&self, room: RoomId) -> ByRoom<u32> {
        let (mut hops, mut has_changed) = (self.rooms.filled(self.size()), true);
        hops[room] = 0;
        while mem::take(&mut has_changed) {
            for &Door { from, to, .. } in &self.doors {
                if hops[from].abs_diff(hops[to]) > 1 {
                    let most = hops[from].min(hops[to]) + 1;
                    [from, to].into_iter().for_each(|end| hops[end] = hops[end].min(most));
                    has_changed = true;
                }
            }
        }
        hops
    }

    /// The fewest doors from the start to the boss or the goal.
    pub(super) fn hops_to_the_end(&self) -> u32 {
        let rooms = self.rooms.iter().zip(self.hops_from(START));
        let ends = rooms.filter(|(room, _)| matches!(room.purpose, Purpose::Boss | Purpose::Goal));
        ends.map(|(_, hops)| hops).min().unwrap_or(0)
    }

    pub(super) fn loops(&self) -> u32 {
        self.doors.len() as u32 + 1 - self.size()
    }

    /// How many more doors a room can take, each to a new room.
    pub(super) fn free_sides(&self, room: RoomId) -> u32 {
        let room = &self.rooms[room];
        if room.is_closed { 0 } else { self.lattice.free_sides(room.cell) }
    }

    /// Whether a door is an open way in, which a rewrite may give another rule.
    pub(super) fn is_plain(&self, door: DoorId) -> bool {
        let Door { to, rule, .. } = self.doors[door];
        rule == Rule::Open && self.rooms[to].way_in == Some(door)
    }

    /// Whether the player is known to pass a room on every way to the goal.
    pub(super) fn must_pass(&self, room: RoomId) -> bool {
        self.rooms[room].way_in.is_some_and(|door| self.doors[door].is_cut)
    }

    pub(super) fn can_lock(&self, door: DoorId) -> bool {
        self.doors[door].is_cut && self.doors[door].rule == Rule::Open
    }

    /// Draws a room by its weight, or none if all are 0.
    pub(super) fn pick_room(
        &self,
        dice: &mut Stream,
        weight: impl Fn(RoomId) -> u32,
    ) -> Option<RoomId> {
        weighted(dice, self.rooms.indices().map(|room| (room, weight(room))))
    }

    pub(super) fn pick_door(
        &self,
        dice: &mut Stream,
        weight: impl Fn(DoorId) -> u32,
    ) -> Option<DoorId> {
        weighted(dice, self.doors.indices().map(|door| (door, weight(door))))
    }

    /// Draws a room that can take a door, from `room` and those on the way back from it. There is
    /// a weight for each, nearest first.
    pub(super) fn pick_before(
        &self,
        room: RoomId,
        weights: &[u32],
        dice: &mut Stream,
    ) -> Option<RoomId> {
        let rooms = self.lineage(room).zip(weights.iter().copied());
        weighted(dice, rooms.filter(|&(room, _)| self.free_sides(room) > 0))
    }

    /// Adds a chain of rooms, at least one, that leads away from a room.
    pub(super) fn wing(
        &mut self,
        from: RoomId,
        length: u32,
        dice: &mut Stream,
    ) -> Option<Vec<RoomId>> {
        self.dig(from, length, None, dice)
    }

    /// Adds a chain from the start to the far side of the paper, of `length` rooms or as few more
    /// as it takes.
    pub(super) fn traverse(&mut self, length: u32, dice: &mut Stream) -> Option<Vec<RoomId>> {
        let beyond = self.lattice.beyond_the_far_side(dice);
        let least = beyond.manhattan_distance(self.rooms[START].cell) - 1;
        self.dig(
            START,
            least + length.saturating_sub(least).next_multiple_of(2),
            Some(beyond),
            dice,
        )
    }

    /// Adds a chain from one room to another, or back to itself, whose last door has a rule. It has
    /// `length` rooms, or one fewer where the lattice allows only that.
    pub(super) fn arc(
        &mut self,
        [from, to]: [RoomId; 2],
        length: u32,
        rule: Rule,
        dice: &mut Stream,
    ) -> Option<Vec<RoomId>> {
        let length = length.checked_sub((length + 1 + self.distance(from, to)) % 2)?;
        if self.rooms[to].is_closed || (from == to && length < 3) {
            return None;
        }
        let rooms = self.dig(from, length, Some(self.rooms[to].cell), dice)?;
        self.join(*rooms.last()?, to, rule);
        Some(rooms)
    }

    /// Makes a new way in for the room behind a plain door, and gives that door another rule.
    pub(super) fn detour(
        &mut self,
        door: DoorId,
        length: u32,
        dice: &mut Stream,
    ) -> Option<Vec<RoomId>> {
        let Door { from, to, .. } = self.doors[door];
        let rooms = self.arc([from, to], length, Rule::Open, dice)?;
        self.rooms[to].way_in = self.doors.indices().next_back();
        self.doors[door].is_cut = false;
        Some(rooms)
    }

    fn dig(
        &mut self,
        from: RoomId,
        length: u32,
        end: Option<IVec2>,
        dice: &mut Stream,
    ) -> Option<Vec<RoomId>> {
        if length == 0 || self.rooms[from].is_closed {
            return None;
        }
        let (first, mut last) = (self.rooms.len(), from);
        for cell in self.lattice.dig(self.rooms[from].cell, length, end, dice)? {
            let room = self.rooms.next_index();
            self.rooms.push(Room::new(cell, Some(self.doors.next_index()), self.pattern));
            self.join(last, room, Rule::Open);
            last = room;
        }
        Some((first..self.rooms.len()).map(RoomId::new).collect())
    }

    pub(super) fn join(&mut self, from: RoomId, to: RoomId, rule: Rule) {
        self.doors.push(Door { from, to, rule, pattern: self.pattern, is_cut: false });
        self.rooms[from].doors += 1;
        self.rooms[to].doors += 1;
    }

    /// Says that the player must pass these rooms, so that their ways in may be locked.
    pub(super) fn require(&mut self, rooms: &[RoomId]) {
        for door in rooms.iter().filter_map(|&room| self.rooms[room].way_in) {
            self.doors[door].is_cut = true;
        }
    }

    /// Keeps locks off the way from a room down to a later one, so that another way may join them.
    /// Fails if that way is not plain.
    pub(super) fn span(&mut self, earlier: RoomId, later: RoomId) -> Option<()> {
        let mut room = later;
        while room != earlier {
            let door = self.rooms[room].way_in.filter(|&door| self.is_plain(door))?;
            self.doors[door].is_cut = false;
            room = self.doors[door].from;
        }
        Some(())
    }

    pub(super) fn set_rule(&mut self, door: DoorId, rule: Rule) {
        (self.doors[door].rule, self.doors[door].pattern) = (rule, self.pattern);
    }

    /// Gives a rule to a room's way in.
    pub(super) fn guard(&mut self, room: RoomId, rule: Rule) {
        if let Some(door) = self.rooms[room].way_in {
            self.set_rule(door, rule);
        }
    }

    /// Gives a purpose to a room that has none.
    pub(super) fn assign(&mut self, room: RoomId, purpose: Purpose) -> Option<()> {
        let room = Some(&mut self.rooms[room]).filter(|room| room.purpose == Purpose::Plain)?;
        (room.purpose, room.pattern) = (purpose, self.pattern.or(room.pattern));
        Some(())
    }

    /// Gives a room its purpose and its last door.
    pub(super) fn close(&mut self, room: RoomId, purpose: Purpose) -> Option<()> {
        self.rooms[room].is_closed = true;
        self.assign(room, purpose)
    }

    /// Adds a key with a copy in each of these rooms.
    pub(super) fn add_key(&mut self, kind: KeyKind, rooms: &[RoomId]) -> KeyId {
        self.keys.push(Key { kind, rooms: rooms.into(), carried: None });
        KeyId::new(self.keys.len() - 1)
    }

    /// How many copies there are of all keys of one kind.
    pub(super) fn copies(&self, kind: KeyKind) -> u32 {
        self.keys.iter().filter(|key| key.kind == kind).map(|key| key.rooms.len() as u32).sum()
    }

    /// The sketch after a rewrite, or `None` if that found no place in a few tries.
    pub(super) fn rewritten(
        &self,
        pattern: Option<Pattern>,
        mut rewrite: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<Self> {
        /// Enough that a rewrite which fits at one site in four is seldom given up.
        const TRIES: u32 = 12;
        (0..TRIES).find_map(|_| {
            let mut trial = Self { pattern, ..self.clone() };
            rewrite(&mut trial).map(|()| Self { pattern: None, ..trial })
        })
    }
}

impl Room {
    fn new(cell: IVec2, way_in: Option<DoorId>, pattern: Option<Pattern>) -> Self {
        Self { cell, way_in, doors: 0, purpose: Purpose::Plain, pattern, is_closed: false }
    }
}

/// Draws one of some choices by its weight, or none if all are 0.
pub(super) fn weighted<T>(dice: &mut Stream, choices: impl Iterator<Item = (T, u32)>) -> Option<T> {
    let choices: SmallVec<[_; 32]> = choices.filter(|&(_, weight)| weight > 0).collect();
    let total: u64 = choices.iter().map(|&(_, weight)| u64::from(weight)).sum();
    let (draw, mut sum) = (dice.bits().checked_rem(total)?, 0);
    let drawn = choices.into_iter().find(|&(_, weight)| {
        sum += u64::from(weight);
        draw < sum
    });
    drawn.map(|(choice, _)| choice)
}
